"""What may be declared, and what may be changed later."""

import pytest

from components.actions import Special
from components.plan import Plan, Program, RelativeMove, Step
from game.battle.battle import Battle
from game.model.edits import Overrule
from game.model.events import Attacked
from game.model.orders import Deploy, Refusal, SetPlan
from game.model.scenario import Side
from game.rules.programs import program_refusal
from systems.actions.pass_power import PassPower
from systems.actions.repair import Repair
from systems.actions.scan import Scan
from systems.optional.psychogenics import Hold
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of, walk
from tests.support.staging import HOME, SCREEN, afflicted


def carried_over(battle):
    battle.through(10)
    return battle.unit(1).plan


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


def test_a_redeclared_cycle_holds_no_more_actions_than_the_first():
    battle = Skirmish.of(put("cc", 2))
    battle.through(5)
    assert battle.try_plan(1, fire("laser", cycle=2), fire("punch", cycle=2)) is Refusal.TOO_MANY_ACTIONS


def test_giving_up_ultraspeed_gives_up_its_actions():
    actions = fire("laser"), fire("punch")
    battle = Skirmish.of(put("cc", 2)).plan(1, *actions, programs=(Program.ULTRASPEED,))
    assert battle.try_plan(1, *actions) is Refusal.TOO_MANY_ACTIONS


def test_programs_are_neither_started_nor_stopped_after_the_command_phase():
    battle = Skirmish.of(put("cc", 2)).plan(1, programs=(Program.DAMPING,))
    battle.through(1)
    assert battle.try_plan(1) is Refusal.PROGRAMS_FIXED
    assert program_refusal(battle.scene, battle.unit(1), Program.AUTOPILOT) is Refusal.PROGRAMS_FIXED
    assert battle.try_plan(1, programs=(Program.DAMPING,), steps=walk(2, 3)) is None


@pytest.mark.parametrize(
    ("pu", "conditions", "refusal"),
    [
        (31, [], None),
        (30, [], Refusal.LOW_POWER),
        (19, [], Refusal.NO_POWER),
        (99, ["madmac_down"], Refusal.NEEDS_MADMAC),
    ],
)
def test_ultraspeed_needs_madmac_and_10_pu_to_spare(pu, conditions, refusal):
    battle = afflicted(Skirmish.of(put("cc", 2, pu=pu)), 1, *conditions)
    assert battle.try_plan(1, programs=(Program.ULTRASPEED,)) is refusal
    assert battle.try_plan(1, programs=(Program.DAMPING,)) is None


@pytest.mark.parametrize("action", [Scan(0), Scan(15), fire("laser", kick=-5), PassPower(5, amount=-1)])
def test_not_even_the_gm_can_act_outside_the_turn_or_spend_less_than_nothing(action):
    assert Skirmish.of(put("cc", 2)).edit(Overrule(1, Plan((action,)))) is Refusal.WRONG_PHASE


def test_the_fallen_take_no_orders_and_a_civilian_only_moves():
    battle = Skirmish.of(put("cc", 2), put("cc", 9, ip=0), put("civilian", 3))
    assert battle.try_plan(2) is Refusal.OUT_OF_ACTION
    assert battle.try_plan(3, Scan(5)) is Refusal.MOVES_ONLY


@pytest.mark.parametrize(
    ("repair", "moves"),
    [(Repair(5), {}), (Repair(10), {"steps": walk(2, 3)}), (Repair(10), {"relative_move": RelativeMove(1)})],
)
def test_a_whole_turns_deed_is_declared_for_phase_10_with_no_move(repair, moves):
    assert Skirmish.of(put("cc", 2)).try_plan(1, repair, **moves) is Refusal.WHOLE_TURN


def test_a_special_goes_only_with_a_punch():
    assert Skirmish.of(put("cc", 2)).try_plan(1, fire("laser", special=Special.GRAPPLE)) is Refusal.UNSKILLED


def test_a_pursuit_carries_over_with_its_autopilot_its_buying_and_its_leave_to_go():
    plan = {"relative_move": RelativeMove(2), "buy": True, "leave": True, "programs": (Program.AUTOPILOT,)}
    assert carried_over(Skirmish.of(put("cc", 2), put("stalker", 9)).plan(1, **plan)) == Plan(**plan)


def test_a_route_carries_over_without_its_waits_or_its_buying_and_only_if_it_was_begun():
    steps = (*walk(2, 22), Step(at(26), leap=True, not_before=10))
    assert carried_over(Skirmish.of(put("cc", 2)).plan(1, steps=steps, buy=True)) == Plan(
        steps=(Step(at(26), leap=True),)
    )
    held = afflicted(Skirmish.of(put("cc", 2)), 1, "held")
    assert carried_over(held.plan(1, steps=steps, programs=(Program.AUTOPILOT,))) == Plan()


def test_attacks_carry_over_unskipped_and_no_more_of_them_than_fit_without_ultraspeed():
    battle = Skirmish.of(put("cc", 2), cells={at(8): "wall"})
    battle.plan(
        1,
        fire("punch"),
        fire("laser", at=at(8), skip=True),
        fire("laser", at=at(9), cycle=2),
        programs=(Program.ULTRASPEED,),
    )
    assert carried_over(battle) == Plan((fire("laser", at=at(8)),))


@pytest.mark.parametrize(
    ("unit", "attack", "repeats"),
    [
        ("soldier", fire("grenade"), False),
        ("bulwark", fire("spore_mortar", at=at(20)), False),
        ("bulwark", fire("spore_mortar"), True),
    ],
)
def test_a_lob_carries_over_only_if_it_wastes_no_round_and_is_not_at_a_hex(unit, attack, repeats):
    assert carried_over(Skirmish.of(put(unit, 4)).plan(1, attack)).actions == ((attack,) if repeats else ())


@pytest.mark.parametrize("known", [True, False])
def test_an_attack_on_a_unit_out_of_sight_carries_over_while_the_team_has_its_marker(known):
    battle = Skirmish.of(put("cc", 2), put("skitter", 20, known=known), cells=SCREEN).plan(1, fire("laser", 2))
    assert carried_over(battle).actions == ((fire("laser", 2),) if known else ())
