"""Taking away a unit's body parts and weapons."""

from collections.abc import Callable
from dataclasses import replace

from components.conditions import Condition
from components.vitals import Armament, Maimed
from game.base.ids import UnitId
from game.model.definitions import Weapon
from game.model.events import PartLost, WeaponLost
from game.model.unit import Unit
from game.rules.body import Loss, dies_without, parts_of
from game.world import World
from systems.conditions import afflict
from systems.damage import kill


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
        kill(world, unit_id, by)
    elif parts_of(world.scene, unit)[part].role == "head":
        afflict(world, unit_id, Condition.BLIND)


def lose_weapon(world: World, victim: Unit, by: UnitId, at_risk: Callable[[Weapon], bool], *, for_good: bool) -> None:
    """Takes one weapon at random, of those that are `at_risk`."""
    armament = victim[Armament]
    weapons = world.scene.game_data.weapons
    choices = [id for id in armament.weapons if at_risk(weapons[id]) and (for_good or id not in armament.failed)]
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
