"""A user who points, clicks, drags, scrolls, types and presses keys at random, from a seed."""

import os
import random
import string
from pathlib import Path

from game.session.simulation import Simulation
from game.ui import keys
from game.ui.file_browser import FileBrowser
from game.ui.gm.screen import TableScreen
from game.ui.menu.settings import SettingsScreen
from tests.support.driver import Driver

PLAIN_KEYS = (
    *string.ascii_lowercase,
    *string.digits,
    *"-=[];',./`",
    *(f"f{number}" for number in range(1, 13)),
    *("space", "enter", "escape", "tab", "backspace", "delete", "insert"),
    *("left", "right", "up", "down", "home", "end", "page up", "page down"),
)
TEXTS = ("", "0", "-3", "999999999999", "1e9", "nan", "2,5", " ", "Åsa 雪", "a" * 300, "{x}", "%s", "con", "a\\b")
PIXELS_BETWEEN_UNIT_AND_POINTER = 60


def every_chord():
    """Each key alone, and each chord that some screen has a use for."""
    SettingsScreen()  # It loads every screen's bindings.
    bound = {binding.default for binding in keys.BINDINGS.values()}
    fixed = {"ctrl+a", "ctrl+o", "shift+tab", "alt+up", *(f"alt+{digit}" for digit in string.digits)}
    return sorted({*PLAIN_KEYS, *bound, *fixed} - {""})


def fence_in(monkeypatch, folder):
    """Makes `folder` the home, the documents and the current folder, and lets no file be chosen or written outside.

    New battles and maps get the same seeds in every run.
    """
    monkeypatch.chdir(folder)
    monkeypatch.setattr(Path, "home", lambda: folder)
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    enter, choose, replace = FileBrowser._enter, FileBrowser._choose, os.replace

    def inside(path):
        return Path(os.path.normpath(folder / path)).is_relative_to(folder)

    def replace_inside(source, target):
        assert inside(target), f"{target} is not the monkey's to write"
        replace(source, target)

    monkeypatch.setattr(FileBrowser, "_enter", lambda self, path: enter(self, path if inside(path) else folder))
    monkeypatch.setattr(FileBrowser, "_choose", lambda self, ui, path: inside(path) and choose(self, ui, path))
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)
    monkeypatch.setattr(os, "replace", replace_inside)
    monkeypatch.setattr(
        Simulation, "steps", lambda self: (step for step in ())
    )  # "Is this fair?" would fight 100 battles.


class Monkey:
    """Plays with the screen that `open_screen` returns a driver for, and opens it again if it is closed."""

    def __init__(self, open_screen, seed):
        self.open_screen = open_screen
        self.dice = random.Random(seed)
        self.chords = every_chord()
        self.keys_to_press = []
        self.done = []
        self.inputs_away = 0
        self._open()

    def play(self, inputs):
        """Gives so many inputs. Any error is raised, with a note of the last few."""
        moves = [
            self.point,
            self.click_widget,
            self.click_map,
            self.drag,
            self.scroll,
            self.press,
            self.type,
            self.wait,
        ]
        for _ in range(inputs):
            self._keep_to_the_screen()
            (move,) = self.dice.choices(moves, weights=(3, 6, 5, 2, 1, 8, 1, 1))
            try:
                move(self._at_some_window())
            except Exception as error:
                error.add_note(f"The last inputs were {self.done[-12:]}")
                raise

    def press_every_key(self):
        self.keys_to_press = list(self.chords)
        while self.keys_to_press:
            self._keep_to_the_screen(patience=0)
            self.press(self.user)

    def point(self, user):
        self._do(user.move, self._place(user))

    def click_widget(self, user):
        widgets = [mark for mark in user.ui.marks if mark.name and mark.clip.collidepoint(mark.rect.center)]
        if widgets:
            mark = self.dice.choice(widgets)
            self.done.append(mark.label)
            self._do(user.click, mark.rect.center, times=self.dice.choice((1, 1, 1, 2)))

    def click_map(self, user):
        holding = self.dice.choice(("", "", "", "shift", "ctrl", "alt"))
        self._do(user.click, self._place(user), button=self.dice.choice((1, 1, 1, 2, 3, 3)), holding=holding)

    def drag(self, user):
        self._do(user.drag, self._place(user), self._place(user), button=self.dice.choice((1, 1, 1, 2, 3)))

    def scroll(self, user):
        self._do(user.wheel, self.dice.choice((-5, -1, 1, 5)), self._place(user))

    def press(self, user):
        """Deals the keys like a pack of cards, so that all are pressed before any is pressed again."""
        self.keys_to_press = self.keys_to_press or self.dice.sample(self.chords, len(self.chords))
        self._do(user.press, self.keys_to_press.pop())

    def type(self, user):
        self._do(user.type, self.dice.choice(TEXTS))

    def wait(self, user):
        """Lets a second pass and presses Space, which moves most screens on."""
        self._do(user.step, 1)
        if user.window.is_open:
            self._do(user.press, "space")

    def _do(self, action, *arguments, **options):
        self.done.append((action.__name__, *arguments, *options.values()))
        action(*arguments, **options)

    def _open(self):
        self.user = self.open_screen()
        self.home = self.user.screen
        self.inputs_away = 0

    def _keep_to_the_screen(self, patience=12):
        """Comes back from other screens after a while, so that most inputs go to the one under test."""
        window = self.user.window
        if not window.is_open or self.home not in window.screens:
            self.inputs_away += 1
            if not window.is_open or self.inputs_away > 2 * patience:
                self._open()
            return
        self.inputs_away = 0 if self.user.screen is self.home else self.inputs_away + 1
        if self.inputs_away > patience:
            while self.user.screen is not self.home:
                window.close(self.user.screen)
            self.user.step()

    def _at_some_window(self):
        others = [other for other in self.user.window.others if other.is_open and other.stack]
        return Driver(window=others[0]) if others and self.dice.random() < 0.3 else self.user

    def _place(self, user):
        """A pixel: on or near a unit, on a widget, or anywhere in the window or just off it."""
        dice = self.dice
        if (units := _pixels_of_units(user.screen)) and dice.random() < 0.6:
            x, y = dice.choice(units)
            spread = dice.choice((0, PIXELS_BETWEEN_UNIT_AND_POINTER))
            return x + dice.randint(-spread, spread), y + dice.randint(-spread, spread)
        widgets = [mark.rect for mark in user.ui.marks if mark.name and mark.rect]
        area = dice.choice(widgets) if widgets and dice.random() < 0.3 else user.window.surface.get_rect().inflate(8, 8)
        return dice.randrange(area.left, area.right), dice.randrange(area.top, area.bottom)


def _pixels_of_units(screen):
    """Where the units and items are drawn, on a battle screen or at the GM's table."""
    if isinstance(screen, TableScreen):
        view, camera = screen.session.view, screen.context.map.camera
    elif getattr(screen, "order_map", None):
        view, camera = screen.session.watcher.view, screen.order_map.map.camera
    else:
        return []
    return [camera.centre(thing.at) for thing in view.things() if thing.place is not None]
