import math
from dataclasses import replace
from io import BytesIO
from itertools import pairwise, product

import numpy as np
import pygame
import pytest
from PIL import Image
from pypdf import PdfReader

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.draw.export.png import make_png
from game.draw.export.printout import make_printout
from game.draw.export.source import BARE_MAP, ExportOptions, ExportSource, draw_in_steps
from game.draw.export.tabletops import PLAIN_PICTURE, TABLETOPS
from game.draw.export.tiling import INCH, MARGIN, MM, OVERLAP, choose_tiling, page_name, parse_hex_size
from game.draw.ground.painter import run_to_completion
from tests.support.boards import LAYOUTS, board_of, random_board

PITCH = 0.8660254


def target_centre(column, row, size, flat_top, odd):
    """Where a tabletop puts a hex: the first hex's box touches (0, 0), and every other line is shifted by half."""
    line, along = (column, row) if flat_top else (row, column)
    shift = 0.5 if line % 2 == odd else 0
    place = size / math.sqrt(3) + line * PITCH * size, size * (along + 0.5 + shift)
    return place if flat_top else place[::-1]


def measured_centre(ruled, plain, near):
    """The middle of the patch of snow, bounded by grid lines, that holds the pixel `near`."""
    ruled, plain = (np.asarray(each, int).sum(2) for each in (ruled, plain))
    inside = (ruled > plain - 24) & (plain > 400)
    marks = pygame.surfarray.make_surface(np.dstack([inside.T * 255] * 3))
    patch = pygame.mask.from_threshold(marks, "white", (1, 1, 1)).connected_component(near)
    return np.argwhere(pygame.surfarray.array_red(patch.to_surface())).mean(0) + 0.5, patch.count()


@pytest.mark.parametrize(("flat_top", "odd"), LAYOUTS)
@pytest.mark.parametrize(
    ("name", "size"), [*((name, None) for name in TABLETOPS), ("roll20", 140), ("roll20", 81), ("maptool", 51)]
)
def test_corner_hexes_lie_within_a_pixel_of_the_tabletops_grid(name, size, flat_top, odd):
    source = ExportSource("", board_of({}, 60, 60, fill="ice", flat_top=flat_top, stagger_odd=odd))
    layout = TABLETOPS[name].layout(source.board.grid, size)
    said = dict(TABLETOPS[name].settings(layout, 1))["Grid type"]
    shifts_the_first_line = "Odd" in said  # Foundry's Odd lowers column 0, and its Even lowers column 1.
    blank = int(not odd and not shifts_the_first_line)
    for column, row in product((0, 59), repeat=2):
        shifted = (column + blank, row) if flat_top else (column, row + blank)
        x, y = target_centre(*shifted, layout.size, flat_top, not shifts_the_first_line)
        crop = pygame.Rect(x - layout.size, y - layout.size, 2 * layout.size, 2 * layout.size)
        assert pygame.Rect((0, 0), layout.rect.size).contains(crop.inflate(-layout.size - 2, -layout.size - 2))
        pictures = [
            pygame.surfarray.array3d(
                run_to_completion(
                    draw_in_steps(source, ExportOptions(grid=grid), layout.size, crop.move(layout.rect.topleft))
                )
            ).swapaxes(0, 1)
            for grid in (True, False)
        ]
        centre, area = measured_centre(*pictures, (layout.size, layout.size))
        assert area == pytest.approx(PITCH * layout.size**2, rel=0.15)
        assert math.dist(centre + crop.topleft, (x, y)) <= 1


def test_a_png_holds_exactly_what_is_drawn_and_progress_only_rises():
    source = ExportSource("", random_board(3, 14, 24))
    layout = TABLETOPS["maptool"].layout(source.board.grid, 20)
    shares = []
    assert layout.rect.left or layout.rect.top or source.board.grid.stagger_odd
    steps = make_png(source, ExportOptions(), layout)
    with pytest.raises(StopIteration) as finished:
        while True:
            shares.append(next(steps))
    whole = run_to_completion(draw_in_steps(source, ExportOptions(), 20, layout.rect))
    picture = Image.open(BytesIO(finished.value.value))
    assert (picture.size, picture.tobytes()) == (whole.size, pygame.image.tobytes(whole, "RGB"))
    assert shares == sorted(shares)
    assert shares[0] == 0 and 0.8 < shares[-1] <= 1


@pytest.mark.parametrize(("name", "size"), [("maptool", 8), ("maptool", 351), ("roll20", 100), ("foundry", 99)])
def test_a_size_that_the_tabletop_cannot_take_is_refused(name, size):
    with pytest.raises(BadInputError, match=TABLETOPS[name].name):
        TABLETOPS[name].layout(Grid(5, 5), size)


def test_past_256_megapixels_is_refused_with_a_size_that_works():
    grid = Grid(512, 512)
    with pytest.raises(BadInputError, match=r"256 megapixels.* 33 pixels"):
        PLAIN_PICTURE.layout(grid, 34)
    assert math.prod(PLAIN_PICTURE.layout(grid, 33).rect.size) <= 256e6
    with pytest.raises(BadInputError, match="256 megapixels"):
        choose_tiling(grid, "a4", INCH)
    assert len(choose_tiling(grid, "a4", None).pages) == 1


def hexagons(page):
    """The corners of each six-sided path on a page, in points."""
    paths = []
    for numbers, operator in page.get_contents().operations:
        if operator == b"m":
            paths.append([])
        if operator in (b"m", b"l"):
            paths[-1].append([float(number) for number in numbers])
    return np.array([path for path in paths if len(path) == 6])


@pytest.mark.parametrize(
    ("paper", "sheet", "typed", "points", "flat_top"),
    [("a4", (595.28, 841.89), "1in", 72, False), ("letter", (612, 792), "30 mm", 85.039, True)],
)
def test_printed_hexes_measure_right_and_pages_meet(paper, sheet, typed, points, flat_top):
    source = ExportSource("Yard <b>&", board_of({}, 11, 10, flat_top=flat_top))
    tiling = choose_tiling(source.board.grid, paper, parse_hex_size(typed))
    pages = PdfReader(BytesIO(run_to_completion(make_printout(source, BARE_MAP, tiling)))).pages
    assert len(pages) == len(tiling.pages) + 1 > 2
    found = set()
    for (column, row), page in zip(tiling.pages, pages, strict=False):
        width = float(page.mediabox.width)
        height = float(page.mediabox.height)
        assert sorted((width, height)) == pytest.approx(sheet, abs=0.01)
        assert page_name(column, row) in page.extract_text() and "Yard <b>&" in page.extract_text()
        corners = hexagons(page)
        assert np.ptp(corners[:, :, int(flat_top)], axis=1) == pytest.approx(points, abs=0.01)
        assert np.ptp(corners[:, :, int(not flat_top)], axis=1) == pytest.approx(points / PITCH, abs=0.01)
        left, top, wide, tall = tiling.part(column, row)
        for x, y in corners.mean(1):
            on_map = (x - MARGIN + left) / points, (height - MARGIN - y + top) / points
            at = source.board.grid.hex_under(*on_map)
            assert on_map == pytest.approx(source.board.grid.centre(at), abs=0.001)
            if 0 <= x - MARGIN <= wide and 0 <= height - MARGIN - y <= tall:
                found.add(at)
    assert found == set(source.board.grid)


def test_the_printed_ground_lies_under_its_own_hexes():
    board = board_of({(9, 3): "submerged"}, 12, 12)
    tiling = choose_tiling(board.grid, "a4", INCH)
    page = PdfReader(BytesIO(run_to_completion(make_printout(ExportSource("", board), BARE_MAP, tiling)))).pages[1]
    width, _, _, height, left, bottom = map(float, [n for n, op in page.get_contents().operations if op == b"cm"][-1])
    picture = np.asarray(page.images[0].image, int)
    down, across = np.argwhere(picture[..., 2] > picture[..., 1] + 10).mean(0) / picture.shape[:2]
    x, y = board.grid.centre(board.grid.hex_at(9, 3))
    start, top, _, _ = tiling.part(*tiling.pages[1])
    wanted = MARGIN + x * INCH - start, tiling.page[1] - MARGIN - y * INCH + top
    assert (left + across * width, bottom + (1 - down) * height) == pytest.approx(wanted, abs=5)


@pytest.mark.parametrize("columns", range(1, 60, 7))
def test_neighbouring_pages_overlap_and_none_is_wasted(columns):
    tiling = choose_tiling(Grid(columns, 5), "letter", 25 * MM)
    parts = [tiling.part(column, 0) for column in range(tiling.counts[0])]
    assert all(a[0] + a[2] - b[0] == pytest.approx(OVERLAP) for a, b in pairwise(parts))
    assert parts[-1][0] + parts[-1][2] == pytest.approx(tiling.extent[0])
    assert parts[-1][2] > OVERLAP


def test_the_ink_saving_style_takes_under_a_third_of_the_ink():
    source = ExportSource("", random_board(0, hills=False))
    rect = pygame.Rect(20, 20, 300, 200)
    full, saving = (
        255
        - pygame.surfarray.array3d(
            run_to_completion(draw_in_steps(source, replace(BARE_MAP, ink=ink), 24, rect))
        ).mean()
        for ink in (False, True)
    )
    assert 0 < saving < full / 3


@pytest.mark.parametrize("typed", ["1in", " 1 IN ", '1"', "25.4mm", "2.54 cm", "1.0 inch"])
def test_an_inch_may_be_typed_many_ways(typed):
    assert parse_hex_size(typed) == pytest.approx(72)


@pytest.mark.parametrize("typed", ["1", "", "1,5in", "-1in", "0mm", "9in", "nan in"])
def test_an_unclear_length_is_refused(typed):
    with pytest.raises(BadInputError, match="hex size"):
        parse_hex_size(typed)


def test_a_printed_grid_of_inch_hexes_is_no_hairline():
    source = ExportSource("", board_of({}, 4, 4))
    pdf = run_to_completion(make_printout(source, BARE_MAP, choose_tiling(source.board.grid, "a4", INCH)))
    operations = PdfReader(BytesIO(pdf)).pages[0].get_contents().operations
    edge, line = [float(given[0]) for given, operator in operations if operator == b"w"][:2]
    assert edge > line > 1
