"""Helpers for NumPy arrays that hold a value for each pixel. Such arrays are indexed [y, x].

A *packed colour* is a 32-bit number, 0xAARRGGBB. *Coverage* says how much of each pixel a shape covers, from 0 to 255.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame

from game.draw.palette import Colour

Array = Any
"""A NumPy array of any shape and type. Each use says what it holds."""
GradientStop = tuple[float, Colour, float]
"""A position along a gradient, with the colour and the opacity (0-1) there."""


def surface_of(colours: Array) -> pygame.Surface:
    """A translucent surface that shares the memory of an array of packed colours."""
    return pygame.image.frombuffer(np.ascontiguousarray(colours).data, colours.shape[::-1], "BGRA")


def pack_colours(channels: Array) -> Array:
    """Packed colours, from an array whose last axis holds blue, green, red and alpha, each from 0 to 255."""
    return channels.astype(np.uint8, copy=False).view("<u4")[..., 0]


def gradient(stops: Sequence[GradientStop], positions: Array) -> Array:
    """The packed colour at each of `positions` along a gradient."""
    stop_positions = [position for position, _, _ in stops]
    stop_colours = [(blue, green, red, opacity * 255) for _, (red, green, blue), opacity in stops]
    channels = [np.interp(positions, stop_positions, channel) for channel in zip(*stop_colours, strict=True)]
    return pack_colours(np.stack(channels, -1).round())


def look_up(table: Array, values: Array, low: float, high: float) -> Array:
    """The entry of `table` for each of `values`, where the table's entries run evenly from `low` to `high`."""
    entries_per_unit = np.float32((len(table) - 1) / (high - low))
    return table.take(((values - np.float32(low)) * entries_per_unit).astype(np.intp), mode="clip")


def blurred(coverage: Array, radius: int) -> Array:
    """Coverage blurred by `radius` pixels. The result is smaller by `radius` on every side."""
    total = coverage.astype(np.uint16)
    first_step = (radius + 1) // 2
    samples = 1
    for step in (first_step, radius - first_step):
        if step:
            total = total[: -2 * step] + total[step:-step] + total[2 * step :]
            total = total[:, : -2 * step] + total[:, step:-step] + total[:, 2 * step :]
            samples *= 9
    return total // samples


def gaussian(distances: Array) -> Array:
    """A bell curve's height at distances measured in standard deviations. It is 1 in the middle, and never quite 0."""
    return np.exp(np.maximum(-0.5 * distances * distances, -30))
