from pathlib import Path

import pygame

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.ui.app.game_window import GameWindow
from game.ui.screen import Screen
from game.ui.widgets import Box
from tests.support.driver import Driver
from tests.support.pages import Page


def refuse(*_):
    raise BadInputError(Fault("map.tmx", "line 3", "is broken", "Mend it."))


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
