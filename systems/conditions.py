"""Conditions and smoke: how they start, and how they end when a phase does."""

from components.battlefield import Clouds
from components.conditions import Affliction, Afflictions, Condition
from game.base.ids import BATTLE, UnitId
from game.model.clock import PHASES_A_TURN, tick
from game.model.events import Afflicted, Recovered
from game.model.unit import Unit, gap
from game.rules.combat.weapons import RESTRAINTS
from game.rules.sight.unit_sight import can_see
from game.world import World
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
) -> None:
    """Puts a unit under a condition for some phases, or until it is lifted. Of two alike, the longer stands."""
    until = None if phases is None else tick(world.clock) + phases
    victim = world.unit(unit)
    old = victim.affliction(condition)
    if old and until is not None and (old.until is None or old.until > until):
        return
    others = (each for each in victim.afflictions if each is not old)
    world.set(unit, Afflictions((*others, Affliction(str(condition), until, source, shakes_off, amount))))
    world.emit(Afflicted(unit, str(condition), phases))


def lift(world: World, unit: UnitId, condition: str) -> None:
    """Ends a condition, if the unit is under it."""
    victim = world.unit(unit)
    if condition in victim.conditions:
        world.set(unit, Afflictions(tuple(each for each in victim.afflictions if each.condition != condition)))
        world.emit(Recovered(unit, str(condition)))


def update_conditions(world: World) -> None:
    """Ends the conditions and smoke whose time has come, and lets civilians join or leave their escorts."""
    for unit in world.standing_with():
        for affliction in unit.afflictions:
            if _ends_now(world, unit, affliction):
                lift(world, unit.id, affliction.condition)
        if unit.type.civilian and not unit.identity.side:
            update_escort(world, unit)
    clouds = world.scene.clouds
    if clouds and (lasting := tuple(cloud for cloud in clouds if cloud.until > tick(world.clock))) != clouds:
        world.set(BATTLE, Clouds(lasting))


def _ends_now(world: World, unit: Unit, affliction: Affliction) -> bool:
    """True if a condition's time is up, is shaken off by a check made here, or has lost its cause."""
    if affliction.until is not None and affliction.until <= tick(world.clock):
        return True
    if affliction.shakes_off and world.clock.phase == PHASES_A_TURN:
        score = unit.type.neural if unit.type.neural_recovery is None else unit.type.neural_recovery
        return world.check(unit.id, "recovery", score).passed
    source = world.scene.unit(affliction.source)
    if source is None:
        return False
    if affliction.condition in RESTRAINTS:
        return not source.working or gap(source, unit) > 1
    return affliction.condition == Condition.FLEEING and not can_see(world.scene, source, unit)
