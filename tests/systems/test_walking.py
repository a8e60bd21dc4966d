"""Walking, phase by phase, among other units."""

import pytest

from components.plan import Plan, Program, RelativeMove, Step
from game.base.hexes import ring
from game.model.edits import Overrule
from game.model.events import Blocked, PowerChanged, Stepped
from tests.support.skirmish import Skirmish, at, put, walk

CORRIDOR = {at(q, r): "building" for q in range(30) for r in (4, 6)}


def test_two_steps_a_phase_until_the_allowance_is_used():
    battle = Skirmish.of(put("cc", 2), put("stalker", 2, 9)).plan(1, steps=walk(2, 30)).plan(2, steps=walk(2, 39, 9))
    battle.through(1)
    assert (battle.unit(1).at.q, battle.unit(2).at.q) == (4, 5)
    battle.through(10)
    assert (battle.unit(1).at.q, battle.unit(2).at.q, battle.unit(1).pu) == (12, 32, 199)


def test_a_cc_buys_movement_up_to_twice_its_base_and_a_human_cannot():
    battle = Skirmish.of(put("cc", 2), put("soldier", 2, 9))
    battle.plan(1, steps=walk(2, 30), buy=True).plan(2, steps=walk(2, 30, 9), buy=True).through(10)
    assert (battle.unit(1).at.q, battle.unit(1).pu, battle.unit(2).at.q) == (22, 189, 12)


def test_one_hex_of_swamp_is_charged_to_the_whole_turn():
    battle = Skirmish.of(put("cc", 2), cells={at(8): "swamp"}).plan(1, steps=walk(2, 10), buy=True)
    battle.through(10)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(10), 200 - 1 - 2)


@pytest.mark.parametrize(("programs", "hexes", "pu"), [((), 7, 199), ((Program.AUTOPILOT,), 10, 198)])
def test_autopilot_through_jungle(programs, hexes, pu):
    battle = Skirmish.of(put("cc", 2), cells={at(q): "jungle" for q in range(30)})
    battle.plan(1, steps=walk(2, 25), programs=programs).through(10)
    assert (battle.unit(1).at.q - 2, battle.unit(1).pu) == (hexes, pu)


def test_a_step_waits_for_its_phase():
    battle = Skirmish.of(put("cc", 2)).plan(1, steps=(Step(at(3), not_before=7),))
    battle.through(6)
    assert battle.unit(1).at == at(2)
    battle.through(7)
    assert battle.unit(1).at == at(3)


@pytest.mark.parametrize(
    ("rival", "dice", "winner"), [("skitter", [], 2), ("soldier", [80, 20], 1), ("soldier", [20, 80], 2)]
)
def test_the_higher_neural_and_then_a_die_gets_a_contested_hex(rival, dice, winner):
    battle = Skirmish.of(put("cc", 2), put(rival, 4)).script(right_of_way=dice)
    battle.plan(1, steps=walk(2, 3)).plan(2, steps=walk(4, 3)).through(1)
    assert battle.only(Stepped).unit == winner
    assert battle.unit(3 - winner).progress.used == 0


def test_a_unit_follows_into_a_hex_being_left_but_two_never_swap():
    battle = Skirmish.of(put("cc", 2), put("cc", 3), put("cc", 20), put("cc", 21), cells=CORRIDOR)
    battle.plan(1, steps=walk(2, 4)).plan(2, steps=walk(3, 5)).plan(3, steps=walk(20, 22)).plan(4, steps=walk(21, 19))
    battle.through(1)
    assert [battle.unit(unit).at.q for unit in (1, 2)] == [4, 5]
    assert battle.unit(3).at.q < battle.unit(4).at.q


def test_a_blocked_unit_goes_round_if_that_costs_no_more_power():
    battle = Skirmish.of(put("cc", 2), put("soldier", 5), put("cc", 2, 9), put("soldier", 5, 9))
    battle.plan(1, steps=walk(2, 8), buy=True).plan(3, steps=walk(2, 12, 9), buy=True).through(10)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(8), 199)
    assert (battle.unit(3).at, battle.unit(3).pu) == (at(4, 9), 199)
    assert battle.seen(Blocked, unit=3)


def test_a_unit_whose_way_round_is_taken_by_someone_unseen_stops_and_is_told_once():
    walls = dict.fromkeys((at(2, 4), at(3, 4), at(1), at(1, 6)), "building")
    battle = Skirmish.of(put("cc", 2), put("soldier", 3), put("skitter", 2, 6, hidden=True), cells=walls)
    battle.plan(1, steps=walk(2, 5)).through(3)
    assert (battle.unit(1).at, battle.seen(Blocked)) == (at(2), [Blocked(1, at(3))])


@pytest.mark.parametrize(("cells", "end"), [({}, at(6)), (dict.fromkeys(ring(at(0), 1), "building"), at(0))])
def test_a_unit_that_is_off_its_route_finds_its_way_back_or_gives_the_route_up(cells, end):
    battle = Skirmish.of(put("cc", 0), cells=cells)
    battle.edit(Overrule(1, Plan(steps=walk(3, 6))))
    battle.through(5)
    assert (battle.unit(1).at, battle.unit(1).plan.steps) == (end, ())


def test_a_relative_move_takes_what_is_left_of_the_phase_after_the_route():
    battle = Skirmish.of(put("cc", 2), put("stalker", 20)).plan(1, steps=walk(2, 3), relative_move=RelativeMove(2))
    battle.through(1)
    assert battle.seen(Stepped) == [Stepped(1, at(2), at(3)), Stepped(1, at(3), at(4))]


def test_a_climb_is_logged_as_one_and_bought_movement_is_paid_for_step_by_step():
    battle = Skirmish.of(put("cc", 2), cells={at(4): "wall"}).plan(1, steps=walk(2, 4), buy=True)
    battle.through(0)
    assert battle.through(1) == [
        Stepped(1, at(2), at(3)),
        Stepped(1, at(3), at(4), climb=True),
        PowerChanged(1, -1, "movement"),
    ]
