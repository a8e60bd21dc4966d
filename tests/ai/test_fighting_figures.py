"""The figures that like units share are those that the rules give for each of them."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from components.conditions import Afflictions
from components.cybernetics import Augmented
from components.loads import Fatigue
from components.movement import Position
from components.strain import Wear
from game.ai import fighting_figures, unit_sorts
from game.ai.fighting_figures import FightingFigures, unit_weapon
from game.ai.unit_sorts import sort_of
from game.catalogue import SWITCHES
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.rules.combat.weapons import weapons_of
from game.session.simulation import Trial
from tests.support.chaos import chaos_battle, give_random_orders

ROSTER = ("cc", "adept", "cc", "cc", "soldier", "soldier", "trooper", "trooper", "warden", "mirrorback", "spotter")
WITHOUT_PARTS = [id for id in SWITCHES if "hit_locations" not in (id, *SWITCHES[id].needs)]
"""A unit whose parts have IP of their own is of no sort."""


def figures_in(view):
    figures = FightingFigures(view.changed())
    found = [(figures.usable_weapons(unit), figures.rested_gait(unit)) for unit in view.standing]
    for attacker, target in permutations(view.standing, 2):
        for weapon in weapons_of(attacker) if view.hostile(attacker, target) else ():
            found.append(figures.odds_in_the_open(attacker, unit_weapon(view, attacker, weapon), target))
    return found


@pytest.mark.parametrize(
    ("seed", "switches"), [(1, ["positions"]), (3, ["positions", "loads", "wounds"]), (2, WITHOUT_PARTS)]
)
def test_shared_figures_are_those_worked_out_afresh(seed, switches, monkeypatch):
    battle = chaos_battle(seed, switches, roster=ROSTER)
    dice = random.Random(seed)
    assert any(sort_of(battle.view(None), unit) for unit in battle.view(None).standing)
    while battle.clock.turn <= 2:
        give_random_orders(battle, dice)
        for view in (battle.view(None), battle.view("aliens")):
            with monkeypatch.context() as patch:
                patch.setattr(fighting_figures, "sort_of", lambda scene, unit: None)
                afresh = figures_in(view)
            assert figures_in(view) == afresh
        battle.advance()


def test_a_unit_keeps_its_sort_when_it_moves_but_not_under_other_data():
    view = Trial(load_scenario(find("ferry-road"))).starting_view()
    unit = view.squad[0]
    sort = sort_of(view, unit)
    assert sort is not None
    assert sort_of(view, unit.having(Position(view.squad[1].at))) is sort
    assert sort_of(replace(view, game_data=replace(view.game_data)), unit) is not sort


def test_only_so_many_sorts_and_odds_are_kept(monkeypatch):
    monkeypatch.setattr(unit_sorts, "_sorts", {})
    monkeypatch.setattr(unit_sorts, "_MOST_SORTS", 2)
    monkeypatch.setattr(fighting_figures, "_MOST_ODDS_A_SORT", 2)
    view = chaos_battle(1, roster=ROSTER).view(None)
    figures_in(view)
    assert 0 < len(unit_sorts._sorts) <= 2
    assert 0 < max(len(sort.odds) for sort in unit_sorts._sorts.values()) <= 2


def test_worn_and_augmented_commandos_share_figures_only_with_their_like():
    view = chaos_battle(1, ["augments", "strain"], roster=ROSTER).view(None)
    stock = view.standing[0]
    fit = stock.having_only(
        each for each in stock.components.values() if type(each) in unit_sorts._USUAL - {Afflictions}
    )
    worn = fit.having(Wear(days_unserviced=90))
    assert Augmented in fit
    assert sort_of(view, fit) is sort_of(view, fit.having(Wear(jazz=2))) is not None
    assert sort_of(view, worn) not in (None, sort_of(view, fit))
    assert sort_of(view, fit.having(Augmented())) not in (None, sort_of(view, fit))


def test_a_tired_unit_does_not_take_the_gait_of_a_fresh_one():
    view = chaos_battle(1, ["loads"], roster=ROSTER).view(None)
    fresh = view.standing[0]
    tired = fresh.having(Fatigue(hours_awake=500))
    figures = FightingFigures(view)
    assert figures.rested_gait(fresh).base > figures.rested_gait(tired).base
