"""Under the `strain` switch: talking comrades down, freeing Thralls, and whom not to shoot."""

from dataclasses import replace

from components.actions import Deed
from components.conditions import Condition
from components.plan import Plan, RelativeMove
from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.plan_limits import fixed_part_of_plan
from game.ai.situation import Situation
from game.base.ids import UnitId
from game.model.clock import DEED_PHASES, cycle_of
from game.model.unit import Unit, gap
from game.rules.cybernetics import is_enthralled
from game.rules.declaring import may_declare
from game.rules.deeds import deed_chance
from game.rules.strain import STRAIN
from systems.optional.strain.remedies import TalkDown, needs_talking_down
from systems.optional.strain.thralls import CutLink, thralls_for

_LONGEST_WALK_TO_TALK = 8
_LONGEST_WALK_TO_FREE = 25
"""In hexes."""
_LEAST_CHANCE = 0.5
_STEP_VALUE = 3 * OBJECTIVE_STEP_VALUE
_SPARED_TARGET_SHARE = 0.1
"""The share of its usual value that a shot has at a Thrall who could be freed, or at an enemy who fights its own."""


def assign_remedies(situation: Situation, assignments: dict[UnitId, Assignment]) -> None:
    """Sends the nearest fit unit that has no task yet to each Thrall, and then to each comrade who is berserk."""
    view = situation.view
    if STRAIN not in view.settings.rules:
        return
    errands: list[tuple[Unit, Unit, CutLink | TalkDown]] = []
    for unit in situation.squad:
        thralls = (each for each in thralls_for(view, unit) if gap(unit, each) <= _LONGEST_WALK_TO_FREE)
        errands += [(unit, thrall, CutLink(0, target=thrall.id)) for thrall in thralls]
        raging = (each for each in situation.friends if _is_danger_to_its_own(situation, each))
        near = (each for each in raging if gap(unit, each) <= _LONGEST_WALK_TO_TALK)
        errands += [(unit, each, TalkDown(0, target=each.id)) for each in near if needs_talking_down(view, unit, each)]
    errands.sort(key=lambda errand: (isinstance(errand[2], TalkDown), gap(errand[0], errand[1])))
    seen_to = set()
    for unit, other, deed in errands:
        if unit.id not in assignments and other.id not in seen_to and deed_chance(view, unit, deed) >= _LEAST_CHANCE:
            seen_to.add(other.id)
            assignments[unit.id] = Assignment((other.at,), 1, _STEP_VALUE, is_race=True, action=deed, target=other)


def remedy_plan(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan | None:
    """A plan to pursue the unit to be helped, and try in each cycle. None for another task, or if it is far off."""
    other = assignment.target
    deed = assignment.action
    if other is None or not isinstance(deed, CutLink | TalkDown) or gap(unit, other) > appraisal.gait(unit).base:
        return None
    view = appraisal.view
    plan = fixed_part_of_plan(view, unit)
    tries: list[Deed] = [replace(deed, phase=each) for each in DEED_PHASES if may_declare(view, unit, cycle_of(each))]
    return replace(plan, actions=(*plan.actions, *tries), relative_move=RelativeMove(other.id))


def share_worth_shooting(situation: Situation, target: Unit) -> float:
    """A factor on the value of a shot, which spares an enemy that is of more use standing."""
    view = situation.view
    if STRAIN not in view.settings.rules:
        return 1
    can_be_freed = is_enthralled(target) and any(thralls_for(view, unit) for unit in situation.squad)
    return _SPARED_TARGET_SHARE if can_be_freed or _is_danger_to_its_own(situation, target) else 1


def _is_danger_to_its_own(situation: Situation, unit: Unit) -> bool:
    """True if a unit is berserk, and the nearest unit to it is no enemy of its."""
    if Condition.BERSERK not in unit.conditions:
        return False
    others = (each for each in situation.view.standing if each.id != unit.id)
    nearest = min(others, key=lambda each: gap(unit, each), default=None)
    return nearest is not None and not situation.view.hostile(unit, nearest)
