from dataclasses import replace

import pygame

from game.base.folders import user_folder
from game.base.grid import Grid
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.model.board import Ground
from game.model.orders import AddUnit
from game.model.scenario import Placement
from systems.command import PERSONAL_MOVEMENT
from tests.support.editor import Editing, write_field
from tests.support.gm_table import Gm
from tests.support.skirmish import at, put, scenario_of


def begun(*units, **options):
    gm = Gm(scenario_of(put("cc", 3), put("trooper", 9), *units, **options))
    gm.run()
    return gm


def test_the_start_page_lists_my_maps_even_a_broken_one():
    write_field(user_folder("maps") / "ambush.tmx")
    (user_folder("maps") / "broken.toml").write_text("map = ")
    gm = Gm(None)
    gm.click("broken")
    assert gm.sees("TOML") and gm.faults_at_every_size() == []
    gm.click("ambush")
    gm.press("enter")
    assert gm.view.settings.title == "Ambush"
    assert "Place units" in gm.refusal("Is this fair?")
    gm.run()
    assert gm.view.clock.turn == 0


def test_escape_closes_the_declarations_before_it_opens_the_menu():
    gm = begun()
    gm.press("ctrl+d", "escape")
    assert (gm.screen, gm.table_screen.tool_bar.shows_declarations) == (gm.table_screen, False)


def test_enter_finishes_a_label_and_escape_goes_to_select(tmp_path):
    gm = Editing(write_field(tmp_path / "field.tmx"))
    gm.press("n")
    gm.click("Private note")
    gm.tap(2, 2)
    gm.step()
    gm.type("Trap")
    gm.press("enter", "u")
    assert (gm.draft.pieces[0].name, gm.editor.workspace.tool.name) == ("Trap", "Units")
    gm.press("escape")
    assert (gm.screen, gm.editor.workspace.tool.name) == (gm.editor, "Select")
    assert gm.sees("Private")


def test_a_sight_line_names_an_empty_hex_and_the_opacity_that_it_crosses():
    gm = begun(cells={at(5): "thin_woods"})
    gm.press("ctrl+4", "s")
    gm.click_on("cc")
    gm.point_at(at(7))
    assert gm.sees("To empty hex") and gm.sees("Opacity crossed") and not gm.sees("In plain sight")
    gm.press("m")
    assert gm.sees("Farthest for free")


def test_one_unit_can_be_taken_back_from_the_computers_side():
    gm = begun(put("skitter", 12))
    gm.session.set_side_player("aliens", "easy")
    gm.press("ctrl+2")
    gm.click_on("trooper")
    gm.choose("Played by", "You")
    assert [gm.session.player_of(gm.named(name)) for name in ("trooper", "skitter")] == ["human", "easy"]


def test_the_dice_say_what_they_are_for_and_skip_the_footwork_of_one_who_stands():
    gm = begun()
    gm.session.battle.define("runner", replace(gm.named("cc").type, skills={PERSONAL_MOVEMENT[0]: 40}))
    gm.session.edit(AddUnit(Placement("runner", "commandos", at(2, 9))))
    assert [roll.occasion.purpose for roll in gm.session.battle.upcoming_rolls()] == ["personal movement"]
    gm.click_on("trooper")
    gm.click("all dice")
    gm.run(skip=False)
    assert gm.sees("Phase 1: your dice") and gm.sees("Laser at Trooper 1")


def test_a_picture_is_saved_with_its_map_and_its_terrain_is_badged_for_the_gm(tmp_path):
    pygame.image.save(pygame.Surface((120, 90)), picture := tmp_path / "pic.png")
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
