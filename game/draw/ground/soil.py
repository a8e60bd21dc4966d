"""Grass, mud, water and the other ground whose edges are soft."""

from functools import lru_cache

import numpy as np
import pygame

from game.draw.ground.looks import Material, materials, palette_looks
from game.draw.ground.patch import Array, Patch, Steps, look_up, ramp
from game.draw.ground.patterns import texture
from game.draw.ground.pen import SHADE
from game.draw.palette import WHITE, Colour
from game.model.board import Board

SOFTNESS = 0.42
DEPTHS = np.linspace(-0.5, 0.5, 512)
"""Distances inside a material's edge, in hex widths."""

_SILT: Colour = (150, 134, 96)
_WET: Colour = (58, 48, 34)
_SHALLOWS: Colour = (126, 190, 190)
RIMS: dict[str, list[tuple[float, Colour, float]]] = {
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


def grounds(board: Board) -> Array:
    """Flat array: the rank of the material that each hex lies on, or that stands on it if it is solid.

    A look with no ground of its own takes the firm one that most of its neighbours have.
    """
    by_rank = list(materials().values())
    own = [look.solid or look.ground for look in board.derived(palette_looks)]
    ranks = np.full(board.width * board.height, -2, np.int16)
    ranks[board.cell_indices] = np.array([material.rank if material else -1 for material in own])[board.cells]
    firm = np.array([material.firm for material in by_rank] + [False, False])
    for _ in range(3):
        bare = np.flatnonzero(ranks == -1)
        around = ranks[bare[:, None] + np.array(board.strides)]
        votes = (around[:, :, None] == around[:, None, :]).sum(2) * firm[around]
        ranks[bare] = np.where(votes.any(1), around[np.arange(len(bare)), votes.argmax(1)], -1)
    ranks[ranks == -1] = materials()["dirt"].rank
    return ranks


def texture_for(patch: Patch, material: Material, turned: bool = False) -> pygame.Surface:
    """A material's tile at a patch's scale and in its style."""
    scale = max(2, patch.scale * (0.55 if patch.far else 1))
    return (_washed_out if patch.style.ink else texture)(material, scale, turned)


@lru_cache(maxsize=32)
def _washed_out(material: Material, scale: float, turned: bool) -> pygame.Surface:
    tile = texture(material, scale, turned).copy()
    kept = 0 if material.pattern == "grass" and material.firm else 52 if material.firm else 84
    tile.fill((kept,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    tile.fill((255 - kept,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    return tile


def paint_soil(patch: Patch) -> Steps:
    """Covers the picture with every soft material, each running on under its built neighbours."""
    by_rank = list(materials().values())
    ranks = patch.board.derived(grounds)[patch.board.cell_indices[patch.nearest]]
    built = np.array([material.built for material in by_rank])[ranks]
    weights = np.where(built, 0.002, 1)
    ranks = np.where(built, materials()["dirt"].rank, ranks)
    shares = {by_rank[rank]: (ranks == rank) * weights for rank in np.unique(ranks[patch.is_hex]).tolist()}
    for material in [material for material in shares if material.on]:
        bed = materials()[material.on]
        shares[bed] = shares.get(bed, 0) + shares[material]
    below = np.zeros(ranks.shape)
    close = patch.near(1.3)
    wobble = patch.noise(0.42) * 0.07 + patch.noise(0.13) * 0.035 if len(shares) > 1 and patch.scale >= 12 else 0
    for material in sorted(shares, key=lambda material: material.rank):
        share = shares[material]
        if share[close].any():
            tile = texture_for(patch, material)
            yield
            others = below - share if material.on else below
            if below[close].any():
                _lay_over(patch, material, tile, share, others, wobble)
            else:
                patch.lay(tile)
        if not material.on:
            below = below + share


def _lay_over(
    patch: Patch, material: Material, tile: pygame.Surface, share: Array, others: Array, wobble: Array | int
) -> None:
    odds = (patch.blend(share, SOFTNESS) + 1e-12) / (patch.blend(others.clip(0), SOFTNESS) + 1e-12)
    depth = np.log(odds) * SOFTNESS**2 + 0.02 + wobble * material.rough
    entries = look_up(np.arange(len(DEPTHS)), depth, DEPTHS[0], DEPTHS[-1])
    cover, rim = _edge(material.edge, patch.scale)
    patch.lay(tile, cover.take(entries))
    if rim is not None:
        patch.glaze(rim.take(entries))


@lru_cache(maxsize=64)
def _edge(kind: str, scale: float) -> tuple[Array, Array | None]:
    """A material's cover, and the colour of its rim, at each of DEPTHS. Neither has detail finer than a pixel."""
    fade = max(0.7 / scale, 0.11 if kind == "blend" else 0.008)
    cover = np.interp(DEPTHS, (-fade, fade), (0, 255)).astype(np.uint8)
    if kind not in RIMS:
        return cover, None
    channels = ramp(RIMS[kind], DEPTHS).view(np.uint8).reshape(-1, 4).astype(float)
    window = np.hanning(min(101, round(len(DEPTHS) / scale)) * 2 + 1)
    blurred = [
        np.convolve(np.pad(each, len(window) // 2, "edge"), window / window.sum(), "valid") for each in channels.T
    ]
    rim = np.stack(blurred, -1).astype(np.uint8).view("<u4")[:, 0]
    rim[[0, -1]] = 0
    return cover, rim
