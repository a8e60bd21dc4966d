"""Shows handouts and messages, in a dialog or across the players' window, and lets the GM write a note."""

import base64
from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame

from game.draw.palette import MUTED
from game.draw.picture_cache import cached_pictures
from game.model.scenario import Handout
from game.ui.dialogs import Answer, Dialog
from game.ui.widgets import Box, Ui

_GAP = 14
_TITLE_SCALE = 1.35
_SMALLEST_PICTURE = 200


def handouts_height(ui: Ui, handouts: Sequence[Handout], width: float, size: float) -> float:
    """The height that `draw_handouts` needs for the words, without any pictures."""
    titles = [ui.paragraph_height(each.title, width, size * _TITLE_SCALE, True) for each in handouts if each.title]
    texts = [ui.paragraph_height(each.text, width, size) for each in handouts if each.text]
    return sum(height + _GAP for height in titles + texts) + _GAP * (len(handouts) - 1)


def draw_handouts(ui: Ui, box: Box, handouts: Sequence[Handout], size: float) -> None:
    """Draws handouts one under another. Pictures share the room that the words leave, and the rest scrolls."""
    pictures = [each for each in handouts if each.picture]
    spare = box.h - handouts_height(ui, handouts, box.w, size)
    picture_height = max(_SMALLEST_PICTURE, spare / max(1, len(pictures)) - _GAP - 1)
    with ui.scroll(box, "handouts") as column:
        for number, handout in enumerate(handouts):
            if number:
                ui.rule(column.cut_top(_GAP))
            if handout.title:
                ui.paragraph(column, handout.title, size * _TITLE_SCALE, bold=True)
                column.cut_top(_GAP)
            if handout.picture:
                draw_picture(ui, column.cut_top(picture_height, _GAP), handout.picture)
            if handout.text:
                ui.paragraph(column, handout.text, size)
                column.cut_top(_GAP)


def draw_picture(ui: Ui, box: Box, encoded: str) -> None:
    """Draws a handout's picture as large as fits in `box`."""
    if _decoded(encoded) is None:
        ui.text(box, "The picture cannot be shown.", colour=MUTED, align="centre")
    elif ui.shows(box):
        ui.picture(box, _fitted(encoded, ui.px(box).size))


@lru_cache(maxsize=4)
def _decoded(encoded: str) -> pygame.Surface | None:
    """A picture's pixels, the right way up. None if it is damaged or past the limit, as one in a save may be."""
    from game.files.preparation import MOST_PICTURE_PIXELS
    from game.files.user_pictures import UNREADABLE, upright_rgba

    try:
        upright = upright_rgba(base64.b64decode(encoded), MOST_PICTURE_PIXELS)
    except UNREADABLE:
        return None
    return pygame.image.frombytes(upright.tobytes(), upright.size, "RGBA")


@cached_pictures(megapixels=16)
def _fitted(encoded: str, room: tuple[int, int]) -> pygame.Surface:
    picture = _decoded(encoded)
    assert picture
    width, height = picture.get_rect().fit(pygame.Rect((0, 0), room)).size
    return pygame.transform.smoothscale(picture, (max(1, width), max(1, height)))


class HandoutDialog(Dialog):
    """Some messages and handouts, until they are dismissed."""

    _TEXT_SIZE = 16
    _FRAME = (48, 134)
    """The width and height that the dialog needs round its content."""

    def __init__(self, title: str, handouts: Sequence[Handout]) -> None:
        self.title = title
        self.handouts = handouts

    def frame(self, ui: Ui) -> None:
        frame_width, frame_height = self._FRAME
        if any(each.picture for each in self.handouts):
            self.size = 860, 680
        else:
            self.size = 600, handouts_height(ui, self.handouts, 600 - frame_width, self._TEXT_SIZE) + frame_height
        super().frame(ui)

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 14)
        draw_handouts(ui, box, self.handouts, self._TEXT_SIZE)
        is_clicked = ui.button(row.cut_right(96), "OK", key="enter", style="primary", tip="Close this.")
        if is_clicked or ui.pressed("space"):
            ui.window.close(self)


class NoteDialog(Dialog):
    """A box for a note of any length. Each change is passed to `write` at once, so closing loses nothing."""

    size = (760, 560)

    def __init__(self, title: str, text: str, write: Callable[[str], object], extra: Answer | None = None) -> None:
        """`extra` is one more button, which closes the dialog and acts."""
        self.title = title
        self.text = text
        self._write = write
        self._extra = extra

    def body(self, ui: Ui, box: Box) -> None:
        row = box.cut_bottom(36, 14)
        text = ui.field(box, "Note", self.text, hint="Only the GM sees it.", multiline=True, focus=True)
        if text != self.text:
            self.text = text
            self._write(text)
        if ui.button(row.cut_right(96, 8), "Done", key="ctrl+enter", style="primary", tip="Keep the note."):
            ui.window.close(self)
        if extra := self._extra:
            place = row.cut_right(ui.button_width(extra.label))
            if ui.button(place, extra.label, tip=f"{extra.label}.", disabled="" if text else "Write something first."):
                ui.window.close(self)
                extra.act()
        ui.text(row, "It is kept as you type. Clear it to remove it.", 13, MUTED)
