"""The places that a side's objectives are about, and marks at the map's edge toward what is out of the picture."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.palette import HEALTH, INK
from game.draw.strokes import bearing, polygon, towards
from game.draw.token_style import token_of, token_of_identity
from game.draw.tokens import Token, portrait, side_colour
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Unit
from game.planning.labels import spoken, unit_name
from game.planning.memo import Memo
from game.rules.objectives import subjects
from game.ui.widgets import Box, Ui

MOST_MARKS = 8
MARK = 26
_FLAG = "M7 21V4h11l-3 4 3 4H7"


class Landmark(NamedTuple):
    """Something to look at. A place or an item has no `token`."""

    name: str
    at: Hex
    token: Token | None = None


def landmarks_of(view: View, objective: Objective) -> list[Landmark]:
    """Whatever an objective is about that is not yet in the side's hands, as far as it is known, and then its zone."""
    found = [
        Landmark(thing.name, thing.at, token_of(view, thing) if isinstance(thing, Unit) else None)
        for thing in subjects(view, objective)
        if thing.place is not None and not (isinstance(thing, Unit) and (thing.dead or thing in view.squad))
    ]
    for ghost in view.ghosts if objective.kind == "escort" else ():
        if view.game_data.units[ghost.identity.type].civilian:
            found.append(Landmark(unit_name(view, ghost.unit), ghost.at, token_of_identity(view, ghost.identity)))
    zone = view.hexes_of(objective.zone)
    return found + ([Landmark(spoken(objective.zone), zone[len(zone) // 2])] if zone else [])


def mark_edges(ui: Ui, camera: Camera, view: View, selected: Unit | None = None) -> Hex | None:
    """Points toward the selected unit, goals and enemies that are out of the picture. Returns a clicked one's hex."""
    edge = camera.viewport.inflate(-44 * ui.scale, -44 * ui.scale)
    taken = list[Box]()
    clicked = None
    away = [(camera.centre(each.at), each) for each in _worth_marking(view) if not camera.shows(each.at)]
    away.sort(key=lambda each: math.dist(each[0], edge.center))
    if selected and selected.place is not None and not camera.shows(selected.at):
        away.insert(0, (camera.centre(selected.at), Landmark(selected.name, selected.at, token_of(view, selected))))
    for (x, y), (name, at, token) in away:
        place = min(max(x, edge.left), edge.right), min(max(y, edge.top), edge.bottom)
        box = Box(*ui.logical(place), 0, 0).centred(MARK, MARK)
        if len(taken) == MOST_MARKS or any(other.inset(-MARK / 3).holds(box.centre) for other in taken):
            continue
        taken.append(box)
        heading = bearing(place, (x, y))
        arrow = [towards(place, heading + turn, reach * ui.scale) for turn, reach in ((0, 21), (40, 13), (-40, 13))]
        polygon(ui.surface, side_colour(token.side) if token else HEALTH, arrow)
        if token:
            ui.picture(box, portrait(token, round(MARK * ui.scale)))
        else:
            ui.plate(box, INK, HEALTH, MARK / 2)
            ui.icon(box, _FLAG, HEALTH)
        if ui.area(box, f"Look at {name}", tip=f"{name} is this way. Click to look."):
            clicked = at
    return clicked


@Memo
def _worth_marking(view: View) -> list[Landmark]:
    return list({each.at: each for each in _goals_and_enemies(view)}.values()) if view.side else []


def _goals_and_enemies(view: View) -> Iterator[Landmark]:
    team = view.settings.team_of(view.side or "")
    for objective, standing in zip(view.settings.objectives, view.objective_progress, strict=True):
        if (
            objective.kind != "casualties"
            and standing.state == "open"
            and view.settings.team_of(objective.side) == team
        ):
            yield from landmarks_of(view, objective)
    for unit in view.standing:
        if unit.side and view.team_of(unit) != team and not unit.type.civilian:
            yield Landmark(unit.name, unit.at, token_of(view, unit))
