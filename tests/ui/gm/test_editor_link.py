import os
from dataclasses import replace

import pytest

from components.battlefield import Clock
from game.base.folders import user_folder
from game.cli import main
from game.editor.resizing import resized
from game.editor.unit_types import with_own_picture
from game.files.commandos import enlist, load_commando
from game.files.handbook import handbook
from game.files.saves.storage import list_saves
from game.files.scenarios import load_scenario
from game.files.tmx.resizing import Margins
from game.files.tmx.writing import write_map
from game.model.board import Ground
from game.model.edits import PaintFog
from game.ui.editor.screen import EditorScreen
from tests.support.boards import board_of
from tests.support.gm_table import Gm, gm_after_a_shot_on, place_two_units
from tests.support.skirmish import at


def gm_editing_a_blank_map():
    """At the editor, on a new map."""
    gm = Gm(None)
    gm.press("b", "enter")
    return gm


def save_as(gm, name):
    gm.press("ctrl+s")
    gm.fill("File name", name)
    gm.press("enter")


def paint(gm, terrain, *hexes):
    """Changes the terrain of some hexes in the editor, which must be in front."""
    edit_session = gm.screen.session
    board = edit_session.draft.board.changed(dict.fromkeys(hexes, Ground(terrain)))
    edit_session.change(replace(edit_session.draft, board=board), "Paint")


def test_a_battle_carries_on_over_ground_painted_in_the_editor(field):
    gm = gm_after_a_shot_on(field)
    units = gm.view.units
    journal = list(gm.session.battle.journal)
    gm.press("ctrl+p", "f5")
    assert isinstance(gm.screen, EditorScreen)
    paint(gm, "wall", at(5, 11))
    gm.press("f5")
    gm.click("Carry on")
    assert gm.screen is gm.table_screen and gm.table_screen.players_screen.window
    assert (gm.view.units, gm.session.battle.journal) == (units, journal)
    assert gm.view.board.ground(at(5, 11)).terrain == "wall"
    gm.run()
    assert [main(["replay", str(save.path), "--verify"]) for save in list_saves()] == [0]


def test_a_change_in_tiled_that_would_alter_the_past_starts_a_new_log_and_keeps_the_old(field):
    gm = gm_after_a_shot_on(field)
    units = gm.view.units
    write_map(field, board_of({at(6, row): "wall" for row in range(12)}, 20, 14))
    os.utime(field, (1, 1))
    gm.step(2)
    gm.click("Carry on")
    assert (gm.view.units, gm.view.clock) == (units, Clock(1, 2))
    assert gm.named("trooper").id not in gm.table_screen.players_screen.view.units
    gm.run()
    assert [main(["replay", str(save.path), "--verify"]) for save in list_saves()] == [0, 0]


@pytest.mark.parametrize(("named", "answer"), [(True, "Save"), (True, "Discard"), (False, "Save")])
def test_build_on_another_day_edits_the_gms_own_file(named, answer):
    gm = gm_editing_a_blank_map()
    if named:
        save_as(gm, "ambush")
    gm.press("f5")
    place_two_units(gm)
    gm.run()
    gm.press("f5")
    paint(gm, "mud", at(1, 1))
    gm.press("f5", "enter")
    gm.quit()
    gm.click(answer)
    if not named:
        gm.fill("File name", "ambush")
        gm.press("enter")
    gm = Gm(list_saves()[0].path)
    gm.press("f5")
    paint(gm, "ice", at(2, 1))
    gm.press("ctrl+s")
    saved = load_scenario(user_folder("maps") / "ambush.toml")
    assert [saved.board.ground(at(column, 1)).terrain for column in (1, 2)] == ["mud", "ice"]
    assert (saved.settings.title, len(saved.units)) == ("Ambush", 2)


def test_the_battle_takes_the_name_that_it_was_saved_under():
    gm = gm_editing_a_blank_map()
    save_as(gm, "ambush")
    gm.press("f5")
    assert (gm.view.settings.title, gm.view.settings.name) == ("Ambush", "ambush")


@pytest.mark.parametrize("answer", ["Carry on", "Start afresh"])
def test_what_is_placed_at_the_table_reaches_the_scenario_once(answer):
    name = load_commando(enlist(handbook().builds[0]).path).name
    gm = gm_editing_a_blank_map()
    gm.press("f5")
    place_two_units(gm)
    gm.drag_from("trooper", at(10))
    gm.press("b")
    gm.click(name)
    gm.press("enter")
    gm.click_on(at(4, 8))
    gm.click("Items")
    gm.click_on(at(7, 7))
    gm.session.edit(PaintFog((at(3),), True))
    brandt = gm.named(name).type
    for _ in range(2):
        gm.press("f5", "f5")
        gm.click(answer)
        assert [unit.at for unit in gm.view.units.values()] == [at(3), at(10), at(4, 8)]
        assert (gm.view.revealed, gm.named(name).type) == ({at(3)}, brandt)
    gm.press("f5")
    save_as(gm, "ambush")
    saved = load_scenario(user_folder("maps") / "ambush.toml")
    assert [each.at for each in (*saved.units, *saved.items)] == [at(3), at(10), at(4, 8), at(7, 7)]


def test_the_question_says_when_the_log_would_begin_again():
    gm = gm_editing_a_blank_map()
    gm.press("f5")
    place_two_units(gm)
    gm.run()
    gm.press("f5", "f5")
    assert gm.sees("Carry on keeps") and not gm.sees("new log")
    gm.press("escape")
    paint(gm, "wall", *(at(6, row) for row in range(12)))
    gm.press("f5")
    assert gm.sees("new log")


def resize(gm, margins):
    edit_session = gm.screen.session
    edit_session.change(resized(edit_session.draft, margins), "Resize the map")


def test_a_battle_does_not_carry_on_over_a_map_that_has_shifted_and_kept_its_size(field):
    gm = gm_after_a_shot_on(field)
    gm.press("f5")
    resize(gm, Margins(left=2, right=-2))
    gm.press("f5")
    assert gm.sees("cannot carry on") and not gm.sees("Carry on keeps")
    gm.press("escape", "ctrl+z", "f5")
    assert gm.sees("Carry on keeps")


def test_a_battle_that_began_on_a_shifted_map_carries_on_there(field):
    gm = gm_after_a_shot_on(field)
    gm.press("f5")
    resize(gm, Margins(left=2, right=-2))
    gm.press("f5")
    gm.click("Start afresh")
    gm.run()
    gm.run()
    gm.press("f5", "f5")
    assert gm.sees("Carry on keeps")


def test_a_unit_that_is_given_its_own_picture_in_the_editor_is_not_added_again(field):
    gm = gm_after_a_shot_on(field)
    ids = set(gm.view.units)
    gm.press("f5")
    draft = gm.screen.session.draft
    index = draft.pieces.index(draft.pieces_of_kind("unit")[-1])
    gm.screen.session.change(with_own_picture(draft, index, ""), "Give a picture")
    gm.press("f5")
    gm.click("Carry on")
    assert set(gm.view.units) == ids
