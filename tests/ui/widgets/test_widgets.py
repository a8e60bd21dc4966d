import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.draw import text as lettering
from game.ui import keys
from game.ui.screen import Screen
from game.ui.widgets import Box, Item
from game.ui.widgets.text_buffer import EDITING_KEYS, TextBuffer
from tests.support.driver import Driver

FIRE = keys.KeyBinding("gallery.fire", "Fire", "f")


class Gallery(Screen):
    def __init__(self):
        self.log = []
        self.fog, self.pause, self.level, self.volume = True, "cycle", "easy", 50
        self.count, self.name, self.notes, self.line, self.refusal = 5, "Vega", "", 0, "No power."

    def frame(self, ui):
        left, right = ui.box.inset(20).columns(2, 20)
        if ui.button(left.cut_top(36, 8), "Fire", key=FIRE, tip="Fire the laser."):
            self.log.append("fire")
        if ui.button(left.cut_top(36, 8), "Leap", key="j", tip="Leap.", disabled=self.refusal):
            self.log.append("leap")
        if ui.button(left.cut_top(36, 8), "More", tip="Rare acts."):
            ui.menu(None, [Item("Scan", lambda: self.log.append("scan")), Item("Hold", print, disabled="Untrained.")])
        self.fog = ui.toggle(left.cut_top(30, 8), "Fog", self.fog)
        self.pause = ui.choice(left.cut_top(34, 8), ["turn", "cycle", "phase"], self.pause, key="p")
        self.level = ui.dropdown(left.cut_top(34, 8), "Level", {"easy": "Easy", "hard": "Hard"}, self.level)
        self.volume = ui.slider(left.cut_top(30, 8), "Volume", self.volume, 0, 100, 5)
        self.count = ui.stepper(left.cut_top(30, 8).cut_left(140), "Count", self.count, 1, 99)
        self.name = ui.field(left.cut_top(34, 8), "Name", self.name)
        self.notes = ui.field(left.cut_top(90, 8), "Notes", self.notes, multiline=True)
        self.line = ui.pick(right, "lines", {n: f"Line {n}" for n in range(5000)}, self.line)


@pytest.fixture
def user():
    return Driver(Gallery())


def test_a_button_works_by_click_by_key_and_by_focus(user):
    user.click("Fire")
    user.press("f", "tab", "enter")
    assert user.screen.log == ["fire"] * 3


def test_a_press_that_ends_elsewhere_is_no_click(user):
    user.drag("Fire", "Fog")
    assert (user.screen.log, user.screen.fog) == ([], True)


def test_a_held_key_does_not_repeat_a_button(user):
    for _ in range(3):
        user.post(pygame.KEYDOWN, key=pygame.K_f, mod=0, unicode="f")
    user.step()
    assert user.screen.log == ["fire"]


def test_a_disabled_button_does_nothing_and_says_why(user):
    user.click("Leap")
    user.press("j")
    assert user.screen.log == []
    assert user.sees("No power.")


def test_a_tooltip_waits_and_then_shows_the_key(user):
    user.move("Fire")
    assert not user.sees("Fire the laser.")
    assert user.hover("Fire") == "F Fire the laser."


def test_a_button_with_no_key_is_given_one(user):
    assert "Alt+M" in user.hover("More")
    user.press("alt+m")
    user.click("Scan")
    assert user.screen.log == ["scan"]


def test_a_rebound_key_replaces_the_old_one(user):
    user.window.settings.keys[FIRE.name] = "ctrl+g"
    user.press("f", "ctrl+g")
    assert user.screen.log == ["fire"]


def test_inputs_that_arrive_in_one_frame_all_count_in_order(user):
    gallery, fire, more = user.screen, user.find("Fire").center, user.find("More").center
    gallery.refusal = ""
    scan = (more[0] + 30, more[1] + 24)
    for point in fire, more, scan, fire:
        user.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        user.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
    user.post(pygame.KEYDOWN, key=pygame.K_j, mod=0, unicode="j")
    user.step()
    assert gallery.log == ["fire", "scan", "fire", "leap"]


def test_a_click_outside_a_menu_only_closes_it(user):
    gallery, fire = user.screen, user.find("Fire").center
    user.click("More")
    user.click(fire)
    assert (user.screen, gallery.log) == (gallery, [])


def test_choices(user):
    gallery = user.screen
    user.click("Fog")
    user.click("phase")
    user.press("p")
    user.choose("Level", "Hard")
    assert (gallery.fog, gallery.pause, gallery.level) == (False, "turn", "hard")
    user.click("Level")
    user.press("up", "enter")
    assert gallery.level == "easy"


def test_a_slider_follows_a_drag_past_its_end(user):
    user.drag("Volume", (1270, 10))
    assert user.screen.volume == 100


@pytest.mark.parametrize(("typed", "count"), [("42", 42), ("500", 99), ("-3", 1), ("4,5", 5), ("nan", 5), (" 7 ", 7)])
def test_a_typed_number_counts_once_the_focus_leaves(user, typed, count):
    user.fill("Count", typed)
    assert user.screen.count == 5
    user.click("Fire")
    assert user.screen.count == count


def test_a_stepper_steps_and_stops_at_its_limit(user):
    user.click("Count +", holding="shift")
    assert user.screen.count == 15
    user.click("Count -", holding="shift", times=3)
    assert (user.screen.count, user.refusal("Count -")) == (1, "The least is 1.")


def test_typing_in_a_field_fires_no_shortcut(user):
    user.click("Name")
    user.press("space", "f", "p", "left", "backspace", "home", "delete")
    assert (user.screen.name, user.screen.log, user.screen.pause) == ("ega p", [], "cycle")


def test_a_multi_line_field_takes_enter_and_the_arrows(user):
    user.click("Notes")
    user.press("a", "b", "enter", "c", "up", "x")
    assert user.screen.notes == "axb\nc"


def test_a_long_list_draws_only_what_is_in_view(user):
    user.wheel(-100, "Line 3")
    assert len(user.texts()) < 50
    user.click("Line 205")
    assert user.screen.line == 205
    user.screen.line = 4000
    user.move((0, 0))
    assert user.sees("Line 4000")


@pytest.mark.parametrize(("size", "scale"), [((1920, 1080), 0), ((3840, 2160), 200), ((1280, 720), 300)])
def test_clicks_land_at_any_scale(size, scale):
    user = Driver(Gallery(), size=size, scale=scale)
    fire = user.find("Fire")
    for point in fire.topleft, (fire.right - 1, fire.bottom - 1), (fire.right + 1, fire.top), (fire.left, fire.top - 2):
        user.click(point)
    assert user.screen.log == ["fire", "fire"]
    assert user.faults() == []


def test_any_characters_are_drawn_as_text(user):
    user.screen.name = user.screen.notes = "\0<b>\ud800\u200b😀\t" + "W" * 100_000
    user.click("Name")
    user.click("Notes")
    assert user.screen.name.endswith("W" * 100_000)


def test_the_driver_reports_what_is_wrong_with_a_layout():
    class Cramped(Screen):
        def frame(self, ui):
            ui.text(Box(0, 0, 30, 20), "Far too long")
            ui.button(Box(0, 40, 100, 30), "One", tip="1")
            ui.button(Box(90, 40, 100, 30), "Two", tip="2")
            ui.button(Box(0, 710, 100, 30), "Low", tip="3")

    assert set(Driver(Cramped()).faults()) == {
        "shortened: 'Far too long'",
        "overlap: 'One' and 'Two'",
        "off the window: 'Low'",
    }


@given(st.text(max_size=200), st.integers(30, 300))
def test_wrapping_loses_no_word_and_fits(text, room):
    lines = lettering.wrap(text, 14, room)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(len(line) == 1 or lettering.width(line, 14) <= room for line in lines)


@given(st.lists(st.sampled_from([*(key for key in EDITING_KEYS if key[-2:] not in "+c+x+v"), "ab c", "\n"])))
def test_the_caret_stays_in_the_text(deeds):
    buffer = TextBuffer("one two", limit=12, multiline=True)
    for deed in deeds:
        buffer.press(deed) if deed in EDITING_KEYS else buffer.insert(deed)
        assert 0 <= buffer.selection[0] <= buffer.selection[1] <= len(buffer.text) <= 12
