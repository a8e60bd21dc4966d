"""How a rule is worded, sounded and animated. These are data, so that screens need not name any rule."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from game.base.quick_dataclass import dataclass

Tone = Literal["hit", "miss", "stray", "fall", "move", "power", "status", "news", "quiet", "summary"]
"""The colour and weight of a line of the log."""

DeedMotion = Literal["take", "give", "badge", "stream", "mend", "ripple", "sweep", "cast"]
"""The kinds of animation that a deed can have. docs/adding-a-rule.md describes each."""

Tint = Literal["plain", "power", "health", "commando", "psychic"]


@dataclass(frozen=True, kw_only=True)
class DeedWording:
    """A deed's words. In the phrases, `{target}` and `{item}` stand for names.

    `{on_target}` is " on" and the target's name, or nothing if a unit does the deed to itself.
    """

    name: str
    """A word or two, for the track of phases."""
    order: str
    """The deed as an order, for menus: "Hand {item} to {target}"."""
    order_for_unit: str = ""
    """Takes the place of `order` when the item is a fallen unit."""
    log: str
    """What follows the unit's name in the log: "hands {item} to {target}"."""
    amount: str = ""
    """The log's note of how much was done: "{} PU"."""
    note: str
    """A sentence that explains the deed in its preview."""
    topic: str
    """The rulebook's topic for it."""


@dataclass(frozen=True)
class DeedAnimation:
    """How a deed looks and sounds. `sound` names a file in assets/sounds, and `badge` one in assets/art/status."""

    motion: DeedMotion
    sound: str
    tint: Tint = "plain"
    badge: str = ""
    caption: str = ""
    """The words shown over the unit, if they are not the deed's id."""


@dataclass(frozen=True)
class ConditionWording:
    """What the log says after a unit's name as a condition begins and ends, and the badge on its token."""

    begins: str
    ends: str
    badge: str
    in_summary: bool = False
    """Its beginning is weighty enough for the turn's summary."""


@dataclass(frozen=True)
class CheckWording:
    """What the log calls a stat or skill check, and the rulebook's topic for it."""

    name: str
    topic: str
    routine: bool = False
    """It is made so often that only a pass is logged."""


@dataclass(frozen=True)
class EventWording:
    """An event's line in the log. `{field}` in `text` or `detail` is that field, with ids given as names."""

    text: str
    tone: Tone
    topic: str
    detail: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    """Words to print in place of some values of its fields."""
