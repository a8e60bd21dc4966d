"""Paints any rectangle of a board at any scale. A given place always comes out the same, so rectangles join up."""

import math
from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Grid
from game.draw.camera import Camera
from game.draw.ground.grid_lines import paint_grid_lines
from game.draw.ground.large_props import paint_large_props
from game.draw.ground.looks import palette_looks
from game.draw.ground.overview import paint_overview
from game.draw.ground.patch import MapStyle, PaintSteps, Patch
from game.draw.ground.pixel_arrays import Array
from game.draw.ground.props import paint_current_arrows, paint_links, paint_props
from game.draw.ground.relief import paint_cliffs, paint_relief
from game.draw.ground.soil import paint_soil
from game.draw.ground.structures import paint_paving, paint_solids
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
LARGEST_TEXTURED_PREVIEW = 6000
"""The most hexes that a map can have for its previews to be painted with textures."""


class MapArt(Protocol):
    """A map's own pictures, drawn in place of the built-in art."""

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Draws whatever `camera` shows."""

    def bare(self, board: Board) -> NDArray[np.bool_]:
        """A boolean array shaped like `board.cells`, True where it has no correct picture of a hex."""


@lru_cache(maxsize=64)
def map_pixel_size(grid: Grid, scale: float) -> tuple[int, int]:
    """The width and height in pixels of a whole map at `scale` pixels per hex."""
    return math.ceil(grid.extent[0] * scale - 1e-6), math.ceil(grid.extent[1] * scale - 1e-6)


def run_to_completion(work: Generator[Any, None, T]) -> T:
    """Runs a generator to its end without pausing, and returns its result."""
    while True:
        try:
            next(work)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]


def paint_in_steps(
    board: Board, scale: float, rect: pygame.Rect, art: MapArt | None = None, style: MapStyle = DEFAULT_STYLE
) -> Generator[None, None, pygame.Surface]:
    """Paints the pixels `rect` of a map whose corner is at (0, 0), yielding often. Keep `rect` small."""
    bare = None if art is None else board.derived(art.bare)
    if bare is None and scale < MIN_TEXTURED_SCALE:
        return paint_overview(board, scale, rect, style.backdrop)
    patch = Patch(board, scale, rect, style)
    needs_built_in_art = patch.on_map & patch.hexes_within(1)
    if bare is not None:
        needs_built_in_art &= bare[patch.nearest_cell]
    if not needs_built_in_art.any():
        patch.surface.fill(style.backdrop)
    elif scale < MIN_TEXTURED_SCALE:
        patch.surface = paint_overview(board, scale, rect, style.backdrop)
    else:
        yield from _paint_built_in_art(patch)
    if art is not None and bare is not None:
        yield from _paint_map_art(patch, art, needs_built_in_art)
        paint_links(patch)
    paint_grid_lines(patch, patch.on_map if art else patch.distance_off_map <= 1)
    if art is None:
        yield
        _clear_beyond_edges(patch)
    return patch.surface


def _paint_built_in_art(patch: Patch) -> PaintSteps:
    """Paints each layer of the game's own terrain art, from the bottom up."""
    yield from paint_soil(patch)
    yield from paint_paving(patch)
    yield from paint_relief(patch)
    yield from paint_cliffs(patch)
    paint_current_arrows(patch)
    yield from paint_props(patch, on_solids=False)
    yield from paint_large_props(patch)
    yield from paint_solids(patch)
    yield from paint_props(patch, on_solids=True)
    paint_links(patch)


def _paint_map_art(patch: Patch, art: MapArt, bare: Array) -> PaintSteps:
    """Replaces what has been painted with a map's own art, except on the `bare` hexes."""
    built_in = patch.surface
    patch.surface = pygame.Surface(patch.rect.size)
    patch.surface.fill(patch.style.backdrop)
    art.draw(patch.surface, Camera.placed(patch.grid, patch.rect.size, patch.scale, (-patch.rect.x, -patch.rect.y)))
    yield
    if patch.style.ink:
        patch.fill(WHITE, np.full(patch.rect.size[::-1], 150))
    yield from paint_relief(patch, shading=False)
    if bare.any():
        layer = pygame.Surface(patch.rect.size, pygame.SRCALPHA)
        layer.blit(built_in)
        pygame.surfarray.pixels_alpha(layer).T[:] = patch.hex_coverage(bare)
        patch.surface.blit(layer)


def _clear_beyond_edges(patch: Patch) -> None:
    """Paints the backdrop over whatever lies beyond the map's edge."""
    nearby = patch.hexes_within(0.7)
    if (nearby & ~patch.on_map).any():
        patch.fill(patch.style.backdrop, 255 - patch.hex_coverage(nearby & patch.on_map))


def split_into_squares(region: pygame.Rect, side: int) -> Iterator[pygame.Rect]:
    """Cuts `region` into squares, row by row. Those at its right and bottom may be smaller."""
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
    """A picture of a map at `scale` pixels per hex: all of it, or the pixels `region`."""
    region = region or pygame.Rect((0, 0), map_pixel_size(board.grid, scale))
    whole = pygame.Surface(region.size)
    for square in split_into_squares(region, 320):
        whole.blit(
            run_to_completion(paint_in_steps(board, scale, square, art, style)), square.move(-region.x, -region.y)
        )
    return whole


def preview_scale(grid: Grid, scale: float) -> float:
    """The scale at which to paint a picture that will then be shrunk to `scale`."""
    if grid.columns * grid.rows <= LARGEST_TEXTURED_PREVIEW:
        return max(scale, 10)
    return max(scale, min(2 * scale, MIN_TEXTURED_SCALE - 1))


def paint_thumbnail(board: Board, size: tuple[int, int], art: MapArt | None = None) -> pygame.Surface:
    """A picture of the whole map without a grid, as large as fits in `size`."""
    scale = min(size[0] / board.grid.extent[0], size[1] / board.grid.extent[1])
    painted = paint_map(board, preview_scale(board.grid, scale), None, art, MapStyle(grid=0))
    return pygame.transform.smoothscale(painted, map_pixel_size(board.grid, scale))


def swatch(
    terrains: Mapping[str, Terrain], ground: Ground, scale: float, flat_top: bool = False, ink: bool = False
) -> pygame.Surface:
    """A picture of one hex of some ground, `scale` pixels from flat to flat, on a clear background."""
    grid = Grid(7, 7, flat_top)
    middle = grid.hex_at(3, 3)
    board = Board(grid, (ground,), np.zeros((7, 7), np.int32), terrains, shipped_data().rulings)
    if board.derived(palette_looks)[0].ground is None and not terrains[ground.terrain].solid:
        # It takes its ground from its neighbours, so give it plain ones.
        board = replace(board, palette=(Ground(),)).changed({middle: ground})
    x, y = grid.centre(middle)
    width, height = map_pixel_size(Grid(1, 1, flat_top), scale)
    rect = pygame.Rect(round(x * scale - width / 2), round(y * scale - height / 2), width, height)
    patch = Patch(board, scale, rect, MapStyle(grid=0, ink=ink))
    for _ in _paint_built_in_art(patch):
        pass
    picture = pygame.Surface(rect.size, pygame.SRCALPHA)
    picture.blit(patch.surface)
    chosen = patch.is_hex & (patch.axial.q == middle.q) & (patch.axial.r == middle.r)
    pygame.surfarray.pixels_alpha(picture).T[:] = patch.hex_coverage(chosen)
    return picture
