"""Paints the props that fill several hexes. Each is one picture, less any parts that have gone."""

import math
from functools import lru_cache
from random import Random

import numpy as np
import pygame

from game.base.grid import Grid, Point
from game.base.hexes import ORIGIN, Hex
from game.draw.ground.furniture import DRAWINGS
from game.draw.ground.patch import PaintSteps, Patch
from game.draw.ground.pen import Pen
from game.draw.ground.props import Sprite, cropped_sprite, pale_for_print, shadow_of
from game.draw.ground.structures import shadow_length
from game.model.large_props import TURNS, LargeProp, footprint, part_of, remaining_parts

VARIANTS = 5
USUAL_HEIGHT = 90
"""In centimetres, for the shadow of a prop that has no height of its own."""
_PART_REACH = 1.9
"""How far from its hex's centre a part and its shadow may show, in hex widths."""
_MARGIN = 0.2
_CLEAR = (0, 0, 0, 0)
_CUT_SIZE = 1.7
"""How many times its hex's size the piece of picture is that a part keeps, where the hex has no part beside it."""


def _on_plane(grid: Grid, offset: Point) -> Point:
    """An offset in axial coordinates as one on the plane."""
    x, y = grid.centre(Hex(*offset))  # type: ignore[arg-type]
    origin_x, origin_y = grid.centre(ORIGIN)
    return x - origin_x, y - origin_y


@lru_cache(maxsize=256)
def large_prop_sprite(
    prop: LargeProp, turn: int, flat_top: bool, scale: float, variant: int = 0, missing: tuple[Hex, ...] = ()
) -> Sprite:
    """A prop's picture, placed from the hex that the prop is placed by. `missing` are the offsets of lost parts."""
    grid = Grid(1, 1, flat_top)
    offsets, middle = footprint(prop, turn)
    middle = _on_plane(grid, middle)
    half_size = math.ceil((math.hypot(prop.length, prop.width) / 2 + math.hypot(*middle) + _MARGIN) * scale)
    oversampling = 2 if scale >= 24 else 4
    centre = half_size * oversampling
    large = pygame.Surface((2 * centre, 2 * centre), pygame.SRCALPHA)
    pen = Pen(large, (centre, centre), scale * oversampling, Random(variant))
    DRAWINGS[prop.id](pen.at(middle, turn=math.radians(grid.heading(0) - 90 + turn * 360 / TURNS)), prop)
    if missing:
        _cut_out(pen, grid, [offset for offset in offsets if offset not in missing], missing)
    return cropped_sprite(pygame.transform.smoothscale(large, (2 * half_size, 2 * half_size)))


def _cut_out(pen: Pen, grid: Grid, kept: list[Hex], missing: tuple[Hex, ...]) -> None:
    """Clears the picture, except on and round the `kept` hexes."""
    mask = pygame.Surface(pen.surface.size, pygame.SRCALPHA)
    for offsets, size, colour in ((kept, _CUT_SIZE, "white"), (missing, 1.02, _CLEAR)):
        for offset in offsets:
            on_hex = pen.at(_on_plane(grid, offset), size)
            pygame.draw.polygon(mask, colour, [on_hex.pixel(corner) for corner in grid.corners])
    pen.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


_cached_shadow = lru_cache(maxsize=256)(shadow_of)


def paint_large_props(patch: Patch) -> PaintSteps:
    """Paints each prop that has a part in or near the patch: all the shadows, and then all the pictures."""
    board = patch.board
    parts = {cell: part for cell in np.unique(patch.cells).tolist() if (part := part_of(board.palette[cell]))}
    if not parts:
        return
    chosen = patch.on_map & patch.hexes_within(_PART_REACH) & np.isin(patch.cells, list(parts))
    painted: set[Hex] = set()
    shadows = []
    pictures = []
    for cell, index in zip(patch.cells[chosen].tolist(), patch.board_indices(chosen).tolist(), strict=True):
        at = board.hex_of(index)
        if at in painted:
            continue
        part = parts[cell]
        anchor = at.minus(part.offset)
        remaining = remaining_parts(board, part, at)
        painted.update(each for each, is_there in remaining.items() if is_there)
        missing = tuple(each.minus(anchor) for each, is_there in remaining.items() if not is_there)
        variant = (anchor.q * 3 + anchor.r * 7) % VARIANTS
        sprite = large_prop_sprite(part.prop, part.turn, board.grid.flat_top, patch.scale, variant, missing)
        [(x, y)] = patch.to_pixels(np.array([board.grid.centre(anchor)]))
        picture = sprite.picture
        if patch.style.ink:
            picture = picture.copy()
            pale_for_print(picture)
        else:
            length = round(shadow_length(patch, part.prop.height or USUAL_HEIGHT) * patch.scale)
            shadow = _cached_shadow(sprite, length, max(1, round(patch.scale * 0.03)))
            shadows.append((shadow.picture, (x + shadow.left, y + shadow.top)))
        pictures.append((anchor, picture, (x + sprite.left, y + sprite.top)))
        yield
    pictures.sort(key=lambda entry: entry[0])
    patch.surface.fblits(shadows)
    patch.surface.fblits([(picture, corner) for _, picture, corner in pictures])
