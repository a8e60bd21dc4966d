"""What a unit in a battle has fitted. Under rules without the `augments` switch, that is nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from components.cybernetics import Augmented, Fitting
from game.model.augment import Augment, Trait
from game.model.augmented_type import augmented_type
from game.model.definitions import GameData, UnitType
from game.model.scenario import RuleSet
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.augments.body import Body

AUGMENTS = "augments"
"""The id of the switch, and its topic in the rulebook."""


class Fitted(NamedTuple):
    """One of a unit's augments, with its entry in the catalogue."""

    augment: Augment
    fitting: Fitting

    @property
    def amount(self) -> int:
        """How strong its trait is."""
        return self.augment.amount * self.fitting.level


def augments_of(scene: Scene, unit: Unit) -> Iterator[Fitted]:
    """Each augment that a unit has."""
    for fitting in unit.get_or_default(Augmented).fittings:
        yield Fitted(scene.game_data.augments[fitting.id], fitting)


def with_trait(scene: Scene, unit: Unit, trait: Trait) -> Fitted | None:
    """The augment that gives a unit a trait, if one does."""
    if Augmented not in unit:
        return None
    return next((each for each in augments_of(scene, unit) if each.augment.trait is trait), None)


def body_of(scene: Scene, unit: Unit) -> Body:
    """A unit's body as it is now. In a battle, no natural score limits what a GM may fit."""
    natural = scene.game_data.units[unit.identity.type]
    return Body(scene.game_data, natural, unit.get_or_default(Augmented).fittings, limited=False)


def type_under(rules: RuleSet, game_data: GameData, unit_type: UnitType) -> UnitType:
    """The figures that a new unit of a type has under some rules: with its augments, if they count."""
    if unit_type.augments and AUGMENTS in rules:
        return augmented_type(game_data, unit_type, unit_type.augments)
    return unit_type
