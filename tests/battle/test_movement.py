"""Phased movement and leaps, as the battle runs them."""

import random

import pytest

from components.plan import Program, RelativeMove, Step
from game.base.hexes import distance
from game.model.events import Attacked, Blocked, Joined, Leapt, Left, Stepped
from game.model.modifiers import total
from game.model.scenario import Side, Zone
from game.model.unit import gap
from game.planning.forecast import forecast
from game.planning.outlook import Outlook
from game.rules.combat.attack import line_up
from game.rules.movement.gait import gait_of
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import reach
from systems.actions.scan import Scan
from tests.support.boards import random_board
from tests.support.skirmish import PASSES, Skirmish, at, fire, put, walk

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


def test_ultraspeed_multiplies_base_and_step_cap_and_cuts_out_on_low_power():
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 9, pu=30), put("cc", 2, 2, pu=30))
    for unit, row in ((1, 5), (2, 9), (3, 2)):
        battle.plan(unit, steps=walk(2, 38, row), programs=(Program.ULTRASPEED,), reckless=unit == 3)
    battle.through(2)
    assert [battle.unit(unit).at.q for unit in (1, 2, 3)] == [22, 6, 22]
    assert battle.unit(1).pu == 179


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


def test_walking_off_does_not_shake_a_pursuer_who_is_as_fast():
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red"))
    battle.plan(1, relative_move=RelativeMove(2)).plan(2, steps=walk(3, 13))
    for phase in range(1, 11):
        battle.through(phase)
        assert gap(battle.unit(1), battle.unit(2)) == 1


def test_follow_and_keep_away_hold_their_gaps():
    battle = Skirmish.of(put("cc", 12), put("soldier", 4), put("soldier", 14, side="red"))
    battle.plan(2, relative_move=RelativeMove(1, "follow", 2)).plan(
        3, relative_move=RelativeMove(1, "keep_away", 7)
    ).through(10)
    assert [gap(battle.unit(1), battle.unit(unit)) for unit in (2, 3)] == [2, 7]


def test_a_big_unit_stops_edge_to_edge():
    battle = Skirmish.of(put("bulwark", 4), put("cc", 12)).plan(1, relative_move=RelativeMove(2))
    battle.through(10)
    assert distance(battle.unit(1).at, at(12)) == 3


def test_a_civilian_runs_from_aliens_until_a_cc_comes_adjacent():
    battle = Skirmish.of(put("cc", 2), put("civilian", 5), put("civilian", 30), put("skitter", 34))
    battle.plan(1, steps=walk(2, 4)).through(2)
    assert battle.only(Joined).unit == 2
    assert gap(battle.unit(3), battle.unit(4)) == 8
    assert battle.try_plan(2, fire("punch")) is not None
    battle.plan(2, steps=walk(5, 7)).through(3)
    assert battle.unit(2).at == at(7)


def test_a_unit_leaves_by_its_exit_only_when_told():
    sides = {"commandos": Side(exit="out"), "aliens": Side()}
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 6), zones=[Zone("out", (at(3), at(3, 6)))], sides=sides)
    battle.plan(1, steps=walk(2, 3), leave=True).plan(2, steps=walk(2, 3, 6)).through(10)
    assert battle.only(Left).unit == 1


@pytest.mark.parametrize(("to", "cells", "pu"), [(6, {at(4): "wall"}, 4), (4, {at(3): "wall"}, 3), (16, {}, 14 + 4)])
def test_a_leap_takes_one_phase_and_its_power(to, cells, pu):
    battle = Skirmish.of(put("cc", 2), cells=cells).plan(1, steps=(Step(at(to), leap=True), Step(at(to + 1))), buy=True)
    battle.through(1)
    assert (battle.unit(1).at, battle.unit(1).pu) == (at(to), 199 - pu)


def test_a_leap_onto_a_taken_hex_lands_short_at_full_cost():
    battle = Skirmish.of(put("cc", 2), put("skitter", 8, hidden=True)).plan(1, steps=(Step(at(8), leap=True),))
    battle.through(1)
    assert (battle.unit(1).at, battle.unit(1).pu, battle.only(Leapt).short) == (at(7), 193, True)


def test_personal_movement_eases_terrain_and_guards_the_phase_after_a_leap():
    data = {"units": {"cc": {"skills": {"110": 20}}}}
    battle = Skirmish.of(put("cc", 2), put("trooper", 20, 9), cells={at(q): "jungle" for q in range(5, 30)}, data=data)
    battle.script(personal_movement=[PASSES]).plan(1, steps=(Step(at(4), leap=True), *walk(4, 25))).through(1)
    assert total(line_up(battle.scene, battle.unit(2), fire("spike_gun"), battle.unit(1)).defence) == 40
    battle.through(10)
    assert battle.unit(1).at.q == 2 + 8


@pytest.mark.parametrize("seed", range(25))
def test_the_forecast_is_what_happens(seed):
    dice, board = random.Random(seed), random_board(seed, 20, 20, clutter=0.2)
    battle = Skirmish.of(("cc", None, board.grid.hex_at(10, 10), {}), board=board)
    unit = battle.unit(1)
    gait = gait_of(battle.scene, unit)
    within = reach(board, gait, unit.at, unit.progress, 8, 50)
    stop = dice.choice(sorted(within.free | within.bought))
    steps = [Step(to, not_before=dice.choice([0, 0, 0, 4])) for to in within.path_to(stop)]
    steps += [Step(dice.choice(sorted(leap_range(board, gait, stop, unit.progress, 30))), leap=True)]
    battle.plan(1, Scan(5), fire("laser", cycle=2, skip=True), steps=tuple(steps), buy=seed % 3 > 0)
    view = battle.view("commandos")
    ahead = forecast(view, view.units[1])
    for phase in range(1, 11):
        assert battle.unit(1).at == ahead.phases[phase].at == Outlook(view).scene(phase).units[1].at
        battle.through(phase)
    assert (battle.unit(1).at, 200 - battle.unit(1).pu) == (ahead.end, ahead.pu)


def test_a_pursuer_comes_down_from_a_wall_to_get_at_its_quarry():
    battle = Skirmish.of(put("skitter", 2), put("cc", 7), cells={at(6, row): "wall" for row in range(12)}, fog=False)
    battle.plan(1, fire("mandibles", 2), relative_move=RelativeMove(2)).through(5)
    assert battle.only(Attacked).target == 2
