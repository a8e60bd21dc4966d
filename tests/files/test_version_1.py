"""What format 1 stored must open in every later release. Never regenerate these files; write a migration."""

import json
import shutil
from dataclasses import asdict

import pytest

from components.battlefield import Clock
from game.base.faults import BadInputError
from game.base.folders import settings_file, user_folder
from game.base.hexes import Hex
from game.battle.battle import Battle
from game.battle.play_through import unnumbered
from game.campaign.war.session import WarSession
from game.cli import main
from game.files.commandos import load_commando
from game.files.saves.storage import autosave_path, read_save
from game.files.settings import Settings, load_settings
from game.model.seating import TutorialProgress
from game.session.match import Match
from game.text.narration import log_text
from game.ui import destinations
from game.ui.menu.main_menu import MainMenu
from tests.support.driver import Driver
from tests.support.saves import (
    OLD_SAVES,
    VERSION_1,
    logs_of,
    old_save,
    printed_history,
    shown_by_release_1,
    with_falls_apart,
)

STILL_EXACT = ("own-art", "tutorial", "tour-battle")
"""The old saves whose battles meet no rule that has changed since."""


def test_a_version_1_save_opens_whole_and_plays_on():
    match = Match.resume(read_save(VERSION_1 / "save.json"))
    battle, view = match.battle, match.battle.view(None)
    assert (battle.clock, len(battle.journal), len(battle.reports)) == (Clock(2, 6), 65, 20)
    assert [unit.ip for unit in view.units.values()] == [136, 175, 112, 175, 0, 0, 12, 70, 85, 90, 52, 406, 52]
    assert (view.units[1].at, view.units[1].pu, view.revealed) == (Hex(7, 2), 77, {Hex(7, 2)})
    assert (match.waiting, match.seating.rewound, match.seating.table) == (["red"], True, None)
    assert "against defence" in log_text(battle.side_reports("red"), view.settings, view.game_data, view.board)
    match.ready("red")
    match.run()
    assert battle.clock == Clock(3, 0)


@pytest.mark.parametrize("name", OLD_SAVES)
def test_a_save_shows_what_release_1_showed(name, tmp_path, capsys):
    path = old_save(name, tmp_path)
    shown = shown_by_release_1(name)
    assert printed_history(path, capsys) == shown["phases"]
    assert with_falls_apart(logs_of(read_save(path))) == with_falls_apart(shown["logs"])
    assert main(["replay", str(path), "--verify"]) == 0


@pytest.mark.parametrize("name", STILL_EXACT)
def test_a_save_that_replays_exactly_keeps_its_rewinds(name, tmp_path):
    battle = Battle.resume(read_save(old_save(name, tmp_path)))
    halfway = len(battle.journal) // 2
    earlier = battle.truncated(halfway)
    earlier.replay(battle.journal[halfway:])
    assert (earlier.journal, earlier.reports) == (battle.journal, battle.reports)
    assert unnumbered(earlier.snapshot()) == battle.snapshot()


@pytest.mark.parametrize("name", [name for name in OLD_SAVES if name not in STILL_EXACT])
def test_a_save_that_todays_rules_play_otherwise_refuses_a_rewind(name, tmp_path):
    battle = Battle.resume(read_save(old_save(name, tmp_path)))
    with pytest.raises(BadInputError, match="cannot go back to that moment"):
        battle.truncated(len(battle.journal) // 2)


@pytest.mark.parametrize("name", ["solo", "advanced", "repairs", "table"])
def test_a_save_with_its_keys_sorted_is_the_same(name, tmp_path):
    path = old_save(name, tmp_path)
    record = read_save(path)
    path.write_text(json.dumps(json.loads(path.read_text()), sort_keys=True))
    assert read_save(path) == record
    assert main(["replay", str(path), "--verify"]) == 0


@pytest.mark.parametrize(
    ("name", "screen"), [("solo", "DebriefScreen"), ("hotseat", "BattleScreen"), ("tutorial", "TutorialScreen")]
)
def test_a_save_opens_on_its_own_screen(name, screen, tmp_path):
    user = Driver(MainMenu())
    user.window.go_to(destinations.SavedBattle(old_save(name, tmp_path)))
    user.step()
    assert type(user.screen).__name__ == screen


def test_a_hotseat_pause_and_a_tutorials_lesson_are_kept(tmp_path):
    assert read_save(old_save("hotseat", tmp_path)).seating.waiting == ["east"]
    assert read_save(old_save("tutorial", tmp_path)).seating.tutorial == TutorialProgress(4, 50)


def test_a_tour_under_way_takes_up_its_battle():
    old_save("tour-battle", user_folder("saves")).rename(autosave_path("tour-11-2"))
    user_folder("tours").mkdir()
    path = user_folder("tours") / "squad.tour"
    shutil.copyfile(VERSION_1 / "under-way.tour", path)
    session = WarSession(path)
    assert [member.character.name for member in session.war.force.roster] == ["Zoë Marsh", "Ibarra", "Tamm"]
    assert [(each.mission.title, each.result) for each in session.war.log] == [("Ferry Road", "won")]
    match = session.resume()
    assert session.is_underway(match)
    assert match.battle.clock == Clock(3, 0)
    match.concede("commandos")
    assert session.record_result(match)
    assert len(WarSession(path).war.log) == 2


@pytest.mark.parametrize("name", ["basic-commando.toml", "advanced-commando.toml"])
def test_a_commando_opens_whole(name):
    shown = json.loads((VERSION_1 / "characters.shown.json").read_text(encoding="utf-8"))[name]
    loaded = json.loads(json.dumps(asdict(load_commando(VERSION_1 / name))))
    assert {key: loaded[key] for key in shown} == shown


def test_settings_open_whole():
    settings_file().parent.mkdir(parents=True)
    shutil.copyfile(VERSION_1 / "settings.toml", settings_file())
    assert load_settings() == Settings(150, True, 35, 200, 2, 96.5, {"battle.save": "ctrl+shift+s"})
