"""The computer's one entry point: a view in, orders out. It keeps nothing between calls."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from components.duty import Duty
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.deployment import deployment_orders
from game.ai.difficulty import DIFFICULTIES, Difficulty
from game.ai.duties import duty_plan
from game.ai.expert.choosing import rehearsed_plans
from game.ai.hacking import plan_inside
from game.ai.look_ahead import predict_enemy_moves
from game.ai.random_player import random_plan
from game.ai.side_orders import Plans, made_safe, planned
from game.ai.situation import Situation
from game.base.ids import UnitId
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.event_kinds import Event
from game.model.events import Joined, Sighted, Woke
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import Unit


def wants_to_plan(phase: int, level: str, seen: Sequence[Event]) -> bool:
    """True if the computer gives orders before `phase`. `seen` is what its side saw in the phase before."""
    difficulty = DIFFICULTIES.get(level) or Difficulty()
    if phase == COMMAND or phase in difficulty.replans_before:
        return True
    if any(isinstance(event, Woke) or event.CALLS_FOR_ORDERS for event in seen):
        return True
    return difficulty.uses_tactics and any(map(_brings_new_unit, seen))


def decide(
    view: View,
    level: str,
    seed: int,
    units: Collection[int] | None = None,
    shot_limits: Mapping[UnitId, int] | None = None,
) -> list[Order]:
    """Orders for the view's squad, or for just the `units` of it, which then get whole new plans at any pause.

    `seed` drives the random and expert levels' choices, and tells nothing of the battle's dice. `shot_limits` has the
    most PU that some units may put into one attack.
    """
    if view.outcome:
        return []
    weighs_every_action = DIFFICULTIES.get(level, Difficulty()).weighs_every_action
    by_side: dict[str, list[Unit]] = {}
    orders: list[Order] = []
    for unit in view.squad:
        if units is not None and unit.id not in units:
            continue
        if unit.working and unit.takes_orders:
            by_side.setdefault(unit.side, []).append(unit)
        elif unit.jacked_in and (plan := plan_inside(view, unit, weighs_every_action)) != unit.plan:
            orders.append(SetPlan(unit.id, plan))
    for side_units in by_side.values():
        orders += _orders_for_side(view, level, seed, side_units, units is not None, shot_limits)
    return orders


def _brings_new_unit(event: Event) -> bool:
    """True if a unit joined the side, or was sighted for the first time."""
    return isinstance(event, Joined) or (isinstance(event, Sighted) and event.first)


def _orders_for_side(
    view: View, level: str, seed: int, units: list[Unit], named: bool, shot_limits: Mapping[UnitId, int] | None
) -> Iterable[Order]:
    """Orders for some units of one side. `named` says that the caller listed them, and so wants whole new plans."""
    difficulty = DIFFICULTIES.get(level, Difficulty())
    situation = Situation(view, difficulty, units[0].side)
    appraisal = Appraisal(situation, shot_limits)
    plays_at_random = level not in DIFFICULTIES
    on_duty = [unit for unit in units if Duty in unit]
    units = [unit for unit in units if Duty not in unit]
    if view.clock == DEPLOYMENT:
        return [] if plays_at_random else deployment_orders(situation, units, assign_squad(appraisal))

    plans: Plans
    if plays_at_random or not units:
        plans = made_safe(view, [(unit, random_plan(appraisal, unit, seed)) for unit in units])
    elif difficulty.rehearses:
        plans = rehearsed_plans(appraisal, units, seed)
    else:
        if difficulty.looks_ahead:
            predict_enemy_moves(situation)
        plans = planned(appraisal, units, named or view.clock.phase == COMMAND or difficulty.always_replans)
    plans |= made_safe(view, [(unit, duty_plan(appraisal, unit)) for unit in on_duty])
    return [SetPlan(id, plan) for id, plan in plans.items() if plan != view.units[id].plan]
