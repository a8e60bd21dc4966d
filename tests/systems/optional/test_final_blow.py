"""Staying up on 1 IP, once a battle."""

import pytest

from tests.support.skirmish import PASSES, Skirmish, fire, put


@pytest.mark.parametrize(("check", "after_one"), [((3, 5), 1), ((4, 4), 0)])
def test_the_final_blow_leaves_1_ip_once_a_battle(check, after_one):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red", ip=10), switches=["final_blow"])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(7, 8)] * 2, final_blow=[check, PASSES])
    battle.through(1)
    assert battle.unit(2).ip == after_one
    battle.through(6)
    assert battle.unit(2).ip == 0
