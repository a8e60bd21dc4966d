"""The random player: lawful orders with no thought behind them, to measure other levels by and to try the rules."""

from dataclasses import replace
from random import Random

from components.actions import Attack
from components.plan import Plan, Step
from game.ai.appraisal import Appraisal
from game.ai.plan_limits import fixed_part_of_plan
from game.model.clock import CYCLES, in_cycle
from game.model.unit import Unit
from game.rules.declaring import may_declare
from game.rules.movement.gait import gait_of
from game.rules.movement.reach import reach


def random_plan(appraisal: Appraisal, unit: Unit, seed: int) -> Plan:
    """A plan with a random weapon in each cycle, and a walk to a random hex that costs no PU."""
    view = appraisal.view
    plan = fixed_part_of_plan(view, unit)
    weapons = appraisal.usable_weapons(unit)
    random = Random(f"{seed}|{view.clock.turn}|{view.clock.phase}|{unit.id}")
    for cycle in CYCLES:
        if weapons and unit.type.actions and may_declare(view, unit, cycle):
            weapon = random.choice(weapons)
            plan = replace(plan, actions=(*plan.actions, Attack(in_cycle(weapon.stats.phase, cycle), weapon=weapon.id)))
    if unit.vehicle is not None:
        return plan
    gait = gait_of(view, unit.having(plan))
    in_reach = reach(view.board, gait, unit.at, unit.progress, steps=gait.base, pu=0, blocked=view.obstacles_to(unit))
    destination = view.board.hex_of(random.choice(in_reach.free_indices.tolist()))
    return replace(plan, steps=tuple(map(Step, in_reach.path_to(destination))))
