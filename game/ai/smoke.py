"""Where to lay smoke so that it blocks the enemy's shots."""

from typing import NamedTuple

from components.movement import Position
from game.ai.appraisal import Appraisal
from game.ai.fighting_figures import UnitWeapon
from game.base.hexes import Hex, distance, lines
from game.model.definitions import Delivery, Form
from game.model.unit import Unit, gap
from game.rules.combat.blast import blast_hexes
from game.rules.sight.unit_sight import has_line, smoke_for

_LEAST_SAVING = 6
"""Smoke is laid only if it saves at least this many points a cycle."""
_TOO_CLOSE_TO_SCREEN = 3
"""Smoke is no help against an enemy within this many hexes."""


class SmokeScreen(NamedTuple):
    """The hex to lay smoke on, and the points a cycle of enemy attacks that it would block."""

    at: Hex
    saving: float


class _Shooter(NamedTuple):
    """An enemy with a shot that smoke could block, the value of that shot, and the smoke that hinders it already."""

    unit: Unit
    shot_value: float
    smoke: frozenset[Hex]


def best_smoke_screen(appraisal: Appraisal, unit: Unit, weapon: UnitWeapon, destination: Hex) -> SmokeScreen | None:
    """Smoke that a unit can lay from where it is, to hide it at `destination`. None if it would save too little.

    The smoke goes on the line to the nearest shooter, as far along it as the weapon reaches.
    """
    view = appraisal.view
    arrived = unit.having(Position(destination))
    shooters = _blockable_shooters(appraisal, arrived, weapon)
    if not shooters:
        return None
    nearest = min(shooters, key=lambda shooter: gap(shooter.unit, arrived))
    in_range = [
        at for at in lines(destination, nearest.unit.at)[0] if at in view.board and gap(unit, at) < weapon.range
    ]
    if not in_range:
        return None
    centre = max(in_range, key=lambda at: distance(destination, at))
    cloud = frozenset(blast_hexes(view, weapon.stats, centre))
    blocked = (shooter for shooter in shooters if not has_line(view, shooter.unit, arrived, shooter.smoke | cloud))
    saving = sum(shooter.shot_value for shooter in blocked)
    return SmokeScreen(centre, saving) if saving >= _LEAST_SAVING else None


def _blockable_shooters(appraisal: Appraisal, unit: Unit, smoke_weapon: UnitWeapon) -> list[_Shooter]:
    """The enemies that have a shot at a unit, of a kind that this weapon's smoke stops."""
    view = appraisal.view
    shooters = []
    for enemy in appraisal.situation.enemies_of(unit):
        is_blinded = smoke_weapon.stats.smoke == "radioactive" or enemy.type.kind == "human"
        values = []
        for weapon in appraisal.usable_weapons(enemy):
            is_stopped = (
                is_blinded or weapon.stats.form is Form.LASER
            ) and weapon.stats.delivery is not Delivery.LOBBED
            if is_stopped and _TOO_CLOSE_TO_SCREEN < gap(enemy, unit) <= weapon.range:
                values.append(appraisal.attack_value(enemy, weapon.id, unit))
        if values:
            smoke = smoke_for(view, enemy) if is_blinded else view.smoke
            if has_line(view, enemy, unit, smoke):
                shooters.append(_Shooter(enemy, max(values), smoke))
    return shooters
