"""Keeps the second half of a double click or a double tap from acting on whatever the first half brought up."""

import math

from game.ui.input_state import Input
from game.ui.layout import Point

DOUBLE_PRESS_SECONDS = 0.45
HAND_IN_SECONDS = 1.5
"""How long a repeat is ignored where it would hand in orders that cannot be taken back."""
_SAME_SPOT = 8
"""How far apart, in pixels, the two clicks of a double click may be."""


class DoublePresses:
    """Remembers the latest press of a key or a mouse button in one window."""

    def __init__(self) -> None:
        self._press = Input()
        self._spot: Point = (0, 0)
        self._time = -math.inf
        self._seconds_to_ignore = 0.0

    def note_new_page(self, seconds: float = DOUBLE_PRESS_SECONDS) -> None:
        """Call when a key or a click in the same spot would now do something other than it last did."""
        self._seconds_to_ignore = max(self._seconds_to_ignore, seconds)

    def allow_for_delay(self, seconds: float) -> None:
        """Call after a slow frame, since a press that was made during it is only read afterwards."""
        self._time += seconds

    def forget(self) -> None:
        """Makes the next press count as a first one."""
        self._time = -math.inf

    def is_stray(self, user_input: Input, pointer: Point, now: float) -> bool:
        """True if an input quickly repeats the latest press, on another page. Esc may go back as fast as it likes."""
        if user_input.repeated or not (user_input.press or user_input.chords):
            return False
        is_same = user_input == self._press and (not user_input.press or math.dist(pointer, self._spot) <= _SAME_SPOT)
        is_quick = now - self._time < self._seconds_to_ignore
        if is_same and is_quick and "escape" not in user_input.chords:
            return True
        self._press = user_input
        self._spot = pointer
        self._time = now
        self._seconds_to_ignore = 0
        return False
