"""Draws pages of counters to cut out, for the units and items of a view, in a PDF."""

from typing import NamedTuple

import pygame
from reportlab.pdfgen.canvas import Canvas

from game.draw.export.page import place_picture, write_line
from game.draw.export.source import ExportJob
from game.draw.export.tiling import INCH, MARGIN, MM, format_length
from game.draw.pdf import BOLD, TINT, line_width
from game.draw.token_style import item_art, side_number, token_of_identity
from game.draw.tokens import Token, item_picture, token_picture, token_pixel_radius
from game.model.scene import View
from game.model.unit import Unit

GAP = 3 * MM
"""The space between counters, and between cards."""
COUNTER_SCALE = 0.91
"""Tokens overhang their hexes on screen, so counters are shrunk by this much to fit inside them."""
HEADING_HEIGHT = 30
DOTS_PER_POINT = 2.5


class _Counter(NamedTuple):
    name: str
    picture: pygame.Surface
    diameter: float
    """How much of the picture's width the counter itself takes, in pixels."""


def plain_token(view: View, unit: Unit) -> Token:
    """A unit's token at its current size and on its current side, without a bar, badges or any sign of its state."""
    return token_of_identity(view, unit.identity)._replace(radius=unit.radius, side=side_number(view, unit.side))


def draw_counters(canvas: Canvas, view: View, page: tuple[float, float], hex_size: float) -> ExportJob[float]:
    """Draws a named counter for each unit and each item on the ground, to suit the printed hexes if the paper allows.

    Returns the height on its last page, which it leaves open, at which they end.
    """
    row_width = page[0] - 2 * MARGIN
    top = page[1] - MARGIN - HEADING_HEIGHT
    pixels_per_hex = round(min(hex_size, 1.5 * INCH) * DOTS_PER_POINT)
    counters = _counters_of(view, pixels_per_hex)
    x = 0.0
    y = top
    row_height = 0.0
    for number, (name, picture, diameter) in enumerate(counters):
        points_per_pixel = min(COUNTER_SCALE * hex_size / pixels_per_hex, row_width / diameter)
        side = diameter * points_per_pixel
        if x + side > row_width + 0.01:
            x = 0
            y = y - row_height - GAP
            row_height = 0
        if y - side < MARGIN:
            canvas.showPage()
            x = 0
            y = top
            row_height = 0
        if (x, y) == (0, top):
            write_line(canvas, f"Counters for hexes of {format_length(hex_size)}", MARGIN, top + 14, 14, bold=True)
        centre_x = MARGIN + x + side / 2
        centre_y = y - side / 2
        width = picture.width * points_per_pixel
        height = picture.height * points_per_pixel
        place_picture(canvas, picture, centre_x - width / 2, centre_y - height / 2, width, height)
        font_size = min(9, hex_size / 11)
        _draw_name_tag(canvas, name, centre_x, centre_y - side * 0.36, font_size, room=min(side * 0.68, 110))
        x = x + side + GAP
        row_height = max(row_height, side)
        yield number / len(counters)
    return y - row_height - GAP


def _counters_of(view: View, pixels_per_hex: int) -> list[_Counter]:
    """The counters for the units, largest first, and then those for the items on the ground."""
    counters = []
    for unit in sorted(view.units.values(), key=lambda unit: -unit.radius):
        picture = token_picture(plain_token(view, unit), pixels_per_hex, view.board.grid.flat_top)
        counters.append(_Counter(unit.name, picture, 2 * token_pixel_radius(unit.radius, pixels_per_hex)))
    for item in view.items.values():
        if item.place is not None:
            picture = item_picture(item_art(item), round(pixels_per_hex * 0.7))
            counters.append(_Counter(item.name, picture, pixels_per_hex * 0.9))
    return counters


def _draw_name_tag(canvas: Canvas, name: str, x: float, y: float, size: float, room: float) -> None:
    """Writes a name on a pale tag centred on `x`. To fit `room` it is shrunk, by up to 40%, and then cut short."""
    size = max(size * 0.6, min(size, size * room / (line_width(name, BOLD, size) + 2)))
    width = min(room, line_width(name, BOLD, size)) + size * 0.7
    canvas.setFillColor(TINT)
    canvas.roundRect(x - width / 2, y - size * 0.3, width, size * 1.3, size / 3, stroke=0, fill=1)
    write_line(canvas, name, x, y, size, bold=True, anchor=0.5, room=room + 1)
