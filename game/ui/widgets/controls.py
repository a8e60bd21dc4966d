"""Buttons and choices. A control is given its value and returns it, changed if the user changed it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.draw.palette import ACCENT, CARD, DANGER, FAINT, INK, LINE, MUTED, PANEL, RAISED, TEXT, WHITE, Colour, mix
from game.ui.keys import Key
from game.ui.layout import Box
from game.ui.menu_item import Item
from game.ui.widgets.canvas import BODY_SIZE
from game.ui.widgets.inputs import LEFT, Inputs, Touch

T = TypeVar("T")
Number = TypeVar("Number", int, float)
Style = Literal["plain", "primary", "quiet", "danger"]

_STYLE_COLOURS: dict[Style, tuple[Colour | None, Colour | None, Colour]] = {
    "plain": (CARD, LINE, TEXT),
    "primary": (ACCENT, None, INK),
    "quiet": (None, None, MUTED),
    "danger": (mix(PANEL, DANGER, 0.14), mix(PANEL, DANGER, 0.55), DANGER),
}
"""The fill, the border and the ink of each style of button."""
ICON_ROOM = 22
"""The width that an icon adds to a button's label."""


def with_labels(options: Mapping[T, str] | Iterable[T]) -> dict[T, str]:
    """The label of each option. Options given without labels are labelled with their own text."""
    return dict(options) if isinstance(options, Mapping) else {option: str(option) for option in options}


def _hovered_fill(fill: Colour | None, is_held: bool) -> Colour:
    """A button's fill under the pointer: lighter than usual, or darker while it is held down."""
    if fill is None:
        return RAISED
    strength = 0.18 if fill == ACCENT else 0.07
    return mix(fill, INK if is_held else WHITE, strength)


class Controls(Inputs):
    """Buttons, switches, choices and sliders. `disabled` is the reason why a control cannot be used, or ""."""

    def paint_button(
        self, box: Box, touch: Touch, style: Style = "plain", selected: bool = False, off: bool = False
    ) -> Colour:
        """Paints the plate of a button or a card in its present state, and returns the colour to write on it."""
        fill, border, ink = _STYLE_COLOURS[style]
        if off:
            fill = fill and mix(PANEL, CARD, 0.5)
            border = border and mix(PANEL, LINE, 0.6)
            ink = FAINT
        elif selected:
            fill = mix(PANEL, ACCENT, 0.2)
            border = ACCENT
            ink = TEXT
        if touch.hovered:
            fill = _hovered_fill(fill, bool(touch.held))
            if ink == MUTED:
                ink = TEXT
        if fill:
            self.plate(box, fill, border)
        self.focus_ring(box, touch)
        return ink

    def button_width(self, label: str, cap: Key = "", icon: str = "", size: float = BODY_SIZE) -> float:
        """A comfortable width for a button, with the key cap that it shows, if any."""
        width = self.text_width(label, size, bold=True) + 26
        if cap:
            width += self.cap_width(self.key_name(cap)) + 6
        if icon:
            width += ICON_ROOM
        return width

    def button(
        self,
        box: Box,
        label: str,
        *,
        tip: str,
        key: Key = "",
        disabled: str = "",
        style: Style = "plain",
        selected: bool = False,
        cap: bool = False,
        icon: str = "",
        note: str = "",
        size: float = BODY_SIZE,
    ) -> bool:
        """A button. Returns True when it is clicked or its key is pressed.

        `cap` shows its key, and `note` is a second line. With an `icon` and no room for both, the label is hidden.
        """
        if not key and self.shows(box):
            key = self.spare_key(label)
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        ink = self.paint_button(box, touch, style, selected, bool(disabled))
        inner = box.inset(6, 0)
        bold = style == "primary" or selected
        if cap and (key_name := self.key_name(key)):
            cap_box = inner.cut_left(self.cap_width(key_name) + 2, 2)
            if ink == INK:  # Dark ink means a bright button.
                self.key_cap(cap_box, key_name, INK, mix(ACCENT, INK, 0.18))
            else:
                self.key_cap(cap_box, key_name)
        if note:
            inner = inner.centred(inner.w, size + 22)
            self.text(inner.cut_bottom(16), note, 12, MUTED if ink == TEXT else ink, align="centre")
        if icon:
            width = self.text_width(label, size, bold) + ICON_ROOM
            if width > inner.w:
                self.icon(inner, icon, ink, min(18, box.h - 8))
                return touch.clicked
            inner = inner.centred(width, inner.h)
            self.icon(inner.cut_left(16, 6), icon, ink)
        self.text(inner, label, size, ink, bold, "centre")
        return touch.clicked

    def toggle(self, box: Box, label: str, value: bool, *, tip: str = "", key: Key = "", disabled: str = "") -> bool:
        """A switch with its label on the right. Returns True if it is on."""
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        if touch.clicked:
            value = not value
        inner = box.copy()
        track = inner.cut_left(34, 10).centred(34, 18)
        if value:
            self.plate(track, mix(PANEL, ACCENT, 0.4) if disabled else ACCENT, radius=9)
            self.plate(Box(track.x + 19, track.y + 3, 12, 12), INK)
        else:
            self.plate(track, INK, MUTED if touch.hovered else FAINT, radius=9)
            self.plate(Box(track.x + 3, track.y + 3, 12, 12), FAINT if disabled else MUTED)
        self.focus_ring(track.inset(-2), touch, 11)
        enabled_colour = WHITE if touch.hovered else TEXT
        self.text(inner, label, colour=FAINT if disabled else enabled_colour)
        return value

    def choice(
        self,
        box: Box,
        options: Mapping[T, str] | Iterable[T],
        value: T,
        *,
        tip: str | Mapping[T, str] = "",
        key: Key = "",
        disabled: str = "",
    ) -> T:
        """A row of segments, one for each option. Returns the chosen one. `key` steps to the next."""
        labels = with_labels(options)
        self.plate(box, INK, radius=8)
        inner = box.inset(2)
        widths = [self.text_width(label, bold=True) for label in labels.values()]
        padding = (inner.w - sum(widths)) / max(1, len(widths))
        chosen = self._option_after_key(labels, value, "" if disabled else key)
        for (option, label), width in zip(labels.items(), widths, strict=True):
            segment = inner.cut_left(width + padding)
            segment_tip = tip if isinstance(tip, str) else tip.get(option, "")
            touch = self.area(
                segment, label, tip=segment_tip, key=key, disabled=disabled, focusable=True, kind="button"
            )
            is_chosen = option == value
            ink = self.paint_button(segment, touch, "plain" if is_chosen else "quiet", is_chosen, bool(disabled))
            self.text(segment, label, colour=ink, bold=is_chosen, align="centre")
            if touch.clicked:
                chosen = option
        return chosen

    def tabs(self, box: Box, options: Mapping[T, str] | Iterable[T], value: T, *, key: Key = "ctrl+tab") -> T:
        """A row of page names. Returns the chosen one. `key` steps to the next."""
        labels = with_labels(options)
        inner = box.copy()
        self.rule(box, "bottom")
        widths = [self.text_width(label, bold=True) for label in labels.values()]
        padding = min(32, (inner.w - sum(widths)) / max(1, len(widths)))
        chosen = self._option_after_key(labels, value, key)
        for (option, label), width in zip(labels.items(), widths, strict=True):
            tab = inner.cut_left(width + padding)
            is_chosen = option == value
            touch = self.area(tab, label, focusable=True, kind="button")
            self.text(tab, label, colour=TEXT if is_chosen or touch.hovered else MUTED, bold=is_chosen, align="centre")
            self.focus_ring(tab, touch)
            if is_chosen:
                self.plate(tab.cut_bottom(3), ACCENT, radius=1)
            if touch.clicked:
                chosen = option
        return chosen

    def dropdown(
        self,
        box: Box,
        label: str,
        options: Mapping[T, str] | Iterable[T],
        value: T,
        *,
        tip: str = "",
        key: Key = "",
        disabled: str = "",
    ) -> T:
        """A button that shows the chosen option and opens a menu of them all. `label` shows if none is chosen."""
        labels = with_labels(options)
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        if self.live and touch.name in self.memory:  # The menu has closed, and left its choice here.
            value = self.memory.pop(touch.name)
            self.window.redraw()
        ink = self.paint_button(box, touch, off=bool(disabled))
        inner = box.inset(10, 0)
        self.icon(inner.cut_right(14, 4), "down", MUTED, 14)
        self.text(inner, labels.get(value, label), colour=ink)
        if touch:
            choose = partial(self.memory.__setitem__, touch.name)
            self.menu(box, [Item(text, partial(choose, each), ticked=each == value) for each, text in labels.items()])
        return value

    def menu(self, beside: Box | None, items: Iterable[Item]) -> None:
        """Opens a pop-up menu under a box, or at the pointer. Call it once, on a click."""
        anchor = beside.copy() if beside else Box(*self.pointer, 0, 0)
        self.window.open_menu(anchor, list(items))

    def slider(
        self, box: Box, label: str, value: Number, low: Number, high: Number, step: Number, *, tip: str = ""
    ) -> Number:
        """A slider for a value from `low` to `high`. `label` is not shown."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="slider")
        track = box.centred(box.w - 16, 6)
        if LEFT in (touch.held, touch.released):
            share = min(1, max(0, (self.pointer[0] - track.x) / track.w))
            value = min(high, low + round(share * (high - low) / step) * step)
        elif touch.focused and (arrow := self.claim("left", "right")):
            wanted = value + step if arrow == "right" else value - step
            value = min(high, max(low, wanted))
        share = min(1, max(0, (value - low) / (high - low))) if high > low else 0
        self.bar(track, share, ACCENT)
        knob = Box(track.x + share * track.w, track.y + 3, 0, 0).centred(16, 16)
        self.plate(knob, WHITE if touch.hovered or touch.held else TEXT, radius=8)
        self.focus_ring(knob.inset(-3), touch, 11)
        return value

    def _option_after_key(self, labels: Mapping[T, str], value: T, key: Key) -> T:
        """The option after `value` if `key` was pressed, going round from the last to the first; or else `value`."""
        if not (key and labels and self.pressed(key)):
            return value
        options = list(labels)
        next_index = options.index(value) + 1 if value in labels else 0
        return options[next_index % len(options)]
