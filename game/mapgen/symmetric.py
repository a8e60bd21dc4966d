"""Makes a map that is the same from every seat, by mirroring one part of a generated map as a kaleidoscope does."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.base.grid import Grid
from game.base.hexes import Hex, disc, lines
from game.files.documents import as_id
from game.mapgen.finishing import with_pockets_filled
from game.mapgen.generator import generate
from game.mapgen.interiors import with_houses_opened
from game.model.board import Board, Ground
from game.model.definitions import GameData
from game.model.large_props import part_of

START_RADIUS = 3
"""The ground within this many hexes of a start is cleared."""
CENTRE_RADIUS = 2
LANE_RADIUS = 2
"""Nothing solid stands this near the line from a start to the centre, so that the largest unit can get there."""
CLIFF = Ground("wall", "rock", height=1500)
"""Fills each hex whose mirror images are not all on the map. It is higher than any commando can leap."""

Mirror = Callable[[Hex], Hex]


def _left_to_right(offset: Hex) -> Hex:
    return Hex(-offset.q - offset.r, offset.r)


def _top_to_bottom(offset: Hex) -> Hex:
    return Hex(offset.q + offset.r, -offset.r)


def _across_a_diagonal(offset: Hex) -> Hex:
    """The mirror that is at 60° to `_top_to_bottom`. Between them, the two make a pattern of three."""
    return Hex(-offset.q, offset.q + offset.r)


class Layout(NamedTuple):
    """The shape of a map for some number of seats."""

    columns: int
    rows: int
    mirrors: tuple[Mirror, ...]
    first_start: Hex
    """As an offset from the centre. The other starts are its mirror images."""


LAYOUTS = {
    2: Layout(43, 29, (_left_to_right,), Hex(-21, 8)),
    3: Layout(41, 41, (_top_to_bottom, _across_a_diagonal), Hex(-16, 0)),
    4: Layout(37, 41, (_left_to_right, _top_to_bottom), Hex(-6, -16)),
}


class SymmetricMap(NamedTuple):
    """A board, with the middle of each seat's start, and its own middle."""

    board: Board
    starts: list[Hex]
    centre: Hex


def symmetric_map(biome: str, seats: int, seed: int, game_data: GameData) -> SymmetricMap:
    """Makes a map for two, three or four seats. The same arguments give the same map."""
    layout = LAYOUTS[seats]
    board = generate(biome, layout.columns, layout.rows, seed, game_data, interiors=False).board
    centre = board.grid.hex_at(layout.columns // 2, layout.rows // 2)
    originals = _originals(board.grid, centre, layout)
    starts = [centre.plus(offset) for offset in _images(layout.first_start, layout)]
    board = _mirrored(_cleared(board, starts, centre), originals)
    board = _mirrored(with_pockets_filled(board, centre), originals)
    if as_id(biome) == "town":
        board = _mirrored(_with_houses_opened(board, originals, seed), originals)
    return SymmetricMap(board, starts, centre)


def _with_houses_opened(board: Board, originals: dict[Hex, Hex | None], seed: int) -> Board:
    """The board with a way into each house that no mirror cuts. Crates furnish them, as a prop has no mirror image."""
    mirrored_from = {at for at, original in originals.items() if at == original}
    board = with_houses_opened(board, Random(f"houses {seed}"), within=mirrored_from)
    furnished = [at for at in mirrored_from if part_of(board.ground(at))]
    return board.changed({at: replace(board.ground(at), look="crates", height=None) for at in sorted(furnished)})


def _images(offset: Hex, layout: Layout) -> list[Hex]:
    """An offset from the centre and all its mirror images, from left to right and then from top to bottom."""
    images = [offset]
    for image in images:
        images += {mirror(image) for mirror in layout.mirrors}.difference(images)
    return sorted(images, key=lambda image: (2 * image.q + image.r, image.r))


def _originals(grid: Grid, centre: Hex, layout: Layout) -> dict[Hex, Hex | None]:
    """For each hex, the one of its mirror images whose ground they all take. None if any of them is off the map."""
    originals: dict[Hex, Hex | None] = {}
    for at in grid:
        if at not in originals:
            images = [centre.plus(offset) for offset in _images(at.minus(centre), layout)]
            original = images[0] if all(image in grid for image in images) else None
            originals |= {image: original for image in images if image in grid}
    return originals


def _mirrored(board: Board, originals: dict[Hex, Hex | None]) -> Board:
    """The board with each hex like its original. Water is still, since a current cannot run the same way for all."""
    still = {ground: replace(ground, current=0, towards=0) for ground in board.palette}
    grounds = {at: still[board.ground(original)] if original else CLIFF for at, original in originals.items()}
    return board.changed(grounds)


def _cleared(board: Board, starts: list[Hex], centre: Hex) -> Board:
    """The board with open ground at the starts and the centre, and a way between them for the largest unit."""
    open_hexes = {at for start in starts for at in disc(start, START_RADIUS)} | set(disc(centre, CENTRE_RADIUS))
    on_lines = {at for start in starts for line in lines(start, centre) for at in line}
    lanes = {at for each in on_lines for at in disc(each, LANE_RADIUS)}
    changes = {}
    for at in open_hexes | lanes:
        terrain = board.terrain(at)
        is_obstacle = terrain.solid or terrain.stairs or (at in open_hexes and terrain.modifier != 0)
        if is_obstacle:
            changes[at] = Ground("flat", "gravel", _ground_level(board, at))
    return board.changed(changes)


def _ground_level(board: Board, at: Hex) -> int:
    """The elevation of a hex or, for stairs, that of the ground at their foot."""
    if not board.terrain(at).stairs:
        return board.ground(at).elevation
    return min(board.ground(near).elevation for near in disc(at, START_RADIUS) if near in board)
