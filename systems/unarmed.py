"""Unarmed combat: the damage stages for a blow's stun and specials, and the struggles that end each cycle."""

from components.actions import Special
from components.conditions import Afflictions, Condition
from components.identity import Carried
from components.movement import Position
from components.plan import Activity
from components.riding import Aboard
from game.model.clock import DEED_PHASES
from game.model.events import Seized, Shoved
from game.model.unit import Thing, Unit, gap
from game.rules.combat.attack import shot_at
from game.rules.combat.shot import Shot
from game.rules.combat.unarmed import HOLDS, contest_chances, escape_chance, holder_of, shoved_to, special_refusal
from game.rules.combat.weapons import RESTRAINTS, is_carried, is_unarmed
from game.rules.skills import unarmed_skill
from game.world import World
from systems.blow import Blow
from systems.conditions import afflict, lift
from systems.damage import standing_victim
from systems.maiming import lose_weapon


def attempt_special(world: World, blow: Blow) -> Blow | None:
    """Ends a special whose attacker fails the skill check. A seizure needs only the hit."""
    shot = blow.shot
    if shot.special is None or shot.special is Special.SEIZE:
        return blow
    check = world.check(shot.attacker.id, shot.special.value, unarmed_skill(shot.attacker).rating)
    return blow if check.passed else None


def follow_through(world: World, blow: Blow) -> Blow:
    """Does what an unarmed blow does besides damage: a stun, and the effect of any special."""
    shot = blow.shot
    if not is_unarmed(shot.weapon) or shot.squeeze or (victim := standing_victim(world, blow)) is None:
        return blow
    attacker = shot.attacker
    skill = unarmed_skill(attacker)
    heavy = shot.special is None and skill.stuns_on is not None and blow.total >= skill.stuns_on
    if heavy or shot.special in (Special.KICK, Special.FLIP):
        afflict(world, victim.id, Condition.STUNNED, skill.rating, shakes_off=True)
    if shot.special in (Special.FLIP, Special.THROW):
        _shove(world, attacker, victim)
    elif shot.special in HOLDS:
        afflict(world, victim.id, HOLDS[shot.special], source=attacker.id)
    elif shot.special is Special.DISARM:
        lose_weapon(world, victim, attacker.id, is_carried, for_good=True)
    elif shot.special is Special.SEIZE and (held := world.scene.load_of(victim)):
        item = next((each for each in held if each.id == shot.attack.item), held[0])
        world.set(item.id, Carried(victim.id, rival=attacker.id))
        world.emit(Seized(attacker.id, item.id, victim.id, won=False))
    return blow


def next_blow(world: World, shot: Shot) -> Shot | None:
    """The attack that follows one roll of an action that has several. None if a special has no more to do."""
    if shot.special is None or shot.target is None:
        return shot
    scene = world.scene
    attacker = shot.attacker
    target = world.unit(shot.target.id)
    if not target.standing or target.at != shot.at or special_refusal(scene, attacker, shot.special, target):
        return None
    if holder_of(target) == attacker.id:
        return None if shot.attack.gentle else shot_at(scene, attacker, shot.attack, target)
    has_a_grip = any(thing[Carried].rival == attacker.id for thing in scene.load_of(target))
    return None if shot.special is Special.SEIZE and has_a_grip else shot


def struggle(world: World) -> None:
    """In phases 5 and 10, held units try to escape, and two who have hold of one object contest it."""
    if world.clock.phase not in DEED_PHASES:
        return
    for unit in world.standing_with(Afflictions):
        holder = world.scene.unit(holder_of(unit))
        if holder and unit.working and world.percentile(unit.id, "escape", escape_chance(world.scene, unit, holder)):
            for condition in sorted(RESTRAINTS):
                lift(world, unit.id, condition)
    for thing in world.things_with(Carried):
        carried = thing[Carried]
        if rival := world.scene.unit(carried.rival):
            _contest(world, thing, world.unit(carried.by), rival)


def _shove(world: World, attacker: Unit, victim: Unit) -> None:
    to = shoved_to(world.scene, attacker, victim)
    if to != victim.at and (victim.vehicle is None or not victim.radius):
        world.drop(victim.id, Aboard)
        world.set(victim.id, Position(to))
        world.change(victim.id, Activity, displaced=True)
        world.emit(Shoved(victim.id, victim.at, to))


def _contest(world: World, item: Thing, holder: Unit, rival: Unit) -> None:
    if not (rival.working and holder.standing) or gap(holder, rival) > 1:
        world.set(item.id, Carried(holder.id))
        return
    winner = _roll_contest(world, holder, rival) if holder.working else rival
    if winner:
        loser = rival if winner is holder else holder
        world.set(item.id, Carried(winner.id))
        world.emit(Seized(winner.id, item.id, loser.id, won=True))


def _roll_contest(world: World, holder: Unit, rival: Unit) -> Unit | None:
    """The stronger rolls first, and then the weaker. If both fail, the contest goes on."""
    stronger, weaker = sorted((holder, rival), key=lambda unit: -unit.type.physical)
    for unit, chance in zip((stronger, weaker), contest_chances(stronger, weaker), strict=True):
        if world.percentile(unit.id, "contest", chance):
            return unit
    return None
