"""What other teams take a disguised unit for."""

from dataclasses import replace

from components.identity import Identity
from game.model.unit import Unit

DISGUISED = "disguised"
"""The condition of a unit that passes for a human."""
PASSES_FOR = "soldier"
"""The id of the unit type that it is taken for."""


def apparent_identity(unit: Unit) -> Identity:
    """A unit's identity, with the type that other teams take it for."""
    if DISGUISED in unit.conditions:
        return replace(unit.identity, type=PASSES_FOR)
    return unit.identity
