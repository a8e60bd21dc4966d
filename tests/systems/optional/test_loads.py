"""The `loads` switch."""

import pytest

from components.loads import Fatigue
from game.base.dice import D10X
from game.files.game_data import shipped_data
from game.model.edits import SetFigure
from game.model.events import Acted
from game.model.orders import Refusal
from game.planning.errands import propose_deed
from game.planning.forecast import forecast
from game.rules.deeds import deed_chance, deed_refusal
from game.rules.loads import after_sleep, after_waking_hours, efficiency, efficiency_of
from game.text.descriptions import state_words
from systems.actions.pick_up import PickUp
from systems.optional.loads import EfficiencyChanged, Heave
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, put, walk

RULINGS = shipped_data().rulings
COMMANDO = shipped_data().units["cc"]


def carrying(bearer, load, **options):
    """Unit 1 has picked up unit 2, and a new turn is to begin."""
    battle = Skirmish.of(put(bearer, 3), put(load, 2, ip=0), switches=["loads"], **options)
    battle.plan(1, PickUp(5, item=2)).through(10)
    return battle


@pytest.mark.parametrize(
    ("weight", "time", "share"), [(1, 1, 1), (0.2, 0.5, 1), (2, 1, 0.5), (1, 2, 0.5), (0.5, 2, 0.5), (2, 2, 0.25)]
)
def test_twice_the_load_for_twice_as_long_is_a_quarter(weight, time, share):
    assert efficiency(weight, time) == share


@pytest.mark.parametrize(
    ("bearer", "load", "percent", "hexes"),
    [("cc", "cc", 68, 6), ("soldier", "soldier", 50, 5), ("cc", "soldier", 100, 10)],
)
def test_a_load_slows_its_bearer_as_the_forecast_shows(bearer, load, percent, hexes):
    battle = carrying(bearer, load).plan(1, steps=walk(3, 15))
    assert round(100 * efficiency_of(battle.scene, battle.unit(1))) == percent
    assert forecast(battle.view("commandos"), battle.unit(1)).end == at(3 + hexes)
    battle.through(10)
    assert battle.unit(1).at == at(3 + hexes)


def test_the_preview_the_log_and_the_card_give_the_efficiency():
    battle = Skirmish.of(put("cc", 3), put("cc", 2, ip=0), switches=["loads"])
    assert propose_deed(battle.view("commandos"), battle.unit(1), PickUp(5, item=2)).label.endswith("works at 68%")
    battle.plan(1, PickUp(5, item=2)).through(10)
    assert battle.only(EfficiencyChanged, "commandos") == EfficiencyChanged(1, 68, 170, 115)
    assert not battle.seen(EfficiencyChanged, "aliens")
    assert "Works at 68%: 170 kg where 115 is easy" in state_words(battle.scene, battle.unit(1))


def test_a_check_is_scaled_and_passes_as_often_as_its_preview_says():
    battle = carrying("soldier", "soldier")
    shown = deed_chance(battle.view("commandos"), battle.unit(1), Heave(5))
    battle.plan(1, Heave(5)).through(4)
    passes = 0
    for faces in D10X:
        events = battle.script(heave=[faces]).advance().events
        passes += Acted(1, "heave") in events
        battle.undo()
    assert passes == round(100 * shown) == 20  # Half of Physical 15 is 8.


def test_a_heave_doubles_the_easy_load_for_three_turns_and_tires():
    battle = carrying("cc", "cc").script(heave=[PASSES])
    battle.plan(1, Heave(5)).through(10)
    assert battle.unit(1)[Fatigue] == Fatigue(2, 2)
    shares = []
    for _ in range(3):
        battle.through(10)
        shares.append(round(efficiency_of(battle.scene, battle.unit(1)), 2))
    assert shares == [1, 1, 0.68]


@pytest.mark.parametrize(("faces", "refusal"), [(PASSES, None), (FAILS, Refusal.TOO_HEAVY)])
def test_a_soldier_lifts_a_commando_only_after_a_heave(faces, refusal):
    battle = Skirmish.of(put("soldier", 3), put("cc", 2, ip=0), switches=["loads"]).script(heave=[faces])
    battle.plan(1, Heave(5)).through(5)
    assert deed_refusal(battle.scene, battle.unit(1), PickUp(10, item=2)) is refusal


def test_only_a_turn_of_moving_overloaded_tires():
    battle = carrying("cc", "cc")
    battle.through(10)
    battle.plan(1, steps=walk(3, 5)).through(10)
    assert battle.unit(1)[Fatigue] == Fatigue(1, 1)


@pytest.mark.parametrize(("rules", "by_hours", "by_ep"), [("basic", 0.25, 0.25), ("advanced", 0.5, 0.125)])
def test_time_is_rest_under_basic_and_ep_under_advanced(rules, by_hours, by_ep):
    battle = carrying("soldier", "soldier", rules=rules)
    battle.edit(SetFigure(1, "fatigue.hours_awake", 48.0))
    assert efficiency_of(battle.scene, battle.unit(1)) == by_hours
    battle.edit(SetFigure(1, "fatigue.ep_spent", 400.0))
    assert efficiency_of(battle.scene, battle.unit(1)) == by_ep


def test_a_scenario_can_start_everyone_but_aliens_tired():
    battle = Skirmish.of(put("cc", 3), put("skitter", 9), switches=["loads"], data={"rulings": {"hours_awake": 48}})
    assert [efficiency_of(battle.scene, battle.unit(id)) for id in (1, 2)] == [0.5, 1]


def test_sleep_restores_both_measures():
    tired = after_waking_hours(RULINGS, Fatigue(), 48)
    assert tired == Fatigue(48, 20)
    assert after_sleep(RULINGS, COMMANDO, tired, 8).hours_awake == 24
    assert after_sleep(RULINGS, COMMANDO, tired, 2.4).ep_spent == 19
    assert after_sleep(RULINGS, COMMANDO, tired, 100) == Fatigue()
