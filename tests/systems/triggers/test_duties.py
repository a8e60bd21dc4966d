"""Units that wait, guard or patrol, with the computer giving their orders."""

import pytest

from components.duty import Duty
from components.plan import Plan
from game.gm.gm_session import GmSession
from game.model import events
from game.model.board import Ground
from game.model.edits import SetVitals, WakeUnit
from game.model.orders import SetPlan
from game.model.scenario import Zone
from game.session.match import Match
from systems.triggers.causes import Enters
from systems.triggers.effects import Wake
from tests.support.boards import board_of
from tests.support.skirmish import at, fire, put, walk
from tests.support.triggers import prepared, skirmish_with


def against_the_computer(*units, level="normal", **options):
    return Match.begin(prepared(*units, **options), 1, {"commandos": "human", "aliens": level})


def run(match, phases):
    """The events of the next phases."""
    return [event for _ in range(phases) for event in match.step().events]


def on_duty(battle):
    return [unit.id for unit in battle.view(None).units.values() if Duty in unit]


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "expert"])
def test_a_waiting_unit_neither_moves_nor_fires_with_an_enemy_in_plain_sight(level):
    match = against_the_computer(put("cc", 5), put("trooper", 15, duty="wait"), level=level)
    happened = run(match, 22)
    assert not [event for event in happened if isinstance(event, events.Moved | events.Attacked | events.Skipped)]
    match.battle.edit(WakeUnit(2))
    assert [event for event in run(match, 22) if isinstance(event, events.Moved | events.Attacked)]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_an_ambush_fires_in_the_cycle_in_which_it_is_woken(level):
    units = put("cc", 5), put("soldier", 15, side="aliens", duty="wait", hidden=True)
    triggers = [(Enters("commandos", "yard"), Wake())]
    match = against_the_computer(*units, level=level, zones=[Zone("yard", (at(6),))], triggers=triggers)
    match.battle.order("commandos", SetPlan(1, Plan(steps=walk(5, 6))))
    assert [event for event in run(match, 6) if isinstance(event, events.Attacked) and event.unit == 2]


def test_a_patrol_goes_round_its_route_again_and_again_at_half_pace():
    route = (at(28), at(28, 9))
    match = against_the_computer(put("cc", 2), put("stalker", 22, duty="patrol", patrol=route, notice=3))
    first_turn = [event for event in run(match, 11) if isinstance(event, events.Moved)]
    assert 0 < len(first_turn) <= match.battle.view(None).units[2].type.speed * 10 + 5
    been = [event.to for event in first_turn + run(match, 66) if isinstance(event, events.Moved)]
    assert [each for each in been if each in (*route, at(22))][:4] == [*route, at(22), route[0]]
    assert on_duty(match.battle) == [2]


def test_a_patrol_walks_at_the_table_though_the_gm_plays_its_side():
    scenario = prepared(put("cc", 2), put("stalker", 22, duty="patrol", patrol=(at(30),), notice=3), put("stalker", 35))
    session = GmSession.begin(scenario, 1)
    session.run_phase()
    assert not session.computer_has_planned
    session.take_computer_orders(session.position_number, session.match.thinking()())
    assert [bool(unit.plan.steps) for unit in session.view.units.values()] == [False, True, False]


def test_an_attack_wakes_its_target_and_friends_in_earshot_even_if_it_misses():
    units = put("cc", 5), *(put("stalker", column, duty="wait") for column in (15, 25, 36))
    battle = skirmish_with(*units)
    battle.plan(1, fire("laser", 2)).through(1)
    assert on_duty(battle) == [4]


def test_a_guard_that_spots_an_enemy_wakes_those_near_it():
    guards = (
        put("stalker", 20, duty="guard", notice=10),
        put("stalker", 28, duty="wait"),
        put("stalker", 36, duty="wait"),
    )
    battle = skirmish_with(put("cc", 5), *guards)
    battle.plan(1, steps=walk(5, 9)).through(10)
    assert on_duty(battle) == [2, 3, 4]
    battle.plan(1, steps=walk(9, 10)).through(10)
    assert on_duty(battle) == [4]


def test_an_enemy_alongside_wakes_a_waiting_unit_and_a_civilian_wakes_nobody():
    units = (
        put("cc", 5),
        put("stalker", 8, duty="wait"),
        put("stalker", 30, duty="guard", notice=5),
        put("civilian", 32),
    )
    battle = skirmish_with(*units)
    battle.plan(1, steps=walk(5, 7)).through(10)
    assert on_duty(battle) == [3]


def test_a_guard_is_woken_by_the_body_of_a_friend_that_it_can_see():
    guards = (put("stalker", column, duty="guard", notice=12) for column in (14, 26, 40))
    battle = skirmish_with(put("cc", 0), *guards)
    battle.edit(SetVitals(3, ip=0))
    battle.through(1)
    assert on_duty(battle) == [3, 4]


def test_an_ambush_fires_when_woken_though_the_gm_plays_its_side():
    session = GmSession.begin(prepared(put("cc", 5), put("soldier", 15, side="aliens", duty="wait")), 1)
    session.run_phase()
    session.take_computer_orders(session.position_number, session.match.thinking()())
    session.run_phase()
    session.edit(WakeUnit(2))
    assert [event for event in run(session.match, 5) if isinstance(event, events.Attacked | events.Lobbed)]


def test_a_cry_does_not_reach_another_floor():
    board = board_of({}, 44, 16).changed({at(20): Ground(floor=1)})
    units = put("cc", 5), put("stalker", 15, duty="wait"), put("stalker", 20, duty="wait")
    battle = skirmish_with(*units, board=board)
    battle.plan(1, fire("laser", 2)).through(1)
    assert on_duty(battle) == [3]


def test_an_unwary_unit_hears_no_farther_than_it_notices():
    sleepers = put("stalker", 18, duty="wait", notice=3), put("stalker", 19, duty="wait", notice=3)
    battle = skirmish_with(put("cc", 5), put("stalker", 15), *sleepers)
    battle.plan(1, fire("laser", 2)).through(1)
    assert on_duty(battle) == [4]
