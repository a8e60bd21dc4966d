"""Shows a panel as a picture while nothing about it changes, which leaves most of a frame to the map."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import pygame

from game.ui.widgets import Box, Ui
from game.ui.widgets.canvas import Mark
from game.ui.widgets.scrolling import Scroll

T = TypeVar("T")


@dataclass
class _Still:
    depends: object = None
    place: object = None
    fresh: bool = False
    touched: bool = False
    picture: pygame.Surface | None = None
    marks: list[Mark] = field(default_factory=list)
    result: Any = None


class Backdrop:
    """Layers that were drawn alike in two frames running, kept as one picture."""

    def __init__(self) -> None:
        self._depends: object = None
        self._picture = pygame.Surface((0, 0))
        self._place: pygame.Rect | None = None

    def show(self, surface: pygame.Surface, depends: object) -> bool:
        """Draws the picture if there is one for `depends`, and says whether there was."""
        if self._place is None or depends != self._depends:
            return False
        surface.blit(self._picture, self._place)
        return True

    def drawn(self, surface: pygame.Surface, rect: pygame.Rect, depends: object) -> None:
        """Notes what has just been drawn in `rect`. With None for `depends`, it is not worth keeping."""
        steady = depends is not None and depends == self._depends
        self._depends = depends
        self._place = rect.clip(surface.get_clip()) if steady else None
        if self._place is not None:
            if self._picture.size != self._place.size:
                self._picture = pygame.Surface(self._place.size, 0, surface)
            self._picture.blit(surface, (0, 0), self._place)


def kept(ui: Ui, name: str, box: Box, depends: object, draw: Callable[[Box], T], *, can_wait: bool = False) -> T:
    """`draw(box)`, or its last picture and result. It runs on input, under the pointer, or if `depends` changes.

    In a busy frame, a panel that `can_wait` puts off the last of those until the next.
    """
    still: _Still = ui.memory.setdefault(f"still {name}", _Still())
    rect = ui.px(box).clip(ui.surface.get_rect())
    still.touched = box.holds(ui.pointer) or (still.touched and bool(ui.window.buttons))
    used = ui.input.press or ui.input.release or ui.input.chords or ui.input.typed or still.touched or not ui.live
    if used or still.place != (rect, ui.scale):
        still.place = (rect, ui.scale)
        still.picture = None
    if depends != still.depends:
        still.depends = depends
        still.fresh = False
    if still.picture and (can_wait or still.fresh):
        ui.surface.blit(still.picture, rect)
        ui.marks += still.marks
        if not still.fresh:
            ui.animate()
        return cast(T, still.result)
    first = len(ui.marks)
    scrolled = _scrolling(ui)
    still.result = draw(box.inset(0))
    if not used:
        ui.memory["stills drawn in"] = ui.window.frames
    still.fresh = scrolled == _scrolling(ui)  # A panel that has just scrolled is drawn once more.
    if rect and not used:
        still.picture = ui.surface.subsurface(rect).copy()
        still.marks = ui.marks[first:]
    return cast(T, still.result)


def is_busy(ui: Ui) -> bool:
    """Whether a panel has already been drawn afresh in this frame."""
    return bool(ui.memory.get("stills drawn in") == ui.window.frames)


def forget(ui: Ui) -> None:
    """Drops every picture, so that none can be shown to the next player."""
    for name in [name for name, each in ui.memory.items() if isinstance(each, _Still)]:
        del ui.memory[name]


def _scrolling(ui: Ui) -> list[tuple[float, float]]:
    return [(each.offset, each.height) for each in ui.memory.values() if isinstance(each, Scroll)]
