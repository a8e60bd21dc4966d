"""Moves that depend on another unit: fleeing, hiding, pursuing, following and keeping away."""

from itertools import pairwise

import numpy as np

from components.conditions import Condition
from components.identity import Concealed
from components.movement import Waypoint
from components.plan import RelativeMove, Step
from game.base.hexes import Hex, distance, ring
from game.model.board import Board
from game.model.definitions import Kind
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.doors import board_known_to
from game.rules.handling import within_reach
from game.rules.movement.crowds import is_in_a_crowd, path_through_crowd, taken_by_others
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import has_slow_climb
from game.rules.movement.pathfinding import find_path, find_path_round
from game.rules.movement.reach import reach
from game.rules.movement.terrain import can_stand, step_cost
from game.rules.sight.unit_sight import can_see

_LOOKS_AHEAD = 8
"""The steps that a unit considers when it runs from something."""
_FAR_OFF = 32
"""Hexes beyond which a quarry will have moved long before it is reached, so that a hasty route will do."""
_STEPS_TO_WAYPOINT = 16
"""How far along its route a pursuer sets a waypoint, beyond the steps of one phase."""
_WAYPOINT_REACHED = 4
"""A pursuer needs a new waypoint once this phase's steps could bring it within so many hexes of its last."""
_MARK_MAY_MOVE = 12
"""The hexes that a distant mark may move before a waypoint toward it is out of date."""


def may_move_relatively(unit: Unit) -> bool:
    """True if a unit has a relative move, is fleeing, or is a civilian who would run from an alien."""
    return unit.plan.relative_move is not None or Condition.FLEEING in unit.conditions or _is_lone_civilian(unit)


def relative_steps(scene: Scene, unit: Unit) -> tuple[Step, ...]:
    """The steps by which a unit would now flee, hide, pursue, follow or keep away."""
    if threat := _threat_to_run_from(scene, unit):
        path = _path_away(scene, unit, threat.at)
    elif unit.plan.relative_move and Condition.FLEEING not in unit.conditions:
        path = _path_of(scene, unit, unit.plan.relative_move)
    else:
        return ()
    return tuple(map(Step, path))


def new_waypoint(scene: Scene, unit: Unit) -> Waypoint | None:
    """The waypoint to give a unit that is closing on a distant mark in a crowd. None if it needs no new one."""
    move = unit.plan.relative_move
    if move is None or move.mode == "keep_away" or not is_in_a_crowd(scene, unit):
        return None
    mark = _mark_of(scene, unit, move)
    if mark is None or distance(unit.at, mark[0]) <= _FAR_OFF:
        return None
    at, apart = mark
    gait = gait_of(scene, unit)
    held = _waypoint_toward(scene, unit, at)
    if held and (held.at is None or distance(unit.at, held.at) > gait.step_cap + _WAYPOINT_REACHED):
        return None
    board = board_known_to(scene, scene.team_of(unit))
    route = find_path(board, gait, unit.at, at, apart, hasty=True)
    steps = gait.step_cap + _STEPS_TO_WAYPOINT
    if steps >= len(route) or not board.same_floor(unit.at, route[steps]):
        return Waypoint(None, at, scene.clock.turn)
    return Waypoint(route[steps], at, scene.clock.turn, (unit.at, *route[: steps + 1]))


def _waypoint_toward(scene: Scene, unit: Unit, at: Hex) -> Waypoint | None:
    """A unit's waypoint, if it was set in this turn for a distant mark that is now at or near a hex."""
    waypoint = unit.get(Waypoint)
    if waypoint is None or waypoint.turn != scene.clock.turn or distance(unit.at, at) <= _FAR_OFF:
        return None
    still_holds = distance(waypoint.mark, at) <= _MARK_MAY_MOVE and scene.board.same_floor(waypoint.mark, at)
    return waypoint if still_holds else None


def _is_lone_civilian(unit: Unit) -> bool:
    return unit.type.civilian and not unit.side


def _threat_to_run_from(scene: Scene, unit: Unit) -> Unit | None:
    """Whoever made a unit flee or, for a civilian on their own, the nearest alien that they see close by."""
    if fleeing := unit.affliction(Condition.FLEEING):
        source = scene.unit(fleeing.source)
        return source if source and source.standing else None
    if not _is_lone_civilian(unit):
        return None
    fright = scene.game_data.rulings.civilian_fright / scene.board.metres_per_hex
    near = [alien for alien in scene.derived(_aliens) if gap(unit, alien) <= fright]
    near.sort(key=lambda alien: gap(unit, alien))
    seen = (alien for alien in near if Concealed not in alien and can_see(scene, unit, alien))
    return next(seen, None)


def _aliens(scene: Scene) -> list[Unit]:
    return [unit for unit in scene.standing if unit.type.kind is Kind.ALIEN]


def _path_of(scene: Scene, unit: Unit, move: RelativeMove) -> list[Hex]:
    """The hexes to enter in turn for a relative move."""
    mark = _mark_of(scene, unit, move)
    if mark is None:
        return []
    at, apart = mark
    if move.mode == "keep_away":
        too_near_by = apart - distance(unit.at, at) if scene.board.same_floor(unit.at, at) else 0
        return _path_away(scene, unit, at)[:too_near_by] if too_near_by > 0 else []
    path = _path_toward(scene, unit, at, apart)
    end = path[-1] if path else unit.at
    if move.mode == "pursue" and distance(end, at) <= apart and (spot := _spot_in_reach(scene, unit, end, at, apart)):
        return _path_toward(scene, unit, spot, 0)
    return path


def _mark_of(scene: Scene, unit: Unit, move: RelativeMove) -> tuple[Hex, int] | None:
    """The hex that a move is relative to, and the distance to be from it, centre to centre.

    A unit that is out of view is sought, or shunned, where it was last seen.
    """
    other = scene.unit(move.unit)
    if other and other.place is not None and scene.knows_of(unit, other):
        return other.at, move.gap + unit.radius + other.radius
    knowledge = scene.knowledge.get(scene.team_of(unit))
    if knowledge is None or (other and scene.team_of(other) == scene.team_of(unit)):
        return None
    for ghost in knowledge.ghosts:
        if ghost.unit == move.unit:
            return ghost.at, move.gap + unit.radius + ghost.radius if move.mode == "keep_away" else unit.radius
    return None


def _spot_in_reach(scene: Scene, unit: Unit, end: Hex, quarry: Hex, apart: int) -> Hex | None:
    """A better place for a pursuer that would `end` too far above or below its quarry to strike it."""
    board = scene.board
    level = board.surface_at(quarry)
    if within_reach(board, unit, end, level):
        return None
    firm = (to for to in ring(quarry, apart) if can_stand(board, Gait(radius=unit.radius), to))
    level_enough = (to for to in firm if within_reach(board, unit, to, level))
    return min(level_enough, key=lambda to: distance(unit.at, to), default=None)


def _path_toward(scene: Scene, unit: Unit, at: Hex, within: int) -> list[Hex]:
    """The way round other units or, if that would mean a climb, the way through them, to be waited for."""
    away = distance(unit.at, at)
    board = board_known_to(scene, scene.team_of(unit))
    if away <= within and board.same_floor(unit.at, at):
        return []
    gait = gait_of(scene, unit)
    taken = taken_by_others(scene, unit, gait.radius)
    if is_in_a_crowd(scene, unit):
        waypoint = _waypoint_toward(scene, unit, at)
        if waypoint and waypoint.at:
            route = _rest_of_stretch(board, gait, unit.at, waypoint.stretch)
            route = route or find_path(board, gait, unit.at, waypoint.at, hasty=True)
            return path_through_crowd(board, gait, unit.at, route, waypoint.at, 0, taken)
        route = find_path(board, gait, unit.at, at, within, hasty=away > _FAR_OFF)
        return path_through_crowd(board, gait, unit.at, route, at, within, taken)
    round_others = find_path_round(board, gait, unit.at, at, within, taken, away > _FAR_OFF)
    if not has_slow_climb(board, gait, [unit.at, *round_others]):
        return round_others
    through_others = find_path(board, gait, unit.at, at, within, frozenset(), away > _FAR_OFF)
    return round_others if has_slow_climb(board, gait, [unit.at, *through_others]) else through_others


def _rest_of_stretch(board: Board, gait: Gait, at: Hex, stretch: tuple[Hex, ...]) -> list[Hex]:
    """The hexes of a stretch that come after `at`. It is empty if `at` is off it, or this phase's way is barred."""
    rest = stretch[stretch.index(at) :] if at in stretch else ()
    is_open = all(step_cost(board, gait, *step) for step in pairwise(rest[: gait.step_cap + 1]))
    return list(rest[1:]) if is_open else []


def _path_away(scene: Scene, unit: Unit, threat: Hex) -> list[Hex]:
    """The way to the hex, a short walk off, that is farthest from a threat as the crow flies."""
    board = board_known_to(scene, scene.team_of(unit))
    walkable = reach(board, gait_of(scene, unit), unit.at, unit.progress, _LOOKS_AHEAD, 0, scene.obstacles_to(unit))
    places, _, steps = walkable.destinations
    xs, ys = board.grid.centre(board.hex_of(places))  # type: ignore[arg-type]
    x, y = board.grid.centre(threat)
    away = np.hypot(xs - x, ys - y).round(6)
    best = (away * _LOOKS_AHEAD - steps).argmax()
    return walkable.path_to(board.hex_of(int(places[best])))
