"""Where a thing is, and how far it has got this turn."""

from dataclasses import dataclass

from game.base.hexes import Hex


@dataclass(frozen=True, slots=True)
class Position:
    """The centre hex. A thing that is carried, has left or has yet to arrive has none."""

    at: Hex


@dataclass(frozen=True, slots=True)
class Progress:
    """This turn's movement so far."""

    used: int = 0
    modifier: int | None = None
    """The lowest modifier of the steps walked; None before the first."""
    bought: int = 0


@dataclass(frozen=True, slots=True)
class Nimble:
    """Passed this turn's Personal Movement check."""


@dataclass(frozen=True, slots=True)
class Landed:
    """Leapt well, and is harder to hit in the phase `at_tick`."""

    at_tick: int
