"""The places worth looking at: what a side's objectives are about, its enemies, and each floor."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.hexes import Hex, distance
from game.draw.token_style import token_of, token_of_identity
from game.draw.tokens import Token
from game.model.board import Board
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Unit
from game.planning.view_cache import ViewCache
from game.rules.objectives import subjects
from game.text.labels import label_of_id, unit_name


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
            found.append(landmark_of_unit(view, thing))
    if objective.kind == "escort":
        for ghost in view.ghosts:
            if view.game_data.units[ghost.identity.type].civilian:
                found.append(Landmark(unit_name(view, ghost.unit), ghost.at, token_of_identity(view, ghost.identity)))
    if zone := view.hexes_of(objective.zone):
        found.append(Landmark(label_of_id(objective.zone), zone[len(zone) // 2]))
    return found


@ViewCache
def landmarks_to_mark(view: View) -> list[Landmark]:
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
            found.append(landmark_of_unit(view, unit))
    return list({landmark.at: landmark for landmark in found}.values())


def landmark_of_unit(view: View, unit: Unit) -> Landmark:
    """A unit that is on the map, as something to look at."""
    return Landmark(unit.name, unit.at, token_of(view, unit))


def place_on_floor(board: Board, at: Hex, floor: int) -> Hex:
    """The hex to look at on a floor: the end of a link there, from beside `at` if one leads from there."""
    ways = [way for link in board.links for way in ((link.a, link.b), (link.b, link.a))]
    arriving = [(start, end) for start, end in ways if board.floor_at(end) == floor]
    if arriving:
        _, end = min(arriving, key=lambda way: (not board.same_floor(at, way[0]), distance(at, way[0])))
        return end
    return middle_of(board, np.flatnonzero(board.floor == floor))


def middle_of(board: Board, indices: NDArray[np.intp]) -> Hex:
    """The most central of some hexes, which are given by their indices."""
    rows, columns = np.divmod(indices, board.width)
    return nearest_of(board, indices, board.hex_of(int(rows.mean()) * board.width + int(columns.mean())))


def nearest_of(board: Board, indices: NDArray[np.intp], to: Hex) -> Hex:
    """The nearest to a hex among some hexes, which are given by their indices."""
    return board.hex_of(indices.item(board.distances_to(indices, to).argmin()))
