from dataclasses import replace

import pytest

from game.files.game_data import data_with, shipped_data
from game.model.definitions import Defences
from game.rules.prices import price

GAME_DATA = shipped_data()
STOCK = GAME_DATA.units["cc"]


def test_the_stock_commando_is_the_yardstick():
    assert price(GAME_DATA, STOCK) == 100


@pytest.mark.parametrize(
    "better",
    [{"ip": 300}, {"speed": 4}, {"actions": 4}, {"dv": Defences(50, 50, 50, 50, 50)}, {"lays": "skitter"}],
)
def test_a_better_figure_costs_more(better):
    assert price(GAME_DATA, replace(STOCK, **better)) > price(GAME_DATA, STOCK)


def test_neural_40_is_paid_for():
    assert price(GAME_DATA, replace(STOCK, neural=40, actions=4, speed=4)) > 1.4 * price(GAME_DATA, STOCK)


def test_a_users_oddest_units_have_a_price():
    units = {
        "statue": {"like": "civilian", "speed": 0, "actions": 0, "ip": 1},
        "fortress": {"like": "cc", "dv": dict.fromkeys(vars(STOCK.dv), 1000)},
        "queen": {"like": "breeder", "lays": "queen"},
    }
    game_data = data_with({"units": units}, "mine.toml")
    assert 1 <= price(game_data, game_data.units["statue"]) < price(game_data, game_data.units["soldier"])
    assert price(game_data, game_data.units["fortress"]) > 3 * price(game_data, STOCK)
    assert price(game_data, game_data.units["queen"]) > price(game_data, game_data.units["breeder"])
