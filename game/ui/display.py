"""Opens the system's windows, and works out how large the interface is drawn in one."""

import math
import os
import sys

import pygame

from game.base.faults import BadInputError, Fault
from game.draw.art import logo
from game.ui import keys

SMALLEST_SIZE = (1280, 720)
"""Every screen is laid out to fit in this many logical pixels."""
SMALLEST_MAIN_WINDOW = (1024, 576)
"""In a window under SMALLEST_SIZE, the whole layout is drawn smaller."""
SMALLEST_SECOND_WINDOW = (640, 360)
ROOMY_SIZE = (1600, 900)
"""The automatic scale grows only while it leaves this many logical pixels."""
AUTOMATIC_STEPS = 20
"""The automatic scale is a whole number of twentieths."""
SMALLEST_SCALE = 0.25
DESKTOP_SHARE = 0.86
DESKTOP_BARS = 100
"""The pixels of a desktop's height that are left for a title bar and a task bar."""
KEY_REPEAT_DELAY_MS = 400
KEY_REPEAT_INTERVAL_MS = 35
ICON_PIXELS = 64
FULL_SCREEN = keys.bind("window.full_screen", "Full screen", "ctrl+shift+f" if sys.platform == "darwin" else "f11")
"""A Mac keeps F11 for showing its desktop."""


def open_native_window(title: str, size: tuple[int, int] | None, minimum_size: tuple[int, int]) -> pygame.Window:
    """Opens a resizable window. With no `size`, it takes up most of the desktop."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    _start_display()
    pygame.key.set_repeat(KEY_REPEAT_DELAY_MS, KEY_REPEAT_INTERVAL_MS)
    native = pygame.Window(title, size or _size_for_desktop(), resizable=True, allow_high_dpi=True)
    native.minimum_size = minimum_size
    native.set_icon(logo(ICON_PIXELS))
    return native


def scale_for(size: tuple[int, int], percent: int) -> float:
    """The UI scale for a surface: `percent` (0 is automatic), or less if needed to leave 1280 × 720 logical pixels."""
    if percent:
        wanted = percent / 100
    else:
        steps = math.floor(_times_fitting(ROOMY_SIZE, size) * AUTOMATIC_STEPS + 1e-9)
        wanted = max(1, steps / AUTOMATIC_STEPS)
    return max(SMALLEST_SCALE, min(wanted, _times_fitting(SMALLEST_SIZE, size)))


def _times_fitting(inner: tuple[int, int], outer: tuple[int, int]) -> float:
    """The most that `inner` can be enlarged by and still fit in `outer`."""
    return min(outer[0] / inner[0], outer[1] / inner[1])


def _start_display() -> None:
    """Starts SDL's video. With no display SDL would run unseen for ever, so that is refused unless it was asked for."""
    pygame.display.init()
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        fix = "Run it on a desktop, or use a command that needs no window (scalezero --help)."
        raise BadInputError(Fault("scalezero", "", "there is no display to open a window on", fix))


def _size_for_desktop() -> tuple[int, int]:
    """A wide-screen size that covers most of the first desktop, and is as near SMALLEST_SIZE as fits on a small one."""
    desktop = pygame.display.get_desktop_sizes()[0]
    most = _times_fitting(SMALLEST_SIZE, (desktop[0], desktop[1] - DESKTOP_BARS))
    times = min(most, max(1, DESKTOP_SHARE * _times_fitting(SMALLEST_SIZE, desktop)))
    return round(SMALLEST_SIZE[0] * times), round(SMALLEST_SIZE[1] * times)
