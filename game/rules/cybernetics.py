"""A unit's Borg Index, and the cybernetics that its type comes with, whatever switches are on."""

from components.component import Component
from components.cybernetics import BorgIndex, ControlYoke, Deck
from game.model.definitions import UnitType
from game.model.unit import Unit


def borg_index(unit: Unit) -> float:
    """A unit's Borg Index: its type's own, with the loads of its augments if that switch is on."""
    return unit.get_or_default(BorgIndex).value


def is_enthralled(unit: Unit) -> bool:
    """True if a unit takes its side's orders only because that side holds its yoke."""
    return ControlYoke in unit and unit[ControlYoke].master == unit.side


def built_in_cybernetics(unit_type: UnitType, side: str) -> list[Component]:
    """The components that a new unit of `side` has from its type's data. Its own side holds the codes to its yoke."""
    components: list[Component] = []
    if unit_type.borg_index:
        components.append(BorgIndex(unit_type.borg_index))
    if unit_type.deck:
        components.append(Deck())
    if unit_type.yoke:
        components.append(ControlYoke(side))
    return components
