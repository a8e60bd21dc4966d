"""Chooses the missions of a tour, and builds the scenario for each with the squad in it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.base.hexes import Hex, disc
from game.catalogue import with_rule_set
from game.files.documents import read_toml
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.mapgen.generator import BIOMES
from game.mapgen.goals import GOALS
from game.mapgen.skirmish import make_skirmish
from game.model.character import Handbook
from game.model.scenario import HUMAN, Objective, Placement, Recruit, Scenario, with_recruits
from game.model.tour import Mission, Tour
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.mission_results import RESCUE_ZONE, member_type_id

SCENARIOS_BETWEEN_PATROLS = 2
MISSING_TAG = "missing"
"""The tag by which a rescue's objective names the missing members."""
MISSING_PU = 40
"""The PU that a missing member is found with."""


def make_itinerary(dice: Random) -> tuple[Mission, ...]:
    """The shipped solo scenarios in order, with a patrol (a skirmish in a new biome) between each pair and the next."""
    biomes = dice.sample(list(BIOMES), len(BIOMES))
    goals = dice.sample(list(GOALS), len(GOALS))
    missions = []
    for index, mission in enumerate(_solo_scenarios()):
        if index > 0 and index % SCENARIOS_BETWEEN_PATROLS == 0:
            patrol_number = index // SCENARIOS_BETWEEN_PATROLS
            biome = biomes[patrol_number % len(biomes)]
            goal = goals[(patrol_number - 1) % len(goals)]
            missions.append(Mission(f"{biome.replace('_', ' ').title()} Patrol", biome=biome, goal=goal))
        missions.append(mission)
    return tuple(missions)


def mission_seed(tour: Tour) -> int:
    """The seed of the tour's next battle. Restarting a mission gives the same seed, and so the same map and dice."""
    return Random(f"{tour.seed} {len(tour.log)}").randrange(1_000_000)


def rescue_mission(tour: Tour) -> Mission:
    """A mission to bring back the tour's missing members."""
    biome = Random(mission_seed(tour)).choice(list(BIOMES))
    return Mission("Rescue", biome=biome, goal="sweep", rescue=True)


def squad_side(scenario: Scenario) -> str:
    """The side that the squad fights on: the first that a human plays."""
    return next(name for name, side in scenario.settings.sides.items() if side.player == HUMAN)


def scenario_for(tour: Tour, mission: Mission) -> Scenario:
    """The mission's scenario with the squad in it. The shipped commandos fill any places that the squad does not."""
    scenario = _shipped_scenario(tour, mission) if mission.scenario else _generated_scenario(tour, mission)
    if mission.rescue:
        scenario = _as_rescue(tour, scenario)
    rules = with_rule_set(scenario.settings.rules, "advanced") if tour.advanced else scenario.settings.rules
    return scenario.with_settings(title=mission.title, rules=rules)


def check_missions(tour: Tour, path: Path) -> None:
    """Raises a fault for each scenario, biome or goal that is unknown, in the missions that are still to be played."""
    missions = {f"itinerary[{number}]": mission for number, mission in enumerate(tour.itinerary, 1)}
    to_play = list(missions.items())[tour.missions_finished :]
    if tour.underway:
        to_play.append(("underway", tour.underway))
    scenarios = shipped_scenarios()
    faults = []
    for place, mission in to_play:
        names: list[tuple[str, str, Collection[str]]] = [("scenario", mission.scenario, scenarios)]
        if not mission.scenario:
            names = [("biome", mission.biome, BIOMES), ("goal", mission.goal, GOALS)]
        for key, name, known in names:
            if name not in known:
                faults.append(Fault(str(path), f"{place}.{key}", f'"{name}" is unknown', suggest(name, known)))
    if faults:
        raise BadInputError(*faults)


def _solo_scenarios() -> list[Mission]:
    """A mission for each shipped scenario that is for one player."""
    missions = []
    for name in shipped_scenarios():
        settings = read_toml(MAPS / f"{name}.toml")
        if settings.get("mode", "solo") == "solo":
            missions.append(Mission(settings["title"], name))
    return missions


def _shipped_scenario(tour: Tour, mission: Mission) -> Scenario:
    """Loads the mission's scenario, puts the squad in it, and sets every other side to the tour's level."""
    scenario = load_scenario(MAPS / f"{mission.scenario}.toml")
    own_side = squad_side(scenario)
    sides = {
        name: side if name == own_side else replace(side, player=tour.level)
        for name, side in scenario.settings.sides.items()
    }
    book = replace(handbook(), game_data=scenario.game_data)
    return with_recruits(scenario.with_settings(sides=sides), own_side, _recruits(book, tour, missing=False))


def _generated_scenario(tour: Tour, mission: Mission) -> Scenario:
    """Generates the mission's skirmish, with the squad in it."""
    if mission.goal not in GOALS:
        fault = Fault(tour.name, mission.title, f'"{mission.goal}" is no goal', suggest(mission.goal, GOALS))
        raise BadInputError(fault)
    book = handbook()
    recruits = _recruits(book, tour, missing=False)
    return make_skirmish(book.game_data, mission.biome, mission.goal, tour.level, mission_seed(tour), recruits)


def _recruits(book: Handbook, tour: Tour, missing: bool) -> dict[str, Recruit]:
    """Either the missing members of the squad or the others, as recruits by unit type id."""
    return {
        member_type_id(index): Recruit(unit_type(book, member.character))
        for index, member in enumerate(tour.squad)
        if member.missing == missing
    }


def _as_rescue(tour: Tour, scenario: Scenario) -> Scenario:
    """Turns a skirmish into a rescue, with the missing members lying in the middle of its map."""
    side = squad_side(scenario)
    missing_types = {key: recruit.type for key, recruit in _recruits(handbook(), tour, missing=True).items()}
    hexes = Random(mission_seed(tour)).sample(_free_centre_hexes(scenario), len(missing_types))
    placements = [
        Placement(key, side, at, missing_type.name, MISSING_TAG, ip=0, pu=MISSING_PU)
        for (key, missing_type), at in zip(missing_types.items(), hexes, strict=True)
    ]
    game_data = replace(scenario.game_data, units=scenario.game_data.units | missing_types)
    scenario = replace(scenario, game_data=game_data, units=(*scenario.units, *placements))

    names = _joined_with_and([missing_type.name for missing_type in missing_types.values()])
    objective = Objective(side, "retrieve", MISSING_TAG, RESCUE_ZONE, text=f"Bring {names} back to your start")
    scouting_report = scenario.settings.briefing.partition("\n")[2]
    briefing = (
        f"A distress signal has led us to {names}, down in the middle of this ground and under guard. "
        f"Pick the fallen up and carry them back to where you came in, or destroy every alien here.\n{scouting_report}"
    )
    return scenario.with_settings(objectives=(objective,), summary=f"{objective.text}.", briefing=briefing)


def _free_centre_hexes(scenario: Scenario) -> list[Hex]:
    """The hexes of the zone "centre" that are neither solid nor covered by a unit."""
    occupied = set[Hex]()
    for placement in scenario.units:
        occupied.update(disc(placement.at, scenario.game_data.units[placement.unit].radius))
    centre = next(zone for zone in scenario.zones if zone.name == "centre")
    return [at for at in centre.hexes if at not in occupied and not scenario.board.terrain(at).solid]


def _joined_with_and(names: Sequence[str]) -> str:
    """Names as a phrase, such as "Ada, Bo and Cy"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
