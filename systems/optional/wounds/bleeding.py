"""What an untreated wound does as each turn ends: loss of Constitution, fainting, shock and death."""

from dataclasses import replace

from components.component import Component
from components.conditions import Condition
from components.vitals import Life
from components.wounds import Constitution
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Weapon
from game.model.event_kinds import Audience, UnitEvent
from game.model.modifiers import Modifier, Modifiers
from game.model.scenario import Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.wounds import can_bleed, damage_taken, full_constitution, is_evacuated, loss_a_turn
from game.world import World
from systems.blow import Blow
from systems.conditions import afflict, lift
from systems.damage import kill

IN_SHOCK = "in_shock"


@dataclass(frozen=True)
class Bled(UnitEvent):
    """The unit lost Constitution to an untreated wound."""

    TAG = "bled"
    AUDIENCE = Audience.OWN_TEAM

    lost: int
    left: int


@dataclass(frozen=True)
class Endured(UnitEvent):
    """The unit rolled a d100 against its Constitution, and against that less its shock rating."""

    TAG = "endured"
    AUDIENCE = Audience.OWN_TEAM

    face: int
    awake_on: int
    steady_on: int


def set_up(scene: Scene, unit: Unit, placement: Placement) -> list[Component]:
    """Gives a human or an animal its Constitution. Any IP that it starts without are an untreated wound."""
    if not can_bleed(unit.type):
        return []
    full = full_constitution(scene.game_data.rulings, unit.type)
    return [Life(), Constitution(full, full)]


def note_wound(world: World, blow: Blow) -> Blow:
    """Just before a blow does its damage, counts the wound and the damage that will not show in the victim's IP."""
    victim = None if blow.victim is None else world.unit(blow.victim)
    if victim is None or Constitution not in victim or not blow.damage:
        return blow
    constitution = victim[Constitution]
    ip_lost = min(victim.ip, blow.damage - blow.absorbed)
    world.change(
        victim.id,
        Constitution,
        other_damage=constitution.other_damage + blow.damage - ip_lost,
        dressed=min(constitution.dressed, damage_taken(victim)),  # A GM may have given IP back since its first aid.
        open_wounds=constitution.open_wounds + 1,
    )
    return blow


def dress_wounds(world: World, patient: Unit) -> None:
    """Stops a patient's bleeding, and ends its shock."""
    if Constitution in patient:
        world.change(patient.id, Constitution, dressed=damage_taken(patient), open_wounds=0, shock=0)
    lift(world, patient.id, IN_SHOCK)


def revive_the_raised(world: World) -> None:
    """Gives a dead unit that the GM has stood up its life and Constitution back, with its wounds dressed."""
    for unit in world.standing_with(Life):
        if unit[Life].ended and Constitution in unit:
            world.set(unit.id, Life(), replace(unit[Constitution], left=unit[Constitution].full))
            dress_wounds(world, world.unit(unit.id))


def bleed(world: World) -> None:
    """As a turn ends, takes its toll of everyone in the battle who is bleeding, and lets the fainted try to wake."""
    if world.clock.phase != PHASES_A_TURN:
        return
    for unit in world.units_with(Constitution):
        is_in_battle = unit.place is not None or unit.carrier is not None
        if unit.dead or not is_in_battle or is_evacuated(world.scene, unit):
            continue
        loss = loss_a_turn(world.scene, unit)
        if loss:
            _lose_constitution(world, unit, loss)
        if world.unit(unit.id)[Constitution].left == 0:
            kill(world, unit.id)
        elif not unit.dying and (loss or unit[Constitution].fainted):
            _roll_to_endure(world, unit.id, is_bleeding=loss > 0)


def _lose_constitution(world: World, unit: Unit, loss: int) -> None:
    rulings = world.scene.game_data.rulings
    before = unit[Constitution]
    wounds = max(1, before.open_wounds)
    left = max(0, before.left - loss)
    shock = before.shock + wounds * rulings.shock_rating
    infection = before.infection + wounds * rulings.infection_rating
    world.set(unit.id, replace(before, left=left, shock=shock, infection=infection))
    world.emit(Bled(unit.id, before.left - left, left))


def _roll_to_endure(world: World, unit_id: UnitId, is_bleeding: bool) -> None:
    """One d100 decides whether a unit is conscious and, while it bleeds, whether it goes into shock."""
    unit = world.unit(unit_id)
    constitution = unit[Constitution]
    face = world.die(unit_id, "constitution", 100)
    steady_on = max(0, constitution.left - constitution.shock)
    world.emit(Endured(unit_id, face, constitution.left, steady_on))
    if is_bleeding and face > steady_on and IN_SHOCK not in unit.conditions:
        afflict(world, unit_id, IN_SHOCK)
    if face > constitution.left and Condition.UNCONSCIOUS not in unit.conditions:
        afflict(world, unit_id, Condition.UNCONSCIOUS)
        world.change(unit_id, Constitution, fainted=True)
    elif face <= constitution.left and constitution.fainted:
        lift(world, unit_id, Condition.UNCONSCIOUS)
        world.change(unit_id, Constitution, fainted=False)


def shock_on_checks(scene: Scene, unit: Unit, purpose: str) -> Modifiers:
    """The penalty of a unit that is in shock."""
    if IN_SHOCK not in unit.conditions:
        return ()
    return (Modifier("In shock", -scene.game_data.rulings.shock_penalty, "wounds"),)


def shock_to_hit(scene: Scene, unit: Unit, weapon: Weapon, target: Unit | None) -> Modifiers:
    """Shock spoils an attack as much as a check."""
    return shock_on_checks(scene, unit, "attack")
