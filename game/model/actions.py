"""Reads the parameters of any action, whether or not its kind has them."""

from components.actions import Action, Attack, OnHex, OnThing, OnUnit
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId


def weapon_of(action: Action) -> str:
    """The id of an attack's weapon. It is empty for a deed."""
    return action.weapon if isinstance(action, Attack) else ""


def target_of(action: Action) -> UnitId | None:
    """The unit that an action is done to, if it names one."""
    return action.target if isinstance(action, OnUnit) else None


def hex_of(action: Action) -> Hex | None:
    """The hex that an action is pointed at, if it names one."""
    return action.at if isinstance(action, OnHex) else None


def item_of(action: Action) -> EntityId | None:
    """The item or fallen unit that an action handles, if it names one."""
    return action.item if isinstance(action, OnThing) else None
