"""Tallies the checks that each unit makes, for it to learn from after the battle."""

from components.wounds import Practice
from game.model.definitions import Kind
from game.model.events import Checked
from game.world import World

_UNTALLIED = "initiative"
"""A tally of this check would tell a side that an unseen enemy had attacked."""


def tally_checks(world: World) -> None:
    """Counts this phase's checks, passed or failed. Aliens learn nothing."""
    for event in world.events:
        if isinstance(event, Checked) and event.purpose != _UNTALLIED:
            unit = world.unit(event.unit)
            if unit.type.kind is not Kind.ALIEN:
                checks = unit.get_or_default(Practice).checks
                world.set(unit.id, Practice(checks | {event.purpose: checks.get(event.purpose, 0) + 1}))
