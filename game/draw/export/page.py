"""Words and pictures on a PDF's page."""

import re
from io import BytesIO

import pygame
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from game.draw import text
from game.draw.pdf import BOLD, INK, REGULAR

rl_config.useA85 = 0  # Pictures as text take a quarter more room and seconds more time.

_MEASURED = 40


def write(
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
    """One line, cut short to fit `room`. `anchor` is how far along it `x` is: 0 at its left, 1 at its right."""
    line = re.sub(r"\s", " ", text.printable(text.shorten(words, _MEASURED, round(room * _MEASURED / size), bold)))
    font = BOLD if bold else REGULAR
    canvas.setFont(font, size)
    canvas.setFillColor(colour)
    canvas.drawString(x - anchor * canvas.stringWidth(line, font, size), y, line)


def wrapped(words: str, size: float, room: float) -> tuple[str, ...]:
    """`words` as lines that fit `room`."""
    return text.wrap(words, _MEASURED, round(room * _MEASURED / size))


def place(canvas: Canvas, picture: pygame.Surface, x: float, y: float, width: float, height: float) -> None:
    """A picture with its bottom left corner at a point. One with no clear parts is packed as a JPEG."""
    if picture.get_flags() & pygame.SRCALPHA:
        reader = ImageReader(Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")))
    else:
        packed = BytesIO()
        Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")).save(packed, "JPEG", quality=88)
        reader = ImageReader(BytesIO(packed.getvalue()))
    canvas.drawImage(reader, x, y, width, height, mask="auto")
