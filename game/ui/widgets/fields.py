"""Text fields and number steppers."""

import math
from contextlib import suppress

import pygame

from game.draw import text as lettering
from game.draw.palette import ACCENT, FAINT, INK, LINE, MUTED, PANEL, TEXT, mix
from game.ui.keys import Key
from game.ui.layout import Box
from game.ui.widgets.canvas import BODY, LEADING, Align
from game.ui.widgets.controls import Number
from game.ui.widgets.editing import EDITING_KEYS, Editing
from game.ui.widgets.inputs import LEFT, Touch
from game.ui.widgets.scrolling import Scrolling

Spans = list[tuple[int, int]]


class Fields(Scrolling):
    """A field's `label` names it, and is not shown."""

    def field(
        self,
        box: Box,
        label: str,
        value: str,
        *,
        hint: str = "",
        tip: str = "",
        key: Key = "",
        multiline: bool = False,
        focus: bool = False,
        limit: int = 4000,
    ) -> str:
        """The text as it stands after each key. `hint` shows while it is empty; `focus` starts the caret in it."""
        touch = self.area(box, label, tip=tip, key=key, focusable=True, kind="field")
        first = focus and self.memory.setdefault(f"seen {touch.name}", self.window.frames) == self.window.frames
        editing = self._editing(touch, Editing(value, limit, multiline), first)
        if editing and editing.text != value:
            editing.text = value
            editing.move(len(value))
        if editing and not focus and self.claim("escape"):
            self.focus = ""
        self._show(box, touch, editing, value, hint, multiline)
        return editing.text if editing else value

    def stepper(
        self,
        box: Box,
        label: str,
        value: Number,
        low: Number,
        high: Number,
        step: Number | None = None,
        *,
        tip: str = "",
        no_less: str = "",
        no_more: str = "",
    ) -> Number:
        """A number with − and + (tenfold with Shift), which can also be typed. `no_more` is why + is refused."""
        inner = box.inset(0)
        side = min(box.h, 28)
        less = inner.cut_left(side, 2)
        more = inner.cut_right(side, 2)
        wanted = self._typed_number(inner, label, value, tip)
        no_less = no_less or (f"The least is {low:g}." if value <= low else "")
        no_more = no_more or (f"The most is {high:g}." if value >= high else "")
        for end, sign, word, icon, refusal in (less, -1, "Less", "minus", no_less), (more, 1, "More", "plus", no_more):
            says = f"{word}; ten times as much with Shift. In the box, {'↑' if sign > 0 else '↓'} does the same."
            touch = self.area(end, f"{label} {'+' if sign > 0 else '-'}", tip=says, disabled=refusal, kind="button")
            self.icon(end, icon, self.paint_button(end, touch, off=bool(refusal)), 14)
            if touch:
                wanted = value + sign * (step or 1) * (10 if self.shift else 1)
        if self.focus and self.focus == self.memory.get(f"number {label}") and (arrow := self.claim("up", "down")):
            wanted = value + (step or 1) * (1 if arrow == "up" else -1)
            self.memory.pop(f"editing {self.focus}", None)
        if wanted == value or (no_more if wanted > value else no_less):
            return value
        self.window.redraw()
        whole = isinstance(value, int) and not isinstance(step, float)
        return min(high, max(low, round(wanted) if whole else round(wanted, 6)))  # type: ignore[return-value]

    def _typed_number(self, box: Box, label: str, value: float, tip: str) -> float:
        """The number typed, once Enter is pressed or the focus leaves; until then `value`."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="field")
        shown = f"{value:.12g}"
        draft: Editing | None = self.memory.get(f"editing {touch.name}")
        if touch.focused and (chord := self.claim("enter", "escape")):
            self.focus = ""
            touch.focused = False
            draft = draft if chord == "enter" else None
        editing = self._editing(touch, Editing(shown, 16, False), False)
        if editing:
            self.memory[f"number {label}"] = touch.name
            if not editing.earlier:
                editing.text = shown
                touch.pressed = 0
                touch.held = 0
                editing.select_all()
        self._show(box, touch, editing, shown, "", False, "centre")
        if draft and not editing:
            with suppress(ValueError):
                if math.isfinite(number := float(draft.text.replace("−", "-"))):
                    return number
            self.window.toast(f'"{draft.text}" is not a number. Use digits, with a point for decimals.')
        return value

    def _editing(self, touch: Touch, fresh: Editing, start: bool) -> Editing | None:
        """The state of the field while it has the focus."""
        slot = f"editing {touch.name}"
        if start or touch.pressed or (touch.clicked and not touch.released):
            self.focus = touch.name
            touch.focused = True
        if not touch.focused:
            self.memory.pop(slot, None)
            return None
        if slot not in self.memory:
            fresh.select_all()
        editing: Editing = self.memory.setdefault(slot, fresh)
        return editing

    def _show(
        self, box: Box, touch: Touch, editing: Editing | None, value: str, hint: str, lines: bool, align: Align = "left"
    ) -> None:
        self.plate(box, INK, ACCENT if editing else MUTED if touch.hovered else LINE)
        inner = box.inset(9 if align == "left" else 3, 6 if lines else 1)
        if editing:
            with self.clipped(inner.inset(-2, 0)):
                self._edit(inner, touch, editing)
        elif lines:
            self.paragraph(inner, value or hint, colour=TEXT if value else FAINT)
        else:
            self.text(inner, value or hint, colour=TEXT if value else FAINT, align=align)
        if editing and not editing.text:
            self.text(Box(inner.x + 3, inner.y, inner.w - 3, 20 if lines else inner.h), hint, colour=FAINT)

    def _edit(self, box: Box, touch: Touch, editing: Editing) -> None:
        """Applies this frame's key, typing or click, and draws the text with its caret."""
        rect = self.px(box)
        em = round(BODY * self.scale)
        step = round(BODY * LEADING * self.scale) if editing.multiline else rect.h
        if self.input.typed:
            editing.insert(self.input.typed)
        chord = self.claim(*EDITING_KEYS, *(("enter", "up", "down") if editing.multiline else ()), text=True)
        if chord == "enter":
            editing.insert("\n")
        elif chord in EDITING_KEYS:
            editing.press(chord)
        spans = lettering.line_spans(editing.text, em, rect.w) if editing.multiline else [(0, len(editing.text))]
        origin = rect.move((0, -editing.shift) if editing.multiline else (-editing.shift, 0))
        if chord in ("up", "down"):
            x, row = _caret_place(editing, spans, em)
            editing.move(_index_at(editing.text, spans, x, row + (1 if chord == "down" else -1), em))
        elif touch.double_clicked:
            editing.select_all()
        elif touch.held == LEFT:
            across, down = self.pointer_px
            index = _index_at(editing.text, spans, across - origin.x, int((down - origin.y) // step), em)
            editing.move(index, selecting=self.shift or not touch.pressed)
        x, row = _caret_place(editing, spans, em)
        near, far = (row * step, (row + 1) * step - rect.h) if editing.multiline else (x, x - rect.w)
        editing.shift = max(0, far, min(editing.shift, near))
        origin = rect.move((0, -editing.shift) if editing.multiline else (-editing.shift, 0))
        self._draw_lines(editing, spans, origin, step, em)
        caret = pygame.Rect(origin.x + x, origin.y + row * step + (step - em) // 2 - 1, round(self.scale), em + 3)
        self.surface.fill(ACCENT, caret.clip(self.surface.get_clip()))

    def _draw_lines(self, editing: Editing, spans: Spans, origin: pygame.Rect, step: int, em: int) -> None:
        low, high = editing.selection
        for row, (start, end) in enumerate(spans):
            top = origin.y + row * step
            line = editing.text[start:end]
            if low < high and low <= end and high >= start:
                left, right = (lettering.width(line[: max(0, at - start)], em) for at in (low, high))
                band = pygame.Rect(origin.x + left, top + (step - em) // 2 - 2, right - left, em + 5)
                self.surface.fill(mix(PANEL, ACCENT, 0.4), band.clip(self.surface.get_clip()))
            place = Box(*self.logical((origin.x, top)), self.text_width(line), step / self.scale)
            self.text(place, line[: lettering.LONGEST_LINE])


def _caret_place(editing: Editing, spans: Spans, em: int) -> tuple[int, int]:
    """The caret's distance along its line, and that line's number."""
    row = max(row for row, (start, _) in enumerate(spans) if start <= editing.caret)
    return lettering.width(editing.text[spans[row][0] : editing.caret], em), row


def _index_at(text: str, spans: Spans, x: float, row: int, em: int) -> int:
    """The gap between characters that is nearest to `x` on a line."""
    start, end = spans[max(0, min(len(spans) - 1, row))]
    return start + lettering.fitting(text[start:end], em, round(x + em / 4))
