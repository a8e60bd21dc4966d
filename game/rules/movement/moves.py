"""One move at a time: whether a unit fits in a hex, and whether it can take its next step or leap."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from components.conditions import Condition
from components.movement import Progress
from components.plan import Step
from game.base.hexes import Hex, disc, ring
from game.model.board import Board
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.doors import board_known_to
from game.rules.movement.allowance import after_leap, after_step, most_used
from game.rules.movement.gait import gait_of
from game.rules.movement.leap import Leap, leap
from game.rules.movement.pathfinding import find_path
from game.rules.movement.terrain import StepCost, can_stand, is_climb, step_cost
from game.rules.movement.terrain_table import ends_of_climbs

ROOTED = frozenset({Condition.GRAPPLED, Condition.PINNED, Condition.HELD})
"""The conditions under which a unit can act, but not move."""


class Move(NamedTuple):
    """A step or leap that can be made, with the turn's progress after it and the PU that it takes."""

    origin: Hex
    to: Hex
    progress: Progress
    pu: int
    leap: Leap | None = None
    climb: bool = False


def may_move(unit: Unit) -> bool:
    """True if the unit may move, leaving its allowance aside. A rider only goes where it is taken."""
    return unit.working and unit.vehicle is None and unit.conditions.isdisjoint(ROOTED)


def has_room(scene: Scene, unit: Unit, at: Hex) -> bool:
    """True if no other unit of the scene takes up a hex that this one would cover at `at`."""
    occupants = scene.occupants
    return all(part not in occupants or occupants[part].id == unit.id for part in disc(at, unit.radius))


def fits(scene: Scene, unit: Unit, at: Hex) -> bool:
    """True if a unit could stand at `at`: the ground holds it, and there is room."""
    return can_stand(scene.board, Gait(radius=unit.radius, crosses=unit.type.crosses), at) and has_room(scene, unit, at)


def nearest_fit(scene: Scene, unit: Unit, at: Hex, within: int) -> Hex | None:
    """The nearest hex to `at` on its floor where a unit fits. It prefers a roof if `at` is one, or else ground."""
    board = scene.board
    nearest = None
    for near in chain.from_iterable(ring(at, away) for away in range(within + 1)):
        if near in board and board.same_floor(at, near) and fits(scene, unit, near):
            if board.terrain(near).solid == board.terrain(at).solid:
                return near
            nearest = nearest or near
    return nearest


def try_move(board: Board, gait: Gait, at: Hex, progress: Progress, step: Step, pu: int, buy: bool) -> Move | None:
    """The move that `step` asks for, if the ground, the allowance and `pu` allow it. Other units are ignored."""
    jump = None
    climb = False
    if step.leap:
        jump = leap(board, gait, at, step.to)
        after = after_leap(gait, progress, jump) if jump else None
    else:
        cost = step_cost(board, gait, at, step.to)
        after = after_step(gait, progress, cost) if cost else None
        climb = cost is not None and cost.climb
    if after is None or (after.bought > progress.bought and not buy):
        return None
    price = after.bought - progress.bought + (jump.pu if jump else 0)
    return Move(at, step.to, after, price, jump, climb) if price <= pu else None


def has_allowance_left(gait: Gait, unit: Unit) -> bool:
    """False if a unit could not take one more step this turn, even on the best ground that would still count."""
    progress = unit.progress
    if progress.modifier is None:
        return True
    after = after_step(gait, progress, StepCost(1, progress.modifier, climb=False))
    return after is not None and (unit.plan.buy or after.bought == progress.bought)


def passable(board: Board, gait: Gait, at: Hex, step: Step) -> bool:
    """True if the ground allows a step or leap from `at`, and some turn's allowance could pay for it."""
    if step.leap:
        jump = leap(board, gait, at, step.to)
        return jump is not None and jump.uses <= (most_used(gait) if gait.buys else gait.base)
    return step_cost(board, gait, at, step.to) is not None


def follows_route(unit: Unit) -> bool:
    """True if a unit's next move is a step of its own route, and not one relative to another unit."""
    return bool(unit.plan.steps) and Condition.FLEEING not in unit.conditions


def detour(scene: Scene, unit: Unit, steps: Sequence[Step], blocked: frozenset[Hex]) -> tuple[Step, ...] | None:
    """`steps`, rejoined at their first free hex by a way round `blocked`. None if it would cost more PU, or a climb."""
    board = board_known_to(scene, scene.team_of(unit))
    gait = gait_of(scene, unit)
    for number, step in enumerate(steps):
        if step.leap:
            return None
        if blocked.isdisjoint(disc(step.to, unit.radius)):
            way = find_path(board, gait, unit.at, step.to, 0, blocked)
            if way[-1:] != [step.to]:
                return None
            if has_slow_climb(board, gait, [unit.at, *way]):
                return None
            around = (*(Step(to, not_before=steps[0].not_before) for to in way), *steps[number + 1 :])
            return around if _pu_along(board, gait, unit, around) <= _pu_along(board, gait, unit, steps) else None
    return None


def has_slow_climb(board: Board, gait: Gait, hexes: Sequence[Hex]) -> bool:
    """True if a walk through these hexes has a climb that takes a unit's whole turn."""
    if gait.climbs_anything:
        return False
    may_end_climb = board.derived(ends_of_climbs)
    return any(is_climb(board, a, b) for a, b in pairwise(hexes) if may_end_climb[board.index(b)])


def _pu_along(board: Board, gait: Gait, unit: Unit, steps: Sequence[Step]) -> int:
    """The PU that a unit would spend on as much of a route as it can pay for this turn."""
    return sum(move.pu for move in _moves_along(board, gait, unit, steps))


def _moves_along(board: Board, gait: Gait, unit: Unit, steps: Sequence[Step]) -> Iterator[Move]:
    at = unit.at
    progress = unit.progress
    pu = unit.pu
    for step in steps:
        move = try_move(board, gait, at, progress, step, pu, unit.plan.buy)
        if move is None:
            return
        at = move.to
        progress = move.progress
        pu -= move.pu
        yield move
