"""How conditions start and end."""

import pytest

from tests.support.skirmish import FAILS, PASSES, Skirmish, fire, put


@pytest.mark.parametrize(("checks", "turns"), [([PASSES], 1), ([FAILS, FAILS], 3)])
def test_a_stun_ends_on_a_check_in_phase_10_or_when_its_time_runs_out(checks, turns):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5)).plan(1, fire("electrostat", 2))
    battle.script(attack=[(6, 7)], stun_turns=[2], recovery=checks).through(1)
    while not battle.unit(2).working:
        battle.advance()
    assert battle.reports[-1].clock.turn == turns
