"""Wording that several of the GM's panels share."""

from components.battlefield import Clock
from game.model.clock import DEPLOYMENT
from game.model.scenario import HUMAN, THINKING_LEVELS
from game.text.phrases import turn_and_phase

PLAYER_LABELS = {HUMAN: "You"} | {level: f"Computer: {level}" for level in THINKING_LEVELS}
"""Everyone who can play a side or a unit at the table."""


def clock_label(clock: Clock) -> str:
    """The turn and phase in words, or "Setting up" before the first turn."""
    if clock == DEPLOYMENT:
        return "Setting up"
    return turn_and_phase(clock)
