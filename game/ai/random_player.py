"""The random player: lawful orders with no thought behind them, as a yardstick and to try the rules."""

from dataclasses import replace
from random import Random

from components.plan import Act, Plan, Step
from game.ai.appraisal import Appraisal
from game.ai.marching import blank
from game.model.clock import in_cycle
from game.model.unit import Unit
from game.rules.declaring import may_declare
from game.rules.movement.gait import gait_of
from game.rules.movement.reach import reach


def random_plan(appraisal: Appraisal, unit: Unit, seed: int) -> Plan:
    """Any weapon in each cycle, and a walk to any hex in reach."""
    view = appraisal.view
    plan = blank(appraisal, unit)
    arms = appraisal.arms(unit)
    chance = Random(f"{seed}|{view.clock.turn}|{view.clock.phase}|{unit.id}")
    for cycle in (1, 2):
        if arms and unit.type.actions and not unit.type.civilian and may_declare(view, unit, cycle):
            arm = chance.choice(arms)
            plan = replace(plan, actions=(*plan.actions, Act(in_cycle(arm.weapon.phase, cycle), weapon=arm.id)))
    gait = gait_of(view, unit.having(plan))
    within = reach(view.board, gait, unit.at, unit.progress, gait.base, 0, view.obstacles_to(unit))
    path = within.path_to(view.board.hex_of(chance.choice(within.free_indices.tolist())))
    return replace(plan, steps=tuple(map(Step, path)))
