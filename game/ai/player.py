"""The computer's one entry point: a view in, orders out. It keeps nothing between calls."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign
from game.ai.deployment import deploy
from game.ai.difficulty import DIFFICULTIES, Difficulty
from game.ai.foresight import foresee
from game.ai.planning import plans
from game.ai.random_player import random_plan
from game.ai.situation import Situation
from game.model.clock import COMMAND, DEPLOYMENT
from game.model.events import Event, Joined, Sighted
from game.model.orders import Order, SetPlan
from game.model.scene import View
from game.model.unit import Unit
from game.rules.declaring import plan_refusal


def wants_to_plan(phase: int, level: str, seen: Sequence[Event]) -> bool:
    """Whether the computer gives orders before `phase`, given what its side saw in the last one."""
    difficulty = DIFFICULTIES.get(level, Difficulty())
    if phase == COMMAND or phase in difficulty.rethinks_before:
        return True
    news = (isinstance(event, Joined) or (isinstance(event, Sighted) and event.first) for event in seen)
    return difficulty.times_moves and any(news)


def decide(view: View, level: str, seed: int, units: Collection[int] | None = None) -> list[Order]:
    """Orders for the view's squad, or for `units` of it. `seed` is its own, and tells nothing of the dice."""
    chosen = [unit for unit in view.squad if unit.working and (units is None or unit.id in units)]
    sides = dict.fromkeys(unit.side for unit in chosen if not view.outcome)
    return [
        order
        for side in sides
        for order in _orders(view, level, seed, [unit for unit in chosen if unit.side == side], units is not None)
    ]


def _orders(view: View, level: str, seed: int, units: list[Unit], asked: bool) -> Iterable[Order]:
    """Units that were `asked` for by name get a whole new plan at any pause."""
    situation = Situation(view, DIFFICULTIES.get(level, Difficulty()), units[0].side)
    appraisal = Appraisal(situation)
    planned: Iterable[tuple[Unit, Plan]]
    if level not in DIFFICULTIES:
        planned = [(unit, random_plan(appraisal, unit, seed)) for unit in units if view.clock != DEPLOYMENT]
    elif view.clock == DEPLOYMENT:
        return deploy(appraisal, units, assign(appraisal))
    else:
        if situation.difficulty.looks_ahead:
            foresee(situation)
        afresh = asked or view.clock.phase == COMMAND or situation.difficulty.thorough
        planned = plans(appraisal, units, assign(appraisal), afresh)
    return [SetPlan(unit.id, plan) for unit, plan in planned if plan != unit.plan and _lawful(view, unit, plan)]


def _lawful(view: View, unit: Unit, plan: Plan) -> bool:
    """Declarations that a GM has forced on a unit may not bear new instructions. Routes come from the rules' tables."""
    return plan_refusal(view, unit, replace(plan, steps=unit.plan.steps)) is None
