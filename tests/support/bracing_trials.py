"""Tests of the example rule in docs/adding-a-rule.md. test_adding_a_rule.py runs them once it has added the rule."""

from systems.optional.bracing import Brace

from game.ai.player import decide
from game.battle.battle import Battle
from game.files.saves.storage import read_save, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.events import Acted, Attacked
from game.model.orders import Refusal
from game.rules.deeds import possible_deeds
from game.text.narration import log_text
from tests.support.battle_screens import drill, happened
from tests.support.skirmish import Skirmish, fire, put


def test_the_window_offers_it_and_it_is_animated_logged_and_saved(tmp_path):
    player = drill(put("cc", 2), put("stalker", 9), switches=["bracing"])
    player.press("d")
    player.click("Brace")
    assert player.plan.actions == (Brace(5),)
    player.press("space")
    player.settle(until=lambda: not player.battle_screen.queue)
    assert happened(player.match, Acted) == [Acted(1, "brace")]

    write_save(tmp_path / "save.json", player.match.record())
    battle = Battle.resume(read_save(tmp_path / "save.json"))
    view = battle.view("aliens")
    assert "braced" in view.units[1].conditions
    assert "braces" in log_text(battle.side_reports("aliens"), view.settings, view.game_data, view.board)


def test_the_computer_braces_when_enemies_are_close_and_not_otherwise():
    def deeds(column):
        battle = Skirmish.of(put("cc", 2), *(put("trooper", column, row) for row in (3, 5, 7)), switches=["bracing"])
        (order,) = decide(battle.view("commandos"), "normal", 1)
        return [action for action in order.plan.actions if isinstance(action, Brace)]

    assert deeds(5) == [Brace(5)]
    assert deeds(35) == []


def test_it_costs_power_and_raises_the_defence():
    battle = Skirmish.of(put("cc", 2, pu=50), put("trooper", 9), switches=["bracing"])
    battle.plan(1, Brace(5)).plan(2, fire("spike_gun", 1, cycle=2)).through(7)
    assert battle.unit(1).pu == 50 - 1 - 2
    assert battle.only(Attacked).defence[-1][:2] == ("Braced", 15)


def test_a_scenario_file_switches_it_on_and_otherwise_it_is_off(tmp_path):
    (tmp_path / "braced.toml").write_text(f"map = '{find('ferry-road.tmx')}'\n[switches]\nbracing = true\n")
    assert "bracing" in load_scenario(tmp_path / "braced.toml").settings.rules
    battle = Skirmish.of(put("cc", 2), rules="advanced")
    assert Brace(5) not in possible_deeds(battle.scene, battle.unit(1), 5)
    assert battle.try_plan(1, Brace(5)) is Refusal.SWITCH_OFF
