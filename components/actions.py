"""The actions that a unit can declare for a phase. Each deed's own class is in its file under systems/."""

from dataclasses import field
from enum import StrEnum

from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import Tagged


@dataclass(frozen=True)
class Action(Tagged):
    """One action, in one phase.

    Its kind, its phase and any weapon are the declaration, which is fixed once its cycle begins. Its other
    parameters may change before any phase.
    """

    phase: int
    skip: bool = field(default=False, kw_only=True)
    """Let the phase go by, at no cost."""


@dataclass(frozen=True, kw_only=True)
class OnUnit(Action):
    """An action that can be done to a unit."""

    target: UnitId | None = None


@dataclass(frozen=True, kw_only=True)
class OnHex(Action):
    """An action that can be pointed at a hex. For a deed, the window asks the player to click one."""

    at: Hex | None = None


@dataclass(frozen=True, kw_only=True)
class OnThing(Action):
    """An action that handles an item, or a unit that can be carried."""

    item: EntityId | None = None


@dataclass(frozen=True, kw_only=True)
class WithAmount(Action):
    """An action for which the player chooses how much to spend."""

    amount: int = 0


@dataclass(frozen=True)
class Deed(Action):
    """Any action but an attack. It is done in phase 5 or 10."""


class Special(StrEnum):
    """What an unarmed attack tries in place of a plain blow."""

    SEIZE = "seize"
    DISARM = "disarm"
    GRAPPLE = "grapple"
    PIN = "pin"
    KICK = "kick"
    FLIP = "flip"
    THROW = "throw"

    @property
    def action_id(self) -> str:
        """Its id among all actions, where "throw" is the weapon that throws an object."""
        return "throw_opponent" if self is Special.THROW else self.value


@dataclass(frozen=True)
class Attack(OnUnit, OnHex, OnThing):
    """An attack with one weapon. With no `target` or hex `at`, it takes the best enemy in view when its phase comes."""

    TAG = "attack"

    weapon: str
    hold: bool = False
    """If the chosen target cannot be attacked, hold fire instead of taking the best enemy."""
    stray_limit: int | None = None
    """The most risk to friends and civilians, in percent, at which it picks its own target. None is the ruling's."""
    aim: bool = False
    """Run the aiming program."""
    kick: int = 0
    """Extra PU to put into the damage."""
    called: str = ""
    """The body part to hit."""
    special: Special | None = None
    partner: UnitId | None = None
    """The unit to share a sustained attack with. Each must name the other."""
    gentle: bool = False
    """Do not squeeze as a grapple or a pin takes hold."""
