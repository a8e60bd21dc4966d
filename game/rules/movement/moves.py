"""One move at a time: where a unit wants to go, and whether it can take the next step or leap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from components.conditions import Condition
from components.movement import Progress
from components.plan import RelativeMove, Step
from game.base.hexes import Hex, disc, distance, ring
from game.model.board import Board
from game.model.definitions import Kind
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.movement.allowance import after_leap, after_step
from game.rules.movement.gait import gait_of
from game.rules.movement.leap import Leap, leap
from game.rules.movement.pathfinding import find_path
from game.rules.movement.reach import reach
from game.rules.movement.terrain import can_stand, step_cost
from game.rules.sight.unit_sight import can_see

ROOTED = frozenset({Condition.GRAPPLED, Condition.PINNED, Condition.HELD})
_LOOKS_AHEAD = 8
"""Steps that a unit considers when it runs from something."""
_FAR_OFF = 32
"""Hexes beyond which a quarry will have moved long before it is reached, so that a hasty route will do."""


class Move(NamedTuple):
    """A step or leap that can be made: the turn's progress after it, and the PU that it takes."""

    origin: Hex
    to: Hex
    progress: Progress
    pu: int
    leap: Leap | None = None
    climb: bool = False


def may_move(unit: Unit) -> bool:
    """Whether anything but its allowance stops a unit moving."""
    return unit.working and unit.conditions.isdisjoint(ROOTED)


def within_reach(board: Board, unit: Unit, at: Hex, level: int) -> bool:
    """Whether a unit standing at `at` could strike at something whose surface is at `level` cm."""
    return abs(level - board.surface_at(at)) <= unit.height


def has_room(scene: Scene, unit: Unit, at: Hex) -> bool:
    """Whether no other unit of the scene takes up a hex that this one would cover at `at`."""
    occupants = scene.occupants
    return all(part not in occupants or occupants[part].id == unit.id for part in disc(at, unit.radius))


def fits(scene: Scene, unit: Unit, at: Hex) -> bool:
    """Whether a unit could stand at `at`: the ground holds it and there is room."""
    return can_stand(scene.board, Gait(radius=unit.radius), at) and has_room(scene, unit, at)


def nearest_fit(scene: Scene, unit: Unit, at: Hex, within: int) -> Hex | None:
    """The nearest hex to `at` where a unit fits, on ground of the same kind if there is any."""
    board = scene.board
    if fits(scene, unit, at):
        return at
    places = [near for near in disc(at, within) if near in board and fits(scene, unit, near)]
    return min(places, key=lambda near: board.terrain(near).solid != board.terrain(at).solid, default=None)


def try_move(board: Board, gait: Gait, at: Hex, progress: Progress, step: Step, pu: int, buy: bool) -> Move | None:
    """The move that `step` asks for, if the ground, the allowance and `pu` allow it. Units are ignored."""
    jump = leap(board, gait, at, step.to) if step.leap else None
    cost = None if step.leap else step_cost(board, gait, at, step.to)
    after = after_leap(gait, progress, jump) if jump else after_step(gait, progress, cost) if cost else None
    if after is None or (after.bought > progress.bought and not buy):
        return None
    price = after.bought - progress.bought + (jump.pu if jump else 0)
    return Move(at, step.to, after, price, jump, bool(cost and cost.climb)) if price <= pu else None


def moves_along(board: Board, gait: Gait, unit: Unit, steps: Sequence[Step]) -> Iterator[Move]:
    """The moves of a route that this turn's allowance and the unit's power pay for, phases aside."""
    at = unit.at
    progress = unit.progress
    pu = unit.pu
    for step in steps:
        if (move := try_move(board, gait, at, progress, step, pu, unit.plan.buy)) is None:
            return
        at = move.to
        progress = move.progress
        pu = pu - move.pu
        yield move


def passable(board: Board, gait: Gait, at: Hex, step: Step) -> bool:
    """Whether the ground allows a step or leap at all."""
    return (leap if step.leap else step_cost)(board, gait, at, step.to) is not None


def follows_route(unit: Unit) -> bool:
    """Whether a unit's next move is a step of its own route, and not one relative to another unit."""
    return bool(unit.plan.steps) and Condition.FLEEING not in unit.conditions


def relative_steps(scene: Scene, unit: Unit) -> tuple[Step, ...]:
    """The steps by which a unit would now flee, hide, pursue, follow or keep away."""
    threat = _threat(scene, unit)
    relative_move = unit.plan.relative_move
    if threat is not None:
        path = _away(scene, unit, threat.at)
    elif relative_move is None or Condition.FLEEING in unit.conditions:
        return ()
    else:
        path = _shadowing(scene, unit, relative_move)
    return tuple(map(Step, path))


def detour(scene: Scene, unit: Unit, steps: Sequence[Step], blocked: frozenset[Hex]) -> tuple[Step, ...] | None:
    """`steps`, rejoined by a way round `blocked`; None if there is none that costs no more PU."""
    board = scene.board
    gait = gait_of(scene, unit)
    for number, step in enumerate(steps):
        if step.leap:
            return None
        if blocked.isdisjoint(disc(step.to, unit.radius)):
            way = find_path(board, gait, unit.at, step.to, 0, blocked)
            if way[-1:] != [step.to]:
                return None
            around = (*(Step(to, not_before=steps[0].not_before) for to in way), *steps[number + 1 :])
            before, after = (sum(move.pu for move in moves_along(board, gait, unit, each)) for each in (steps, around))
            return around if after <= before else None
    return None


def _threat(scene: Scene, unit: Unit) -> Unit | None:
    """What a unit is running from: whoever routed it or, for a civilian on their own, the nearest alien in sight."""
    if fleeing := unit.affliction(Condition.FLEEING):
        source = scene.unit(fleeing.source)
        return source if source and source.standing else None
    if unit.side or not unit.type.civilian:
        return None
    fright = scene.game_data.rulings.civilian_fright / scene.board.metres_per_hex
    near = (other for other in scene.standing if other.type.kind is Kind.ALIEN and gap(unit, other) <= fright)
    return min((other for other in near if can_see(scene, unit, other)), key=lambda o: gap(unit, o), default=None)


def _shadowing(scene: Scene, unit: Unit, relative_move: RelativeMove) -> list[Hex]:
    """A pursuer makes for its quarry's own level. A unit out of view is sought, or shunned, where it was last seen."""
    other = scene.unit(relative_move.unit)
    knowledge = scene.knowledge.get(scene.team_of(unit))
    if other and other.place is not None and scene.knows_of(unit, other):
        at = other.at
        apart = relative_move.gap + unit.radius + other.radius
    elif other and scene.team_of(other) == scene.team_of(unit):
        return []
    elif ghost := next(
        (each for each in (knowledge.ghosts if knowledge else ()) if each.unit == relative_move.unit), None
    ):
        at = ghost.at
        apart = relative_move.gap + unit.radius + ghost.radius if relative_move.mode == "keep_away" else unit.radius
    else:
        return []
    if relative_move.mode == "keep_away":
        return _away(scene, unit, at)[: max(0, apart - distance(unit.at, at))]
    path = _toward(scene, unit, at, apart)
    board = scene.board
    end = path[-1] if path else unit.at
    level = scene.board.surface_at(at)
    if relative_move.mode == "pursue" and distance(end, at) <= apart and not within_reach(board, unit, end, level):
        spots = (to for to in ring(at, apart) if can_stand(board, Gait(radius=unit.radius), to))
        if spot := min(
            (to for to in spots if within_reach(board, unit, to, level)),
            key=lambda to: distance(unit.at, to),
            default=None,
        ):
            return _toward(scene, unit, spot, 0)
    return path


def _toward(scene: Scene, unit: Unit, at: Hex, within: int) -> list[Hex]:
    if (away := distance(unit.at, at)) <= within:
        return []
    return find_path(scene.board, gait_of(scene, unit), unit.at, at, within, scene.obstacles_to(unit), away > _FAR_OFF)


def _away(scene: Scene, unit: Unit, threat: Hex) -> list[Hex]:
    board = scene.board
    within = reach(board, gait_of(scene, unit), unit.at, unit.progress, _LOOKS_AHEAD, 0, scene.obstacles_to(unit))
    places, _, steps = within.destinations
    (xs, ys), (x, y) = board.grid.centre(board.hex_of(places)), board.grid.centre(threat)  # type: ignore[arg-type]
    away = np.hypot(xs - x, ys - y).round(6)
    return within.path_to(board.hex_of(int(places[(away * _LOOKS_AHEAD - steps).argmax()])))
