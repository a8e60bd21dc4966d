"""A battle made from one side's view plays as the real one does, and holds nothing that the side may not know."""

import random

import pytest

from components.plan import Plan
from game.battle.battle import Battle
from game.model.edits import Drag, SetVitals
from systems.optional.psychogenics import Psychons
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.skirmish import Skirmish, at, fire, put, walk

WALL = {at(20, row): "wall" for row in range(16)}


def test_with_the_same_seed_it_rolls_the_same_fight():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9), seed=7, rules="advanced")
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2), steps=walk(2, 6))
    ahead = Battle.from_view(battle.view("commandos"), 7)
    for _ in range(11):
        assert ahead.advance().events == battle.advance().events
    assert ahead.view(None).units[2].ip == battle.unit(2).ip < 90


def test_what_is_hidden_makes_no_difference_to_it():
    plain = Skirmish.of(put("cc", 2), put("cc", 9, side="red"), put("trooper", 30), cells=WALL, rules="advanced")
    other = Skirmish.of(put("cc", 2), put("cc", 9, side="red"), put("trooper", 33), cells=WALL, rules="advanced")
    other.edit(SetVitals(2, pu=30))
    other.plan(2, fire("laser", 1))
    guessed, guessed_too = (Battle.from_view(each.view("commandos"), 1).view(None) for each in (plain, other))
    assert guessed.units == guessed_too.units
    assert list(guessed.units) == [1, 2]
    enemy = guessed.units[2]
    assert (enemy.plan, enemy.pu, enemy[Psychons].left) == (Plan(), enemy.type.pu // 2, enemy.type.neural)


def test_a_remembered_enemy_stands_where_it_was_last_seen():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9), cells=WALL)
    battle.edit(Drag(2, at(30)))
    assert Battle.from_view(battle.view("commandos"), 1).view(None).units[2].at == at(9)


@pytest.mark.parametrize("seed", range(3))
def test_any_moment_of_a_random_battle_plays_on_and_leaves_the_real_one_alone(seed):
    battle = chaos_battle(seed, rules="advanced")
    dice = random.Random(seed)
    for _ in range(30):
        give_random_orders(battle, dice)
        battle.advance()
        state = battle.snapshot()
        view = battle.view("red")
        ahead = Battle.from_view(view, seed)
        assert ahead.view("red").squad == view.squad
        for _ in range(3):
            give_random_orders(ahead, dice)
            ahead.advance()
        assert battle.snapshot() == state
