"""How conditions start and end."""

import pytest

from components.conditions import Affliction, Condition
from systems.conditions import afflict
from tests.support.skirmish import FAILS, PASSES, Skirmish, fire, put
from tests.support.staging import world_of


@pytest.mark.parametrize(("checks", "turns"), [([PASSES], 1), ([FAILS, FAILS], 3)])
def test_a_stun_ends_on_a_check_in_phase_10_or_when_its_time_runs_out(checks, turns):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5)).plan(1, fire("electrostat", 2))
    battle.script(attack=[(6, 7)], stun_turns=[2], recovery=checks).through(1)
    while not battle.unit(2).working:
        battle.advance()
    assert battle.reports[-1].clock.turn == turns


@pytest.mark.parametrize(
    ("first", "second", "lasts", "told"),
    [
        (50, 10, 50, [50]),
        (10, 50, 50, [10, 50]),
        (None, 10, None, [None]),
        (10, None, None, [10, None]),
        (10, 10, 10, [10, 10]),
    ],
)
def test_of_two_alike_conditions_the_longer_stands(first, second, lasts, told):
    world = world_of(put("cc", 2))
    afflict(world, 1, Condition.BLIND, 3)
    afflict(world, 1, Condition.STUNNED, first)
    afflict(world, 1, Condition.STUNNED, second)
    assert world.unit(1).afflictions == (Affliction("blind", 3), Affliction("stunned", lasts))
    assert [event.phases for event in world.events if event.condition == "stunned"] == told
