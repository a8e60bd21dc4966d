"""Which capabilities a type of unit starts with."""

from components.capabilities import CanLeap, HasBattery, HasTools, LeadsCivilians, Repairable, RunsPrograms
from components.component import Component
from components.riding import Rideable
from game.model.definitions import Kind, UnitType
from game.rules.strength import leap_limits

_OF_A_COMMANDO = (HasBattery(), RunsPrograms(), HasTools(), Repairable(), LeadsCivilians())


def capabilities_of(unit_type: UnitType) -> tuple[Component, ...]:
    """The capability components of a new unit of this type."""
    commando = unit_type.kind is Kind.CC
    high, long = leap_limits(unit_type.physical) if commando else (0, 0)
    if unit_type.leap_high is not None:
        high = unit_type.leap_high
    if unit_type.leap_long is not None:
        long = unit_type.leap_long
    capabilities: tuple[Component, ...] = _OF_A_COMMANDO if commando else ()
    if unit_type.is_vehicle:
        capabilities = (Rideable(),)
    return (*capabilities, CanLeap(high, long)) if high or long else capabilities
