"""Shows a panel as a picture while nothing about it changes, which leaves most of a frame to the map."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import pygame

from game.ui.widgets import Box, Ui
from game.ui.widgets.canvas import Mark

T = TypeVar("T")
SETTLES_IN = 3
"""Draws after which a panel's scrolling and layout have come to rest."""


@dataclass
class _Still:
    depends: object = None
    draws: int = 0
    touched: bool = False
    picture: pygame.Surface | None = None
    marks: list[Mark] = field(default_factory=list)
    result: Any = None


def kept(ui: Ui, name: str, box: Box, depends: object, draw: Callable[[Box], T]) -> T:
    """`draw(box)`, or its last picture and result. It runs on input, under the pointer, or if `depends` changes."""
    still: _Still = ui.memory.setdefault(f"still {name}", _Still())
    rect = ui.px(box).clip(ui.surface.get_rect())
    still.touched = box.holds(ui.pointer) or (still.touched and bool(ui.window.buttons))
    depends = (depends, rect, ui.scale)
    used = ui.input.press or ui.input.release or ui.input.chords or ui.input.typed
    if used or still.touched or not ui.live or depends != still.depends:
        still.depends, still.draws, still.picture = depends, 0, None
    if still.picture:
        ui.surface.blit(still.picture, rect)
        ui.marks += still.marks
        return cast(T, still.result)
    first = len(ui.marks)
    still.result = draw(box.inset(0))
    still.draws += 1
    if still.draws >= SETTLES_IN and rect:
        still.picture, still.marks = ui.surface.subsurface(rect).copy(), ui.marks[first:]
    return cast(T, still.result)
