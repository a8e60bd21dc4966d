"""Labelled rows and picture tiles, which the editor's panels are made of."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import pygame

from game.draw.palette import MUTED, TEXT
from game.ui.widgets import Box, Touch, Ui
from game.ui.widgets.controls import Number

T = TypeVar("T")
ROW = 30


def row(ui: Ui, box: Box, label: str, width: float = 92, height: float = ROW) -> Box:
    """Cuts a row off `box`, writes its label, and returns the room for its control."""
    line = box.cut_top(height, 6)
    ui.text(line.cut_left(width).cut_top(ROW), label, colour=MUTED)
    return line


def number(
    ui: Ui, box: Box, label: str, value: Number, low: Number, high: Number, step: Number | None = None, tip: str = ""
) -> Number:
    """A row with a stepper at its right."""
    return ui.stepper(row(ui, box, label, box.w - 124), label, value, low, high, step, tip=tip)


def option(ui: Ui, box: Box, label: str, options: Mapping[str, str], value: str, tip: str, width: float = 92) -> str:
    """A row with a dropdown."""
    return listed(ui, row(ui, box, label, width), label, options, value, tip)


def listed(ui: Ui, box: Box, label: str, options: Mapping[str, str], value: str, tip: str) -> str:
    """A dropdown. A `value` that is not among the options is shown as it is, and kept."""
    return ui.dropdown(box, label, dict(options) | {value: options.get(value, value or "Choose…")}, value, tip=tip)


def cells(box: Box, things: Sequence[T], columns: int, height: float) -> Iterator[tuple[T, Box]]:
    """Cuts rows off `box` until each thing has a cell."""
    for start in range(0, len(things), columns):
        yield from zip(things[start : start + columns], box.cut_top(height, 4).columns(columns, 4), strict=False)


def tile(ui: Ui, box: Box, label: str, picture: pygame.Surface, chosen: bool, tip: str = "") -> Touch:
    """A card with a picture above its name."""
    touch = ui.card(box, label, chosen, tip=tip or label, quiet=True)
    inner = box.inset(0, 3)
    size = 12 if ui.text_width(label, 12) <= inner.w else 11
    ui.text(inner.cut_bottom(16), label, size, TEXT if chosen else MUTED, align="centre")
    ui.picture(inner, picture)
    return touch


def note(ui: Ui, box: Box, words: str) -> None:
    """A few quiet lines of explanation."""
    ui.paragraph(box, words, 13, MUTED)
    box.cut_top(8)


def spoken(key: str) -> str:
    """An id as words."""
    return key.replace("_", " ").capitalize()


def line(
    ui: Ui, box: Box, label: str, value: str, hint: str = "", tip: str = "", key: str = "", limit: int = 40
) -> str:
    """A text field beside a map, which Enter finishes, so that the keys work the tools again."""
    typed = ui.field(box, label, value, hint=hint, tip=tip, key=key, limit=limit)
    if ui.focus == f"{label}#1" and ui.pressed("enter"):
        ui.focus = ""
    return typed
