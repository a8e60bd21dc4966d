"""Who gets each input: the widget on top under the pointer, the one with the focus, or a shortcut."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import pygame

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
COVERED_SECONDS = 4  # How long a screen under a dialog may go on asking for frames, to finish painting its map.
_FOCUS_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


@dataclass(slots=True)
class Touch:
    """What the user is doing to one area. It is true when clicked. Buttons are `LEFT`, `MIDDLE`, `RIGHT` or 0."""

    name: str = ""
    hovered: bool = False
    focused: bool = False
    pressed: int = 0
    held: int = 0
    released: int = 0
    dragged: bool = False  # The pointer has travelled since the press; still true on release.
    clicked: bool = False
    double_clicked: bool = False
    right_clicked: bool = False

    def __bool__(self) -> bool:
        return self.clicked


@dataclass
class _Grip:
    """A press that has not been released yet."""

    name: str = ""
    button: int = 0
    start: Point = (0, 0)
    dragged: bool = False
    second: bool = False
    time: float = -1.0


class Inputs(Canvas):
    """The mouse, the keys and time, for one screen."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window
        self.input = Input()
        self.dt = 0.0  # Seconds to move animations on by; 0 in all but one of the frames for a picture.
        self.live = True  # False while a dialog covers the screen.
        self.resumed = True  # The screen is new or has just been uncovered: the time to reread files.
        self.focus = ""
        self.memory: dict[str, Any] = {}
        self._claimed: frozenset[str] = frozenset()
        self._claims_text = False
        self._focusable: list[str] = []
        self._uses: Counter[str] = Counter()
        self._hot = ""
        self._last_frame = -2
        self._live_at = window.now
        self._grip = _Grip()
        self._focus_moved = False
        self._wanted: Box | None = None
        self._spare_chords: set[str] = set()
        self._kept: tuple[frozenset[str], bool] = (frozenset(), False)

    @property
    def shift(self) -> bool:
        """Whether Shift is down."""
        return bool(self.window.input_state.modifiers & pygame.KMOD_SHIFT)

    @property
    def ctrl(self) -> bool:
        """Whether Ctrl (or Command) is down."""
        return bool(self.window.input_state.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

    @property
    def alt(self) -> bool:
        """Whether Alt is down."""
        return bool(self.window.input_state.modifiers & pygame.KMOD_ALT)

    def animate(self) -> None:
        """Asks for the next frame. Call it in every frame while something moves."""
        if self.live:
            self.window.animating = True
        elif self.window.now < self._live_at + COVERED_SECONDS:
            self.wake_in(0)

    def wake_in(self, seconds: float) -> None:
        """Asks for a frame after a while, even if nothing happens."""
        self.window.wake_in(seconds)

    def begin(self, happened: Input, dt: float, live: bool) -> None:
        """Starts a frame, finding what is under the pointer from the frame before."""
        self.surface = self.window.surface
        self.scale = self.window.scale
        self.surface.set_clip(None)
        self.input = happened
        self.dt = dt
        self.live = live
        self.resumed = self._last_frame < 0 or (live and self.window.frames != self._last_frame + 1)
        self._last_frame = self.window.frames if live else max(0, self._last_frame)
        self._live_at = self.window.now if live else self._live_at
        self.pointer = self.logical(self.window.input_state.pointer) if live else (-1, -1)
        self._hot = self._topmost()
        self._follow_grip()
        self._kept = (self._claimed, self._claims_text)
        self._claimed = frozenset()
        self._claims_text = False
        self.marks = []
        self._focusable = []
        self.tooltip = None
        self._wanted = None
        self._uses.clear()
        self._spare_chords.clear()

    def end(self) -> None:
        """Ends a frame. Tab and the arrows, if nothing took them, move the focus."""
        if self.focus not in self._focusable:
            self.focus = ""
        self._focus_moved = False
        step = next((_FOCUS_STEPS[chord] for chord in self.input.chords if chord in _FOCUS_STEPS), 0)
        if step and self._focusable:
            index = self._focusable.index(self.focus) + step if self.focus else min(0, step)
            self.focus = self._focusable[index % len(self._focusable)]
            self._focus_moved = True
        if not self.live or self._grip.button not in self.window.buttons:
            self._grip.button = 0

    def chord(self, key: Key) -> str:
        """The chord that the user has for `key`."""
        return keys.chord_for(key, self.window.settings.keys)

    def key_name(self, key: Key) -> str:
        """What to print for `key`."""
        return keys.chord_label(self.chord(key))

    def pressed(self, key: Key, repeats: bool = False) -> bool:
        """Takes a key press, unless the focused widget has first call on it. Holding it down `repeats` it."""
        chords = self.input.chords
        if not chords or self.chord(key) not in chords or (self.input.repeated and not repeats):
            return False
        if self._is_kept(chords[0]):
            return False
        self.input = Input()
        self.window.input_state.key_was_shortcut = True
        return True

    def holding(self, key: Key) -> bool:
        """Whether a key is being held down, and is not the focused widget's."""
        chord = self.chord(key)
        return self.live and chord in self.window.input_state.held_keys.values() and not self._is_kept(chord)

    def claim(self, *chords: str, text: bool = False) -> str:
        """For the focused widget: keeps these keys (and all typing, if `text`) and returns the one pressed, or ""."""
        self._claimed |= frozenset(chords)
        self._claims_text |= text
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
        self._wanted = box.inset(0)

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
        """Makes `box` respond to the mouse and to `key`, drawing nothing. A "map" lies beneath every panel."""
        self._uses[label] += 1
        name = f"{label}#{self._uses[label]}"
        grip = self._grip
        self.marks.append(Mark(kind, label, self.px(box), self.surface.get_clip(), name, disabled=disabled))
        gripped = grip.name == name and grip.button != 0
        touch = Touch(name, hovered=self._hot == name and (gripped or not grip.button))
        if focusable:
            self._focusable.append(name)
            touch.focused = self.focus == name
        if touch.focused and self._focus_moved:
            self.reveal(box)
        if (tip or disabled) and (touch.hovered or (touch.focused and kind == "button" and not self._hot)):
            self.tooltip = Tip(box.inset(0), tip, self.chord(key), disabled)
        if gripped:
            self._read_grip(touch)
        if (key and self.pressed(key)) or (touch.focused and kind == "button" and self._activated()):
            touch.clicked = True
        if disabled:
            if touch.clicked:
                self.window.toast(disabled)
            return Touch(name, focused=touch.focused)
        return touch

    def spare_key(self, label: str) -> str:
        """A key for a button that was given none: Alt with the first of its letters that is free."""
        letters = label.casefold() + "1234567890abcdefghijklmnopqrstuvwxyz"
        chords = (f"alt+{letter}" for letter in letters if letter.isascii() and letter.isalnum())
        chord = next((chord for chord in chords if chord not in self._spare_chords), "")
        self._spare_chords.add(chord)
        return chord

    def focus_ring(self, box: Box, touch: Touch, radius: float = 6) -> None:
        """Outlines the widget that has the keyboard."""
        if touch.focused:
            self.plate(box, None, WHITE, radius)

    def _activated(self) -> bool:
        repeated = self.input.repeated
        return bool(self.claim("enter", "space")) and not repeated

    def _is_kept(self, chord: str) -> bool:
        chords, text = self._kept
        types = len(chord.removeprefix("shift+")) == 1 or chord.endswith("space")
        return bool(self.focus) and (chord in chords or (text and types))

    def _topmost(self) -> str:
        point = self.pointer_px
        covered = False
        for mark in reversed(self.marks):
            if mark.kind != "text" and mark.rect.collidepoint(point) and mark.clip.collidepoint(point):
                if mark.name:
                    return "" if covered and mark.kind == "map" else mark.name
                covered = True
        return ""

    def _follow_grip(self) -> None:
        grip = self._grip
        now = self.window.now
        far = pygame.Vector2(self.pointer).distance_to(grip.start) > DRAG_DISTANCE
        if self.input.press:
            second = grip.name == self._hot and not far and not grip.second and now - grip.time < DOUBLE_CLICK_SECONDS
            self._grip = _Grip(self._hot, self.input.press, self.pointer, second=second, time=now)
            if self._hot != self.focus:
                self.focus = ""
        elif grip.button and far:
            grip.dragged = True

    def _read_grip(self, touch: Touch) -> None:
        grip = self._grip
        touch.pressed = self.input.press
        touch.dragged = grip.dragged
        if self.input.release != grip.button:
            touch.held = grip.button
            return
        touch.released = grip.button
        touch.clicked = touch.hovered and grip.button == LEFT
        touch.double_clicked = touch.clicked and grip.second
        touch.right_clicked = touch.hovered and grip.button == RIGHT
