"""Under the `mobs` switch: turning like units on one target, where a shared roll gains more than their own."""

from components.actions import Attack
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.fighting_figures import UnitWeapon
from game.base.ids import UnitId
from game.base.quick_dataclass import replace
from game.model.clock import CYCLES, cycle_of, in_cycle
from game.model.unit import Unit, gap
from game.rules.combat.attack import line_up
from game.rules.combat.shot import Shot
from game.rules.declaring import may_declare, spare_actions
from systems.optional.mobs import MOBS, as_mob, can_join, full_mob_size

_TARGETS_WEIGHED = 4
"""Only so many of the enemies with most IP are weighed, since a mob's damage is wasted on the frail."""
_ONLY_WAY_FACTOR = 3
"""A mob counts this many times over against a pressing target, if it is that much better than lone attacks."""


def with_mobs(appraisal: Appraisal, plans: list[tuple[Unit, Plan]]) -> list[tuple[Unit, Plan]]:
    """Some units' plans, with their attacks gathered into each mob that pays."""
    if MOBS not in appraisal.view.settings.rules:
        return plans
    planned = {unit.id: plan for unit, plan in plans}
    by_type: dict[str, list[Unit]] = {}
    for unit, _ in plans:
        by_type.setdefault(unit.identity.type, []).append(unit)
    for units in by_type.values():
        weapons = appraisal.usable_weapons(units[0]) if len(units) > 1 else []
        for weapon in weapons:
            phases = (in_cycle(weapon.stats.phase, cycle) for cycle in CYCLES)
            for phase in phases:
                if phase >= appraisal.situation.next_phase and not appraisal.is_costly(units[0], weapon):
                    _form_mobs(appraisal, units, planned, weapon, phase)
    return [(unit, planned[unit.id]) for unit, _ in plans]


def _form_mobs(
    appraisal: Appraisal, units: list[Unit], planned: dict[UnitId, Plan], weapon: UnitWeapon, phase: int
) -> None:
    """Changes `planned` so that each of the toughest enemies in turn gets a mob, while that gains anything."""
    attack = Attack(phase, weapon.id)
    free = [unit for unit in units if _could_make(appraisal, unit, planned[unit.id], attack)]
    enemies = appraisal.situation.visible_enemies_of(units[0])
    toughest = sorted(enemies, key=lambda enemy: -enemy.ip)[:_TARGETS_WEIGHED]
    while len(free) > 1:
        mobs = [mob for target in toughest if (mob := _mob_on(appraisal, free, attack, weapon, target))]
        gains = [_gain(appraisal, planned, mob) for mob in mobs]
        if not mobs or max(gains) <= 0:
            return
        best = mobs[gains.index(max(gains))]
        for shot in best:
            plan = planned[shot.attacker.id]
            others = (action for action in plan.actions if action.phase != phase)
            planned[shot.attacker.id] = replace(plan, actions=(*others, shot.attack))
        free = [unit for unit in free if unit.id not in best[0].mob]
        toughest = [target for target in toughest if target != best[0].target]  # A second mob would merge with it.


def _could_make(appraisal: Appraisal, unit: Unit, plan: Plan, attack: Attack) -> bool:
    """True if a plan declares an attack's weapon in its phase, or has room to."""
    planned = unit.having(plan)
    if action := planned.action_in(attack.phase):
        return isinstance(action, Attack) and action.weapon == attack.weapon
    cycle = cycle_of(attack.phase)
    return may_declare(appraisal.view, unit, cycle) and spare_actions(appraisal.view, planned, cycle) > 0


def _mob_on(appraisal: Appraisal, units: list[Unit], attack: Attack, weapon: UnitWeapon, target: Unit) -> list[Shot]:
    """The shots of a mob of the nearest units that can attack a target from where they stand. Empty with under two."""
    view = appraisal.view
    shots: list[Shot] = []
    for unit in sorted(units, key=lambda unit: gap(unit, target)):
        if len(shots) == full_mob_size(view) or gap(unit, target) > weapon.range:
            break
        shot = line_up(view, unit, replace(attack, target=target.id), target)
        if isinstance(shot, Shot) and can_join(shot):
            shots.append(shot)
    return as_mob(view, shots) if len(shots) > 1 else []


def _gain(appraisal: Appraisal, planned: dict[UnitId, Plan], mob: list[Shot]) -> float:
    """What a mob's roll is worth, less the attacks on other targets that its members would give up."""
    lead = mob[0]
    assert lead.target is not None
    gain = appraisal.shot_value(lead)
    is_needed = lead.target.id in appraisal.objective_points
    apart = len(mob) * appraisal.attack_value(lead.attacker, lead.attack.weapon, lead.target)
    if is_needed and gain > _ONLY_WAY_FACTOR * apart:
        gain *= _ONLY_WAY_FACTOR
    gain += appraisal.bystander_value(lead)
    given_up = {}  # Several attacks on one target would have shared a roll, and so count once.
    for shot in mob:
        own = shot.attacker.having(planned[shot.attacker.id]).attack_in(shot.attack.phase)
        target = appraisal.view.unit(own.target) if own else None
        if target and target != shot.target:
            given_up[target.id] = appraisal.attack_value(shot.attacker, shot.attack.weapon, target)
    return gain - sum(given_up.values())
