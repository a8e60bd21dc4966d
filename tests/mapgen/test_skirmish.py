from dataclasses import replace
from random import Random

import pytest

from components.capabilities import HasBattery
from game.battle.battle import Battle
from game.files.game_data import shipped_data
from game.mapgen.enemy_force import choose_enemy_force
from game.mapgen.generator import BIOMES
from game.mapgen.goals import GOALS
from game.mapgen.skirmish import DIFFICULTIES, make_skirmish
from game.model.scenario import Recruit
from game.rules.prices import price

GAME_DATA = shipped_data()
STOCK = GAME_DATA.units["cc"]


def enemy_strength(squad, ratio, seed):
    return sum(
        price(GAME_DATA, GAME_DATA.units[key]) for key in choose_enemy_force(GAME_DATA, squad, ratio, Random(seed))
    )


@pytest.mark.parametrize(("seed", "biome"), list(enumerate(BIOMES)))
@pytest.mark.parametrize("goal", GOALS)
def test_everyone_starts_where_they_were_put_and_a_seed_repeats(biome, goal, seed):
    scenario = make_skirmish(GAME_DATA, biome, goal, "hard", seed)
    assert scenario == make_skirmish(GAME_DATA, biome, goal, "hard", seed)
    view = Battle(scenario, 0).view(None)
    assert sorted(unit.at for unit in view.standing) == sorted(each.at for each in scenario.units if each.turn == 1)
    assert all(unit.at in view.hexes_of("commandos") for unit in view.standing if (HasBattery in unit))


@pytest.mark.parametrize("seed", range(10))
def test_the_enemy_grows_with_the_difficulty_and_the_squad(seed):
    easy, normal, hard = (enemy_strength([STOCK] * 3, ratio, seed) for ratio in DIFFICULTIES.values())
    assert easy < normal < hard
    veteran = replace(STOCK, ip=400, cr=3)
    assert (
        enemy_strength([STOCK], 1, seed) < enemy_strength([STOCK] * 3, 1, seed) < enemy_strength([veteran] * 3, 1, seed)
    )


def test_recruits_go_in_place_of_the_stock_squad():
    scenario = make_skirmish(
        GAME_DATA, "hills", "sweep", "easy", 1, {"ash": Recruit(replace(STOCK, name="Ash"), ip=100)}
    )
    assert [(place.name, place.ip) for place in scenario.units if place.side == "commandos"] == [("Ash", 100)]


@pytest.mark.parametrize("seed", range(3))
def test_a_quick_squad_meets_a_larger_enemy(seed):
    quick = replace(STOCK, neural=40, actions=4, speed=4)
    assert enemy_strength([quick] * 3, 1, seed) > 1.3 * enemy_strength([STOCK] * 3, 1, seed)


@pytest.mark.parametrize("goal", GOALS)
def test_each_goal_is_undecided_at_the_start_and_has_what_its_objectives_name(goal):
    scenario = make_skirmish(GAME_DATA, "hills", goal, "normal", 3)
    battle = Battle(scenario, 0)
    for _ in range(3):
        battle.advance()
    assert battle.outcome is None
    names = [name for place in scenario.units for name in (place.unit, place.tag)] + [i.tag for i in scenario.items]
    for objective in scenario.settings.objectives:
        assert not objective.who or names.count(objective.who) >= (objective.count or 1)
    assert "positions" in scenario.settings.rules
    assert any(scenario.board.ground(at).terrain == "fuel_drum" for at in scenario.board.grid)


def test_no_two_of_the_goals_set_the_same_task():
    tasks = {(tuple(each.kind for each in goal.objectives), goal.units) for goal in GOALS.values()}
    assert len(tasks) == len(GOALS) >= 8


def test_no_squad_is_sent_to_destroy_a_teleborg():
    assert not any("teleborg" in choose_enemy_force(GAME_DATA, [STOCK] * 6, 1, Random(seed)) for seed in range(30))
