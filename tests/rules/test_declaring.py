"""What may be declared, and what may be changed later."""

import pytest

from components.plan import Program, Step
from game.battle.battle import Battle
from game.model.events import Attacked
from game.model.orders import Deploy, Refusal, SetPlan
from game.model.scenario import Side
from systems.actions.repair import Repair
from systems.actions.scan import Scan
from systems.optional.psychogenics import Hold
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of, walk
from tests.support.staging import HOME


def test_deployment_stays_in_the_zone_and_scouts_nothing():
    sides = {"commandos": Side(deploy="home"), "aliens": Side()}
    battle = Battle(scenario_of(put("cc", 2), put("cc", 0), put("skitter", 9), zones=[HOME], sides=sides), 1)
    assert [battle.order("commandos", Deploy(1, at(q))) for q in (5, 0, 1)] == [
        Refusal.OUTSIDE_ZONE,
        Refusal.NO_ROOM,
        None,
    ]
    assert list(battle.view("commandos").units) == [1, 2]
    battle.advance()
    assert list(battle.view("commandos").units) == [1, 2, 3]
    assert battle.order("commandos", Deploy(1, at(1))) is Refusal.NOT_DEPLOYING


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
