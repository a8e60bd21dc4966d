"""The states that rule modules work out for a unit, for its card, its token and its line in the squad."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.base.quick_dataclass import dataclass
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


@dataclass(frozen=True)
class Notes:
    """Gives `UNIT_STATES` lasting things, such as augments. They are worked out only for a card, and shown quietly."""

    phrases: Callable[[Scene, Unit], Iterable[str]]

    def __call__(self, scene: Scene, unit: Unit) -> Iterable[UnitState]:
        return map(UnitState, self.phrases(scene, unit))


UNIT_STATES = Hook[Callable[[Scene, Unit], Iterable[UnitState]]]("unit states")


def states_of(scene: Scene, unit: Unit) -> list[UnitState]:
    """The states that the battle's modules give for a unit, leaving out their notes."""
    sources = (each for each in scene.hooks[UNIT_STATES] if not isinstance(each, Notes))
    return [state for source in sources for state in source(scene, unit)]


def extra_notes(scene: Scene, unit: Unit) -> list[str]:
    """The words of a unit's states that are notes."""
    sources = (each for each in scene.hooks[UNIT_STATES] if isinstance(each, Notes))
    return [state.words for source in sources for state in source(scene, unit)]


def state_of_fallen(scene: Scene, unit: Unit) -> UnitState | None:
    """The state that says how a fallen unit is doing, if a module gives one."""
    return next((state for state in states_of(scene, unit) if state.caption), None)
