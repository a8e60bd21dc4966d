"""Orders that set a group of like units on one enemy."""

from components.plan import Plan
from game.model.actions import target_of, weapon_of
from game.model.orders import SetPlan
from game.model.scene import View
from game.model.unit import Unit, gap
from game.planning.attacks import propose_attack, propose_best_attack, ready_weapons
from game.rules.combat.joining import JOINS, are_alike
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


def bonus_words(view: View, units: list[Unit]) -> str:
    """What a group would add to its roll, if all of it got to attack."""
    return f"up to +{mob_bonus(view, len(units))} to hit"


def mobbing_orders(view: View, units: list[Unit], target: Unit) -> list[SetPlan]:
    """Orders for some like units to attack one enemy, all with the weapon that is best for the first of them."""
    best = propose_best_attack(view, units[0], target).plan or Plan()
    weapons = [weapon_of(action) for action in best.actions if target_of(action) == target.id]
    weapon = next(filter(None, weapons), ready_weapons(view, units[0])[0])
    plans = {unit.id: propose_attack(view, unit, weapon, target).plan for unit in units}
    return [SetPlan(id, plan) for id, plan in plans.items() if plan]
