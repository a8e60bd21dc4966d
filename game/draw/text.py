"""Text in the game's typeface: drawing, measuring, wrapping and shortening. Sizes and widths are surface pixels."""

import io
import re
from bisect import bisect_right
from functools import cache, lru_cache

import pygame

from game.base.folders import ASSETS
from game.draw import other_scripts
from game.draw.palette import TEXT, Colour

REGULAR_FONT = ASSETS / "fonts" / "Lato-Regular.ttf"
BOLD_FONT = ASSETS / "fonts" / "Lato-Bold.ttf"
LONGEST_LINE = 600  # Characters; more than any screen can show.

_BREAKS = re.compile(r"[ \t\n\r]")
_SPACE = "\u2005"  # As wide as a plain space, but never kerned, which at small sizes runs words together.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@cache
def font(size: int, bold: bool = False) -> pygame.Font:
    """The typeface at a font size of `size` pixels."""
    pygame.font.init()
    return pygame.Font(io.BytesIO(_font_file(bold)), max(1, size))


@cache
def _font_file(bold: bool) -> bytes:
    """A typeface's file. Each new letter takes many small reads, which are quicker from memory."""
    return (BOLD_FONT if bold else REGULAR_FONT).read_bytes()


def printable(text: str) -> str:
    """Text as one line that the font can draw: breaks become spaces, and control characters a visible mark."""
    return _UNPRINTABLE.sub("\ufffd", _BREAKS.sub(_SPACE, text[:LONGEST_LINE]))


@lru_cache(maxsize=16384)
def width(text: str, size: int, bold: bool = False) -> int:
    """The width of one line of text."""
    if other_scripts.are_in(text):
        return other_scripts.width(other_scripts.runs_of(printable(text), font(size, bold), bold))
    return font(size, bold).size(printable(text))[0]


def height(size: int) -> int:
    """The height of a line's box. Capitals are centred in it; a rendered line has some spare rows below."""
    return font(size).get_height()


@lru_cache(maxsize=2048)
def render(text: str, size: int, colour: Colour = TEXT, bold: bool = False) -> pygame.Surface:
    """A picture of one line on a clear background. The surface is shared, so copy it before changing it."""
    if not width(text, size, bold):
        return pygame.Surface((0, height(size)), pygame.SRCALPHA)
    face = font(size, bold)
    if other_scripts.are_in(text):
        return other_scripts.render(other_scripts.runs_of(printable(text), face, bold), face, colour)
    return face.render(printable(text), True, colour)


def draw(
    surface: pygame.Surface,
    text: str,
    at: tuple[float, float],
    size: int,
    colour: Colour = TEXT,
    bold: bool = False,
    anchor: str = "topleft",
) -> pygame.Rect:
    """Draws one line with its `anchor` (any point of a Rect, such as "center") at `at`, and returns its box."""
    line = render(text, size, colour, bold)
    box = pygame.Rect(0, 0, line.width, height(size))
    setattr(box, anchor, (round(at[0]), round(at[1])))
    surface.blit(line, box)
    return box


def fitting(text: str, size: int, room: int, bold: bool = False) -> int:
    """How many characters from the start of `text` fit in a width of `room`."""
    counts = range(min(len(text), LONGEST_LINE) + 1)
    return max(0, bisect_right(counts, room, key=lambda count: width(text[:count], size, bold)) - 1)


@lru_cache(maxsize=4096)
def shorten(text: str, size: int, room: int, bold: bool = False) -> str:
    """`text` if it fits in `room`, or else as much as does, ending in an ellipsis."""
    if len(text) <= LONGEST_LINE and width(text, size, bold) <= room:
        return text
    return text[: fitting(text, size, room - width("…", size, bold), bold)].rstrip() + "…"


def line_spans(text: str, size: int, room: int, bold: bool = False) -> list[tuple[int, int]]:
    """Where each line starts and ends in `text`, broken at newlines, at spaces, and inside words that are too long."""
    spans = []
    offset = 0
    for paragraph in text.split("\n"):
        spans += [(offset + start, offset + end) for start, end in _paragraph_spans(paragraph, size, room, bold)]
        offset += len(paragraph) + 1
    return spans


@lru_cache(maxsize=8192)
def _paragraph_spans(text: str, size: int, room: int, bold: bool) -> tuple[tuple[int, int], ...]:
    """The `line_spans` of one paragraph. They are kept, so that typing in a long text breaks only one afresh."""
    spans = []
    start = 0
    end = len(text)
    while end - start > LONGEST_LINE or width(text[start:end], size, bold) > room:
        stop = start + max(1, fitting(text[start : min(end, start + LONGEST_LINE)], size, room, bold))
        if stop >= end:
            break
        space = text.rfind(" ", start + 1, stop + 1)
        spans.append((start, stop if space < 0 else space))
        start = stop if space < 0 else space + 1
    return (*spans, (start, end))


@lru_cache(maxsize=2048)
def wrap(text: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    """`text` as lines no wider than `room`."""
    return tuple(text[start:end].removesuffix("\r") for start, end in line_spans(text, size, room, bold))
