"""When a borg makes a strain check, and what a failure brings on."""

from components.conditions import Condition
from components.cybernetics import BorgIndex, Overlay
from components.strain import HOURS_BETWEEN_CYBERSHOCKS, Stress, Wear
from game.base.dice import d10x
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.events import Attacked, Checked, Damaged, Fell
from game.model.unit import Unit
from game.rules import strain
from game.rules.movement.moves import ROOTED
from game.rules.sight.unit_sight import can_see
from game.world import World
from systems.conditions import afflict, lift
from systems.riding import settle_riders

_FROZEN_PHASES = 7
_FROZEN_PHASES_ON_A_NEAR_MISS = 4
_NEAR_MISS = 10
"""A check that fails by no more than this is a near miss."""


def check_strain(world: World) -> None:
    """Makes the strain checks that the events of this phase call for."""
    for unit in world.units_with(BorgIndex):
        if unit.working and strain.feels_strain(unit):
            _check_one(world, unit)
    settle_riders(world)  # An episode may have cost a vehicle its driver.


def end_rage_if_subdued(world: World, unit: Unit) -> bool:
    """Gives a unit back to its side, and returns True, if it is stunned, held or down."""
    if not _is_subdued(unit):
        return False
    lift(world, unit.id, Condition.BERSERK)
    lift(world, unit.id, Condition.OVERLAID)
    return True


def _is_subdued(unit: Unit) -> bool:
    return not unit.working or not unit.conditions.isdisjoint(ROOTED)


def _check_one(world: World, unit: Unit) -> None:
    wounds = [event for event in world.events if isinstance(event, Damaged) and event.unit == unit.id]
    starts_fighting = _note_fighting(world, unit)
    rage_checks = len(wounds)
    if starts_fighting:
        rage_checks += 1
        if Overlay in unit and not _check(world, unit, strain.RESIST_OVERLAY).passed:
            afflict(world, unit.id, Condition.OVERLAID, PHASES_A_TURN)
    can_rage = Condition.BERSERK not in unit.conditions and not _is_subdued(unit)
    if can_rage and not all(_check(world, unit, strain.RESIST_RAGE).passed for _ in range(rage_checks)):
        afflict(world, unit.id, Condition.BERSERK)

    is_tempted = _note_bad_hurt(world, unit) or _sees_comrade_fall(world, unit)
    can_despair = is_tempted and strain.DEATH_WISH not in unit.conditions
    if can_despair and not _check(world, unit, strain.RESIST_DEATH_WISH).passed:
        afflict(world, unit.id, strain.DEATH_WISH)
    if world.clock.phase == PHASES_A_TURN:
        _check_for_cybershock(world, world.unit(unit.id))


def _check(world: World, unit: Unit, purpose: str) -> Checked:
    return world.check(unit.id, purpose, strain.strain_score(world.scene, unit, purpose))


def _note_fighting(world: World, unit: Unit) -> bool:
    """Notes whom a unit fought in this phase, if anyone. Returns True if that was its first fighting of the battle."""
    attacks = [event for event in world.events if isinstance(event, Attacked)]
    foes: list[UnitId | None] = [event.target for event in attacks if unit.id in (event.unit, *event.followers)]
    foes += [event.unit for event in attacks if event.target == unit.id]
    if not foes:
        return False
    stress = unit.get_or_default(Stress)
    foe = stress.foe if Condition.BERSERK in unit.conditions else foes[-1]
    world.change(unit.id, Stress, has_fought=True, fought_in_turn=world.clock.turn, foe=foe)
    return not stress.has_fought


def _note_bad_hurt(world: World, unit: Unit) -> bool:
    """True in the phase in which a unit in the fight is first found to be badly hurt."""
    stress = world.unit(unit.id).get_or_default(Stress)
    if stress.was_badly_hurt or not (stress.has_fought and strain.is_badly_hurt(unit)):
        return False
    world.change(unit.id, Stress, was_badly_hurt=True)
    return True


def _sees_comrade_fall(world: World, unit: Unit) -> bool:
    scene = world.scene
    fallen = (scene.units[event.unit] for event in world.events if isinstance(event, Fell))
    return any(each.side == unit.side and each.place and can_see(scene, unit, each) for each in fallen)


def _check_for_cybershock(world: World, unit: Unit) -> None:
    """As a turn in which it fought ends, a unit may freeze."""
    if unit.get_or_default(Stress).fought_in_turn != world.clock.turn or not strain.can_go_into_cybershock(unit):
        return
    check = _check(world, unit, strain.RESIST_CYBERSHOCK)
    if check.passed:
        return
    is_near_miss = d10x(check.faces) + check.extra - check.score <= _NEAR_MISS
    afflict(world, unit.id, Condition.CYBERSHOCK, _FROZEN_PHASES_ON_A_NEAR_MISS if is_near_miss else _FROZEN_PHASES)
    world.change(unit.id, Wear, hours_to_next_shock=HOURS_BETWEEN_CYBERSHOCKS)
