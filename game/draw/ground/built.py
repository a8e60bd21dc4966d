"""Paving, walls and roofs: crisp shapes with rims, sides and cast shadows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
import pygame

from game.draw.ground.looks import SOLID_EDGES, Material, materials
from game.draw.ground.outlines import SOFT, outlines
from game.draw.ground.patch import Array, Patch, Steps, softened
from game.draw.ground.pen import SHADE, SUNLIGHT, lit
from game.draw.ground.soil import grounds, texture_for
from game.draw.palette import Colour
from game.model.board import Board

LARGEST_ROOF = 600
"""A building of more hexes than this gets no ridge."""
SHADOW = 0.4
"""The opacity of a cast shadow."""
_TALLNESS = 256
"""A built hex's kind is its material's rank + 1; a solid's adds this many times (its height in centimetres + 1)."""

Box = tuple[float, float, float, float]


def kinds(board: Board) -> Array:
    """Flat array: a number shared by the hexes that join into one built shape. Shapes run on off the map."""
    ranks = board.derived(grounds)
    built = np.array([material.built for material in materials().values()] + [False, False])[ranks]
    solid = np.array([material.edge in SOLID_EDGES for material in materials().values()] + [False, False])[ranks]
    height = (board.top - board.spread(lambda ground: ground.elevation)).clip(0)
    flat = np.where(built, ranks + 1 + (height + 1) * solid * _TALLNESS, SOFT)
    grid = board.grid
    rows, columns = cast(Any, np.indices((grid.rows + 2, grid.columns + 2)) - 1)
    fringe = board.index(grid.hex_at(columns + grid.first_column, rows + grid.first_row))
    flat[fringe] = np.pad(flat[board.cell_indices], 1, "edge")
    return flat


def material_of(kind: int) -> Material:
    """What a kind of built hex is made of."""
    return list(materials().values())[kind % _TALLNESS - 1]


def _roofs(board: Board) -> dict[int, Box | None]:
    return {}


def roof_over(board: Board, index: int) -> Box | None:
    """The left, top, right and bottom of the pitched roof that covers a hex, if one does."""
    known = board.derived(_roofs)
    kind_at = board.derived(kinds).item
    if index not in known:
        kind = kind_at(index)
        if kind == SOFT or material_of(kind).edge != "gable":
            return None
        found = {index}
        queue = [index]
        for at in queue:
            fresh = [at + step for step in board.strides if kind_at(at + step) == kind and at + step not in found]
            found.update(fresh)
            queue += fresh
            if len(found) > LARGEST_ROOF:
                break
        xs, ys = np.array(board.grid.centre(board.hex_of(np.array(queue))))  # type: ignore[arg-type]
        wide, tall = (0.43, 0.25) if board.grid.flat_top else (0.25, 0.43)
        box = xs.min() - wide, ys.min() - tall, xs.max() + wide, ys.max() + tall
        known.update(dict.fromkeys(found, box if len(found) <= LARGEST_ROOF else None))
    return known[index]


def shadow_length(patch: Patch, centimetres: float) -> float:
    """How far down and to the right something so tall casts its shadow, in hex widths."""
    return float(min(0.8, 0.115 * (centimetres / 100) ** 0.8) * (0.5 if patch.far else 1))


@dataclass(frozen=True)
class Shape:
    """A built shape's cover of the pixels `area` of a patch, with `pad` more all round."""

    material: Material
    centimetres: int
    roof: Box | None
    area: pygame.Rect
    pad: int
    padded: Array

    def cover(self, dx: int = 0, dy: int = 0) -> Array:
        """The cover of `area`, with the shape moved by some pixels."""
        left = self.pad - dx
        top = self.pad - dy
        return self.padded[top : top + self.area.height, left : left + self.area.width]

    def inner(self, by: int, dx: int = 0, dy: int = 0) -> Array:
        """The cover of the shape shrunk `by` some pixels, and moved."""
        slant = round(by * 0.7)
        moves = {(by, 0), (-by, 0), (0, by), (0, -by)}
        if by > 2:
            moves |= {(slant, slant), (-slant, slant), (slant, -slant), (-slant, -slant)}
        cover = self.cover(dx, dy)
        for x, y in moves:
            cover = np.minimum(cover, self.cover(dx + x, dy + y))
        return cover


def _shapes(patch: Patch, solid: bool) -> Iterator[Shape]:
    """The paved or the solid shapes that reach a patch, lowest first."""
    board = patch.board
    chosen = (patch.beyond <= 1) & patch.near(2 if solid else 1.2)
    indices = patch.indices(chosen)
    found = board.derived(kinds)[indices]
    wanted = [kind for kind in np.unique(found).tolist() if kind != SOFT and (kind > SOFT) == solid]
    if not wanted:
        return
    keep = np.isin(found, wanted)
    indices = indices[keep]
    found = found[keep]
    polygons = outlines(board, board.derived(kinds), indices) + patch.centres(chosen)[keep][:, None]
    for kind in wanted:
        material = material_of(kind)
        centimetres = max(0, kind // _TALLNESS - 1)
        groups: dict[Box | None, list[int]] = {None: np.flatnonzero(found == kind).tolist()}
        if material.edge == "gable":
            for member in groups.pop(None):
                groups.setdefault(roof_over(board, indices.item(member)), []).append(member)
        pad = math.ceil((shadow_length(patch, centimetres) + 0.3) * patch.scale) + 4
        for roof, members in groups.items():
            points = polygons[members]
            (left, top), (right, bottom) = patch.pixels(np.array([points.min((0, 1)), points.max((0, 1))]))
            area = pygame.Rect(left - 2, top - 2, right - left + pad, bottom - top + pad).clip(patch.surface.get_rect())
            if area:
                yield Shape(
                    material, centimetres, roof, area, pad, patch.stencil(points, area.inflate(2 * pad, 2 * pad))
                )


def _tint(patch: Patch, shape: Shape, colour: Colour, cover: Array, opacity: float) -> None:
    patch.lay(colour, (cover * np.uint16(opacity * 256)) >> 8, shape.area.topleft)


def _width(patch: Patch, hexes: float) -> int:
    return max(1, round(hexes * patch.scale * (0.6 if patch.far else 1)))


def _rim(patch: Patch, shape: Shape, colour: Colour, hexes: float, opacity: float) -> None:
    """A band just inside a shape's edge. One narrower than a pixel is fainter instead."""
    faint = min(1, hexes * patch.scale + 0.2)
    _tint(patch, shape, colour, shape.cover() - shape.inner(_width(patch, hexes)), opacity * faint)


def _cast_shadow(patch: Patch, shape: Shape, hexes: float) -> None:
    length = round(hexes * patch.scale)
    blur = _width(patch, 0.035)
    swept = shape.padded.copy()
    done = 0
    while done < length:
        step = min(done + 1, length - done)
        swept[step:, step:] = np.maximum(swept[step:, step:], swept[:-step, :-step])
        done += step
    trim = shape.pad - blur
    _tint(patch, shape, SHADE, softened(swept[trim:-trim, trim:-trim], blur), 0.1 if patch.style.ink else SHADOW)


def paint_paving(patch: Patch) -> Steps:
    """Roads, floors and decks."""
    for shape in _shapes(patch, solid=False):
        material = shape.material
        yield
        tile = texture_for(patch, material)
        yield
        if material.edge == "deck":
            _cast_shadow(patch, shape, 0.13)
        patch.lay(tile, shape.cover(), shape.area.topleft)
        if material.edge == "verge":
            line = shape.inner(_width(patch, 0.1)) - np.minimum(
                shape.inner(_width(patch, 0.1)), shape.inner(_width(patch, 0.14))
            )
            _tint(patch, shape, (214, 210, 190), line, 0.35)
        elif material.edge == "kerb":
            _rim(patch, shape, lit(material.colour, 0.2), 0.09, 0.9)
        elif material.edge == "deck":
            _rim(patch, shape, lit(material.colour, -0.3), 0.11, 1)
        _rim(patch, shape, SHADE, 0.025, 0.45)
        yield


def paint_solids(patch: Patch) -> Steps:
    """Walls and buildings, with their shadows."""
    for shape in _shapes(patch, solid=True):
        material = shape.material
        yield
        tile = texture_for(patch, material)
        yield
        _cast_shadow(patch, shape, shadow_length(patch, shape.centimetres))
        cover = shape.cover()
        patch.lay(tile, cover, shape.area.topleft)
        yield
        if shape.roof:
            _pitch(patch, shape, shape.roof)
        elif material.edge == "parapet":
            wall = _width(patch, 0.15)
            drop = _width(patch, 0.09)
            roof = shape.inner(wall)
            _tint(patch, shape, SHADE, roof - np.minimum(roof, shape.inner(wall, drop, drop)), 0.35)
            _tint(patch, shape, (206, 205, 198), cover - roof, 1)
        yield
        side = _width(patch, 0.055 if shape.roof else 0.1)
        glint = _width(patch, 0.06)
        _tint(patch, shape, SUNLIGHT, cover - np.minimum(cover, shape.cover(glint, glint)), 0.35)
        _tint(patch, shape, SHADE, cover - np.minimum(cover, shape.cover(-side * 2 // 3, -side)), 0.5)
        _rim(patch, shape, SHADE, 0.028, 0.8)


def _pitch(patch: Patch, shape: Shape, roof: Box) -> None:
    """Shades a roof's four slopes and draws its ridges."""
    left, top, right, bottom = roof
    area = shape.area
    cover = shape.cover()
    xs = (patch.xs[area.left : area.right] - (left + right) / 2).astype(np.float32)[None, :]
    ys = (patch.ys[area.top : area.bottom] - (top + bottom) / 2).astype(np.float32)[:, None]
    longer = float(right - left - bottom + top) / 2
    endward = abs(xs) - abs(ys) - longer
    ends = endward > 0
    patch.lay(texture_for(patch, shape.material, turned=True), cover * ends, area.topleft)
    dim = 0.4 if patch.style.ink else 1
    darkness = np.where(ends, np.where(xs > 0, 0.36, 0.08), np.where(ys > 0, 0.25, 0)).astype(np.float32)
    patch.lay(SHADE, cover * darkness * dim, area.topleft)
    to_ridge = np.minimum(abs(endward) * 0.7, np.where(ends, abs(xs), abs(ys)))
    ridge = (_width(patch, 0.045) + 0.3 - to_ridge * patch.scale).clip(0, 1)
    patch.lay(lit(shape.material.colour, 0.1), cover * ridge, area.topleft)
