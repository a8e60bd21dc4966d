from pathlib import Path

import pygame
import pytest

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.base.grid import Grid
from game.ui.app.game_window import GameWindow
from game.ui.dialogs import Progress, in_thread
from game.ui.display import scale_for
from game.ui.file_browser import FileBrowser
from game.ui.map_control import MapControl
from game.ui.screen import Screen
from game.ui.widgets import Box
from tests.support.driver import Driver


class Page(Screen):
    def __init__(self, deed=lambda ui: None):
        self.deed, self.frames = deed, 0

    def frame(self, ui):
        self.frames += 1
        ui.fill(ui.box)
        if ui.button(Box(10, 10, 100, 30), "Go", key="g", tip="Go."):
            self.deed(ui)


def refuse(*_):
    raise BadInputError(Fault("map.tmx", "line 3", "is broken", "Mend it."))


@pytest.mark.parametrize(
    ("size", "percent", "scale"),
    [
        ((1280, 720), 0, 1),
        ((1920, 1080), 0, 1.2),
        ((3840, 2160), 0, 2.4),
        ((3840, 2160), 300, 3),
        ((1920, 1080), 300, 1.5),
    ],
)
def test_the_scale_leaves_room_for_1280_by_720(size, percent, scale):
    assert scale_for(size, percent) == scale


def test_nothing_is_drawn_while_nothing_happens():
    user = Driver(Page())
    user.step()
    before = user.screen.frames
    for _ in range(20):
        user.step(1)
    assert user.screen.frames == before


def test_clicks_land_on_a_high_dpi_screen(monkeypatch):
    pixels, clicks = pygame.Surface((2560, 1440)), []
    user = Driver(Page(clicks.append), scale=200)
    monkeypatch.setattr(GameWindow, "surface", pixels)
    user.click((108, 38))
    user.click((112, 42))
    assert len(clicks) == 1


def test_bad_input_becomes_a_dialog_that_blocks_the_screen():
    user = Driver(page := Page(refuse))
    user.press("g", "g")
    assert user.sees("map.tmx: line 3: is broken. Mend it.")
    user.press("enter")
    assert user.window.screens == [page]


def test_a_fault_in_every_frame_is_shown_once():
    class Broken(Screen):
        frame = refuse

    user = Driver(broken := Broken())
    user.press("enter")
    assert user.window.screens == [broken]


def test_an_unexpected_error_saves_the_work_and_says_where():
    class Battle(Page):
        def rescue(self):
            return Path("rescued.json")

    user = Driver(menu := Page(), Battle(lambda ui: 1 / 0))
    user.window.catches_errors = True
    user.press("g")
    assert user.sees("Your work was saved as rescued.json")
    assert "ZeroDivisionError" in next(user_folder("reports").iterdir()).read_text()
    user.press("enter")
    assert user.window.screens == [menu]


def test_quitting_waits_if_the_work_cannot_be_saved():
    class Unsaved(Page):
        may_quit = refuse

    user = Driver(Unsaved())
    user.quit()
    assert user.window.is_open
    user.click("Quit anyway")
    assert not user.window.is_open


def test_the_key_that_opens_a_field_is_not_typed_into_it():
    class Form(Screen):
        name = ""

        def frame(self, ui):
            self.name = ui.field(Box(10, 10, 200, 36), "Name", self.name, focus=True)

    form = Form()
    Driver(Page(lambda ui: ui.window.push(form))).press("g", "n", "g")
    assert form.name == "ng"


def test_a_second_window_has_its_own_input_and_closes_alone():
    clicks = []
    user = Driver(Page(lambda ui: clicks.append("main")))
    other = Driver(window=user.window.open_another(Page(lambda ui: clicks.append("other")), "Players"))
    other.click("Go")
    other.post(pygame.WINDOWCLOSE)
    user.click("Go")
    assert (clicks, user.window.others, other.window.is_open) == (["other", "main"], [], False)


def test_a_screen_can_be_brought_to_the_front():
    user = Driver(first := Page(), second := Page(), third := Page())
    user.window.bring_to_front(first)
    assert user.window.screens == [second, third, first]


def test_long_work_finishes_or_is_cancelled():
    results = []

    def endless():
        try:
            while True:
                yield 0.25
        finally:
            results.append("stopped")

    user = Driver(Page(), Progress("Adding", in_thread(lambda report: 42), results.append))
    user.settle()
    user.open(Progress("Waiting", endless(), results.append))
    user.settle(until=lambda: user.sees("25%"))
    user.click("Cancel")
    assert (results, len(user.window.screens)) == ([42, "stopped"], 1)


def test_the_file_browser_walks_folders_and_filters(tmp_path):
    (tmp_path / "maps").mkdir()
    for name in "maps/Town.TMX", "maps/notes.txt":
        (tmp_path / name).touch()
    chosen = []
    user = Driver(Page(), FileBrowser("Open", tmp_path, [".tmx"], chosen.append))
    user.click("maps")
    assert not user.sees("notes.txt")
    user.click("Town.TMX", times=2)
    assert chosen == [tmp_path / "maps" / "Town.TMX"]


def test_saving_adds_the_suffix_and_asks_before_replacing(tmp_path):
    (tmp_path / "town.tmx").touch()
    chosen = []
    user = Driver(Page(), FileBrowser("Save", tmp_path, [".tmx"], chosen.append, name="x"))
    user.type("town")
    user.press("enter", "enter")
    assert (chosen, user.sees("town.tmx is there already")) == ([], True)
    user.click("Replace")
    assert (chosen, len(user.window.screens)) == ([tmp_path / "town.tmx"], 1)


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


def test_with_no_display_the_game_says_so_and_does_not_run_unseen(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(BadInputError, match="no display"):
        GameWindow()
