import pygame

from game.base.folders import user_folder
from game.base.grid import Grid
from game.cli import main
from game.files.commandos import enlist, load_commando
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.files.saves.storage import list_saves
from game.files.tmx.document import MapDocument
from game.model.board import Ground
from game.ui.export import ExportDialog
from game.ui.menu.replay import ReplayScreen
from tests.support.gm_table import Gm, gm_after_a_shot_on, gm_in_battle
from tests.support.skirmish import at, put


def test_the_menu_leads_to_saves_exports_and_the_replay_and_back(field):
    gm = gm_after_a_shot_on(field)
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


def test_the_logs_export_as_text_and_the_players_has_no_secrets(tmp_path):
    gm = gm_in_battle(put("cc", 3), put("trooper", 9), put("stalker", 6, 9, hidden=True, name="Åsa"))
    gm.drag_from("Åsa", at(7, 9))
    for line, name in (("Export the log…", "gm.txt"), ("Export the players' log…", "theirs.txt")):
        gm.menu(line)
        gm.fill("File name", str(tmp_path / name))
        gm.press("enter")
    mine, theirs = ((tmp_path / name).read_text("utf-8") for name in ("gm.txt", "theirs.txt"))
    assert "Åsa" in mine
    assert "Åsa" not in theirs and "Trooper" in theirs


def test_a_barracks_commando_comes_in_and_takes_its_wounds_home():
    path = enlist(handbook().builds[0]).path
    name = load_commando(path).name
    gm = gm_in_battle()
    gm.press("ctrl+3", "b")
    gm.click(name)
    gm.press("enter")
    gm.click_on(at(4, 8))
    gm.press("ctrl+2")
    gm.click_on(name)
    gm.set_number(f"PU of {gm.named(name).pu}", 77)
    gm.menu("Carry IP and PU back…")
    gm.click("Carry back")
    assert load_commando(path).pu == 77
    gm.press("enter")
    gm.run()
    assert main(["replay", str(list_saves()[0].path), "--verify"]) == 0


def test_a_picture_is_saved_with_its_map_and_its_terrain_is_badged_for_the_gm(tmp_path):
    picture = tmp_path / "pic.png"
    pygame.image.save(pygame.Surface((120, 90)), picture)
    document = MapDocument.on_picture(picture, Grid(12, 9), (0, 0, 12, 8), shipped_data())
    path = user_folder("maps") / "pic.tmx"
    document.save(path, document.map.board.changed({at(4, 4): Ground("dense_woods")}), ())
    picture.unlink()
    gm = Gm(path)
    spot = tuple(map(round, gm.pixel(at(4, 4))))
    badged = gm.window.surface.get_at(spot)
    gm.menu("Terrain badges")
    gm.step()
    assert gm.window.surface.get_at(spot) != badged


def test_the_export_for_foundry_says_beforehand_that_the_walls_go_with_it():
    gm = gm_in_battle(put("cc", 3), put("trooper", 9))
    gm.press("ctrl+e")
    assert not gm.sees("A scene file")
    gm.choose("Export for", "Foundry")
    assert gm.sees("A scene file beside it has the walls")
    assert not gm.faults()
