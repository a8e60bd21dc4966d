"""Paints paving, walls and roofs, as sharp-edged shapes with rims, sides and cast shadows."""

import math
from collections.abc import Iterator
from typing import Any, cast

import numpy as np
import pygame

from game.base.quick_dataclass import dataclass
from game.draw.ground.looks import SOLID_EDGES, Material, materials, palette_looks
from game.draw.ground.patch import PaintSteps, Patch
from game.draw.ground.pen import SHADE, SUNLIGHT, lighten
from game.draw.ground.pixel_arrays import Array, blurred
from game.draw.ground.soil import flags_by_rank, material_ranks, texture_for
from game.draw.ground.straight_edges import straightened_hexes
from game.draw.palette import Colour
from game.model.board import Board

LARGEST_PITCHED_ROOF = 600
"""A building of more hexes than this is drawn without slopes or ridges."""
SHADOW_OPACITY = 0.4
ROAD_MARKING: Colour = (214, 210, 190)
PARAPET: Colour = (206, 205, 198)

UNBUILT = 128
"""The group number of soil and water. Paving's numbers are lower, and those of solids are higher."""
_HEIGHT_FACTOR = 256
"""Paving's group number is its material's rank + 1. A solid's adds this times (its height in centimetres + 1)."""
_WIDEST_OPENING = 8
"""A wall is drawn on through so many doors or windows in a row."""

Box = tuple[float, float, float, float]
"""The left, top, right and bottom of a rectangle on the plane."""


def structure_groups(board: Board) -> Array:
    """A flat array of group numbers. Hexes of one material and height share a number, and so join into one shape.

    The ring of places just off the map copies the map's edge, so that shapes run on past it.
    """
    ranks = board.derived(material_ranks)
    is_built = flags_by_rank([material.built for material in materials().values()])[ranks]
    is_solid = flags_by_rank([material.edge in SOLID_EDGES for material in materials().values()])[ranks]
    height = (board.top - board.spread(lambda ground: ground.elevation)).clip(0)
    groups = np.where(is_built, ranks + 1 + (height + 1) * is_solid * _HEIGHT_FACTOR, UNBUILT)
    _run_walls_through_openings(board, groups)
    grid = board.grid
    is_outer_ring = np.pad(np.zeros(board.cells.shape, bool), 1, constant_values=True)
    rows, columns = cast(Any, np.argwhere(is_outer_ring).T - 1)
    outer_ring = board.index(grid.hex_at(columns + grid.first_column, rows + grid.first_row))
    groups[outer_ring] = groups[board.cell_indices[rows.clip(0, grid.rows - 1), columns.clip(0, grid.columns - 1)]]
    return groups


def _run_walls_through_openings(board: Board, groups: Array) -> None:
    """Gives each door and window the group of a wall beside it, so that the wall is straight and they lie on it."""
    is_opening = [look.is_opening for look in board.derived(palette_looks)]
    if not any(is_opening):
        return
    openings = board.cell_indices[np.array(is_opening)[board.cells]]
    wall_ranks = [material.rank for material in materials().values() if material.edge == "wall"]
    for _ in range(_WIDEST_OPENING // 2):
        beside = groups[openings + np.array(board.strides)[:, None]]
        walls = (beside * ((beside > UNBUILT) & np.isin(beside % _HEIGHT_FACTOR - 1, wall_ranks))).max(axis=0)
        groups[openings[walls > 0]] = walls[walls > 0]


def _material_of(group: int) -> Material:
    """The material of the built hexes that have this group number."""
    return list(materials().values())[group % _HEIGHT_FACTOR - 1]


def _roof_cache(board: Board) -> dict[int, Box | None]:
    """An empty dictionary, which `board.derived` keeps for `pitched_roof_at` to fill."""
    return {}


def pitched_roof_at(board: Board, index: int) -> Box | None:
    """The bounds of the pitched roof that covers the hex at a flat index, or None if there is none."""
    roofs = board.derived(_roof_cache)
    if index in roofs:
        return roofs[index]
    group_at = board.derived(structure_groups).item
    group = group_at(index)
    if group == UNBUILT or _material_of(group).edge != "gable":
        return None
    found = {index}
    queue = [index]
    for at in queue:
        new = [at + step for step in board.strides if group_at(at + step) == group and at + step not in found]
        found.update(new)
        queue += new
        if len(found) > LARGEST_PITCHED_ROOF:
            roofs.update(dict.fromkeys(found))
            return None
    xs, ys = np.array(board.grid.centre(board.hex_of(np.array(queue))))  # type: ignore[arg-type]
    eaves_x, eaves_y = (0.43, 0.25) if board.grid.flat_top else (0.25, 0.43)
    box = xs.min() - eaves_x, ys.min() - eaves_y, xs.max() + eaves_x, ys.max() + eaves_y
    roofs.update(dict.fromkeys(found, box))
    return box


def shadow_length(patch: Patch, centimetres: float) -> float:
    """How far down and to the right something of that height casts its shadow, in hex widths."""
    length = float(min(0.8, 0.115 * (centimetres / 100) ** 0.8))
    return length * 0.5 if patch.large_hexes else length


@dataclass(frozen=True)
class Shape:
    """The part of one built shape that lies in the pixels `area` of a patch."""

    material: Material
    centimetres: int
    """Its height above the ground."""
    pitched_roof: Box | None
    area: pygame.Rect
    padding: int
    padded_coverage: Array
    """Its coverage of `area`, and of `padding` more pixels on every side."""

    def coverage(self, dx: int = 0, dy: int = 0) -> Array:
        """Its coverage of `area`, when it is moved by so many pixels."""
        left = self.padding - dx
        top = self.padding - dy
        return self.padded_coverage[top : top + self.area.height, left : left + self.area.width]

    def shrunk_coverage(self, inset: int, dx: int = 0, dy: int = 0) -> Array:
        """Its coverage of `area`, when it is shrunk by `inset` pixels all round and moved by so many."""
        shifts = {(inset, 0), (-inset, 0), (0, inset), (0, -inset)}
        if inset > 2:
            diagonal = round(inset * 0.7)
            shifts |= {(diagonal, diagonal), (-diagonal, diagonal), (diagonal, -diagonal), (-diagonal, -diagonal)}
        coverage = self.coverage(dx, dy)
        for x, y in shifts:
            coverage = np.minimum(coverage, self.coverage(dx + x, dy + y))
        return coverage


def paint_paving(patch: Patch) -> PaintSteps:
    """Paints roads, floors and decks."""
    for shape in _shapes_in(patch, solid=False):
        material = shape.material
        yield
        tile = texture_for(patch, material)
        yield
        if material.edge == "deck":
            _paint_shadow(patch, shape, length=0.13)
        patch.fill(tile, shape.coverage(), shape.area.topleft)
        if material.edge == "verge":
            outer = shape.shrunk_coverage(_to_pixels(patch, 0.1))
            inner = shape.shrunk_coverage(_to_pixels(patch, 0.14))
            _tint(patch, shape, ROAD_MARKING, _difference(outer, inner), opacity=0.35)
        elif material.edge == "kerb":
            _paint_rim(patch, shape, lighten(material.colour, 0.2), width=0.09, opacity=0.9)
        elif material.edge == "deck":
            _paint_rim(patch, shape, lighten(material.colour, -0.3), width=0.11, opacity=1)
        _paint_rim(patch, shape, SHADE, width=0.025, opacity=0.45)
        yield


def paint_solids(patch: Patch) -> PaintSteps:
    """Paints walls and buildings, with their shadows."""
    for shape in _shapes_in(patch, solid=True):
        yield
        tile = texture_for(patch, shape.material)
        yield
        _paint_shadow(patch, shape, shadow_length(patch, shape.centimetres))
        coverage = shape.coverage()
        patch.fill(tile, coverage, shape.area.topleft)
        yield
        if shape.pitched_roof:
            _paint_pitched_roof(patch, shape, shape.pitched_roof)
        elif shape.material.edge == "parapet":
            _paint_parapet(patch, shape)
        yield
        lit_width = _to_pixels(patch, 0.06)
        shaded_width = _to_pixels(patch, 0.055 if shape.pitched_roof else 0.1)
        lit_side = _difference(coverage, shape.coverage(lit_width, lit_width))
        shaded_side = _difference(coverage, shape.coverage(-shaded_width * 2 // 3, -shaded_width))
        _tint(patch, shape, SUNLIGHT, lit_side, opacity=0.35)
        _tint(patch, shape, SHADE, shaded_side, opacity=0.5)
        _paint_rim(patch, shape, SHADE, width=0.028, opacity=0.8)


def _shapes_in(patch: Patch, solid: bool) -> Iterator[Shape]:
    """The solid shapes, or else the paved ones, that reach into a patch, lowest first. Each pitched roof is its own."""
    board = patch.board
    chosen = (patch.distance_off_map <= 1) & patch.hexes_within(2 if solid else 1.2)
    indices = patch.board_indices(chosen)
    groups = board.derived(structure_groups)[indices]
    wanted = [group for group in np.unique(groups).tolist() if group != UNBUILT and (group > UNBUILT) == solid]
    if not wanted:
        return
    is_wanted = np.isin(groups, wanted)
    indices = indices[is_wanted]
    groups = groups[is_wanted]
    centres = patch.centres(chosen)[is_wanted]
    polygons = straightened_hexes(board, board.derived(structure_groups), indices) + centres[:, None]
    for group in wanted:
        material = _material_of(group)
        centimetres = max(0, group // _HEIGHT_FACTOR - 1)
        members = np.flatnonzero(groups == group).tolist()
        members_by_roof: dict[Box | None, list[int]] = {}
        if material.edge == "gable":
            for member in members:
                members_by_roof.setdefault(pitched_roof_at(board, indices.item(member)), []).append(member)
        else:
            members_by_roof[None] = members
        padding = math.ceil((shadow_length(patch, centimetres) + 0.3) * patch.scale) + 4
        for roof, roof_members in members_by_roof.items():
            points = polygons[roof_members]
            (left, top), (right, bottom) = patch.to_pixels(np.array([points.min((0, 1)), points.max((0, 1))]))
            with_shadow = pygame.Rect(left - 2, top - 2, right - left + padding, bottom - top + padding)
            if area := with_shadow.clip(patch.surface.get_rect()):
                coverage = patch.polygon_coverage(points, area.inflate(2 * padding, 2 * padding))
                yield Shape(material, centimetres, roof, area, padding, coverage)


def _difference(coverage: Array, removed: Array) -> Array:
    """What is in one coverage but not in another."""
    return coverage - np.minimum(coverage, removed)


def _tint(patch: Patch, shape: Shape, colour: Colour, coverage: Array, opacity: float) -> None:
    """Paints a translucent colour over a shape's area, through `coverage`."""
    patch.fill(colour, (coverage * np.uint16(opacity * 256)) >> 8, shape.area.topleft)


def _to_pixels(patch: Patch, width: float) -> int:
    """Converts the width of a detail from hex widths to whole pixels, at least one. It is narrower on large hexes."""
    return max(1, round(width * patch.scale * (0.6 if patch.large_hexes else 1)))


def _paint_rim(patch: Patch, shape: Shape, colour: Colour, width: float, opacity: float) -> None:
    """Paints a band just inside a shape's edge. One narrower than a pixel is drawn fainter instead."""
    strength = min(1, width * patch.scale + 0.2)
    _tint(patch, shape, colour, shape.coverage() - shape.shrunk_coverage(_to_pixels(patch, width)), opacity * strength)


def _paint_shadow(patch: Patch, shape: Shape, length: float) -> None:
    """Paints a shape's shadow, by sweeping it `length` hex widths down and to the right."""
    pixels = round(length * patch.scale)
    swept = shape.padded_coverage.copy()
    done = 0
    while done < pixels:
        step = min(done + 1, pixels - done)  # Each step doubles the distance swept.
        swept[step:, step:] = np.maximum(swept[step:, step:], swept[:-step, :-step])
        done += step
    blur = _to_pixels(patch, 0.035)
    trim = shape.padding - blur
    opacity = 0.1 if patch.style.ink else SHADOW_OPACITY
    _tint(patch, shape, SHADE, blurred(swept[trim:-trim, trim:-trim], blur), opacity)


def _paint_parapet(patch: Patch, shape: Shape) -> None:
    """Paints a low wall round a flat roof, and the shadow that it casts on the roof."""
    thickness = _to_pixels(patch, 0.15)
    shadow = _to_pixels(patch, 0.09)
    roof = shape.shrunk_coverage(thickness)
    _tint(patch, shape, SHADE, _difference(roof, shape.shrunk_coverage(thickness, shadow, shadow)), opacity=0.35)
    _tint(patch, shape, PARAPET, shape.coverage() - roof, opacity=1)


def _paint_pitched_roof(patch: Patch, shape: Shape, roof: Box) -> None:
    """Shades a roof's four slopes, turns the texture on those at its left and right, and draws its ridges."""
    left, top, right, bottom = roof
    area = shape.area
    coverage = shape.coverage()
    xs = (patch.pixel_xs[area.left : area.right] - (left + right) / 2).astype(np.float32)[None, :]
    ys = (patch.pixel_ys[area.top : area.bottom] - (top + bottom) / 2).astype(np.float32)[:, None]
    half_ridge = float(right - left - bottom + top) / 2  # Negative if the ridge runs up and down.
    past_diagonal = abs(xs) - abs(ys) - half_ridge
    on_side_slope = past_diagonal > 0
    patch.fill(texture_for(patch, shape.material, turned=True), coverage * on_side_slope, area.topleft)
    side_darkness = np.where(xs > 0, 0.36, 0.08)
    top_and_bottom_darkness = np.where(ys > 0, 0.25, 0)
    darkness = np.where(on_side_slope, side_darkness, top_and_bottom_darkness).astype(np.float32)
    patch.fill(SHADE, coverage * darkness * (0.4 if patch.style.ink else 1), area.topleft)
    distance_to_ridge = np.minimum(abs(past_diagonal) * 0.7, np.where(on_side_slope, abs(xs), abs(ys)))
    ridge = (_to_pixels(patch, 0.045) + 0.3 - distance_to_ridge * patch.scale).clip(0, 1)
    patch.fill(lighten(shape.material.colour, 0.1), coverage * ridge, area.topleft)
