"""Which units see which: sight lines, with the smoke and the eyes that count."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from components.battlefield import Vision
from components.conditions import Condition
from components.duty import Unwary
from game.base.hexes import Hex, distance
from game.base.ids import UnitId
from game.model.board import Board
from game.model.definitions import Kind
from game.model.hooks import Hook
from game.model.scene import Scene, View
from game.model.unit import Unit, gap
from game.rules.sight.ceilings import height_to_look_at
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.line_of_sight import sees, sees_any, sees_body, sees_many
from game.rules.sight.many_watchers import seen_by_many

SEEN_WITHIN = Hook[Callable[[Scene, Unit], int | None]]("seen within")
"""Gives the hexes beyond which a unit goes unnoticed even in plain sight, or None if there is no such limit."""

_STOPPED_BY_SMOKE = (Kind.HUMAN, Kind.VEHICLE)
_FEW_PAIRS = 200
"""The lines between up to so many pairs of units are quicker followed one at a time than together in NumPy."""
_FEW_WATCHERS = 80
"""Likewise the lines from up to so many units to one hex."""
_NEAREST_WATCHERS = 8
"""A hex that a crowd sees is mostly seen by one of so many who are nearest to it."""


def smoke_for(scene: Scene, unit: Unit) -> frozenset[Hex]:
    """The hexes of smoke that a unit cannot see through."""
    return scene.smoke if unit.type.kind in _STOPPED_BY_SMOKE else scene.radioactive_smoke


def has_eyes(unit: Unit) -> bool:
    """True if a unit can see at all."""
    return unit.working and Condition.BLIND not in unit.conditions


def has_line(scene: Scene, unit: Unit, target: Unit | Hex, smoke: frozenset[Hex]) -> bool:
    """True if a line gets from a unit's eye to another unit, or to the top of whatever is in a hex."""
    board = scene.board
    if isinstance(target, Unit):
        return sees_body(board, unit.at, unit.height, target.at, target.radius, target.height, smoke)
    height = height_to_look_at(board, unit.at, target, board.top_at(target) - board.surface_at(target))
    return sees(board, unit.at, unit.height, target, height, smoke)


def can_see(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if a unit has another in its own sight."""
    return has_eyes(unit) and has_line(scene, unit, other, smoke_for(scene, unit))


def notices(scene: Scene, unit: Unit, other: Unit) -> bool:
    """True if a unit has another in its own sight, and is near enough to pick it out."""
    if Unwary in unit and gap(unit, other) > unit[Unwary].notices_within:
        return False
    return all(gap(unit, other) <= limit for limit in _sight_limits(scene, other)) and can_see(scene, unit, other)


def sees_hex(scene: Scene, unit: Unit, at: Hex) -> bool:
    """True if a unit would see something of its own height in a hex, which is what clears the hex of fog."""
    height = height_to_look_at(scene.board, unit.at, at, unit.height)
    return has_eyes(unit) and sees(scene.board, unit.at, unit.height, at, height, smoke_for(scene, unit))


def any_sees_hex(scene: Scene, watchers: Sequence[Unit], at: Hex) -> bool:
    """True if any of some units `sees_hex`. Of a crowd, the nearest look first, and then the rest all at once."""
    board = scene.board
    if len(watchers) <= _FEW_WATCHERS or at not in board:
        return any(sees_hex(scene, watcher, at) for watcher in watchers)
    nearest_first = sorted(watchers, key=lambda watcher: distance(watcher.at, at))
    if any(sees_hex(scene, watcher, at) for watcher in nearest_first[:_NEAREST_WATCHERS]):
        return True
    for smoke, group in _by_smoke(scene, filter(has_eyes, nearest_first[_NEAREST_WATCHERS:])).items():
        places = [board.index(watcher.at) for watcher in group]
        heights = [watcher.height for watcher in group]
        looked_at = [height_to_look_at(board, watcher.at, at, watcher.height) for watcher in group]
        if sees_many(board, places, heights, board.index(at), looked_at, smoke).any():
            return True
    return False


def vision_shows(board: Board, vision: Vision, at: Hex, radius: int = 0) -> bool:
    """True if a vision takes in a hex, or any part of a unit of some radius there."""
    return distance(at, vision.at) - radius <= vision.radius and board.same_floor(at, vision.at)


def seen_by_any(scene: Scene, watchers: Sequence[Unit], others: Sequence[Unit]) -> set[UnitId]:
    """The ids of those `others` that any of `watchers` notices."""
    seen: set[UnitId] = set()
    in_plain_sight = []
    for other in others:
        if not _sight_limits(scene, other):
            in_plain_sight.append(other)
        elif any(notices(scene, watcher, other) for watcher in watchers):
            seen.add(other.id)
    wary = []
    for watcher in filter(has_eyes, watchers):
        if Unwary in watcher:
            seen.update(other.id for other in others if notices(scene, watcher, other))
        else:
            wary.append(watcher)
    for smoke, group in _by_smoke(scene, wary).items():
        unseen = [other for other in in_plain_sight if other.id not in seen]
        look = _look_one_at_a_time if len(group) * len(unseen) <= _FEW_PAIRS else seen_by_many
        seen |= look(scene.board, group, unseen, smoke)
    return seen


def team_sight(view: View) -> NDArray[np.bool_] | None:
    """The hexes that are clear of fog in a view, as a flat array. None if the view has no fog."""
    if view.side is None or (view.revealed is None and not view.settings.fog):
        return None
    board = view.board
    if view.revealed is not None:
        return board.flat(view.revealed)
    team = view.settings.team_of(view.side)
    clear = np.zeros(board.surface.shape, bool)
    for unit in view.standing:
        if view.team_of(unit) == team and has_eyes(unit):
            clear |= field_of_view(board, unit.at, unit.height, unit.height, smoke_for(view, unit))
    if board.has_ceilings:
        clear = _with_walls_lit_from_beside(board, clear)
    shown = [at for vision in view.knowledge[team].visions for at in board.disc_on_floor(vision.at, vision.radius)]
    shown += [at for unit in view.standing for at in unit.footprint if at in board]
    clear[[board.index(at) for at in shown]] = True
    return clear


def _with_walls_lit_from_beside(board: Board, clear: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """`clear`, with each wall that holds up a roof clear just if the ground at its foot is. Its top means nothing."""
    is_wall = board.derived(_walls_under_roofs)
    lit_ground = clear & ~is_wall
    lit: NDArray[np.bool_] = lit_ground | (is_wall & board.beside_any(lit_ground))
    return lit


def _walls_under_roofs(board: Board) -> NDArray[np.bool_]:
    return board.spread(board.holds_up_roof).astype(bool)


def _by_smoke(scene: Scene, watchers: Iterable[Unit]) -> dict[frozenset[Hex], list[Unit]]:
    """Some watchers, grouped by the smoke that they cannot see through."""
    groups: dict[frozenset[Hex], list[Unit]] = {}
    for watcher in watchers:
        groups.setdefault(smoke_for(scene, watcher), []).append(watcher)
    return groups


def _sight_limits(scene: Scene, unit: Unit) -> list[int]:
    limits = []
    for seen_within in scene.hooks[SEEN_WITHIN]:
        limit = seen_within(scene, unit)
        if limit is not None:
            limits.append(limit)
    return limits


def _look_one_at_a_time(board: Board, watchers: list[Unit], others: list[Unit], smoke: frozenset[Hex]) -> set[UnitId]:
    eyes = [(watcher.at, watcher.height) for watcher in watchers]
    return {other.id for other in others if sees_any(board, eyes, other.footprint, other.height, smoke)}
