"""Taking something that an objective needs from an enemy who is too tough to be brought down soon."""

from dataclasses import replace

from components.actions import Attack, Special
from components.identity import Carried
from components.plan import Plan, RelativeMove
from game.ai.appraisal import Appraisal
from game.ai.assignment import OBJECTIVE_STEP_VALUE, Assignment
from game.ai.plan_limits import fixed_part_of_plan
from game.model.clock import CYCLES, in_cycle
from game.model.unit import Item, Unit, gap
from game.rules.combat.weapons import is_unarmed
from game.rules.declaring import may_declare

_TOO_TOUGH_ABOVE = 200
"""A bearer with no more IP than this is attacked in the usual way."""
_POINTS_FOR_EACH_STEP = 3 * OBJECTIVE_STEP_VALUE


def seizing_assignment(appraisal: Appraisal, unit: Unit) -> Assignment | None:
    """The assignment to close with such a bearer, if there is one and this unit is the squad's best brawler."""
    situation = appraisal.situation
    for objective, _ in situation.objectives("retrieve", own=True):
        for thing in situation.subjects_of(objective):
            bearer = appraisal.view.unit(thing.carrier)
            if bearer and bearer.ip > _TOO_TOUGH_ABOVE and bearer in situation.visible_enemies_of(unit):
                return _assignment_to_seize(appraisal, unit, bearer, thing)
    return None


def seizing_plan(appraisal: Appraisal, unit: Unit, assignment: Assignment) -> Plan | None:
    """A plan to pursue the bearer and seize in each cycle. None for another assignment, or a bearer too far off."""
    bearer = assignment.target
    attack = assignment.action
    if bearer is None or not isinstance(attack, Attack) or gap(unit, bearer) > appraisal.gait(unit).base:
        return None
    view = appraisal.view
    plan = fixed_part_of_plan(view, unit)
    phase = view.game_data.weapons[attack.weapon].phase
    attacks = [replace(attack, phase=in_cycle(phase, cycle)) for cycle in CYCLES if may_declare(view, unit, cycle)]
    return replace(plan, actions=(*plan.actions, *attacks), relative_move=RelativeMove(bearer.id))


def _assignment_to_seize(appraisal: Appraisal, unit: Unit, bearer: Unit, thing: Item | Unit) -> Assignment | None:
    """Once the unit has its grip, it strikes plain blows while the contest goes on."""
    brawlers = [each for each in appraisal.situation.squad if _fist_of(appraisal, each)]
    fist = _fist_of(appraisal, unit)
    if fist is None or unit.id != max(brawlers, key=lambda each: each.type.physical).id:
        return None
    special = None if thing[Carried].rival == unit.id else Special.SEIZE
    attack = Attack(0, fist, target=bearer.id, item=thing.id, special=special, hold=True)
    within = 1 + unit.radius + bearer.radius
    return Assignment((bearer.at,), within, _POINTS_FOR_EACH_STEP, is_race=True, action=attack, target=bearer)


def _fist_of(appraisal: Appraisal, unit: Unit) -> str | None:
    return next((weapon.id for weapon in appraisal.usable_weapons(unit) if is_unarmed(weapon.stats)), None)
