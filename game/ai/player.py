"""The computer's one entry point: a view in, orders out. It keeps nothing between calls."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from components.duty import Duty
from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.deployment import deployment_orders
from game.ai.difficulty import DIFFICULTIES, Difficulty
from game.ai.duties import duty_plan
from game.ai.hacking import plan_inside
from game.ai.look_ahead import predict_enemy_moves
from game.ai.mobs import with_mobs
from game.ai.random_player import random_plan
from game.ai.shared_attacks import with_shared_attacks
from game.ai.situation import Situation
from game.ai.sparing import sparing_civilians
from game.ai.squad_planning import plan_units
from game.base.ids import UnitId
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.event_kinds import Event
from game.model.events import Joined, Sighted, Woke
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.rules.declaring import plan_refusal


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

    `seed` drives the random level's choices, and tells nothing of the battle's dice. `shot_limits` has the most PU
    that some units may put into one attack.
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

    plans: Iterable[tuple[Unit, Plan]]
    if plays_at_random or not units:
        plans = [(unit, random_plan(appraisal, unit, seed)) for unit in units]
    else:
        if difficulty.looks_ahead:
            predict_enemy_moves(situation)
        from_scratch = named or view.clock.phase == COMMAND or difficulty.always_replans
        plans = plan_units(appraisal, units, assign_squad(appraisal), from_scratch)
        plans = with_mobs(appraisal, list(plans))
    if difficulty.weighs_every_action:
        plans = with_shared_attacks(appraisal, list(plans))
    plans = [*plans, *((unit, duty_plan(appraisal, unit)) for unit in on_duty)]
    plans = [(unit, sparing_civilians(view, unit, plan)) for unit, plan in plans]
    return [SetPlan(unit.id, plan) for unit, plan in plans if plan != unit.plan and _lawful(view, unit, plan)]


def _lawful(view: View, unit: Unit, plan: Plan) -> bool:
    """True if the rules accept a plan's actions. They may not, where a GM has forced a declaration on the unit.

    The route is left out of the check, since it was made from the rules' own tables.
    """
    return plan_refusal(view, unit, replace(plan, steps=unit.plan.steps)) is None
