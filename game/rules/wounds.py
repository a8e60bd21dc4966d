"""Bleeding, Constitution and hurt limbs: the pure half of the `wounds` switch."""

from math import ceil

from components.identity import Departed
from components.vitals import Integrity
from components.wounds import Bleeding, Constitution
from game.model.definitions import Kind, Rulings, UnitType
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import lost_parts, own_ip_of_parts, parts_with_role


def can_bleed(unit_type: UnitType) -> bool:
    """True for humans and animals."""
    return unit_type.kind is Kind.HUMAN or unit_type.animal


def full_constitution(rulings: Rulings, unit_type: UnitType) -> int:
    """The Constitution with which a type of unit starts a battle."""
    return unit_type.constitution or max(1, rulings.base_constitution + unit_type.physical)


def damage_taken(unit: Unit) -> int:
    """All the damage of a unit that has a Constitution, treated or not."""
    return unit[Integrity].full - unit.ip + unit[Constitution].other_damage


def untreated_damage(unit: Unit) -> int:
    """The damage that has had no first aid. It is 0 if the unit's Constitution is unknown, or it has none."""
    if Constitution not in unit:
        return 0
    return max(0, damage_taken(unit) - unit[Constitution].dressed)


def loss_a_turn(scene: Scene, unit: Unit) -> int:
    """The Constitution that a unit loses as each turn ends. A scratch costs nothing, except to the dying."""
    untreated = untreated_damage(unit)
    if not untreated or unit.dead or is_evacuated(scene, unit):
        return 0
    loss = untreated * scene.game_data.rulings.bleeding_percent // 100
    return max(1, loss) if unit.dying else loss


def is_bleeding(scene: Scene, unit: Unit) -> bool:
    """True if a unit will lose Constitution as this turn ends."""
    return loss_a_turn(scene, unit) > 0 if Constitution in unit else Bleeding in unit


def turns_to_live(scene: Scene, unit: Unit) -> int | None:
    """How many turns an untreated unit has, this one included. None if it is not bleeding, or the scene cannot say."""
    if Constitution not in unit:
        return unit.get_or_default(Bleeding).turns_left
    loss = loss_a_turn(scene, unit)
    return max(1, ceil(unit[Constitution].left / loss)) if loss else None


def chance_to_stay_awake(scene: Scene, unit: Unit) -> float:
    """The chance that a bleeding or fainted unit is conscious once this turn ends."""
    left = unit[Constitution].left - loss_a_turn(scene, unit)
    return min(100, max(0, left)) / 100


def is_evacuated(scene: Scene, unit: Unit) -> bool:
    """True if a unit has left the map, on foot or in another's arms."""
    return Departed in (scene.unit(unit.carrier) or unit)


def working_shares(scene: Scene, unit: Unit, role: str) -> list[float]:
    """The share of its IP that each of a unit's arms or legs has left, leaving out those that are out of use.

    Only commandos, humans and animals have any, and only with hit locations.
    """
    own_ip = own_ip_of_parts(scene, unit) if unit.type.kind is Kind.CC or can_bleed(unit.type) else {}
    if not own_ip:
        return []
    in_use = [name for name in parts_with_role(scene, unit, role) if name not in lost_parts(unit)]
    return [own_ip[name].ip / own_ip[name].full for name in in_use if name in own_ip]
