import pygame
import pytest

from game.base.folders import user_folder
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.tmx.loading import load_map
from game.session.match import Match
from tests.support.editor import Editing, write_field
from tests.support.tiled import layer, tile, tileset, write_tmx


@pytest.fixture
def gm(tmp_path):
    return Editing(write_field(tmp_path / "field.tmx"))


def test_from_an_idea_to_a_battle_that_saves_and_plays():
    gm = Editing()
    gm.press("g")
    gm.click("Forest")
    gm.press("enter", "u")
    grid = gm.draft.board.grid
    west, east = (gm.draft.document.map.zone(name) for name in ("commandos", "aliens"))
    for at in west[20:23]:
        gm.tap(*grid.cell_of(at))
    gm.click("Skitter")
    gm.tap(*grid.cell_of(east[20]))
    gm.click("Arrives on turn +")
    gm.tap(*grid.cell_of(east[30]))
    gm.press("s")
    gm.click("Add an objective")
    gm.choose("Kind", "Hold a zone")
    gm.press("enter", "f5")
    assert gm.inputs <= 20
    (scenario,) = gm.battles
    assert [(unit.unit, unit.side, unit.turn) for unit in scenario.units] == [
        *[("cc", "commandos", 1)] * 3,
        *(("skitter", "aliens", turn) for turn in (1, 2)),
    ]
    assert [(goal.kind, goal.zone, goal.count) for goal in scenario.settings.objectives] == [("hold", "centre", 6)]
    assert len(Match.begin(scenario, 1).battle.view(None).units) >= 4

    gm.press("ctrl+s")
    gm.type("dark wood")
    gm.press("enter")
    saved = load_scenario(user_folder("maps") / "dark wood.toml")
    assert (saved.units, saved.zones, saved.settings.objectives) == (
        scenario.units,
        scenario.zones,
        scenario.settings.objectives,
    )
    assert (saved.settings.title, gm.sees("Not saved")) == ("Dark Wood", False)


def test_brush_line_box_and_fill_each_paint_one_step_that_can_be_undone(gm):
    gm.click("Water")
    gm.stroke((1, 1), (4, 1), (6, 1))
    water = {(column, 1) for column in range(1, 7)}
    assert gm.cells("water") == water
    gm.click("Wall")
    gm.press("l")
    gm.stroke((0, 4), (3, 7), (11, 4))
    assert gm.cells("wall") == {(column, 4) for column in range(12)}
    gm.click("Swamp")
    gm.press("f")
    gm.tap(5, 7)
    assert gm.cells("swamp") == {(column, row) for column in range(12) for row in range(5, 9)}
    gm.click("Building")
    gm.click("Thatch")
    gm.click("Height, m +")
    gm.press("r")
    gm.stroke((10, 2), (8, 0))
    assert len(gm.cells("building")) == 9
    assert (gm.ground(9, 1).look, gm.ground(9, 1).height) == ("thatch", 650)
    gm.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert gm.cells(lambda ground: ground.terrain != "flat") == water
    gm.press("ctrl+z")
    assert (gm.cells("water"), gm.sees("Not saved")) == (set(), False)
    gm.press("ctrl+y", "ctrl+shift+z")
    assert len(gm.cells("wall")) == 12


def test_a_stroke_raises_each_hex_once_and_a_right_click_copies_a_level(gm):
    gm.press("e")
    gm.stroke((2, 2), (4, 2), (2, 2))
    gm.tap(3, 2)
    assert [gm.ground(column, 2).elevation for column in range(1, 6)] == [0, 40, 80, 40, 0]
    gm.tap(3, 2, button=3)
    gm.tap(8, 6)
    assert gm.ground(8, 6).elevation == 80
    gm.click("Smooth")
    gm.tap(8, 6)
    assert gm.ground(8, 6).elevation == 10


def test_a_current_follows_the_stroke_and_keeps_to_the_water(gm):
    gm.click("Water")
    gm.stroke((2, 4), (6, 4))
    gm.press("c", "]")
    gm.stroke((7, 4), (6, 4), (1, 4))
    assert gm.cells(lambda ground: ground.current) == gm.cells("water")
    assert {gm.draft.board.grid.heading(gm.ground(column, 4).towards) for column in range(2, 7)} == {270}


def test_units_are_placed_moved_changed_and_removed(gm):
    gm.press("u")
    gm.tap(2, 2)
    gm.click("Bulwark")
    for refused in ((0, 5), (4, 2)):
        gm.tap(*refused)
    assert gm.sees("too big") and gm.sees("Commando is in the way")
    gm.tap(8, 5)
    gm.stroke((2, 2), (2, 4), (3, 6))
    gm.fill("Name", "Zoë")
    gm.fill("PU", "120")
    gm.press("enter")
    gm.click("Nothing")
    gm.click("Battery pack")
    gm.click("Hidden at first")
    zoe, bulwark = gm.draft.scenario().units
    assert (zoe.name, zoe.pu, zoe.items, zoe.hidden) == ("Zoë", 120, ("battery",), True)
    assert (gm.draft.board.grid.cell_of(zoe.at), bulwark.side) == ((3, 6), "aliens")
    gm.press("ctrl+d")
    gm.tap(9, 5, button=3)
    gm.click("Delete")
    assert [(unit.name, unit.pu) for unit in gm.draft.scenario().units] == [("Zoë", 120), ("", 120)]


def test_items_labels_private_notes_and_zones(gm):
    gm.press("i")
    gm.click("Beacon")
    gm.tap(1, 1)
    gm.press("n")
    gm.tap(3, 3)
    gm.type("The inn")
    gm.click("Private note")
    gm.tap(7, 3)
    gm.type("A trap")
    gm.press("escape", "z")
    gm.stroke((2, 6), (5, 6))
    gm.click("Erase")
    gm.tap(3, 6)
    gm.press("s")
    gm.click("Sides")
    gm.choose("Deploy", "Deploys in zone 1")
    gm.press("enter")
    gm.fill("Name", "West gate")
    made = gm.draft.scenario()
    assert [item.item for item in made.items] == ["beacon"]
    assert [(label.text, label.private) for label in made.labels] == [("The inn", False), ("A trap", True)]
    assert [made.board.grid.cell_of(at) for at in made.zones[0].hexes] == [(2, 6), (4, 6), (5, 6)]
    assert made.settings.sides["commandos"].deploy == made.zones[0].name == "West gate"


def test_sides_story_and_rules(gm):
    gm.press("s")
    gm.click("Turn limit +")
    gm.click("Sides")
    gm.click("Add a side")
    gm.click("Remove side", nth=1)
    gm.choose("Player", "Computer: hard", nth=1)
    gm.click("Story")
    gm.fill("Title", "Last light")
    gm.click("Rules")
    for label in ("Part condition", "Stray shots", "Fog of war", "10 m"):
        gm.click(label)
    made = gm.draft.scenario()
    settings = made.settings
    assert {key: side.player for key, side in settings.sides.items()} == {"commandos": "human", "side_3": "hard"}
    assert (settings.title, settings.turn_limit, settings.fog, made.board.metres_per_hex) == (
        "Last light",
        13,
        False,
        10,
    )
    assert settings.rules.switches == ("hit_locations", "part_condition")


def test_a_unit_type_is_edited_or_added_for_this_scenario_only(gm):
    gm.press("u")
    gm.click("Trooper")
    gm.click("Edit this type")
    gm.click("Laser +")
    gm.click("Apply")
    gm.click("New type")
    gm.type("Hive guard")
    gm.click("Claws")
    gm.click("Add")
    gm.tap(5, 5)
    made = gm.draft.scenario()
    shipped = shipped_data().units["trooper"]
    guard = made.game_data.units[made.units[0].unit]
    assert made.game_data.units["trooper"].dv.laser == guard.dv.laser == shipped.dv.laser + 5
    assert (guard.name, guard.weapons, guard.art) == ("Hive guard", (*shipped.weapons, "claws"), "trooper")


def test_a_problem_stops_the_run_and_leads_to_its_piece(gm):
    gm.press("u")
    gm.click("Trooper")
    gm.tap(5, 5)
    gm.press("t")
    gm.click("Wall")
    gm.tap(6, 5)
    gm.press("f5")
    assert (gm.battles, gm.sees("cannot stand at 5,5")) == ([], True)
    gm.click("Show")
    gm.press("delete", "f5")
    assert gm.battles[0].settings.mode == "table"


def test_a_foreign_tile_is_given_a_meaning_by_clicking_it(tmp_path):
    path = write_tmx(tmp_path, tileset(tile(2, terrain="lava")), layer([[1, 2, 1], [2, 3, 1]]))
    gm = Editing(path)
    assert gm.sees("1 problem")
    gm.move("Without a meaning: 3")
    before = gm.window.surface.subsurface(viewport := gm.editor.workspace.desk.control.camera.viewport).copy()
    gm.click("Without a meaning: 3")
    assert pygame.image.tobytes(gm.window.surface.subsurface(viewport), "RGB") != pygame.image.tobytes(before, "RGB")
    gm.click("Deep water")
    gm.tap(0, 0)
    assert gm.sees("Without a meaning: 2")
    gm.click("Mud")
    gm.tap(1, 1)
    gm.tap(0, 1)
    gm.tap(1, 0, button=3)
    gm.press("ctrl+s", "enter")
    board = load_map(path, shipped_data()).board
    assert [board.ground(at).terrain for at in board.grid] == [
        "submerged",
        "flat",
        "submerged",
        "flat",
        "mud",
        "submerged",
    ]
    assert not path.with_suffix(".toml").exists()


def test_a_dropped_picture_gets_a_grid_and_reaches_the_table_with_its_art(tmp_path):
    picture = pygame.Surface((400, 300))
    picture.fill((200, 30, 160))
    pygame.image.save(picture, tmp_path / "scan.png")
    gm = Editing()
    gm.drop(tmp_path / "scan.png")
    gm.fill("Hex size, px", "40")
    gm.press("enter")
    before = gm.screen.alignment.pivot
    gm.drag((800, 400), (820, 400))
    assert gm.screen.alignment.pivot != before
    gm.click("Use this grid")
    assert (gm.draft.board.grid.columns, gm.draft.board.grid.rows) in ((9, 9), (10, 9))
    gm.click("Wall")
    gm.tap(4, 4)
    gm.press("v")
    gm.move((0, 0))
    gm.settle()
    assert gm.screenshot().get_at([round(n) for n in gm.px(4, 4)])[:3] == (200, 30, 160)
    box = gm.draft.document.picture[1]
    gm.click("File")
    gm.click("Line the picture up again…")
    gm.click("Across, px +", holding="shift")
    gm.click("Use this grid")
    assert gm.draft.document.picture[1] == pytest.approx((box[0] - 0.25, *box[1:]), abs=0.01)
    gm.press("f5")
    on_table = load_map(user_folder("table") / "scan.tmx", shipped_data())
    assert (str(on_table.path), on_table.own_art, gm.cells("wall")) == (gm.battles[0].settings.map_path, True, {(4, 4)})


def test_nothing_is_clipped_or_overlaps(gm):
    gm.press("u")
    gm.tap(3, 3)
    gm.tap(3, 3)
    assert gm.faults_at_every_size() == []
    for keys in ("t", "e", "c", "i", "z", "n", "v", "s", "ctrl+tab", "ctrl+tab", "ctrl+tab", "escape u"):
        gm.press(*keys.split())
        assert gm.faults() == []
    gm.click("New type")
    assert gm.faults() == []
