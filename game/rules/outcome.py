"""Whether the battle is over, and who has won."""

from collections.abc import Sequence
from dataclasses import replace

from components.battlefield import Outcome, Scoreboard
from components.conditions import Condition
from components.gm import Replaced
from components.identity import Awaited
from components.vitals import Fallen, Integrity
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.power import beside_power_source

DELIVERIES = ("escort", "escape", "retrieve")
"""The kinds of objective that bring someone or something to a zone. Wiping out the enemy does not excuse them."""


def beaten_teams(scene: Scene, scoreboard: Scoreboard) -> dict[str, Outcome]:
    """Each team that is out of the battle, with why. The outcomes' winners are left empty."""
    settings = scene.settings
    fighting = {scene.team_of(unit) for unit in scene.units.values() if _is_in_the_fight(scene, unit)}
    beaten = {}
    for team in settings.teams:
        failed = [number for number in _required(scene, team) if scoreboard.objectives[number].state == "failed"]
        if all(side in scoreboard.conceded for side in settings.sides if settings.team_of(side) == team):
            beaten[team] = Outcome((), "conceded")
        elif failed:
            beaten[team] = Outcome((), "failed", failed[0])
        elif team not in fighting:
            beaten[team] = Outcome((), "wiped_out")
    return beaten


def team_walking_out(scene: Scene, scoreboard: Scoreboard) -> str:
    """The team that has wiped out every other and has a delivery still to make; "" if there is none.

    A team that would win when time runs out has nothing to prove, and does not walk out.
    """
    beaten = beaten_teams(scene, scoreboard)
    unbeaten = [team for team in scene.settings.teams if team not in beaten]
    if len(unbeaten) != 1 or not any(why.reason == "wiped_out" for why in beaten.values()):
        return ""
    (team,) = unbeaten
    if scene.settings.team_of(scene.settings.on_time) == team:
        return ""
    return team if "open" in _delivery_states(scene, scoreboard, team) else ""


def outcome_of(scene: Scene, scoreboard: Scoreboard, time_up: bool) -> Outcome | None:
    """How the battle has ended, or None if it goes on."""
    settings = scene.settings
    beaten = beaten_teams(scene, scoreboard)
    unbeaten = [team for team in settings.teams if team not in beaten]
    eligible = [team for team in settings.teams if team not in beaten or beaten[team].reason == "wiped_out"]
    contenders = eligible if len(unbeaten) == 1 else unbeaten  # A walk out that comes too late can still lose.

    if achievers := [team for team in eligible if _has_met_its_goals(scene, scoreboard, team)]:
        last_goal = goals_of(scene, achievers[0])[-1]
        winners = _leaders(scene, scoreboard, achievers)
        outcome = Outcome((), "objectives", last_goal)
    elif beaten and len(unbeaten) <= 1 and not team_walking_out(scene, scoreboard):
        walked_out = [team for team in eligible if _delivery_states(scene, scoreboard, team) == {"met"}]
        winners = unbeaten or walked_out or eligible
        outcome = max(beaten.values(), key=lambda outcome: outcome.reason != "wiped_out")
    elif not time_up:
        return None
    elif settings.on_time and settings.team_of(settings.on_time) in contenders:
        winners = [settings.team_of(settings.on_time)]
        outcome = Outcome((), "time")
    elif any(objective.kind == "hold" for objective in settings.objectives):
        winners = _leaders(scene, scoreboard, contenders)
        outcome = Outcome((), "points")
    else:
        return Outcome((), "time")
    return replace(outcome, winners=_winning_sides(scene, scoreboard, winners))


def _winning_sides(scene: Scene, scoreboard: Scoreboard, teams: Sequence[str]) -> tuple[str, ...]:
    """The sides of the one winning team that have not conceded. If several teams tie, nobody wins."""
    if len(teams) != 1:
        return ()
    sides = (side for side in scene.settings.sides if scene.settings.team_of(side) == teams[0])
    return tuple(side for side in sides if side not in scoreboard.conceded)


def _is_in_the_fight(scene: Scene, unit: Unit) -> bool:
    """True for a unit that stands, may get up from being carried, or has yet to arrive.

    An inert one counts only if it is recharging. A vehicle never does.
    """
    if unit.type.is_vehicle:
        return False
    if Condition.INERT in unit.conditions:
        return unit.standing and beside_power_source(scene, unit)
    if unit.standing:
        return True
    carrier = scene.unit(unit.carrier)
    may_appear = Awaited in unit or (carrier is not None and carrier.standing)
    return may_appear and Fallen not in unit


def _required(scene: Scene, team: str) -> list[int]:
    """The numbers of a team's objectives that are not optional."""
    objectives = enumerate(scene.settings.objectives)
    return [number for number, each in objectives if scene.settings.team_of(each.side) == team and not each.optional]


def goals_of(scene: Scene, team: str) -> list[int]:
    """The numbers of the objectives that a team must meet to win. A limit on casualties can only be failed."""
    return [number for number in _required(scene, team) if scene.settings.objectives[number].kind != "casualties"]


def _delivery_states(scene: Scene, scoreboard: Scoreboard, team: str) -> set[str]:
    """The states of the deliveries that a team must make."""
    numbers = [number for number in _required(scene, team) if scene.settings.objectives[number].kind in DELIVERIES]
    return {scoreboard.objectives[number].state for number in numbers}


def _has_met_its_goals(scene: Scene, scoreboard: Scoreboard, team: str) -> bool:
    goals = goals_of(scene, team)
    return bool(goals) and all(scoreboard.objectives[number].state == "met" for number in goals)


def _leaders(scene: Scene, scoreboard: Scoreboard, teams: list[str]) -> list[str]:
    """The teams with the most points for holding and, among those, the greatest share of their IP left."""
    merits = {team: (_points(scene, scoreboard, team), _share_of_ip_left(scene, team)) for team in teams}
    return [team for team in teams if merits[team] == max(merits.values())]


def _points(scene: Scene, scoreboard: Scoreboard, team: str) -> int:
    settings = scene.settings
    pairs = zip(settings.objectives, scoreboard.objectives, strict=True)
    return sum(now.done for each, now in pairs if each.kind == "hold" and settings.team_of(each.side) == team)


def _share_of_ip_left(scene: Scene, team: str) -> float:
    units = [unit for unit in scene.units.values() if scene.settings.team_of(unit.identity.side) == team]
    units = [unit for unit in units if Replaced not in unit]
    return sum(unit.ip for unit in units) / max(1, sum(unit[Integrity].full for unit in units))
