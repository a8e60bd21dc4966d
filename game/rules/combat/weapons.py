"""Which of its weapons a unit can use, how far they reach, and what holds them."""

from components.conditions import Condition
from components.plan import Act
from components.vitals import Armament
from game.model.definitions import Delivery, Weapon
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.body import limbs, lost_parts, parts_of
from game.rules.skills import unarmed

RESTRAINTS = frozenset({Condition.GRAPPLED, Condition.PINNED})


def weapons_of(unit: Unit) -> tuple[str, ...]:
    """The ids of the weapons that a unit still has, usable or not."""
    return unit[Armament].weapons


def rounds_left(scene: Scene, unit: Unit, weapon_id: str) -> int | None:
    """The shots that a weapon has left; None if it never runs out."""
    ammo = scene.game_data.weapons[weapon_id].ammo
    return None if ammo is None else ammo - unit[Armament].fired.get(weapon_id, 0)


def missile_of(scene: Scene, unit: Unit) -> Item | None:
    """The object that a unit holds ready to throw."""
    held = (item for item in scene.items_of(unit) if item.type.throwable and item.type.mass <= unit.type.physical)
    return next(held, None)


def holders_of(scene: Scene, unit: Unit, weapon_id: str) -> list[str]:
    """The parts that hold a weapon; it works while any of them does. With none, no wound takes it."""
    weapon = scene.game_data.weapons[weapon_id]
    arms = limbs(scene, unit, "arm")
    if weapon.held_in is not None:
        return [weapon.held_in] if weapon.held_in in parts_of(scene, unit) else []
    if not arms or weapon.delivery in (Delivery.MELEE, Delivery.THROWN) or (unit.is_cc and weapon.built_in):
        return arms
    return [arms[-1 - unit.type.weapons.index(weapon_id) % len(arms)]]


def weapon_refusal(scene: Scene, unit: Unit, weapon_id: str) -> Refusal | None:
    """Why a unit cannot use a weapon now, whatever the target."""
    armament = unit[Armament]
    if weapon_id not in armament.weapons:
        return Refusal.NO_SUCH_WEAPON
    weapon = scene.game_data.weapons[weapon_id]
    if weapon_id in armament.failed or _unheld(scene, unit, weapon_id):
        return Refusal.WEAPON_OUT
    if unit.conditions and weapon.delivery is not Delivery.MELEE:
        if Condition.POWERLESS in unit.conditions:
            return Refusal.WEAPON_OUT
        if unit.conditions & RESTRAINTS:
            return Refusal.RESTRAINED
    if rounds_left(scene, unit, weapon_id) == 0:
        return Refusal.NO_AMMO
    if weapon.damage == "throw" and missile_of(scene, unit) is None:
        return Refusal.NOTHING_TO_THROW
    return None


def range_of(scene: Scene, unit: Unit, weapon_id: str, shared: bool = False) -> int:
    """A weapon's range in hexes. Two who share a two-handed weapon need only a hand each."""
    weapon = scene.game_data.weapons[weapon_id]
    metres = unit.type.physical if weapon.damage == "throw" else weapon.range
    if weapon.one_handed_range is not None and not shared and set(lost_parts(unit)) & set(limbs(scene, unit, "arm")):
        metres = weapon.one_handed_range
    return scene.board.hexes_in(metres)


def partner_of(scene: Scene, unit: Unit, act: Act) -> Unit | None:
    """The CC that has agreed to share a sustained attack, if it can."""
    partner = scene.unit(act.partner)
    if (
        partner is None
        or partner.id == unit.id
        or scene.game_data.weapons[act.weapon].delivery is not Delivery.SUSTAINED
    ):
        return None
    theirs = partner.action_in(act.phase)
    agreed = theirs is not None and (theirs.weapon, theirs.partner, theirs.skip) == (act.weapon, unit.id, False)
    allied = scene.team_of(partner) == scene.team_of(unit)
    return partner if agreed and allied and partner.working and not weapon_refusal(scene, partner, act.weapon) else None


def is_unarmed(weapon: Weapon) -> bool:
    """Whether unarmed skill applies to a weapon."""
    return weapon.damage == "punch"


def attacks_with(unit: Unit, weapon: Weapon) -> int:
    """How many attack rolls one action makes."""
    return unarmed(unit).attacks if is_unarmed(weapon) else weapon.attacks


def _unheld(scene: Scene, unit: Unit, weapon_id: str) -> bool:
    lost = lost_parts(unit)
    return bool(lost and (holders := holders_of(scene, unit, weapon_id)) and set(holders) <= set(lost))
