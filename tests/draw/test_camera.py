import pygame
import pytest

from game.base.grid import Grid
from game.draw.camera import ZOOMS, Camera
from tests.support.boards import LAYOUTS

VIEW = pygame.Rect(200, 50, 901, 600)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_click_anywhere_in_a_hex_finds_it(layout):
    camera = Camera(Grid(40, 30, *layout, first_column=-7, first_row=3), VIEW, 33)
    shown = [at for at in camera.grid if camera.shows(at, -1)]
    assert len(shown) > 300
    for at in shown:
        assert {camera.hex_under(pixel) for pixel in camera.corners(at, 0.95)} == {at}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_hex_with_a_pixel_in_view_is_visible(layout):
    camera = Camera(Grid(60, 60, *layout), VIEW, 27)
    camera.pan(13, -41)
    touching = {at for at in camera.grid if any(VIEW.collidepoint(corner) for corner in camera.corners(at))}
    columns, rows = camera.visible_cells(1)
    visible = {camera.grid.hex_at(column, row) for column in columns for row in rows}
    assert touching <= visible
    assert len(visible) < 1.3 * len(touching)


def test_nothing_is_under_a_pixel_outside_the_viewport_or_the_map():
    camera = Camera(Grid(4, 4), VIEW, 20)
    assert camera.hex_under(VIEW.topleft) is None
    assert Camera(Grid(90, 90), VIEW).hex_under((10, 10)) is None


def test_zooming_keeps_the_point_under_the_pointer():
    camera = Camera(Grid(200, 200), VIEW)
    pointer = (310, 500)
    held = camera.to_plane(pointer)
    for steps in (1, 1, -3, 2):
        before = camera.scale
        camera.zoom(steps, pointer)
        assert (camera.scale > before) == (steps > 0)
        assert camera.to_screen(held) == pytest.approx(pointer, abs=3)


def test_zoom_stops_at_the_whole_map_and_at_the_closest_step():
    camera = Camera(Grid(256, 256), VIEW)
    camera.zoom(-99, VIEW.topleft)
    assert all(camera.shows(camera.grid.hex_at(n, n)) for n in (0, 255))
    assert camera.scale * camera.grid.extent[1] > 0.85 * VIEW.height
    camera.zoom(99)
    assert camera.scale == ZOOMS[-1]


@pytest.mark.parametrize("side", [3, 100])
def test_the_map_cannot_be_panned_out_of_view(side):
    camera = Camera(Grid(side, side), VIEW)
    for push in (10**6, -(10**6)):
        camera.pan(push, push)
        assert any(camera.shows(at) for at in camera.grid)
