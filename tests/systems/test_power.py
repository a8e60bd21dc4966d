"""Upkeep, going inert, recharging, and ultraspeed cutting out."""

import pytest

from components.conditions import Condition
from components.plan import Plan, Program
from game.model.edits import SetCondition, SetVitals
from game.model.events import PowerChanged, ProgramSwitched
from game.model.modifiers import total
from game.model.orders import Refusal
from game.rules.combat.attack import line_up
from game.rules.programs import programs_of
from tests.support.skirmish import Skirmish, fire, lying, put, walk
from tests.support.staging import afflicted, shot


@pytest.mark.parametrize(
    ("source", "moves", "pu"), [("generator", False, 51), ("corpse", False, 51), ("generator", True, 49)]
)
def test_resting_by_a_source_recharges_with_no_upkeep(source, moves, pu):
    corpse = [put("skitter", 3, ip=0)] * (source == "corpse")
    battle = Skirmish.of(put("cc", 2, pu=50), *corpse, items=[lying("generator", 3)] * (source == "generator"))
    battle.through(3)
    battle.plan(1, steps=walk(2, 3) if moves else ()).through(10)
    assert battle.unit(1).pu == pu


def test_ultraspeed_multiplies_base_and_step_cap_and_cuts_out_on_low_power():
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 9, pu=31), put("cc", 2, 2, pu=30))
    for unit, row in ((1, 5), (2, 9), (3, 2)):
        battle.plan(unit, steps=walk(2, 38, row), programs=(Program.ULTRASPEED,), reckless=unit == 3)
    battle.through(0)
    battle.edit(SetVitals(2, pu=9))
    battle.through(2)
    assert [battle.unit(unit).at.q for unit in (1, 2, 3)] == [22, 12, 22]
    assert battle.unit(1).pu == 179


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


@pytest.mark.parametrize(("left", "reckless", "runs"), [(10, False, True), (9, False, False), (9, True, True)])
def test_ultraspeed_cuts_out_under_10_pu_unless_overridden(left, reckless, runs):
    battle = Skirmish.of(put("cc", 2, pu=left + 27), put("trooper", 9))
    battle.plan(1, fire("laser", 2), programs=(Program.ULTRASPEED, Program.EMMER_NET), reckless=reckless).through(1)
    assert battle.unit(1).pu == left
    assert programs_of(battle.scene, battle.unit(1)) == (
        (Program.ULTRASPEED, Program.EMMER_NET) if runs else (Program.EMMER_NET,)
    )
    assert battle.seen(ProgramSwitched, on=False) == (
        [] if runs else [ProgramSwitched(1, Program.ULTRASPEED, on=False)]
    )


def test_ultraspeed_cuts_out_when_madmac_goes_down_whatever_the_override():
    battle = Skirmish.of(put("cc", 2)).plan(1, programs=(Program.ULTRASPEED,), reckless=True)
    battle.through(0)
    battle.edit(SetCondition(1, Condition.MADMAC_DOWN, on=True))
    battle.through(1)
    assert programs_of(battle.scene, battle.unit(1)) == ()


@pytest.mark.parametrize(
    ("plan", "changes"),
    [
        (Plan(), [(1, "recharge")]),
        (Plan((fire("laser", skip=True),)), [(-1, "upkeep"), (2, "recharge")]),
        (Plan((fire("laser", 2),)), [(-1, "upkeep"), (-5, "attack")]),
    ],
)
def test_upkeep_is_waived_or_given_back_only_if_the_unit_does_rest(plan, changes):
    battle = Skirmish.of(put("cc", 2, pu=50), put("trooper", 12), items=[lying("generator", 3)])
    battle.plan(1, *plan.actions).through(10)
    assert [(event.pu, event.why) for event in battle.seen(PowerChanged)] == changes


@pytest.mark.parametrize("beside", [put("skitter", 3), put("soldier", 3, ip=0), put("skitter", 4, ip=0)])
def test_neither_a_live_alien_nor_a_dead_human_nor_a_source_two_hexes_off_gives_power(beside):
    battle = Skirmish.of(put("cc", 2, pu=50), beside)
    battle.through(10)
    assert battle.unit(1).pu == 49


@pytest.mark.parametrize("pu", [21, 30])
def test_ultraspeed_declines_to_start_on_low_power_unless_overridden(pu):
    battle = Skirmish.of(put("cc", 2), put("cc", 4, pu=pu))
    battle.plan(1, programs=(Program.ULTRASPEED,)).edit(SetVitals(1, pu=pu))
    assert battle.try_plan(2, programs=(Program.ULTRASPEED,)) is Refusal.LOW_POWER
    battle.plan(2, programs=(Program.ULTRASPEED,), reckless=True)
    assert battle.try_plan(2, programs=(Program.ULTRASPEED,)) is Refusal.LOW_POWER
    battle.through(0)
    assert [battle.unit(unit).pu for unit in (1, 2)] == [pu - 1, pu - 21]


def test_ultraspeeds_warning_counts_the_other_programs():
    battle = Skirmish.of(put("cc", 2, pu=35)).plan(1, programs=(Program.ULTRASPEED,))
    assert battle.try_plan(1, programs=(Program.ULTRASPEED, Program.DAMPING)) is Refusal.LOW_POWER


def test_autopilot_needs_madmac_and_cuts_out_without_it():
    battle = afflicted(Skirmish.of(put("cc", 2), put("cc", 2, 9)), 1, Condition.MADMAC_DOWN)
    assert battle.try_plan(1, programs=(Program.AUTOPILOT,)) is Refusal.NEEDS_MADMAC
    battle.plan(2, steps=walk(2, 30, 9), programs=(Program.AUTOPILOT,)).through(1)
    afflicted(battle, 2, Condition.MADMAC_DOWN).through(10)
    assert battle.seen(ProgramSwitched, on=False) == [ProgramSwitched(2, Program.AUTOPILOT, on=False)]
    assert battle.unit(2).plan.programs == ()


def test_a_stunned_cc_pays_upkeep_and_keeps_its_net_but_starts_nothing_else():
    battle = Skirmish.of(put("cc", 2), put("cc", 9, side="red"))
    battle.plan(2, programs=(Program.EMMER_NET, Program.ULTRASPEED))
    afflicted(battle, 2, Condition.STUNNED, Condition.MADMAC_DOWN).through(0)
    assert (battle.unit(2).pu, total(shot(battle, fire("microwave")).defence)) == (198, 35)


@pytest.mark.parametrize(
    ("conditions", "dv", "paid"),
    [([], 35, [-1]), (["stunned"], 35, [-1]), (["madmac_down"], 25, []), (["inert"], 25, [])],
)
def test_madmac_raises_the_net_against_microwaves_and_pays_once_a_turn(conditions, dv, paid):
    battle = afflicted(Skirmish.of(put("cc", 2), put("cc", 9, side="red")), 2, *conditions)
    view = battle.view("commandos")
    assert total(line_up(view, view.units[1], fire("microwave"), view.units[2]).defence) == dv
    battle.plan(1, fire("microwave", 2), fire("microwave", 2, cycle=2)).script(attack=[(1, 2), (1, 2)]).through(10)
    assert [event.pu for event in battle.seen(PowerChanged, why="emmer_net")] == paid
