"""Staying up on 1 IP, once a battle."""

import pytest

from game.model.events import Checked
from game.rules.combat.attack import line_up
from game.rules.combat.odds import odds_of
from tests.support.skirmish import PASSES, Skirmish, fire, put


@pytest.mark.parametrize(("check", "after_one"), [((3, 5), 1), ((4, 4), 0)])
def test_the_final_blow_leaves_1_ip_once_a_battle(check, after_one):
    battle = Skirmish.of(put("cc", 2), put("cc", 12, side="red", ip=10), switches=["final_blow"])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).script(attack=[(7, 8)] * 2, final_blow=[check, PASSES])
    battle.through(1)
    assert battle.unit(2).ip == after_one
    battle.through(6)
    assert battle.unit(2).ip == 0


@pytest.mark.parametrize("others", [[], ["hit_locations"]])
def test_the_odds_of_a_kill_count_the_final_blow_until_it_is_spent(others):
    def odds_of_a_kill(battle):
        view = battle.view("commandos")
        return odds_of(view, line_up(view, view.units[1], fire("laser"), view.units[2])).destroy

    units = put("cc", 2), put("cc", 12, side="red", ip=1)
    without_it = odds_of_a_kill(Skirmish.of(*units, switches=others))
    battle = Skirmish.of(*units, switches=[*others, "final_blow"])
    assert without_it > 0
    assert odds_of_a_kill(battle) == pytest.approx(without_it * (1 - 0.35))  # A score of 15 passes 35% of the time.
    battle.plan(1, fire("laser", 2)).script(attack=[(7, 8)], location=[7], final_blow=[PASSES]).through(1)
    assert odds_of_a_kill(battle) == pytest.approx(without_it)


@pytest.mark.parametrize(
    ("target", "ip", "left", "checks"), [("cc", 30, 1, 1), ("cc", 31, 1, 0), ("soldier", 30, 0, 0)]
)
def test_only_a_commando_who_would_fall_makes_the_check(target, ip, left, checks):
    battle = Skirmish.of(put("cc", 2), put(target, 12, side="red", ip=ip), switches=["final_blow"])
    battle.plan(1, fire("laser", 2)).script(attack=[(5, 6)], final_blow=[PASSES]).through(1)
    assert (battle.unit(2).ip, len(battle.seen(Checked))) == (left, checks)
