"""The simple marks that the rest of the overlay is made of: regions, thin lines and labels."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Point
from game.base.hexes import Hex, distance
from game.draw import overlays
from game.draw.camera import Camera
from game.draw.draw_list import draw_list_of
from game.draw.palette import INK, TEXT, Colour
from game.draw.regions import RegionStyle, draw_region, outlines
from game.draw.scene import MIN_LABEL_SCALE, placed_labels
from game.draw.strokes import bearing, between, disc, stroke, towards
from game.draw.tokens import Token, draw_tokens, token_pixel_radius
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.map_painter import ASIDE_BEARING, ASIDE_HEXES
from game.ui.widgets import Ui

LINE_INSET = 0.45
"""How far short of a hex's centre a thin line stops, in hexes."""
CLEAR_SQUARE = 0.7
"""The width of the square at a token's centre that labels keep clear of, in hexes."""


class _Label(NamedTuple):
    """Words to draw at a pixel. `anchor` names the point of their box that goes there, as pygame's Rect does."""

    words: str
    pixel: Point
    colour: Colour
    anchor: str
    target: pygame.Rect | None
    """The box of what it labels, which it must not cover."""
    is_optional: bool
    """True if it is left out where there is no room beside what it labels."""


class Painter:
    """The window's `MapPainter`, for one frame. Labels are saved up for `draw_labels`, so that no line crosses them."""

    def __init__(self, ui: Ui, camera: Camera, filled_regions: int) -> None:
        self.surface = ui.surface
        self.camera = camera
        self.font_size = round(13 * ui.scale)
        self._filled_regions = filled_regions
        self._labels: list[_Label] = []
        self._pips: list[pygame.Rect] = []

    @property
    def is_zooming(self) -> bool:
        """True if the zoom has only just changed, so that drawing must be quick."""
        return self._filled_regions == 0

    def draw_region(self, number: int, hexes: frozenset[Hex], style: RegionStyle) -> None:
        """Draws a set of hexes. It is a bare outline unless its `number`, from 0, is among the filled regions."""
        camera = self.camera
        if number < self._filled_regions:
            draw_region(self.surface, camera, hexes, style)
        else:
            self.draw_outline(hexes, style.colour)

    def draw_outline(self, hexes: frozenset[Hex], colour: Colour) -> None:
        """Draws a hairline round a set of hexes. It is not smoothed while the player zooms."""
        camera = self.camera
        draw_lines = pygame.draw.lines if self.is_zooming else pygame.draw.aalines
        for loop in outlines(camera.grid, hexes):
            draw_lines(self.surface, colour, False, (loop * camera.scale + camera.origin).tolist())

    def draw_border(self, loops: Iterable[NDArray[np.float64]], colour: Colour) -> None:
        """Draws the `outlines` of some hexes, with a dark edge that shows on any ground."""
        camera = self.camera
        for loop in loops:
            points = (loop * camera.scale + camera.origin).tolist()
            pygame.draw.lines(self.surface, INK, False, points, round(4 * camera.ui_scale))
            pygame.draw.lines(self.surface, colour, False, points, round(2 * camera.ui_scale))

    def draw_thin_line(self, start: Hex, end: Hex, colour: Colour, aimed_at: Hex | None = None) -> None:
        """Draws a line between two hexes. With `aimed_at`, it has the same length but points at that hex."""
        start_pixel = self.camera.centre(start)
        end_pixel = self.camera.centre(end)
        if start_pixel == end_pixel:
            return
        heading = bearing(start_pixel, self.camera.centre(aimed_at or end))
        inset = self.camera.scale * LINE_INSET
        length = math.dist(start_pixel, end_pixel)
        ends = [towards(start_pixel, heading, inset), towards(start_pixel, heading, length - inset)]
        stroke(self.surface, colour, ends, self.camera.scale / 32)

    def draw_hex(self, at: Hex, colour: Colour, fill: float) -> None:
        overlays.draw_hex(self.surface, self.camera, at, colour, fill)

    def draw_walk(self, hexes: Sequence[Hex], colour: Colour, bought_from: int | None) -> None:
        overlays.draw_path(self.surface, self.camera, hexes, colour, bought_from=bought_from)

    def draw_later_step(self, start: Hex, end: Hex) -> None:
        pygame.draw.aaline(self.surface, TEXT, self.camera.centre(start), self.camera.centre(end))

    def draw_arrowhead(self, start: Hex, end: Hex, colour: Colour) -> None:
        overlays.draw_arrowhead(self.surface, self.camera, self.camera.centre(start), self.camera.centre(end), colour)

    def draw_link(self, start: Hex, end: Hex, colour: Colour) -> None:
        ends = self.camera.centre(start), self.camera.centre(end)
        dots = distance(start, end)
        for dot in range(1, dots):
            disc(self.surface, colour, between(*ends, dot / dots), 2)
        for pixel in ends:
            disc(self.surface, colour, pixel, self.camera.scale * 0.5, width=2)

    def draw_leap(self, start: Hex, end: Hex, colour: Colour) -> None:
        overlays.draw_leap(self.surface, self.camera, start, end, colour)

    def draw_sight_line(
        self, start: Hex, end: Hex, colour: Colour, blocked_at: Hex | None = None, beyond: int = 0, dashed: bool = False
    ) -> None:
        overlays.draw_sight_line(self.surface, self.camera, start, end, colour, blocked_at, beyond, dashed)

    def draw_reticle(self, at: Hex, radius: int, colour: Colour) -> None:
        overlays.draw_reticle(self.surface, self.camera, at, radius, colour)

    def draw_pip(self, at: Hex, number: int, colour: Colour, *, aside: bool) -> None:
        pixel = self.camera.centre(at)
        if aside:
            pixel = towards(pixel, ASIDE_BEARING, self.camera.scale * ASIDE_HEXES)
        self._pips.append(overlays.draw_pip(self.surface, self.camera, pixel, str(number), colour))

    def draw_token(self, at: Hex, token: Token) -> None:
        draw_tokens(self.surface, self.camera, [(self.camera.centre(at), token, 1)], hurried=self.is_zooming)

    def label_leap(self, start: Hex, end: Hex, words: str, colour: Colour) -> None:
        x, y = overlays.arc_point(self.camera.centre(start), self.camera.centre(end), 0.5)
        self.label_pixel((x, y - self.font_size / 2), words, colour, "midbottom")

    def label_hex(
        self, at: Hex, radius: int, words: str, colour: Colour, below: bool = False, is_optional: bool = False
    ) -> None:
        """Adds a label above or below a token of `radius` in a hex. An optional one gives way in a crowd."""
        if not self.camera.shows(at, radius):
            return
        x, y = self.camera.centre(at)
        reach = token_pixel_radius(radius, self.camera.scale)
        offset = reach + self.font_size * 0.6
        target = pygame.Rect(x - reach, y - reach, 2 * reach, 2 * reach)
        if not is_optional and self._is_said_already(target, words):
            return
        if below:
            self.label_pixel((x, y + offset), words, colour, "midtop", target, is_optional)
        else:
            self.label_pixel((x, y - offset), words, colour, "midbottom", target, is_optional)

    def label_pixel(
        self,
        pixel: Point,
        words: str,
        colour: Colour,
        anchor: str,
        target: pygame.Rect | None = None,
        is_optional: bool = False,
    ) -> None:
        """Adds a label at a pixel, unless that is more than three hexes outside the picture."""
        margins = 6 * self.camera.scale
        if self.camera.viewport.inflate(margins, margins).collidepoint(pixel):
            self._labels.append(_Label(words, pixel, colour, anchor, target, is_optional))

    def _is_said_already(self, target: pygame.Rect, words: str) -> bool:
        """True if a token has a label with these words in it, as when the pointer offers the deed that is drawn."""
        labels = (label for label in self._labels if label.target and label.target.collidepoint(target.center))
        return any(words.casefold() in label.words.casefold() for label in labels)

    def draw_labels(self, view: View, clear_of: Iterable[Unit]) -> None:
        """Draws every label, clear of the others, place names, numbered discs, all that is labelled and some units."""
        camera = self.camera
        square = pygame.Rect(0, 0, camera.scale * CLEAR_SQUARE, camera.scale * CLEAR_SQUARE)
        taken = [square.move_to(center=camera.centre(unit.at)) for unit in clear_of]
        taken += [square.move_to(center=label.target.center) for label in self._labels if label.target]
        taken += self._pips
        if self._labels and camera.scale >= MIN_LABEL_SCALE:
            taken += [box for _, box in placed_labels(camera, draw_list_of(view))]
        for words, pixel, colour, anchor, target, is_optional in sorted(
            self._labels, key=lambda label: label.is_optional
        ):
            overlays.draw_pill(
                self.surface, words, pixel, self.font_size, colour, anchor, camera.viewport, taken, target, is_optional
            )
