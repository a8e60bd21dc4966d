"""What rule modules let a team read of a foreign unit, beyond its public components."""

from collections.abc import Callable, Iterable

from components.component import Component
from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit

SHOWN_TO_TEAM = Hook[Callable[[Scene, str, Unit], Iterable[Component]]]("shown to team")
"""Gives components to add to a team's view of a foreign unit that it sees, given the whole battle and that team."""


def with_disclosures(whole: Scene, team: str, unit: Unit, outside: Unit) -> Unit:
    """A foreign unit as a team sees it, given its `outside`: the part that every team sees."""
    for shown in whole.hooks[SHOWN_TO_TEAM]:
        if components := list(shown(whole, team, unit)):
            outside = outside.having(*components)
    return outside
