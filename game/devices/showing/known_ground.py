"""Takes out of a view the ground that its side has not seen: what is under black fog, and the rooms under roofs.

A view's board is whole, and a route or a reach worked out on it would trace the hidden walls. On the board made here,
unseen ground cannot be entered, so every route that is offered is one that the battle accepts.
"""

from dataclasses import replace
from itertools import pairwise, product, takewhile

import numpy as np
from numpy.typing import NDArray

from components.plan import Plan
from game.base.hexes import Hex
from game.model.board import Board, Ground, Link
from game.model.definitions import GameData, Terrain
from game.model.scene import View
from game.ordering.landmarks import middle_of
from game.rules.rooms import numbered_patches, under_unseen_roofs

UNSEEN = "not seen"
"""The id of the terrain that stands for unseen ground."""
_UNSEEN_TERRAIN = Terrain("Not seen", opacity=10, barrier=True, window=True)
_ROOM_HEIGHT = 300


def unseen_hexes(view: View) -> NDArray[np.bool_] | None:
    """Flat array: the hexes whose ground a view's side may not know. None if it knows them all."""
    return under_unseen_roofs(view) if view.revealed is None else ~view.board.flat(view.revealed)


class KnownGround:
    """Gives the same board for as long as it can, since the rules keep their tables with the board."""

    def __init__(self) -> None:
        self._data: tuple[GameData, GameData] | None = None
        self._board: tuple[object, Board] | None = None

    def only_in(self, view: View) -> View:
        """A view with nothing of the ground that its side has not seen."""
        unseen = unseen_hexes(view)
        if unseen is None:
            return view
        if self._data is None or self._data[0] is not view.game_data:
            terrain = {**view.game_data.terrain, UNSEEN: _UNSEEN_TERRAIN}
            self._data = (view.game_data, replace(view.game_data, terrain=terrain))
        stood_on = {at for unit in view.standing for at in unit.footprint if at in view.board}
        stood_on = {at for at in stood_on if unseen[view.board.index(at)]}
        source = (view.board, unseen.tobytes(), stood_on)
        if self._board is None or self._board[0] != source:
            board = _without(view.board, unseen, is_black=view.revealed is not None)
            ends_of_links = {at for link in board.links for at in (link.a, link.b) if unseen[board.index(at)]}
            open_ground = {at: _bare(view.board.ground(at)) for at in sorted(stood_on | ends_of_links)}
            self._board = (source, board.changed(open_ground))
        return view.changed(board=self._board[1], game_data=self._data[1])


def hoping_for_open_ground(known: View) -> View:
    """A view from `KnownGround` with open ground wherever nothing has been seen, for finding a way toward that.

    If no stairs are known between two floors, it has some in the middle of each unseen part of them.
    """
    return known.changed(board=known.board.derived(_opened_up)) if UNSEEN in known.board.terrains else known


def as_far_as_seen(known: View, plan: Plan) -> Plan:
    """A plan whose route stops short of any ground that has not been seen."""
    steps = takewhile(lambda step: known.board.ground(step.to).terrain != UNSEEN, plan.steps)
    return replace(plan, steps=tuple(steps))


def with_known_links(board: Board, unseen: NDArray[np.bool_]) -> Board:
    """A board without the stairs, ladders and lifts of which neither end has been seen."""
    links = [link for link in board.links if not (unseen[board.index(link.a)] and unseen[board.index(link.b)])]
    return board if len(links) == len(board.links) else replace(board, links=tuple(links))


def _without(board: Board, unseen: NDArray[np.bool_], *, is_black: bool) -> Board:
    """A room under a roof blocks sight, and keeps its floor and elevation. Ground under black fog keeps nothing."""
    stand_ins = [
        Ground(UNSEEN) if is_black else Ground(UNSEEN, "", ground.elevation, _ROOM_HEIGHT, floor=ground.floor)
        for ground in board.palette
    ]
    cells = np.where(unseen[board.cell_indices], board.cells + len(board.palette), board.cells).astype(np.int32)
    return replace(
        with_known_links(board, unseen),
        palette=(*board.palette, *stand_ins),
        cells=cells,
        terrains={**board.terrains, UNSEEN: _UNSEEN_TERRAIN},
    )


def _opened_up(board: Board) -> Board:
    palette = tuple(_bare(each) if each.terrain == UNSEEN else each for each in board.palette)
    return replace(board, palette=palette, links=(*board.links, *_guessed_stairs(board)))


def _guessed_stairs(board: Board) -> list[Link]:
    joined = [{board.floor_at(link.a), board.floor_at(link.b)} for link in board.links]
    apart = [floors for floors in pairwise(sorted(board.floors)) if set(floors) not in joined]
    if not apart:
        return []
    ends = list(product(_middles_of_unseen_parts(board), repeat=2))
    return [Link(a, b) for a, b in ends if (board.floor_at(a), board.floor_at(b)) in apart]


def _middles_of_unseen_parts(board: Board) -> list[Hex]:
    unseen = board.spread(lambda ground: ground.terrain == UNSEEN).astype(bool)
    numbers = numbered_patches(unseen.tobytes(), board.floor.tobytes(), board.strides)
    return [middle_of(board, np.flatnonzero(numbers == number)) for number in np.unique(numbers[unseen])]


def _bare(ground: Ground) -> Ground:
    return Ground(elevation=ground.elevation, floor=ground.floor)
