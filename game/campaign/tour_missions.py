"""The missions of a tour: which they are, and the scenario that each makes for a squad."""

from dataclasses import replace
from random import Random

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import MAPS
from game.base.hexes import disc
from game.files.documents import read_toml
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.mapgen import BIOMES
from game.mapgen.skirmish import GOALS, skirmish
from game.model.scenario import HUMAN, RULE_SETS, Objective, Placement, Recruit, Scenario, fielding
from game.model.tour import Mission, Tour
from game.rules.characters.figures import unit_type
from game.rules.characters.missions import RESCUE_ZONE, member_id

SCENARIOS_TO_A_SKIRMISH = 2
MISSING_TAG = "missing"
MISSING_PU = 40


def itinerary(dice: Random) -> tuple[Mission, ...]:
    """The solo scenarios in their order, with a skirmish in a new biome after every second one but the last."""
    listed = ((name, read_toml(MAPS / f"{name}.toml")) for name in shipped_scenarios())
    solo = [Mission(settings["title"], name) for name, settings in listed if settings.get("mode", "solo") == "solo"]
    biomes = dice.sample(list(BIOMES), len(BIOMES))
    missions = list[Mission]()
    for number, mission in enumerate(solo):
        patrols, more = divmod(number, SCENARIOS_TO_A_SKIRMISH)
        if number and not more:
            biome = biomes[patrols % len(biomes)]
            goal = list(GOALS)[(patrols - 1) % len(GOALS)]
            missions.append(Mission(f"{biome.replace('_', ' ').title()} Patrol", biome=biome, goal=goal))
        missions.append(mission)
    return tuple(missions)


def mission_seed(tour: Tour) -> int:
    """The seed of the coming mission, so that starting it again rolls nothing anew."""
    return Random(f"{tour.seed} {len(tour.log)}").randrange(1_000_000)


def rescue_mission(tour: Tour) -> Mission:
    """The mission that would bring the missing back."""
    return Mission("Rescue", biome=Random(mission_seed(tour)).choice(list(BIOMES)), goal="sweep", rescue=True)


def own_side(scenario: Scenario) -> str:
    """The side that the squad fights on."""
    return next(name for name, side in scenario.settings.sides.items() if side.player == HUMAN)


def scenario_for(tour: Tour, mission: Mission) -> Scenario:
    """A mission with the squad in it. Stock commandos stand in where a scenario has more places than the squad."""
    if mission.scenario:
        scenario = load_scenario(MAPS / f"{mission.scenario}.toml")
        own = own_side(scenario)
        sides = scenario.settings.sides
        sides = {name: side if name == own else replace(side, player=tour.level) for name, side in sides.items()}
        scenario = fielding(scenario.under(sides=sides), own, _recruits(tour, scenario, missing=False))
    elif mission.goal not in GOALS:
        raise BadInputError(
            Fault(tour.name, mission.title, f'"{mission.goal}" is no goal', suggest(mission.goal, GOALS))
        )
    else:
        recruits = _recruits(tour, None, missing=False)
        scenario = skirmish(handbook().game_data, mission.biome, mission.goal, tour.level, mission_seed(tour), recruits)
    if mission.rescue:
        scenario = _with_the_missing(tour, scenario)
    return scenario.under(
        title=mission.title, rules=RULE_SETS["advanced"] if tour.advanced else scenario.settings.rules
    )


def _recruits(tour: Tour, scenario: Scenario | None, missing: bool) -> dict[str, Recruit]:
    book = replace(handbook(), game_data=scenario.game_data) if scenario else handbook()
    members = enumerate(tour.squad)
    return {member_id(n): Recruit(unit_type(book, each.character)) for n, each in members if each.missing == missing}


def _with_the_missing(tour: Tour, scenario: Scenario) -> Scenario:
    """A skirmish turned into a rescue, with the missing lying in the middle of its map."""
    side = own_side(scenario)
    lost = _recruits(tour, None, missing=True)
    taken = {at for place in scenario.units for at in disc(place.at, scenario.game_data.units[place.unit].radius)}
    centre = next(zone for zone in scenario.zones if zone.name == "centre")
    free = [at for at in centre.hexes if at not in taken and not scenario.board.terrain(at).solid]
    places = [
        Placement(key, side, at, recruit.type.name, MISSING_TAG, ip=0, pu=MISSING_PU)
        for (key, recruit), at in zip(lost.items(), Random(mission_seed(tour)).sample(free, len(lost)), strict=True)
    ]
    *others, last = (recruit.type.name for recruit in lost.values())
    names = f"{', '.join(others)} and {last}" if others else last
    scouted = scenario.settings.briefing.partition("\n")[2]
    goal = Objective(side, "retrieve", MISSING_TAG, RESCUE_ZONE, text=f"Bring {names} back to your start")
    briefing = (
        f"A distress signal has led us to {names}, down in the middle of this ground and under guard. "
        f"Pick the fallen up and carry them back to where you came in, or destroy every alien here.\n{scouted}"
    )
    types = scenario.game_data.units | {key: recruit.type for key, recruit in lost.items()}
    scenario = replace(scenario, game_data=replace(scenario.game_data, units=types), units=(*scenario.units, *places))
    return scenario.under(objectives=(goal,), summary=f"{goal.text}.", briefing=briefing)
