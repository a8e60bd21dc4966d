"""Rooms, and which of them a team has seen into. A room is a patch of roofed hexes between walls, doors and windows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import CLOSED_DOORS, NO_CEILING, OFF_MAP, Board
from game.model.scene import Scene, View
from game.model.unit import Unit
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.obstacles import obstacles
from game.rules.sight.unit_sight import smoke_for

NO_ROOM = -1
_MOST_EYES_CACHED = 1000


def partitions(board: Board) -> NDArray[np.bool_]:
    """Flat array: whether each hex is a wall, a door or a window. Call it through `board.derived`."""
    terrains = board.terrains

    def is_partition(terrain_id: str) -> bool:
        terrain = terrains[terrain_id]
        is_broken_window = any(each.window and each.collapses_into == terrain_id for each in terrains.values())
        return bool(terrain.solid or terrain.door or terrain.window or is_broken_window)

    return board.spread(lambda ground: is_partition(ground.terrain)).astype(bool)


def room_numbers(board: Board) -> NDArray[np.int32]:
    """Flat array: the number of each hex's room, or NO_ROOM. Call it through `board.derived`."""
    indoors = (board.ceiling < NO_CEILING) & ~board.derived(partitions)
    return numbered_patches(indoors.tobytes(), board.floor.tobytes(), board.strides)


@lru_cache(maxsize=2)
def numbered_patches(indoors: bytes, floors: bytes, strides: tuple[int, ...]) -> NDArray[np.int32]:
    """Numbers each patch of `indoors` hexes on one floor.

    It takes bytes, so that boards which differ only in their doors share the answer.
    """
    floor = np.frombuffer(floors, np.int32).data
    numbers = np.full(len(indoors), NO_ROOM, np.int32)
    number_of = numbers.data
    for first in np.flatnonzero(np.frombuffer(indoors, bool)).tolist():
        if number_of[first] != NO_ROOM:
            continue
        number_of[first] = first
        room = [first]
        for at in room:
            for stride in strides:
                near = at + stride
                if indoors[near] and number_of[near] == NO_ROOM and floor[near] == floor[at]:
                    number_of[near] = first
                    room.append(near)
    return numbers


def every_room(board: Board) -> tuple[Hex, ...]:
    """The first hex of each room. Call it through `board.derived`."""
    numbers = board.derived(room_numbers)
    return tuple(map(board.hex_of, np.flatnonzero(numbers == np.arange(numbers.size)).tolist()))


def in_other_rooms(board: Board, rooms: Iterable[Hex]) -> NDArray[np.bool_]:
    """Flat array: whether each hex is in a room that holds none of the hexes `rooms`."""
    return ~np.isin(board.derived(room_numbers), [NO_ROOM, *_numbers_of(board, rooms)])


def _numbers_of(board: Board, places: Iterable[Hex]) -> list[int]:
    """The room number of each of some hexes that is on the map."""
    numbers = board.derived(room_numbers)
    return [numbers.item(board.index(at)) for at in places if at in board]


def with_rooms_at(board: Board, rooms: tuple[Hex, ...], places: Iterable[Hex]) -> tuple[Hex, ...]:
    """`rooms`, which has a hex of each of some rooms, with the first hex of each further room that holds a place."""
    if not board.has_ceilings:
        return rooms
    further = set(_numbers_of(board, places)) - {NO_ROOM, *_numbers_of(board, rooms)}
    return (*rooms, *map(board.hex_of, sorted(further)))


def openings_in_sight(scene: Scene, watchers: Sequence[Unit], rooms_seen: tuple[Hex, ...]) -> list[Hex]:
    """The hexes that some watcher sees just inside the openings of the rooms that are not among `rooms_seen`."""
    board = scene.board
    openings = board.derived(_inside_openings)
    inside = openings[~np.isin(board.derived(room_numbers)[openings], _numbers_of(board, rooms_seen))]
    if not inside.size:
        return []
    seen: set[int] = set()
    for smoke in {smoke_for(scene, watcher) for watcher in watchers}:
        eyes = [(board.index(each.at), each.height) for each in watchers if smoke_for(scene, each) == smoke]
        seen.update(_seen_from(board, eyes, inside, smoke))
    return list(map(board.hex_of, sorted(seen)))


def _seen_from(board: Board, eyes: list[tuple[int, int]], places: NDArray[np.intp], smoke: frozenset[Hex]) -> list[int]:
    """Those of some flat indices that any eye sees. An eye that has looked for them all in vain does not look again."""
    hidden_from = obstacles(board, smoke, board.corner).hidden_openings
    wanted = frozenset(places.tolist())
    earlier_looks = {eye: hidden_from.get(eye, frozenset()) for eye in eyes}
    in_vain = {hidden for hidden in set(earlier_looks.values()) if wanted <= hidden}
    new_eyes = [eye for eye, hidden in earlier_looks.items() if hidden not in in_vain]
    if not new_eyes:
        return []
    indices, heights = np.array(new_eyes).T[..., None]
    # Sight is the same both ways, and most lines that start in a room are stopped within a few steps.
    seen: list[int] = places[sees_many(board, places, heights, indices, heights, smoke).any(axis=0)].tolist()
    make_room(hidden_from, _MOST_EYES_CACHED)
    hidden_from.update(dict.fromkeys(new_eyes, wanted.difference(seen)))
    return seen


def _inside_openings(board: Board) -> NDArray[np.intp]:
    """The flat indices of the hexes of rooms that are next to a hex of no room, other than a wall or a closed door."""
    is_opaque = board.spread(
        lambda ground: board.terrain_of(ground).solid or board.terrain_of(ground).door in CLOSED_DOORS, off_map=1
    )
    is_in_room = board.derived(room_numbers) != NO_ROOM
    is_opening = ~is_in_room & (is_opaque == 0)
    return np.flatnonzero(is_in_room & board.beside_any(is_opening))


def under_unseen_roofs(view: View) -> NDArray[np.bool_] | None:
    """Flat array: the hexes that a view shows as roof. None if there are none.

    They are the rooms that its team has not seen into, and the walls, doors and windows that face only those.
    """
    if view.side is None or view.revealed is not None or not (view.settings.fog and view.board.has_ceilings):
        return None
    return _roofed_but_for(view.board, view.knowledge[view.settings.team_of(view.side)].rooms_seen)


@lru_cache(maxsize=4)
def _roofed_but_for(board: Board, rooms_seen: tuple[Hex, ...]) -> NDArray[np.bool_] | None:
    unseen = in_other_rooms(board, rooms_seen)
    if not unseen.any():
        return None
    is_partition = board.derived(partitions)
    is_open_to_view = (board.surface != OFF_MAP) & ~is_partition & ~unseen
    is_surrounded = np.logical_and.reduce([np.roll(board.floor, stride) == board.floor for stride in board.strides])
    is_inner = is_partition & is_surrounded & board.beside_any(unseen) & ~board.beside_any(is_open_to_view)
    roofed: NDArray[np.bool_] = unseen | is_inner
    return roofed
