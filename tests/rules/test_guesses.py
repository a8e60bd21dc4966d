"""Whole units made from the little that a view tells of a foreign one."""

from components.vitals import Power
from game.rules.guesses import with_guessed_power
from tests.support.skirmish import Skirmish, put


def test_a_foreign_unit_is_guessed_to_have_half_its_power_if_it_has_a_battery():
    view = Skirmish.of(put("cc", 2), put("cc", 6, side="red", pu=7), put("skitter", 9)).view("commandos")
    assert [with_guessed_power(view.units[id]).get(Power) for id in (2, 3)] == [Power(100, 200), None]
