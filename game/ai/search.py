"""Where to look for an enemy that is not in sight."""

import numpy as np

from game.ai.situation import Situation
from game.base.hexes import DIRECTIONS, Hex, distance, lines
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Item, Unit
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import distance_field, find_path
from game.rules.sight.line_of_sight import sees_many

_TRAIL_LASTS = 3
"""Turns for which it is worth going to where an enemy was last seen."""
_ENEMY_PACE = 7
"""Hexes a turn that an unseen enemy is supposed to make toward its goal."""
_TURNS_A_PLACE = 3
_THERE = 3
"""Hexes within which a place counts as searched."""
_CAST = 8
_POSTS = 40
"""The hexes of a zone that are tried as lookouts."""
_SLIPPING = 10
"""An escaping enemy is gone after once it is no more than this much farther from its exit than the camp is."""


def place_to_look(situation: Situation, unit: Unit) -> Hex:
    """Where it last saw an enemy, or else where the enemy's objectives will have taken it, or else a patrol's stop."""
    return _trail(situation, unit) or _likely_place(situation, unit) or _patrol_stop(situation, unit)


def lookout(situation: Situation, unit: Unit) -> Hex | None:
    """Where in its deployment zone a unit sees most of the way by which unseen enemies must escape."""
    view = situation.view
    board = situation.board
    camp = view.hexes_of(view.settings.sides[unit.side].deploy)
    exits = (view.hexes_of(objective.zone) for objective, _ in situation.objectives("escape", own=False))
    if not camp or not (zone := next(filter(None, exits), None)):
        return None
    end = middle(zone)
    centre = _stops(board)[0]
    if any(
        distance(other.at, end) < distance(middle(camp), end) + _SLIPPING for other in situation.remembered.values()
    ):
        return None
    beyond = next((at for at in reversed(lines(end, centre, 2 * distance(end, centre))[0]) if at in board), centre)
    way = np.array([board.index(at) for at in find_path(board, Gait(radius=1), beyond, end)[::3]], np.intp)
    field = distance_field(board, gait_of_type(unit.type, board), [middle(camp)])
    posts = [at for at in camp[:: 1 + len(camp) // _POSTS] if field[board.index(at)] < _POSTS]
    if not posts:
        return None
    sights = sees_many(board, np.array([[board.index(at)] for at in posts]), unit.height, way, unit.height).sum(axis=1)
    rank = [other.id for other in situation.view.squad if other.side == unit.side].index(unit.id)
    return posts[int(np.argsort(-sights, kind="stable")[rank % len(posts)])]


def round_about(situation: Situation, at: Hex) -> Hex:
    """A place a short walk from a hex, in a new direction each turn."""
    direction = DIRECTIONS[situation.view.clock.turn % len(DIRECTIONS)]
    return next(near for away in range(_CAST, -1, -1) if (near := at.plus(direction, away)) in situation.board)


def middle(hexes: tuple[Hex, ...]) -> Hex:
    """The hex of a zone that is nearest its centre."""
    q, r = (sum(axis) / len(hexes) for axis in zip(*hexes, strict=True))
    return min(hexes, key=lambda at: abs(at.q - q) + abs(at.r - r) + abs(at.q + at.r - q - r))


def _trail(situation: Situation, unit: Unit) -> Hex | None:
    view = situation.view
    trails = [
        (situation.seen_on[id], other)
        for id, other in situation.remembered.items()
        if view.hostile(unit, other) and distance(unit.at, other.at) > _THERE
    ]
    warm = [
        (-turn, distance(unit.at, other.at), other.at)
        for turn, other in trails
        if view.clock.turn - turn <= _TRAIL_LASTS + distance(unit.at, other.at) // 20
    ]
    return min(warm)[2] if warm else None


def _likely_place(situation: Situation, unit: Unit) -> Hex | None:
    """An enemy with somewhere to get to is met on the way there, and then awaited at the end."""
    view = situation.view
    for objective, _ in situation.objectives("escort", "escape", "retrieve", "hold", own=False):
        if not (zone := view.hexes_of(objective.zone)):
            continue
        items = [thing.at for thing in situation.subjects_of(objective) if isinstance(thing, Item) and thing.place]
        lying = [at for at in items if at not in zone] if objective.kind == "retrieve" else []
        if lying:
            return min(lying, key=lambda at: distance(unit.at, at))
        origin = view.hexes_of(view.settings.sides[objective.side].deploy)
        end = middle(zone)
        start = middle(origin) if origin else _stops(view.board)[0]
        way = find_path(view.board, Gait(), start, end)
        gone = _ENEMY_PACE * (view.clock.turn + 1 if origin else view.clock.turn - 3)
        return way[max(0, gone)] if max(0, gone) < len(way) else end
    return None


def _patrol_stop(situation: Situation, unit: Unit) -> Hex:
    """Enemy deployment zones first, and then the middle and the four quarters of the map, a few turns each."""
    view = situation.view
    settings = view.settings
    zones = [
        view.hexes_of(side.deploy) for name, side in settings.sides.items() if settings.team_of(name) != situation.team
    ]
    camps = [middle(zone) for zone in zones if zone]
    if camps and any(situation.objectives("survive", own=False)):
        return camps[0]
    stops = [*camps, *camps, *_stops(view.board)]
    first = (view.clock.turn - 1) // _TURNS_A_PLACE
    rounds = (stops[(first + later) % len(stops)] for later in range(len(stops)))
    return next((at for at in rounds if distance(unit.at, at) > _THERE), stops[0])


def _stops(board: Board) -> list[Hex]:
    rows, columns = board.cells.shape
    shares = np.array([(2, 2), (1, 1), (1, 3), (3, 3), (3, 1)]) * (rows, columns) // 4
    return [board.hex_of(board.cell_indices.item(row, column)) for row, column in shares]
