"""Paints the shape of the land: hill shading, contour lines and cliffs."""

import math
from functools import cache

import numpy as np

from game.draw.ground.looks import materials
from game.draw.ground.patch import PaintSteps, Patch
from game.draw.ground.pen import SHADE
from game.draw.ground.pixel_arrays import Array, blurred, gradient, look_up
from game.draw.ground.soil import material_ranks
from game.draw.ground.structures import SHADOW_OPACITY, shadow_length
from game.draw.palette import Colour
from game.model.board import Board

CLIFF_SLOPE = math.tan(math.radians(50))
"""A step steeper than this is a climb, and is drawn as a cliff."""
CONTOUR_INTERVAL = 0.5
"""The height between contour lines, in hex widths: 0.5 m, or 5 m on 10 m hexes. Every fourth line is bolder."""
MIN_CONTOUR_SCALE = 8
"""Pixels per hex from which contour lines are drawn."""
SOFTNESS = 0.72
"""The width, in hex widths, of the blend that smooths the hexes' heights into slopes."""

CONTOUR: Colour = (56, 38, 16)
PRINTED_CONTOUR: Colour = (150, 100, 50)
CLIFF_TOP: Colour = (206, 198, 170)
LIT_CLIFF_FACE: Colour = (140, 128, 110)
SHADED_CLIFF_FACE: Colour = (84, 75, 66)
CLIFF_FOOT: Colour = (38, 34, 32)


def elevations(board: Board) -> Array:
    """A flat array of each hex's elevation, in hex widths."""
    return board.spread(lambda ground: ground.elevation) / (100 * board.metres_per_hex)


@cache
def _light_colours() -> Array:
    """The packed colours to draw over the ground, for light from -1 (deep shade) to 1 (full sun)."""
    stops = [
        (-1.0, (10, 20, 44), 0.55),
        (0.0, (10, 24, 36), 0.0),
        (0.001, (255, 244, 180), 0.0),
        (1.0, (255, 246, 196), 0.36),
    ]
    return gradient(stops, np.linspace(-1, 1, 511))


def paint_relief(patch: Patch, shading: bool = True) -> PaintSteps:
    """Draws contour lines and, with `shading`, lights the ground by its slope, its height and its mottling."""
    board = patch.board
    indices = board.cell_indices[patch.nearest_cell]
    heights = board.derived(elevations)[indices]
    lowest = float(heights.min())
    hilly = heights.max() > lowest
    if hilly:
        weights = np.where(board.derived(_is_stairs)[indices], 1e-3, 1)  # Stairs do not make the ground slope.
        height, slope_east, slope_south = _smooth_heights(patch, heights - lowest, weights)
        yield
    if shading and not patch.style.ink:
        mottle = np.array([material.mottle for material in materials().values()])[
            board.derived(material_ranks)[indices]
        ]
        light = (patch.noise(2.7) * 0.09 + patch.noise(0.8) * 0.05) * patch.blend(mottle, SOFTNESS) / 3.8
        if hilly:
            light += np.tanh((height + lowest) / 8) * 0.3
            light += np.tanh((slope_east + slope_south) * 1.3) * 0.75
        else:
            light += math.tanh(lowest / 8) * 0.3
        patch.overlay(look_up(_light_colours(), light, -1, 1))
        yield
    if hilly and patch.style.contours and patch.scale >= MIN_CONTOUR_SCALE:
        _paint_contours(patch, height + lowest, np.sqrt(slope_east * slope_east + slope_south * slope_south))
        yield


def _smooth_heights(patch: Patch, heights: Array, weights: Array) -> tuple[Array, Array, Array]:
    """The smoothed height of each pixel, and its rise per hex width eastward and southward."""
    total_weight = patch.blend(weights, SOFTNESS)
    height = patch.blend(weights * heights, SOFTNESS) / total_weight

    def slope_along(positions: Array) -> Array:
        """The derivative of a Gaussian blend is the covariance of height and position, over the Gaussian's variance."""
        blended_product = patch.blend(weights * heights * positions, SOFTNESS)
        covariance = blended_product - height * patch.blend(weights * positions, SOFTNESS)
        return covariance / (total_weight * SOFTNESS**2)

    xs = patch.node_xs[None, :] - patch.pixel_xs[0]
    ys = patch.node_ys[:, None] - patch.pixel_ys[0]
    return height, slope_along(xs), slope_along(ys)


def _paint_contours(patch: Patch, height: Array, slope: Array) -> None:
    """Draws contour lines from each pixel's height and slope. They fade out where a cliff would crowd them."""
    levels = height / CONTOUR_INTERVAL - 0.46  # Between round heights, so that no line runs along level ground.
    nearest_level = np.rint(levels)
    pixels_from_line = abs(levels - nearest_level) * (CONTOUR_INTERVAL * patch.scale) / (slope + 1e-4)
    is_bold = (nearest_level.astype(np.int32) & 3) == 3
    half_width = max(0.9, patch.scale * 0.022) + is_bold * np.float32(0.45)
    gentleness = ((CLIFF_SLOPE * 0.85 - slope) * 4).clip(0, 1)
    opacity = min(1, patch.scale / 24) * (190 if patch.style.ink else 135)
    coverage = (half_width - pixels_from_line).clip(0, 1) * gentleness * opacity
    patch.fill(PRINTED_CONTOUR if patch.style.ink else CONTOUR, coverage)


def paint_cliffs(patch: Patch) -> PaintSteps:
    """Draws a rock face, and its shadow, along each side of a hex that is a climb above its neighbour."""
    board = patch.board
    chosen = patch.on_map & patch.hexes_within(2)
    indices = patch.board_indices(chosen)
    neighbours = indices[:, None] + np.array(board.strides)
    heights = board.derived(elevations)
    drops = heights[indices, None] - heights[neighbours]
    is_steep = (drops > CLIFF_SLOPE) & (board.derived(material_ranks)[neighbours] >= 0)
    if not is_steep.any():
        return
    is_stairs = board.derived(_is_stairs)
    hexes, sides = np.nonzero(is_steep & ~is_stairs[neighbours] & ~is_stairs[indices, None])
    corners = np.array(board.grid.corners)
    centres = patch.centres(chosen)[hexes]
    start = centres + corners[sides]
    end = centres + corners[(sides + 1) % 6]
    outward = corners[sides] + corners[(sides + 1) % 6]
    is_shaded = outward.sum(1) > 0
    area = patch.surface.get_rect()
    if not patch.style.ink:
        lengths = np.array([shadow_length(patch, drop * 100) + 0.1 for drop in drops[hexes, sides].tolist()])[:, None]
        blur = max(1, round(patch.scale * 0.04))
        shadows = np.stack([start, end, end + lengths, start + lengths], 1)[is_shaded]
        coverage = patch.polygon_coverage(shadows, area.inflate(2 * blur, 2 * blur))
        patch.fill(SHADE, blurred(coverage, blur) * SHADOW_OPACITY)
        yield
    edge = start[:, None] + (end - start)[:, None] * np.linspace(0, 1, 6)[None, :, None]
    jaggedness = np.sin(edge[..., :1] * 37 + edge[..., 1:] * 53)
    inward = (centres[:, None] - edge) * (0.2 + 0.07 * jaggedness)
    every_face = slice(None)
    for inner, outer, colour, faces in (
        (1.25, 0, CLIFF_TOP, every_face),
        (1, 0, LIT_CLIFF_FACE, ~is_shaded),
        (1, 0, SHADED_CLIFF_FACE, is_shaded),
        (0.2, -0.12, CLIFF_FOOT, every_face),
    ):
        bands = np.concatenate([edge + inward * inner, (edge + inward * outer)[:, ::-1]], 1)
        patch.fill(colour, patch.polygon_coverage(bands[faces], area))
        yield


def _is_stairs(board: Board) -> Array:
    """A flat array that is True for each hex of stairs."""
    return board.spread(lambda ground: board.terrains[ground.terrain].stairs).astype(bool)
