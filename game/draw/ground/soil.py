"""Paints grass, mud, water and the other ground whose edges are soft."""

from functools import lru_cache

import numpy as np
import pygame

from game.draw.ground.looks import Material, materials, palette_looks
from game.draw.ground.patch import PaintSteps, Patch
from game.draw.ground.pen import SHADE
from game.draw.ground.pixel_arrays import Array, GradientStop, gradient, look_up, pack_colours
from game.draw.ground.textures import texture
from game.draw.palette import WHITE, Colour
from game.model.board import Board

SOFTNESS = 0.42
"""The width, in hex widths, of the blend that rounds the border between two materials."""
MIN_ROUGH_EDGE_SCALE = 12
"""Pixels per hex from which borders wander."""
DEPTHS = np.linspace(-0.5, 0.5, 512)
"""Distances inside a material's border, in hex widths. A negative one is outside it."""
NO_MATERIAL = -1
OFF_MAP = -2
"""The ranks of a hex whose material is not yet decided, and of a place beyond the map's edge."""

_SILT: Colour = (150, 134, 96)
_WET: Colour = (58, 48, 34)
_SHALLOWS: Colour = (126, 190, 190)
BORDER_GRADIENTS: dict[str, list[GradientStop]] = {
    "lip": [(-0.08, SHADE, 0), (-0.005, SHADE, 0.26), (0.01, WHITE, 0.1), (0.05, WHITE, 0)],
    "damp": [(-0.13, _WET, 0), (0, _WET, 0.5), (0.07, _WET, 0)],
    "frost": [(-0.05, WHITE, 0), (-0.02, WHITE, 0.7), (0, (90, 130, 160), 0.6), (0.03, WHITE, 0.4), (0.2, WHITE, 0)],
    "bank": [
        (-0.17, _SILT, 0),
        (-0.11, _SILT, 0.7),
        (-0.05, _SILT, 0.8),
        (-0.008, _WET, 0.75),
        (0.012, (225, 242, 240), 0.75),
        (0.045, _SHALLOWS, 0.5),
        (0.3, _SHALLOWS, 0),
    ],
}
"""For each style of edge, the colours drawn over the border, by depth."""


def material_ranks(board: Board) -> Array:
    """A flat array of the rank of each hex's material: its solid if it has one, or else its ground.

    A hex whose look has neither takes the commonest firm material among its neighbours, or failing that, dirt.
    """
    own_materials = [look.solid or look.ground for look in board.derived(palette_looks)]
    palette_ranks = np.array([material.rank if material else NO_MATERIAL for material in own_materials])
    ranks = np.full(board.width * board.height, OFF_MAP, np.int16)
    ranks[board.cell_indices] = palette_ranks[board.cells]
    is_firm = flags_by_rank([material.firm for material in materials().values()])
    for _ in range(3):  # Each pass spreads the materials one hex further.
        undecided = np.flatnonzero(ranks == NO_MATERIAL)
        neighbours = ranks.take(undecided + np.array(board.strides)[:, None])  # [direction, hex]
        votes = (neighbours[:, None] == neighbours).sum(axis=0, dtype=np.int8) * is_firm.take(neighbours)
        commonest = neighbours[votes.argmax(axis=0), np.arange(len(undecided))]
        ranks[undecided] = np.where(votes.any(axis=0), commonest, NO_MATERIAL)
    ranks[ranks == NO_MATERIAL] = materials()["dirt"].rank
    return ranks


def flags_by_rank(flags: list[bool]) -> Array:
    """One flag for each material, as an array to index by rank. It gives False for OFF_MAP and NO_MATERIAL."""
    return np.array([*flags, False, False])


def texture_for(patch: Patch, material: Material, turned: bool = False) -> pygame.Surface:
    """A material's tile at a patch's scale and in its style."""
    scale = max(2, patch.scale * (0.55 if patch.large_hexes else 1))
    if patch.style.ink:
        return _pale_texture(material, scale, turned)
    return texture(material, scale, turned)


@lru_cache(maxsize=32)
def _pale_texture(material: Material, scale: float, turned: bool) -> pygame.Surface:
    """A tile faded towards white, to save ink. Firm ground is paler than the rest, and plain grass is white."""
    if not material.firm:
        strength = 84
    elif material.pattern != "grass":
        strength = 52
    else:
        strength = 0
    tile = texture(material, scale, turned).copy()
    tile.fill((strength,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    tile.fill((255 - strength,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    return tile


def paint_soil(patch: Patch) -> PaintSteps:
    """Covers the whole picture with its soft materials, lowest rank first. They run on under paving and solids."""
    weights = _material_weights(patch)
    painted_weight = np.zeros(patch.cells.shape)
    nearby = patch.hexes_within(1.3)
    border_noise: Array = 0
    if len(weights) > 1 and patch.scale >= MIN_ROUGH_EDGE_SCALE:
        border_noise = patch.noise(0.42) * 0.07 + patch.noise(0.13) * 0.035
    for material in sorted(weights, key=lambda material: material.rank):
        weight = weights[material]
        if weight[nearby].any():
            tile = texture_for(patch, material)
            yield
            if painted_weight[nearby].any():
                others = painted_weight - weight if material.on else painted_weight
                _paint_over_others(patch, material, tile, weight, others, border_noise)
            else:
                patch.fill(tile)
        if not material.on:
            painted_weight = painted_weight + weight


def _material_weights(patch: Patch) -> dict[Material, Array]:
    """For each soft material, how strongly each node of the patch claims it.

    A built hex has a very weak claim to dirt, so that any soft neighbour spreads under it. A material that lies `on`
    another claims that one too.
    """
    by_rank = list(materials().values())
    ranks = patch.board.derived(material_ranks)[patch.board.cell_indices[patch.nearest_cell]]
    is_built = np.array([material.built for material in by_rank])[ranks]
    strengths = np.where(is_built, 0.002, 1)
    ranks = np.where(is_built, materials()["dirt"].rank, ranks)
    weights = {by_rank[rank]: (ranks == rank) * strengths for rank in np.unique(ranks[patch.is_hex]).tolist()}
    for material in list(weights):
        if material.on:
            underneath = materials()[material.on]
            weights[underneath] = weights.get(underneath, 0) + weights[material]
    return weights


def _paint_over_others(
    patch: Patch, material: Material, tile: pygame.Surface, weight: Array, others: Array, border_noise: Array
) -> None:
    """Paints a material wherever its blended `weight` is greater than that of the `others`, and draws its border."""
    ratio = (patch.blend(weight, SOFTNESS) + 1e-12) / (patch.blend(others.clip(0), SOFTNESS) + 1e-12)
    # The log of the ratio of two Gaussians grows in proportion to the distance from where they are equal.
    depth = np.log(ratio) * SOFTNESS**2 + 0.02 + border_noise * material.rough
    depth_indices = look_up(np.arange(len(DEPTHS)), depth, DEPTHS[0], DEPTHS[-1])
    coverage, border_colours = _border_tables(material.edge, patch.scale)
    patch.fill(tile, coverage.take(depth_indices))
    if border_colours is not None:
        patch.overlay(border_colours.take(depth_indices))


@lru_cache(maxsize=64)
def _border_tables(edge: str, scale: float) -> tuple[Array, Array | None]:
    """A material's coverage, and any colour of its border, at each of DEPTHS. Neither has detail finer than a pixel."""
    fade = max(0.7 / scale, 0.11 if edge == "blend" else 0.008)
    coverage = np.interp(DEPTHS, (-fade, fade), (0, 255)).astype(np.uint8)
    if edge not in BORDER_GRADIENTS:
        return coverage, None
    channels = gradient(BORDER_GRADIENTS[edge], DEPTHS).view(np.uint8).reshape(-1, 4).astype(float)
    window = np.hanning(min(101, round(len(DEPTHS) / scale)) * 2 + 1)
    smoothed = []
    for channel in channels.T:
        smoothed.append(np.convolve(np.pad(channel, len(window) // 2, "edge"), window / window.sum(), "valid"))
    colours = pack_colours(np.stack(smoothed, -1))
    colours[[0, -1]] = 0  # Every depth beyond the table's ends uses these, so they must be clear.
    return coverage, colours
