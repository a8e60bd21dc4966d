"""Conditions: how they start, and how they end when a phase does."""

from components.battlefield import Clouds
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Escorted
from components.plan import Plan, RelativeMove
from game.base.ids import BATTLE
from game.model.clock import PHASES_A_TURN, tick
from game.model.events import Afflicted, Joined, Recovered
from game.model.unit import Unit, gap
from game.rules.combat.weapons import RESTRAINTS
from game.rules.sight.unit_sight import can_see
from game.world import World

FOLLOWS_AT = 2
"""Hexes: a civilian who has just joined follows their escort until told otherwise."""


def afflict(
    world: World,
    unit: int,
    condition: Condition,
    phases: int | None = None,
    *,
    source: int | None = None,
    shakes_off: bool = False,
    amount: int = 0,
) -> None:
    """Puts a unit under a condition for some phases, or until it is lifted. Of two alike, the longer stands."""
    new = Affliction(condition, None if phases is None else tick(world.clock) + phases, source, shakes_off, amount)
    victim = world.unit(unit)
    old = victim.affliction(condition)
    if old and new.until is not None and (old.until is None or old.until > new.until):
        return
    world.set(unit, Afflictions((*(each for each in victim.afflictions if each is not old), new)))
    world.emit(Afflicted(unit, condition, phases))


def lift(world: World, unit: int, condition: Condition) -> None:
    """Ends a condition, if the unit is under it."""
    if condition in (victim := world.unit(unit)).conditions:
        world.set(unit, Afflictions(tuple(each for each in victim.afflictions if each.condition is not condition)))
        world.emit(Recovered(unit, condition))


def run(world: World) -> None:
    """Ends the conditions and smoke whose time has come, and lets civilians join a CC beside them."""
    for unit in world.scene.standing:
        for affliction in unit.afflictions:
            if _is_over(world, unit, affliction):
                lift(world, unit.id, affliction.condition)
        if unit.type.civilian and not unit.identity.side:
            _escort(world, unit)
    clouds = world.battle[Clouds].clouds
    if (lasting := tuple(cloud for cloud in clouds if cloud.until > tick(world.clock))) != clouds:
        world.set(BATTLE, Clouds(lasting))


def _is_over(world: World, unit: Unit, affliction: Affliction) -> bool:
    if affliction.until is not None and affliction.until <= tick(world.clock):
        return True
    if affliction.shakes_off and world.clock.phase == PHASES_A_TURN:
        score = unit.type.neural if unit.type.neural_recovery is None else unit.type.neural_recovery
        return world.check(unit.id, "recovery", score).passed
    if (source := world.scene.unit(affliction.source)) is None:
        return False
    if affliction.condition in RESTRAINTS:
        return not source.working or gap(source, unit) > 1
    return affliction.condition is Condition.FLEEING and not can_see(world.scene, source, unit)


def _escort(world: World, civilian: Unit) -> None:
    escorted = civilian.get(Escorted)
    if escorted and escorted.until is None:
        return
    beside = (unit for unit in world.scene.standing if unit.is_cc and unit.working and gap(unit, civilian) <= 1)
    if escort := next(beside, None):
        world.set(civilian.id, Escorted(escort.side))
        if escort.side != civilian.side:
            world.set(civilian.id, Plan(relative_move=RelativeMove(escort.id, "follow", FOLLOWS_AT)))
            world.emit(Joined(civilian.id, escort.side))
    elif escorted and escorted.until is not None and escorted.until <= tick(world.clock):
        world.drop(civilian.id, Escorted, Plan)
