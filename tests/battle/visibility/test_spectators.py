"""What everyone may see on a screen that the players of all sides watch together."""

from components.battlefield import Clock
from components.plan import Plan
from components.vitals import Power
from game.battle.visibility.spectators import spectator_report, spectator_view
from game.model.events import Acted, Fell, PowerChanged, Sighted, Stepped, TurnBegan
from game.model.record import SideReport
from tests.support.skirmish import Skirmish, at, fire, put


def test_spectators_see_every_unit_from_outside_and_no_hidden_or_awaited_one():
    units = put("cc", 2), put("cc", 4, hidden=True), put("cc", 6, turn=3), put("skitter", 9)
    view = spectator_view(Skirmish.of(*units).plan(1, fire("laser", 4)).view("commandos"))
    assert (list(view.units), view.side, view.knowledge) == ([1, 4], None, {})
    assert (view.units[1].plan, Power in view.units[1]) == (Plan(), False)


def test_spectators_read_neither_a_teams_own_events_nor_its_secret_fields_nor_its_hidden_units_deeds():
    secret = PowerChanged(1, -5, "attack"), Sighted(3, "commandos", first=True), Stepped(2, at(4), at(5))
    events = TurnBegan(1), Fell(1, None), *secret, Acted(1, "clairvoyance", at=at(30), amount=8)
    report = spectator_report(SideReport(Clock(1, 5), events, {}, {}), hidden={2})
    assert report.events == (TurnBegan(1), Fell(1, None), Acted(1, "clairvoyance"))
