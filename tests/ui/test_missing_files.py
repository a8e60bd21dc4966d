"""The window asks once about the art that a save names in another folder."""

import shutil

import pytest

from game.base.folders import user_folder
from game.files.saves.storage import read_save, write_save
from game.ui import destinations
from game.ui.battle.screen import BattleScreen
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.replay import ReplayScreen
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.saves import old_save, write_cave

QUESTION = "Use files from another folder?"


@pytest.fixture
def path(tmp_path):
    write_cave(tmp_path / "campaign")
    return old_save("own-art", tmp_path / "saves", tmp_path / "campaign")


def opening(destination):
    user = Driver(MainMenu())
    user.window.go_to(destination)
    user.step()
    return user


@pytest.mark.parametrize(
    ("answer", "has_art", "asks_again"),
    [("Use them", True, False), ("Stop asking", False, False), ("Not now", False, True)],
)
def test_a_path_from_release_1_is_asked_about_once(path, answer, has_art, asks_again):
    user = opening(destinations.SavedBattle(path))
    assert user.sees(QUESTION)
    assert not user.faults()
    user.click(answer)
    assert isinstance(user.screen, BattleScreen)
    assert (user.screen.order_map.map.art is not None) == has_art
    assert opening(destinations.SavedBattle(path)).sees(QUESTION) == asks_again


def test_finding_the_map_finds_the_pictures_beside_it(path, tmp_path):
    write_save(path, read_save(path))
    shutil.move(tmp_path / "campaign", tmp_path / "moved")
    user = opening(destinations.Replay(read_save(path)))
    user.click("Find…")
    user.press("escape")
    assert user.sees("Where are this battle's files?")
    user.click("Find…")
    user.drop(tmp_path / "moved" / "cave.tmx")
    assert [type(screen) for screen in user.window.screens] == [MainMenu, ReplayScreen]
    assert user.screen.viewer.map.art is not None
    assert read_save(path).missing_files == ()


def test_the_table_asks_before_following_the_path_of_its_source(tmp_path):
    source = write_cave(tmp_path / "campaign").rename(tmp_path / "campaign" / "ambush.toml")
    gm = Gm(old_save("table", user_folder("saves"), tmp_path / "campaign"))
    assert gm.sees(QUESTION)
    gm.click("Use them")
    assert gm.session.source == source
