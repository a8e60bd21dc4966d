"""Tallies the checks that each unit makes, for it to learn from after the battle."""

from components.wounds import Practice
from game.model.definitions import Kind
from game.model.events import Checked
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.aftermath.learning import purposes_that_teach
from game.rules.networks import SWITCH as CYBERSPACE
from game.world import World
from systems.optional.cyberspace.events import HackChecked

_UNTALLIED = "initiative"
"""A tally of this check would tell a side that an unseen enemy had attacked."""


def possible_tallies(scene: Scene, unit: Unit) -> dict[str, str]:
    """Words for each tally that a GM can begin for a unit, by the purpose of its checks."""
    if unit.type.kind is Kind.ALIEN:
        return {}
    return {purpose: purpose.replace("_", " ") for purpose in purposes_that_teach()}


def tally_checks(world: World) -> None:
    """Counts this phase's checks, passed or failed. Aliens learn nothing."""
    for event in world.events:
        if isinstance(event, HackChecked):
            _tally(world, world.unit(event.unit), CYBERSPACE)
        elif isinstance(event, Checked) and event.purpose != _UNTALLIED:
            _tally(world, world.unit(event.unit), event.purpose)


def _tally(world: World, unit: Unit, purpose: str) -> None:
    if unit.type.kind is not Kind.ALIEN:
        checks = unit.get_or_default(Practice).checks
        world.set(unit.id, Practice(checks | {purpose: checks.get(purpose, 0) + 1}))
