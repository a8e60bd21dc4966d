"""The line on a unit's card."""

from components.conditions import Affliction, Afflictions
from components.plan import Program
from game.planning.forecast import forecast
from game.planning.unit_status import status_of
from game.text.descriptions import state_words
from tests.support.skirmish import Skirmish, put


def test_a_passive_program_is_no_order():
    view = Skirmish.of(put("cc", 5)).plan(1, programs=(Program.EMMER_NET,)).view("commandos")
    assert status_of(view, view.units[1], forecast(view, view.units[1]))[:2] == ("No orders · emmer net", "idle")
    assert not any("Recharges" in words for words in state_words(view, view.units[1]))


def test_a_stun_says_how_long_it_can_last():
    view = Skirmish.of(put("cc", 5)).view("commandos")
    stunned = view.units[1].having(Afflictions((Affliction("stunned", until=31, shakes_off=True),)))
    assert state_words(view, stunned) == ["Stunned until turn 4 at most"]
