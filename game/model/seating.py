"""Who plays a match, and where they have got to."""

from dataclasses import dataclass, field
from typing import Literal

Pause = Literal["turn", "cycle", "phase"]


@dataclass
class Seating:
    """Who plays a match, and how far they have got with the present pause."""

    players: dict[str, str]
    """By side: "human" or a computer level."""
    pause: Pause = "cycle"
    waiting: list[str] = field(default_factory=list)
    """The people's sides that have yet to give their orders."""
    watched: dict[str, int] = field(default_factory=dict)
    """How many reports each side has been shown."""
    rewound: bool = False
    notes: dict[str, str] = field(default_factory=dict)
    """What a tutorial, a tour or the GM's table needs in order to take the match up again."""
