"""The Command phase, skipping, redeclaring, simultaneous phases and initiative."""

import pytest

from components.actions import Attack
from components.conditions import Condition
from components.plan import Program, RelativeMove, Step
from game.model.events import Attacked, Fell, Skipped, Stepped
from game.model.orders import Refusal, SetPlan, SetVitals
from game.rules.movement.allowance import allowance
from game.rules.movement.gait import gait_of
from systems.actions.repair import Repair
from systems.actions.scan import Scan
from systems.optional.psychogenics import Hold
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

QUICK = {"units": {"cc": {"neural": 21, "actions": 2, "weapons": ["laser", "grenade", "punch"]}}}


def test_each_working_cc_pays_upkeep_and_goes_inert_at_nothing():
    battle = Skirmish.of(put("cc", 2, pu=2), put("cc", 4, pu=0))
    battle.through(10)
    assert (battle.unit(1).pu, battle.unit(2).pu, battle.unit(1).working) == (1, 0, True)
    battle.through(10)
    assert Condition.INERT in battle.unit(1).conditions
    battle.edit(SetVitals(1, pu=20))
    assert not battle.unit(1).working
    battle.edit(SetVitals(1, pu=21))
    assert battle.unit(1).working


def test_two_actions_still_fire_a_laser_only_in_phases_1_and_6():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), data=QUICK)
    assert battle.try_plan(1, fire("laser", 2), fire("laser", 2)) is Refusal.PHASE_TAKEN
    assert battle.try_plan(1, fire("laser", 2), Attack(2, weapon="laser")) is Refusal.WRONG_PHASE
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(10)
    assert [each.clock.phase for each in battle.reports if any(isinstance(e, Attacked) for e in each.events)] == [1, 6]


@pytest.mark.parametrize(("skipped", "hexes"), [(False, 4), (True, 6)])
def test_attacks_take_allowance_and_their_phases_and_a_skip_gives_both_back(skipped, hexes):
    data = {**QUICK, "weapons": {"grenade": {"range": 40}}}
    battle = Skirmish.of(put("cc", 2), put("trooper", 30, 9), data=data)
    actions = fire("laser", 2), fire("grenade", 2, skip=skipped), fire("laser", 2, cycle=2), fire("grenade", 2, cycle=2)
    battle.plan(1, *actions, steps=walk(2, 20)).through(10)
    assert battle.unit(1).at == at(2 + hexes)
    moved = {each.clock.phase for each in battle.reports if any(isinstance(e, Stepped) for e in each.events)}
    assert moved == ({2, 3, 4} if skipped else {2, 3})


def test_a_skip_costs_no_power():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), cells={at(q, r): "wall" for q in (6, 7) for r in range(12)})
    battle.plan(1, fire("laser", 2)).through(1)
    assert battle.only(Skipped).why == "NO_SIGHT"
    assert battle.unit(1).pu == 199
    assert allowance(gait_of(battle.scene, battle.unit(1)), battle.unit(1).progress) == 10


@pytest.mark.parametrize(
    ("actions", "refusal"),
    [
        ((fire("laser"), fire("punch")), Refusal.TOO_MANY_ACTIONS),
        ((fire("bite"),), Refusal.NO_SUCH_WEAPON),
        ((Scan(3),), Refusal.WRONG_PHASE),
        ((fire("laser", aim=True),), Refusal.SWITCH_OFF),
        ((fire("laser", called="head"),), Refusal.SWITCH_OFF),
        ((Hold(5),), Refusal.SWITCH_OFF),
        ((fire("laser"), Repair(10)), Refusal.WHOLE_TURN),
        ((fire("laser", at=at(90)),), Refusal.NO_TARGET),
    ],
)
def test_a_bad_declaration_gets_a_named_reason(actions, refusal):
    assert Skirmish.of(put("cc", 2)).try_plan(1, *actions) is refusal


def test_a_side_orders_only_its_own_units_along_real_routes():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    assert battle.order("aliens", SetPlan(1, battle.unit(1).plan)) is Refusal.NOT_YOURS
    assert battle.order("aliens", SetPlan(99, battle.unit(1).plan)) is Refusal.NOT_YOURS
    assert battle.try_plan(1, steps=(Step(at(5)),)) is Refusal.BAD_ROUTE
    assert battle.try_plan(2, programs=(Program.AUTOPILOT,)) is Refusal.NO_PROGRAMS


@pytest.mark.parametrize(
    ("first", "may"), [((fire("laser", 2),), False), ((fire("laser", 2, skip=True),), True), ((), True)]
)
def test_cycle_2_is_redeclared_only_after_a_skip_or_a_spare_action(first, may):
    battle = Skirmish.of(put("cc", 2), put("trooper", 12)).plan(1, *first, fire("laser", 2, cycle=2))
    battle.through(5)
    assert battle.try_plan(1, *first, fire("microwave", 2, cycle=2)) is (None if may else Refusal.CANNOT_REDECLARE)
    assert battle.try_plan(1, fire("punch", 2), *battle.unit(1).plan.actions[-1:]) is Refusal.ALREADY_DECLARED
    battle.through(6)
    assert battle.try_plan(1, *first, fire("punch", 2, cycle=2)) is Refusal.CANNOT_REDECLARE


def test_the_target_and_the_move_can_change_before_any_phase():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12), put("trooper", 12, 9))
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(5)
    battle.plan(1, fire("laser", 2), fire("laser", 3, cycle=2), steps=walk(2, 4)).through(7)
    assert [event.target for event in battle.seen(Attacked)] == [2, 3]
    assert battle.unit(1).at == at(4)


def duel(**script):
    battle = Skirmish.of(put("cc", 2, ip=10), put("cc", 12, side="red", ip=10))
    battle.plan(1, fire("laser", 2)).plan(2, fire("laser", 1)).script(attack=[(8, 9), (8, 9)], **script).through(1)
    return [event.unit for event in battle.seen(Fell)]


def test_attacks_are_simultaneous_so_a_destroyed_unit_still_fires():
    assert duel(initiative=[FAILS, FAILS]) == [2, 1]


@pytest.mark.parametrize(
    ("rolls", "fell"),
    [([PASSES, FAILS], [2]), ([FAILS, (2, 5)], [1]), ([(2, 4), (2, 3)], [1]), ([(2, 3), (1, 6)], [2, 1])],
)
def test_initiative_goes_to_the_lowest_pass_and_equal_rolls_go_together(rolls, fell):
    assert duel(initiative=rolls) == fell


def test_standing_instructions_pick_the_highest_expected_damage_or_hold():
    units = put("cc", 2), put("mirrorback", 8, 9), put("trooper", 20), put("skitter", 4, 1, ip=0)
    battle = Skirmish.of(*units).plan(1, fire("laser", 4), fire("laser", 4, cycle=2, hold=True))
    battle.through(6)
    assert battle.only(Attacked).target == 3
    assert battle.only(Skipped).action.phase == 6


@pytest.mark.parametrize(
    ("act", "fires"), [(fire("laser"), False), (fire("laser", stray_limit=7), True), (fire("laser", 2), True)]
)
def test_a_unit_picking_its_own_target_minds_the_stray_limit(act, fires):
    battle = Skirmish.of(
        put("cc", 2), put("mirrorback", 12), put("civilian", 14), data={"rulings": {"civilian_fright": 0}}
    )
    battle.plan(1, act).through(1)
    assert bool(battle.seen(Attacked)) is fires
    assert fires or battle.only(Skipped).why == "STRAY_RISK"


def test_orders_that_still_make_sense_carry_over():
    battle = Skirmish.of(put("cc", 2), put("trooper", 40), put("cc", 2, 9), put("skitter", 9, 9, ip=1))
    battle.plan(1, fire("laser", 2), Scan(10), steps=walk(2, 30), programs=(Program.EMMER_NET,))
    battle.plan(3, fire("laser", 4), relative_move=RelativeMove(4), programs=(Program.ULTRASPEED,))
    battle.script(attack=[(1, 2), (9, 8)]).through(10)
    first, second = battle.unit(1).plan, battle.unit(3).plan
    assert (first.actions, first.steps, first.programs) == ((fire("laser", 2),), walk(11, 30), (Program.EMMER_NET,))
    assert (second.actions, second.relative_move, second.programs) == ((), None, ())
