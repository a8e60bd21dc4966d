"""The standing instructions of an attack: whom to prefer, and whether boosts are worth their power."""

from dataclasses import replace

from components.movement import Position
from components.plan import Act
from game.ai.appraisal import Appraisal, Arm
from game.base.hexes import Hex, distance, lines
from game.model.clock import cycle_of
from game.model.definitions import Delivery, Form
from game.model.scenario import Switch
from game.model.unit import Unit, gap
from game.rules.attack import Shot, line_up
from game.rules.blast import blast_hexes
from game.rules.odds import odds_of
from game.rules.seeing import has_line, smoke_for
from game.rules.stakes import KICK_STEP

_OVERKILL = 1.3
"""A target that can already expect this many times its IP is left to those who chose it."""
_DANGER_CLOSE = 6
"""A lob at anything this near is left to the standing instructions, which spare friends if it has come nearer."""
_WORTH_SMOKE = 6
"""The points a cycle that smoke must save."""


def aimed(appraisal: Appraisal, unit: Unit, at: Hex, act: Act, targets: list[Unit]) -> tuple[Act, float] | None:
    """The best of `targets` from the hex `at`, and what the shot nets. None if there is no lawful shot."""
    situation, view = appraisal.situation, appraisal.view
    firer = unit if at == unit.at else unit.having(Position(at))
    shots = [shot for target in targets if isinstance(shot := line_up(view, firer, act, target), Shot)]
    shots = [shot for shot in shots if shot.pu <= appraisal.spare_power(unit)]
    if not shots:
        return None
    value, shot = max(((_net(appraisal, shot), shot) for shot in shots), key=lambda each: each[0])
    assert shot.target is not None
    if Switch.BOOSTS in view.terms.rules and unit.is_cc and shot.weapon.built_in and situation.judgement.times_moves:
        value, shot = _boosted(appraisal, value, shot, shot.target)
    assert shot.target is not None
    if shot.weapon.delivery is Delivery.LOBBED and gap(firer, shot.target) <= _DANGER_CLOSE:
        return shot.act, value
    return replace(shot.act, target=shot.target.id, hold=Arm(act.weapon, shot.weapon, 0).scarce), value


def commit(appraisal: Appraisal, unit: Unit, act: Act) -> None:
    """Notes the damage that an attack's target can expect, so that the next unit can join in or look elsewhere."""
    situation, view = appraisal.situation, appraisal.view
    if (target := view.unit(act.target)) and isinstance(shot := line_up(view, unit, act, target), Shot):
        if shot.tuning:
            situation.tuning.add(target.identity.type)
        situation.expected[target.id] = situation.expected.get(target.id, 0) + odds_of(view, shot).mean_damage


def smoke_screen(appraisal: Appraisal, unit: Unit, arm: Arm, end: Hex) -> tuple[Hex, float] | None:
    """Where to lay smoke for a unit that is walking to `end`, and what that saves it a cycle."""
    view = appraisal.view
    there, shooters = unit.having(Position(end)), []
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
    line = [at for at in lines(end, nearest.at)[0] if at in view.board and gap(unit, at) <= arm.range]
    if not line:
        return None
    at = max(line, key=lambda at: distance(end, at))
    cloud = frozenset(blast_hexes(view, arm.weapon, at))
    saved = sum(value for value, foe, smoke in shooters if not has_line(view, foe, there, smoke | cloud))
    return (at, saved) if saved >= _WORTH_SMOKE else None


def _net(appraisal: Appraisal, shot: Shot) -> float:
    situation, target = appraisal.situation, shot.target
    assert target is not None
    value = appraisal.shot(shot)
    if not situation.judgement.focuses_fire:
        value /= 1 + gap(shot.attacker, target) / 100
    elif (
        shot.tuning
        and target.identity.type in situation.tuning
        and cycle_of(shot.act.phase) == cycle_of(situation.phase)
    ):
        value = 0
    elif expected := situation.expected.get(target.id):
        value *= 0.3 if expected > _OVERKILL * target.ip else 1.2
    value -= appraisal.round(shot.attacker, Arm(shot.act.weapon, shot.weapon, 0))
    return value + appraisal.bystanders(shot) - appraisal.power(shot.attacker, float(shot.pu))


def _boosted(appraisal: Appraisal, value: float, shot: Shot, target: Unit) -> tuple[float, Shot]:
    view, unit = appraisal.view, shot.attacker
    for aim, kick in ((True, 0), (False, KICK_STEP), (True, KICK_STEP)):
        if kick <= view.tables.rulings.most_kick:
            boosted = line_up(view, unit, replace(shot.act, aim=aim, kick=kick), target)
            if isinstance(boosted, Shot) and boosted.pu <= appraisal.spare_power(unit):
                value, shot = max((value, shot), (_net(appraisal, boosted), boosted), key=lambda each: each[0])
    return value, shot
