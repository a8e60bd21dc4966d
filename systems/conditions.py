"""Conditions and smoke: how they start, and how they end when a phase does."""

from dataclasses import replace

from components.actions import Attack
from components.battlefield import Clouds
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Carried
from components.plan import Plan
from components.vitals import Fallen
from game.base.ids import BATTLE, UnitId
from game.model.clock import PHASES_A_TURN, phases_run, tick
from game.model.edits import MOST_PHASES_OF_A_CONDITION, SetDuration
from game.model.events import Afflicted, Edited, Recovered
from game.model.orders import Refusal
from game.model.unit import OUT_OF_CONTROL, Unit, gap
from game.rules.combat.weapons import RESTRAINTS
from game.rules.sight.unit_sight import can_see
from game.world import World
from systems.carrying import get_down_if_awake
from systems.escorts import update_escort


def afflict(
    world: World,
    unit: UnitId,
    condition: str,
    phases: int | None = None,
    *,
    source: UnitId | None = None,
    shakes_off: bool = False,
    amount: int = 0,
    forms: tuple[str, ...] = (),
) -> None:
    """Puts a unit under a condition for some phases, or until it is lifted."""
    until = None if phases is None else tick(world.clock) + phases
    victim = world.unit(unit)
    old = victim.affliction(condition)
    new = Affliction(str(condition), until, source, shakes_off, amount, forms=forms)
    combined = _combined(old, new) if old else new
    if combined is old:
        return
    others = (each for each in victim.afflictions if each is not old)
    world.set(unit, Afflictions((*others, combined)))
    world.emit(Afflicted(unit, str(condition), phases))


def _combined(old: Affliction, new: Affliction) -> Affliction:
    """Of two alike, the longer stands. It cannot be shaken off while the other would certainly have lasted."""
    if new.until is None:
        return new
    if old.until is None:
        return old
    longer, shorter = (old, new) if old.until > new.until else (new, old)
    certain_until = shorter.fixed_until if shorter.shakes_off else min(old.until, new.until)
    if longer.shakes_off and certain_until > longer.fixed_until:
        return replace(longer, fixed_until=certain_until)
    return longer


def set_duration(world: World, unit: Unit, edit: SetDuration) -> Refusal | None:
    """Gives one of a unit's conditions the end that a GM has chosen. A hacker leaves its network only by an order."""
    old = unit.affliction(edit.condition)
    is_in_range = edit.phases is None or 0 < edit.phases <= MOST_PHASES_OF_A_CONDITION
    if old is None or old.condition == Condition.JACKED_IN or not is_in_range:
        return Refusal.UNKNOWN
    until = None if edit.phases is None else phases_run(world.clock) + edit.phases
    new = replace(old, until=until, shakes_off=False, fixed_until=0)
    world.set(unit.id, Afflictions(tuple(new if each is old else each for each in unit.afflictions)))
    world.emit(Edited("set the length of a status of", unit.id))
    return None


def lift(world: World, unit: UnitId, condition: str) -> None:
    """Ends a condition, if the unit is under it."""
    victim = world.unit(unit)
    if condition in victim.conditions:
        world.set(unit, Afflictions(tuple(each for each in victim.afflictions if each.condition != condition)))
        world.emit(Recovered(unit, str(condition)))
        if condition in OUT_OF_CONTROL and Plan in victim:
            _stand_down(world, victim)


def _stand_down(world: World, unit: Unit) -> None:
    """Stops the charge of a unit that has come to itself. The attacks that it declared pick their own targets."""
    attacks = (Attack(each.phase, each.weapon) for each in unit.plan.actions if isinstance(each, Attack))
    world.set(unit.id, Plan(tuple(attacks), programs=unit.plan.programs))


def update_conditions(world: World) -> None:
    """Ends the conditions and smoke whose time has come, and lets civilians join or leave their escorts."""
    for unit in world.standing_with():
        if unit.afflictions:
            _end_conditions(world, unit)
        if unit.type.civilian and not unit.identity.side:
            update_escort(world, unit)
    for unit in world.units_with(Carried):
        if Fallen not in unit:
            _end_conditions(world, unit)
            get_down_if_awake(world, world.unit(unit.id))
    clouds = world.scene.clouds
    if clouds and (lasting := tuple(cloud for cloud in clouds if cloud.until > tick(world.clock))) != clouds:
        world.set(BATTLE, Clouds(lasting))


def _end_conditions(world: World, unit: Unit) -> None:
    for affliction in unit.afflictions:
        if _ends_now(world, unit, affliction):
            lift(world, unit.id, affliction.condition)


def _ends_now(world: World, unit: Unit, affliction: Affliction) -> bool:
    """True if a condition's time is up, is shaken off by a check made here, or has lost its cause."""
    if affliction.until is not None and affliction.until <= tick(world.clock):
        return True
    if affliction.shakes_off and world.clock.phase == PHASES_A_TURN and affliction.fixed_until <= tick(world.clock):
        score = unit.type.neural if unit.type.neural_recovery is None else unit.type.neural_recovery
        return world.check(unit.id, "recovery", score).passed
    source = world.scene.unit(affliction.source)
    if source is None:
        return False
    if affliction.condition in RESTRAINTS:
        return not source.working or gap(source, unit) > 1
    return affliction.condition == Condition.FLEEING and not can_see(world.scene, source, unit)
