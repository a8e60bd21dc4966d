"""Which of its weapons a unit can use, how far they reach, and what holds them."""

from collections.abc import Callable

from components.actions import Attack
from components.capabilities import HasTools
from components.conditions import Condition
from components.vitals import Armament
from game.model.definitions import Delivery, Weapon
from game.model.hooks import Hook
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.body import lost_parts, parts_of, parts_with_role
from game.rules.combat.spotting import spotters_for
from game.rules.handling import is_throwable
from game.rules.skills import unarmed_skill

RESTRAINTS = frozenset({Condition.GRAPPLED, Condition.PINNED})
"""The conditions of a unit that another has hold of."""

ARM_SHARE = Hook[Callable[[Scene, Unit], float]]("arm share")
"""Gives the share of its strength with which a unit throws and punches."""


def by_arm(scene: Scene, unit: Unit, figure: float) -> float:
    """A strength or a range that depends on a unit's arm, as the state of that arm leaves it."""
    for share in scene.hooks[ARM_SHARE]:
        figure *= share(scene, unit)
    return figure


def arm_strength(scene: Scene, unit: Unit) -> int:
    """The Physical with which a unit throws and punches."""
    return round(by_arm(scene, unit, unit.type.physical))


def weapons_of(unit: Unit) -> tuple[str, ...]:
    """The ids of the weapons that a unit still has, usable or not."""
    return unit[Armament].weapons


def rounds_left(scene: Scene, unit: Unit, weapon_id: str) -> int | None:
    """The shots that a weapon has left, or None if it never runs out."""
    ammo = scene.game_data.weapons[weapon_id].ammo
    return None if ammo is None else ammo - unit[Armament].fired.get(weapon_id, 0)


def missile_of(scene: Scene, unit: Unit) -> Item | Unit | None:
    """The object or vehicle that a unit holds ready to throw, if it has one."""
    for thing in scene.load_of(unit):
        if is_throwable(thing) and thing.type.mass <= arm_strength(scene, unit):
            return thing
    return None


def parts_holding(scene: Scene, unit: Unit, weapon_id: str) -> list[str]:
    """The parts that hold a weapon. It works while any of them does, and if there are none, no wound takes it."""
    weapon = scene.game_data.weapons[weapon_id]
    if weapon.held_in is not None:
        return [weapon.held_in] if weapon.held_in in parts_of(scene, unit) else []
    arms = parts_with_role(scene, unit, "arm")
    any_arm_will_do = weapon.delivery in (Delivery.MELEE, Delivery.THROWN) or (weapon.built_in and HasTools in unit)
    if any_arm_will_do or not arms:
        return arms
    place_in_list = unit.type.weapons.index(weapon_id)
    return [arms[-1 - place_in_list % len(arms)]]  # The weapons are dealt out among the arms, the last arm first.


def weapon_refusal(scene: Scene, unit: Unit, weapon_id: str) -> Refusal | None:
    """Why a unit cannot use a weapon now, whatever the target. None if it can."""
    armament = unit[Armament]
    if weapon_id not in armament.weapons:
        return Refusal.NO_SUCH_WEAPON
    weapon = scene.game_data.weapons[weapon_id]
    if weapon_id in armament.failed or _has_lost_its_holders(scene, unit, weapon_id):
        return Refusal.WEAPON_OUT
    if unit.conditions and weapon.delivery is not Delivery.MELEE:
        if Condition.POWERLESS in unit.conditions:
            return Refusal.WEAPON_OUT
        if unit.conditions & RESTRAINTS:
            return Refusal.RESTRAINED
    if weapon.ammo is not None and rounds_left(scene, unit, weapon_id) == 0:
        return Refusal.NO_AMMO
    if weapon.damage == "throw" and missile_of(scene, unit) is None:
        return Refusal.NOTHING_TO_THROW
    return None


def range_of(scene: Scene, unit: Unit, weapon_id: str, shared: bool = False) -> int:
    """The farthest that a weapon may reach, in hexes. Beyond `unspotted_range_of`, a spotter must see the target."""
    spotted_range = scene.game_data.weapons[weapon_id].spotted_range
    if spotted_range and spotters_for(scene, unit):
        return max(scene.board.hexes_in(spotted_range), unspotted_range_of(scene, unit, weapon_id, shared))
    return unspotted_range_of(scene, unit, weapon_id, shared)


def unspotted_range_of(scene: Scene, unit: Unit, weapon_id: str, shared: bool = False) -> int:
    """A weapon's own range in hexes. Two units that have `shared` a two-handed weapon need only a hand each."""
    weapon = scene.game_data.weapons[weapon_id]
    metres = arm_strength(scene, unit) if weapon.damage == "throw" else weapon.range
    if weapon.delivery is Delivery.LOBBED and is_carried(weapon):
        metres = by_arm(scene, unit, metres)
    if weapon.one_handed_range is not None and not shared and _has_lost_an_arm(scene, unit):
        metres = weapon.one_handed_range
    return scene.board.hexes_in(metres)


def partner_of(scene: Scene, unit: Unit, attack: Attack) -> Unit | None:
    """The ally that has agreed to share a sustained attack, if it is able to."""
    if attack.partner is None or scene.game_data.weapons[attack.weapon].delivery is not Delivery.SUSTAINED:
        return None
    partner = scene.unit(attack.partner)
    if partner is None or partner.id == unit.id or scene.team_of(partner) != scene.team_of(unit):
        return None
    theirs = partner.attack_in(attack.phase)
    agreed = theirs is not None and theirs.weapon == attack.weapon and theirs.partner == unit.id and not theirs.skip
    return partner if agreed and partner.working and not weapon_refusal(scene, partner, attack.weapon) else None


def is_unarmed(weapon: Weapon) -> bool:
    """True if unarmed skill applies to a weapon."""
    return weapon.damage == "punch"


def uses_bare_hands(weapon: Weapon) -> bool:
    """True for a punch or a throw, which is no weapon that could be lost."""
    return is_unarmed(weapon) or weapon.damage == "throw"


def is_carried(weapon: Weapon) -> bool:
    """True for a weapon that is no part of its user's body, and so can be knocked from its hands."""
    return not (weapon.built_in or weapon.natural or uses_bare_hands(weapon))


def rolls_an_attack(unit: Unit, weapon: Weapon) -> int:
    """How many attack rolls a unit makes in one action with a weapon."""
    return unarmed_skill(unit).attacks if is_unarmed(weapon) else weapon.attacks


def _has_lost_its_holders(scene: Scene, unit: Unit, weapon_id: str) -> bool:
    lost = lost_parts(unit)
    holders = parts_holding(scene, unit, weapon_id) if lost else []
    return bool(holders) and set(holders) <= set(lost)


def _has_lost_an_arm(scene: Scene, unit: Unit) -> bool:
    return any(parts_of(scene, unit)[part].role == "arm" for part in lost_parts(unit))
