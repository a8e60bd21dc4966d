"""Tints each hex by how much harm a unit could expect there: a faint pink for a little, and a deep red for a lot."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.draw.camera import Camera
from game.draw.fog import Fog
from game.draw.ground.pixel_arrays import Array, gradient
from game.draw.palette import INK, Colour, mix
from game.draw.strokes import clipped
from game.model.board import Board

Strengths = NDArray[np.float32]
"""A flat array of tints, from 0 for none to 1."""

_FAINTEST = 0.25
"""The strength of the least danger, so that it can be told from none."""
_STOPS: list[tuple[float, Colour, float]] = [
    (0.07, (255, 110, 110), 0.0),
    (0.25, (255, 90, 110), 0.04),
    (0.4, (255, 70, 95), 0.12),
    (0.6, (255, 50, 75), 0.32),
    (1.0, (235, 10, 50), 0.62),
]
"""The colour and the opacity at some strengths."""
_EDGE: tuple[float, Colour, float] = (0.12, (255, 110, 110), 0.7)
"""A stop that no hex has, but that the blur passes through, which draws a line round the edge of all danger."""


class DangerShading(Fog):
    """It is drawn as fog is, but from `Strengths` in place of the hexes that are seen."""

    softness = 0.6
    is_rough_after_any_change = True

    def __init__(self) -> None:
        super().__init__()
        strengths = np.linspace(0, 1, 256)
        self._set_colours(gradient(sorted([*_STOPS, _EDGE]), strengths), gradient(_STOPS, strengths))

    def draw(self, surface: pygame.Surface, camera: Camera, board: Board, seen: Array, gradual: bool = False) -> None:
        """Tints the map and, unlike fog, nothing round it."""
        width, height = board.grid.extent
        with clipped(surface, pygame.Rect(camera.origin, (width * camera.scale, height * camera.scale))):
            super().draw(surface, camera, board, seen, gradual)

    def _amounts(self, board: Board, values: Array) -> Array:
        return values[board.cell_indices]


def strengths_of(harms: NDArray[np.float32], ip: int) -> Strengths:
    """The tints for the harm that a unit with so many IP could expect in each hex. All its IP is the strongest."""
    strengths: Strengths = np.zeros(harms.size, np.float32)
    in_danger = np.flatnonzero(harms > 0)
    shares = np.minimum(harms[in_danger] / np.float32(max(1, ip)), 1)
    strengths[in_danger] = _FAINTEST + (1 - _FAINTEST) * shares
    return strengths


@lru_cache(maxsize=64)
def shading_colour(strength: float) -> Colour:
    """The tint of some strength as it looks on a dark panel, for a key."""
    positions, colours, opacities = zip(*_STOPS, strict=True)
    red, green, blue = (round(np.interp(strength, positions, channel)) for channel in zip(*colours, strict=True))
    return mix(INK, (red, green, blue), min(1, 1.6 * float(np.interp(strength, positions, opacities))))
