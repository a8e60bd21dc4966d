"""Paints any rectangle of a board at any scale. The same place always comes out the same."""

import math
from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import CORNER, Grid
from game.draw.camera import Camera
from game.draw.ground.built import paint_paving, paint_solids
from game.draw.ground.looks import palette_looks
from game.draw.ground.overview import overview
from game.draw.ground.patch import Array, MapStyle, Patch, Steps, ramp, surface_of
from game.draw.ground.pen import SHADE
from game.draw.ground.props import paint_currents, paint_props
from game.draw.ground.relief import paint_cliffs, paint_relief
from game.draw.ground.soil import paint_soil
from game.draw.palette import WHITE
from game.files.game_data import shipped_data
from game.model.board import Board, Ground
from game.model.definitions import Terrain

__all__ = [
    "DEFAULT_STYLE",
    "MIN_TEXTURED_SCALE",
    "MapArt",
    "MapStyle",
    "map_pixel_size",
    "paint_in_steps",
    "paint_map",
    "paint_thumbnail",
    "preview_scale",
    "run_to_completion",
    "split_into_squares",
    "swatch",
]

T = TypeVar("T")

DEFAULT_STYLE = MapStyle()
MIN_TEXTURED_SCALE = 7
"""Below this many pixels per hex, a hex is one colour."""


class MapArt(Protocol):
    """A map's own pictures, drawn in place of the built-in art."""

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Draws whatever `camera` shows."""

    def bare(self, board: Board) -> NDArray[np.bool_]:
        """Which of `board.cells` it has no true picture of."""


@lru_cache(maxsize=64)
def map_pixel_size(grid: Grid, scale: float) -> tuple[int, int]:
    """The pixels that a whole map takes."""
    return math.ceil(grid.extent[0] * scale - 1e-6), math.ceil(grid.extent[1] * scale - 1e-6)


def run_to_completion(work: Generator[Any, None, T]) -> T:
    """The result of work that can pause, done without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]


def paint_in_steps(
    board: Board, scale: float, rect: pygame.Rect, art: MapArt | None = None, style: MapStyle = DEFAULT_STYLE
) -> Generator[None, None, pygame.Surface]:
    """Paints the pixels `rect` of a map whose corner is at (0, 0), pausing often. Keep `rect` small."""
    bare = None if art is None else board.derived(art.bare)
    if bare is None and scale < MIN_TEXTURED_SCALE:
        return overview(board, scale, rect, style.backdrop)
    patch = Patch(board, scale, rect, style)
    wanted = patch.on_map & patch.near(1)
    if bare is not None:
        wanted &= bare[patch.nearest]
    if not wanted.any():
        patch.surface.fill(style.backdrop)
    elif scale < MIN_TEXTURED_SCALE:
        patch.surface = overview(board, scale, rect, style.backdrop)
    else:
        yield from _built_in(patch)
    if art is not None and bare is not None:
        yield from _own_art(patch, art, wanted)
    _grid_lines(patch, patch.on_map if art else patch.beyond <= 1)
    if art is None:
        yield
        _trim(patch)
    return patch.surface


def _built_in(patch: Patch) -> Steps:
    yield from paint_soil(patch)
    yield from paint_paving(patch)
    yield from paint_relief(patch)
    yield from paint_cliffs(patch)
    paint_currents(patch)
    yield from paint_props(patch, on_solids=False)
    yield from paint_solids(patch)
    yield from paint_props(patch, on_solids=True)


def _own_art(patch: Patch, art: MapArt, bare: Array) -> Steps:
    """Replaces what has been painted with a map's own art, but for the `bare` hexes."""
    built_in = patch.surface
    patch.surface = pygame.Surface(patch.rect.size)
    patch.surface.fill(patch.style.backdrop)
    art.draw(patch.surface, Camera.placed(patch.grid, patch.rect.size, patch.scale, (-patch.rect.x, -patch.rect.y)))
    yield
    if patch.style.ink:
        patch.lay(WHITE, np.full(patch.rect.size[::-1], 150))
    yield from paint_relief(patch, shading=False)
    if bare.any():
        sheet = pygame.Surface(patch.rect.size, pygame.SRCALPHA)
        sheet.blit(built_in)
        pygame.surfarray.pixels_alpha(sheet).T[:] = patch.hex_stencil(bare)
        patch.surface.blit(sheet)


@lru_cache(maxsize=64)
def _grid_sprite(flat_top: bool, scale: float, strength: float, half_x: bool, half_y: bool) -> pygame.Surface:
    """Three sides of a hex whose centre is in the middle, or half a pixel past it: a dark line with a pale fringe."""
    half = math.ceil(CORNER * scale) + 4
    places = np.arange(-half, half, dtype=np.float32) + 0.5
    xs = places[None, :] - half_x / 2
    ys = places[:, None] - half_y / 2
    corners = np.array(Grid(1, 1, flat_top).corners, np.float32) * scale
    away = np.full((2 * half, 2 * half), np.inf, np.float32)
    for (x, y), (dx, dy) in zip(corners[:3], corners[1:4] - corners[:3], strict=True):
        along = (((xs - x) * dx + (ys - y) * dy) / (dx * dx + dy * dy)).clip(0, 1)
        away = np.minimum(away, np.hypot(xs - x - along * dx, ys - y - along * dy))
    edge = max(0.5, scale / 130)
    fade = strength * min(1, scale / 30)
    dark = min(1, 0.2 * fade)
    pale = min(0.2, 0.06 * fade)
    stops = [(edge - 0.3, SHADE, dark), (edge + 0.5, SHADE, 0.0), (edge + 0.51, WHITE, pale), (edge + 1.5, WHITE, 0.0)]
    return surface_of(ramp(stops, np.arange(64) / 8).take((away * 8).astype(np.intp), mode="clip")).copy()


def _grid_lines(patch: Patch, ruled: Array) -> None:
    if not patch.style.grid or patch.scale < 10:
        return
    halves = np.floor(patch.centres(patch.near(0.8) & ruled) * patch.scale * 2 + 0.5001).astype(int)
    sprites = {
        (x, y): _grid_sprite(patch.grid.flat_top, patch.scale, patch.style.grid, x, y)
        for x in (False, True)
        for y in (False, True)
    }
    corners = halves // 2 - patch.rect.topleft - sprites[False, False].width // 2
    patch.surface.fblits(
        [(sprites[x, y], at) for (x, y), at in zip((halves % 2).tolist(), corners.tolist(), strict=True)]
    )


def _trim(patch: Patch) -> None:
    """Clears whatever has spilled off the map."""
    close = patch.near(0.7)
    if (close & ~patch.on_map).any():
        patch.lay(patch.style.backdrop, 255 - patch.hex_stencil(close & patch.on_map))


def split_into_squares(region: pygame.Rect, side: int) -> Iterator[pygame.Rect]:
    """`region` cut into squares, row by row."""
    for top in range(region.top, region.bottom, side):
        for left in range(region.left, region.right, side):
            yield pygame.Rect(left, top, side, side).clip(region)


def paint_map(
    board: Board,
    scale: float,
    region: pygame.Rect | None = None,
    art: MapArt | None = None,
    style: MapStyle = DEFAULT_STYLE,
) -> pygame.Surface:
    """A map at `scale` pixels per hex: all of it, or the pixels `region`."""
    region = region or pygame.Rect((0, 0), map_pixel_size(board.grid, scale))
    whole = pygame.Surface(region.size)
    for piece in split_into_squares(region, 320):
        whole.blit(run_to_completion(paint_in_steps(board, scale, piece, art, style)), piece.move(-region.x, -region.y))
    return whole


def preview_scale(grid: Grid, scale: float) -> float:
    """The scale at which to paint a picture that will be shown at `scale`: a small map is worth painting in detail."""
    return max(scale, 10 if grid.columns * grid.rows <= 6000 else min(2 * scale, MIN_TEXTURED_SCALE - 1))


def paint_thumbnail(board: Board, size: tuple[int, int], art: MapArt | None = None) -> pygame.Surface:
    """The whole map without a grid, as large as fits in `size`."""
    scale = min(size[0] / board.grid.extent[0], size[1] / board.grid.extent[1])
    painted = paint_map(board, preview_scale(board.grid, scale), None, art, MapStyle(grid=0))
    return pygame.transform.smoothscale(painted, map_pixel_size(board.grid, scale))


def swatch(
    terrains: Mapping[str, Terrain], ground: Ground, scale: float, flat_top: bool = False, ink: bool = False
) -> pygame.Surface:
    """One hex of some ground, `scale` pixels flat to flat, on a clear background."""
    grid = Grid(7, 7, flat_top)
    middle = grid.hex_at(3, 3)
    board = Board(grid, (ground,), np.zeros((7, 7), np.int32), terrains, shipped_data().rulings)
    if board.derived(palette_looks)[0].ground is None and not terrains[ground.terrain].solid:
        board = replace(board, palette=(Ground(),)).changed({middle: ground})
    x, y = grid.centre(middle)
    width, height = map_pixel_size(Grid(1, 1, flat_top), scale)
    rect = pygame.Rect(round(x * scale - width / 2), round(y * scale - height / 2), width, height)
    patch = Patch(board, scale, rect, MapStyle(grid=0, ink=ink))
    for _ in _built_in(patch):
        pass
    cut = pygame.Surface(rect.size, pygame.SRCALPHA)
    cut.blit(patch.surface)
    chosen = patch.is_hex & (patch.axial.q == middle.q) & (patch.axial.r == middle.r)
    pygame.surfarray.pixels_alpha(cut).T[:] = patch.hex_stencil(chosen)
    return cut
