"""Marks at the map's edge toward what is out of the picture."""

import math

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.palette import HEALTH, INK
from game.draw.strokes import bearing, polygon, towards
from game.draw.tokens import Token, portrait, side_colour
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.landmarks import landmark_of_unit, landmarks_to_mark
from game.ui.widgets import Box, Ui

MOST_MARKS = 8
MARK_SIZE = 26
EDGE_MARGIN = 22
"""How far inside the map's edge the marks are."""
_FLAG_ICON = "M7 21V4h11l-3 4 3 4H7"


def mark_edges(ui: Ui, camera: Camera, view: View, selected: Unit | None = None) -> Hex | None:
    """Points toward the selected unit, goals and enemies that are out of the picture. Returns a clicked one's hex."""
    edge = camera.viewport.inflate(-2 * EDGE_MARGIN * ui.scale, -2 * EDGE_MARGIN * ui.scale)
    placed = ((camera.centre(landmark.at), landmark) for landmark in landmarks_to_mark(view))
    unseen = [(pixel, landmark) for pixel, landmark in placed if not camera.viewport.collidepoint(pixel)]
    unseen.sort(key=lambda entry: math.dist(entry[0], edge.center))
    if selected and selected.place is not None and not camera.shows(selected.at):
        unseen.insert(0, (camera.centre(selected.at), landmark_of_unit(view, selected)))
    taken: list[Box] = []
    clicked = None
    for (x, y), landmark in unseen:
        if len(taken) == MOST_MARKS:
            break
        on_edge = (min(max(x, edge.left), edge.right), min(max(y, edge.top), edge.bottom))
        centre = ui.logical(on_edge)
        if any(other.holds(centre) for other in taken):
            continue
        box = Box(*centre, 0, 0).centred(MARK_SIZE, MARK_SIZE)
        taken.append(box.inset(-MARK_SIZE / 3))
        _draw_mark(ui, box, on_edge, bearing(on_edge, (x, y)), landmark.token)
        if ui.area(box, f"Look at {landmark.name}", tip=f"{landmark.name} is this way. Click to look."):
            clicked = landmark.at
    return clicked


def _draw_mark(ui: Ui, box: Box, centre: Point, heading: float, token: Token | None) -> None:
    """Draws a portrait, or with no token a flag, and an arrowhead that points along `heading`."""
    tip = towards(centre, heading, 21 * ui.scale)
    right = towards(centre, heading + 40, 13 * ui.scale)
    left = towards(centre, heading - 40, 13 * ui.scale)
    polygon(ui.surface, side_colour(token.side) if token else HEALTH, [tip, right, left])
    if token:
        ui.picture(box, portrait(token._replace(appearance=None), round(MARK_SIZE * ui.scale)))
    else:
        ui.plate(box, INK, HEALTH, MARK_SIZE / 2)
        ui.icon(box, _FLAG_ICON, HEALTH)
