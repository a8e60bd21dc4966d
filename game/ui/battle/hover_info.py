"""Describes the hex and the unit under the pointer."""

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.ids import EntityId
from game.draw.camera import Camera
from game.draw.palette import FAINT, INK, MUTED, TEXT
from game.draw.strokes import between
from game.model.scene import View
from game.model.unit import Unit
from game.text.descriptions import hex_words
from game.ui.battle.unit_details import draw_hover_card
from game.ui.widgets import Box, Ui

MOST_KEPT_CLEAR = 12


def draw_hover_info(
    ui: Ui,
    box: Box,
    view: View,
    at: Hex,
    selected: EntityId | None = None,
    more: str = "",
    camera: Camera | None = None,
) -> None:
    """Describes a hex along the bottom of the map, and any other unit in it on a card, clear of the selected one."""
    words = " · ".join(filter(None, (hex_words(view, at, view.unit(selected)), more)))
    strip = Box(box.x + 10, box.bottom - 38, min(box.w - 20, ui.text_width(words, 13) + 24), 28)
    if ui.pointer[1] > strip.y - 30 and ui.pointer[0] < strip.right + 30:
        strip.y = box.y + 10
    ui.plate(strip, INK, FAINT, 6, alpha=235)
    ui.text(strip.inset(11, 0), words, 13, TEXT if more else MUTED)
    other = view.occupants.get(at)
    if other and other.id != selected:
        clear_of = [ui.logical(point) for point in _in_play(view, camera, selected, other)] if camera else []
        draw_hover_card(ui, box.inset(10), view, other, clear_of)


def _in_play(view: View, camera: Camera, selected: EntityId | None, other: Unit) -> list[Point]:
    """The pixels that a card must not cover: the squad, and the selected unit's route and lines of fire."""
    points = [camera.centre(unit.at) for unit in view.squad[:MOST_KEPT_CLEAR] if unit.place is not None]
    if (own := view.unit(selected)) and own.place is not None:
        route = [camera.centre(at) for at in (own.at, *(step.to for step in own.plan.steps))]
        lines = (
            between(end, camera.centre(other.at), step / 10) for end in {route[0], route[-1]} for step in range(10)
        )
        points += [*route[::3], *lines]
    return points
