"""`simulate --ai SIDE=FILE.py`."""

import json
import subprocess
import sys

import pytest

from game.base.folders import ASSETS
from game.cli import main
from game.files.saves.storage import read_save

FICKLE = """
import random
from game import api

calls = 0

def orders(view):
    global calls
    calls += 1
    if calls > 3 + random.randrange(6):
        return [api.Concede()]
    return api.ComputerPlayer("easy").orders(view)
"""
NOISY = """
import os, sys
print("loading")

def orders(view):
    print("thinking")
    os.write(1, b"raw")
    sys.__stdout__.write("underneath")
    return []
"""


@pytest.fixture
def simulate(tmp_path, capsys):
    def run(source, *words):
        path = tmp_path / "My Bot.py"
        if source is not None:
            path.write_text(source)
        status = main(["simulate", "mirror", "--ai", f"west={path}", "--ai", "east=easy", "-n", "1", *map(str, words)])
        return status, *capsys.readouterr()

    return run


def test_a_player_with_state_and_chance_gives_one_output_whatever_the_jobs(simulate):
    alone = simulate(FICKLE, "-n", 5, "--jobs", 1, "--json")
    assert alone == simulate(FICKLE, "-n", 5, "--jobs", 2, "--json")
    told = json.loads(alone[1])
    assert told["levels"] == {"west": "My Bot.py", "east": "easy"}
    assert told["mean_turns"] > 1 and told["wins"]["east"] == 5


def test_a_file_that_asks_the_computer_plays_just_as_it_does(simulate):
    source = "from game import api\norders = api.ComputerPlayer('normal').orders"
    by_file, by_level = (json.loads(simulate(source, "--json", *more)[1]) for more in ((), ("--ai", "west=normal")))
    assert by_level["levels"]["west"] == "normal"
    assert all(by_file[key] == by_level[key] for key in ("wins", "mean_turns", "mean_losses"))


def test_it_is_given_its_own_sides_view(simulate):
    source = "def orders(view):\n    assert view.side == 'west' and list(view.knowledge) == ['west']\n    return []"
    assert simulate(source)[0] == 0


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (None, "cannot be read"),
        ("x = 1\ndef orders(view)\n    return []", "line 2: is not valid Python"),
        ("x = 1\0", "is not valid Python"),
        ("def order(view): return []", "has no function called orders"),
        ("orders = []", "has no function called orders"),
        ("\nimport no_such_module", "line 2: raised ModuleNotFoundError as it was loaded"),
        ("def f():\n    1 / 0\ndef orders(view):\n    f()", "line 2: raised ZeroDivisionError in turn"),
        ("def orders(view):\n    raise SystemExit(0)", "line 2: raised SystemExit"),
        ("\ndef orders():\n    return []", "line 2: raised TypeError"),
        ("\n\ndef orders(view):\n    pass", "line 3: what orders(view) returned in turn"),
        ("def orders(view):\n    pass", "is None, not a list"),
        ("def orders(view):\n    return ['charge']", "orders[1]"),
        (
            "from game.api import *\ndef orders(view):\n    return [SetPlan(view.squad[0], Plan())]",
            "orders[1].unit",
        ),
        (
            "from game.api import *\ndef orders(view):\n    return [SetPlan(1, Plan(steps=Step(Hex(1, 1))))]",
            "orders[1].plan.steps",
        ),
    ],
)
def test_a_faulty_file_is_named_with_its_line(simulate, source, said):
    status, out, err = simulate(source, "--json")
    assert (status, out) == (2, "")
    assert "My Bot.py" in err and said in err and "Traceback" not in err


def test_a_fault_is_reported_from_another_process(simulate):
    status, _, err = simulate("def orders(view):\n    return view.nothing", "-n", 2, "--jobs", 2)
    assert status == 2 and "line 2: raised AttributeError" in err


def test_refused_orders_are_reported(simulate):
    source = "from game.api import *\ndef orders(view):\n    return [SetPlan(999, Plan())] * (view.clock.turn == 1)"
    status, out, err = simulate(source, "--json")
    ((reason, times),) = json.loads(out)["refused_orders"]["west"].items()
    assert status == 0 and times >= 2
    assert f"{times} orders refused: {reason}. The first was in turn 1, phase 0." in err


def test_a_recording_is_an_ordinary_save(simulate, tmp_path):
    assert simulate(FICKLE, "--record", tmp_path / "kept")[0] == 0
    (save,) = (tmp_path / "kept").iterdir()
    assert b"Bot" not in save.read_bytes() and tmp_path.name.encode() not in save.read_bytes()
    assert read_save(save).seating.players["west"] == "normal"
    assert main(["replay", str(save), "--verify"]) == 0


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_it_prints_does_not_spoil_the_json(tmp_path, jobs):
    (tmp_path / "noisy.py").write_text(NOISY)
    words = ["mirror", "--ai", f"west={tmp_path / 'noisy.py'}", "--ai", "east=random", "-n", "2", "--jobs", jobs]
    done = subprocess.run(
        [sys.executable, "main.py", "simulate", *words, "--json"], cwd=ASSETS.parent, capture_output=True, text=True
    )
    assert json.loads(done.stdout)["battles"] == 2
    assert all(word in done.stderr for word in ("loading", "thinking", "raw", "underneath"))
