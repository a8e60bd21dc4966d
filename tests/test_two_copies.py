"""Two copies of the game at once lose nothing."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.campaign.force.calendar import TURNS_A_DAY
from game.campaign.war.opening import new_war
from game.campaign.war.session import WarSession
from game.editor.edit_session import EditSession
from game.editor.recovery import RecoveryWriter, recovery_copies
from game.files.commandos import enlist, load_commando, roster, save_commando, update_commando
from game.files.handbook import handbook
from game.files.saves.slots import fresh_slot
from game.files.saves.storage import list_saves, read_save
from game.files.settings import load_settings, save_settings
from game.files.shipped import find
from game.files.victories import victories
from game.session.autosave import Autosave
from game.session.match import Match
from game.ui.war.war_screen import WarScreen
from tests.support.driver import Driver
from tests.support.skirmish import put, scenario_of
from tests.support.wars import plain_session, send_first, win_a_mission

ADA = replace(handbook().builds[0], name="Ada", earned=10)
WRITER = """
import sys
from pathlib import Path
import platformdirs
platformdirs.user_data_path = lambda name, **_: Path(sys.argv[1])
from game.files.victories import add_victory
print(flush=True)
input()
for number in range(25):
    add_victory(f"{sys.argv[2]}{number}")
"""


def battle(seed):
    return Match.begin(scenario_of(put("cc", 2), put("trooper", 30)), seed).record()


def saved_seeds():
    return sorted(read_save(save.path).seed for save in list_saves())


def test_two_battles_of_one_scenario_choose_different_slots_before_either_is_saved():
    assert fresh_slot("duel") != fresh_slot("duel")


def test_two_windows_that_continue_one_autosave_each_keep_their_own():
    assert Autosave("duel").save_now(battle(1))
    first, second = Autosave("duel"), Autosave("duel")
    for seed, window in enumerate((first, second, first, second), 2):
        assert window.save_now(battle(seed))
    assert saved_seeds() == [4, 5]


def test_each_windows_changes_to_the_settings_are_kept():
    settings = load_settings()
    settings.keys["battle.undo"] = "u"
    save_settings(settings)
    first, second = load_settings(), load_settings()
    first.volume = 5
    first.keys = {"battle.save": "f2"}
    save_settings(first)
    second.battle_speed = 4
    second.keys["battle.rules"] = "f3"
    save_settings(second)
    both = load_settings()
    assert (both.volume, both.battle_speed, both.keys) == (5, 4, {"battle.save": "f2", "battle.rules": "f3"})


def test_two_programs_that_write_at_the_same_moment_keep_every_victory():
    command = [sys.executable, "-c", WRITER, str(user_folder(""))]
    copies = [subprocess.Popen([*command, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert len(victories()) == 50


def test_an_edit_to_a_commando_keeps_wounds_and_points_that_came_meanwhile():
    opened = enlist(ADA)
    save_commando(replace(ADA, ip=50, earned=14), opened.path)
    assert update_commando(opened, replace(ADA, notes="Left-handed.", earned=13)) == opened.path
    assert load_commando(opened.path) == replace(ADA, ip=50, notes="Left-handed.", earned=17)


def test_edits_to_a_commando_that_clash_are_both_kept():
    opened = enlist(ADA)
    save_commando(replace(ADA, notes="theirs"), opened.path)
    update_commando(opened, replace(ADA, notes="mine"))
    assert {each.character.notes for each in roster()[0]} == {"theirs", "mine"}


def test_a_window_left_at_the_base_keeps_an_award_won_in_another():
    playing = plain_session([ADA])
    left = WarSession(playing.path)
    win_a_mission(playing)
    left.train(1, replace(ADA, notes="Trained."))
    won = [member.character.earned for member in playing.war.force.roster]
    kept = WarSession(playing.path).war
    assert won[0] > ADA.earned and [member.character.earned for member in kept.force.roster] == won
    assert kept.force.roster[0].character.notes == "Trained."


def test_a_window_left_at_the_base_cannot_start_a_mission_that_is_over():
    playing = plain_session([ADA])
    left = WarSession(playing.path)
    win_a_mission(playing)
    with pytest.raises(BadInputError, match="another window"):
        send_first(left)
    assert WarSession(playing.path).war == playing.war


def test_a_window_left_on_the_theatre_catches_up():
    playing = WarSession.create(new_war([ADA], 1))
    driver = Driver(WarScreen(WarSession(playing.path)))
    assert driver.sees("Day 1")
    playing.wait()
    driver.move((5, 5))
    day = playing.war.force.time // TURNS_A_DAY + 1
    assert day > 1 and driver.sees(f"Day {day}")


def test_one_tour_member_cannot_spend_the_same_points_in_two_windows():
    first = plain_session([ADA])
    second = WarSession(first.path)
    first.train(1, replace(ADA, stats=ADA.stats | {"mental": ADA.stats["mental"] + 1}))
    with pytest.raises(BadInputError, match="another window"):
        second.train(1, replace(ADA, stats=ADA.stats | {"neural": ADA.stats["neural"] + 1}))
    assert WarSession(first.path).war == first.war


def test_an_editor_whose_recovery_copy_is_taken_by_another_writes_its_own_again():
    def retitled(writer, title):
        writer.session.change(writer.session.draft.with_setting("title", to=title), "Retitle")
        writer.update_and_wait()
        return writer

    first = retitled(RecoveryWriter(EditSession.open(find("mirror"))), "First")
    (copy,) = recovery_copies()
    retitled(RecoveryWriter(copy.open(), copy.path), "Second")
    first.update_and_wait()
    assert {copy.open().draft.data["title"] for copy in recovery_copies()} == {"First", "Second"}
