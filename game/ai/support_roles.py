"""Where the units that help others go: a spotter to see the enemy, and a warden behind the friend that it shields."""

import numpy as np

from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.situation import Situation
from game.base.hexes import distance, ring
from game.model.definitions import Kind
from game.model.unit import Unit, gap
from game.rules.movement.gait import gait_of_type
from game.rules.movement.moves import fits
from game.rules.movement.pathfinding import NO_ROUTE, distance_field
from game.rules.sight.field_of_view import field_of_view

_NEAR_FRIEND = 5
"""A friend this many hexes away draws a warden half as much as one beside it."""
_KEEPS_AWAY = 14
"""The fewest hexes that a spotter leaves between itself and the enemy that it watches."""


def spotting_assignment(situation: Situation, unit: Unit) -> Assignment | None:
    """A spotter's assignment. None for any other unit, or if there is no enemy to watch or nowhere to watch from."""
    enemies = situation.enemies_of(unit) if unit.type.spots else []
    if not enemies:
        return None
    board = situation.board
    enemy = min(enemies, key=lambda each: (each.type.civilian, gap(unit, each)))
    in_sight = np.flatnonzero(field_of_view(board, enemy.at, enemy.height, unit.height))
    posts = in_sight[board.distances_to(in_sight, enemy.at) >= _KEEPS_AWAY]
    steps = distance_field(board, gait_of_type(unit.type, board), (unit.at,)).take(posts)
    if not posts.size or steps.min() >= NO_ROUTE:
        return None
    return Assignment((board.hex_of(int(posts[steps.argmin()])),), step_value=OBJECTIVE_STEP_VALUE)


def warding_assignment(situation: Situation, unit: Unit) -> Assignment | None:
    """A warden's assignment: to keep behind the sturdiest friend near it. None for any other unit, or one alone."""
    if not unit.type.ward:
        return None
    friends = [each for each in situation.friends if each.type.kind is Kind.ALIEN and not each.type.ward]
    if not friends:
        return None
    friend = max(friends, key=lambda each: each.ip / (_NEAR_FRIEND + gap(unit, each)))
    end = situation.planned_ends.get(friend.id, friend.at)
    places = [at for at in ring(end, friend.radius + unit.radius + 2) if fits(situation.view, unit, at)]
    enemies = situation.enemies_of(unit)
    if not (places and enemies):
        return Assignment((end,), within=friend.radius + unit.radius + 2, step_value=OBJECTIVE_STEP_VALUE)
    behind = max(places, key=lambda at: min(distance(at, enemy.at) for enemy in enemies))
    return Assignment((behind,), within=1, step_value=OBJECTIVE_STEP_VALUE)
