"""Exports a map as a PDF: over as many pages as it takes, with a guide to joining them, counters and stat cards."""

import math
from dataclasses import replace

import numpy as np
import pygame
from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

from game.base.grid import Point
from game.draw.camera import cells_within
from game.draw.export.counters import draw_counters
from game.draw.export.page import place_picture, wrap_lines, write_line
from game.draw.export.source import ExportJob, ExportOptions, ExportSource, draw_in_steps, scale_progress
from game.draw.export.stat_cards import draw_cards
from game.draw.export.tiling import (
    FOOTER_HEIGHT,
    INCH,
    MARGIN,
    MM,
    OVERLAP,
    SMALLEST_HEX,
    Tiling,
    format_length,
    page_name,
)
from game.draw.ground.painter import map_pixel_size, swatch
from game.draw.palette import WHITE
from game.draw.pdf import INK, MUTED, finish_pdf, start_pdf
from game.draw.strokes import between
from game.model.board import Ground
from game.model.definitions import Terrain

JOINING_INSTRUCTIONS = (
    "Print at 100% (actual size), and check a scale bar with a ruler. Cut each page along its dashed lines, at the left"
    " and top. Lay it over its neighbours so that the halves of each crossed circle meet, and tape it."
)
KEY_ROW_HEIGHT = 36


def make_printout(
    source: ExportSource, options: ExportOptions, tiling: Tiling, with_counters: bool = True
) -> ExportJob[bytes]:
    """Draws all the pages, and returns the content of the file."""
    canvas = start_pdf(source.title, tiling.page)
    canvas.setViewerPreference("PrintScaling", "None")
    pages = tiling.pages
    page_fraction = 1 / (len(pages) + 1)
    for number, page in enumerate(pages):
        yield from scale_progress(
            _draw_map_page(canvas, source, options, tiling, *page), number * page_fraction, (number + 1) * page_fraction
        )
        canvas.showPage()
    portrait_page = min(tiling.page), max(tiling.page)
    canvas.setPageSize(portrait_page)
    if len(pages) > 1:
        yield from scale_progress(
            _draw_guide_page(canvas, source, options, tiling, portrait_page), 1 - page_fraction, 1 - page_fraction / 2
        )
        canvas.showPage()
    if with_counters and source.view is not None and source.view.units:
        counters_job = draw_counters(canvas, source.view, portrait_page, tiling.hex_size)
        below = yield from scale_progress(counters_job, 1 - page_fraction / 2, 1 - page_fraction / 4)
        yield from scale_progress(draw_cards(canvas, source.view, portrait_page, below), 1 - page_fraction / 4, 1)
    return finish_pdf(canvas)


def _draw_map_page(
    canvas: Canvas, source: ExportSource, options: ExportOptions, tiling: Tiling, column: int, row: int
) -> ExportJob[None]:
    """Draws one page of the map, with its joining marks and footer."""
    left, top, width, height = tiling.part(column, row)
    points_per_pixel = tiling.hex_size / tiling.scale
    pixels = pygame.Rect(
        left / points_per_pixel,
        top / points_per_pixel,
        math.ceil(width / points_per_pixel) + 1,
        math.ceil(height / points_per_pixel) + 1,
    )
    vector_grid = options.grid and tiling.hex_size >= SMALLEST_HEX and not options.units and source.revealed is None
    picture = yield from draw_in_steps(
        source, replace(options, grid=options.grid and not vector_grid), tiling.scale, pixels, WHITE
    )
    x = MARGIN
    y = tiling.page[1] - MARGIN
    canvas.saveState()
    clip_path = canvas.beginPath()
    clip_path.rect(x, y - height, width, height)
    canvas.clipPath(clip_path, stroke=0)
    picture_x = x - left + pixels.left * points_per_pixel
    picture_y = y + top - pixels.bottom * points_per_pixel
    width_in_points, height_in_points = (length * points_per_pixel for length in pixels.size)
    place_picture(canvas, picture, picture_x, picture_y, width_in_points, height_in_points)
    if vector_grid:
        _draw_vector_grid(canvas, tiling, (left, top, width, height), 0.7 if options.ink else 0.9)
    canvas.restoreState()
    _draw_join_marks(canvas, tiling, column, row)
    _draw_footer(canvas, source, tiling, column, row)


def _draw_vector_grid(canvas: Canvas, tiling: Tiling, part: tuple[float, float, float, float], opacity: float) -> None:
    """Draws the grid as lines, not pixels, so that it is sharp and to size. A pale edge makes it show on dark art."""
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


def _draw_join_marks(canvas: Canvas, tiling: Tiling, column: int, row: int) -> None:
    """Marks the middle of each overlap with another page, and names that page. The left and top are to be cut."""
    _, _, width, height = tiling.part(column, row)
    left = MARGIN
    top = tiling.page[1] - MARGIN
    right = left + width
    bottom = top - height
    half = OVERLAP / 2
    gap = 4 * MM
    across, down = tiling.counts
    if column > 0:
        join = (left + half, top), (left + half, bottom)
        _draw_join(canvas, join, page_name(column - 1, row), (left - gap, top - height / 2), cut=True)
    if row > 0:
        join = (left, top - half), (right, top - half)
        _draw_join(canvas, join, page_name(column, row - 1), (left + width / 2, top + gap / 2), cut=True)
    if column + 1 < across:
        join = (right - half, top), (right - half, bottom)
        _draw_join(canvas, join, page_name(column + 1, row), (right + gap, top - height / 2), cut=False)
    if row + 1 < down:
        join = (left, bottom + half), (right, bottom + half)
        _draw_join(canvas, join, page_name(column, row + 1), (left + width / 2, bottom - gap), cut=False)


def _draw_join(canvas: Canvas, line: tuple[Point, Point], neighbour: str, label_at: Point, cut: bool) -> None:
    """Draws two crossed circles on the line where two pages meet, and dashes the line if it is to be cut."""
    start, end = line
    write_line(canvas, neighbour, *label_at, 8, colour=MUTED, anchor=0.5)
    for colour, weight in ((white, 1.5), (INK, 0.5)):
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(weight)
        if cut:
            canvas.setDash(5, 5)
            canvas.line(*start, *end)
            canvas.setDash()
        for fraction in (0.15, 0.85):
            x, y = between(start, end, fraction)
            canvas.circle(x, y, 2 * MM)
            canvas.lines([(x - 3.5 * MM, y, x + 3.5 * MM, y), (x, y - 3.5 * MM, x, y + 3.5 * MM)])


def _draw_footer(canvas: Canvas, source: ExportSource, tiling: Tiling, column: int, row: int) -> None:
    """Writes the page's name, the title and the hex size, and draws two scale bars."""
    right = tiling.page[0] - MARGIN
    x = MARGIN
    room = right - MARGIN - 2 * INCH - 50
    if tiling.counts != (1, 1):
        write_line(canvas, page_name(column, row), x, MARGIN, 22, bold=True)
        x += 52
        room -= 52
    write_line(canvas, source.title, x, MARGIN + 9, 9, bold=True, room=room)
    hexes = f"A hex is {source.board.metres_per_hex} m, printed {format_length(tiling.hex_size)} flat to flat."
    write_line(canvas, f"{hexes} Print at 100%.", x, MARGIN - 1, 7.5, colour=MUTED, room=room)
    canvas.setLineWidth(0.3)
    canvas.setStrokeColor(INK)
    for y, parts, length, label in ((MARGIN + 8, 2, INCH, "2 in"), (MARGIN, 5, 10 * MM, "50 mm")):
        write_line(canvas, label, right - 2 * INCH - 4, y - 0.5, 7, anchor=1)
        for part in range(parts):
            canvas.rect(right - 2 * INCH + part * length, y, length, 4, fill=1 - part % 2)


def _draw_guide_page(
    canvas: Canvas, source: ExportSource, options: ExportOptions, tiling: Tiling, page: tuple[float, float]
) -> ExportJob[None]:
    """Draws the whole map with its pages outlined, how to join them, and a key to the terrain."""
    room = page[0] - 2 * MARGIN
    y = page[1] - MARGIN - 16
    write_line(canvas, source.title, MARGIN, y, 18, bold=True, room=room)
    whole = " × ".join(f"{length / MM / 10:.0f}" for length in tiling.extent)
    y -= 6
    for line in wrap_lines(f"{len(tiling.pages)} pages make a map of {whole} cm. {JOINING_INSTRUCTIONS}", 10, room):
        y -= 13
        write_line(canvas, line, MARGIN, y, 10)
    shrink = min(room / tiling.extent[0], (page[1] / 2 - FOOTER_HEIGHT) / tiling.extent[1])
    width, height = (length * shrink for length in tiling.extent)
    scale = tiling.hex_size * shrink * 2.5
    pixels = pygame.Rect((0, 0), map_pixel_size(tiling.grid, scale))
    picture = yield from draw_in_steps(source, replace(options, grid=False, numbers=False), scale, pixels, WHITE)
    y -= 12
    place_picture(canvas, picture, MARGIN, y - height, width, height)
    canvas.setLineWidth(0.7)
    for column, row in tiling.pages:
        left, top, wide, tall = (length * shrink for length in tiling.part(column, row))
        canvas.setStrokeColor(INK, 0.7)
        canvas.rect(MARGIN + left, y - top - tall, wide, tall)
        canvas.setFillColor(white)
        canvas.rect(MARGIN + left + 1, y - top - 12, 20, 11, stroke=0, fill=1)
        write_line(canvas, page_name(column, row), MARGIN + left + 11, y - top - 9, 7.5, bold=True, anchor=0.5)
    _draw_terrain_key(canvas, source, options, y - height - 14, room)


def _draw_terrain_key(canvas: Canvas, source: ExportSource, options: ExportOptions, top: float, room: float) -> None:
    """Lists the map's terrains in three columns, each with a picture of its commonest look, as many as fit."""
    board = source.known_board
    cells, counts = np.unique(board.cells, return_counts=True)
    rarest_first = [board.palette[cell] for cell in cells[counts.argsort(kind="stable")]]
    commonest_looks = {ground.terrain: ground.look for ground in rarest_first}
    shown = [name for name in board.terrains if name in commonest_looks][: 3 * int((top - MARGIN) // KEY_ROW_HEIGHT)]
    for number, name in enumerate(shown):
        x = MARGIN + number % 3 * room / 3
        y = top - (number // 3 + 1) * KEY_ROW_HEIGHT
        if source.art is None:
            picture = swatch(board.terrains, Ground(name, commonest_looks[name]), 84, board.grid.flat_top, options.ink)
            place_picture(canvas, picture, x, y, picture.width / 3, picture.height / 3)
        write_line(canvas, board.terrains[name].name, x + 38, y + 17, 9, bold=True, room=room / 3 - 42)
        write_line(canvas, _describe_terrain(board.terrains[name]), x + 38, y + 7, 7, colour=MUTED, room=room / 3 - 42)


def _describe_terrain(terrain: Terrain) -> str:
    """A terrain's effects on play, in one line."""
    effects = []
    if terrain.modifier:
        effects.append(f"Move {terrain.modifier:+}".replace("-", "−"))
    if terrain.stairs:
        effects.append("Move +1 down, −1 up")
    if terrain.solid:
        effects.append("Solid")
    if terrain.height:
        effects.append(f"{terrain.height:g} m")
    if terrain.opacity:
        effects.append(f"opacity {terrain.opacity}")
    if terrain.cover:
        effects.append("cover")
    if terrain.ip:
        effects.append(f"{terrain.ip} IP")
    return " · ".join(effects) or "No effect"
