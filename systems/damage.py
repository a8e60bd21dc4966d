"""Stages that every rule set has: cover, then damage to a unit or a structure, then a weapon's stun."""

from dataclasses import replace

from components.battlefield import Ruins
from components.conditions import Afflictions, Condition
from components.identity import Carried
from components.movement import Position
from components.plan import Focus, Plan, Running
from components.vitals import Fallen, Integrity, Wounds
from game.base.hexes import Hex
from game.base.ids import BATTLE
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Form
from game.model.events import Collapsed, Covered, Damaged, Fell, Rose, StructureDamaged
from game.rules.body import hidden_by_cover, parts_on
from game.rules.combat.blast import BURST_HEIGHT
from game.rules.combat.odds import stun_resistance
from game.rules.combat.ruins import ruined
from game.rules.movement.moves import nearest_fit
from game.rules.programs import IMPACT_PER_PU
from game.rules.sight.line_of_sight import covering_hex
from game.world import World
from systems.blow import Blow
from systems.objects import drop_everything
from systems.power import gain
from systems.status import afflict

_RISES_WITHIN = 3
"""Hexes from where it lies that a raised unit may stand up, if another has taken its place."""


def located(world: World, blow: Blow) -> Blow:
    """The blow with the part that it strikes, rolling for one if need be."""
    if blow.part or blow.victim is None:
        return blow
    attacker = blow.shot.attacker.id
    face = world.die(blow.shot.attacker.id, "location")
    part = world.pick(attacker, "which part", parts_on(blow.scene, world.unit(blow.victim), face))
    return replace(blow, part=part, face=face)


def strike_cover(world: World, blow: Blow) -> Blow | None:
    """A hit on legs that cover hides strikes the cover instead."""
    shot = blow.shot
    target = blow.shot.target
    if target is None or not (shot.cover and blow.intended):
        return blow
    blow = located(world, blow)
    if not hidden_by_cover(blow.scene, target, blow.part):
        return blow
    world.emit(Covered(target.id, blow.face or 0))
    eye = BURST_HEIGHT if shot.blast else shot.attacker.height
    if cover := covering_hex(blow.scene.board, shot.origin, eye, target.at, target.radius, target.height):
        damage_structure(world, cover, blow.damage)
    return None


def deal_damage(world: World, blow: Blow) -> Blow | None:
    """Takes the IP, and gives a CC back the power of an impact."""
    if blow.victim is None:
        damage_structure(world, blow.at, blow.damage)
        return None
    if not blow.damage:
        return blow
    victim = world.unit(blow.victim)
    by = blow.shot.attacker.id
    stray = not blow.intended
    part = blow.part if Wounds in victim else ""
    world.emit(Damaged(victim.id, blow.damage, blow.parts, by, part, blow.face if part else None, stray))
    set_ip(world, victim.id, victim.ip - blow.damage + blow.absorbed, by, stray)
    if blow.shot.weapon.form is Form.IMPACT:
        gain(world, victim.id, blow.damage // IMPACT_PER_PU, "impact")
    return blow


def stun(world: World, blow: Blow) -> Blow:
    """A stunning weapon's victim makes a Neural check, or is stunned for d10 turns."""
    victim = world.scene.unit(blow.victim) if blow.shot.weapon.stuns else None
    if victim and victim.standing and not world.check(victim.id, "resist stun", stun_resistance(victim)).passed:
        phases = PHASES_A_TURN * world.die(victim.id, "stun turns")
        afflict(world, victim.id, Condition.STUNNED, phases, shakes_off=True)
    return blow


def set_ip(world: World, unit_id: int, ip: int, by: int | None = None, stray: bool = False) -> None:
    """Sets a unit's IP, within 0 and full. It falls at 0, and rises above that if it lies where there is room."""
    unit = world.unit(unit_id)
    full = unit[Integrity].full
    world.set(unit_id, Integrity(max(0, min(full, ip)), full))
    if ip <= 0 and Fallen not in unit:
        lasting = tuple(each for each in unit.afflictions if each.until is None and each.source is None)
        world.drop(unit_id, Plan, Focus, Running)
        world.set(unit_id, Fallen(), Afflictions(lasting))
        world.emit(Fell(unit_id, by, stray))
        drop_everything(world, unit_id)
    elif ip > 0 and Fallen in unit:
        if unit.place and (at := nearest_fit(world.scene, unit, unit.at, _RISES_WITHIN)):
            world.drop(unit_id, Fallen, Carried)
            world.set(unit_id, Position(at))
            world.emit(Rose(unit_id))
        else:
            world.set(unit_id, Integrity(0, full))


def damage_structure(world: World, at: Hex, damage: int) -> None:
    """At 0 IP a structure collapses, and whoever stood on it drops unharmed."""
    terrain = world.board.ground(at).terrain
    ruins = world.battle[Ruins]
    if not damage or not (ip := world.board.terrain(at).ip):
        return
    damaged = dict(ruins.damaged)
    damaged[at] = damaged.get(at, 0) + damage
    world.emit(StructureDamaged(at, terrain, damage))
    if damaged[at] >= ip:
        del damaged[at]
        ruins = replace(ruins, collapsed=(*ruins.collapsed, at))
        world.board = ruined(world.board, [at])
        world.emit(Collapsed(at, terrain))
    world.set(BATTLE, replace(ruins, damaged=tuple(damaged.items())))
