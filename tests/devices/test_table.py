"""A seat's page at the GM's table."""

from game.base.hexes import disc
from game.devices.table import TableVenue
from game.gm.gm_session import GmSession
from game.model.edits import AddUnit, Drag, PaintFog, Remove, RollDice, SetDoor, SetVitals
from game.model.scenario import Placement
from game.session.autosave import Autosave
from tests.support.boards import board_of
from tests.support.skirmish import at, put, scenario_of
from tests.support.tabs import Tab


def table():
    """The GM's paint reveals a commando and an enemy, and little else."""
    units = put("cc", 3), put("trooper", 6), put("trooper", 15)
    session = GmSession.begin(scenario_of(*units, board=board_of({at(12): "door"}, 24, 12)), 1)
    session.edit(PaintFog(tuple(disc(at(3), 4)), True))
    (seat,) = TableVenue(session, Autosave(None)).seats("commandos", [()])
    return session, Tab(seat)


def test_concede_is_not_offered():
    _, tab = table()
    tab.press("menu", "Menu")
    assert "Briefing" in tab.words("dialog") and "Concede" not in tab.words("dialog")


def test_the_log_loses_what_the_gm_undid_while_the_page_was_not_told():
    session, tab = table()
    session.edit(RollDice(1, 6))
    tab.poll()
    assert "d6" in str(tab.page.welcome()[0])
    session.undo()
    session.edit(RollDice(1, 8))
    tab.poll()
    log = str(tab.page.welcome()[0])
    assert "d8" in log and "d6" not in log


def test_the_log_gains_what_took_the_place_of_an_undone_secret():
    session, tab = table()
    session.edit(RollDice(1, 6, secret=True))
    tab.poll()
    session.undo()
    session.edit(RollDice(1, 8))
    tab.poll()
    assert "d8" in str(tab.of_type("log")[-1]) and "afresh" not in tab.of_type("log")[-1]


def test_nothing_that_the_gm_does_under_the_fog_sends_a_message_or_changes_a_reply():
    session, tab = table()
    tab.tap(at(6))
    edits = [
        AddUnit(Placement("skitter", "aliens", at(16))),
        AddUnit(Placement("skitter", "aliens", at(4), hidden=True)),
        Drag(3, at(14)),
        SetVitals(3, ip=1),
        SetDoor(at(12), "open"),
        Remove(3),
    ]
    for edit in edits:
        assert session.edit(edit) is None
        assert tab.page.news() == [], edit
    session.edit(RollDice(1, 6, secret=True))
    (reply,) = tab.page.receive({"type": "choose", "key": tab.parts["menu"]["key"]})
    assert "dialog" in reply["parts"]
