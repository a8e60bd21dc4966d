"""A subject as a PDF: the map over as many pages as it takes, a guide to joining them, counters and stat cards."""

import math
from dataclasses import replace

import numpy as np
import pygame
from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from game.draw.camera import cells_within
from game.draw.export.counters import cards, counters
from game.draw.export.page import place, wrapped, write
from game.draw.export.source import ExportJob, ExportOptions, ExportSource, draw_in_steps, scale_progress
from game.draw.export.tiling import FOOTER, INCH, MARGIN, MM, OVERLAP, SMALLEST, Tiling, format_length, page_name
from game.draw.ground.painter import map_pixel_size, swatch
from game.draw.palette import WHITE
from game.draw.pdf import INK, MUTED, finish_pdf, start_pdf
from game.model.board import Ground
from game.model.definitions import Terrain

JOINING = (
    "Print at 100% (actual size), and check a scale bar with a ruler. Cut each page along its dashed lines, at the left"
    " and top. Lay it over its neighbours so that the halves of each crossed circle meet, and tape it."
)


def make_printout(
    subject: ExportSource, contents: ExportOptions, tiling: Tiling, with_counters: bool = True
) -> ExportJob[bytes]:
    """The file's content."""
    canvas = start_pdf(subject.title, tiling.page)
    canvas.setViewerPreference("PrintScaling", "None")
    pages = tiling.pages
    share = 1 / (len(pages) + 1)
    for number, page in enumerate(pages):
        yield from scale_progress(
            _map_page(canvas, subject, contents, tiling, *page), number * share, (number + 1) * share
        )
        canvas.showPage()
    upright = min(tiling.page), max(tiling.page)
    canvas.setPageSize(upright)
    if len(pages) > 1:
        yield from scale_progress(_guide(canvas, subject, contents, tiling, upright), 1 - share, 1 - share / 2)
        canvas.showPage()
    if with_counters and subject.view is not None and subject.view.units:
        cutting = counters(canvas, subject.view, upright, tiling.hex_size)
        below = yield from scale_progress(cutting, 1 - share / 2, 1 - share / 4)
        yield from scale_progress(cards(canvas, subject.view, upright, below), 1 - share / 4, 1)
    return finish_pdf(canvas)


def _map_page(
    canvas: Canvas, subject: ExportSource, contents: ExportOptions, tiling: Tiling, column: int, row: int
) -> ExportJob[None]:
    left, top, width, height = tiling.part(column, row)
    dot = tiling.hex_size / tiling.scale
    pixels = pygame.Rect(left / dot, top / dot, math.ceil(width / dot) + 1, math.ceil(height / dot) + 1)
    ruled = contents.grid and tiling.hex_size >= SMALLEST and not contents.units and subject.revealed is None
    picture = yield from draw_in_steps(
        subject, replace(contents, grid=contents.grid and not ruled), tiling.scale, pixels, WHITE
    )
    x = MARGIN
    y = tiling.page[1] - MARGIN
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(x, y - height, width, height)
    canvas.clipPath(window, stroke=0)
    place(canvas, picture, x - left + pixels.left * dot, y + top - pixels.bottom * dot, *(n * dot for n in pixels.size))
    if ruled:
        _rule_hexes(canvas, tiling, (left, top, width, height), 0.7 if contents.ink else 0.9)
    canvas.restoreState()
    _join_marks(canvas, tiling, column, row)
    _footer(canvas, subject, tiling, column, row)


def _rule_hexes(canvas: Canvas, tiling: Tiling, part: tuple[float, float, float, float], opacity: float) -> None:
    """The grid as lines rather than pixels, so that it is sharp and to size. A pale edge lifts it off dark art."""
    grid = tiling.grid
    size = tiling.hex_size
    left, top, width, height = part
    columns, rows = cells_within(grid, (left / size, top / size), ((left + width) / size, (top + height) / size))
    path = canvas.beginPath()
    for at in (grid.hex_at(column, row) for row in rows for column in columns):
        x, y = grid.centre(at)
        corners = [
            (MARGIN - left + (x + dx) * size, tiling.page[1] - MARGIN + top - (y + dy) * size)
            for dx, dy in grid.corners
        ]
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
    weight = min(1.4, size / 45)
    for colour, strength, line in ((white, 0.3, 2.4 * weight), (INK, opacity, weight)):
        canvas.setStrokeColor(colour, strength)
        canvas.setLineWidth(line)
        canvas.drawPath(path)


def _join_marks(canvas: Canvas, tiling: Tiling, column: int, row: int) -> None:
    """Down the middle of each overlap: crossed circles on both pages, and on the upper one a line to cut along."""
    _, _, width, height = tiling.part(column, row)
    left = MARGIN
    top = tiling.page[1] - MARGIN
    right = left + width
    bottom = top - height
    half = OVERLAP / 2
    gap = 4 * MM
    across, down = tiling.counts
    joins = [
        (column - 1, row, (left + half, top), (left + half, bottom), (left - gap, top - height / 2)),
        (column, row - 1, (left, top - half), (right, top - half), (left + width / 2, top + gap / 2)),
        (column + 1, row, (right - half, top), (right - half, bottom), (right + gap, top - height / 2)),
        (column, row + 1, (left, bottom + half), (right, bottom + half), (left + width / 2, bottom - gap)),
    ]
    for number, (other_column, other_row, start, end, label) in enumerate(joins):
        if not (0 <= other_column < across and 0 <= other_row < down):
            continue
        write(canvas, page_name(other_column, other_row), *label, 8, colour=MUTED, anchor=0.5)
        for colour, weight in ((white, 1.5), (INK, 0.5)):
            canvas.setStrokeColor(colour)
            canvas.setLineWidth(weight)
            if number < 2:
                canvas.setDash(5, 5)
                canvas.line(*start, *end)
                canvas.setDash()
            for along in (0.15, 0.85):
                x, y = (a + (b - a) * along for a, b in zip(start, end, strict=True))
                canvas.circle(x, y, 2 * MM)
                canvas.lines([(x - 3.5 * MM, y, x + 3.5 * MM, y), (x, y - 3.5 * MM, x, y + 3.5 * MM)])


def _footer(canvas: Canvas, subject: ExportSource, tiling: Tiling, column: int, row: int) -> None:
    right = tiling.page[0] - MARGIN
    x = MARGIN
    room = right - MARGIN - 2 * INCH - 50
    if tiling.counts != (1, 1):
        write(canvas, page_name(column, row), x, MARGIN, 22, bold=True)
        x = x + 52
        room = room - 52
    write(canvas, subject.title, x, MARGIN + 9, 9, bold=True, room=room)
    hexes = f"A hex is {subject.board.metres_per_hex} m, printed {format_length(tiling.hex_size)} flat to flat."
    write(canvas, f"{hexes} Print at 100%.", x, MARGIN - 1, 7.5, colour=MUTED, room=room)
    canvas.setLineWidth(0.3)
    canvas.setStrokeColor(INK)
    for y, parts, length, label in ((MARGIN + 8, 2, INCH, "2 in"), (MARGIN, 5, 10 * MM, "50 mm")):
        write(canvas, label, right - 2 * INCH - 4, y - 0.5, 7, anchor=1)
        for part in range(parts):
            canvas.rect(right - 2 * INCH + part * length, y, length, 4, fill=1 - part % 2)


def _guide(
    canvas: Canvas, subject: ExportSource, contents: ExportOptions, tiling: Tiling, page: tuple[float, float]
) -> ExportJob[None]:
    """The whole map with its pages outlined, how to join them, and a key to the terrain."""
    room = page[0] - 2 * MARGIN
    y = page[1] - MARGIN - 16
    write(canvas, subject.title, MARGIN, y, 18, bold=True, room=room)
    whole = " × ".join(f"{length / MM / 10:.0f}" for length in tiling.extent)
    y -= 6
    for line in wrapped(f"{len(tiling.pages)} pages make a map of {whole} cm. {JOINING}", 10, room):
        y -= 13
        write(canvas, line, MARGIN, y, 10)
    shrink = min(room / tiling.extent[0], (page[1] / 2 - FOOTER) / tiling.extent[1])
    width, height = (length * shrink for length in tiling.extent)
    scale = tiling.hex_size * shrink * 2.5
    pixels = pygame.Rect((0, 0), map_pixel_size(tiling.grid, scale))
    picture = yield from draw_in_steps(subject, replace(contents, grid=False, numbers=False), scale, pixels, WHITE)
    y -= 12
    place(canvas, picture, MARGIN, y - height, width, height)
    canvas.setLineWidth(0.7)
    for column, row in tiling.pages:
        left, top, wide, tall = (length * shrink for length in tiling.part(column, row))
        canvas.setStrokeColor(INK, 0.7)
        canvas.rect(MARGIN + left, y - top - tall, wide, tall)
        canvas.setFillColor(white)
        canvas.rect(MARGIN + left + 1, y - top - 12, 20, 11, stroke=0, fill=1)
        write(canvas, page_name(column, row), MARGIN + left + 11, y - top - 9, 7.5, bold=True, anchor=0.5)
    _key(canvas, subject, contents, y - height - 14, room)


def _key(canvas: Canvas, subject: ExportSource, contents: ExportOptions, top: float, room: float) -> None:
    board = subject.known_board
    numbers, counts = np.unique(board.cells, return_counts=True)
    commonest = {board.palette[n].terrain: board.palette[n].look for n in numbers[counts.argsort(kind="stable")]}
    shown = [name for name in board.terrains if name in commonest][: 3 * int((top - MARGIN) // 36)]
    for number, name in enumerate(shown):
        x = MARGIN + number % 3 * room / 3
        y = top - (number // 3 + 1) * 36
        if subject.art is None:
            picture = swatch(board.terrains, Ground(name, commonest[name]), 84, board.grid.flat_top, contents.ink)
            place(canvas, picture, x, y, picture.width / 3, picture.height / 3)
        write(canvas, board.terrains[name].name, x + 38, y + 17, 9, bold=True, room=room / 3 - 42)
        write(canvas, _effects(board.terrains[name]), x + 38, y + 7, 7, colour=MUTED, room=room / 3 - 42)


def _effects(terrain: Terrain) -> str:
    effects = [
        terrain.modifier and f"Move {terrain.modifier:+}".replace("-", "−"),
        terrain.stairs and "Move +1 down, −1 up",
        terrain.solid and "Solid",
        terrain.height and f"{terrain.height:g} m",
        terrain.opacity and f"opacity {terrain.opacity}",
        terrain.cover and "cover",
        terrain.ip and f"{terrain.ip} IP",
    ]
    return " · ".join(str(effect) for effect in effects if effect) or "No effect"
