"""Paints a theatre's country with the battle map's own painter, from a board of several small hexes to each of its own.

So a forest is many trees, and a river is narrower than its hex. The numbers are tuned by eye.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import ROW_PITCH, Grid, Point
from game.draw.camera import Camera
from game.draw.ground.painter import MapStyle, paint_map
from game.draw.strokes import between
from game.files.game_data import shipped_data
from game.mapgen.canvas import Canvas, Mask, Values
from game.mapgen.theatre import COAST, FOREST, HILLS, ICE, SEA, SWAMP, Land, Theatre
from game.model.board import Board, Ground

DETAIL = 5
"""How many small hexes span one hex of the theatre."""
MARGIN = 2
"""The small hexes that lie beyond each edge, so that the picture's own edges are straight."""
_STYLE = MapStyle(grid=0, contours=False)


class CountryArt:
    """The picture of a theatre, as a `MapArt` for its board."""

    def __init__(self, theatre: Theatre) -> None:
        self.detailed = _detailed_board(theatre)
        self.extent = theatre.board.grid.extent

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Draws whatever `camera` shows."""
        whole = pygame.Rect(0, 0, self.extent[0] * camera.scale, self.extent[1] * camera.scale)
        shown = camera.map_viewport.clip(whole)
        if shown:
            scale = camera.scale / DETAIL
            margin = round(MARGIN * scale)
            picture = paint_map(self.detailed, scale, shown.move(margin, margin), style=_STYLE)
            surface.blit(picture, shown.move(camera.origin))

    def bare(self, board: Board) -> NDArray[np.bool_]:
        """No hex lacks a picture."""
        return np.zeros(board.cells.shape, bool)


def smoothed(points: list[Point], times: int = 3) -> list[Point]:
    """A curve that cuts the corners of a line, and keeps its ends."""
    for _ in range(times):
        cuts = [between(start, end, share) for start, end in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


@lru_cache(maxsize=2)
def _detailed_board(theatre: Theatre) -> Board:
    return _CountryPainter(theatre).board()


class _CountryPainter:
    """Paints the board of small hexes in layers."""

    def __init__(self, theatre: Theatre) -> None:
        self.theatre = theatre
        self.grid = theatre.board.grid
        width, height = self.grid.extent
        columns = math.ceil(width * DETAIL) + 2 * MARGIN
        rows = math.ceil((height * DETAIL + 2 * MARGIN) / ROW_PITCH)
        seed = " ".join(site.name for site in theatre.sites)
        self.canvas = Canvas(Grid(columns, rows), seed, shipped_data())
        self.x = (self.canvas.x - MARGIN) / DETAIL + 0.3 * (self.canvas.noise(4) - 0.5)
        self.y = (self.canvas.y - MARGIN) / DETAIL + 0.3 * (self.canvas.noise(4) - 0.5)
        """Where each small hex lies on the theatre's plane, shifted a little so that no border is straight."""
        centres = np.array([self.grid.centre(at) for at in self.grid], np.float32)
        across = self.x[..., None].astype(np.float32) - centres[:, 0]
        down = self.y[..., None].astype(np.float32) - centres[:, 1]
        weights = np.exp(-(across**2 + down**2) * 4)
        self.weights = weights / weights.sum(axis=-1, keepdims=True)
        """How much each hex of the theatre counts for each small hex."""

    def board(self) -> Board:
        """Paints every layer, and returns the result."""
        canvas = self.canvas
        canvas.paint(canvas.noise(7) > 0.55, "flat:meadow")
        canvas.paint(canvas.random_cells(0.05) & (canvas.noise(5) > 0.6), "thin_woods:trees")
        self._paint_wild_country()
        self._paint_settled_country()
        self._paint_water()
        grounds = list(canvas.ground_numbers)
        keys = np.round(canvas.elevation * 10).astype(int) * len(grounds) + canvas.cells
        distinct, cells = np.unique(keys, return_inverse=True)
        palette = []
        for key in distinct.tolist():
            tenths, number = divmod(key, len(grounds))
            palette.append(Ground(grounds[number].terrain, grounds[number].look, elevation=tenths * 10))
        board = self.theatre.board
        return Board(
            canvas.grid, tuple(palette), cells.reshape(keys.shape).astype(np.int32), board.terrains, board.rulings
        )

    def _share_of(self, land: Land) -> Values:
        """How much of the country round each small hex is of one kind, from 0 to 1."""
        is_land = np.array([self.theatre.lands[at] == land for at in self.grid], np.float32)
        return np.asarray(self.weights @ is_land, float)

    def _near(self, points: list[Point], reach: float | Values) -> Mask:
        """The small hexes within `reach` of any of some points of the theatre's plane."""
        xs, ys = np.array(points, np.float32).T
        squares: Any = (self.x[..., None] - xs) ** 2 + (self.y[..., None] - ys) ** 2
        return np.asarray(np.sqrt(squares.min(axis=-1)) < reach)

    def _paint_wild_country(self) -> None:
        canvas = self.canvas
        hills = self._share_of(HILLS)
        ice = self._share_of(ICE)
        forest = self._share_of(FOREST)
        ridges = 1 - np.abs(2 * canvas.noise(9) - 1)
        canvas.elevation = hills * (0.3 + 1.6 * ridges) + 0.35 * canvas.noise(8)
        canvas.paint(hills > 0.45, "flat:meadow")
        canvas.paint((hills > 0.5) & (ridges > 0.42), "flat:dirt")
        canvas.paint((hills > 0.6) & (ridges > 0.75), "flat:gravel")
        canvas.paint((hills > 0.6) & (ridges > 0.5) & canvas.random_cells(0.06), "broken:rocks")
        swamp = self._share_of(SWAMP) > 0.45
        canvas.paint(swamp, "swamp")
        canvas.paint(swamp & (canvas.noise(2.5) > 0.9), "foliage:reeds")
        canvas.paint(forest > 0.35, "thin_woods:trees")
        canvas.paint(forest > 0.5, "dense_woods:trees")
        canvas.paint((forest > 0.5) & (self.y + 5 * canvas.noise(4) < 7), "dense_woods:pines")
        canvas.paint(ice > 0.42, "flat:snow")
        canvas.paint((ice > 0.8) & (canvas.noise(6) > 0.62), "ice")
        canvas.paint((ice > 0.42) & (ice < 0.8) & canvas.random_cells(0.3), "thin_woods:snowy_pines")

    def _paint_settled_country(self) -> None:
        """Fields lie round each town."""
        canvas = self.canvas
        towns = [self.grid.centre(site.at) for site in self.theatre.sites if site.kind == "town"]
        open_ground = canvas.cells_of("flat") & (self._share_of(ICE) < 0.3) & (self._share_of(HILLS) < 0.4)
        canvas.paint(self._near(towns, 0.95) & open_ground & (canvas.noise(2) > 0.5), "flat:crops")

    def _paint_water(self) -> None:
        canvas = self.canvas
        sea = self._share_of(SEA)
        beach = (sea > 0.25) | ((self._share_of(COAST) > 0.5) & (sea > 0.08))
        canvas.paint(beach & (self._share_of(ICE) < 0.2), "flat:sand")
        centres = map(self.grid.centre, self.theatre.river)
        course = smoothed([(x, y + 0.3 * math.sin(x * 2.3 + y)) for x, y in centres])  # It winds within its hexes.
        river = self._near(course, 0.145) | self._near(course[len(course) // 2 :], 0.17)
        canvas.paint(river | (sea > 0.45), "water")
        canvas.paint(sea > 0.8, "submerged")
        canvas.elevation *= np.clip(1 - 2.2 * sea, 0, 1)
