"""What is exported, and how any rectangle of it is drawn."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.faults import BadInputError, Fault
from game.draw.camera import Camera
from game.draw.draw_list import draw_list_of
from game.draw.fog import Fog, without_unseen_ground
from game.draw.ground.painter import MapArt, MapStyle, paint_in_steps, run_to_completion, split_into_squares
from game.draw.overlays import draw_hex_numbers
from game.draw.palette import BACKDROP, Colour
from game.draw.scene import draw_ground_marks, draw_pieces
from game.files.tmx.pictures import MOST_PIXELS
from game.model.board import Board
from game.model.scene import View
from game.rules.sight.unit_sight import team_sight

T = TypeVar("T")
ExportJob = Generator[float, None, T]
"""Work that yields how much of it is done, from 0 to 1."""

GRID_STRENGTH = 2


@dataclass(frozen=True, eq=False)
class ExportSource:
    """A map, and the battle on it as someone sees it. An export has nothing else to draw from, so it cannot leak."""

    title: str
    board: Board
    art: MapArt | None = None
    view: View | None = None

    @classmethod
    def of(cls, view: View, art: MapArt | None = None) -> "ExportSource":
        """A battle as a side or the GM sees it."""
        return cls(view.settings.title, view.board, art, view)

    @cached_property
    def revealed(self) -> NDArray[np.bool_] | None:
        """Flat array: the hexes that the GM's painted fog leaves clear, if the viewer is under it."""
        return None if self.view is None or self.view.revealed is None else team_sight(self.view)

    @cached_property
    def in_sight(self) -> NDArray[np.bool_] | None:
        """Flat array: the hexes that the viewer's team sees, if the rules' fog applies."""
        return None if self.view is None or self.revealed is not None else team_sight(self.view)

    @cached_property
    def known_board(self) -> Board:
        """The board, without what painted fog covers."""
        return self.board if self.revealed is None else without_unseen_ground(self.board, self.revealed)


@dataclass(frozen=True)
class ExportOptions:
    """What to draw. `units` brings items, smoke and the shade of what is out of sight; `marks` are zones and labels."""

    grid: bool = True
    units: bool = True
    marks: bool = True
    numbers: bool = False
    ink: bool = False


BARE_MAP = ExportOptions(units=False, marks=False)
"""For a map that players will put their own pieces on: nothing that moves, and none of the GM's notes."""


def check_pixels(pixels: int, place: str, fix: str) -> None:
    """Refuses an export that is past the limit."""
    if pixels > MOST_PIXELS:
        problem = f"{pixels / 1e6:,.0f} megapixels is past the limit of 256 megapixels"
        raise BadInputError(Fault("", place, problem, fix))


def scale_progress(steps: ExportJob[T], start: float, end: float) -> ExportJob[T]:
    """`steps` as the stretch from `start` to `end` of some larger work."""
    while True:
        try:
            yield start + (end - start) * next(steps)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]


def draw_in_steps(
    subject: ExportSource, contents: ExportOptions, scale: float, rect: pygame.Rect, backdrop: Colour = BACKDROP
) -> ExportJob[pygame.Surface]:
    """Draws the pixels `rect` of a subject at `scale` pixels per hex, with the map's corner at (0, 0)."""
    style = MapStyle(grid=GRID_STRENGTH * contents.grid, ink=contents.ink, backdrop=backdrop)
    surface = pygame.Surface(rect.size)
    squares = list(split_into_squares(rect, 384))
    for number, square in enumerate(squares):
        yield number / len(squares)
        ground = run_to_completion(paint_in_steps(subject.known_board, scale, square, subject.art, style))
        surface.blit(ground, square.move(-rect.x, -rect.y))
    camera = Camera.placed(subject.board.grid, rect.size, scale, (-rect.x, -rect.y))
    if subject.revealed is not None:
        Fog(opaque=True, colour=backdrop).draw(surface, camera, subject.board, subject.revealed)
    if contents.units and subject.in_sight is not None:
        Fog(strength=0.3 if contents.ink else 1).draw(surface, camera, subject.board, subject.in_sight)
    yield 1
    if contents.numbers:
        draw_hex_numbers(surface, camera)
    if subject.view is not None:
        draw_list = draw_list_of(subject.view)
        draw_list = replace(
            draw_list,
            areas=draw_list.areas if contents.marks else [],
            labels=draw_list.labels if contents.marks else [],
            cracks=draw_list.cracks if contents.units else {},
        )
        draw_ground_marks(surface, camera, draw_list)
        if contents.units:
            draw_pieces(surface, camera, draw_list)
    return surface
