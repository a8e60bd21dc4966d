"""The parts of a defence value."""

import pytest

from components.conditions import Condition
from components.plan import Program
from game.model.modifiers import total
from game.model.orders import SetCondition
from game.rules.combat.attack import line_up
from tests.support.skirmish import Skirmish, fire, put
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
    assert total(shot(battle, fire("microwave")).defence) == 25
