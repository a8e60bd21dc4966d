"""The parts of a defence value."""

import pytest

from components.conditions import Condition
from components.gm import Adjusted
from components.plan import Program, Step
from game.model.edits import Adjust, SetCondition
from game.model.modifiers import Modifier, total
from game.rules.combat.attack import line_up
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put
from tests.support.staging import shot


@pytest.mark.parametrize(
    ("attacker", "weapon", "program", "dv", "pu"),
    [
        ("cc", "microwave", Program.EMMER_NET, 35, 198),
        ("cc", "sonic", Program.DAMPING, 35, 194),
        ("cc", "laser", Program.EMMER_NET, 20, 198),
        ("mirrorback", "acid_spray", Program.AUTOPILOT, 45, 198),
        ("trooper", "spike_gun", Program.AUTOPILOT, 30, 198),
        ("trooper", "spike_gun", Program.ULTRASPEED, 40, 179),
    ],
)
def test_programs_and_dodge_add_to_the_right_defence(attacker, weapon, program, dv, pu):
    battle = Skirmish.of(put(attacker, 2, side="red"), put("cc", 8)).plan(2, programs=(program,))
    battle.through(0)
    assert (total(shot(battle, fire(weapon)).defence), battle.unit(2).pu) == (dv, pu)


def test_the_helpless_do_not_dodge():
    battle = Skirmish.of(put("skitter", 2), put("cc", 3, pu=0))
    assert total(line_up(battle.scene, battle.unit(1), fire("mandibles"), battle.unit(2)).defence) == 30


@pytest.mark.parametrize(("condition", "dv"), [(None, 35), (Condition.BLIND, 20), (Condition.STUNNED, 20)])
def test_a_mirror_works_only_against_a_shooter_that_its_bearer_sees(condition, dv):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red", items=("mirror_shield",)))
    if condition:
        battle.edit(SetCondition(2, condition, on=True))
    assert total(shot(battle, fire("laser")).defence) == dv
    assert total(shot(battle, fire("sonic")).defence) == 15


@pytest.mark.parametrize(
    ("weapon", "parts"),
    [
        ("laser", [("Laser defence", 20, "attacks"), ("Mirror shield", 15, "defences")]),
        ("microwave", [("Electromagnetic defence", 25, "attacks"), ("Emmer net", 10, "defences")]),
        ("sonic", [("Sonic defence", 15, "attacks"), ("Sonic damping", 20, "defences")]),
        ("punch", [("Impact defence", 30, "attacks"), ("Dodge", 10, "unarmed-combat")]),
    ],
)
def test_each_part_of_a_defence_is_labelled_and_leads_to_its_rule(weapon, parts):
    battle = Skirmish.of(put("cc", 2), put("cc", 3, side="red", items=("mirror_shield",)))
    battle.plan(2, programs=(Program.EMMER_NET, Program.DAMPING)).through(0)
    assert list(shot(battle, fire(weapon)).defence) == parts


def test_a_structure_has_dv_10():
    battle = Skirmish.of(put("cc", 2), cells={at(8): "wall"})
    assert shot(battle, fire("laser"), at(8)).defence == (Modifier("Structure defence", 10, "structures"),)


def test_the_gms_dv_replaces_the_units_own_against_that_form_alone():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    battle.edit(Adjust(2, Adjusted({"laser": 5})))
    assert [total(shot(battle, fire(weapon)).defence) for weapon in ("laser", "microwave")] == [5, 50]


def test_a_good_leap_guards_for_one_phase():
    battle = Skirmish.of(put("cc", 20, side="red"), put("cc", 2), data={"units": {"cc": {"skills": {"110": 20}}}})
    battle.script(personal_movement=[FAILS, PASSES]).plan(2, steps=(Step(at(4), leap=True),)).through(1)
    assert shot(battle, fire("laser")).defence[1:] == (Modifier("Just leapt", 10, "skills"),)
    battle.through(2)
    assert shot(battle, fire("laser")).defence[1:] == ()
