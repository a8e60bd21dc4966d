import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import pygame
import pytest

from game.base.faults import BadInputError
from game.base.folders import ASSETS
from game.battle.battle import Battle
from game.cli import main
from game.files.saves.storage import read_save, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.edits import SetVitals
from game.session.match import Match
from game.session.simulation import Simulation, Trial, play
from game.session.tally import Fall, Result, Tally
from game.session.usage import Usage
from tests.support.skirmish import at, put, scenario_of

NO_USAGE = Usage(Counter(), Counter(), 0)

QUICK = ["simulate", "mirror", "--ai", "west=easy", "--ai", "East = Random"]


def figures(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def table_match(*units):
    return Match.begin(scenario_of(*units, turn_limit=6), 1, {"commandos": "human", "aliens": "human"})


def test_one_seed_gives_one_output_whatever_the_jobs(capsys):
    alone = figures(capsys, *QUICK, "-n", 4, "--jobs", 1)
    assert alone == figures(capsys, *QUICK, "-n", 4, "--jobs", 2)
    assert (alone["battles"], alone["sides"]) == (4, ["west", "east"])
    assert sum(alone["wins"].values()) + alone["draws"] == 4
    assert alone["levels"] == {"west": "easy", "east": "random"}
    assert 1 <= alone["mean_turns"] <= 10


def test_other_seeds_give_other_battles():
    mirror = load_scenario(find("mirror"))
    assert len({Trial(mirror, seed=seed).match(number).battle.seed for seed in (1, 2) for number in range(3)}) == 6


def test_recorded_battles_verify_under_the_rules_asked_for(tmp_path, capsys):
    figures(capsys, *QUICK, "-n", 2, "--jobs", 1, "--rules", "Advanced", "--record", tmp_path / "new" / "kept")
    saves = sorted((tmp_path / "new" / "kept").iterdir())
    assert len(saves) == 2
    for save in saves:
        assert read_save(save).scenario.settings.rules.name == "advanced"
        assert main(["replay", str(save), "--verify"]) == 0


def test_a_table_save_is_played_on_from_where_it_stands(tmp_path, capsys):
    match = table_match(put("cc", 5), put("trooper", 12), put("trooper", 12, 9), put("trooper", 14, 1))
    while match.battle.clock.turn < 9:
        match.battle.advance()
    match.battle.edit(SetVitals(1, ip=1, pu=2))
    write_save(tmp_path / "table.json", match.record())
    told = figures(capsys, "simulate", tmp_path / "table.json", "-n", 3, "--jobs", 1, "--record", tmp_path / "kept")
    assert told["wins"] == {"commandos": 0, "aliens": 3}
    assert 9 <= told["mean_turns"] <= 14
    assert all(main(["replay", str(save), "--verify"]) == 0 for save in (tmp_path / "kept").iterdir())


def test_a_finished_save_is_played_again_from_its_start():
    trial = Trial(scenario_of(put("cc", 5), put("skitter", 9), mode="solo"))
    match = trial.match(0)
    match.run()
    assert play(Trial.from_record(match.record()), 0) == play(trial, 0)


def test_losses_leave_out_those_who_had_fallen_before():
    scenario = scenario_of(put("cc", 5), put("cc", 5, 9, ip=0), put("skitter", 9), mode="solo")
    result = play(Trial(scenario, Battle(scenario, 0).snapshot()), 0)
    assert [fall.side for fall in result.falls] == ["aliens"]


def test_civilians_hit_by_strays_are_counted():
    crowd = [put("civilian", column, row, side="commandos") for column in (18, 22) for row in (3, 5, 7)]
    data = {
        "rulings": {"stray_limit_percent": 100},
        "units": {"cc": {"weapons": ["laser"]}, "trooper": {"weapons": []}},
    }
    scenario = scenario_of(put("cc", 5), put("trooper", 20), *crowd, data=data, turn_limit=3)
    trial = Trial(scenario, levels={"commandos": "random", "aliens": "random"})
    assert any(play(trial, number).civilians_hit_by_strays for number in range(25))


def test_the_tally_and_its_interval():
    won, drawn = Result(("a", "b"), 4, (Fall("c", at(1)), Fall("", at(2))), 1, NO_USAGE), Result((), 9, (), 0, NO_USAGE)
    tally = Tally(("a", "b", "c"), (won,) * 8 + (drawn,) * 2)
    assert [tally.wins(side) for side in "abc"] == [8, 8, 0]
    assert (tally.draws, tally.mean_turns, tally.mean_losses("c"), tally.mean_losses("")) == (2, 5, 0.8, 0.8)
    assert tally.win_rate("a") == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert tally.win_rate("c") == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_fight_needs_two_sides():
    with pytest.raises(BadInputError, match="no two sides"):
        Simulation(Trial(scenario_of(put("cc", 5), put("civilian", 8))), 10)


def test_closing_a_simulation_ends_its_processes():
    steps = Simulation(Trial(load_scenario(find("mirror"))), 1000, jobs=1).steps()
    assert next(steps) == 0
    assert multiprocessing.active_children()
    steps.close()
    assert not multiprocessing.active_children()


def test_a_process_that_dies_is_reported_and_not_waited_for():
    steps = Simulation(Trial(load_scenario(find("mirror"))), 1000, jobs=1).steps()
    next(steps)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(BadInputError, match="lost one of its processes"):
        list(steps)


def test_recording_twice_replaces_nothing_and_stays_in_its_folder(tmp_path):
    trial = Trial(scenario_of(put("cc", 5), put("skitter", 9), name="../out"), keep=tmp_path / "kept")
    play(trial, 0), play(trial, 0)
    assert sorted(path.name for path in (tmp_path / "kept").iterdir()) == ["out-1-0001-2.json", "out-1-0001.json"]


@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
def test_ctrl_c_stops_cleanly_and_reports_what_had_ended(tmp_path):
    command = [sys.executable, "main.py", *QUICK, "-n", "5000", "--jobs", "2", "--json", "--record", str(tmp_path)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, cwd=ASSETS.parent, **options) as process:
        while len(list(tmp_path.glob("*.json"))) < 4 and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, said = process.communicate()
    assert process.returncode == 130
    assert said == f"Stopped after {json.loads(out)['battles']} of 5000 battles.\n"
    assert all(path.suffix == ".json" for path in tmp_path.iterdir())


def test_the_report_and_the_picture(tmp_path, capsys):
    assert main(["simulate", "ferry-road", "-n", "1", "--ai", "aliens=easy", "--picture", str(tmp_path / "f.png")]) == 0
    report = capsys.readouterr().out
    assert all(words in report for words in ("Ferry Road: 1 battle,", "95% interval", "hit by strays"))
    alien = pygame.mask.from_threshold(pygame.image.load(tmp_path / "f.png"), (220, 102, 205), (16, 16, 16))
    assert len(alien.connected_components(20)) > 1


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("mirror -n 0", "-n: cannot be 0"),
        ("mirror --jobs -1", "--jobs: cannot be -1"),
        ("mirror --ai west", "is not SIDE=LEVEL"),
        ("mirror --ai wets=hard", 'Did you mean "west"?'),
        ("mirror --ai west=hrad", 'Did you mean "hard"?'),
        ("mirror --picture falls.jpg", "End it with .png"),
        ("miror", 'Did you mean "mirror"?'),
    ],
)
def test_bad_input_is_named(capsys, words, said):
    assert main(["simulate", *words.split()]) == 2
    assert said in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_named_from_any_process(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([*QUICK, "-n", "2", "--jobs", "2", "--record", str(tmp_path / "file")]) == 2
    assert "cannot be written" in capsys.readouterr().err
