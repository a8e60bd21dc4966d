"""Buttons and choices. A control is given its value and returns it, changed if the user changed it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.draw.palette import ACCENT, CARD, DANGER, FAINT, INK, LINE, MUTED, PANEL, RAISED, TEXT, WHITE, Colour, mix
from game.ui.keys import Key
from game.ui.layout import Box
from game.ui.menu_item import Item
from game.ui.widgets.canvas import BODY
from game.ui.widgets.inputs import LEFT, Inputs, Touch

T = TypeVar("T")
Number = TypeVar("Number", int, float)
Style = Literal["plain", "primary", "quiet", "danger"]

_LOOKS: dict[Style, tuple[Colour | None, Colour | None, Colour]] = {
    "plain": (CARD, LINE, TEXT),
    "primary": (ACCENT, None, INK),
    "quiet": (None, None, MUTED),
    "danger": (mix(PANEL, DANGER, 0.14), mix(PANEL, DANGER, 0.55), DANGER),
}


def with_labels(options: Mapping[T, str] | Iterable[T]) -> dict[T, str]:
    """Options with their labels. A value that has none is its own."""
    return dict(options) if isinstance(options, Mapping) else {option: str(option) for option in options}


class Controls(Inputs):
    """`disabled` is always the reason why, or "" for a control that works."""

    def paint_button(
        self, box: Box, touch: Touch, style: Style = "plain", selected: bool = False, off: bool = False
    ) -> Colour:
        """Paints the plate of a button or a card in its present state, and returns the colour to write on it."""
        fill, border, ink = _LOOKS[style]
        if off:
            fill = fill and mix(PANEL, CARD, 0.5)
            border = border and mix(PANEL, LINE, 0.6)
            ink = FAINT
        elif selected:
            fill = mix(PANEL, ACCENT, 0.2)
            border = ACCENT
            ink = TEXT
        if touch.hovered:
            fill = mix(fill, INK if touch.held else WHITE, 0.18 if fill == ACCENT else 0.07) if fill else RAISED
            ink = TEXT if ink == MUTED else ink
        if fill:
            self.plate(box, fill, border)
        self.focus_ring(box, touch)
        return ink

    def button_width(self, label: str, cap: Key = "", icon: str = "", size: float = BODY) -> float:
        """A comfortable width for a button, with the key cap that it shows, if any."""
        extras = (self.cap_width(self.key_name(cap)) + 6 if cap else 0) + (22 if icon else 0)
        return self.text_width(label, size, bold=True) + 26 + extras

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
        size: float = BODY,
    ) -> bool:
        """True when used. `cap` shows its key, `note` is a second line; with an `icon` and no room, the label hides."""
        key = key or (self.spare_key(label) if self.shows(box) else "")
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        ink = self.paint_button(box, touch, style, selected, bool(disabled))
        inner = box.inset(6, 0)
        bold = style == "primary" or selected
        if cap and (name := self.key_name(key)):
            dark = mix(ACCENT, INK, 0.18) if ink == INK else INK
            self.key_cap(inner.cut_left(self.cap_width(name) + 2, 2), name, MUTED if dark == INK else INK, dark)
        if note:
            inner = inner.centred(inner.w, size + 22)
            self.text(inner.cut_bottom(16), note, 12, MUTED if ink == TEXT else ink, align="centre")
        if icon:
            width = self.text_width(label, size, bold) + 22
            if width > inner.w:
                self.icon(inner, icon, ink, min(18, box.h - 8))
                return touch.clicked
            inner = inner.centred(width, inner.h)
            self.icon(inner.cut_left(16, 6), icon, ink)
        self.text(inner, label, size, ink, bold, "centre")
        return touch.clicked

    def toggle(self, box: Box, label: str, value: bool, *, tip: str = "", key: Key = "", disabled: str = "") -> bool:
        """A switch with its label on the right."""
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        value ^= touch.clicked
        inner = box.inset(0)
        track = inner.cut_left(34, 10).centred(34, 18)
        lit = mix(PANEL, ACCENT, 0.4) if disabled else ACCENT
        self.plate(track, lit if value else INK, None if value else MUTED if touch.hovered else FAINT, 9)
        knob = Box(track.x + (19 if value else 3), track.y + 3, 12, 12)
        self.plate(knob, INK if value else FAINT if disabled else MUTED)
        self.focus_ring(track.inset(-2), touch, 11)
        self.text(inner, label, colour=FAINT if disabled else WHITE if touch.hovered else TEXT)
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
        """A row of segments of which one is chosen. `key` steps to the next."""
        labels = with_labels(options)
        self.plate(box, INK, radius=8)
        inner = box.inset(2)
        widths = [self.text_width(label, bold=True) for label in labels.values()]
        spare = (inner.w - sum(widths)) / max(1, len(widths))
        chosen = self._cycled(labels, value, "" if disabled else key)
        for (option, label), width in zip(labels.items(), widths, strict=True):
            segment = inner.cut_left(width + spare)
            says = tip if isinstance(tip, str) else tip.get(option, "")
            touch = self.area(segment, label, tip=says, key=key, disabled=disabled, focusable=True, kind="button")
            on = option == value
            ink = self.paint_button(segment, touch, "plain" if on else "quiet", on, bool(disabled))
            self.text(segment, label, colour=ink, bold=on, align="centre")
            chosen = option if touch else chosen
        return chosen

    def tabs(self, box: Box, options: Mapping[T, str] | Iterable[T], value: T, *, key: Key = "ctrl+tab") -> T:
        """A row of page names. `key` steps to the next."""
        labels = with_labels(options)
        inner = box.inset(0)
        self.rule(box, "bottom")
        widths = [self.text_width(label, bold=True) for label in labels.values()]
        spare = min(32, (inner.w - sum(widths)) / max(1, len(widths)))
        chosen = self._cycled(labels, value, key)
        for (option, label), width in zip(labels.items(), widths, strict=True):
            tab = inner.cut_left(width + spare)
            on = option == value
            touch = self.area(tab, label, focusable=True, kind="button")
            self.text(tab, label, colour=TEXT if on or touch.hovered else MUTED, bold=on, align="centre")
            self.focus_ring(tab, touch)
            if on:
                self.plate(tab.cut_bottom(3), ACCENT, radius=1)
            chosen = option if touch else chosen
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
        """Shows the chosen option and opens a list of the rest. `label` is shown only if none is chosen."""
        labels = with_labels(options)
        touch = self.area(box, label, tip=tip, key=key, disabled=disabled, focusable=True, kind="button")
        if self.live and touch.name in self.memory:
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
        self.window.open_menu(beside.inset(0) if beside else Box(*self.pointer, 0, 0), list(items))

    def slider(
        self, box: Box, label: str, value: Number, low: Number, high: Number, step: Number, *, tip: str = ""
    ) -> Number:
        """A value from `low` to `high`. `label` is not shown."""
        touch = self.area(box, label, tip=tip, focusable=True, kind="slider")
        track = box.centred(box.w - 16, 6)
        if LEFT in (touch.held, touch.released):
            share = min(1, max(0, (self.pointer[0] - track.x) / track.w))
            value = min(high, low + round(share * (high - low) / step) * step)
        elif touch.focused and (arrow := self.claim("left", "right")):
            value = min(high, max(low, value + (step if arrow == "right" else -step)))
        share = min(1, max(0, (value - low) / (high - low))) if high > low else 0
        self.bar(track, share, ACCENT)
        knob = Box(track.x + share * track.w, track.y + 3, 0, 0).centred(16, 16)
        self.plate(knob, WHITE if touch.hovered or touch.held else TEXT, radius=8)
        self.focus_ring(knob.inset(-3), touch, 11)
        return value

    def _cycled(self, labels: Mapping[T, str], value: T, key: Key) -> T:
        if not (key and labels and self.pressed(key)):
            return value
        order = list(labels)
        return order[(order.index(value) + 1) % len(order) if value in labels else 0]
