"""Decides which widget gets each input: the top one under the pointer, the one with the focus, or a shortcut's."""

import string
from collections import Counter
from typing import Any

import pygame

from game.base.quick_dataclass import dataclass
from game.draw.palette import WHITE
from game.ui import keys
from game.ui.input_state import Input
from game.ui.keys import Key
from game.ui.layout import Box, Point
from game.ui.widgets.canvas import Canvas, Mark, Tip
from game.ui.window import Window

LEFT = pygame.BUTTON_LEFT
MIDDLE = pygame.BUTTON_MIDDLE
RIGHT = pygame.BUTTON_RIGHT
DRAG_DISTANCE = 6
DOUBLE_CLICK_SECONDS = 0.4
COVERED_SECONDS = 4
"""How long a screen under a dialog may go on asking for frames, to finish painting its map."""
_FOCUS_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}
_FALLBACK_KEYS = "1234567890" + string.ascii_lowercase


@dataclass(slots=True)
class Touch:
    """What the user is doing to one area in this frame. It counts as true if the area was clicked.

    `pressed`, `held` and `released` are mouse buttons: `LEFT`, `MIDDLE`, `RIGHT`, or 0 for none.
    """

    name: str = ""
    hovered: bool = False
    focused: bool = False
    pressed: int = 0
    held: int = 0
    released: int = 0
    dragged: bool = False
    """True if the pointer has moved away since the press. It is still true on release."""
    clicked: bool = False
    double_clicked: bool = False
    right_clicked: bool = False

    def __bool__(self) -> bool:
        return self.clicked


@dataclass
class _Press:
    """The latest press of a mouse button. `button` is 0 once it has been released."""

    area_name: str = ""
    button: int = 0
    start: Point = (0, 0)
    time: float = -1.0
    is_second_click: bool = False
    dragged: bool = False


@dataclass
class _KeyClaim:
    """The keys that the focused widget keeps for itself, so that they do not work as shortcuts."""

    chords: frozenset[str] = frozenset()
    all_typing: bool = False


class Inputs(Canvas):
    """The mouse, the keys and time, for one screen. Taking an input clears it, so that only one widget acts on it."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window
        self.input = Input()
        self.dt = 0.0
        """The seconds to move animations on by. It is 0 in all but one of the frames run for a picture."""
        self.has_key_or_click = False
        """True in a frame that is given one. That frame is drawn over at once, so it can leave out slow drawing."""
        self.live = True
        """False while a dialog covers the screen."""
        self.resumed = True
        """True if the screen is new or has just been uncovered, which is the time to reread files."""
        self.focus = ""
        """The name of the area that has the keyboard, or ""."""
        self.memory: dict[str, Any] = {}
        """Whatever widgets need to remember from one frame to the next."""
        self._claim = _KeyClaim()
        self._last_frames_claim = _KeyClaim()
        self._focusable: list[str] = []
        self._focus_moved = False
        self._label_counts: Counter[str] = Counter()
        self._under_pointer = ""
        self._last_live_frame = -1
        self._last_live_time = window.now
        self._press = _Press()
        self._box_to_reveal: Box | None = None
        self._spare_keys_given: set[str] = set()

    @property
    def shift(self) -> bool:
        """True if Shift is down."""
        return bool(self.window.input_state.modifiers & pygame.KMOD_SHIFT)

    @property
    def ctrl(self) -> bool:
        """True if Ctrl (or Command) is down."""
        return bool(self.window.input_state.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

    @property
    def alt(self) -> bool:
        """True if Alt is down."""
        return bool(self.window.input_state.modifiers & pygame.KMOD_ALT)

    def animate(self) -> None:
        """Asks for the next frame. Call it in every frame while something moves."""
        if self.live:
            self.window.animating = True
        elif self.window.now < self._last_live_time + COVERED_SECONDS:
            self.wake_in(0)

    def wake_in(self, seconds: float) -> None:
        """Asks for a frame after a delay, even if the user does nothing."""
        self.window.wake_in(seconds)

    def begin(self, user_input: Input, dt: float, live: bool) -> None:
        """Starts a frame. What is under the pointer is worked out from what the frame before drew."""
        window = self.window
        self.surface = window.surface
        self.scale = window.scale
        self.surface.set_clip(None)
        self.input = user_input
        self.has_key_or_click = bool(user_input.press or user_input.release or user_input.chords or user_input.typed)
        self.dt = dt
        self.live = live
        is_new = self._last_live_frame < 0
        if live:
            self.resumed = is_new or window.frames != self._last_live_frame + 1
            self._last_live_frame = window.frames
            self._last_live_time = window.now
            self.pointer = self.logical(window.input_state.pointer)
        else:
            self.resumed = is_new
            self._last_live_frame = max(0, self._last_live_frame)
            self.pointer = (-1, -1)
        self._under_pointer = self._area_under_pointer()
        self._update_press()
        self._last_frames_claim = self._claim
        self._claim = _KeyClaim()
        self.marks = []
        self._focusable = []
        self.tooltip = None
        self._box_to_reveal = None
        self._label_counts.clear()
        self._spare_keys_given.clear()

    def end(self) -> None:
        """Ends a frame. Tab and the arrows move the focus, if no widget took them."""
        if self.focus not in self._focusable:
            self.focus = ""
        self._focus_moved = False
        step = next((_FOCUS_STEPS[chord] for chord in self.input.chords if chord in _FOCUS_STEPS), 0)
        if step and self._focusable:
            self._move_focus(step)
        if not self.live or self._press.button not in self.window.buttons:
            self._press.button = 0

    def chord(self, key: Key) -> str:
        """The chord that triggers `key` under the user's settings."""
        return keys.chord_for(key, self.window.settings.keys)

    def key_name(self, key: Key) -> str:
        """The chord that triggers `key`, as it is printed on a key cap."""
        return keys.chord_label(self.chord(key))

    def pressed(self, key: Key, repeats: bool = False) -> bool:
        """True if `key` was pressed and the focused widget has not claimed it. With `repeats`, holding it counts."""
        chords = self.input.chords
        if not chords or self.chord(key) not in chords or (self.input.repeated and not repeats):
            return False
        if self._is_claimed(chords[0]):
            return False
        self.input = Input()
        self.window.input_state.key_was_shortcut = True
        return True

    def arrow_step(self) -> int:
        """1 if the down arrow was pressed, -1 if the up arrow was, or else 0."""
        if self.pressed("down", repeats=True):
            return 1
        return -1 if self.pressed("up", repeats=True) else 0

    def holding(self, key: Key) -> bool:
        """True if `key` is being held down and the focused widget has not claimed it."""
        chord = self.chord(key)
        is_down = any(chord in chords for chords in self.window.input_state.held_keys.values())
        return self.live and is_down and not self._is_claimed(chord)

    def claim(self, *chords: str, text: bool = False) -> str:
        """Keeps these keys, and with `text` all typing, for the focused widget. Returns the one pressed, or ""."""
        self._claim.chords |= frozenset(chords)
        self._claim.all_typing |= text
        taken = next((chord for chord in self.input.chords if chord in chords), "")
        if taken:
            self.input = Input()
        return taken

    def take_wheel(self) -> float:
        """Takes the wheel's turn, in notches away from the user."""
        wheel = self.input.wheel
        if wheel:
            self.input = Input()
        return wheel

    def reveal(self, box: Box) -> None:
        """Scrolls the enclosing area until `box` shows."""
        self._box_to_reveal = box.copy()

    def area(
        self,
        box: Box,
        label: str,
        *,
        tip: str = "",
        key: Key = "",
        disabled: str = "",
        focusable: bool = False,
        kind: str = "area",
    ) -> Touch:
        """Makes `box` respond to the mouse and to `key`, and draws nothing.

        A focused area of the `kind` "button" is also clicked by Enter or Space. A "map" lies beneath every panel.
        """
        self._label_counts[label] += 1
        name = f"{label}#{self._label_counts[label]}"
        self.marks.append(Mark(kind, label, self.px(box), self.surface.get_clip(), name, disabled=disabled))
        is_pressed = self._press.button != 0 and self._press.area_name == name
        touch = Touch(name, hovered=self._under_pointer == name and (is_pressed or not self._press.button))
        if focusable:
            self._focusable.append(name)
            touch.focused = self.focus == name
        if touch.focused and self._focus_moved:
            self.reveal(box)
        is_focused_button = touch.focused and kind == "button"
        if (tip or disabled) and (touch.hovered or (is_focused_button and not self._under_pointer)):
            self.tooltip = Tip(box.copy(), tip, self.chord(key), disabled)
        if is_pressed:
            self._apply_press(touch)
        if (key and self.pressed(key)) or (is_focused_button and self._take_enter_or_space()):
            touch.clicked = True
        if disabled:
            if touch.clicked:
                self.window.toast(disabled)
            return Touch(name, focused=touch.focused)
        return touch

    def spare_key(self, label: str) -> str:
        """A key for a button that was given none: Alt with the first letter of its label that is still free."""
        for letter in label.casefold() + _FALLBACK_KEYS:
            chord = f"alt+{letter}"
            if letter.isascii() and letter.isalnum() and chord not in self._spare_keys_given:
                self._spare_keys_given.add(chord)
                return chord
        return ""

    def focus_ring(self, box: Box, touch: Touch, radius: float = 6) -> None:
        """Outlines a widget if it has the focus."""
        if touch.focused:
            self.plate(box, None, WHITE, radius)

    def _move_focus(self, step: int) -> None:
        """Moves the focus to the next (1) or previous (-1) area. With no focus, to the first or the last."""
        first_or_last = 0 if step > 0 else -1
        index = self._focusable.index(self.focus) + step if self.focus else first_or_last
        self.focus = self._focusable[index % len(self._focusable)]
        self._focus_moved = True

    def _take_enter_or_space(self) -> bool:
        """Claims both keys, and returns True if one was newly pressed."""
        repeated = self.input.repeated
        return bool(self.claim("enter", "space")) and not repeated

    def _is_claimed(self, chord: str) -> bool:
        """True if the focused widget claimed `chord` in the frame before."""
        claim = self._last_frames_claim
        is_typing = len(chord.removeprefix("shift+")) == 1 or chord.endswith("space")
        return bool(self.focus) and (chord in claim.chords or (claim.all_typing and is_typing))

    def _area_under_pointer(self) -> str:
        """The name of the last area drawn under the pointer; "" if there is none, or it is a map under a panel."""
        point = self.pointer_px
        under_a_panel = False
        for mark in reversed(self.marks):
            if mark.kind != "text" and mark.rect.collidepoint(point) and mark.clip.collidepoint(point):
                if mark.name:
                    return "" if under_a_panel and mark.kind == "map" else mark.name
                under_a_panel = True
        return ""

    def _update_press(self) -> None:
        """Records a new press of a mouse button, or that the one still down has become a drag."""
        press = self._press
        now = self.window.now
        has_moved = pygame.Vector2(self.pointer).distance_to(press.start) > DRAG_DISTANCE
        if self.input.press:
            is_same_place = press.area_name == self._under_pointer and not has_moved
            is_second_click = is_same_place and not press.is_second_click and now - press.time < DOUBLE_CLICK_SECONDS
            self._press = _Press(self._under_pointer, self.input.press, self.pointer, now, is_second_click)
            if self._under_pointer != self.focus:
                self.focus = ""
        elif press.button and has_moved:
            press.dragged = True

    def _apply_press(self, touch: Touch) -> None:
        """Fills in the mouse's part of the `touch` of the area on which the button went down."""
        press = self._press
        touch.pressed = self.input.press
        touch.dragged = press.dragged
        if self.input.release != press.button:
            touch.held = press.button
            return
        touch.released = press.button
        touch.clicked = touch.hovered and press.button == LEFT
        touch.double_clicked = touch.clicked and press.is_second_click
        touch.right_clicked = touch.hovered and press.button == RIGHT
