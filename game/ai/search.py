"""Where to look for an enemy that is not in sight."""

import numpy as np

from game.ai.situation import Situation
from game.base.hexes import Hex, distance
from game.model.board import Board
from game.model.gait import Gait
from game.model.unit import Item, Unit
from game.rules.pathfinding import find_path

TRAIL_LASTS = 3
"""Turns for which it is worth going to where an enemy was last seen."""
_ENEMY_PACE = 7
"""Hexes a turn that an unseen enemy is supposed to make toward its goal."""
_TURNS_A_PLACE = 3
_THERE = 3


def place_to_look(situation: Situation, unit: Unit) -> Hex:
    """Where it last saw an enemy, or else where the enemy's objectives will have taken it, or else a patrol's stop."""
    return _trail(situation, unit) or _likely_place(situation, unit) or _patrol_stop(situation, unit)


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
        if view.clock.turn - turn <= TRAIL_LASTS + distance(unit.at, other.at) // 20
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
        origin, end = view.hexes_of(view.terms.sides[objective.side].deploy), middle(zone)
        start = middle(origin) if origin else _stops(view.board)[0]
        way = find_path(view.board, Gait(), start, end)
        gone = _ENEMY_PACE * (view.clock.turn + 1 if origin else view.clock.turn - 3)
        return way[max(0, gone)] if max(0, gone) < len(way) else end
    return None


def _patrol_stop(situation: Situation, unit: Unit) -> Hex:
    """Enemy deployment zones first, and then the middle and the four quarters of the map, a few turns each."""
    view = situation.view
    terms = view.terms
    zones = [view.hexes_of(side.deploy) for name, side in terms.sides.items() if terms.team_of(name) != situation.team]
    camps = [middle(zone) for zone in zones if zone]
    if camps and next(situation.objectives("survive", own=False), None):
        return camps[0]
    stops = [*camps, *camps, *_stops(view.board)]
    first = (view.clock.turn - 1) // _TURNS_A_PLACE
    rounds = (stops[(first + later) % len(stops)] for later in range(len(stops)))
    return next((at for at in rounds if distance(unit.at, at) > _THERE), stops[0])


def _stops(board: Board) -> list[Hex]:
    rows, columns = board.cells.shape
    shares = np.array([(2, 2), (1, 1), (1, 3), (3, 3), (3, 1)]) * (rows, columns) // 4
    return [board.hex_of(board.cell_indices.item(row, column)) for row, column in shares]
