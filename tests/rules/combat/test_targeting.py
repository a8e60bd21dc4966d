"""Standing instructions: whom an attack picks when its phase comes."""

import pytest

from game.base.dice import D10X, d10x
from game.model.events import Attacked, Skipped
from game.model.orders import Refusal
from game.rules.combat.targeting import bystander_risks, choose_shot, expected_harm, risk_to_friends
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import SCREEN, afflicted, shot


def chosen(battle, attack):
    return choose_shot(battle.scene, battle.unit(1), attack)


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


@pytest.mark.parametrize(
    ("weapon", "near", "far", "picked"),
    [("microwave", {}, {"ip": 1}, 3), ("laser", {}, {"ip": 1}, 2), ("laser", {}, {}, 3)],
)
def test_among_equal_targets_it_picks_the_cheapest_then_the_weakest_then_the_nearest(weapon, near, far, picked):
    battle = Skirmish.of(put("cc", 2), put("stalker", 20, **far), put("stalker", 4, 10, **near))
    assert chosen(battle, fire(weapon)).target.id == picked


def test_a_stun_is_worth_something_only_against_a_working_enemy():
    battle = Skirmish.of(put("cc", 2), put("soldier", 4, side="red"))
    assert expected_harm(battle.scene, shot(battle, fire("electrostat"))) == pytest.approx(25 * 0.73 * 0.73)
    assert chosen(afflicted(battle, 2, "stunned"), fire("electrostat")) is Refusal.NO_TARGET


def test_finding_a_resonance_is_worth_a_little_and_a_structure_its_damage():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 12), cells={at(2, 9): "wall"})
    assert expected_harm(battle.scene, shot(battle, fire("sonic"))) == pytest.approx(0.73)
    assert expected_harm(battle.scene, shot(battle, fire("laser"), at(2, 9))) == pytest.approx(0.73 * 39.11, abs=0.01)


def test_a_lob_counts_its_harm_to_enemies_and_its_risk_to_friends():
    units = put("soldier", 2), put("skitter", 12), put("skitter", 11), put("soldier", 13)
    battle = Skirmish.of(*units, data={"rulings": {"scatter": 6}})
    grenade = shot(battle, fire("grenade"))
    hits = [d10x(faces) for faces in D10X if d10x(faces) >= 10]
    assert expected_harm(battle.scene, grenade) == pytest.approx(2 * sum(hits) / 100)
    risk = 0.65 * len(hits) / 100
    assert bystander_risks(battle.scene, grenade) == pytest.approx({3: risk, 4: risk})
    assert risk_to_friends(battle.scene, grenade) == pytest.approx(risk)


def test_the_refusal_for_a_target_out_of_view_does_not_tell_whether_it_stands_or_is_in_range():
    battle = Skirmish.of(put("cc", 2), put("skitter", 20), put("skitter", 22, ip=0), put("skitter", 7), cells=SCREEN)
    refusals = [chosen(battle, fire("punch", target, hold=True)) for target in (2, 3, 99, 4, None)]
    assert refusals == [*[Refusal.NO_SIGHT] * 3, Refusal.OUT_OF_RANGE, Refusal.NO_TARGET]
