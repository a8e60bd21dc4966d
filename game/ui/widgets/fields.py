"""Text fields and number steppers."""

import math
from contextlib import suppress

import pygame

from game.draw import text as lettering
from game.draw.palette import ACCENT, FAINT, INK, LINE, MUTED, PANEL, TEXT, mix
from game.ui.keys import Key
from game.ui.layout import Box
from game.ui.widgets.canvas import BODY_SIZE, LINE_SPACING, Align
from game.ui.widgets.controls import Number
from game.ui.widgets.inputs import LEFT, Touch
from game.ui.widgets.scrolling import BAR_WIDTH, Scrolling
from game.ui.widgets.text_buffer import EDITING_KEYS, TextBuffer

LineSpans = list[tuple[int, int]]
"""The index in a text at which each of its lines starts and ends."""
LONGEST_LINE = 4000
LONGEST_TEXT = 1_000_000
"""The most characters in a field of one line, and in one of many."""
LONGEST_NUMBER = 16
SHIFT_MULTIPLIER = 10
MOST_DECIMALS = 6
_LINE_MOVES = ("up", "down", "shift+up", "shift+down")
_LESS_TIP = "Less; ten times as much with Shift. In the box, ↓ does the same."
_MORE_TIP = "More; ten times as much with Shift. In the box, ↑ does the same."


class Fields(Scrolling):
    """Widgets that can be typed in. A field's `label` identifies it, and is not shown."""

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
        limit: int = 0,
    ) -> str:
        """A text field. Returns the text after each key. `hint` shows while it is empty; `focus` starts in it."""
        touch = self.area(box, label, tip=tip, key=key, focusable=True, kind="field")
        frame = self.window.frames
        take_focus = focus and self.memory.setdefault(f"seen {touch.name}", frame) == frame
        limit = limit or (LONGEST_TEXT if multiline else LONGEST_LINE)
        buffer = self._buffer_while_focused(touch, TextBuffer(value, limit, multiline), take_focus)
        if buffer and buffer.text != value:
            buffer.text = value
            buffer.move_caret(len(value))
        if buffer and not focus and self.claim("escape"):
            self.focus = ""
        self._run_field(box, touch, buffer, value, hint=hint, multiline=multiline)
        return buffer.text if buffer else value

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
        """A number that can be typed, between − and + buttons. `no_less` and `no_more` are why those are refused."""
        inner = box.copy()
        button_width = min(box.h, 28)
        less_box = inner.cut_left(button_width, 2)
        more_box = inner.cut_right(button_width, 2)
        wanted = self._number_field(inner, label, value, tip)
        if not no_less and value <= low:
            no_less = f"The least is {low:g}."
        if not no_more and value >= high:
            no_more = f"The most is {high:g}."
        one_step = step or 1
        click_step = one_step * SHIFT_MULTIPLIER if self.shift else one_step
        if self._step_button(less_box, f"{label} -", "minus", _LESS_TIP, no_less):
            wanted = value - click_step
        if self._step_button(more_box, f"{label} +", "plus", _MORE_TIP, no_more):
            wanted = value + click_step
        has_focus = self.focus and self.focus == self.memory.get(f"number {label}")
        if has_focus and (arrow := self.claim("up", "down")):
            wanted = value + one_step if arrow == "up" else value - one_step
            self.memory.pop(f"editing {self.focus}", None)
        refusal = no_more if wanted > value else no_less
        if wanted == value or refusal:
            return value
        self.window.redraw()
        is_whole = isinstance(value, int) and not isinstance(step, float)
        rounded = round(wanted) if is_whole else round(wanted, MOST_DECIMALS)
        return min(high, max(low, rounded))  # type: ignore[return-value]

    def _step_button(self, box: Box, label: str, icon: str, tip: str, refusal: str) -> bool:
        """A stepper's − or + button. True when it is clicked."""
        touch = self.area(box, label, tip=tip, disabled=refusal, kind="button")
        ink = self.paint_button(box, touch, off=bool(refusal))
        self.icon(box, icon, ink, 14)
        return touch.clicked

    def _number_field(self, box: Box, label: str, value: float, tip: str) -> float:
        """A stepper's field. Returns the number typed once Enter is pressed or the focus leaves; until then `value`."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="field")
        value_text = f"{value:.12g}"
        draft: TextBuffer | None = self.memory.get(f"editing {touch.name}")
        if touch.focused and (chord := self.claim("enter", "escape")):
            self.focus = ""
            touch.focused = False
            if chord == "escape":
                draft = None
        buffer = self._buffer_while_focused(touch, TextBuffer(value_text, LONGEST_NUMBER, multiline=False))
        if buffer:
            self.memory[f"number {label}"] = touch.name
            if not buffer.undo_stack:  # Nothing has been typed yet, so typing should replace the whole number.
                buffer.text = value_text
                touch.pressed = 0
                touch.held = 0
                buffer.select_all()
        self._run_field(box, touch, buffer, value_text, align="centre")
        if draft and not buffer:
            with suppress(ValueError):
                number = float(draft.text.replace("−", "-"))
                if math.isfinite(number):
                    return number
            self.window.toast(f'"{draft.text}" is not a number. Use digits, with a point for decimals.')
        return value

    def _buffer_while_focused(self, touch: Touch, fresh: TextBuffer, take_focus: bool = False) -> TextBuffer | None:
        """A field's buffer, which is `fresh` if the field has just gained the focus. None if it has not the focus."""
        memory_key = f"editing {touch.name}"
        reached_by_key = touch.clicked and not touch.released
        if take_focus or touch.pressed or reached_by_key:
            self.focus = touch.name
            touch.focused = True
        if not touch.focused:
            self.memory.pop(memory_key, None)
            return None
        if memory_key not in self.memory and fresh.multiline:
            fresh.move_caret(len(fresh.text))  # With all of a long text selected, one key would wipe it out.
            fresh.caret_shown = fresh.caret
        elif memory_key not in self.memory:
            fresh.select_all()
        buffer: TextBuffer = self.memory.setdefault(memory_key, fresh)
        return buffer

    def _run_field(
        self,
        box: Box,
        touch: Touch,
        buffer: TextBuffer | None,
        value: str,
        *,
        hint: str = "",
        multiline: bool = False,
        align: Align = "left",
    ) -> None:
        """Draws a field. If it has a `buffer` it is being edited, and this frame's input is applied to that."""
        idle_border = MUTED if touch.hovered else LINE
        self.plate(box, INK, ACCENT if buffer else idle_border)
        inner = box.inset(9 if align == "left" else 3, 6 if multiline else 1)
        if multiline and (value or buffer):
            self._run_text_box(inner, touch, buffer, value)
        elif buffer:
            with self.clipped(inner.inset(-2, 0)):
                self._edit_text(inner, touch, buffer)
        elif multiline:
            self.paragraph(inner, hint, colour=FAINT)
        else:
            self.text(inner, value or hint, colour=TEXT if value else FAINT, align=align)
        if buffer and not buffer.text:
            self.text(Box(inner.x + 3, inner.y, inner.w - 3, 20 if multiline else inner.h), hint, colour=FAINT)

    def _run_text_box(self, box: Box, touch: Touch, buffer: TextBuffer | None, value: str) -> None:
        """Draws a text of many lines, which the wheel and a bar scroll whether or not it is being edited."""
        state = self.scroll_of(touch.name)
        text_box = Box(box.x, box.y, box.w - BAR_WIDTH, box.h)
        font_px = round(BODY_SIZE * self.scale)
        line_height = round(BODY_SIZE * LINE_SPACING * self.scale)
        if state.overflows(box):
            self._apply_wheel_and_page_keys(box, state)
            self._scroll_bar(box, touch.name, state)
        state.offset = max(0, min(state.offset, state.height - box.h))
        shown = buffer or TextBuffer(value, 0, multiline=True)
        shown.scroll = round(state.offset * self.scale)
        with self.clipped(text_box.inset(-2, 0)):
            if buffer:
                self._edit_text(text_box, touch, buffer)
            spans = lettering.line_spans(shown.text, font_px, self.px(text_box).w)
            if not buffer:
                self._draw_lines(shown, spans, _text_origin(self.px(text_box), shown), line_height, font_px)
        had_bar = state.overflows(box)
        state.offset = shown.scroll / self.scale
        state.height = len(spans) * line_height / self.scale
        if had_bar != state.overflows(box):
            self.window.redraw()

    def _edit_text(self, box: Box, touch: Touch, buffer: TextBuffer) -> None:
        """Applies this frame's key, typing or click, and draws the text with its caret."""
        rect = self.px(box)
        font_px = round(BODY_SIZE * self.scale)
        chord = self._apply_keys(buffer)
        if buffer.multiline:
            line_height = round(BODY_SIZE * LINE_SPACING * self.scale)
            spans = lettering.line_spans(buffer.text, font_px, rect.w)
        else:
            line_height = rect.h
            spans = [(0, len(buffer.text))]
        if chord in _LINE_MOVES:
            x, row = _caret_place(buffer, spans, font_px)
            new_row = row + 1 if chord.endswith("down") else row - 1
            buffer.move_caret(_index_at(buffer.text, spans, x, new_row, font_px), selecting="shift" in chord)
        elif touch.double_clicked and buffer.multiline:
            buffer.select_word()
        elif touch.double_clicked:
            buffer.select_all()
        elif touch.held == LEFT:
            origin = _text_origin(rect, buffer)
            pointer_x, pointer_y = self.pointer_px
            row = int((pointer_y - origin.y) // line_height)
            index = _index_at(buffer.text, spans, pointer_x - origin.x, row, font_px)
            buffer.move_caret(index, selecting=self.shift or not touch.pressed)
        x, row = _caret_place(buffer, spans, font_px)
        most_scroll = row * line_height if buffer.multiline else x
        least_scroll = (row + 1) * line_height - rect.h if buffer.multiline else x - rect.w
        if not buffer.multiline or buffer.caret_shown != buffer.caret:  # The wheel may scroll away from the caret.
            buffer.scroll = max(0, least_scroll, min(buffer.scroll, most_scroll))
            buffer.caret_shown = buffer.caret
        origin = _text_origin(rect, buffer)
        self._draw_lines(buffer, spans, origin, line_height, font_px)
        caret_top = origin.y + row * line_height + (line_height - font_px) // 2 - 1
        caret = pygame.Rect(origin.x + x, caret_top, round(self.scale), font_px + 3)
        self.surface.fill(ACCENT, caret.clip(self.surface.get_clip()))

    def _apply_keys(self, buffer: TextBuffer) -> str:
        """Applies typing and the editing keys, and returns the chord pressed. Up and down are left to the caller."""
        if self.input.typed:
            buffer.insert(self.input.typed)
        multiline_keys = ("enter", *_LINE_MOVES) if buffer.multiline else ()
        chord = self.claim(*EDITING_KEYS, *multiline_keys, text=True)
        if chord == "enter":
            buffer.insert("\n")
        elif chord in EDITING_KEYS:
            buffer.press(chord)
        return chord

    def _draw_lines(
        self, buffer: TextBuffer, spans: LineSpans, origin: pygame.Rect, line_height: int, font_px: int
    ) -> None:
        """Draws each line of the text, with the selection highlighted."""
        selection_start, selection_end = buffer.selection
        clip = self.surface.get_clip()
        for row, (start, end) in enumerate(spans):
            top = origin.y + row * line_height
            if not clip.top - line_height < top < clip.bottom:
                continue
            line = buffer.text[start:end]
            if selection_start < selection_end and selection_start <= end and selection_end >= start:
                left = lettering.width(line[: max(0, selection_start - start)], font_px)
                right = lettering.width(line[: selection_end - start], font_px)
                band = pygame.Rect(origin.x + left, top + (line_height - font_px) // 2 - 2, right - left, font_px + 5)
                self.surface.fill(mix(PANEL, ACCENT, 0.4), band.clip(self.surface.get_clip()))
            line_box = Box(*self.logical((origin.x, top)), self.text_width(line), line_height / self.scale)
            self.text(line_box, line[: lettering.LONGEST_LINE])


def _text_origin(rect: pygame.Rect, buffer: TextBuffer) -> pygame.Rect:
    """A field's `rect`, moved to where its text starts. A multiline field scrolls up; a one-line field, left."""
    return rect.move(0, -buffer.scroll) if buffer.multiline else rect.move(-buffer.scroll, 0)


def _caret_place(buffer: TextBuffer, spans: LineSpans, font_px: int) -> tuple[int, int]:
    """The caret's distance along its line, and that line's number."""
    row = max(row for row, (start, _) in enumerate(spans) if start <= buffer.caret)
    line_start = spans[row][0]
    return lettering.width(buffer.text[line_start : buffer.caret], font_px), row


def _index_at(text: str, spans: LineSpans, x: float, row: int, font_px: int) -> int:
    """The index of the gap between characters that is nearest to `x` on line number `row`."""
    start, end = spans[max(0, min(len(spans) - 1, row))]
    return start + lettering.fitting(text[start:end], font_px, round(x + font_px / 4))
