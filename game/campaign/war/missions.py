"""Builds the scenario of a war's mission, with the squad in it."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from game.base.folders import MAPS
from game.base.hexes import Hex, disc
from game.campaign.force.bases import benefit
from game.campaign.force.roster import recruit_for, stock_power
from game.campaign.war.enemy import squad_side
from game.campaign.war.optional_rules import rules_for
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.war_figures import war_figures
from game.mapgen.corridors import INTERIORS, generate_corridors
from game.mapgen.generator import generate
from game.mapgen.goals import GOALS
from game.mapgen.skirmish import MAP_SIZE, skirmish_on
from game.model.definitions import GameData, UnitType
from game.model.force import Soldier
from game.model.scenario import HUMAN, Objective, Placement, Scenario, commando_places, with_recruits
from game.model.war import Alert, War
from game.session.match import Match
from game.text.lists import joined_with_and

RESCUE_ZONE = "commandos"
"""The zone to which a rescue must bring the missing."""
MISSING_TAG = "missing"
MISSING_PU = 40
"""The PU that a missing commando is found with."""
_TURNS_TO_HOLD_A_BASE = 10
_TURNS_IN_THE_SHIP = 15
_STORIES = {
    "base": "The aliens have broken into {place}. Clear its corridors, or hold out for ten turns until help comes.",
    "ship": "You are inside {place}. The Breeder at its heart is all that keeps the ship alive. You have 15 turns.",
}


def member_type_id(member_id: int) -> str:
    """The id of the unit type that a commando of the roster has in a battle, on whichever side."""
    return f"squad_{member_id}"


def soldier_type_id(soldier: Soldier) -> str:
    """The id of the unit type that one of the Force's soldiers has in a battle."""
    return f"soldier_{soldier.name.lower()}"


def soldiers_for(war: War, alert: Alert) -> list[Soldier]:
    """The unhurt soldiers who join a mission. They go only on assaults and defences."""
    if alert.kind not in ("assault", "defence"):
        return []
    most = war_figures().aliens.soldiers_a_battle + benefit(war.force, "soldiers")
    return [soldier for soldier in war.force.soldiers if soldier.is_fit][:most]


def begin_match(war: War, player: str = HUMAN) -> Match:
    """The battle of the mission that is underway, from its start, with `player` commanding the squad."""
    assert war.underway
    scenario = scenario_for(war, war.underway, war.force.squad)
    match = Match.begin(scenario, war.underway.seed, {squad_side(scenario): player})
    match.seating.tour_mission = slot_of(war)
    return match


def slot_of(war: War) -> str:
    """The autosave slot of the present mission's battle, which no other mission has."""
    slot = f"tour-{war.seed}-{len(war.log) + 1}"
    return f"{slot}-{war.battle_mark}" if war.battle_mark else slot


def scenario_for(war: War, alert: Alert, member_ids: list[int]) -> Scenario:
    """A mission's scenario. In a set piece, its own commandos fill any places that the squad does not."""
    if alert.mission.scenario:
        scenario = load_scenario(MAPS / f"{alert.mission.scenario}.toml")
    else:
        scenario = _skirmish(war, alert, len(member_ids))
    own_side = squad_side(scenario)
    recruits = {member_type_id(id): recruit_for(war.force, war.force.member(id)) for id in member_ids}
    scenario = with_recruits(scenario, own_side, recruits)
    if alert.captives:
        scenario = _as_rescue(war, alert, scenario)
    level = war.level if alert.mission.scenario else "normal"  # A skirmish is harder by its numbers alone.
    sides = {
        name: side if name == own_side else replace(side, player=level)
        for name, side in scenario.settings.sides.items()
    }
    return scenario.with_settings(title=alert.mission.title, sides=sides, rules=rules_for(war, scenario.settings.rules))


def starting_power(war: War, alert: Alert, power: int) -> int:
    """The PU with which a commando begins a mission, if it arrives with `power` as its record sheet counts them."""
    with_discoveries = power * (stock_power() + benefit(war.force, "pu")) // stock_power()
    return min([with_discoveries, *_power_limits(alert.mission.scenario)])


@cache
def _power_limits(set_piece: str) -> tuple[int, ...]:
    """The PU that a shipped scenario gives its commandos. A skirmish, whose name is "", sets no limit."""
    if not set_piece:
        return ()
    scenario = load_scenario(MAPS / f"{set_piece}.toml")
    places = [scenario.units[index] for index in commando_places(scenario, squad_side(scenario))]
    return tuple(place.pu for place in places if place.pu is not None)


def _skirmish(war: War, alert: Alert, squad_size: int) -> Scenario:
    mission = alert.mission
    shipped = handbook().game_data
    thralls = {member_type_id(id): _thrall_type(war, id) for id in alert.thralls}
    soldier = shipped.units["soldier"]
    soldiers = {
        soldier_type_id(each): replace(soldier, name=each.name, art=soldier.art or "soldier")
        for each in soldiers_for(war, alert)
    }
    game_data = _with_types(shipped, thralls | soldiers)
    if mission.biome in INTERIORS:
        battle_map = generate_corridors(mission.biome, alert.seed, game_data)
    else:
        battle_map = generate(mission.biome, *MAP_SIZE, alert.seed, game_data)
    aliens = [*(Counter(alert.enemy) - Counter(GOALS[mission.goal].fixed_aliens)).elements(), *thralls]
    dice = Random(f"skirmish {alert.seed}")
    scenario = skirmish_on(battle_map, game_data, mission.goal, "normal", dice, squad_size, aliens, list(soldiers))
    scenario = _with_own_people(scenario, thralls | soldiers)
    if alert.kind == "defence":
        scenario = scenario.with_settings(turn_limit=_TURNS_TO_HOLD_A_BASE, on_time="commandos")
    if mission.biome == "ship":
        scenario = scenario.with_settings(turn_limit=_TURNS_IN_THE_SHIP)
    if mission.biome in _STORIES:
        return _with_story(scenario, _STORIES[mission.biome].format(place=alert.place))
    if alert.kind == "assault":
        return _with_story(scenario, f"Win here, and {alert.place} dies. {scenario.settings.summary}")
    return scenario


def _with_own_people(scenario: Scenario, people: dict[str, UnitType]) -> Scenario:
    """A skirmish in which the squad has all the power that it brings, and `people` have names but no numbers."""
    units = []
    for place in scenario.units:
        if place.unit in people:
            place = replace(place, name=people[place.unit].name)
        units.append(replace(place, pu=None) if place.side == squad_side(scenario) else place)
    return replace(scenario, units=tuple(units))


def _with_types(game_data: GameData, types: dict[str, UnitType]) -> GameData:
    return replace(game_data, units=game_data.units | types)


def _with_story(scenario: Scenario, story: str) -> Scenario:
    """A skirmish with another first paragraph to its briefing."""
    scouting_report = scenario.settings.briefing.partition("\n")[2]
    return scenario.with_settings(summary=story, briefing=f"{story}\n{scouting_report}")


def _thrall_type(war: War, member_id: int) -> UnitType:
    """A lost commando under the aliens' yoke."""
    thrall = handbook().game_data.units["thrall"]
    own = recruit_for(war.force, war.force.member(member_id)).type
    return replace(own, yoke=True, borg_index=thrall.borg_index, note=thrall.note, temperament=thrall.temperament)


def _as_rescue(war: War, alert: Alert, scenario: Scenario) -> Scenario:
    """Turns a skirmish into a rescue, with the missing lying in the middle of its map."""
    side = squad_side(scenario)
    types = {member_type_id(id): recruit_for(war.force, war.force.member(id)).type for id in alert.captives}
    hexes = Random(alert.seed).sample(_free_centre_hexes(scenario), len(types))
    placements = [
        Placement(key, side, at, captive.name, MISSING_TAG, ip=0, pu=MISSING_PU)
        for (key, captive), at in zip(types.items(), hexes, strict=True)
    ]
    scenario = replace(scenario, game_data=_with_types(scenario.game_data, types), units=(*scenario.units, *placements))
    names = joined_with_and([captive.name for captive in types.values()])
    objective = Objective(side, "retrieve", MISSING_TAG, RESCUE_ZONE, text=f"Bring {names} back to your start")
    story = (
        f"A distress signal has led us to {names}, down in the middle of this ground and under guard. "
        "Pick the fallen up and carry them back to where you came in, or destroy every alien here."
    )
    return _with_story(scenario, story).with_settings(objectives=(objective,), summary=f"{objective.text}.")


def _free_centre_hexes(scenario: Scenario) -> list[Hex]:
    """The hexes of the zone "centre" that can be stood in, and that no unit covers."""
    occupied = set[Hex]()
    for placement in scenario.units:
        occupied.update(disc(placement.at, scenario.game_data.units[placement.unit].radius))
    centre = next(zone for zone in scenario.zones if zone.name == "centre")
    terrains = {at: scenario.board.terrain(at) for at in centre.hexes if at not in occupied}
    return [at for at, terrain in terrains.items() if not (terrain.solid or terrain.barrier or terrain.door)]
