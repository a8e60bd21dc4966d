"""Puts text and pictures on a page of a PDF. Lengths are in points, and y counts up from the bottom."""

import re
from io import BytesIO

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from game.draw import text
from game.draw.pdf import BOLD, INK, REGULAR, draw_line, line_width

rl_config.useA85 = 0  # Stores pictures as binary. As ASCII they are a quarter larger, and seconds slower to write.

_MEASURING_SIZE = 40
"""Text is measured at this font size in pixels, and the result is scaled."""


def write_line(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    size: float = 9,
    *,
    bold: bool = False,
    colour: Color = INK,
    anchor: float = 0,
    room: float = 10_000,
) -> None:
    """Writes one line, cut short to fit `room`. `anchor` is how far along it `x` is: 0 at its left, 1 at its right."""
    shortened = text.shorten(words, _MEASURING_SIZE, round(room * _MEASURING_SIZE / size), bold)
    line = re.sub(r"\s", " ", text.printable(shortened))
    font = BOLD if bold else REGULAR
    draw_line(canvas, line, x - anchor * line_width(line, font, size), y, font, size, colour)


def wrap_lines(words: str, size: float, room: float) -> tuple[str, ...]:
    """Breaks text into lines no wider than `room`."""
    return text.wrap(words, _MEASURING_SIZE, round(room * _MEASURING_SIZE / size))


def place_picture(canvas: Canvas, picture: pygame.Surface, x: float, y: float, width: float, height: float) -> None:
    """Draws a picture with its bottom left corner at a point. One with no transparency is stored as a JPEG."""
    if picture.get_flags() & pygame.SRCALPHA:
        reader = ImageReader(Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")))
    else:
        packed = BytesIO()
        Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")).save(packed, "JPEG", quality=88)
        reader = ImageReader(BytesIO(packed.getvalue()))
    canvas.drawImage(reader, x, y, width, height, mask="auto")
