"""The ground as square tiles at a few scales, and the fog as one small picture to stretch over them."""

import re
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.caches import make_room
from game.devices.showing.known_ground import unseen_hexes, with_known_links
from game.devices.showing.messages import Message, rounded
from game.devices.showing.pictures import Picture, Pictures, as_jpeg, digest
from game.draw.camera import Camera
from game.draw.fog import Fog, without_unseen_ground
from game.draw.ground.painter import MapArt, map_pixel_size, paint_map
from game.draw.roofs import board_with_roofs
from game.draw.tiled_art import art_at
from game.model.board import Board
from game.model.scene import View
from game.rules.sight.unit_sight import team_sight

TILE_SIDE = 256
SCALES = (4, 12, 24, 48, 96)
"""The pixels per hex at which there are tiles."""
FINEST_FOG = 8
"""The fog's pixels per hex on a small map."""
LARGEST_FOG = 520
"""Roughly the most pixels along a side of the fog's picture."""
MOST_GROUNDS = 48
"""Enough for a turn in which the ground changes in every phase, while a slow page catches up."""
_TILE_NAME = re.compile(r"(?P<ground>[0-9a-f]+)-(?P<scale>[0-9]{1,2})-(?P<column>[0-9]{1,4})-(?P<row>[0-9]{1,4})")


class _Ground(NamedTuple):
    """A board to paint and, under black fog, the hexes to leave showing."""

    board: Board
    revealed: NDArray[np.bool_] | None


class GroundTiles:
    """Paints the ground of the views that one page has been shown, and of no others."""

    def __init__(self, view: View, pictures: Pictures) -> None:
        self._first_view = view
        self._pictures = pictures
        self._grounds: dict[str, _Ground] = {}
        self._last: tuple[object, str] | None = None

    def describe(self, view: View) -> Message:
        """How to find a view's tiles, which are named GROUND-SCALE-COLUMN-ROW, and its fog."""
        return {
            "name": self._name_ground(view),
            "extent": rounded(view.board.grid.extent),
            "side": TILE_SIDE,
            "scales": SCALES,
            "fog": self._describe_fog(view),
        }

    def paint(self, name: str) -> Picture | None:
        """A tile, or None if there is none of that name."""
        found = _TILE_NAME.fullmatch(name)
        if found is None or found["ground"] not in self._grounds or int(found["scale"]) not in SCALES:
            return None
        board, revealed = self._grounds[found["ground"]]
        scale = int(found["scale"])
        square = pygame.Rect(int(found["column"]) * TILE_SIDE, int(found["row"]) * TILE_SIDE, TILE_SIDE, TILE_SIDE)
        square = square.clip((0, 0), map_pixel_size(board.grid, scale))
        if not square:
            return None
        tile = paint_map(board, scale, square, self._art)
        if revealed is not None:
            camera = Camera.placed(board.grid, square.size, scale, (-square.x, -square.y))
            Fog(opaque=True).draw(tile, camera, board, revealed)
        return as_jpeg(tile)

    @cached_property
    def _art(self) -> MapArt | None:
        settings = self._first_view.settings
        return art_at(Path(settings.map_path), self._first_view.game_data) if settings.map_path else None

    def _name_ground(self, view: View) -> str:
        unseen = unseen_hexes(view)
        source = (view.board, None if unseen is None else unseen.tobytes(), view.revealed is None)
        if self._last and self._last[0] == source:
            return self._last[1]
        if unseen is None:
            ground = _Ground(view.board, None)
        elif view.revealed is None:
            ground = _Ground(with_known_links(board_with_roofs(view), unseen), None)
        else:
            ground = _Ground(without_unseen_ground(view.board, ~unseen), ~unseen)
        name = _name_of(ground)
        self._grounds.pop(name, None)
        make_room(self._grounds, MOST_GROUNDS)
        self._grounds[name] = ground
        self._last = (source, name)
        return name

    def _describe_fog(self, view: View) -> Message | None:
        """The fog that only dims. Black fog is part of the tiles."""
        board = view.board
        if view.revealed is None:
            clear = team_sight(view)
        else:
            clear = None if view.lit is None else board.flat(view.lit) | ~board.flat(view.revealed)
        if clear is None:
            return None
        scale = max(2, min(FINEST_FOG, int(LARGEST_FOG / max(board.grid.extent))))
        packed = np.packbits(clear).tobytes()
        name = self._pictures.name(partial(_paint_fog, self._first_view.board, packed, scale), board.grid, packed)
        return {"picture": name, "perHex": scale}


def _name_of(ground: _Ground) -> str:
    """It is made from the hexes alone, since a board's palette also lists the ground that has been taken out."""
    board = ground.board
    used, cells = np.unique(board.cells, return_inverse=True)
    names = np.array([int(digest(board.palette[number]), 16) for number in used], np.uint64)
    revealed = None if ground.revealed is None else ground.revealed[board.cell_indices].tobytes()
    return digest(board.grid, board.links, names[cells].tobytes(), revealed)


def _paint_fog(board: Board, packed: bytes, scale: int) -> pygame.Surface:
    clear = np.unpackbits(np.frombuffer(packed, np.uint8)).astype(bool)
    surface = pygame.Surface(map_pixel_size(board.grid, scale), pygame.SRCALPHA)
    Fog().draw(surface, Camera.placed(board.grid, surface.size, scale), board, clear)
    return surface
