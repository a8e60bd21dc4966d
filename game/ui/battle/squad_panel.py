"""The column of cards, one for each unit that takes the side's orders."""

from collections.abc import Callable
from itertools import count

from game.draw.palette import ACCENT, CARD, DANGER, FAINT, LINE, MUTED, PANEL, POWER, TEXT, mix
from game.draw.token_style import token_of
from game.draw.tokens import Token, badge, portrait
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.unit_facts import STATUS_COLOURS, gauges_of, warnings_of
from game.planning.unit_status import Status
from game.text.descriptions import state_words, wound_words
from game.text.strengths import role_of, strengths_text
from game.ui.battle.shortcuts import digit_key
from game.ui.widgets import Box, Ui

FULL_HEIGHT = 108
SLIM_HEIGHT = 50
GAP = 6
WARNING_HEIGHT = 17
"""What a full card gains for the warning that its unit can be killed, or caught in a burst."""
SLIGHT_RISK = 0.05
"""Under this chance to be killed, the warning is amber and not red."""


def draw_squad(
    ui: Ui, box: Box, view: View, units: list[Unit], selected: int | None, status_of: Callable[[Unit], Status]
) -> Unit | None:
    """Draws the cards, and returns the unit whose card was clicked or whose number was pressed.

    Civilians and the fallen have slim cards, and so does everyone if full ones would not fit.
    """
    ui.heading(box.cut_top(22, 4), view.settings.title_of(view.side) if view.side else "Units")
    heights = [SLIM_HEIGHT if unit.type.civilian or not unit.standing else FULL_HEIGHT for unit in units]
    if sum(heights) + GAP * (len(units) - 1) > box.h:
        heights = [SLIM_HEIGHT] * len(units)
    else:
        taller = [
            height + WARNING_HEIGHT if height == FULL_HEIGHT and status_of(unit).has_warning else height
            for unit, height in zip(units, heights, strict=True)
        ]
        if sum(taller) + GAP * (len(units) - 1) <= box.h:
            heights = taller
    numbers = key_numbers(view, units, ui.memory.get(f"squad keys {view.side}", {}))
    ui.memory[f"squad keys {view.side}"] = numbers
    chosen = None
    with ui.scroll(box, f"squad {view.side}") as column:
        for number, (unit, height) in enumerate(zip(units, heights, strict=True), 1):
            card = column.cut_top(height, GAP if number < len(units) else 0)
            if unit.id == selected and ui.memory.get("shown card") != (view.side, selected):
                ui.memory["shown card"] = view.side, selected
                ui.reveal(card)
            key = digit_key(numbers[unit.id])
            if ui.shows(card):
                if _draw_card(ui, card, view, unit, key, unit.id == selected, status_of(unit)):
                    chosen = unit
            elif key and ui.pressed(key):
                chosen = unit
    return chosen


def key_numbers(view: View, units: list[Unit], before: dict[int, int]) -> dict[int, int]:
    """The number of the key that selects each unit. It keeps the one that it had `before`, whoever dies or joins."""
    numbers: dict[int, int] = {unit.id: before[unit.id] for unit in units if unit.id in before}
    taken = set(numbers.values())
    free = (number for number in count(1) if number not in taken)
    sides = list(view.settings.sides)
    newcomers = [unit for unit in units if unit.id not in numbers]
    for unit in sorted(newcomers, key=lambda unit: (sides.index(unit.side), unit.type.civilian, unit.id)):
        numbers[unit.id] = next(free)
    return numbers


def _draw_card(ui: Ui, box: Box, view: View, unit: Unit, key: str, is_selected: bool, status: Status) -> bool:
    """Draws a full card or a slim one, to suit `box`. Returns True if it was clicked or its key was pressed."""
    wounds = wound_words(view, unit)
    sentences = [f"Select {unit.name}", status.words, *warnings_of(status)[:1], *wounds, *state_words(view, unit)]
    sentences += filter(None, [strengths_text(unit.type)])
    touch = ui.area(box, unit.name, tip=". ".join(sentences) + ".", key=key, kind="button")
    if not unit.standing:
        fill = PANEL
    elif is_selected:
        fill = mix(CARD, ACCENT, 0.08)
    elif touch.hovered:
        fill = mix(CARD, TEXT, 0.05)
    else:
        fill = CARD
    ui.plate(box, fill, ACCENT if is_selected else LINE, 8)
    token = token_of(view, unit)
    if box.h > SLIM_HEIGHT:
        _draw_full_card(ui, box.inset(10, 8), unit, token, key, wounds, status, is_tall=box.h > FULL_HEIGHT)
    else:
        draw_line = _draw_warning if status.has_warning else _draw_status
        draw_line(ui, _draw_slim_card(ui, box.inset(7, 5), unit, token, key, wounds), status)
    return touch.clicked


def _draw_full_card(
    ui: Ui, box: Box, unit: Unit, token: Token, key: str, wounds: list[str], status: Status, is_tall: bool
) -> None:
    """Draws a full card. A warning has a line of its own on a tall one, and otherwise goes under the name."""
    if is_tall:
        _draw_warning(ui, box.cut_bottom(15, WARNING_HEIGHT - 15), status)
    head = box.cut_top(38, 4)
    _draw_portrait(ui, head.cut_left(38, 8), token)
    name_row = head.cut_top(21)
    ui.text(name_row.cut_right(10, 2), key, 12, FAINT, align="right")
    most_badges = 2 if wounds else 4
    _draw_badges(ui, head, list(token.badges[:most_badges]))
    ui.text(name_row, unit.name, 15, TEXT if unit.standing else MUTED, bold=True)
    if status.has_warning and not is_tall:
        _draw_warning(ui, head, status)
    elif wounds:
        worst = wounds[0] if len(wounds) == 1 else f"{wounds[0]} +{len(wounds) - 1}"
        ui.text(head, worst if ui.text_width(worst, 12) <= head.w else "Wounded", 12, DANGER)
    else:
        ui.text(head, role_of(unit.type), 12, MUTED)
    for gauge in gauges_of(unit):
        row = box.cut_top(17)
        ui.text(row.cut_left(22), gauge.label, 11, MUTED, bold=True)
        figures_box = row.cut_right(54 if gauge.full < 1000 else 66, 4)
        ui.text(figures_box, f"{gauge.left}/{gauge.full}", 12, align="right")
        ui.bar(row.centred(row.w, 7), gauge.share, gauge.colour)
    _draw_status(ui, box.cut_bottom(15), status)


def _draw_slim_card(ui: Ui, box: Box, unit: Unit, token: Token, key: str, wounds: list[str]) -> Box:
    """Draws all of a slim card but the unit's status, and returns the place for that. Wounds are only a badge."""
    _draw_portrait(ui, box.cut_left(32, 6), token)
    name_row = box.cut_top(17)
    ui.text(name_row.cut_right(10, 2), key, 12, FAINT, align="right")
    badges = list(token.badges)
    if wounds and "maimed" not in badges:
        badges.append("maimed")
    _draw_badges(ui, name_row, badges[:2])
    ui.text(name_row, unit.name, 13, TEXT if unit.standing else MUTED, bold=True)
    if unit.standing:
        gauges = gauges_of(unit)
        for cell, gauge in zip(box.cut_top(13).columns(len(gauges), 7), gauges, strict=True):
            figure = str(gauge.left)
            ui.text(cell.cut_left(ui.text_width(figure, 11, bold=True), 3), figure, 11, gauge.colour, bold=True)
            ui.bar(cell.centred(cell.w, 4), gauge.share, gauge.colour)
    return box


def _draw_portrait(ui: Ui, box: Box, token: Token) -> None:
    ui.picture(box, portrait(token, round(box.w * ui.scale)))


def _draw_badges(ui: Ui, row: Box, names: list[str]) -> None:
    """Cuts a badge off the right of `row` for each name."""
    for name in names:
        ui.picture(row.cut_right(17), badge(name, round(16 * ui.scale)))


def _draw_status(ui: Ui, box: Box, status: Status) -> None:
    """Draws a unit's status, without as many of its last phrases as do not fit."""
    words = status.words
    while ui.text_width(words, 12) > box.w and " · " in words:
        words = words.rpartition(" · ")[0] + " …"
    ui.text(box, words, 12, STATUS_COLOURS[status.tone])


def _draw_warning(ui: Ui, box: Box, status: Status) -> None:
    warnings = warnings_of(status)
    words = next((each for each in warnings if ui.text_width(each, 12) <= box.w), warnings[-1])
    ui.text(box, words, 12, DANGER if status.burst or status.falls >= SLIGHT_RISK else POWER)
