"""The states that rule modules work out for a unit, for its card, its token and its line in the squad."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.model.hooks import Hook
from game.model.scene import Scene
from game.model.unit import Unit


class UnitState(NamedTuple):
    """Something unusual about a unit that is no condition, since it follows from the unit's figures."""

    words: str
    badge: str = ""
    """The name of an icon in assets/art/status."""
    caption: str = ""
    """For a fallen unit, a word or two to write under its token. The state then stands in for "Down"."""


UNIT_STATES = Hook[Callable[[Scene, Unit], Iterable[UnitState]]]("unit states")


def states_of(scene: Scene, unit: Unit) -> list[UnitState]:
    """The states that the battle's modules give for a unit."""
    return [state for states in scene.hooks[UNIT_STATES] for state in states(scene, unit)]


def state_of_fallen(scene: Scene, unit: Unit) -> UnitState | None:
    """The state that says how a fallen unit is doing, if a module gives one."""
    return next((state for state in states_of(scene, unit) if state.caption), None)
