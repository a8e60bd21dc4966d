"""Unarmed combat: a stage for a blow's stun and specials, and the struggles that end each cycle."""

from components.conditions import Condition
from components.identity import Carried
from components.movement import Position
from components.plan import Special
from game.model.clock import DEED_PHASES
from game.model.events import Seized, Shoved
from game.model.unit import Item, Unit, gap
from game.rules.combat.unarmed import HOLDS, contest_chances, escape_chance, holder_of, shoved_to
from game.rules.combat.weapons import RESTRAINTS, is_unarmed
from game.rules.skills import unarmed
from game.world import World
from systems.blow import Blow
from systems.special_effects import lose_weapon
from systems.status import afflict, lift


def attempt_special(world: World, blow: Blow) -> Blow | None:
    """A special needs a skill check as well as the hit; without it, nothing happens."""
    shot = blow.shot
    if shot.special in (None, Special.SEIZE):
        return blow
    return blow if world.check(shot.attacker.id, shot.special, unarmed(shot.attacker).rating).passed else None


def follow_through(world: World, blow: Blow) -> Blow:
    """What a blow that landed does besides damage."""
    shot = blow.shot
    attacker = blow.shot.attacker
    victim = world.scene.unit(blow.victim)
    if victim is None or not victim.standing or not is_unarmed(shot.weapon) or shot.squeeze:
        return blow
    skill = unarmed(attacker)
    heavy = shot.special is None and skill.stuns_on is not None and blow.total >= skill.stuns_on
    if heavy or shot.special in (Special.KICK, Special.FLIP):
        afflict(world, victim.id, Condition.STUNNED, skill.rating, shakes_off=True)
    if shot.special in (Special.FLIP, Special.THROW) and (to := shoved_to(world.scene, attacker, victim)) != victim.at:
        world.set(victim.id, Position(to))
        world.emit(Shoved(victim.id, victim.at, to))
    elif shot.special in HOLDS:
        afflict(world, victim.id, HOLDS[shot.special], source=attacker.id)
    elif shot.special is Special.DISARM:
        lose_weapon(world, victim, attacker.id, built_in=False, for_good=True)
    elif shot.special is Special.SEIZE and (held := world.scene.items_of(victim)):
        item = next((each for each in held if each.id == shot.act.item), held[0])
        world.set(item.id, Carried(victim.id, rival=attacker.id))
        world.emit(Seized(attacker.id, item.id, victim.id, won=False))
    return blow


def struggle(world: World) -> None:
    """In phases 5 and 10, the held try to escape, and two who hold one object contest it."""
    if world.clock.phase not in DEED_PHASES:
        return
    for unit in world.scene.standing:
        holder = world.scene.unit(holder_of(unit))
        if holder and unit.working and world.percentile(unit.id, "escape", escape_chance(world.scene, unit, holder)):
            for condition in sorted(RESTRAINTS):
                lift(world, unit.id, condition)
    for item in world.scene.items.values():
        if (carried := item.get(Carried)) and carried.rival is not None:
            _contest(world, item, world.unit(carried.by), world.unit(carried.rival))


def _contest(world: World, item: Item, holder: Unit, rival: Unit) -> None:
    if not (rival.working and holder.standing) or gap(holder, rival) > 1:
        world.set(item.id, Carried(holder.id))
        return
    stronger, weaker = sorted((holder, rival), key=lambda unit: -unit.type.physical)
    tries = zip((stronger, weaker), contest_chances(stronger, weaker), strict=True)
    winners = (unit for unit, chance in tries if world.percentile(unit.id, "contest", chance))
    if winner := next(winners, None) if holder.working else rival:
        world.set(item.id, Carried(winner.id))
        world.emit(Seized(winner.id, item.id, (rival if winner is holder else holder).id, won=True))
