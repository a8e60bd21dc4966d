"""The places that a side's objectives are about, and marks at the map's edge toward what is out of the picture."""

import math
from typing import NamedTuple

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.palette import HEALTH, INK
from game.draw.strokes import bearing, polygon, towards
from game.draw.token_style import token_of, token_of_identity
from game.draw.tokens import Token, portrait, side_colour
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Unit
from game.planning.view_cache import ViewCache
from game.rules.objectives import subjects
from game.text.labels import label_of_id, unit_name
from game.ui.widgets import Box, Ui

MOST_MARKS = 8
MARK_SIZE = 26
EDGE_MARGIN = 22
"""How far inside the map's edge the marks are."""
_FLAG_ICON = "M7 21V4h11l-3 4 3 4H7"


class Landmark(NamedTuple):
    """Something to look at. A place or an item has no `token`."""

    name: str
    at: Hex
    token: Token | None = None


def landmarks_of(view: View, objective: Objective) -> list[Landmark]:
    """The known things that an objective is about and that the side does not yet have, and then its zone."""
    found = []
    for thing in subjects(view, objective):
        if thing.place is None:
            continue
        if not isinstance(thing, Unit):
            found.append(Landmark(thing.name, thing.at))
        elif not thing.dead and thing not in view.squad:
            found.append(_landmark_of_unit(view, thing))
    if objective.kind == "escort":
        for ghost in view.ghosts:
            if view.game_data.units[ghost.identity.type].civilian:
                found.append(Landmark(unit_name(view, ghost.unit), ghost.at, token_of_identity(view, ghost.identity)))
    if zone := view.hexes_of(objective.zone):
        found.append(Landmark(label_of_id(objective.zone), zone[len(zone) // 2]))
    return found


def mark_edges(ui: Ui, camera: Camera, view: View, selected: Unit | None = None) -> Hex | None:
    """Points toward the selected unit, goals and enemies that are out of the picture. Returns a clicked one's hex."""
    edge = camera.viewport.inflate(-2 * EDGE_MARGIN * ui.scale, -2 * EDGE_MARGIN * ui.scale)
    unseen = [landmark for landmark in _landmarks_to_mark(view) if not camera.shows(landmark.at)]
    unseen.sort(key=lambda landmark: math.dist(camera.centre(landmark.at), edge.center))
    if selected and selected.place is not None and not camera.shows(selected.at):
        unseen.insert(0, _landmark_of_unit(view, selected))
    drawn: list[Box] = []
    clicked = None
    for landmark in unseen:
        x, y = camera.centre(landmark.at)
        on_edge = (min(max(x, edge.left), edge.right), min(max(y, edge.top), edge.bottom))
        box = Box(*ui.logical(on_edge), 0, 0).centred(MARK_SIZE, MARK_SIZE)
        if len(drawn) == MOST_MARKS or any(other.inset(-MARK_SIZE / 3).holds(box.centre) for other in drawn):
            continue
        drawn.append(box)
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


@ViewCache
def _landmarks_to_mark(view: View) -> list[Landmark]:
    """What a side's open objectives are about, and its enemies: at most one landmark for a hex."""
    if not view.side:
        return []
    team = view.settings.team_of(view.side)
    found = []
    for objective, progress in zip(view.settings.objectives, view.objective_progress, strict=True):
        is_ours = view.settings.team_of(objective.side) == team
        if is_ours and progress.state == "open" and objective.kind != "casualties":
            found += landmarks_of(view, objective)
    for unit in view.standing:
        if unit.side and view.team_of(unit) != team and not unit.type.civilian:
            found.append(_landmark_of_unit(view, unit))
    return list({landmark.at: landmark for landmark in found}.values())


def _landmark_of_unit(view: View, unit: Unit) -> Landmark:
    return Landmark(unit.name, unit.at, token_of(view, unit))
