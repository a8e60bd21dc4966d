"""The computer does not cheat, repeats itself, and gives only orders that the rules accept."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from components.actions import Attack
from components.plan import Plan
from game.ai import side_orders
from game.ai.player import decide
from game.base.folders import ASSETS
from game.catalogue import RULE_SETS
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.model.edits import Overrule
from game.model.scenario import LEVELS
from game.session.simulation import Trial, play
from tests.support.chaos import chaos_battle
from tests.support.computer import advise
from tests.support.skirmish import Skirmish, at, fire, put, walk


@pytest.fixture
def unguarded(monkeypatch):
    """Lets every plan through to the battle, so that an unlawful one is seen and not just left out."""
    monkeypatch.setattr(side_orders, "_lawful", lambda *_: True)


@pytest.mark.parametrize("level", LEVELS)
def test_worlds_that_differ_only_in_secrets_get_the_same_orders(level):
    cells = {at(30, row): "building" for row in range(16)}
    ours = put("cc", 5), put("soldier", 4, 8)

    def orders(seed, pu, unseen, *actions, **plan):
        battle = Skirmish.of(*ours, put("cc", 20, side="aliens", pu=pu), *unseen, cells=cells, seed=seed)
        return decide(battle.plan(3, *actions, **plan).view("commandos"), level, 7)

    quiet = orders(1, 200, [])
    lurkers = [put("stalker", 35), put("trooper", 12, 10, hidden=True), put("skitter", 8, turn=2)]
    assert quiet
    assert quiet == orders(2, 30, lurkers, fire("electrostat", 1), steps=walk(20, 12))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(2))
def test_no_order_is_refused_at_any_phase_of_a_chaotic_battle(unguarded, level, seed):
    battle = chaos_battle(LEVELS.index(level) * 2 + seed, rules=("basic", "advanced")[seed])
    while battle.clock.turn < (2 if level in ("hard", "expert") else 3) and not battle.outcome:
        for side in battle.scenario.settings.sides:
            if level != "expert" or battle.clock.phase in (0, 3, 6):
                advise(battle, side, level)
        battle.advance()
    assert any(report.events for report in battle.reports)


@pytest.mark.parametrize(("number", "name"), list(enumerate(shipped_scenarios())))
def test_no_order_is_refused_in_the_opening_of_any_scenario(unguarded, number, name):
    scenario = load_scenario(find(name))
    match = Trial(scenario.with_settings(rules=RULE_SETS["advanced"]) if number % 3 == 2 else scenario).match(0)
    while match.battle.clock.turn < 4 and not match.battle.outcome:
        for side, order in match.thinking()():
            assert match.battle.order(side, order) is None, order
        match.step([])
    assert any(
        unit.at != place.at for unit, place in zip(match.battle.view(None).standing, scenario.units, strict=False)
    )


def test_declarations_that_a_gm_forced_draw_no_refusal():
    battle = Skirmish.of(put("cc", 5), put("trooper", 20))
    battle.edit(Overrule(1, Plan((Attack(3, weapon="laser"), Attack(8, weapon="laser")))))
    battle.through(1)
    for level in LEVELS:
        advise(battle, level=level)
    assert [act.phase for act in battle.unit(1).plan.actions] == [3, 8]


def test_the_same_view_gets_the_same_orders_cold_warm_and_in_threads():
    match = Trial(load_scenario(find("mirror"))).match(0)
    while match.battle.clock.turn < 3:
        match.step()
    view = match.battle.view("west")
    warm = decide(view, "hard", 1)
    cold = replace(view, board=replace(view.board))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: decide(cold, "hard", 1), range(4))) == [warm] * 4
    assert warm


def test_the_random_level_follows_its_seed():
    view = Skirmish.of(put("cc", 5), put("trooper", 20)).view("commandos")
    assert decide(view, "random", 1) == decide(view, "random", 1) != decide(view, "random", 2)


def test_a_battle_is_the_same_under_any_hash_seed():
    code = (
        "from game.files.scenarios import load_scenario; from game.files.shipped import find;"
        "from game.session.simulation import Trial;"
        "match = Trial(load_scenario(find('ferry-road')), levels={'aliens': 'hard'}).match(0); match.run();"
        "print(match.battle.journal)"
    )
    journals = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}, cwd=ASSETS.parent
        )
        for seed in ("1", "2")
    }
    assert len(journals) == 1


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy")])
def test_the_stronger_level_wins_most_of_a_few_battles_from_both_ends(stronger, weaker):
    mirror = load_scenario(find("mirror"))
    ends = [("west", "east"), ("east", "west")] * 3
    results = (play(Trial(mirror, levels={ours: stronger, theirs: weaker}), n) for n, (ours, theirs) in enumerate(ends))
    assert sum(result.winners == (ours,) for result, (ours, _) in zip(results, ends, strict=True)) >= 4
