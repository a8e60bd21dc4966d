"""The squares in which the window's map is painted and cached, and which parts of it a change to the board affects."""

from typing import NamedTuple

import numpy as np
import pygame

from game.draw.ground.painter import MIN_TEXTURED_SCALE
from game.draw.ground.patch import INFLUENCE_RANGE
from game.draw.ground.soil import material_ranks
from game.draw.ground.structures import Box, pitched_roof_at
from game.model.board import Board

CHUNK_SIDE = 256
"""The usual side of a chunk, in pixels."""
SMALL_CHUNK_SIDE = 160
"""The side of a chunk at the scales where hexes are textured but small, and so slow to paint."""
MOST_LOCAL_CHANGES = 400
"""If more hexes than this change, the whole map is repainted."""


class Chunk(NamedTuple):
    """A square of the map at one scale."""

    scale: float
    column: int
    row: int

    @property
    def rect(self) -> pygame.Rect:
        """Its pixels, with the map's corner at (0, 0)."""
        side = _chunk_side(self.scale)
        return pygame.Rect(self.column * side, self.row * side, side, side)


def chunks_covering(scale: float, area: pygame.Rect) -> list[Chunk]:
    """The chunks that hold any of the pixels `area` of a map drawn at `scale`, row by row."""
    if not area:
        return []
    side = _chunk_side(scale)
    columns = range(area.left // side, (area.right - 1) // side + 1)
    rows = range(area.top // side, (area.bottom - 1) // side + 1)
    return [Chunk(scale, column, row) for row in rows for column in columns]


def changed_areas(old: Board, new: Board) -> list[Box] | None:
    """Boxes on the plane outside which two boards of one grid look the same; None if they may differ anywhere."""
    if (old.terrains, old.metres_per_hex, old.links) != (new.terrains, new.metres_per_hex, new.links):
        return None
    if new.palette[: len(old.palette)] == old.palette:
        changed = new.cell_indices[old.cells != new.cells]
    else:
        numbers = {ground: number for number, ground in enumerate((*old.palette, *new.palette))}
        old_cells = np.array([numbers[ground] for ground in old.palette])[old.cells]
        new_cells = np.array([numbers[ground] for ground in new.palette])[new.cells]
        changed = new.cell_indices[old_cells != new_cells]
    if len(changed) > MOST_LOCAL_CHANGES:
        return None
    # A hex that takes its ground from its neighbours may look different without having changed itself.
    changed_material = np.flatnonzero(old.derived(material_ranks) != new.derived(material_ranks))
    boxes: set[Box] = set()
    for index in {*changed.tolist(), *changed_material.tolist()}:
        x, y = new.grid.centre(new.hex_of(index))
        boxes.add((x - INFLUENCE_RANGE, y - INFLUENCE_RANGE, x + INFLUENCE_RANGE, y + INFLUENCE_RANGE))
        for roof in {pitched_roof_at(board, index + step) for board in (old, new) for step in (0, *new.strides)}:
            if roof:
                left, top, right, bottom = roof
                boxes.add((left - 1, top - 1, right + 1, bottom + 1))
    return list(boxes)


def _chunk_side(scale: float) -> int:
    return SMALL_CHUNK_SIDE if MIN_TEXTURED_SCALE <= scale < 16 else CHUNK_SIDE
