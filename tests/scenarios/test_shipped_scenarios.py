"""What must be true of every shipped scenario, and of the set."""

from functools import cache
from typing import get_args, get_type_hints

import pytest

from components.capabilities import HasBattery
from components.duty import Duty
from game.base.hexes import disc, distance
from game.battle.battle import Battle
from game.files.scenarios import load_scenario
from game.files.shipped import find, first_scenario, shipped_scenarios
from game.files.tmx.loading import load_map
from game.model.scenario import Objective
from game.rules.movement.gait import gait_of_type
from game.rules.movement.leap import leap
from game.rules.movement.pathfinding import NO_ROUTE, distance_field
from game.rules.movement.terrain import can_stand
from game.rules.seating import vehicles_started_in
from game.rules.sight.line_of_sight import sees
from game.rules.sight.unit_sight import can_see
from game.session.match import Match


@cache
def shipped(name):
    return load_scenario(find(name))


NAMES = [name for name in shipped_scenarios() if shipped(name).settings.mode != "tutorial"]
SQUAD = {"marksman": "Vega", "brawler": "Okoro", "engineer": "Lindqvist"}
every_scenario = pytest.mark.parametrize("name", NAMES)


def zone(scenario, name):
    return next(each.hexes for each in scenario.zones if each.name == name)


def gait(scenario, place):
    return gait_of_type(scenario.game_data.units[place.unit], scenario.board)


def walks_to(scenario, place, goals):
    board = scenario.board
    return distance_field(board, gait(scenario, place), goals)[board.index(place.at)] < NO_ROUTE


def gets_to(scenario, place, goal):
    """On foot, or with one short leap at the end."""
    board, legs = scenario.board, gait(scenario, place)
    take_offs = [at for at in disc(goal, 8) if at in board and at != goal and leap(board, legs, at, goal)]
    return walks_to(scenario, place, [goal, *take_offs])


def first_commando(scenario):
    return next(place for place in scenario.units if scenario.game_data.units[place.unit].kind == "cc")


def scene_at_start(name):
    battle = Battle(shipped(name), seed=1)
    while battle.clock.turn == 0:
        battle.advance()
    return battle.view(None)


@every_scenario
def test_its_own_map_loads_without_warnings(name):
    assert load_map(find(name, prefer="map"), shipped(name).game_data).warnings == ()
    assert not shipped(name).settings.map_path, "it should be painted with the built-in art"


@every_scenario
def test_it_tells_players_what_to_do(name):
    settings = shipped(name).settings
    assert 0 < len(settings.summary) <= 90
    assert 100 < len(settings.briefing) <= 600
    assert settings.objectives
    assert all(0 < len(objective.text) <= 40 for objective in settings.objectives)
    assert all(place.name for place in shipped(name).units if place.unit in (*SQUAD, "civilian", "soldier"))
    assert shipped(name).labels


@every_scenario
def test_running_out_of_time_decides_it(name):
    settings = shipped(name).settings
    assert 6 <= settings.turn_limit <= 15
    assert settings.on_time or {objective.kind for objective in settings.objectives} & {"hold", "survive"}
    assert all(place.turn <= settings.turn_limit for place in shipped(name).units)


@every_scenario
def test_units_have_room_where_they_start_or_arrive(name):
    scenario = shipped(name)
    for turn in {place.turn for place in scenario.units}:
        wave = [place for place in scenario.units if place.turn == turn]
        aboard = vehicles_started_in(scenario.game_data, scenario.board.metres_per_hex, wave)
        wave = [place for index, place in enumerate(wave) if index not in aboard]
        covered = [at for place in wave for at in disc(place.at, gait(scenario, place).radius)]
        assert len(covered) == len(set(covered))
    for place in scenario.units:
        assert can_stand(scenario.board, gait(scenario, place), place.at), place
        assert scenario.board.ground(place.at).terrain not in ("wall", "barricade"), place


@every_scenario
def test_a_side_that_deploys_starts_in_its_zone(name):
    scenario = shipped(name)
    for place in scenario.units:
        if place.side and place.turn == 1 and (deploy := scenario.settings.sides[place.side].deploy):
            assert place.at in zone(scenario, deploy), place


@every_scenario
def test_whoever_must_reach_a_zone_can_walk_there(name):
    scenario = shipped(name)
    for objective in (each for each in scenario.settings.objectives if each.zone):
        if objective.kind in ("escort", "escape"):
            movers = [place for place in scenario.units if objective.who in (place.unit, place.tag, place.side)]
        else:
            on_foot = (place for place in scenario.units if not scenario.game_data.units[place.unit].is_vehicle)
            movers = [place for place in on_foot if place.side == objective.side]
        assert len(movers) >= (objective.count if objective.kind in ("escort", "escape") and objective.count else 1)
        for place in movers:
            assert walks_to(scenario, place, zone(scenario, objective.zone)), (place, objective)


@every_scenario
def test_a_commando_can_get_to_every_item_and_civilian(name):
    scenario = shipped(name)
    commando = first_commando(scenario)
    for thing in (*scenario.items, *(place for place in scenario.units if place.unit == "civilian")):
        assert gets_to(scenario, commando, thing.at), thing


@every_scenario
def test_no_alien_is_walled_in(name):
    scenario = shipped(name)
    board = scenario.board
    commando = first_commando(scenario)
    near = [at for at in disc(commando.at, 6) if at in board]
    for place in scenario.units:
        if scenario.game_data.units[place.unit].kind == "alien" and not gait(scenario, place).leap_high:
            assert walks_to(scenario, place, near), place


def test_the_set_covers_every_kind_of_battle():
    scenarios = [shipped(name) for name in NAMES]
    settings = [scenario.settings for scenario in scenarios]
    assert NAMES[:7] == ["ferry-road", "market-day", "rooftops", "the-ford", "brownout", "glasshouse", "scrapyard"]
    assert len({scenario.board for scenario in scenarios}) == len(scenarios) >= 10
    assert {each.kind for it in settings for each in it.objectives} == set(get_args(get_type_hints(Objective)["kind"]))
    assert sorted(len(it.sides) for it in settings if it.mode == "hotseat") == [2, 2, 4]
    assert {it.rules.name for it in settings} == {"basic", "advanced"}
    assert {scenario.board.metres_per_hex for scenario in scenarios} == {1, 10}
    assert {scenario.board.grid.flat_top for scenario in scenarios} == {True, False}
    assert any(place.turn > 1 for scenario in scenarios for place in scenario.units)


@pytest.mark.parametrize("name", [name for name in NAMES if shipped(name).settings.mode == "solo"])
def test_a_solo_player_leads_the_same_three_commandos(name):
    scenario = shipped(name)
    assert [(key, side.player) for key, side in scenario.settings.sides.items()] == [
        ("commandos", "human"),
        ("aliens", "normal"),
    ]
    assert {place.unit: place.name for place in scenario.units if place.unit in SQUAD} == SQUAD
    assert "positions" in scenario.settings.rules


def test_ferry_road_opens_with_a_trooper_to_shoot_at_and_the_civilians_out_of_sight():
    scene = scene_at_start("ferry-road")
    troopers = [unit for unit in scene.standing if unit.identity.type == "trooper"]
    assert not scene.settings.sides["commandos"].deploy
    assert len(scene.standing) <= 8
    for unit in scene.standing:
        if HasBattery in unit:
            assert any(can_see(scene, unit, trooper) for trooper in troopers)
        elif unit.type.civilian:
            assert not any(can_see(scene, trooper, unit) for trooper in troopers)


def test_the_beacons_of_rooftops_are_on_six_metre_roofs_and_only_a_leap_gets_them_all():
    scenario = shipped("rooftops")
    beacons = [item.at for item in scenario.items if item.item == "beacon"]
    assert [scenario.board.surface_at(at) for at in beacons] == [600] * 3
    assert not all(walks_to(scenario, scenario.units[0], [at]) for at in beacons)


def reflected(grid, at):
    column, row = grid.cell_of(at)
    return grid.hex_at(grid.columns - 1 - column, row)


def test_mirror_is_the_same_from_either_end():
    scenario = shipped("mirror")
    board, grid, settings = scenario.board, scenario.board.grid, scenario.settings

    def other(at):
        return reflected(grid, at)

    def squad(side, seen_from):
        return [(seen_from(p.at), p.unit, p.ip, p.pu, p.items, p.turn) for p in scenario.units if p.side == side]

    assert all(distance(at, grid.hex_at(0, 0)) == distance(other(at), other(grid.hex_at(0, 0))) for at in grid)
    assert all(board.ground(at) == board.ground(other(at)) and not board.ground(at).current for at in grid)
    assert list(settings.sides) == ["west", "east"]
    assert squad("west", other) == squad("east", lambda at: at)
    assert {(item.item, other(item.at)) for item in scenario.items} == {(item.item, item.at) for item in scenario.items}
    assert set(map(other, zone(scenario, settings.sides["west"].deploy))) == set(
        zone(scenario, settings.sides["east"].deploy)
    )
    assert set(map(other, zone(scenario, "dais"))) == set(zone(scenario, "dais"))
    assert [(each.side, each.kind, each.zone, each.count) for each in settings.objectives] == [
        (side, "hold", "dais", 6) for side in settings.sides
    ]
    assert not settings.on_time


def test_the_squads_of_mirror_deploy_out_of_each_others_sight():
    scenario = shipped("mirror")
    west, east = (zone(scenario, side.deploy) for side in scenario.settings.sides.values())
    assert not any(sees(scenario.board, a, 220, b, 220) for a in west for b in east)


def test_night_raid_sleeps_while_nobody_stirs_and_every_patrol_goes_right_round():
    match = Match.begin(shipped("night-raid"), 1)
    legs = set()
    while match.battle.clock.turn <= 11:
        match.step()
        on_duty = [unit for unit in match.battle.view("aliens").squad if Duty in unit]
        assert len(on_duty) == 8
        legs.update((unit.id, unit[Duty].leg) for unit in on_duty if unit[Duty].route)
    assert len(legs) == 12


def test_play_opens_the_scenario_that_is_listed_first():
    assert first_scenario() == find(shipped_scenarios()[0])
