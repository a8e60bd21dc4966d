"""A page finds its way to floors whose stairs nobody has seen, without knowing where those are."""

from dataclasses import replace

from game.devices.showing.known_ground import KnownGround, hoping_for_open_ground
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.board import Link
from game.rules.doors import door_at
from game.session.match import Match
from game.session.seat import Seat
from tests.support.skirmish import at
from tests.support.tabs import Tab

UPSTAIRS = at(30, 10)
MENU = ("Briefing and objectives", "Messages", "Watch the last turn again", "Concede…")


def tab_at_the_station():
    match = Match.begin(load_scenario(find("station")), 3)
    tab = Tab(Seat(match, "commandos"))
    tab.send("ready")
    match.run()
    tab.poll()
    return tab


def goes_to_a_door(tab, unit):
    return any(door_at(tab.watcher.view.board, step.to) for step in unit.plan.steps)


def test_a_tap_on_another_floor_leads_into_the_building():
    tab = tab_at_the_station()
    tab.press("menu", "Menu")
    assert len([each for each in tab.buttons("dialog") if each["label"] not in MENU]) == 3
    tab.send("close")
    tab.tap(UPSTAIRS)
    assert "Look for a way there" in tab.words("panel")
    tab.tap(UPSTAIRS)
    assert goes_to_a_door(tab, tab.watcher.units[0])


def test_suggest_goes_in_to_look_for_the_stairs():
    tab = tab_at_the_station()
    tab.press("run", "For all")
    assert any(goes_to_a_door(tab, unit) for unit in tab.watcher.units)


def test_the_guess_does_not_depend_on_where_the_stairs_are():
    view = Match.begin(load_scenario(find("station")), 3).battle.view("commandos")
    moved = view.changed(board=replace(view.board, links=(Link(at(5, 8), UPSTAIRS),)))
    guess, other_guess = (hoping_for_open_ground(KnownGround().only_in(each)).board.links for each in (view, moved))
    assert guess and guess == other_guess
