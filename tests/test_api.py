"""game.api, and the examples on its page."""

import doctest
import json
import re
from pathlib import Path

import pytest

from game import api
from game.cli import main

PAGE = Path(__file__).parents[1] / "docs" / "api.md"
DUEL = {(2, 5): "cc", (12, 5): "trooper"}
WALL = {(7, row): "building" for row in range(20)}


def test_the_sessions_on_the_page_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 and tried > 15
    assert main(["replay", "mirror.json", "--verify"]) == 0


def test_the_player_on_the_page_beats_the_random_one(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = PAGE.read_text(encoding="utf-8")
    Path("charge.py").write_text(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1])
    command = re.search(r"\$ scalezero (.*)", text)[1].split()
    assert main([*command, "-n", "3", "--jobs", "1", "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert told["wins"]["west"] > told["wins"]["east"]
    assert told["refused_orders"] == {"west": {}}


def test_every_exported_name_exists_and_the_page_uses_no_other():
    assert all(hasattr(api, name) for name in api.__all__)
    assert set(re.findall(r"\bapi\.(\w+)", PAGE.read_text(encoding="utf-8"))) <= set(api.__all__)


def test_clicks_add_up_to_a_move_and_an_attack():
    battle = api.Battle(api.open_field(DUEL))
    view = battle.view("commandos")
    there = view.board.grid.hex_at(5, 5)
    order = api.order_by_clicking(view, view.units[1], there, view.units[2].at, api.Hex(-50, -50))
    battle.order("commandos", order)
    battle.run_turn()
    assert battle.view().units[1].at == there
    assert battle.events(api.events.Attacked)[0].target == 2


def test_a_side_reads_only_what_it_knows():
    battle = api.Battle(api.open_field(DUEL, WALL))
    view = battle.view("aliens")
    battle.order("aliens", api.order_by_clicking(view, view.units[2], view.board.grid.hex_at(14, 5)))
    battle.run_turn()
    assert battle.events(api.events.Stepped) and not battle.events(api.events.Stepped, "commandos")
    assert list(battle.view("commandos").units) == [1]
    assert "Trooper" not in battle.log("commandos")


def test_units_are_placed_at_deployment():
    scenario = api.load_scenario("mirror")
    assert api.Battle(scenario).clock.turn == 1
    assert api.Battle(scenario, deploy=True).clock.turn == 0


def test_a_players_refused_orders_are_kept_and_its_malformed_ones_raise():
    class Sends:
        def __init__(self, order):
            self.orders = lambda view: [order]

    battle = api.Battle(api.open_field(DUEL), players={"aliens": Sends(api.SetPlan(1, api.Plan()))})
    battle.run_phase()
    assert [(each.side, each.reason) for each in battle.refused] == [("aliens", api.Refusal.NOT_YOURS)]
    with pytest.raises(api.BadInputError, match=r"Sends: orders\[1\].plan"):
        api.Battle(api.open_field(DUEL), players={"aliens": Sends(api.SetPlan(2, None))}).run_phase()


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: api.open_field({(1, 1): "troper"}), 'Did you mean "trooper"?'),
        (lambda: api.open_field({(40, 1): "cc"}), "is off the field"),
        (lambda: api.open_field(DUEL, {(1, 1): "wal"}), 'Did you mean "wall"?'),
        (lambda: api.Battle(api.open_field(DUEL), players={"alien": "easy"}), 'Did you mean "aliens"?'),
        (lambda: api.Battle(api.open_field(DUEL), players={"aliens": "eazy"}), 'Did you mean "easy"?'),
        (lambda: api.Battle(api.open_field(DUEL)).view("red"), 'no side "red"'),
    ],
)
def test_mistakes_are_named(mistake, said):
    with pytest.raises(api.BadInputError, match=re.escape(said)):
        mistake()


def test_a_scripted_roll_must_fit_its_dice():
    battle = api.Battle(api.open_field(DUEL), dice=api.ScriptedDice(attack=[(7, 11)]))
    view = battle.view("commandos")
    battle.order("commandos", api.order_by_clicking(view, view.units[1], view.units[2].at))
    with pytest.raises(ValueError, match="2d10"):
        battle.run_turn()


def test_a_battle_guessed_from_a_view_says_why_it_cannot_be_saved(tmp_path):
    guessed = api.Battle.from_view(api.Battle(api.load_scenario("scrapyard")).view("commandos"))
    with pytest.raises(ValueError, match="from a view"):
        guessed.save(tmp_path / "guess.json")
    assert not list(tmp_path.glob("guess*"))
