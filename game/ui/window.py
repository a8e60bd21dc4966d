"""A window as screens and widgets use it. `game.ui.app.game_window` has the subclass that runs the screens."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import pygame

from game.files.settings import Settings, save_settings
from game.ui.destinations import Destination
from game.ui.display import scale_for
from game.ui.double_presses import DoublePresses
from game.ui.input_state import OFF_SCREEN, InputState
from game.ui.layout import Box
from game.ui.menu_item import Item

MOST_TOASTS = 3
SHORTEST_TOAST_SECONDS = 2
LONGEST_TOAST_SECONDS = 8
LETTERS_READ_A_SECOND = 25


class AnyScreen(Protocol):
    """A `Screen`. That class uses the widgets, which use this module, so it cannot be named here."""

    def frame(self, ui: Any) -> None: ...


class Window(ABC):
    """A stack of screens, with the pixels, the input, the clock and the settings that they share."""

    def __init__(self, native: pygame.Window, settings: Settings, is_main: bool) -> None:
        self.native = native
        self.settings = settings
        self.is_main = is_main
        self.is_open = True
        self.is_full_screen = False
        self.input_state = InputState()
        self.double_presses = DoublePresses()
        self.now = 0.0
        """The window's clock, in seconds."""
        self.has_just_clicked = False
        """True in a frame in which a mouse button went down or up, but never in two frames running."""
        self.frames = 0
        """How many times any screen's `frame` has been run."""
        self.animating = False
        """True if a screen has asked for the next frame."""
        self.toasts: dict[str, float] = {}
        """The passing messages on show, each with the time at which it goes."""
        self._needs_redraw = True
        self._wake_at = math.inf

    @property
    def surface(self) -> pygame.Surface:
        """The window's pixels, which on a high-DPI screen outnumber its points."""
        return self.native.get_surface()

    @property
    def scale(self) -> float:
        """How many surface pixels make one logical pixel."""
        return scale_for(self.surface.size, self.settings.ui_scale)

    @property
    def buttons(self) -> set[int]:
        """The mouse buttons that are down."""
        return self.input_state.buttons

    def redraw(self) -> None:
        """Has the screens drawn again before the picture is shown."""
        self._needs_redraw = True

    def wake_in(self, seconds: float) -> None:
        """Has the screens drawn again after a delay."""
        self._wake_at = min(self._wake_at, self.now + seconds)

    def toast(self, message: str) -> None:
        """Shows a passing message for long enough to read it."""
        seconds = min(LONGEST_TOAST_SECONDS, SHORTEST_TOAST_SECONDS + len(message) / LETTERS_READ_A_SECOND)
        newest = list(self.toasts.items())[-(MOST_TOASTS - 1) :]
        self.toasts = dict(newest) | {message: self.now + seconds}
        self.wake_in(0)  # Toasts are drawn after the screens, so those need not be drawn twice.

    def park_pointer(self) -> None:
        """Moves the pointer to the bottom of the window, so that it does not show where it was last clicked."""
        self.input_state.pointer = OFF_SCREEN
        if pygame.mouse.get_focused():
            width, height = self.native.size
            pygame.mouse.set_pos(width // 2, height - 8)

    def set_full_screen(self, full: bool) -> None:
        """Fills the display that the window is on, or stops filling it. The main window saves this as a setting."""
        self.is_full_screen = full
        if full:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        if self.is_main and self.settings.full_screen != full:
            self.settings.full_screen = full
            save_settings(self.settings)

    def replace(self, old: AnyScreen, new: AnyScreen) -> None:
        """Closes one screen and opens another."""
        self.close(old)
        self.push(new)

    @property
    @abstractmethod
    def screens(self) -> Sequence[AnyScreen]:
        """The open screens, from the bottom up."""

    @abstractmethod
    def go_to(self, destination: Destination) -> None:
        """Opens the screen for a destination on top. This is how a screen reaches another part of the game."""

    @abstractmethod
    def push(self, screen: AnyScreen) -> None:
        """Opens a screen or a dialog on top."""

    @abstractmethod
    def close(self, screen: AnyScreen) -> None:
        """Takes a screen off the stack, wherever it is. The window closes with its last screen."""

    @abstractmethod
    def bring_to_front(self, screen: AnyScreen) -> None:
        """Moves an open screen to the top of the stack."""

    @abstractmethod
    def tell(self, title: str, text: str) -> None:
        """Shows a message until it is dismissed."""

    @abstractmethod
    def open_menu(self, beside: Box, items: list[Item]) -> None:
        """Opens a pop-up menu next to a box."""

    @abstractmethod
    def drop_file(self, path: Path) -> None:
        """Offers a file to the top screen, as if it had been dragged on to the window."""

    @abstractmethod
    def open_another(self, screen: AnyScreen, title: str) -> "Window":
        """Opens a second window, which is redrawn whenever this one is."""

    @abstractmethod
    def quit(self) -> None:
        """Closes the window, if every screen agrees."""

    @abstractmethod
    def destroy(self) -> None:
        """Closes the window at once, without asking the screens."""
