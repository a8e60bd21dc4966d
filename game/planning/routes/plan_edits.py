"""Small changes to the movement in a plan: stopping, delaying and buying."""

from dataclasses import replace

from components.plan import Plan, Step
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import budget


def without_move(plan: Plan) -> Plan:
    """The plan with no route, no move relative to another unit, and no bought movement."""
    return replace(plan, steps=(), relative_move=None, buy=False)


def buy_to_keep_arriving(view: View, unit: Unit, plan: Plan) -> Plan:
    """A changed `plan`, set to buy movement if the unit's route ended this turn before and would now fall short."""
    if plan.buy or not plan.steps or plan.steps != unit.plan.steps or budget(view, unit).left:
        return plan
    return buy_only_to_arrive(view, unit, plan)


def buy_only_to_arrive(view: View, unit: Unit, plan: Plan) -> Plan:
    """`plan`, set to buy movement only if that is both needed and enough to end its route this turn."""
    buying = budget(view, unit.having(replace(plan, buy=True)))
    return replace(plan, buy=not buying.left and buying.progress.bought > unit.progress.bought)


def with_move_delayed(view: View, unit: Unit, phase: int, until: int) -> Plan:
    """The unit's plan with the move of `phase`, and so every move after it, starting no sooner than phase `until`."""
    expected = budget(view, unit)
    moves_before = sum(len(each.moves) for number, each in expected.phases.items() if number < phase)
    # A move relative to another unit has no steps to delay, so its steps up to this one are written out.
    written_out = (Step(move.to) for move in expected.moves[len(unit.plan.steps) : moves_before + 1])
    steps = [*unit.plan.steps, *written_out]
    for number in range(moves_before, len(steps)):
        steps[number] = replace(steps[number], not_before=until if number == moves_before else 0)
    return replace(unit.plan, steps=tuple(steps))
