"""Describes the hex under the pointer in a strip of text, and the unit in that hex on a card."""

from collections.abc import Sequence

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.draw.camera import Camera
from game.draw.palette import FAINT, INK, MUTED, TEXT
from game.draw.strokes import between
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.unit_facts import CardLine
from game.text.descriptions import hex_words
from game.text.naming import capitalised
from game.ui.battle.unit_details import draw_hover_card
from game.ui.widgets import Box, Ui

POINTER_CLEARANCE = 30
"""If the pointer comes this near to the strip, the strip moves from the bottom of the map to the top."""
STRIP_PADDING = 24
MOST_UNITS_KEPT_CLEAR = 12
POINTS_ON_A_LINE_OF_FIRE = 10
ROUTE_HEXES_A_POINT = 3


def draw_hover_info(
    ui: Ui,
    box: Box,
    view: View,
    at: Hex,
    selected: EntityId | None = None,
    more: str = "",
    camera: Camera | None = None,
    card_lines: Sequence[CardLine] = (),
) -> None:
    """Draws the strip, with `more` at its end or under it, and a card for any unit in the hex but the selected one.

    Given the `camera`, the card keeps clear of the squad, and of the selected unit's route and line of fire. It ends
    with `card_lines`.
    """
    words = hex_words(view, at, view.unit(selected))
    lines = [f"{words} · {more}" if more else words]
    size = 13
    height = 28
    if more and ui.text_width(lines[0], size) + STRIP_PADDING > box.w - 20:
        lines = [words, capitalised(more)]
        size = 12
        height = 36
    width = max(ui.text_width(line, size) for line in lines) + STRIP_PADDING
    strip = Box(box.x + 10, box.bottom - 38, min(box.w - 20, width), height)
    pointer_x, pointer_y = ui.pointer
    if pointer_y > strip.y - POINTER_CLEARANCE and pointer_x < strip.right + POINTER_CLEARANCE:
        strip.y = box.y + 10
    ui.plate(strip, INK, FAINT, 6, alpha=235)
    for line, row in zip(lines, strip.inset(11, 2).rows(len(lines), 0), strict=True):
        ui.text(row, line, size, TEXT if more else MUTED)

    hovered = view.occupants.get(at)
    if hovered and hovered.id != selected:
        pixels = _pixels_to_keep_clear(view, camera, view.unit(selected), hovered) if camera else []
        draw_hover_card(ui, box.inset(10), view, hovered, [ui.logical(pixel) for pixel in pixels], card_lines)


def _pixels_to_keep_clear(view: View, camera: Camera, selected: Unit | None, hovered: Unit) -> list[Point]:
    """Pixels on the squad, along the selected unit's route, and from both ends of that route to the hovered unit."""
    pixels = [camera.centre(unit.at) for unit in view.squad[:MOST_UNITS_KEPT_CLEAR] if unit.place is not None]
    pixels += [camera.centre(at) for at in hovered.footprint]
    if selected is None or selected.place is None:
        return pixels
    route = [camera.centre(selected.at), *(camera.centre(step.to) for step in selected.plan.steps)]
    pixels += route[::ROUTE_HEXES_A_POINT]
    target = camera.centre(hovered.at)
    for end in {route[0], route[-1]}:
        pixels += [between(end, target, step / POINTS_ON_A_LINE_OF_FIRE) for step in range(POINTS_ON_A_LINE_OF_FIRE)]
    return pixels
