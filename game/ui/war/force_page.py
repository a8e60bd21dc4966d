"""What the pages about a Force have in common. A tour and a GM's campaign can both show them."""

from collections.abc import Callable

from game.model.force import Force
from game.ui.widgets import Box

WIDEST_PAGE = 1400

ChangeForce = Callable[[Callable[[Force], object]], object]
"""Applies a function to the Force as its file has it, and saves the result."""


def page_room(body: Box) -> Box:
    """The part of a page's body that is drawn on, which on a wide window is its middle."""
    return body.inset(max(20, (body.w - WIDEST_PAGE) / 2), 16)
