"""Crossfire: a target is easier to hit when an ally attacks it from another direction in the same cycle."""

from typing import NamedTuple

from components.actions import Attack
from components.component import Component
from game.base.hexes import Hex, degrees_between
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.clock import COMMAND, PHASES_A_CYCLE, clock_at, cycle_of, tick, within_cycle
from game.model.definitions import Delivery
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.combat.attack import attack_refusal, path_refusal
from game.rules.combat.crossfire import in_crossfire
from game.rules.combat.shot import Shot
from game.world import World


@dataclass(frozen=True, slots=True)
class PastShot:
    """One attack on a unit: whom it was at, where it was made from, and when."""

    target: UnitId
    origin: Hex
    at_tick: int


@dataclass(frozen=True, slots=True)
class RecentShots(Component):
    """A unit's attacks on other units in the last cycle in which it made any."""

    TAG = "recent_shots"

    shots: tuple[PastShot, ...] = ()


class _Fire(NamedTuple):
    """An attack that may set up a crossfire. `planned` is the order for it, if it has not been made yet."""

    attacker: Unit
    phase: int
    origin: Hex
    planned: Attack | None = None


def note_shot(world: World, shot: Shot) -> Shot:
    """Remembers a shot for the rest of its cycle."""
    if _can_cross(shot) and shot.target:
        earlier = _shots_this_cycle(world.scene, world.unit(shot.attacker.id))
        world.set(shot.attacker.id, RecentShots((*earlier, PastShot(shot.target.id, shot.origin, tick(world.clock)))))
    return shot


def with_crossfire(scene: Scene, shot: Shot) -> Shot:
    """A shot with its bonus, if an ally's attack on the same target comes from far enough round."""
    target = shot.target
    if target is None or not _can_cross(shot):
        return shot
    for fire in scene.derived(_fire_by_target).get(target.id, ()):
        if _crosses(scene, shot, target, fire):
            return in_crossfire(scene, shot)
    return shot


def is_under_fire(scene: Scene, unit: Unit) -> bool:
    """True if an attack on a unit in the coming phase could be in a crossfire."""
    phase = scene.clock.phase
    if phase == COMMAND:
        return False
    return any(_comes_in_time(fire, phase) for fire in scene.derived(_fire_by_target).get(unit.id, ()))


def _comes_in_time(fire: _Fire, phase: int) -> bool:
    return fire.phase <= phase and cycle_of(fire.phase) == cycle_of(phase)


def _can_cross(shot: Shot) -> bool:
    return shot.target is not None and shot.weapon.delivery is not Delivery.LOBBED


def _crosses(scene: Scene, shot: Shot, target: Unit, fire: _Fire) -> bool:
    """True if `fire` is an ally's, comes in time, is far enough round from the shot, and has been or can be made."""
    ally = fire.attacker
    if ally.id == shot.attacker.id or scene.team_of(ally) != scene.team_of(shot.attacker):
        return False
    if not _comes_in_time(fire, max(scene.clock.phase, shot.attack.phase)):
        return False
    if degrees_between(target.at, shot.origin, fire.origin) < scene.game_data.rulings.crossfire_degrees:
        return False
    attack = fire.planned
    return attack is None or not (attack_refusal(scene, ally, attack) or path_refusal(scene, ally, attack, target))


def _fire_by_target(scene: Scene) -> dict[UnitId, list[_Fire]]:
    """For each unit, the attacks on it: those made in this cycle, and those that are ordered by name."""
    by_target: dict[UnitId, list[_Fire]] = {}
    for unit in scene.units.values():
        past = _shots_this_cycle(scene, unit)
        for shot in past:
            by_target.setdefault(shot.target, []).append(_Fire(unit, clock_at(shot.at_tick).phase, shot.origin))
        for attack in unit.plan.actions:
            if isinstance(attack, Attack) and attack.target is not None and _is_due(scene, unit, attack, past):
                by_target.setdefault(attack.target, []).append(_Fire(unit, attack.phase, unit.at, attack))
    return by_target


def _is_due(scene: Scene, unit: Unit, attack: Attack, past: list[PastShot]) -> bool:
    """True if an attack is still to be made. A rehearsed scene may hold some of earlier phases."""
    phase = scene.clock.phase
    if not unit.standing or attack.skip:
        return False
    if scene.game_data.weapons[attack.weapon].delivery is Delivery.LOBBED:
        return False
    its_tick = tick(scene.clock) - phase + attack.phase
    is_over = attack.phase in unit.activity.done or attack.phase in unit.activity.skipped
    return not is_over and not any(shot.at_tick == its_tick for shot in past)


def _shots_this_cycle(scene: Scene, unit: Unit) -> list[PastShot]:
    recent = unit.get(RecentShots)
    if recent is None:
        return []
    before_cycle = tick(scene.clock) - within_cycle(scene.clock.phase)
    return [shot for shot in recent.shots if before_cycle < shot.at_tick <= before_cycle + PHASES_A_CYCLE]
