"""The builder's right-hand panel: the points left, and the figures that the build comes to."""

from dataclasses import replace
from math import ceil

from game.draw.palette import ACCENT, CARD, HEALTH, MUTED, POWER, TEXT
from game.rules.characters import limits, points
from game.rules.characters.building import CharacterBuilder, points_needing_base
from game.rules.characters.derived_stats import derived_stats
from game.text import commando_record
from game.text.numbers import count
from game.ui.barracks.record import draw_main_stats, draw_other_stats
from game.ui.widgets import Box, Ui

_LEGEND = (
    "A roll of CR or less is a clean miss, so lower is better. No battle uses Heal, Rest or Train. "
    "Point at any figure for more."
)


def draw_summary(ui: Ui, box: Box, builder: CharacterBuilder, stopped_by: str) -> None:
    """Draws the panel. `stopped_by` is the limit that cut the last change short, or ""."""
    book = builder.book
    character = builder.character
    _draw_budget(ui, box.cut_top(144, 12), builder)
    tiles = [tile for row in box.cut_top(136, 12).rows(2, 8) for tile in row.columns(3, 8)]
    draw_main_stats(ui, tiles, character, builder.before_training)
    draw_other_stats(ui, box, character)
    box.cut_top(6)
    ui.paragraph(box, _LEGEND, 12, MUTED)
    ui.rule(box.cut_top(16).moved(0, 8))
    ui.text(box.cut_top(22), commando_record.rank_and_method(book, character), bold=True)
    ui.paragraph(box, commando_record.points_and_promotion(book, character).replace(" · ", "\n"), 13, MUTED)
    box.cut_top(12)
    if study := _study_text(builder):
        ui.paragraph(box, study, 13, POWER)
        box.cut_top(6)
    if stopped_by:
        ui.paragraph(box, stopped_by, 14, POWER, bold=True)
    elif character.typed_in:
        broken = limits.broken_limits(book, replace(character, typed_in=False))
        if broken:
            ui.paragraph(box, f"Beyond the limits, as typed: {' '.join(each.rule for each in broken)}", 12, MUTED)


def _study_text(builder: CharacterBuilder) -> str:
    """How long the points that have just been spent must be studied for, or "" if they all count at once."""
    if not (builder.study_hours_a_day and builder.before_training):
        return ""
    number = len(points_needing_base(builder.before_training, builder.character))
    days = ceil(number * derived_stats(builder.book, builder.character).train / builder.study_hours_a_day)
    return f"{count(number, 'point')} will count after up to {count(days, 'day')} of study." if number else ""


def _draw_budget(ui: Ui, box: Box, builder: CharacterBuilder) -> None:
    """Draws the points left, over gauges of how near the stats and the skills are to their limits."""
    character = builder.character
    ui.plate(box, CARD, radius=8)
    box = box.inset(14, 10)
    points_left = points.points_left(builder.book, character)
    head = box.cut_top(44, 2)
    number_width = ui.text(head, str(points_left), 34, ACCENT if points_left else HEALTH, bold=True)
    head.cut_left(number_width + 8)
    noun = "point" if points_left == 1 else "points"
    ui.text(head.moved(0, 5), f"{noun} in reserve" if character.typed_in else f"{noun} left", 15)
    least_on_stats, most_on_stats = limits.stat_total_range(character)
    most_skills = limits.max_skill_count(character)
    gauges = (
        (f"On stats ({least_on_stats} to {most_on_stats})", sum(character.stats.values()), most_on_stats),
        (f"{character.method.skill_word}s (at most {most_skills})", len(character.skills), most_skills),
    )
    for label, used, limit in gauges:
        is_full = used >= limit and not character.typed_in
        ui.pair(box.cut_top(22, 2), label, str(used), POWER if is_full else TEXT, 13)
        ui.bar(box.cut_top(6, 8), used / max(1, limit), POWER if is_full else ACCENT)
