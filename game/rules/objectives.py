"""How each objective stands, and whether the battle is over."""

from collections.abc import Sequence

from components.battlefield import ObjectiveProgress, Outcome
from components.conditions import Condition
from components.identity import Awaited, Departed, ItemIdentity
from components.vitals import Fallen, Integrity
from game.base.hexes import Hex
from game.model.scenario import Objective
from game.model.scene import Scene
from game.model.unit import Item, Unit
from game.rules.programs import beside_power_source


def subjects(scene: Scene, objective: Objective) -> list[Unit | Item]:
    """What an objective is about: whatever has `who` as its tag, type or side, or else the natural choice."""
    who = objective.who
    team = scene.settings.team_of(objective.side)
    if not who:
        return [unit for unit in scene.units.values() if _natural_subject(scene, objective, team, unit)]
    units = [u for u in scene.units.values() if who in (u.identity.tag, u.identity.type, u.identity.side)]
    return [
        *units,
        *(item for item in scene.items.values() if who in (item[ItemIdentity].tag, item[ItemIdentity].type)),
    ]


def leaves_here(scene: Scene, unit: Unit) -> bool:
    """Whether a unit leaves the map where it stands: an objective wants it out here, or it was told to leave."""
    if not unit.side or not unit.working:
        return False
    if unit.plan.leave and unit.at in scene.hexes_of(scene.settings.sides[unit.side].exit):
        return True
    return any(
        objective.kind in ("escort", "escape")
        and unit.at in scene.hexes_of(objective.zone)
        and scene.settings.team_of(objective.side) == scene.team_of(unit)
        and any(subject.id == unit.id for subject in subjects(scene, objective))
        for objective in scene.settings.objectives
    )


def progress_of(
    scene: Scene, objective: Objective, before: ObjectiveProgress, cycle_ended: bool, time_up: bool
) -> ObjectiveProgress:
    """How an objective stands now. Once met or failed it stays so."""
    if before.state != "open":
        return before
    if objective.kind == "hold":
        done = before.done + (cycle_ended and _holds(scene, objective))
        needed = objective.count or 1
        return ObjectiveProgress(done, needed, "met" if done >= needed else "open")
    things = subjects(scene, objective)
    fallen = sum(Fallen in thing for thing in things)
    everyone = len(things)
    needed = objective.count or everyone
    match objective.kind:
        case "destroy":
            met = fallen >= needed and everyone > 0
            return ObjectiveProgress(fallen, objective.count, "met" if met else "open")
        case "casualties":
            needed = objective.count or 1
            return ObjectiveProgress(fallen, needed, "failed" if fallen >= needed else "open")
        case "survive":
            needed = objective.count or 1
            return ObjectiveProgress(
                everyone - fallen, needed, "failed" if everyone - fallen < needed else "met" if time_up else "open"
            )
    zone = scene.hexes_of(objective.zone)
    home = sum(_whereabouts(scene, thing, left=objective.kind != "retrieve") in zone for thing in things)
    lost = 0 if objective.kind == "retrieve" else sum(isinstance(thing, Unit) and thing.dead for thing in things)
    return ObjectiveProgress(
        home, needed, "met" if home >= needed > 0 else "failed" if everyone - lost < needed else "open"
    )


def beaten_teams(
    scene: Scene, objective_progress: Sequence[ObjectiveProgress], conceded: Sequence[str]
) -> dict[str, Outcome]:
    """Each team that is out of the battle, with why. The outcomes' winners are left empty."""
    settings = scene.settings
    beaten = {}
    fighting = {scene.team_of(unit) for unit in scene.units.values() if _in_the_fight(scene, unit)}
    for team in settings.teams:
        failed = [number for number in _required(scene, team) if objective_progress[number].state == "failed"]
        if all(side in conceded for side in settings.sides if settings.team_of(side) == team):
            beaten[team] = Outcome((), "conceded")
        elif failed:
            beaten[team] = Outcome((), "failed", failed[0])
        elif team not in fighting:
            beaten[team] = Outcome((), "wiped_out")
    return beaten


def outcome_of(
    scene: Scene, objective_progress: Sequence[ObjectiveProgress], conceded: Sequence[str], time_up: bool
) -> Outcome | None:
    """How the battle has ended, if it has."""
    settings = scene.settings
    beaten = beaten_teams(scene, objective_progress, conceded)

    def won_by(teams: Sequence[str], outcome: Outcome) -> Outcome:
        sides = (side for side in settings.sides if [settings.team_of(side)] == list(teams) and side not in conceded)
        return Outcome(tuple(sides), outcome.reason, outcome.objective)

    eligible = [team for team in settings.teams if team not in beaten or beaten[team].reason == "wiped_out"]
    achieved = {
        team: goals for team in eligible if (goals := _goals(scene, team)) and _all_met(objective_progress, goals)
    }
    if achieved:
        return won_by(
            _leaders(scene, objective_progress, list(achieved)),
            Outcome((), "objectives", next(iter(achieved.values()))[-1]),
        )
    left = [team for team in settings.teams if team not in beaten]
    if beaten and len(left) <= 1:
        return won_by(left or eligible, max(beaten.values(), key=lambda outcome: outcome.reason != "wiped_out"))
    if not time_up:
        return None
    if settings.on_time and settings.team_of(settings.on_time) in left:
        return won_by([settings.team_of(settings.on_time)], Outcome((), "time"))
    if any(objective.kind == "hold" for objective in settings.objectives):
        return won_by(_leaders(scene, objective_progress, left), Outcome((), "points"))
    return Outcome((), "time")


def _natural_subject(scene: Scene, objective: Objective, team: str, unit: Unit) -> bool:
    if objective.kind in ("escort", "casualties"):
        return unit.type.civilian
    own = scene.settings.team_of(unit.identity.side) == team
    return not unit.type.civilian and own != (objective.kind == "destroy")


def _holds(scene: Scene, objective: Objective) -> bool:
    """Whether the objective's team, and no other, has a working fighter in its zone."""
    inside = (scene.occupants[at] for at in scene.hexes_of(objective.zone) if at in scene.occupants)
    teams = {scene.team_of(unit) for unit in inside if unit.working and not unit.type.civilian}
    return teams == {scene.settings.team_of(objective.side)}


def _whereabouts(scene: Scene, thing: Unit | Item, left: bool) -> Hex | None:
    """Where a thing, or whoever carries it, left the map; unless it must have `left`, or where it is."""
    bearer = scene.unit(thing.carrier) or thing
    departed = bearer.get(Departed)
    return departed.at if departed else None if left else bearer.place


def _in_the_fight(scene: Scene, unit: Unit) -> bool:
    if Condition.INERT in unit.conditions:
        return unit.standing and beside_power_source(scene, unit)
    return unit.standing or (Awaited in unit and Fallen not in unit)


def _required(scene: Scene, team: str) -> list[int]:
    objectives = enumerate(scene.settings.objectives)
    return [number for number, each in objectives if scene.settings.team_of(each.side) == team and not each.optional]


def _goals(scene: Scene, team: str) -> list[int]:
    return [number for number in _required(scene, team) if scene.settings.objectives[number].kind != "casualties"]


def _all_met(objective_progress: Sequence[ObjectiveProgress], goals: list[int]) -> bool:
    return all(objective_progress[number].state == "met" for number in goals)


def _leaders(scene: Scene, objective_progress: Sequence[ObjectiveProgress], teams: list[str]) -> list[str]:
    """The teams with the most points for holding and, among those, the greatest share of their IP left."""

    def merit(team: str) -> tuple[int, float]:
        held = zip(scene.settings.objectives, objective_progress, strict=True)
        points = sum(
            now.done for each, now in held if each.kind == "hold" and scene.settings.team_of(each.side) == team
        )
        units = [unit for unit in scene.units.values() if scene.settings.team_of(unit.identity.side) == team]
        return points, sum(unit.ip for unit in units) / max(1, sum(unit[Integrity].full for unit in units))

    best = max(map(merit, teams))
    return [team for team in teams if merit(team) == best]
