"""The damage stages that every battle has: cover, then damage to a unit or a structure, then a weapon's stun."""

from dataclasses import replace

from components.battlefield import Ruins
from components.conditions import Afflictions, Condition
from components.identity import Carried
from components.movement import Position
from components.plan import Focus, Plan, Running
from components.vitals import Fallen, Integrity, Life
from game.base.hexes import Hex
from game.base.ids import BATTLE, UnitId
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Form
from game.model.events import Collapsed, Covered, Damaged, Died, Fell, Rose, StructureDamaged
from game.model.unit import Unit
from game.rules.body import hidden_by_cover, parts_struck_on
from game.rules.combat.blast import BURST_HEIGHT
from game.rules.combat.odds import RESIST_STUN_CHECK, stun_resistance
from game.rules.combat.ruins import with_collapsed
from game.rules.movement.moves import nearest_fit
from game.rules.power import IMPACT_PER_PU
from game.rules.sight.line_of_sight import covering_hex
from game.world import World
from systems.blow import Blow
from systems.carrying import drop_everything
from systems.conditions import afflict
from systems.doors import set_door
from systems.power import gain

_RISES_WITHIN = 3
"""Hexes from where it lies that a raised unit may stand up, if another has taken its place."""


def with_location(world: World, blow: Blow) -> Blow:
    """The blow with the part that it strikes, which is rolled for if it is not yet known."""
    if blow.part or blow.victim is None:
        return blow
    attacker = blow.shot.attacker.id
    face = world.die(attacker, "location")
    part = world.pick(attacker, "which part", parts_struck_on(blow.scene, world.unit(blow.victim), face))
    return replace(blow, part=part, face=face)


def strike_cover(world: World, blow: Blow) -> Blow | None:
    """Ends a blow that would hit legs hidden by cover. If the cover is a structure, it takes the damage."""
    shot = blow.shot
    target = shot.target
    if target is None or not (shot.cover and blow.intended):
        return blow
    blow = with_location(world, blow)
    if not hidden_by_cover(blow.scene, target, blow.part):
        return blow
    world.emit(Covered(target.id, blow.face or 0))
    eye = BURST_HEIGHT if shot.blast else shot.attacker.height
    if cover := covering_hex(blow.scene.board, shot.origin, eye, target.at, target.radius, target.height):
        damage_structure(world, cover, blow.damage)
    return None


def deal_damage(world: World, blow: Blow) -> Blow | None:
    """Takes the IP from a unit or a structure. A unit with a battery draws power from an impact."""
    if blow.victim is None:
        damage_structure(world, blow.at, blow.damage)
        return None
    if not blow.damage:
        return blow
    victim = world.unit(blow.victim)
    by = blow.shot.attacker.id
    event = Damaged(victim.id, blow.damage, blow.damage_parts, by, stray=not blow.intended)
    world.emit(replace(event, part=blow.part, face=blow.face) if blow.wounds_part else event)
    set_ip(world, victim.id, victim.ip - blow.damage + blow.absorbed, by, event.stray)
    if blow.shot.weapon.form is Form.IMPACT:
        gain(world, victim.id, blow.damage // IMPACT_PER_PU, "impact")
    return blow


def stun(world: World, blow: Blow) -> Blow:
    """Stuns the victim of a stunning weapon for d10 turns, unless it passes a Neural check."""
    if blow.victim is None or not blow.shot.weapon.stuns:
        return blow
    victim = world.unit(blow.victim)
    if victim.standing and not world.check(victim.id, RESIST_STUN_CHECK, stun_resistance(victim)).passed:
        phases = PHASES_A_TURN * world.die(victim.id, "stun turns")
        afflict(world, victim.id, Condition.STUNNED, phases, shakes_off=True)
    return blow


def standing_victim(world: World, blow: Blow) -> Unit | None:
    """The unit that a blow strikes, as it is now, if it still stands."""
    victim = None if blow.victim is None else world.unit(blow.victim)
    return victim if victim and victim.standing else None


def set_ip(world: World, unit_id: UnitId, ip: int, by: UnitId | None = None, stray: bool = False) -> None:
    """Sets a unit's IP, within 0 and full. It falls at 0, and gets up above that if there is room."""
    unit = world.unit(unit_id)
    full = unit[Integrity].full
    world.set(unit_id, Integrity(max(0, min(full, ip)), full))
    if ip <= 0 and Fallen not in unit:
        _fall(world, unit, by, stray)
    elif ip > 0 and Fallen in unit:
        _rise(world, unit)


def kill(world: World, unit_id: UnitId, by: UnitId | None = None) -> None:
    """Takes a unit to 0 IP, and leaves it no time to be saved in."""
    unit = world.unit(unit_id)
    if Life in unit:
        world.set(unit_id, Life(ended=True))
    if unit.dying:
        world.emit(Died(unit_id))
    set_ip(world, unit_id, 0, by)


def damage_structure(world: World, at: Hex, damage: int) -> None:
    """Damages the structure in a hex, if there is one. At 0 IP it collapses, and whoever stood on it drops unhurt."""
    full_ip = world.board.terrain(at).ip
    if not damage or not full_ip:
        return
    terrain = world.board.ground(at).terrain
    ruins = world.battle[Ruins]
    damaged = dict(ruins.damaged)
    damaged[at] = damaged.get(at, 0) + damage
    world.emit(StructureDamaged(at, terrain, damage))
    if damaged[at] >= full_ip and world.board.terrain(at).door:
        set_door(world, at, "broken")  # It keeps its damage, since the loss of that would show from out of sight.
    elif damaged[at] >= full_ip:
        del damaged[at]
        ruins = replace(ruins, collapsed=(*ruins.collapsed, at))
        world.board = with_collapsed(world.board, [at])
        world.emit(Collapsed(at, terrain))
    world.set(BATTLE, replace(ruins, damaged=tuple(damaged.items())))


def _fall(world: World, unit: Unit, by: UnitId | None, stray: bool) -> None:
    lasting = tuple(each for each in unit.afflictions if each.until is None and each.source is None)
    world.drop(unit.id, Plan, Focus, Running)
    world.set(unit.id, Fallen(), Afflictions(lasting))
    world.emit(Fell(unit.id, by, stray, world.unit(unit.id).dying))
    drop_everything(world, unit.id)


def _rise(world: World, unit: Unit) -> None:
    """Stands a fallen unit up. One that is being carried, or has no room, stays down on 0 IP."""
    at = unit.place
    if at and unit.vehicle is None:
        at = nearest_fit(world.scene, unit, at, _RISES_WITHIN)
    if at is None:
        world.change(unit.id, Integrity, ip=0)
        return
    world.drop(unit.id, Fallen, Carried)
    world.set(unit.id, Position(at))
    world.emit(Rose(unit.id))
