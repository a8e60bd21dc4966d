"""Asks how large the players' screen is, so that it can show hexes one inch across."""

import math

import pygame

from game.draw.palette import ACCENT, FAINT
from game.files.settings import save_settings
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm.players_screen import PlayersScreen
from game.ui.widgets import Box, Ui
from game.ui.window import Window

DEFAULT_PIXELS_PER_INCH = 96.0
LEAST_PIXELS_PER_INCH = 10.0
MOST_PIXELS_PER_INCH = 400.0
_ROUNDING_ERROR = 0.05
"""The fields show one decimal place, so a difference as small as this was not typed."""


class ScreenSizeDialog(Dialog):
    """Sets how many pixels make an inch on the players' screen, which shows a ruler and true-size hexes meanwhile."""

    title = "Measure the players' screen"
    size = (560, 350)

    def __init__(self, window: Window, players_screen: PlayersScreen) -> None:
        self._settings = window.settings
        self._players_screen = players_screen
        self._old_pixels_per_inch = self._settings.table_pixels_per_inch
        self._was_true_size = players_screen.is_true_size
        self._is_accepted = False
        self._settings.table_pixels_per_inch = self._old_pixels_per_inch or DEFAULT_PIXELS_PER_INCH
        players_screen.shows_ruler = True
        players_screen.is_true_size = True

    def body(self, ui: Ui, box: Box) -> None:
        if self.footer(ui, box, "Use true size", tip="Show hexes one inch across. The size is remembered."):
            save_settings(self._settings)
            self._is_accepted = True
            self._players_screen.use_true_size()
            ui.window.close(self)
            return
        present = self._settings.table_pixels_per_inch
        wanted = _diagonal_section(ui, box, _display_size(self._players_screen.window), present)
        box.cut_top(14)
        wanted = _ruler_section(ui, box, wanted)
        if abs(wanted - present) > _ROUNDING_ERROR:
            self._settings.table_pixels_per_inch = min(MOST_PIXELS_PER_INCH, max(LEAST_PIXELS_PER_INCH, wanted))

    def closed(self) -> None:
        self._players_screen.shows_ruler = False
        if not self._is_accepted:
            self._settings.table_pixels_per_inch = self._old_pixels_per_inch
            self._players_screen.is_true_size = self._was_true_size


def _diagonal_section(ui: Ui, box: Box, display_size: tuple[int, int] | None, pixels_per_inch: float) -> float:
    """Draws the field for the screen's diagonal, if its size in pixels is known. Returns the pixels per inch."""
    ui.heading(box.cut_top(22, 2), "A TV or monitor", ACCENT)
    if display_size is None:
        ui.paragraph(box, "Make the players' window full screen, and you can type the diagonal here.", 13, FAINT)
        return pixels_per_inch
    width, height = display_size
    forms.note(ui, box, f"Type the size that it was sold as. It has {width} × {height} pixels.")
    diagonal_pixels = math.hypot(width, height)
    inches = round(diagonal_pixels / pixels_per_inch, 1)
    entered = forms.number_row(ui, box, "Diagonal in inches", inches, low=5.0, high=300.0, step=0.5)
    return pixels_per_inch if entered == inches else diagonal_pixels / entered


def _ruler_section(ui: Ui, box: Box, pixels_per_inch: float) -> float:
    """Draws the field for the pixels per inch, and returns its value."""
    ui.heading(box.cut_top(22, 2), "A projector, or to check", ACCENT)
    forms.note(ui, box, "Hold a ruler to the one on their screen, and change this until the two agree.")
    shown = round(pixels_per_inch, 1)
    return forms.number_row(ui, box, "Pixels to the inch", shown, LEAST_PIXELS_PER_INCH, MOST_PIXELS_PER_INCH, step=0.2)


def _display_size(window: Window | None) -> tuple[int, int] | None:
    """The size in pixels of the display that a window is on. None if it could be on any of several that differ."""
    if window is None:
        return None
    if window.is_full_screen:
        return window.surface.size
    desktop_sizes = set(pygame.display.get_desktop_sizes())
    if len(desktop_sizes) > 1:
        return None
    width, height = desktop_sizes.pop()
    pixels_per_point = window.surface.width / window.native.size[0]
    return round(width * pixels_per_point), round(height * pixels_per_point)
