"""The labelled rows and picture tiles that the editor's panels are made of. The GM's table uses them too."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import pygame

from game.draw.palette import CARD, LINE, MUTED, PANEL, TEXT, mix
from game.files.tmx.ground import HIGHEST
from game.ui.widgets import Box, Touch, Ui
from game.ui.widgets.controls import Number

T = TypeVar("T")

ROW_HEIGHT = 30
LABEL_WIDTH = 92
STEPPER_WIDTH = 124
LAST_TURN = 999
"""The highest turn number that a form accepts."""
HEX_WIDTHS = {1: "1 m", 10: "10 m"}
HEX_TOPS = {False: "Point", True: "Flat"}
"""The label for each value of a grid's `flat_top`."""


def labelled_row(ui: Ui, box: Box, label: str, label_width: float = LABEL_WIDTH, height: float = ROW_HEIGHT) -> Box:
    """Cuts a row off the top of `box`, draws its label, and returns the room left for its control."""
    row = box.cut_top(height, 6)
    ui.text(row.cut_left(label_width).cut_top(ROW_HEIGHT), label, colour=MUTED)
    return row


def number_row(
    ui: Ui, box: Box, label: str, value: Number, low: Number, high: Number, step: Number | None = None, tip: str = ""
) -> Number:
    """Draws a labelled row with a stepper at its right. Returns `value` as the user has changed it."""
    row = labelled_row(ui, box, label, box.w - STEPPER_WIDTH)
    return ui.stepper(row, label, value, low, high, step, tip=tip)


def elevation_row(ui: Ui, box: Box, label: str, metres: float, step: float) -> float:
    """Draws a `number_row` that accepts any elevation that a map may have."""
    return number_row(ui, box, label, metres, -float(HIGHEST), float(HIGHEST), step)


def dropdown_row(
    ui: Ui, box: Box, label: str, options: Mapping[str, str], value: str, tip: str, label_width: float = LABEL_WIDTH
) -> str:
    """Draws a labelled row with a `dropdown`. Returns the chosen key."""
    return dropdown(ui, labelled_row(ui, box, label, label_width), label, options, value, tip)


def dropdown(ui: Ui, box: Box, label: str, options: Mapping[str, str], value: str, tip: str) -> str:
    """Draws a dropdown and returns the chosen key. A `value` that is not among the options is shown too, and kept."""
    choices = dict(options)
    choices.setdefault(value, value or "Choose…")
    return ui.dropdown(box, label, choices, value, tip=tip)


def text_field(
    ui: Ui, box: Box, label: str, value: str, hint: str = "", tip: str = "", key: str = "", limit: int = 40
) -> str:
    """Draws a one-line text field and returns its text. Enter leaves the field, so that keys choose tools again."""
    text = ui.field(box, label, value, hint=hint, tip=tip, key=key, limit=limit)
    if ui.focus == f"{label}#1" and ui.pressed("enter"):
        ui.focus = ""
    return text


def grid_cells(box: Box, things: Sequence[T], columns: int, height: float, gap: float = 4) -> Iterator[tuple[T, Box]]:
    """Yields each thing with a cell for it, cutting rows of `columns` cells off the top of `box` as they are needed."""
    for start in range(0, len(things), columns):
        cells = box.cut_top(height, 4).columns(columns, gap)
        yield from zip(things[start : start + columns], cells, strict=False)


def picture_tile(ui: Ui, box: Box, label: str, picture: pygame.Surface, chosen: bool, tip: str = "") -> Touch:
    """Draws a card with a picture above its label. The result is true if it was clicked."""
    touch = ui.card(box, label, chosen, tip=tip or label, quiet=True)
    inner = box.inset(0, 3)
    size = next((size for size in (12, 11) if ui.text_width(label, size) <= inner.w), 10)
    ui.text(inner.cut_bottom(16), label, size, TEXT if chosen else MUTED, align="centre")
    ui.picture(inner, picture)
    return touch


def two_row_card(ui: Ui, box: Box) -> tuple[Box, Box]:
    """Draws a card, cut off the top of `box`, and returns the two rows inside it."""
    card = box.cut_top(92, 8)
    ui.plate(card, mix(PANEL, CARD, 0.5), LINE, 8)
    top, bottom = card.inset(12).rows(2, 8)
    return top, bottom


def note(ui: Ui, box: Box, text: str) -> None:
    """Draws a paragraph of small, muted explanation, cut off the top of `box`."""
    ui.paragraph(box, text, 13, MUTED)
    box.cut_top(8)
