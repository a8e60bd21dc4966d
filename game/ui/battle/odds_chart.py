"""A bar chart of every roll that a shot could make, coloured by its result."""

from game.draw.palette import DANGER, FAINT, HEALTH, MUTED, POWER, Colour
from game.model.events import Result
from game.rules.combat.odds import Odds
from game.text.numbers import percent
from game.ui.widgets import Box, Ui

HIGHEST_ROLL = 100
BASELINE = 3
"""How far above the bottom of the chart the bars start."""
RESULT_COLOURS: dict[Result, Colour] = {Result.HIT: HEALTH, Result.STRAY: DANGER, Result.REFLECTED: POWER}


def draw_odds_chart(ui: Ui, column: Box, odds: Odds) -> None:
    """Cuts the chart and its legend off the top of `column`."""
    chart = column.cut_top(32, 3)
    ui.tip(chart, "Every result of multiplying two d10, from 1 to 100. Taller is likelier.")
    _draw_bars(ui, chart, odds)
    legend = (("Miss", odds.miss, FAINT), ("Stray", odds.stray, DANGER), ("Hit", odds.hit, HEALTH))
    for cell, (label, chance, colour) in zip(column.cut_top(18, 5).columns(3), legend, strict=True):
        ui.plate(cell.cut_left(8, 5).centred(8, 8), colour, radius=2)
        ui.text(cell, f"{label} {percent(chance)}", 12, MUTED if colour == FAINT else colour)


def _draw_bars(ui: Ui, box: Box, odds: Odds) -> None:
    """Draws a bar for each roll, with its results stacked. Strays are underlined, to tell them apart without colour."""
    ui.rule(box, "bottom")
    greatest_chance = max(chance for _, _, chance in odds.histogram)
    spacing = box.w / HIGHEST_ROLL
    stack_tops: dict[int, float] = {}
    for roll, result, chance in odds.histogram:
        height = (box.h - BASELINE - 1) * chance / greatest_chance
        stack_tops[roll] = stack_tops.get(roll, BASELINE) + height
        bar = Box(box.x + (roll - 1) * spacing, box.bottom - stack_tops[roll], spacing - 0.7, height)
        ui.surface.fill(RESULT_COLOURS.get(result, FAINT), ui.px(bar).clip(ui.surface.get_clip()))
        if result is Result.STRAY:
            ui.rule(Box(bar.x - spacing, box.bottom - 2, 3 * spacing, 2), "top", DANGER)
