"""A GM runs a campaign with the mouse and the keys."""

from collections import Counter
from functools import partial

import pygame
import pytest

from components.identity import ItemIdentity
from game.base.faults import BadInputError
from game.campaign.gm.awards import Award
from game.campaign.gm.battles import end_battle, members_by_key, recruits, saves_of
from game.campaign.gm.places import put_place
from game.campaign.gm.session import CampaignSession
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.gm.campaign_battle import begin_with_party
from game.gm.gm_session import GmSession
from game.gm.journey import OpenTable, go_to_new_map
from game.model.campaign import Place
from game.model.edits import SetVitals
from game.session.autosave import Autosave
from game.session.match import Match
from game.ui import destinations
from game.ui.campaign.journal_page import journal_page
from game.ui.campaign.screen import CampaignScreen
from game.ui.menu.main_menu import MainMenu
from tests.support.campaigns import campaign_with, edit_in_barracks, first, in_barracks
from tests.support.driver import Driver


def at_the_table(session):
    session.change("pin", lambda campaign: setattr(campaign.places[0], "scenario", "ferry-road"))
    gm = Driver(MainMenu(), CampaignScreen(session))
    gm.press("enter")
    return gm


def squad_of(table):
    return {unit.name: unit for unit in table.view.standing if unit.side == table.shown_side and unit.name}


def test_an_evening_from_the_start_page_to_the_barracks():
    gm = Driver(MainMenu())
    gm.window.go_to(destinations.GmTable())
    gm.press("c", "n")
    gm.type("Tuesdays")
    gm.click("None")
    assert not gm.faults()
    gm.press("enter", "r", "down", "enter")
    gm.click("Done")
    session = gm.screen.session
    name = first(session).name
    gm.click("Add a place or a battle…")
    gm.choose("Battle", "Ferry Road")
    assert not gm.faults()
    gm.click("Save")
    gm.press("enter")
    assert session.campaign.force.squad_at == session.campaign.places[1].at
    power = first(session).character.pu or 200
    gm.press("enter")
    table = gm.screen.session
    assert list(squad_of(table)) == [name]
    table.edit(SetVitals(squad_of(table)[name].id, ip=77))
    gm.press("escape")
    gm.click("Save and leave")
    gm.click("Won")
    assert not gm.faults()
    gm.fill("Credits for the ledger", "30000")
    gm.click("End the battle")
    assert (session.campaign.force.credits, gm.sees("Fight it again")) == (30000, True)
    character = in_barracks(name).character
    assert (character.ip, character.pu or 200, character.earned) == (77, power, 4)
    assert [(entry.mission, entry.result) for entry in character.service] == [("Ferry Road", "won")]
    gm.press("ctrl+z")
    assert (in_barracks(name).character.service, in_barracks(name).character.earned) == ((), 0)
    assert gm.refusal("Pass days") == "End the battle at Ferry Road first."


def test_a_battle_over_two_maps_is_taken_from_its_saves_once():
    session = campaign_with("Ada", "Bea", ip=150)
    gm = at_the_table(session)
    gm.quit()
    battle = session.campaign.open_battle
    table = GmSession(Match.resume(read_save(saves_of(battle)[0])))
    squad = squad_of(table)
    assert squad["Ada"].ip == 150
    table.edit(SetVitals(squad["Bea"].id, ip=30))
    there = go_to_new_map(OpenTable(table, Autosave("one")), [squad["Ada"].id], load_scenario(find("rooftops")))
    there.session.edit(SetVitals(squad_of(there.session)["Ada"].id, ip=60))
    there.autosave.save_now(there.session.record())
    edit_in_barracks(name="Cleo")
    end = partial(end_battle, battle_id=battle.id, result="lost", award=Award([1, 2], 3))
    CampaignSession(session.path).change("end", end)
    with pytest.raises(BadInputError, match="ended in another window"):
        session.change("end", end)
    characters = [in_barracks(name).character for name in ("Cleo", "Bea")]
    assert [(each.ip, each.earned, each.service[0].result) for each in characters] == [(60, 3, "lost"), (30, 3, "lost")]
    assert "Ferry Road and Rooftops" in session.campaign.evenings[0].entries[-2].text


def test_continue_opens_a_battle_over_its_campaign_until_it_is_ended():
    session = campaign_with()
    at_the_table(session).quit()
    gm = Driver(MainMenu())
    gm.press("c", "escape")
    gm.click("Save and leave")
    gm.click("End the battle")
    assert in_barracks().character.earned == 4
    gm.press("escape", "c")
    assert gm.sees("None of your campaigns is waiting")


def test_a_battle_whose_save_has_gone_can_still_be_ended():
    session = campaign_with(ip=150)
    at_the_table(session).quit()
    saves_of(session.campaign.open_battle)[0].unlink()
    gm = Driver(CampaignScreen(session))
    gm.click("End the battle…")
    assert gm.sees("Its save has gone")
    gm.press("enter")
    assert (session.campaign.open_battle, in_barracks().character.ip) == (None, 150)


def test_a_battle_whose_save_is_damaged_can_be_called_off():
    session = campaign_with()
    at_the_table(session).quit()
    save = saves_of(session.campaign.open_battle)[0]
    save.write_bytes(save.read_bytes()[:-50])
    gm = Driver(CampaignScreen(session))
    gm.click("End the battle…")
    assert "cannot be read" in gm.refusal("End the battle")
    gm.click("Call it off")
    assert (session.campaign.open_battle, in_barracks().character.earned) == (None, 0)


def test_a_number_that_is_typed_and_entered_is_the_one_awarded():
    gm = Driver(CampaignScreen(campaign_with()))
    gm.press("g")
    gm.fill("Points for each", "6")
    gm.press("enter", "enter")
    assert in_barracks().character.earned == 6


@pytest.mark.parametrize("name", ["convoy", "switchboard", "station", "stretcher-party"])
def test_a_party_takes_over_a_missions_items(name):
    scenario = load_scenario(find(name))
    stock = GmSession.begin(scenario, 1)
    campaign = campaign_with("Ada", "Bea").campaign
    table = begin_with_party(scenario, recruits(campaign), "Tuesdays", "1", members_by_key(campaign))
    carried = Counter(item[ItemIdentity].type for unit in table.view.standing for item in table.view.items_of(unit))
    wanted = Counter(item for place in scenario.units if place.side == stock.shown_side for item in place.items)
    assert carried >= wanted
    assert {"Ada", "Bea"} <= squad_of(table).keys()
    assert any(unit.type.deck for unit in squad_of(table).values()) == bool(scenario.networks)


def test_a_picture_becomes_the_map(tmp_path):
    picture = pygame.Surface((400, 300))
    pygame.image.save(picture, tmp_path / "county.png")
    session = campaign_with()
    gm = Driver(CampaignScreen(session))
    gm.click("Name and map")
    gm.drop(tmp_path / "county.png")
    gm.press("enter")
    gm.click("Save")
    assert session.campaign.map.file == "maps/county.tmx"
    assert session.campaign.force.squad_at in gm.screen.map_page.view.country.board.grid
    (session.path.parent / "maps" / "county.tmx").unlink()
    gm.open(CampaignScreen(session))
    assert gm.sees("The map cannot be shown")


def test_nothing_is_clipped_on_any_page():
    gm = Driver(CampaignScreen(campaign_with("Ada", "Bea", ip=100)))
    for key in ("t", "o", "l", "j", "n", "escape", "t", "i", "escape", "g"):
        gm.press(key)
        assert not gm.faults(), key


def test_the_page_keeps_text_as_text_and_gives_no_secret_away():
    session = campaign_with(theatre=1)
    session.change("note", lambda campaign: campaign.force.note("note", "<b>Ambush</b>"))
    view = CampaignScreen(session).map_page.view
    campaign = session.campaign
    page = journal_page(campaign, view.picture_for_players(campaign))
    assert b"&lt;b&gt;Ambush" in page
    assert b"<h3>Evening 1: " in page
    free = next(at for at in view.country.board.hexes if not campaign.place_at(at))
    put_place(campaign, Place(0, "Lair", free, scenario="ferry-road", note="A secret"), None)
    assert journal_page(campaign, view.picture_for_players(campaign)) == page
    campaign.places[-1].visited = True
    assert journal_page(campaign, view.picture_for_players(campaign)) != page
