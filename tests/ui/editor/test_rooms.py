"""Rooms, their fittings and props, made through real input."""

import pygame
import pytest
from PIL import Image

from game.base.grid import Grid
from game.editor.edit_session import EditSession
from game.editor.scenario_draft import ScenarioDraft
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.model.board import Link
from game.model.large_props import part_of
from tests.support.editor import Editing, write_field


def edge(left, top, right, bottom):
    return {(x, y) for x, y in box(left, top, right, bottom) if x in (left, right) or y in (top, bottom)}


def box(left, top, right, bottom):
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}


def test_a_drag_builds_a_room_and_the_next_shares_its_wall_and_keeps_its_door(gm):
    gm.press("w")
    gm.stroke((1, 1), (5, 6))
    assert gm.cells("wall") == edge(1, 1, 5, 6)
    assert gm.cells(lambda ground: ground.ceiling == 300) == box(1, 1, 5, 6)
    gm.tap(5, 3)
    gm.stroke((10, 6), (6, 1))
    assert gm.cells("door") == {(5, 3)}
    assert gm.cells("wall") == (edge(1, 1, 5, 6) | edge(5, 1, 10, 6)) - {(5, 3)}
    gm.press("ctrl+z")
    assert gm.cells("wall") == edge(1, 1, 5, 6) - {(5, 3)}
    gm.press("ctrl+z", "ctrl+z")
    assert not gm.cells(lambda ground: ground.terrain != "flat" or ground.ceiling)
    gm.stroke((1, 1), (2, 6))
    assert gm.sees("at least 3 × 3")


@pytest.mark.parametrize(("label", "terrain"), [("Door", "door"), ("Locked", "locked_door"), ("Window", "window")])
def test_a_click_makes_an_opening_and_a_right_click_walls_it_up(gm, label, terrain):
    gm.press("w")
    gm.stroke((1, 1), (5, 6))
    wall = gm.ground(3, 1)
    gm.click(label)
    gm.tap(3, 1)
    assert (gm.ground(3, 1).terrain, gm.ground(3, 1).ceiling) == (terrain, 300)
    gm.tap(3, 1, button=3)
    assert gm.ground(3, 1) == wall


def test_two_clicks_join_two_storeys_and_a_room_in_a_building_keeps_its_storey(gm):
    gm.press("w")
    gm.stroke((0, 0), (4, 8))
    gm.fill("Storey", "-1")
    gm.press("enter")
    gm.stroke((7, 0), (11, 8))
    gm.stroke((0, 0), (4, 4))
    assert gm.cells(lambda ground: ground.floor == -1) == box(7, 0, 11, 8)
    gm.click("Ladder")
    gm.tap(0, 0)
    assert gm.sees("that a person can stand in")
    gm.tap(2, 6)
    gm.press("escape")
    gm.tap(2, 2)
    gm.tap(9, 2)
    cell = gm.draft.board.grid.hex_at
    assert gm.draft.board.links == (Link(cell(2, 2), cell(9, 2), "ladder"),)
    gm.tap(9, 2, button=3)
    assert gm.draft.board.links == ()
    gm.press("ctrl+z")
    assert len(gm.draft.board.links) == 1


def test_a_room_is_dug_out_of_solid_rock(tmp_path):
    gm = Editing(write_field(tmp_path / "rock.tmx", terrain="wall"))
    gm.press("w")
    gm.stroke((1, 1), (5, 6))
    assert gm.cells("flat") == box(2, 2, 4, 5)


def test_a_fence_keeps_to_its_column_and_stops_at_a_wall(gm):
    gm.press("w")
    gm.stroke((1, 1), (5, 4))
    gm.click("Fence")
    gm.stroke((3, 4), (3, 8))
    assert gm.cells("fence") == box(3, 5, 3, 8)


def test_ceilings_and_storeys_are_seen_set_and_cleared_over_a_picture(tmp_path):
    Image.new("RGB", (240, 160), "tan").save(tmp_path / "inn.png")
    document = MapDocument.on_picture(tmp_path / "inn.png", Grid(12, 9), (0, 0, 12.5, 8), shipped_data())
    gm = Editing(EditSession(ScenarioDraft.from_map(document), saved=False))
    gm.press("w")
    for label, field, value in (("Ceiling", "ceiling", 300), ("Storeys", "floor", 1)):
        gm.click(label)
        gm.press("r")
        gm.settle()
        beside_number = pygame.Vector2(gm.px(4, 4)) + pygame.Vector2(0, 20)
        before = gm.window.surface.get_at(beside_number)
        gm.stroke((2, 2), (6, 5))
        gm.press("b")
        gm.tap(2, 2, holding="ctrl")
        gm.settle()
        assert gm.window.surface.get_at(beside_number) != before
        painted = gm.cells(lambda ground, field=field, value=value: getattr(ground, field) == value)
        assert painted == box(2, 2, 6, 5) - {(2, 2)}
    saved = gm.draft.edited_document().map.board
    assert all(saved.ground(at) == gm.draft.board.ground(at) for at in saved.grid)


def test_a_car_is_stamped_turned_refused_and_removed_whole(gm):
    gm.press("o")
    gm.tap(2, 1)
    across = gm.cells(part_of)
    assert (len(across), len({y for _, y in across})) == (8, 2)
    gm.press("x")
    gm.tap(8, 4)
    down = gm.cells(part_of) - across
    assert len({y for _, y in down}) == 5
    gm.tap(8, 5)
    assert gm.sees("The car is in the way.")
    gm.tap(*min(across), button=3)
    assert gm.cells("barricade") == down
    gm.press("ctrl+z")
    assert gm.cells("barricade") == across | down


def test_the_map_is_resized_in_one_step_of_undo(gm):
    gm.press("w")
    gm.stroke((1, 1), (5, 6))
    gm.choose("File", "Resize the map…")
    gm.fill("Left", "3")
    gm.press("tab")
    assert gm.faults_at_every_size() == []
    gm.click("Resize")
    assert gm.cells("wall") == edge(4, 1, 8, 6)
    gm.settle()
    gm.press("ctrl+z")
    gm.settle()
    assert gm.draft.board.grid.columns == 12


def test_no_panel_is_clipped(gm):
    gm.press("w")
    for label in ("Room", "Locked", "Fence", "Lift", "Ceiling", "Storeys", "Props"):
        gm.click(label)
        assert gm.faults() == []
