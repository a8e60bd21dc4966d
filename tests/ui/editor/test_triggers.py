"""Triggers, patrols, notes and handouts, made through real input."""

import pygame
import pytest
from PIL import Image

from game.base.tagged import kinds_of
from game.files.scenarios import load_scenario
from game.files.tmx.writing import write_map
from game.model.battle_map import MapObject
from game.model.scenario import Note
from game.model.triggers import Then, When
from systems.triggers.causes import Enters
from systems.triggers.doors import DoorOpens
from systems.triggers.effects import BringOn, ShowHandout, ShowMessage, Wake
from tests.support.boards import board_of
from tests.support.editor import Editing

BOARD = board_of({(6, 6): "door"}, 14, 10)
cell = BOARD.grid.hex_at


@pytest.fixture
def gm(tmp_path):
    """An editor with a commando, three stalkers and a door."""
    places = {(1, 4): "cc", (10, 2): "stalker", (10, 4): "stalker", (12, 6): "stalker"}
    units = [MapObject("unit", "", (cell(*at),), {"unit": unit}) for at, unit in places.items()]
    write_map(tmp_path / "yard.tmx", BOARD, units)
    return Editing(tmp_path / "yard.tmx")


def saved(gm, tmp_path):
    gm.editor.session.save(gm.editor.session.paths_for_save())
    return load_scenario(tmp_path / "yard.toml")


def test_an_ambush_takes_a_key_a_drag_and_a_click_for_each_unit(gm, tmp_path):
    gm.press("g")
    gm.stroke((4, 2), (6, 4))
    gm.tap(10, 2)
    gm.tap(10, 4)
    assert gm.inputs <= 4
    assert gm.faults() == []
    scenario = saved(gm, tmp_path)
    (trigger,) = scenario.preparation.triggers
    assert (trigger.when, trigger.then) == (Enters("commandos", "ambush_1"), (Wake("ambush_1"),))
    assert [(each.duty, each.hidden) for each in scenario.units[1:]] == [("wait", True), ("wait", True), ("", False)]
    (zone,) = scenario.zones
    assert zone.private
    assert cell(5, 3) in zone.hexes

    gm.stroke((3, 7), (4, 8))
    gm.tap(10, 4)
    scenario = saved(gm, tmp_path)
    assert [cell(5, 3) in zone.hexes for zone in scenario.zones] == [False]
    assert [(each.duty, each.hidden, each.tag) for each in scenario.units[1:3]] == [
        ("wait", True, "ambush_1"),
        ("", False, ""),
    ]


def test_a_door_starts_a_trigger_that_brings_on_reserves_and_tells_the_players(gm, tmp_path):
    gm.press("g")
    gm.tap(6, 6)
    gm.choose("Then", "Bring on units")
    gm.tap(12, 6)
    gm.choose("And also…", "Show a message")
    gm.click("Text")
    gm.type("Creak")
    scenario = saved(gm, tmp_path)
    (trigger,) = scenario.preparation.triggers
    assert (trigger.when, trigger.then) == (DoorOpens(cell(6, 6)), (BringOn("door_1"), ShowMessage("Creak")))
    assert [place.at for place in scenario.preparation.reserves] == [cell(12, 6)]
    gm.click("Delete trigger")
    assert "triggers" not in gm.draft.data


def test_every_kind_has_a_form_that_fits(gm):
    gm.press("g")
    gm.click("New trigger")
    for family in (When, Then):
        for kind in kinds_of(family).values():
            gm.choose(family.__name__, kind.LABEL)
            assert gm.faults() == []


def test_a_renamed_zone_keeps_its_trigger(gm, tmp_path):
    gm.press("g")
    gm.stroke((4, 2), (6, 4))
    gm.press("v")
    gm.tap(5, 3)
    gm.fill("Name", "Killing ground")
    assert saved(gm, tmp_path).preparation.triggers[0].when.zone == "Killing ground"


def test_a_patrol_route_is_clicked_out_on_the_map(gm, tmp_path):
    gm.press("v")
    gm.tap(10, 2)
    gm.choose("Duty", "Patrols")
    for point in ((4, 2), (4, 8), (9, 9)):
        gm.tap(*point)
    gm.tap(9, 9, button=3)
    gm.press("enter")
    assert gm.faults() == []
    gm.tap(2, 2)
    patrol = saved(gm, tmp_path).units[1]
    assert (patrol.duty, patrol.patrol) == ("patrol", (cell(4, 2), cell(4, 8)))


def test_long_notes_on_a_hex_a_unit_and_the_scenario_are_saved_whole(gm, tmp_path):
    long = 'A "long" <note> & more. ' * 300
    gm.press("j")
    for open_note in (lambda: gm.tap(3, 3), lambda: gm.tap(10, 2), lambda: gm.click("The scenario")):
        open_note()
        gm.post(pygame.TEXTINPUT, text=long)
        gm.step()
        gm.press("enter")
        gm.type("End")
        gm.click("Done")
    gm.tap(3, 3)
    gm.type("!")
    gm.press("escape")
    scenario = saved(gm, tmp_path)
    assert scenario.preparation.notes == (Note(f"{long}\nEnd!", cell(3, 3)), Note(f"{long}\nEnd"))
    assert scenario.units[1].note == f"{long}\nEnd"


def test_a_handout_takes_a_dropped_picture_and_keeps_it_and_its_trigger_through_changes(gm, tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "face.png")
    gm.press("j")
    gm.click("New handout")
    gm.drop(tmp_path / "face.png")
    gm.click("Done")
    gm.press("g")
    gm.click("New trigger")
    gm.choose("Then", "Show a handout")
    gm.press("j")
    gm.click("Handout 1")
    gm.type("The face")
    assert gm.faults() == []
    gm.click("Done")
    (tmp_path / "elsewhere").mkdir()
    session = gm.editor.session
    session.save(session.paths_for_save_as(tmp_path / "elsewhere" / "copy.toml"))
    preparation = load_scenario(tmp_path / "elsewhere" / "copy.toml").preparation
    assert preparation.triggers[0].then == (ShowHandout("The face"),)
    assert preparation.handouts[0].picture
