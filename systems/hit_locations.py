"""The `hit_locations` and `part_condition` switches: a stage that lands each hit on a part."""

from dataclasses import replace

from components.conditions import Condition
from components.vitals import Maimed, Wounds
from game.model.events import PartLost
from game.rules.body import Loss, injury, parts_of
from game.rules.combat.odds import dies_without
from game.world import World
from systems.blow import Blow
from systems.damage import located, set_ip
from systems.status import afflict


def wound(world: World, blow: Blow) -> Blow:
    """Puts on a part the damage that it holds, leaving the rest for the trunk."""
    if blow.victim is None or not blow.damage:
        return blow
    victim = world.unit(blow.victim)
    blow = located(world, blow)
    hurt = injury(world.scene, victim, blow.part, blow.damage, blow.shot.called and blow.intended)
    if hurt.to_part:
        taken = victim[Wounds].taken
        world.change(victim.id, Wounds, taken=taken | {blow.part: taken.get(blow.part, 0) + hurt.to_part})
    return replace(blow, absorbed=hurt.to_part, loss=hurt.loss)


def maim(world: World, blow: Blow) -> Blow:
    """Once the damage is done, takes the part that it cost."""
    if blow.victim is not None and blow.loss and not world.unit(blow.victim).dead:
        lose_part(world, blow.victim, blow.part, blow.loss, blow.shot.attacker.id)
    return blow


def lose_part(world: World, unit_id: int, part: str, how: Loss, by: int) -> None:
    """Puts a part out of use. Without its head a human dies, and anything else is blind."""
    unit = world.unit(unit_id)
    maimed = unit.or_blank(Maimed)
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
