import pytest

from game.base.grid import Grid
from game.ui.map_control import MapControl
from game.ui.screen import Screen
from game.ui.widgets import Box
from tests.support.driver import Driver


class MapPage(Screen):
    def __init__(self):
        grid = Grid(100, 100)
        self.control, self.clicked = MapControl(grid, grid.hex_at(50, 50)), []

    def frame(self, ui):
        if self.control.update(ui, ui.box):
            self.clicked.append(self.control.hovered)
        ui.panel(Box(0, 0, 200, 200))


def test_the_wheel_zooms_at_the_pointer():
    user = Driver(MapPage())
    camera = user.screen.control.camera
    before = camera.to_plane((900, 200))
    user.wheel(2, (900, 200))
    assert camera.scale > 48
    assert camera.to_plane((900, 200)) == pytest.approx(before, abs=0.03)


def test_a_drag_pans_and_a_shaky_click_does_not():
    user = Driver(page := MapPage())
    held = page.control.camera.hex_under((600, 300))
    user.drag((600, 300), (650, 330), (800, 400))
    assert (page.clicked, page.control.camera.hex_under((800, 400))) == ([], held)
    user.drag((802, 401), (800, 400))
    user.click((100, 100))
    assert page.clicked == [held]


def test_a_held_arrow_pans_until_it_is_let_go():
    user = Driver(page := MapPage())
    start = page.control.camera.focus[0]
    user.press("right", seconds=0.5)
    assert page.control.camera.focus[0] > start + 5
    assert not user.window.animating
