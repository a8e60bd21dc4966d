"""Draws the toasts and the tooltip, over all of a window's screens."""

import math

from game.draw.palette import FAINT, INK, POWER, RAISED, TEXT
from game.ui import keys
from game.ui.input_state import Input
from game.ui.layout import Box, Point
from game.ui.widgets import Ui
from game.ui.widgets.canvas import Tip
from game.ui.window import Window

TIP_DELAY_SECONDS = 0.45
TIP_WIDTH = 340
TIP_TEXT_SIZE = 13
TIP_LINE_HEIGHT = 18
LONGEST_TIP = 1200
POINTER_JITTER = 4
"""A move of up to this many surface pixels does not bring a hidden tooltip back."""
WIDEST_TOAST = 640
TALLEST_TOAST = 100


class Overlay(Ui):
    """The top layer of a window. It takes no input."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._tip: Tip | None = None
        self._tip_due_at = 0.0
        self._tip_hidden_at: Point | None = None

    def hide_tooltip_until_pointer_moves(self) -> None:
        """Called after a click or a key, so that no tooltip covers the result."""
        self._tip_hidden_at = self.window.input_state.pointer

    def draw(self, top_ui: Ui, toast_top: float) -> None:
        """Draws the window's toasts from `toast_top` down, and the top screen's tooltip once it is due."""
        self.begin(Input(), 0, live=True)
        self._draw_toasts(toast_top)
        window = self.window
        tip = self._wanted_tip(top_ui)
        if not tip or not self._tip or tip.box != self._tip.box:
            self._tip = tip
            self._tip_due_at = window.now + TIP_DELAY_SECONDS
        if tip and not window.buttons:
            if window.now >= self._tip_due_at:
                self._draw_tip(tip)
            else:
                window.wake_in(self._tip_due_at - window.now)

    def _wanted_tip(self, ui: Ui) -> Tip | None:
        """A screen's tooltip, unless it is hidden. That of a button reached by keyboard is never hidden."""
        if self._tip_hidden_at and math.dist(self._tip_hidden_at, self.window.input_state.pointer) > POINTER_JITTER:
            self._tip_hidden_at = None
        is_from_keyboard = ui.focus and ui.tooltip and not ui.over(ui.tooltip.box)
        if self._tip_hidden_at and not is_from_keyboard:
            return None
        return ui.tooltip

    def _draw_toasts(self, top: float) -> None:
        """Forgets the toasts whose time is up, and draws the others."""
        window = self.window
        window.toasts = {message: until for message, until in window.toasts.items() if until > window.now}
        for message, until in window.toasts.items():
            window.wake_in(until - window.now)
            text_width = min(WIDEST_TOAST, self.text_width(message) + 2)
            text_height = min(TALLEST_TOAST, self.paragraph_height(message, text_width))
            box = Box((self.box.w - text_width) / 2 - 16, top, text_width + 32, text_height + 18)
            self.plate(box, RAISED, FAINT, 10)
            self.paragraph(box.inset(16, 9), message, align="centre")
            top = box.bottom + 6

    def _draw_tip(self, tip: Tip) -> None:
        """Draws a tooltip: what the thing does, why it is disabled, and its key."""
        parts = [(text[:LONGEST_TIP], colour) for text, colour in ((tip.text, TEXT), (tip.disabled, POWER)) if text]
        lines = [line for text, _ in parts for line in self.wrap_text(text, TIP_WIDTH, TIP_TEXT_SIZE)]
        text_width = max(self.text_width(line, TIP_TEXT_SIZE) for line in lines) + 2
        key_label = keys.chord_label(tip.chord)
        key_room = self.cap_width(key_label) + 10 if key_label else 0
        box = self._tip_box(tip, text_width + key_room + 20, len(lines) * TIP_LINE_HEIGHT + 16)
        self.plate(box, INK, FAINT)
        inner = box.inset(10, 8)
        if key_label:
            self.key_cap(inner.cut_right(key_room - 10, 10).cut_top(TIP_LINE_HEIGHT), key_label, TEXT, RAISED)
        for text, colour in parts:
            self.paragraph(inner, text, TIP_TEXT_SIZE, colour)

    def _tip_box(self, tip: Tip, width: float, height: float) -> Box:
        """Where a tooltip goes: under what it explains, or over it if need be. A large thing's is by the pointer."""
        is_small = tip.box.h < 120 and tip.box.w < 500
        beside = tip.box if is_small else Box(*self.pointer, 0, 20)
        box = Box(beside.centre[0] - width / 2, beside.bottom + 6, width, height)
        if box.bottom > self.box.h - 4:
            box.y = beside.y - 6 - height
        return box.within(self.box.inset(4))
