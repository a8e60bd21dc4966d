"""Draws a small picture of the whole map."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.draw.camera import Camera
from game.draw.fog import Fog
from game.draw.ground.layer import MapLayer
from game.draw.ground.painter import MapArt, MapStyle, map_pixel_size, preview_scale
from game.draw.palette import TEXT
from game.model.board import Board


class Minimap:
    """A board fitted into `rect`. Its `camera` turns hexes into pixels for marks, and clicks into points."""

    def __init__(self, board: Board, rect: pygame.Rect, art: MapArt | None = None) -> None:
        self._layer = MapLayer(board, art, MapStyle(grid=0, contours=False))
        self._layer.first_frame_seconds = 0
        self._fog = Fog()
        self.place(rect)

    @property
    def busy(self) -> bool:
        """True if another frame would paint more."""
        return self._picture is None or self._layer.busy

    def place(self, rect: pygame.Rect) -> None:
        """Moves the minimap to another rectangle."""
        grid = self._layer.board.grid
        scale = min(max(1, rect.width) / grid.extent[0], max(1, rect.height) / grid.extent[1])
        self.rect = rect.copy()
        self.camera = Camera(grid, pygame.Rect((0, 0), map_pixel_size(grid, scale)).move_to(center=rect.center), scale)
        source_scale = preview_scale(grid, scale)
        self._source = Camera.placed(grid, map_pixel_size(grid, source_scale), source_scale)
        """The camera for the larger picture that is painted and then shrunk."""
        self._picture: pygame.Surface | None = None

    def set_board(self, board: Board) -> None:
        """Shows another board."""
        if board is not self._layer.board:
            self._layer.set_board(board)
            self.place(self.rect)

    def finish(self) -> None:
        """Paints the whole map now, however long that takes."""
        self._layer.finish(self._source)

    def draw(
        self, surface: pygame.Surface, camera: Camera | None = None, seen: NDArray[np.bool_] | None = None
    ) -> None:
        """Draws the ground, fog outside the hexes `seen`, and a frame round what `camera` shows."""
        area = self.camera.viewport
        if self._picture is None or self.busy:
            large = pygame.Surface(self._source.viewport.size)
            self._layer.draw(large, self._source)
            shrink = pygame.transform.scale if self._layer.busy else pygame.transform.smoothscale
            self._picture = shrink(large, area.size)
        surface.blit(self._picture, area)
        if seen is not None:
            self._fog.draw(surface, self.camera, self._layer.board, seen)
        if camera is not None:
            left, top = self.camera.to_screen(camera.to_plane(camera.viewport.topleft))
            right, bottom = self.camera.to_screen(camera.to_plane(camera.viewport.bottomright))
            if frame := pygame.Rect(left, top, right - left, bottom - top).clip(area):
                pygame.draw.rect(surface, TEXT, frame, max(1, area.width // 200))
