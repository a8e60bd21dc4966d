"""Turns a tour of format 1, which was a list of missions, into a war that holds all that it did."""

from dataclasses import replace
from random import Random
from typing import Annotated

from game.base.hexes import distance
from game.base.limits import Len
from game.base.quick_dataclass import dataclass
from game.campaign.force.dice import dice_for
from game.campaign.force.roster import enlist
from game.campaign.war.alerts import begin_burst, open_rescue
from game.campaign.war.checking import mission_faults
from game.campaign.war.country import home_of
from game.campaign.war.enemy import with_enemy
from game.campaign.war.opening import war_before_first_burst
from game.files.force_checks import checked_character, raise_any
from game.files.handbook import handbook
from game.files.json_form import to_json
from game.files.migrations import Document
from game.files.validation import validate
from game.files.war_figures import war_figures
from game.model.character import Character
from game.model.definitions import Count, HandWritten
from game.model.war import (
    LARGEST_ROSTER,
    LARGEST_SQUAD,
    SMALLEST_SQUAD,
    Alert,
    Difficulty,
    Mission,
    MissionReport,
    Reward,
    War,
)
from game.rules.characters.random_builds import recruit_from


@dataclass(frozen=True)
class _SquadMember(HandWritten):
    character: Character
    missing: bool = False


@dataclass(frozen=True)
class _Tour(HandWritten):
    name: str
    seed: Count
    squad: Annotated[tuple[_SquadMember, ...], Len(1, LARGEST_SQUAD)]
    itinerary: tuple[Mission, ...]
    level: Difficulty = "normal"
    advanced: bool = False
    log: tuple[MissionReport, ...] = ()
    underway: Mission | None = None


def war_from_tour(document: Document, file: str) -> Document:
    """The migration. The scenarios that were still to come become the war's first set pieces."""
    tour = validate(_Tour, document, file)
    finished = len([report for report in tour.log if not report.mission.rescue])
    to_come = {f"itinerary[{number}]": each for number, each in enumerate(tour.itinerary, 1) if number > finished}
    raise_any(mission_faults(to_come | {"underway": tour.underway}, file))
    characters = [checked_character(each.character, f"{file}: squad[{n}]") for n, each in enumerate(tour.squad, 1)]
    war = war_before_first_burst(tour.name, tour.seed, characters)
    war.level = tour.level
    war.advanced = tour.advanced
    war.rules_to_come = ["augments"]
    planned = [mission.scenario for mission in to_come.values() if mission.scenario and mission != tour.underway]
    met = [mission.scenario for mission in tour.itinerary]
    war.set_pieces = list(dict.fromkeys([*planned, *(name for name in war.set_pieces if name not in met)]))
    _enter_history(war, tour)
    for member, old in zip(war.force.roster, tour.squad, strict=True):
        if old.missing:
            member.status = "missing"
    if not war.force.serving:
        _send_relief(war)
    if tour.underway:
        _set_underway(war, tour.underway)
    missing = [member for member in war.force.roster if member.status == "missing"]
    if missing and not (tour.underway and tour.underway.rescue):
        town = min(war.towns, key=lambda town: distance(town.at, home_of(war)))
        open_rescue(war, missing, town.at, town.name)
    begin_burst(war)
    return {"war": to_json(War, war)}


def _enter_history(war: War, tour: _Tour) -> None:
    everyone = tuple(member.id for member in war.force.roster)
    for report in tour.log:
        war.log.append(replace(report, squad=everyone))
        war.force.note("battle", " ".join((f"{report.mission.title}: {report.result}.", *report.news)))


def _set_underway(war: War, mission: Mission) -> None:
    """Puts the squad in its unfinished battle, at the Primary's gates. The seed is the one that the battle had."""
    force = war.force
    seed = Random(f"{war.seed} {len(war.log)}").randrange(1_000_000)
    alert = Alert(0, "rescue" if mission.rescue else "raid", mission, home_of(war), force.bases[0].name, seed)
    alert.reward = Reward(credits=war_figures().aliens.battle_credits)
    if mission.rescue:
        alert.threat = "captives"
        alert.captives = [member.id for member in force.roster if member.status == "missing"]
    war.underway = with_enemy(war, alert, 1)
    force.squad = [member.id for member in force.serving]


def _send_relief(war: War) -> None:
    """Adds recruits to a squad that is all missing, for whom stock commandos used to stand in."""
    book = handbook()
    dice = dice_for(war.force, "relief")
    for build in book.builds[: min(SMALLEST_SQUAD, LARGEST_ROSTER - len(war.force.roster))]:
        enlist(war.force, recruit_from(book, build, [member.character for member in war.force.roster], dice))
