"""Shows a panel as a picture while nothing about it changes, which leaves most of a frame to the map."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, TypeVar, cast

import pygame

from game.base.quick_dataclass import dataclass
from game.ui.widgets import Box, Ui
from game.ui.widgets.canvas import Mark
from game.ui.widgets.scrolling import Scroll

T = TypeVar("T")


@dataclass
class _CachedPanel:
    """What a panel looked like and returned when it was last drawn."""

    depends: object = None
    place: object = None
    up_to_date: bool = False
    under_pointer: bool = False
    """True while the pointer is over the panel, or is held down after being over it."""
    picture: pygame.Surface | None = None
    marks: list[Mark] = field(default_factory=list)
    result: Any = None


class Backdrop:
    """Keeps the lower layers of a map as one picture, once they have been drawn alike in two frames running."""

    def __init__(self) -> None:
        self._depends: object = None
        self._picture = pygame.Surface((0, 0))
        self._place: pygame.Rect | None = None

    def show(self, surface: pygame.Surface, depends: object) -> bool:
        """Draws the picture if there is one for `depends`, and returns True if there was."""
        if self._place is None or depends != self._depends:
            return False
        surface.blit(self._picture, self._place)
        return True

    def remember(self, surface: pygame.Surface, rect: pygame.Rect, depends: object) -> None:
        """Notes what has just been drawn in `rect`. With None for `depends`, it is not worth keeping."""
        is_unchanged = depends is not None and depends == self._depends
        self._depends = depends
        self._place = rect.clip(surface.get_clip()) if is_unchanged else None
        if self._place is not None:
            if self._picture.size != self._place.size:
                self._picture = pygame.Surface(self._place.size, 0, surface)
            self._picture.blit(surface, (0, 0), self._place)


def draw_cached(ui: Ui, name: str, box: Box, depends: object, draw: Callable[[Box], T], *, can_wait: bool = False) -> T:
    """Calls `draw(box)`, or shows its last picture and returns its last result.

    It is called on a key, after a click, while the pointer is over it, and when `depends` changes. A panel that
    `can_wait` puts off the last of those, and asks for another frame.
    """
    panel: _CachedPanel = ui.memory.setdefault(f"cached panel {name}", _CachedPanel())
    rect = ui.px(box).clip(ui.surface.get_rect())
    panel.under_pointer = box.holds(ui.pointer) or (panel.under_pointer and bool(ui.window.buttons))
    has_click = ui.input.press or ui.input.release
    if has_click and not panel.under_pointer and panel.picture and panel.place == (rect, ui.scale):
        panel.place = None  # The screen is always drawn again after a click, and that will be soon enough.
        ui.marks += panel.marks
        return cast(T, panel.result)
    in_use = ui.has_key_or_click or panel.under_pointer or not ui.live
    if in_use or panel.place != (rect, ui.scale):
        panel.place = (rect, ui.scale)
        panel.picture = None
    if depends != panel.depends:
        panel.depends = depends
        panel.up_to_date = False
    if panel.picture and (can_wait or panel.up_to_date):
        ui.surface.blit(panel.picture, rect)
        ui.marks += panel.marks
        if not panel.up_to_date:
            ui.animate()
        return cast(T, panel.result)
    first_mark = len(ui.marks)
    scroll_positions = _scroll_positions(ui)
    panel.result = draw(box.inset(0))
    panel.up_to_date = scroll_positions == _scroll_positions(ui)  # A panel that has just scrolled is drawn once more.
    if not in_use:
        ui.memory["frame of last panel redraw"] = ui.window.frames
    if rect and not in_use:
        panel.picture = ui.surface.subsurface(rect).copy()
        panel.marks = ui.marks[first_mark:]
    return cast(T, panel.result)


def has_redrawn_a_panel(ui: Ui) -> bool:
    """True if this frame has already spent time on drawing a panel afresh."""
    return bool(ui.memory.get("frame of last panel redraw") == ui.window.frames)


def clear_panel_cache(ui: Ui) -> None:
    """Drops every picture, so that none can be shown to the next player."""
    for name, value in list(ui.memory.items()):
        if isinstance(value, _CachedPanel):
            del ui.memory[name]


def _scroll_positions(ui: Ui) -> list[tuple[float, float]]:
    return [(each.offset, each.height) for each in ui.memory.values() if isinstance(each, Scroll)]
