"""Suggest's reasons in the window."""

from game.ui.dialogs import Progress
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put
from tests.support.suggesting import ESCORT, ambushed_escort


def reasons(player):
    return [text.partition(":")[0] for text in player.texts() if text.startswith(("Ash: ", "Birch: "))]


def test_a_reason_shows_for_as_long_as_its_plan_stands():
    player = drill(put("cc", 5, 3, name="Ash"), put("cc", 5, 7, name="Birch"), put("teleborg", 24, 6), mode="solo")
    assert reasons(player) == []
    player.press("shift+s")
    assert reasons(player) == ["Ash", "Birch"] and player.sees("at Teleborg (")
    assert player.faults_at_every_size() == []
    player.press("tab")
    assert reasons(player) == ["Birch"]
    player.click_on(at(3, 6))
    assert "Birch" not in reasons(player)
    player.press("1")
    assert reasons(player) == ["Ash"]
    player.run()
    assert player.match.outcome is None
    assert reasons(player) == []


def test_a_long_search_goes_on_behind_a_dialog_and_then_run_does_not_ask(monkeypatch):
    monkeypatch.setattr("game.ordering.suggesting.drafting.STEPS_AT_ONCE", 1)
    player = drill(*ambushed_escort(), **ESCORT)
    screen = player.screen
    opened = []
    push = player.window.push
    monkeypatch.setattr(player.window, "push", lambda dialog: (opened.append(type(dialog)), push(dialog)))
    player.press("shift+s")
    player.settle(until=lambda: player.screen is screen)
    assert player.sees("for the mission's sake")
    player.run()
    assert opened == [Progress]
