"""What `simulate` counts of a battle, and its switches."""

import json

import pytest

from components.plan import Program
from game.catalogue import SWITCHES
from game.cli import main
from game.model.scenario import Objective
from game.session.usage import usage_in
from systems.actions.scan import Scan
from tests.support.skirmish import Skirmish, fire, put
from tests.support.staging import FAR, fight, kill


def test_a_burst_counts_once_and_a_turn_with_no_attack_is_quiet():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 12), put("soldier", 3), switches=["boosts", "hit_locations"])
    battle.script(attack=[(9, 8)] * 9).plan(3, fire("rifle", 2))
    battle.plan(1, fire("laser", 2, aim=True, called="body"), Scan(10), programs=(Program.DAMPING,)).through(10)
    battle.plan(1).plan(3).through(10)
    usage = usage_in(battle.reports, battle.scene.units, battle.scenario.settings.rules)
    done = {action: times for (side, action), times in usage.actions.items() if side == "commandos"}
    assert done == {"laser": 1, "called_shot": 1, "rifle": 1, "scan": 1, "damping": 1}
    assert usage.quiet_turns == 1
    assert usage.switches["boosts"] == 2
    assert "strays" not in usage.switches


def simulate(capsys, *options):
    status = main(["simulate", "ferry-road", "-n", "2", "--jobs", "1", "--json", *options])
    out, err = capsys.readouterr()
    return json.loads(out) if status == 0 else (status, err)


def test_switches_are_flipped_and_counted_and_actions_go_by_the_ids_that_list_gives(capsys):
    report = simulate(capsys, "--with", "Part-Condition", "--with", "positions", "--without", "strays")
    main(["list", "--json"])
    listed = json.loads(capsys.readouterr().out)
    assert list(report["switches"]) == ["hit_locations", "part_condition", "positions"]
    assert report["switches"]["hit_locations"] > 0
    assert report["actions"]["commandos"]["laser"] > 0
    assert {action for done in report["actions"].values() for action in done} <= set(listed["actions"])
    assert len(set(listed["actions"])) == len(listed["actions"])
    assert listed["switches"] == list(SWITCHES)
    assert "trooper" in listed["units"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--with", "postions"], "positions"),
        (["--with", "boosts", "--without", "boosts"], "cannot be on"),
        (["--with", "part_condition", "--without", "hit_locations"], "--without hit_locations"),
    ],
)
def test_an_unknown_switch_or_a_contradiction_is_refused(capsys, options, words):
    status, err = simulate(capsys, *options)
    assert status == 2
    assert words in err


def test_turns_walked_after_the_last_enemy_has_gone_are_not_quiet():
    battle = fight(put("cc", 9), FAR, objectives=[Objective("commandos", "escape", zone="home")])
    battle.through(10)
    kill(battle, 2)
    for _ in range(3):
        battle.through(10)
    assert battle.reports[-1].clock.turn == 4
    assert usage_in(battle.reports, battle.scene.units, battle.scenario.settings.rules).quiet_turns == 2
