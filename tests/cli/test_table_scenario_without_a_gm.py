"""A scenario that is meant for a GM's table has an end when there is no GM to give it one."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.session.match import Match
from game.ui import destinations
from game.ui.battle.screen import BattleScreen
from game.ui.war.tours import Tours
from tests.support.driver import Driver


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "table.toml"
    path.write_text(f'title = "Table"\nmode = "table"\nmap = "{find("ferry-road").with_suffix(".tmx").as_posix()}"\n')
    return path


@pytest.mark.parametrize("way", ["play", "drop"])
def test_conceding_in_the_window_ends_it(path, way, monkeypatch):
    user = Driver(Tours())
    if way == "play":
        monkeypatch.setattr("game.ui.app.launch.launch", lambda start: start(user.window))
        assert main(["play", str(path)]) == 0
    else:
        user.window.go_to(destinations.File(path))
        user.step()
        user.press("enter", "enter")
    assert isinstance(user.screen, BattleScreen)
    user.screen.session.concede()
    assert user.screen.session._match.outcome


def test_conceding_on_a_device_ends_it(path, monkeypatch, capsys):
    monkeypatch.setattr("game.devices.unattended.UnattendedHost.run", lambda self: self.close())
    assert main(["serve", str(path), "--json"]) == 0
    match = Match.resume(read_save(Path(json.loads(capsys.readouterr().out)["save"])))
    match.concede("commandos")
    assert match.outcome


@pytest.mark.parametrize(
    "sides",
    ["[sides.commandos]\n[sides.aliens]\n[sides.later]\n", '[sides.commandos]\n[sides.aliens]\nteam = "commandos"\n'],
)
def test_one_that_is_no_fight_still_plays_on_and_cannot_be_served(path, sides, capsys):
    path.write_text(path.read_text() + sides)
    assert load_scenario(path).without_a_gm().settings.mode == "table"
    assert main(["serve", str(path)]) != 0
    assert "needs its GM" in capsys.readouterr().err
