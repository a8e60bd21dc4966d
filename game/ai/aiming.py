"""The standing instructions of an attack: whom to prefer, and whether boosts are worth their power."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from components.movement import Position
from components.plan import Act
from game.ai.appraisal import Appraisal, Arm
from game.base.hexes import Hex, distance, lines
from game.model.definitions import Delivery, Form
from game.model.scenario import Switch
from game.model.unit import Unit, gap
from game.rules.combat.attack import Shot, line_up
from game.rules.combat.attack_roll import KICK_STEP, spread
from game.rules.combat.blast import blast_hexes
from game.rules.sight.unit_sight import has_line, smoke_for

_JOINING_IN = 1.2
"""What a shot gains by sharing its target with another."""
_WORTH_SMOKE = 6
"""The points a cycle that smoke must save."""


class Aim(NamedTuple):
    """An attack with its instructions, the shot that they are meant for, and what that nets."""

    act: Act
    shot: Shot
    value: float


def aimed(appraisal: Appraisal, unit: Unit, at: Hex, act: Act, targets: list[Unit]) -> Aim | None:
    """The best of `targets` from the hex `at`. None if there is no lawful shot that the unit can afford."""
    view = appraisal.view
    arm = appraisal.arm(unit, act.weapon)
    firer = unit if at == unit.at else unit.having(Position(at))
    best = None
    near = (target for target in targets if gap(firer, target) <= arm.range)
    hopes = [(appraisal.blow(unit, arm.id, target) * _focus(appraisal, firer, target), target) for target in near]
    for hope, target in sorted(hopes, key=lambda each: -each[0]):
        if best and best.value >= hope - appraisal.power(unit, float(arm.weapon.pu)):
            break
        if isinstance(shot := line_up(view, firer, act, target), Shot) and shot.pu <= appraisal.spare_power(unit):
            aim = _netted(appraisal, arm, shot, target)
            best = aim if best is None or aim.value > best.value else best
    if best is None or best.shot.target is None:
        return None
    target = best.shot.target
    if Switch.BOOSTS in view.settings.rules and unit.is_cc and arm.weapon.built_in:
        best = max((best, *_boosted(appraisal, arm, best.shot, target)), key=lambda aim: aim.value)
    if arm.weapon.delivery is Delivery.LOBBED:
        return best  # Its target has three phases in which to close with friends, whom standing instructions spare.
    return best._replace(act=replace(best.act, target=target.id, hold=arm.scarce))


def commit(appraisal: Appraisal, shot: Shot) -> None:
    """Notes what a shot's target can expect, so that the next unit can join in or look elsewhere."""
    situation = appraisal.situation
    target = shot.target
    assert target is not None
    if shot.tuning:
        situation.tuning.add(target.identity.type)
    fells = sum(chance for damage, chance in spread(shot.stakes).damages if damage >= target.ip)
    situation.survival[target.id] = situation.survival.get(target.id, 1) * (1 - fells)


def smoke_screen(appraisal: Appraisal, unit: Unit, arm: Arm, end: Hex) -> tuple[Hex, float] | None:
    """Where to lay smoke for a unit that is walking to `end`, and what that saves it a cycle."""
    view = appraisal.view
    there = unit.having(Position(end))
    shooters = []
    for foe in appraisal.situation.foes:
        blinded = arm.weapon.smoke == "radioactive" or foe.unit.type.kind == "human"
        stopped = [
            appraisal.blow(foe.unit, each.id, unit)
            for each in appraisal.arms(foe.unit)
            if (blinded or each.weapon.form is Form.LASER)
            and each.weapon.delivery is not Delivery.LOBBED
            and each.range >= gap(foe.unit, there) > 3
        ]
        if stopped and view.hostile(unit, foe.unit):
            smoke = smoke_for(view, foe.unit) if blinded else view.smoke
            if has_line(view, foe.unit, there, smoke):
                shooters.append((max(stopped), foe.unit, smoke))
    if not shooters:
        return None
    nearest = min((foe for _, foe, _ in shooters), key=lambda foe: gap(foe, there))
    line = [at for at in lines(end, nearest.at)[0] if at in view.board and gap(unit, at) < arm.range]
    if not line:
        return None
    at = max(line, key=lambda at: distance(end, at))
    cloud = frozenset(blast_hexes(view, arm.weapon, at))
    saved = sum(value for value, foe, smoke in shooters if not has_line(view, foe, there, smoke | cloud))
    return (at, saved) if saved >= _WORTH_SMOKE else None


def _focus(appraisal: Appraisal, unit: Unit, target: Unit) -> float:
    """What the orders so far make of a target: one that others have chosen is better, unless it may be dead already."""
    situation = appraisal.situation
    if not situation.difficulty.focuses_fire:
        return 1 / (1 + gap(unit, target) / 100)
    return _JOINING_IN * situation.survival[target.id] if target.id in situation.survival else 1


def _netted(appraisal: Appraisal, arm: Arm, shot: Shot, target: Unit) -> Aim:
    unit = shot.attacker
    needless = shot.tuning and target.identity.type in appraisal.situation.tuning
    value = 0 if needless else appraisal.shot(shot) * _focus(appraisal, unit, target)
    costs = appraisal.power(unit, float(shot.pu)) + appraisal.round(unit, arm)
    return Aim(shot.act, shot, value + appraisal.bystanders(shot) - costs)


def _boosted(appraisal: Appraisal, arm: Arm, shot: Shot, target: Unit) -> Iterator[Aim]:
    view = appraisal.view
    unit = shot.attacker
    for aim, kick in ((True, 0), (False, KICK_STEP), (True, KICK_STEP)):
        if kick <= view.game_data.rulings.most_kick and appraisal.situation.difficulty.times_moves:
            boosted = line_up(view, unit, replace(shot.act, aim=aim, kick=kick), target)
            if isinstance(boosted, Shot) and boosted.pu <= appraisal.spare_power(unit):
                yield _netted(appraisal, arm, boosted, target)
