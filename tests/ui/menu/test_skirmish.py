from dataclasses import replace
from random import Random

import pytest

from game.battle.battle import Battle
from game.files.game_data import shipped_data
from game.mapgen import BIOMES
from game.mapgen.skirmish import DIFFICULTIES, GOALS, enemy_force, skirmish, strength
from game.model.scenario import Recruit
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver

TABLES = shipped_data()
STOCK = TABLES.units["cc"]


def worth(squad, weight, seed):
    return sum(strength(TABLES, TABLES.units[key], STOCK) for key in enemy_force(TABLES, squad, weight, Random(seed)))


@pytest.mark.parametrize(("seed", "biome"), list(enumerate(BIOMES)))
@pytest.mark.parametrize("goal", GOALS)
def test_everyone_starts_where_they_were_put_and_a_seed_repeats(biome, goal, seed):
    scenario = skirmish(TABLES, biome, goal, "hard", seed)
    assert scenario == skirmish(TABLES, biome, goal, "hard", seed)
    view = Battle(scenario, 0).view(None)
    assert sorted(unit.at for unit in view.standing) == sorted(each.at for each in scenario.units if each.turn == 1)
    assert all(unit.at in view.hexes_of("commandos") for unit in view.standing if unit.is_cc)


@pytest.mark.parametrize("seed", range(10))
def test_the_enemy_grows_with_the_difficulty_and_the_squad(seed):
    easy, normal, hard = (worth([STOCK] * 3, weight, seed) for weight in DIFFICULTIES.values())
    assert easy < normal < hard
    veteran = replace(STOCK, ip=400, cr=3)
    assert worth([STOCK], 1, seed) < worth([STOCK] * 3, 1, seed) < worth([veteran] * 3, 1, seed)


def test_recruits_go_in_place_of_the_stock_squad():
    scenario = skirmish(TABLES, "hills", "sweep", "easy", 1, {"ash": Recruit(replace(STOCK, name="Ash"), ip=100)})
    assert [(place.name, place.ip) for place in scenario.units if place.side == "commandos"] == [("Ash", 100)]


def test_the_screen_starts_the_battle_that_its_choices_make():
    user = Driver(MainMenu())
    user.click("Quick Skirmish")
    user.click("Fog of war")
    user.choose("Country", "Arctic")
    user.click("Rescue")
    user.click("Hard")
    user.fill("Seed", "12")
    user.click("Start")
    user.click("Begin")
    assert user.screen.match.battle.scenario == skirmish(TABLES, "arctic", "rescue", "hard", 12).under(fog=False)
