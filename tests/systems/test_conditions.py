"""How conditions start and end."""

import pytest

from components.conditions import Affliction, Condition
from game.base.scripted_dice import ScriptedDice
from game.model.events import Afflicted, Checked
from systems.command import move_clock
from systems.conditions import afflict, update_conditions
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


@pytest.mark.parametrize(("stats", "score"), [({}, 4), ({"neural_recovery": 30}, 30)])
def test_a_stun_is_shaken_off_against_neural_recovery(stats, score):
    battle = Skirmish.of(put("cc", 2), put("stalker", 5), data={"units": {"stalker": stats}})
    battle.plan(1, fire("electrostat", 2)).script(attack=[(6, 7)], stun_turns=[3]).through(10)
    assert battle.only(Afflicted) == Afflicted(2, "stunned", 30)
    assert battle.only(Checked, purpose="recovery").score == score


@pytest.mark.parametrize(("holder", "held"), [(put("cc", 3), True), (put("cc", 4), False), (put("cc", 3, pu=0), False)])
def test_a_hold_ends_when_its_holder_is_helpless_or_no_longer_alongside(holder, held):
    world = world_of(put("skitter", 2), holder)
    afflict(world, 1, Condition.GRAPPLED, source=2)
    update_conditions(world)
    assert ("grappled" in world.unit(1).conditions) is held


@pytest.mark.parametrize("fixed_first", [True, False])
def test_a_fixed_stun_runs_its_course_under_a_longer_one_that_can_be_shaken_off(fixed_first):
    dice = ScriptedDice()
    dice.script(recovery=[PASSES] * 9)
    world = world_of(put("cc", 2), systems=[update_conditions, move_clock], dice=dice)
    stuns = [(50, False), (80, True)]
    for phases, shakes_off in stuns if fixed_first else reversed(stuns):
        afflict(world, 1, "stunned", phases, shakes_off=shakes_off)
    while not world.unit(1).working:
        world.run_phase()
    assert (world.clock.turn, world.clock.phase) == (6, 0)
