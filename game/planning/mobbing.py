"""Orders that set a group of like units on one enemy."""

from components.actions import Attack
from components.plan import Plan
from game.model.actions import target_of, weapon_of
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.attacks import propose_attack, propose_best_attack, ready_weapons
from game.rules.combat.attack import line_up
from game.rules.combat.joining import JOINS, are_alike, joined
from game.rules.combat.odds import odds_of
from game.rules.combat.shot import Shot
from game.text.numbers import percent
from systems.optional.mobs import full_mob_size, mob_bonus


def mobs_on_offer(view: View, unit: Unit, target: Unit) -> list[list[Unit]]:
    """The groups that could mob an enemy: a unit with the nearest like it, up to a full bonus, and then all of them.

    Those that already have other orders to attack are called on last.
    """
    if not view.hooks[JOINS] or not view.hostile(unit, target) or not ready_weapons(view, unit):
        return []
    alike = [other for other in view.squad if other.working and other.takes_orders and are_alike(unit, other)]
    alike.sort(key=lambda other: (other.id != unit.id, bool(other.plan.actions), gap(other, unit)))
    sizes = sorted({min(len(alike), full_mob_size(view)), len(alike)})
    return [alike[:size] for size in sizes if size > 1]


def mob_words(view: View, units: list[Unit], target: Unit) -> str:
    """A group's odds and damage from where it stands or, if not all of it could attack from there, its most bonus."""
    weapon = _weapon_for(view, units[0], target)
    attack = Attack(view.game_data.weapons[weapon].phase, weapon, target=target.id)
    shot = joined(view, {unit.id: line_up(view, unit, attack, target) for unit in units})[units[0].id]
    if not isinstance(shot, Shot) or len(shot.mob) < len(units):
        return f"up to +{mob_bonus(view, len(units))} to hit"
    odds = odds_of(view, shot)
    return f"{percent(odds.lands)} for {odds.mean_hit:.0f}"


def mobbing_orders(view: View, units: list[Unit], target: Unit) -> list[SetPlan]:
    """Orders for some like units to attack one enemy, all with the weapon that is best for the first of them."""
    weapon = _weapon_for(view, units[0], target)
    plans = {unit.id: propose_attack(view, unit, weapon, target).plan for unit in units}
    return [SetPlan(id, plan) for id, plan in plans.items() if plan]


def _weapon_for(view: View, unit: Unit, target: Unit) -> str:
    """The id of a unit's best weapon against an enemy or, if none could hurt it alone, of its first."""
    best = propose_best_attack(view, unit, target).plan or Plan()
    weapons = [weapon_of(action) for action in best.actions if target_of(action) == target.id]
    return next(filter(None, weapons), ready_weapons(view, unit)[0])
