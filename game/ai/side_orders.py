"""One side's orders from the planner, at any difficulty."""

from collections.abc import Iterable

from components.plan import Plan
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.mobs import with_mobs
from game.ai.shared_attacks import with_shared_attacks
from game.ai.sparing import sparing_civilians
from game.ai.squad_planning import plan_units
from game.base.ids import UnitId
from game.base.quick_dataclass import replace
from game.model.scene import View
from game.model.unit import Unit
from game.rules.declaring import plan_refusal

Plans = dict[UnitId, Plan]


def planned(appraisal: Appraisal, units: list[Unit], from_scratch: bool = True) -> Plans:
    """A lawful plan for each of some units of the squad. Unless `from_scratch`, one with a good shot keeps its own."""
    plans = with_mobs(appraisal, list(plan_units(appraisal, units, assign_squad(appraisal), from_scratch)))
    if appraisal.situation.difficulty.weighs_every_action:
        plans = with_shared_attacks(appraisal, list(plans))
    return {unit.id: unit.plan for unit in units} | made_safe(appraisal.view, plans)


def made_safe(view: View, plans: Iterable[tuple[Unit, Plan]]) -> Plans:
    """The new plans that the rules accept, changed where need be to spare civilians."""
    sparing = [(unit, sparing_civilians(view, unit, plan)) for unit, plan in plans]
    return {unit.id: plan for unit, plan in sparing if plan != unit.plan and _lawful(view, unit, plan)}


def _lawful(view: View, unit: Unit, plan: Plan) -> bool:
    """True if the rules accept a plan's actions. They may not, where a GM has forced a declaration on the unit.

    The route is left out of the check, since it was made from the rules' own tables.
    """
    return plan_refusal(view, unit, replace(plan, steps=unit.plan.steps)) is None
