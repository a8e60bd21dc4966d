"""The lie of the land: hill shading, contour lines and cliffs."""

import math
from functools import cache

import numpy as np

from game.draw.ground.built import SHADOW, shadow_length
from game.draw.ground.looks import materials
from game.draw.ground.patch import Array, Patch, Steps, look_up, ramp, softened
from game.draw.ground.pen import SHADE
from game.draw.ground.soil import grounds
from game.model.board import Board

CLIFF = math.tan(math.radians(50))
"""A step steeper than this is a climb, and is drawn as a ledge."""
CONTOUR = 0.5
"""The height between contour lines, in hex widths: 0.5 m, or 5 m on 10 m hexes. Every fourth is bolder."""
SOFTNESS = 0.72


def elevations(board: Board) -> Array:
    """Flat array: each hex's elevation in hex widths."""
    return board.spread(lambda ground: ground.elevation) / (100 * board.metres_per_hex)


@cache
def _light() -> Array:
    stops = [
        (-1.0, (10, 20, 44), 0.55),
        (0.0, (10, 24, 36), 0.0),
        (0.001, (255, 244, 180), 0.0),
        (1.0, (255, 246, 196), 0.36),
    ]
    return ramp(stops, np.linspace(-1, 1, 511))


def paint_relief(patch: Patch, shading: bool = True) -> Steps:
    """Lights the ground by its slope, height and patchiness, and draws its contours."""
    indices = patch.board.cell_indices[patch.nearest]
    heights = patch.board.derived(elevations)[indices]
    base = float(heights.min())
    hilly = heights.max() > base
    shading = shading and not patch.style.ink
    if hilly:
        height, east, south = _surface(patch, heights - base, np.where(patch.board.derived(_stairs)[indices], 1e-3, 1))
        yield
    if shading:
        mottle = np.array([material.mottle for material in materials().values()])[patch.board.derived(grounds)[indices]]
        light = (patch.noise(2.7) * 0.09 + patch.noise(0.8) * 0.05) * patch.blend(mottle, SOFTNESS) / 3.8
        light += np.tanh((height + base) / 8) * 0.3 if hilly else math.tanh(base / 8) * 0.3
        if hilly:
            light += np.tanh((east + south) * 1.3) * 0.75
        patch.glaze(look_up(_light(), light, -1, 1))
        yield
    if hilly and patch.style.contours and patch.scale >= 8:
        _contours(patch, height + base, np.sqrt(east * east + south * south))
        yield


def _surface(patch: Patch, heights: Array, weights: Array) -> tuple[Array, Array, Array]:
    """The smoothed height of each pixel, and its rise per hex width eastward and southward."""
    total = patch.blend(weights, SOFTNESS)
    height = patch.blend(weights * heights, SOFTNESS) / total
    slopes = []
    for places in (patch.knot_xs[None, :] - patch.xs[0], patch.knot_ys[:, None] - patch.ys[0]):
        spread = patch.blend(weights * heights * places, SOFTNESS) - height * patch.blend(weights * places, SOFTNESS)
        slopes.append(spread / (total * SOFTNESS**2))
    return height, slopes[0], slopes[1]


def _contours(patch: Patch, height: Array, slope: Array) -> None:
    """Lines fall just under round heights' halves, so that none runs along level ground."""
    levels = height / CONTOUR - 0.46
    nearest = np.rint(levels)
    pixels_away = abs(levels - nearest) * (CONTOUR * patch.scale) / (slope + 1e-4)
    bold = (nearest.astype(np.int32) & 3) == 3
    half_width = max(0.9, patch.scale * 0.022) + bold * np.float32(0.45)
    uncrowded = ((CLIFF * 0.85 - slope) * 4).clip(0, 1)
    opacity = min(1, patch.scale / 24) * (190 if patch.style.ink else 135)
    patch.lay(
        (150, 100, 50) if patch.style.ink else (56, 38, 16), (half_width - pixels_away).clip(0, 1) * uncrowded * opacity
    )


def paint_cliffs(patch: Patch) -> Steps:
    """A rock face and a shadow along each side of a hex that is a climb above its neighbour."""
    board = patch.board
    chosen = patch.on_map & patch.near(2)
    indices = patch.indices(chosen)
    around = indices[:, None] + np.array(board.strides)
    heights = board.derived(elevations)
    drops = heights[indices, None] - heights[around]
    steep = (drops > CLIFF) & (board.derived(grounds)[around] >= 0)
    if not steep.any():
        return
    stairs = board.derived(_stairs)
    which, side = np.nonzero(steep & ~stairs[around] & ~stairs[indices, None])
    corners = np.array(board.grid.corners)
    centres = patch.centres(chosen)[which]
    start = centres + corners[side]
    end = centres + corners[(side + 1) % 6]
    outward = corners[side] + corners[(side + 1) % 6]
    shaded = outward.sum(1) > 0
    whole = patch.surface.get_rect()
    if not patch.style.ink:
        fall = np.array([shadow_length(patch, drop * 100) + 0.1 for drop in drops[which, side].tolist()])[:, None]
        blur = max(1, round(patch.scale * 0.04))
        cast = np.stack([start, end, end + fall, start + fall], 1)[shaded]
        patch.lay(SHADE, softened(patch.stencil(cast, whole.inflate(2 * blur, 2 * blur)), blur) * SHADOW)
        yield
    along = np.linspace(0, 1, 6)[None, :, None]
    brink = start[:, None] + (end - start)[:, None] * along
    jag = np.sin(brink[..., :1] * 37 + brink[..., 1:] * 53)
    inward = (centres[:, None] - brink) * (0.2 + 0.07 * jag)
    for inner, outer, colour, faces in (
        (1.25, 0, (206, 198, 170), slice(None)),
        (1, 0, (140, 128, 110), ~shaded),
        (1, 0, (84, 75, 66), shaded),
        (0.2, -0.12, (38, 34, 32), slice(None)),
    ):
        band = np.concatenate([brink + inward * inner, (brink + inward * outer)[:, ::-1]], 1)
        patch.lay(colour, patch.stencil(band[faces], whole))
        yield


def _stairs(board: Board) -> Array:
    return board.spread(lambda ground: board.terrains[ground.terrain].stairs).astype(bool)
