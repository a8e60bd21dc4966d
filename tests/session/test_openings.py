"""A simulation's battles share the computer's opening orders, and go just as they would alone."""

import pickle
from dataclasses import replace

import pytest

from game.ai.difficulty import DIFFICULTIES
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.session import openings
from game.session.openings import Openings
from game.session.players import ComputerPlayer
from game.session.simulation import Trial


@pytest.fixture(scope="module")
def scenario():
    return load_scenario(find("ferry-road"))


@pytest.fixture
def asked(monkeypatch):
    """The views for which a computer player has had to think."""
    views = []
    orders = ComputerPlayer.orders
    monkeypatch.setattr(ComputerPlayer, "orders", lambda player, view: views.append(view) or orders(player, view))
    return views


def opening_of(match):
    while match.battle.clock.turn < 4:
        match.step()
    return list(match.battle.journal)


def test_battles_that_share_openings_think_less_and_go_the_same_way(scenario, asked):
    alone = [opening_of(Trial(scenario).match(number)) for number in range(4)]
    asked_alone = len(asked)
    asked.clear()
    trial = Trial(scenario)
    assert [opening_of(trial.match(number)) for number in range(4)] == alone
    assert alone[0] != alone[1]
    assert len(asked) < asked_alone - 10


def test_orders_that_depend_on_the_seed_are_not_shared(scenario):
    view = Trial(scenario).match(0).battle.view("aliens")
    view = replace(view, clock=replace(view.clock, turn=1))
    shared = Openings()
    first, second = (shared.orders(ComputerPlayer("random", seed), view) for seed in (1, 2))
    assert first != second
    assert ComputerPlayer("expert").uses_seed
    for level in DIFFICULTIES:
        if not ComputerPlayer(level).uses_seed:
            assert ComputerPlayer(level, 1).orders(view) == ComputerPlayer(level, 2).orders(view)


def test_only_so_many_views_are_kept_and_none_is_pickled(scenario, asked, monkeypatch):
    monkeypatch.setattr(openings, "_MOST_VIEWS_A_MOMENT", 1)
    first = Trial(scenario).match(0).battle.view("aliens")
    second = replace(first, walking_out="aliens")
    shared = Openings()
    for view in (first, second, first, second):
        shared.orders(ComputerPlayer(), view)
    pickle.loads(pickle.dumps(shared)).orders(ComputerPlayer(), first)
    assert asked == [first, second, second, first]
