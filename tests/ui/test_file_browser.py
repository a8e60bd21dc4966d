import sys
from pathlib import Path

import pytest

from game.ui.file_browser import FileBrowser
from tests.support.driver import Driver
from tests.support.pages import Page


def test_the_file_browser_walks_folders_and_filters(tmp_path):
    (tmp_path / "maps").mkdir()
    for name in "maps/Town.TMX", "maps/notes.txt":
        (tmp_path / name).touch()
    chosen = []
    user = Driver(Page(), FileBrowser("Open", tmp_path, [".tmx"], chosen.append))
    user.click("maps")
    assert not user.sees("notes.txt")
    user.click("Town.TMX", times=2)
    assert chosen == [tmp_path / "maps" / "Town.TMX"]


def test_saving_adds_the_suffix_and_asks_before_replacing(tmp_path):
    (tmp_path / "town.tmx").touch()
    chosen = []
    user = Driver(Page(), FileBrowser("Save", tmp_path, [".tmx"], chosen.append, name="x"))
    user.type("town")
    user.press("enter", "enter")
    assert (chosen, user.sees("town.tmx is there already")) == ([], True)
    user.click("Replace")
    assert (chosen, len(user.window.screens)) == ([tmp_path / "town.tmx"], 1)


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has drives.")
def test_a_drive_is_one_click_away(tmp_path):
    browser = FileBrowser("Open", tmp_path, [".tmx"], print)
    Driver(Page(), browser).click(f"Drive {tmp_path.drive}")
    assert browser.folder == Path(tmp_path.anchor)
