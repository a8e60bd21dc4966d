import os

import pytest

from game.base.folders import MAPS, user_folder
from game.editor.edit_session import EditSession
from game.editor.recovery import recovery_copies
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.tmx.loading import load_map
from tests.support.editor import Editing, write_field

SCENARIO = """# My own words.
map = "field.tmx"
turn_limit = 8  # Short.

# The hero.
[[place]]
unit = "cc"
at = [1, 1]
pu = 90

# The foe.
[[place]]
unit = "skitter"
at = "9,7"
"""


@pytest.fixture
def field(tmp_path):
    return write_field(tmp_path / "field.tmx")


def terrains_in(path):
    board = load_map(path, shipped_data()).board
    return {board.ground(at).terrain for at in board.grid}


def edited_in_tiled(path):
    write_field(path, terrain="ice")
    os.utime(path, (1, 1))


def test_saving_asks_before_it_first_replaces_a_file_and_not_after(field):
    gm = Editing(field)
    before = field.read_bytes()
    gm.tap(1, 1)
    gm.press("ctrl+s", "escape")
    assert (field.read_bytes(), gm.sees("Not saved")) == (before, True)
    gm.press("ctrl+s", "enter")
    gm.click("Mud")
    gm.tap(2, 2)
    gm.press("ctrl+s")
    gm.wait(2)
    assert (terrains_in(field), gm.screen, gm.sees("Reloaded")) == ({"flat", "dense_woods", "mud"}, gm.editor, False)


def test_save_as_asks_about_the_other_file_of_the_pair(field):
    other = field.with_name("b.toml")
    other.write_text("mine")
    gm = Editing(field)
    gm.press("u")
    gm.tap(1, 1)
    gm.press("ctrl+shift+s")
    gm.type("b")
    gm.press("enter")
    assert (gm.sees("Replace what is there?"), other.read_text()) == (True, "mine")


def test_a_shipped_scenario_is_saved_as_a_copy_in_the_users_folder():
    before = (MAPS / "ferry-road.tmx").read_bytes()
    gm = Editing(MAPS / "ferry-road.tmx")
    gm.click("Ice")
    gm.tap(5, 5)
    gm.press("ctrl+s", "enter")
    copy = load_scenario(user_folder("maps") / "ferry-road.toml")
    assert copy.board.ground(copy.board.grid.hex_at(5, 5)).terrain == "ice"
    assert (MAPS / "ferry-road.tmx").read_bytes() == before
    assert 'source="tileset/' in (user_folder("maps") / "ferry-road.tmx").read_text()


def test_a_scenarios_own_placements_and_comments_are_kept_and_its_map_is_left_alone(field):
    file = field.with_name("raid.toml")
    before = field.read_bytes()
    file.write_text(SCENARIO)
    gm = Editing(file)
    gm.press("u")
    gm.stroke((9, 7), (8, 5))
    gm.tap(2, 3)
    gm.press("ctrl+s", "enter")
    units = load_scenario(file).units
    grid = gm.draft.board.grid
    assert [(each.unit, grid.cell_of(each.at), each.pu) for each in units] == [
        ("cc", (1, 1), 90),
        ("skitter", (8, 5), None),
        ("cc", (2, 3), None),
    ]
    assert all(line in file.read_text() for line in SCENARIO.splitlines() if "9,7" not in line)
    assert field.read_bytes() == before


def test_a_change_in_tiled_is_reloaded(field):
    gm = Editing(field)
    edited_in_tiled(field)
    gm.wait(2)
    assert (len(gm.cells("ice")), gm.sees("Not saved")) == (108, False)


def test_a_change_in_tiled_never_costs_either_set_of_edits_unasked(field):
    gm = Editing(field)
    gm.tap(1, 1)
    gm.press("ctrl+s", "enter")
    gm.tap(2, 2)
    edited_in_tiled(field)
    gm.wait(2)
    gm.click("Reload")
    assert gm.cells("dense_woods") == set()
    gm.press("ctrl+z")
    assert gm.cells("dense_woods") == {(1, 1), (2, 2)}
    gm.press("ctrl+s")
    assert (gm.sees("Replace what is there?"), terrains_in(field)) == (True, {"ice"})


def test_a_broken_file_leaves_the_open_map_as_it_is(field):
    gm = Editing(field)
    field.write_text("<map")
    gm.wait(2)
    assert gm.sees("cannot be reloaded")
    gm.press("enter")
    gm.tap(1, 1)
    gm.drop(field)
    assert gm.sees("not valid XML")
    assert gm.cells("dense_woods") == {(1, 1)}


def test_unsaved_work_is_recovered_after_a_crash(field):
    gm = Editing(field)
    gm.tap(1, 1)
    gm.press("u")
    gm.tap(3, 3)
    gm.press("s")
    gm.click("Turn limit +")
    gm.wait(4)
    gm.settle(until=recovery_copies)
    gm = Editing(field)
    gm.click("Recover")
    assert (gm.cells("dense_woods"), len(gm.draft.pieces), gm.draft.data["turn_limit"]) == ({(1, 1)}, 1, 13)
    gm.press("ctrl+s", "enter")
    gm.step()
    assert (EditSession.open(field).draft.data["turn_limit"], recovery_copies()) == (13, [])


def test_a_map_that_was_never_saved_is_rescued_from_an_error():
    gm = Editing()
    gm.press("b", "enter")
    gm.tap(4, 4)
    assert gm.editor.rescue().exists()
    gm = Editing()
    gm.click("Recover")
    assert gm.cells("dense_woods") == {(4, 4)}


def test_leaving_or_quitting_asks_about_unsaved_work(field):
    gm = Editing(field)
    gm.tap(1, 1)
    gm.quit()
    gm.click("Cancel")
    gm.wait(4)
    gm.press("escape", "escape")
    gm.click("Discard")
    assert (gm.sees("The menu"), recovery_copies(), terrains_in(field)) == (True, [], {"flat"})
    gm = Editing(field)
    gm.tap(1, 1)
    gm.quit()
    gm.press("enter", "enter")
    assert (gm.window.is_open, terrains_in(field)) == (False, {"flat", "dense_woods"})


def test_a_save_that_fails_says_so_and_closes_nothing(field):
    gm = Editing(field)
    gm.tap(1, 1)
    field.unlink()
    field.mkdir()
    gm.press("escape", "escape", "enter")
    assert gm.sees("cannot be written")
    gm.press("enter")
    assert (gm.screen, gm.sees("Not saved")) == (gm.editor, True)


def test_saving_what_was_opened_from_my_maps_asks_nothing():
    gm = Editing(path := write_field(user_folder("maps") / "mine.tmx"))
    gm.tap(1, 1)
    gm.press("ctrl+s")
    assert (gm.screen, terrains_in(path)) == (gm.editor, {"flat", "dense_woods"})
