"""docs/scenarios.md against the game."""

import re
import shlex
from dataclasses import fields
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from game.base.tagged import kinds_of
from game.catalogue import SWITCHES
from game.cli import main
from game.files.placements import Place
from game.files.scenarios import ScenarioFile, load_scenario
from game.files.shipped import find, shipped_scenarios
from game.model.scenario import Objective, Side
from game.model.triggers import Then, When
from tests.support.scenario_files import SCENARIO, write_yard

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")


def section(heading):
    return PAGE.split(f"# {heading}\n")[1].split("\n#")[0]


def test_the_example_is_a_whole_scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(re.search(r"`scalezero (generate [^`]+)`", PAGE)[1])) == 0
    path = tmp_path / "brood-mother.toml"
    path.write_text(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    scenario = load_scenario(path)
    assert [(place.unit, place.side, place.turn) for place in scenario.units] == [
        ("cc", "commandos", 1),
        ("brood_mother", "aliens", 1),
        ("stalker", "aliens", 3),
    ]
    assert scenario.game_data.units["brood_mother"].weapons == scenario.game_data.units["trooper"].weapons
    assert not any(scenario.board.terrain(thing.at).solid for thing in (*scenario.units, *scenario.items))


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("Top-level keys", [*(key.name for key in fields(ScenarioFile)), *SWITCHES]),
        ("Sides", [key.name for key in fields(Side)]),
        ("Objectives", [*(key.name for key in fields(Objective)), *get_args(get_type_hints(Objective)["kind"])]),
        ("Units and items", [key.name for key in fields(Place)]),
    ],
)
def test_every_key_is_described(heading, words):
    assert [word for word in words if f"`{word}`" not in section(heading)] == []


def test_the_table_has_each_shipped_scenario_with_its_turn_limit():
    settings = (load_scenario(find(name)).settings for name in shipped_scenarios())
    rows = re.findall(r"^\| `([a-z-]+)` \|.*\| (\d+) \|$", section("The shipped scenarios"), re.MULTILINE)
    assert rows == [(each.name, str(each.turn_limit)) for each in settings if each.mode != "tutorial"]


def test_the_page_on_triggers_has_a_sound_example_and_every_kind_with_its_keys(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "triggers.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert len(load_scenario(write_yard(tmp_path, SCENARIO + example)).preparation.triggers) == 1
    for tag, kind in [*kinds_of(When).items(), *kinds_of(Then).items()]:
        if kind.__module__.startswith("systems.triggers"):
            (row,) = re.findall(rf"^\| [^|]*`{tag}`.*", page.split("## Units that")[0], re.MULTILINE)
            assert [key.name for key in fields(kind) if f"`{key.name}`" not in row] == []
