"""The line that says why Suggest drafted a plan, and its warning when the mission is still at risk."""

from collections.abc import Collection

from components.actions import Attack
from game.ai.assignment import Assignment
from game.base.ids import UnitId
from game.model.scene import View
from game.model.unit import Unit
from game.ordering.suggesting.first_plans import situation_of
from game.ordering.suggesting.safer_plans import Change, Safety
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.words import fall_words
from game.text.labels import PROGRAM_NAMES, action_name, deed_words, target_name
from game.text.naming import uncapitalised
from game.text.numbers import count, percent


def reason_words(squad_forecast: SquadForecast, unit: Unit, assignment: Assignment | None) -> str:
    """What a unit's plan is for: its deed or its move, and its first shot."""
    view = squad_forecast.view
    if unit.jacked_in:
        return "Works through the network toward the objective."
    previews = [each for each in squad_forecast.action_previews(unit) if not each.action.skip]
    deeds = [each.action for each in previews if not isinstance(each.action, Attack) and not each.hindrance]
    shots = [each for each in previews if each.shot]
    moves = bool(squad_forecast.forecast(unit).moves)
    purpose = _purpose(view, unit, assignment, has_shot=bool(shots))
    if deeds:
        task = f"{'Moves' if moves else 'Stays'} to {uncapitalised(deed_words(view, unit, deeds[0]))}."
    elif unit.plan.hack:
        task = "Jacks in, to work on the network."
    elif unit.vehicle is not None:
        task = f"Stays aboard {view.units[unit.vehicle].name}."
    elif moves:
        task = f"Moves to {purpose or 'take up a better place'}."
    elif assignment and assignment.purpose and (not assignment.goal or assignment.can_act_from(unit, unit.at)):
        task = f"Stays to {purpose}."
    elif shots:
        task = "Stays, with a shot from here."
    else:
        task = "Waits, since no move gains enough."
    if shots and (shot := shots[0].shot):
        odds = f" ({percent(shots[0].odds.hit)})" if shots[0].odds else ""
        return f"{task} {action_name(view, shots[0].action)} at {target_name(view, shot.target or shot.at)}{odds}."
    is_on_overwatch = any(isinstance(each.action, Attack) and not each.action.hold for each in previews)
    return f"{task} On overwatch." if is_on_overwatch else task


def power_words(view: View, limit: int, side: str) -> str:
    """Why a unit spends less than it could."""
    return f"Keeps to {limit} PU, with {count(situation_of(view, side).turns_left, 'turn')} to last."


def safety_words(squad_forecast: SquadForecast, unit: Unit, change: Change) -> str:
    """Why a unit was given a safer plan."""
    if change.added_program:
        way = f"Runs {PROGRAM_NAMES[change.added_program].lower()}"
    elif squad_forecast.forecast(unit).moves:
        way = "Takes a safer way"
    else:
        way = "Stays put"
    after = percent(change.after) if change.after else "none"
    return f"{way}, for the mission's sake: the chance of falling goes from {percent(change.before)} to {after}."


def warning_words(view: View, safety: Safety, units: Collection[UnitId]) -> str:
    """What Run will still ask about, and why Suggest has left it so; or "" if there is nothing."""
    risk = safety.risk
    if risk is None:
        return ""
    first = risk.in_danger[0][0]
    who = first.name if len(risk.in_danger) == 1 else f"{first.name} and {count(len(risk.in_danger) - 1, 'other')}"
    danger = f"{who} {fall_words(first)}: at worst, a {percent(risk.chance)} risk to the mission."
    not_asked = {unit.id for unit in view.squad if unit.takes_orders}.difference(units)
    if safety.is_last_chance:
        return f"This is the last turn, so hiding cannot win. {danger}"
    if any(unit.id in not_asked for unit, _ in risk.in_danger):
        return f"{danger} “For all” looks for a safer plan."
    return f"No safe plan found. {danger}"


def _purpose(view: View, unit: Unit, assignment: Assignment | None, has_shot: bool) -> str:
    """The words that follow "Moves to", or "" if the unit has no task."""
    if assignment is None:
        return ""
    if assignment.purpose:
        return assignment.purpose
    if assignment.action and not isinstance(assignment.action, Attack):
        return uncapitalised(deed_words(view, unit, assignment.action))
    if assignment.target and has_shot:
        return "fight from a better place"
    if assignment.target:
        return f"close with {assignment.target.name}"
    return "search for the enemy" if assignment.goal and assignment.step_value is None else ""
