"""The ground that a team's units can see, which is what the team comes to know of the map."""

from collections.abc import Iterable

import numpy as np

from components.battlefield import Knowledge
from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.model.board import NO_CEILING, Board
from game.model.scene import Scene
from game.rules.rooms import partitions
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import has_eyes, smoke_for


def ground_in_sight(scene: Scene, team: str, known: Knowledge) -> HexSet:
    """The hexes that are clear of the rules' fog, less the walls of which nothing can be seen.

    The rules clear a hex if someone standing in it would be seen, and that is so of the walls inside a closed
    building. Here a solid hex counts only if its top is in sight, or a face that borders open ground in sight.
    """
    board = scene.board
    if not scene.settings.fog:
        return board.hexes
    own = [unit for unit in scene.standing if scene.team_of(unit) == team]
    eyes = tuple((unit.at, unit.height, smoke_for(scene, unit)) for unit in own if has_eyes(unit))
    seen = [scene.units[id] for id in known.seen if scene.units[id].standing]
    others = [at for unit in (*own, *seen) for at in unit.footprint]
    others += [at for vision in known.visions for at in board.disc_on_floor(vision.at, vision.radius)]
    latest = board.derived(_no_answers_yet)
    answer = latest.get(team)
    if answer is None or answer[0] != eyes:
        answer = latest[team] = (eyes, _seen_from(board, eyes))
    return answer[1] | (at for at in others if at in board and at not in answer[1])


def _no_answers_yet(board: Board) -> dict[str, tuple[object, HexSet]]:
    """For each team, the eyes that were last asked about and what they see."""
    return {}


def _seen_from(board: Board, eyes: Iterable[tuple[Hex, int, frozenset[Hex]]]) -> HexSet:
    """The ground that is seen by some eyes, each given as its hex, its height and the smoke that stops it."""
    solid = board.derived(partitions)
    clear = np.zeros_like(solid)
    for at, height, smoke in eyes:
        clear |= field_of_view(board, at, height, height, smoke)
    open_ground = clear & ~solid
    is_indoors = board.ceiling < NO_CEILING
    seen = open_ground | (board.beside_any(open_ground) & solid & (clear | is_indoors))
    if board.has_ceilings:  # A ceiling hides the tops of the walls round it.
        seen |= board.beside_any(open_ground & is_indoors) & solid
    for at, height, smoke in eyes:
        doubtful = clear & ~seen
        if doubtful.any():
            seen |= field_of_view(board, at, height, 0, smoke) & doubtful
    return board.hexes_where(seen)
