"""Keeps the map's offer one frame behind a moving pointer, so that routes can be found between frames."""

import pygame

from game.base.hexes import Hex
from game.ui.widgets import Ui


class TrailingPointer:
    """Says which hex a frame is to treat as the one under the pointer."""

    def __init__(self) -> None:
        self.at: Hex | None = None
        self.next: Hex | None = None
        """The hex that the pointer is really in, if that is not `at`. The next frame will be for this one."""
        self._last_hovered: Hex | None = None
        self._last_subject: object = None

    def follow(self, ui: Ui, hovered: Hex | None, subject: object) -> None:
        """Moves on by a frame. `subject` stands for all else that the offer depends on.

        It never trails while a key or a button could give an order, so an order is always for the hex on show.
        """
        has_input = ui.input.press or ui.input.release or ui.input.chords
        could_order = has_input or ui.window.buttons - {pygame.BUTTON_MIDDLE}
        has_moved = hovered is not None and self._last_hovered not in (None, hovered)
        if has_moved and subject == self._last_subject and not could_order:
            self.at = self._last_hovered
            self.next = hovered
            ui.animate()
        else:
            self.at = hovered
            self.next = None
        self._last_hovered = hovered
        self._last_subject = subject
