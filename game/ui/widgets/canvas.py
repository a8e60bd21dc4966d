"""Drawing in logical pixels. The UI scale is applied here and nowhere else."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame

from game.draw import text as lettering
from game.draw.palette import CARD, INK, LINE, MUTED, PANEL, TEXT, Colour
from game.ui.layout import Box, Point
from game.ui.widgets import shapes

Align = Literal["left", "centre", "right"]
BODY_SIZE = 14
LINE_SPACING = 1.4
_ALIGN_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
"""How much of a line's spare width goes on its left."""


class Mark(NamedTuple):
    """A record of something that a frame drew. Hit tests and layout tests read these.

    `kind` is "text", "panel" or a kind of widget. Only an area that responds to the mouse has a `name`.
    """

    kind: str
    label: str
    rect: pygame.Rect
    clip: pygame.Rect
    name: str = ""
    shortened: bool = False
    disabled: str = ""


class Tip(NamedTuple):
    """A tooltip: what the thing under the pointer does, its key, and why it is disabled."""

    box: Box
    text: str
    chord: str = ""
    disabled: str = ""


class Canvas:
    """Draws shapes and text on the window's surface."""

    surface: pygame.Surface
    scale: float

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.pointer: Point = (-1, -1)
        self.tooltip: Tip | None = None

    @property
    def box(self) -> Box:
        """The whole window, at least 1280 × 720; a fresh copy to cut up."""
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    @property
    def pointer_px(self) -> Point:
        """The pointer in surface pixels."""
        return self.pointer[0] * self.scale, self.pointer[1] * self.scale

    def px(self, box: Box) -> pygame.Rect:
        """A box in surface pixels, for drawing on `surface` directly."""
        scale = self.scale
        x = round(box.x * scale)
        y = round(box.y * scale)
        return pygame.Rect(x, y, max(0, round(box.right * scale) - x), max(0, round(box.bottom * scale) - y))

    def logical(self, point: Point) -> Point:
        """A point of the surface in logical pixels."""
        return point[0] / self.scale, point[1] / self.scale

    def over(self, box: Box) -> bool:
        """True if the pointer is on a visible part of `box`."""
        return box.holds(self.pointer) and self.surface.get_clip().collidepoint(self.pointer_px)

    def shows(self, box: Box) -> bool:
        """True if any of `box` is in view, and so worth drawing."""
        return self.surface.get_clip().colliderect(self.px(box))

    def tip(self, box: Box, text: str) -> None:
        """Gives any part of the screen a tooltip."""
        if text and self.over(box):
            self.tooltip = Tip(box.copy(), text)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Confines drawing and clicks to `box`."""
        outer = self.surface.get_clip()
        self.surface.set_clip(outer.clip(self.px(box)))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def fill(self, box: Box, colour: Colour = PANEL) -> None:
        """Draws a square-cornered block. Clicks on it do not reach a map beneath."""
        rect = self.px(box)
        clip = self.surface.get_clip()
        self.surface.fill(colour, rect.clip(clip))
        self.marks.append(Mark("panel", "", rect, clip))

    def panel(
        self, box: Box, fill: Colour | None = CARD, border: Colour | None = LINE, radius: float = 8, alpha: int = 255
    ) -> None:
        """Draws a rounded rectangle. If it is filled, clicks on it do not reach a map beneath."""
        self.plate(box, fill, border, radius, alpha)
        if fill:
            self.marks.append(Mark("panel", "", self.px(box), self.surface.get_clip()))

    def plate(
        self, box: Box, fill: Colour | None, border: Colour | None = None, radius: float = 6, alpha: int = 255
    ) -> None:
        """Draws a rounded rectangle that clicks pass through, such as a dot or a label that follows the pointer."""
        rect = self.px(box)
        corner = round(radius * self.scale)
        thickness = max(1, round(self.scale))
        shapes.draw_plate(self.surface, rect, corner, fill, border, thickness, alpha)

    def rule(self, box: Box, edge: Literal["top", "bottom", "left", "right"] = "top", colour: Colour = LINE) -> None:
        """Draws a thin line along one edge of `box`."""
        rect = self.px(box)
        thickness = max(1, round(self.scale))
        size = (rect.w, thickness) if edge in ("top", "bottom") else (thickness, rect.h)
        line = pygame.Rect(rect.topleft, size)
        setattr(line, edge, getattr(rect, edge))
        self.surface.fill(colour, line.clip(self.surface.get_clip()))

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        """Draws a gauge that is `share` (0-1) full."""
        self.plate(box, INK, radius=box.h / 2)
        if share > 0:
            self.plate(Box(box.x, box.y, max(box.h, box.w * min(1, share)), box.h), colour, radius=box.h / 2)

    def icon(self, box: Box, name: str, colour: Colour = TEXT, size: float = 16) -> None:
        """Draws a line icon in the middle of `box`: a name from `shapes.ICONS`, or an SVG path in a square of 24."""
        self.picture(box, shapes.icon(name, round(size * self.scale), colour))

    def picture(self, box: Box, picture: pygame.Surface) -> None:
        """Draws a surface, unscaled, in the middle of `box`. Make it at the size of `px(box)`."""
        self.surface.blit(picture, picture.get_rect(center=self.px(box).center))

    def text_width(self, text: str, size: float = BODY_SIZE, bold: bool = False) -> float:
        """The width of the narrowest box that holds `text` on one line."""
        return (lettering.width(text, round(size * self.scale), bold) + 1) / self.scale

    def text(
        self,
        box: Box,
        text: str,
        size: float = BODY_SIZE,
        colour: Colour = TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """Draws one line, centred vertically, and returns its width. If too long it is shortened, with a tooltip."""
        rect = self.px(box)
        font_px = round(size * self.scale)
        clip = self.surface.get_clip()
        fitted = lettering.shorten(text, font_px, rect.w, bold)
        width = lettering.width(fitted, font_px, bold)
        height = lettering.height(font_px)
        left = rect.x + (rect.w - width) * _ALIGN_SHARES[align]
        place = pygame.Rect(left, rect.y + (rect.h - height) // 2, width, height)
        if text and clip.colliderect(place):
            self.surface.blit(lettering.render(fitted, font_px, colour, bold), place)
            self.marks.append(Mark("text", text, place, clip, shortened=fitted != text))
            if fitted != text and not self.tooltip:
                self.tip(box, text)
        return width / self.scale

    def heading(self, box: Box, text: str, colour: Colour = MUTED) -> None:
        """Draws a group's heading, in small capitals."""
        self.text(box, text.upper(), 12, colour, bold=True)

    def labelled_row(self, column: Box, label: str) -> Box:
        """Cuts a row of a form off the top of `column`, draws its label, and returns the room for its control."""
        row = column.cut_top(34, 8)
        self.text(row.cut_left(84), label, colour=MUTED)
        return row

    def pair(self, box: Box, label: str, value: str, colour: Colour = TEXT, size: float = BODY_SIZE) -> None:
        """Draws a muted label on the left and its value on the right."""
        value_width = self.text(box, value, size, colour, align="right")
        self.text(Box(box.x, box.y, box.w - value_width - 8, box.h), label, size, MUTED)

    def wrap_text(self, text: str, width: float, size: float = BODY_SIZE, bold: bool = False) -> tuple[str, ...]:
        """`text` broken into lines that fit in `width`."""
        return lettering.wrap(text, round(size * self.scale), int(width * self.scale) - 1, bold)

    def paragraph_height(self, text: str, width: float, size: float = BODY_SIZE, bold: bool = False) -> float:
        """The height that `paragraph` needs for `text`."""
        return len(self.wrap_text(text, width, size, bold)) * round(size * LINE_SPACING)

    def paragraph(
        self,
        box: Box,
        text: str,
        size: float = BODY_SIZE,
        colour: Colour = TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Draws wrapped text, and cuts its height off the top of `box`. What does not fit is shortened."""
        lines = self.wrap_text(text, box.w, size, bold)
        line_height = round(size * LINE_SPACING)
        most_lines = max(1, int((box.h + 2) // line_height))
        if len(lines) > most_lines:
            self.tip(box, text)
            last = most_lines - 1
            overlong_line = " ".join(lines[last : last + 3])  # `text` will shorten it, with an ellipsis.
            lines = (*lines[:last], overlong_line)
        for line in lines:
            self.text(box.cut_top(line_height), line, size, colour, bold, align)

    def cap_width(self, label: str) -> float:
        """The width that `key_cap` needs for `label`."""
        return max(20, self.text_width(label, 11, bold=True) + 10)

    def key_cap(self, box: Box, label: str, colour: Colour = MUTED, fill: Colour = INK) -> None:
        """Draws a key's name on a small plate in the middle of `box`."""
        cap = box.centred(self.cap_width(label), 20)
        self.plate(cap, fill, radius=4)
        self.text(cap, label, 11, colour, bold=True, align="centre")
