"""The button that shades the map by danger, and the strips on the map that explain the shading and any guess."""

from game.draw.danger_shading import shading_colour
from game.draw.palette import FAINT, INK, MUTED, POWER, TEXT, Colour
from game.ordering.order_state import OrderState
from game.ui.battle import shortcuts
from game.ui.battle.plan_overlay.threat_layer import ThreatLayer
from game.ui.widgets import Box, Ui

STRIP_HEIGHT = 26
SWATCHES = 6
SWATCH_WIDTH = 12


def draw_danger_button(ui: Ui, row: Box, layer: ThreatLayer) -> None:
    """Cuts the button off the right of a row, and takes its click and its key."""
    place = cut_danger_button(ui, row)
    tip = "Shade each hex by the damage that the selected unit could expect there, this turn or in the rehearsed phase."
    if ui.button(place, _label(ui), key=shortcuts.DANGER, tip=tip, selected=layer.is_on, size=12):
        layer.is_on = not layer.is_on
        ui.window.redraw()


def cut_danger_button(ui: Ui, row: Box) -> Box:
    """Cuts the button's place off the right of a row."""
    return row.cut_right(ui.text_width(_label(ui), 12) + 24, 8)


def draw_strips(ui: Ui, map_box: Box, orders: OrderState, layer: ThreatLayer) -> Box:
    """Draws the key to the shading, and a reminder of any guess, at the top of the map. Returns the rest of it."""
    column = map_box.inset(10)
    unit = orders.unit
    if layer.is_on and layer.danger and unit:
        when = "this turn" if orders.phase is None else f"in phase {orders.phase}"
        source = f" from {layer.pointed_enemy.name}" if layer.pointed_enemy else ""
        title = f"Danger to {unit.name}{source} {when}"
        is_done = layer.danger.job.is_done
        if is_done and not layer.danger.harms.any():
            _draw_words(ui, column, f"No known danger to {unit.name}{source} {when}", MUTED)
        else:
            _draw_key(ui, column, title, f"{unit.ip} IP" if is_done else "working…")
    if orders.watch.guesses:
        _draw_words(ui, column, "Rehearsing against a guess · Esc puts the enemy back", POWER)
    return column.inset(-10)


def _label(ui: Ui) -> str:
    return f"Danger · {ui.key_name(shortcuts.DANGER)}"


def _draw_words(ui: Ui, column: Box, words: str, colour: Colour) -> None:
    ui.text(_cut_strip(ui, column, ui.text_width(words, 13)), words, 13, colour)


def _draw_key(ui: Ui, column: Box, title: str, most: str) -> None:
    title_width = ui.text_width(title, 13)
    strip = _cut_strip(ui, column, title_width + SWATCHES * SWATCH_WIDTH + ui.text_width(most, 12) + 18)
    ui.text(strip.cut_left(title_width, 10), title, 13, TEXT)
    for number in range(1, SWATCHES + 1):
        ui.fill(strip.cut_left(SWATCH_WIDTH).inset(0, 7), shading_colour(number / SWATCHES))
    strip.cut_left(6)
    ui.text(strip, most, 12, MUTED)


def _cut_strip(ui: Ui, column: Box, width: float) -> Box:
    """Cuts a strip off the top of a column, draws its plate, and returns its inside."""
    strip = column.cut_top(STRIP_HEIGHT, 4).cut_left(min(column.w, width + 22))
    ui.plate(strip, INK, FAINT, 6, alpha=235)
    return strip.inset(10, 0)
