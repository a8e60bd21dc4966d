"""Taking away a unit's body parts and weapons."""

from dataclasses import replace

from components.conditions import Condition
from components.vitals import Armament, Maimed
from game.base.ids import UnitId
from game.model.events import PartLost, WeaponLost
from game.model.unit import Unit
from game.rules.body import Loss, dies_without, parts_of
from game.rules.combat.weapons import is_unarmed
from game.world import World
from systems.conditions import afflict
from systems.damage import set_ip


def lose_part(world: World, unit_id: UnitId, part: str, how: Loss, by: UnitId) -> None:
    """Puts a part out of use. Without its head a human dies, and anything else is blind."""
    unit = world.unit(unit_id)
    maimed = unit.get_or_default(Maimed)
    disabled = tuple(each for each in maimed.disabled if each != part)
    if how in ("disabled", "paralysed"):
        world.set(unit_id, Maimed((*disabled, part), maimed.destroyed))
    else:
        world.set(unit_id, Maimed(disabled, (*maimed.destroyed, part)))
    world.emit(PartLost(unit_id, part, how))
    if dies_without(world.scene, unit, part):
        set_ip(world, unit_id, 0, by)
    elif parts_of(world.scene, unit)[part].role == "head":
        afflict(world, unit_id, Condition.BLIND)


def lose_weapon(world: World, victim: Unit, by: UnitId, *, built_in: bool | None, for_good: bool) -> None:
    """Takes a weapon at random: a built-in one, a carried one, or with None either. Bare hands cannot be lost."""
    armament = victim[Armament]
    choices = []
    for id in armament.weapons:
        weapon = world.scene.game_data.weapons[id]
        bare_hands = is_unarmed(weapon) or weapon.damage == "throw"
        if built_in in (None, weapon.built_in) and not bare_hands and (for_good or id not in armament.failed):
            choices.append(id)
    if not choices:
        return
    lost = world.pick(by, "which weapon", choices)
    failed = tuple(id for id in armament.failed if id != lost)
    if for_good:
        kept = tuple(id for id in armament.weapons if id != lost)
        world.set(victim.id, replace(armament, weapons=kept, failed=failed))
    else:
        world.set(victim.id, replace(armament, failed=(*failed, lost)))
    world.emit(WeaponLost(victim.id, lost, for_good))
