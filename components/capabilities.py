"""What a unit's body lets it do. Rules ask for these, and not for the unit's kind."""

from components.component import Component
from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, slots=True)
class HasBattery(Component):
    """It pays PU for upkeep, attacks and leaps, and may buy movement. What is left is in `Power`, which is secret."""

    TAG = "has_battery"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class RunsPrograms(Component):
    """It has MadMac, the computer that runs programs and helps with some skills."""

    TAG = "runs_programs"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class CanLeap(Component):
    """It can leap up to `high` metres up or down, and `long` metres along."""

    TAG = "can_leap"
    PUBLIC = True

    high: int
    long: int


@dataclass(frozen=True, slots=True)
class HasTools(Component):
    """It has built-in sensors and blowers, and either of its arms can fire any built-in weapon."""

    TAG = "has_tools"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class Repairable(Component):
    """It can be repaired. At 0 IP it is down, and not dead."""

    TAG = "repairable"
    PUBLIC = True


@dataclass(frozen=True, slots=True)
class LeadsCivilians(Component):
    """Civilians beside it join its side, and its team starts a battle knowing where they are."""

    TAG = "leads_civilians"
    PUBLIC = True
