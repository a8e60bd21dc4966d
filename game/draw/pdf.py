"""The fonts, lettering, paper sizes and colours that all of the game's PDFs share."""

from functools import cache
from io import BytesIO

import pygame
from PIL import Image
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.base.folders import ASSETS
from game.draw import other_scripts, text

REGULAR = "Lato"
BOLD = "Lato-Bold"
PAPERS: dict[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}

INK = HexColor("#151b24")
MUTED = HexColor("#5b6776")
RULE = HexColor("#b9c2cd")
TINT = HexColor("#eef4f8")
ACCENT = HexColor("#0b7fa6")

_PICTURED_SIZE = 96
"""The font size, in pixels, at which a line in another script is made into a picture."""


@cache
def _register_fonts() -> None:
    registerFont(TTFont(REGULAR, str(ASSETS / "fonts" / "Lato-Regular.ttf")))
    registerFont(TTFont(BOLD, str(ASSETS / "fonts" / "Lato-Bold.ttf")))


def start_pdf(title: str, size: tuple[float, float]) -> Canvas:
    """A blank document with the fonts ready. `size` is that of its pages, in points."""
    _register_fonts()
    canvas = Canvas(BytesIO(), pagesize=size, initialFontName=REGULAR)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setCreator("Scale Zero")
    return canvas


def finish_pdf(canvas: Canvas) -> bytes:
    """Ends a document, and returns the content of its file."""
    return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def line_width(line: str, font: str, size: float) -> float:
    """The width in points of what `draw_line` draws."""
    if other_scripts.are_in(line):
        return text.width(line, _PICTURED_SIZE, font == BOLD) * size / _PICTURED_SIZE
    return stringWidth(line, font, size)


def draw_line(canvas: Canvas, line: str, x: float, y: float, font: str, size: float, colour: Color) -> None:
    """Writes a line from `x` on the baseline `y`.

    One with another script in it goes in as a picture, since reportlab can neither embed most systems' fonts for
    those scripts nor join their letters.
    """
    if not other_scripts.are_in(line):
        canvas.setFont(font, size)
        canvas.setFillColor(colour)
        canvas.drawString(x, y, line)
        return
    red, green, blue = colour.bitmap_rgb()
    picture = text.render(line, _PICTURED_SIZE, (red, green, blue), font == BOLD)
    if picture.width:
        points = size / _PICTURED_SIZE
        bottom = y - (picture.height - text.font(_PICTURED_SIZE).get_ascent()) * points
        reader = ImageReader(Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")))
        canvas.drawImage(reader, x, bottom, picture.width * points, picture.height * points, mask="auto")
