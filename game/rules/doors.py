"""The states of a board's doors, and the board as a team knows it: with each door as the team last saw it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.battlefield import DoorState
from game.base.hexes import Hex, ring
from game.model.board import Board, Ground
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.handling import within_reach

Doors = tuple[tuple[Hex, DoorState], ...]
_MOST_BOARDS_KEPT = 8


def door_at(board: Board, at: Hex) -> DoorState | None:
    """The state of the door in a hex, or None if there is no door."""
    return board.terrain(at).door if at in board else None


def doors_beside(board: Board, unit: Unit, *states: DoorState) -> list[Hex]:
    """The doors in any of some states that a unit could touch, but does not stand in."""
    if not board.derived(has_doors):
        return []
    beside = (at for at in ring(unit.at, unit.radius + 1) if door_at(board, at) in states)
    on_floor = (at for at in beside if board.same_floor(unit.at, at))
    return [at for at in on_floor if within_reach(board, unit, unit.at, board.surface_at(at))]


def has_doors(board: Board) -> bool:
    """True if any ground of the palette is a door. Call it through `board.derived`, which caches it."""
    return any(board.terrains[ground.terrain].door for ground in board.palette)


def all_doors(board: Board) -> dict[Hex, DoorState]:
    """Every door and its state, row by row. Call it through `board.derived`, which caches it."""
    states = [board.terrain_of(ground).door for ground in board.palette]
    if not any(states):
        return {}
    is_door = np.array([state is not None for state in states])[board.cells]
    found = zip(board.cell_indices[is_door].tolist(), board.cells[is_door].tolist(), strict=True)
    return {board.hex_of(index): state for index, number in found if (state := states[number])}


def changed_doors(board: Board) -> Doors:
    """The doors that are not as the map has them. Call it through `board.derived`, which caches it."""
    if not any(ground.door for ground in board.palette):
        return ()
    return tuple((at, state) for at, state in board.derived(all_doors).items() if board.ground(at).door)


def with_doors(board: Board, doors: Iterable[tuple[Hex, DoorState]]) -> Board:
    """The board with some doors in other states. Hexes that have no door are left alone."""
    changes: dict[Hex, Ground] = {}
    for at, state in doors:
        if door_at(board, at) not in (None, state):
            ground = board.ground(at)
            changes[at] = replace(ground, door=None if state == board.terrains[ground.terrain].door else state)
    return board.changed_in_play(changes) if changes else board


def board_known_to(scene: Scene, team: str) -> Board:
    """The scene's board with each door as a team last saw it. It bears no trace of any door's true state."""
    known = scene.knowledge.get(team)
    return scene.board if known is None else board_as_known(scene.board, known.doors)


def board_as_known(board: Board, doors: Doors) -> Board:
    """The board with `doors` in the states given, and all its other doors as the map has them."""
    if not board.derived(has_doors):
        return board
    return _shared_board(board.derived(_as_mapped) or board, doors)


@lru_cache(maxsize=_MOST_BOARDS_KEPT)
def _shared_board(as_mapped: Board, doors: Doors) -> Board:
    """Equal questions get the very same board, so that a team keeps its caches while unseen doors swing."""
    return with_doors(as_mapped, doors)


def _as_mapped(board: Board) -> Board | None:
    """The board with every door as the map has it, and no other state in its palette. None if it is so already."""
    if not any(ground.door for ground in board.palette):
        return None
    palette = tuple(ground for ground in board.palette if not ground.door)
    number_of = {ground: number for number, ground in enumerate(palette)}
    numbers = np.array([number_of[replace(ground, door=None)] for ground in board.palette], np.int32)
    return replace(board, palette=palette, cells=numbers[board.cells])
