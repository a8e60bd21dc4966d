import os
from dataclasses import replace

import pygame
import pytest

from components.battlefield import Clock
from game.battle.battle import Battle
from game.cli import main
from game.files.saves.storage import list_saves, write_save
from game.files.tmx.writing import write_map
from game.gm.carrying_on import battle_on_edited_map
from game.model.board import Ground
from game.session.match import Match
from game.ui.editor.screen import EditorScreen
from game.ui.export import ExportDialog
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.replay import ReplayScreen
from tests.support.battle_screens import shipped
from tests.support.boards import board_of
from tests.support.driver import Driver
from tests.support.gm_table import Gm
from tests.support.skirmish import at, put, scenario_of


@pytest.fixture
def field(tmp_path):
    write_map(path := tmp_path / "field.tmx", board_of(None, 20, 14))
    return path


def fought_on(path):
    gm = Gm(path)
    gm.click_on(at(3))
    gm.click("Trooper")
    gm.click_on(at(9))
    gm.run()
    gm.click_on("trooper")
    gm.run()
    return gm


def test_from_the_menu_through_a_generated_map_to_the_table_and_back():
    gm = Gm(None)
    assert gm.faults_at_every_size() == []
    gm.press("g")
    gm.click("Use this map")
    editor = gm.screen
    gm.press("f5")
    assert gm.screen is gm.table_screen and gm.table_screen.tool_bar.tool.label == "Add"
    gm.press("f5")
    assert gm.screen is editor
    gm.press("escape", "escape", "f5")
    assert gm.screen is not editor and gm.screen.session.draft.board.ground(at(9)) == gm.view.board.ground(at(9))
    editor = gm.screen
    gm.press("f5")
    gm.menu("Save and leave")
    assert gm.screen is editor
    menu = Driver(MainMenu())
    menu.press("g")
    assert menu.sees("Put it on the table")


def test_a_battle_carries_on_over_ground_painted_in_the_editor(field):
    gm = fought_on(field)
    units, journal = gm.view.units, list(gm.session.battle.journal)
    gm.press("ctrl+p", "f5")
    assert isinstance(gm.screen, EditorScreen)
    session = gm.screen.session
    session.change(replace(session.draft, board=session.draft.board.changed({at(5, 11): Ground("wall")})), "Paint")
    gm.press("f5")
    gm.click("Carry on")
    assert gm.screen is gm.table_screen and gm.table_screen.players_screen.window
    assert (gm.view.units, gm.session.battle.journal) == (units, journal)
    assert gm.view.board.ground(at(5, 11)).terrain == "wall"
    gm.run()
    assert [main(["replay", str(save.path), "--verify"]) for save in list_saves()] == [0]


def test_a_change_in_tiled_that_would_alter_the_past_starts_a_new_log_and_keeps_the_old(field):
    gm = fought_on(field)
    units = gm.view.units
    write_map(field, board_of({at(6, row): "wall" for row in range(12)}, 20, 14))
    os.utime(field, (1, 1))
    gm.step(2)
    gm.click("Carry on")
    assert (gm.view.units, gm.view.clock) == (units, Clock(1, 2))
    assert gm.named("trooper").id not in gm.table_screen.players_screen.view.units
    gm.run()
    assert [main(["replay", str(save.path), "--verify"]) for save in list_saves()] == [0, 0]


def test_only_units_that_are_new_in_the_editor_join_the_battle():
    battle = Battle(scenario_of(put("cc", 3), put("skitter", 9), put("skitter", 9, 7)), 1)
    battle.advance()
    edited = scenario_of(put("cc", 4), put("skitter", 9), put("skitter", 9, 7), put("skitter", 12))
    units = battle_on_edited_map(battle, edited).view(None).units.values()
    assert [unit.at for unit in units] == [at(3), at(9), at(9, 7), at(12)]


def test_a_players_save_opens_as_a_copy(tmp_path):
    write_save(path := tmp_path / "solo.json", Match.begin(shipped("ferry-road"), 1).record())
    written = path.read_bytes()
    gm = Gm(path)
    gm.run()
    assert gm.view.clock.phase > 0
    assert path.read_bytes() == written
    assert [save.table for save in list_saves()] == [True]


def test_a_bad_file_costs_nothing(tmp_path, field, capsys):
    (bad := tmp_path / "bad.tmx").write_text("<map")
    assert main(["gm", str(bad)]) == 2
    assert "bad.tmx" in capsys.readouterr().err
    gm = fought_on(field)
    session = gm.session
    gm.drop(bad)
    assert gm.sees("That did not work")
    gm.press("enter")
    assert gm.screen.session is session
    gm.drop(field)
    assert gm.session is not session and len(list_saves()) == 1


def test_the_menu_leads_to_saves_exports_and_the_replay_and_back(field):
    gm = fought_on(field)
    for line, screen in (("Export or print the map…", ExportDialog), ("Watch the replay", ReplayScreen)):
        gm.menu(line)
        assert isinstance(gm.screen, screen)
        gm.press("escape")
        assert gm.screen is gm.table_screen
    gm.press("ctrl+s")
    gm.fill("Name", "Tuesday")
    gm.press("enter")
    journal = gm.session.battle.journal
    again = Gm(None)
    again.click("Tuesday")
    assert again.session.battle.journal == journal


def test_a_foreign_map_says_that_its_tiles_mean_nothing_yet(tmp_path):
    pygame.image.save(pygame.Surface((28, 32)), tmp_path / "tile.png")
    (path := tmp_path / "theirs.tmx").write_text(
        '<map orientation="hexagonal" width="3" height="2" tilewidth="28" tileheight="32" hexsidelength="16" '
        'staggeraxis="y" staggerindex="odd"><tileset firstgid="1" name="t" tilewidth="28" tileheight="32" '
        'tilecount="1" columns="1"><image source="tile.png" width="28" height="32"/></tileset>'
        '<layer name="l" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer></map>'
    )
    assert Gm(path).sees("all open ground")


def test_nothing_is_clipped_in_any_tool():
    gm = Gm("market-day")
    gm.run()
    gm.press("l")
    gm.press("ctrl+d", "ctrl+p")
    for size, scale in (((1280, 720), 100), ((3840, 2160), 200)):
        gm.resize(size, scale)
        for keys in ("ctrl+1", "ctrl+2", "ctrl+3", "i", "i", "ctrl+4", "s", "z", "ctrl+5", "ctrl+6"):
            gm.press(keys)
            gm.move(gm.table_screen.context.map.camera.viewport.center)
            assert gm.faults() == [], (size, keys)
        gm.players.resize(size, scale)
        assert gm.players.faults() == []
