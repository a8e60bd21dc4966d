"""What every export starts from, and how to draw any rectangle of it."""

from collections.abc import Generator
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.draw.camera import Camera
from game.draw.draw_list import draw_list_of
from game.draw.fog import Fog, without_unseen_ground
from game.draw.ground.painter import MapArt, MapStyle, paint_in_steps, run_to_completion, split_into_squares
from game.draw.overlays import draw_hex_numbers
from game.draw.palette import BACKDROP, Colour
from game.draw.roofs import board_with_roofs
from game.draw.scene import draw_ground_marks, draw_pieces
from game.files.tmx.pictures import MOST_PIXELS
from game.model.board import Board
from game.model.scene import View
from game.rules.sight.unit_sight import team_sight

T = TypeVar("T")
ExportJob = Generator[float, None, T]
"""A generator that yields its progress, from 0 to 1, and then returns its result."""

GRID_STRENGTH = 2
SQUARE_SIDE = 384
"""The ground is painted in squares of so many pixels, with progress reported after each."""


@dataclass(frozen=True, eq=False)
class ExportSource:
    """A map, and the battle on it as one viewer sees it. An export draws from nothing else, so it cannot leak."""

    title: str
    board: Board
    art: MapArt | None = None
    view: View | None = None

    @classmethod
    def of(cls, view: View, art: MapArt | None = None) -> "ExportSource":
        """The source for a battle as a side or the GM sees it."""
        return cls(view.settings.title, view.board, art, view)

    @cached_property
    def revealed(self) -> NDArray[np.bool_] | None:
        """A flat array of the hexes that the GM's fog does not make black; None under the rules' fog."""
        return None if self.view is None or self.view.revealed is None else team_sight(self.view)

    @cached_property
    def in_sight(self) -> NDArray[np.bool_] | None:
        """A flat array of the hexes that the viewer's team sees; None if no hex is dim."""
        if self.view and self.view.lit is not None:
            return self.board.flat(self.view.lit)
        return None if self.view is None or self.revealed is not None else team_sight(self.view)

    @cached_property
    def known_board(self) -> Board:
        """The board, without whatever black fog covers."""
        return self.board if self.revealed is None else without_unseen_ground(self.board, self.revealed)

    def board_shown(self, options: "ExportOptions") -> Board:
        """The board that an export shows: with the units, a side's has roofs over the rooms that it has not seen."""
        if options.units and self.view is not None and self.revealed is None:
            return board_with_roofs(self.view)
        return self.known_board


@dataclass(frozen=True)
class ExportOptions:
    """Which parts of the source to draw."""

    grid: bool = True
    units: bool = True
    """Units, items, smoke, damage to structures, and the shading of what is out of sight."""
    marks: bool = True
    """Zones and labels."""
    numbers: bool = False
    """COL,ROW in each hex."""
    ink: bool = False
    """True to save ink, by leaving most of the paper white."""


BARE_MAP = ExportOptions(units=False, marks=False)
"""For a map that players will put their own pieces on: nothing that moves, and none of the GM's notes."""


def check_pixels(pixels: int, place: str, fix: str) -> None:
    """Raises BadInputError, naming `place` and suggesting `fix`, if an export would have too many pixels."""
    if pixels > MOST_PIXELS:
        problem = f"{pixels / 1e6:,.0f} megapixels is past the limit of 256 megapixels"
        raise BadInputError(Fault("", place, problem, fix))


def scale_progress(job: ExportJob[T], start: float, end: float) -> ExportJob[T]:
    """Runs a job as part of a larger one, reporting its progress as from `start` to `end`."""
    while True:
        try:
            yield start + (end - start) * next(job)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]


def draw_in_steps(
    source: ExportSource, options: ExportOptions, scale: float, rect: pygame.Rect, backdrop: Colour = BACKDROP
) -> ExportJob[pygame.Surface]:
    """Draws the pixels `rect` of a source at `scale` pixels per hex, with the map's corner at (0, 0)."""
    style = MapStyle(grid=GRID_STRENGTH if options.grid else 0, ink=options.ink, backdrop=backdrop)
    surface = pygame.Surface(rect.size)
    squares = list(split_into_squares(rect, SQUARE_SIDE))
    board = source.board_shown(options)
    for number, square in enumerate(squares):
        yield number / len(squares)
        ground = run_to_completion(paint_in_steps(board, scale, square, source.art, style))
        surface.blit(ground, square.move(-rect.x, -rect.y))
    camera = Camera.placed(source.board.grid, rect.size, scale, (-rect.x, -rect.y))
    if options.units and source.in_sight is not None:
        Fog(strength=0.3 if options.ink else 1).draw(surface, camera, source.board, source.in_sight)
    if source.revealed is not None:
        Fog(opaque=True, colour=backdrop).draw(surface, camera, source.board, source.revealed)
    yield 1
    if options.numbers:
        draw_hex_numbers(surface, camera)
    if source.view is not None:
        draw_list = draw_list_of(source.view)
        draw_list = replace(
            draw_list,
            areas=draw_list.areas if options.marks else [],
            labels=draw_list.labels if options.marks else [],
            cracks=draw_list.cracks if options.units else {},
        )
        draw_ground_marks(surface, camera, draw_list)
        if options.units:
            draw_pieces(surface, camera, draw_list)
    return surface
