"""Searches an attack's lines: for the worst that ends in one hex, or for the worst that ends in each hex."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.base.hexes import Hex
from game.model.board import Board
from game.planning.threat.attack_lines import AttackLines, Harms, Mask, some_lines
from game.planning.threat.flanks import Flanks
from game.planning.threat.jobs import Work
from game.planning.threat.possible_attack import PossibleAttack
from game.planning.threat.turn_reach import Indices
from game.rules.movement.terrain_table import footing

_MARGIN = 4
"""The hexes that a part of the board has beyond the ends of its lines, for a large target's outer hexes."""
_LINES_IN_A_BLOCK = 25_000
"""About how many lines one step of work sifts by their ranges and angles."""


class HarmByHex(NamedTuple):
    """The hexes in which a unit could be harmed, as flat indices, and how much in each."""

    indices: Indices
    harms: Harms


def worst_attack(lines: AttackLines, starts: Indices, at: Hex) -> Work[PossibleAttack | None]:
    """The most harmful attack from any of `starts` on a target in one hex. Among equals, it needs the least move."""
    end = np.array([lines.board.index(at)])
    most_harm = lines.most_harm(starts, end)
    untried = np.lexsort((lines.lengths(starts, np.array([lines.board.index(lines.enemy.at)])), -most_harm))
    worst_harm = 0.0
    worst_start = None
    while (untried := untried[most_harm[untried] > worst_harm]).size:
        yield
        batch = starts[untried[: lines.most_at_once]]
        untried = untried[lines.most_at_once :]
        harms = lines.harm(batch, end)
        if harms.max() > worst_harm:
            worst_harm = harms.max()
            worst_start = batch.item(harms.argmax())
    return None if worst_start is None else lines.along(worst_start, end.item())


def harm_by_hex(lines: AttackLines, starts: Indices, target_radius: int) -> Work[HarmByHex]:
    """For each hex that the target could stand in, the harm of the worst attack on it from any of `starts`."""
    whole = lines.board
    starts = _narrow_to_range(lines, starts)
    board = lines.board
    yield
    can_stand = footing(board, target_radius)
    worst = np.zeros(can_stand.size, np.float32)
    for block, ends in _blocks(lines, starts, np.flatnonzero(can_stand)):
        yield
        most_harm = lines.most_harm(block, ends)
        while (could_be_worse := most_harm > worst[ends]).any():
            yield
            chosen = _first_rows(could_be_worse, lines.most_at_once)
            some_starts, some_ends = some_lines(block, ends, chosen)
            np.maximum.at(worst, some_ends, lines.harm(some_starts, some_ends))
            most_harm[chosen] = 0
    harmed = np.flatnonzero(worst)
    return HarmByHex(_reindexed(harmed, board, whole), worst[harmed])


def starts_that_reach(lines: AttackLines, starts: Indices, at: Hex) -> Work[Indices]:
    """Those of `starts` from which the attack could be made on a target in one hex."""
    end = np.array([lines.board.index(at)])
    starts = starts[lines.in_range(starts, end)]
    is_clear = np.zeros(starts.size, bool)
    for first in range(0, starts.size, lines.most_at_once):
        yield
        batch = slice(first, first + lines.most_at_once)
        is_clear[batch] = lines.are_clear(starts[batch], end)
    return starts[is_clear]


def flanks_by_hex(lines: AttackLines, starts: Indices, target_radius: int, flanks: Flanks) -> Work[None]:
    """Adds to `flanks` the lines of an attack from any of `starts`, to each hex that the target could stand in."""
    starts = _narrow_to_range(lines, starts)
    from_enemy = lines.lengths(starts, np.array([lines.board.index(lines.enemy.at)]))
    outermost_first = starts[np.argsort(-from_enemy)]  # They leave the least for the rest to add.
    yield
    for block, ends in _blocks(lines, outermost_first, np.flatnonzero(footing(lines.board, target_radius))):
        yield
        untried = lines.in_range(block, ends)
        hexes = lines.hexes(block, ends)
        while (untried := flanks.would_widen(*hexes, untried)).any():
            yield
            chosen = _first_rows(untried, lines.most_at_once)
            some_starts, some_ends = some_lines(block, ends, chosen)
            is_clear = lines.are_clear(some_starts, some_ends)
            flanks.add_lines(*lines.hexes(some_starts[is_clear], some_ends[is_clear]))
            untried[chosen] = False


def _narrow_to_range(lines: AttackLines, starts: Indices) -> Indices:
    """Gives some lines only the part of their board that is in range of `starts`, and returns those in that part."""
    whole = lines.board
    lines.board = _part_round(whole, starts, lines.longest + _MARGIN)
    return _reindexed(starts, whole, lines.board)


def _blocks(lines: AttackLines, starts: Indices, ends: Indices) -> Iterator[tuple[Indices, Indices]]:
    """Every line that may be in range, in blocks that have a row for each of some starts.

    Where most ends are in range, each row has them all. Otherwise it has the hexes round its start, and the start
    itself in place of any that is not an end, which `in_range` rejects.
    """
    board = lines.board
    hexes_in_range = 3 * lines.longest * (lines.longest + 1) + 1
    work_for_a_start = 2 * hexes_in_range  # Lines count double where rows share no ends, since each is slower.
    if work_for_a_start > ends.size:
        for block in _columns_of(starts, lines_each=ends.size):
            yield block, ends[None]
        return
    is_end = np.zeros(board.surface.size, bool)
    is_end[ends] = True
    strides = board.strides_within(lines.longest)
    for block in _columns_of(starts, lines_each=work_for_a_start):
        around = block + strides
        yield block, np.where(is_end.take(around, mode="clip"), around, block)


def _columns_of(starts: Indices, lines_each: int) -> Iterator[Indices]:
    """The starts of each block, as a column."""
    rows = max(1, _LINES_IN_A_BLOCK // max(1, lines_each))
    return (starts[first : first + rows, None] for first in range(0, starts.size, rows))


def _first_rows(chosen: Mask, most_lines: int) -> Mask:
    """The chosen lines of a block's first rows: at least one row that has any, and more while they are few enough."""
    lines_so_far = np.count_nonzero(chosen, axis=1).cumsum()
    lines_in_first_row = lines_so_far.item(lines_so_far.searchsorted(1))
    is_early: Mask = lines_so_far <= max(lines_in_first_row, most_lines)
    return chosen & is_early[:, None]


def _part_round(board: Board, indices: Indices, margin: int) -> Board:
    """The part of a board within `margin` of some hexes. A field of view on it costs the same on any map."""
    grid = board.grid
    columns, rows = grid.cell_of(board.hex_of(indices))  # type: ignore[arg-type]
    left = max(0, int(np.min(columns)) - grid.first_column - margin)
    top = max(0, int(np.min(rows)) - grid.first_row - margin)
    right = int(np.max(columns)) - grid.first_column + margin + 1
    bottom = int(np.max(rows)) - grid.first_row + margin + 1
    cells = board.cells[top:bottom, left:right]
    if cells.size * 2 > board.cells.size:  # The whole board's tables and fields of view may be there already.
        return board
    height, width = cells.shape
    part = replace(
        grid, columns=width, rows=height, first_column=grid.first_column + left, first_row=grid.first_row + top
    )
    return replace(board, grid=part, cells=cells, links=())


def _reindexed(indices: Indices, old: Board, new: Board) -> Indices:
    """The flat indices in one board of the hexes that have `indices` in another."""
    return np.asarray(new.index(old.hex_of(indices)))  # type: ignore[arg-type]
