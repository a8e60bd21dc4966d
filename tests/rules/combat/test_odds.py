"""The odds that are shown are those that the battle rolls."""

from collections import Counter
from statistics import mean

import pytest

from components.actions import Special
from components.gm import Adjusted
from game.base.dice import D10X, check_chance, d10x
from game.model.edits import Adjust
from game.model.events import Attacked, Covered, Damaged, Fell, Result
from game.rules.combat.attack import line_up
from game.rules.combat.odds import odds_of
from game.rules.combat.stray_shot import stray_risks
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put
from tests.support.staging import shot

SHOTS = {
    "plain": ((put("cc", 2), put("trooper", 12)), fire("laser", 2), {}),
    "boosted": ((put("cc", 2), put("trooper", 12)), fire("laser", 2, aim=True, kick=10), {"switches": ["boosts"]}),
    "fixed, dodged": ((put("skitter", 2), put("cc", 3)), fire("mandibles", 2), {}),
    "punch": ((put("cc", 2), put("skitter", 3)), fire("punch", 2), {}),
    "mirror": ((put("cc", 2), put("cc", 9, side="red", items=("mirror_shield",))), fire("laser", 2), {}),
    "called": (
        (put("cc", 2), put("soldier", 9, side="red")),
        fire("laser", 2, called="head"),
        {"switches": ["hit_locations"]},
    ),
}


def odds(battle, attack, target=2):
    return odds_of(battle.scene, shot(battle, attack, target))


@pytest.mark.parametrize("case", SHOTS)
def test_shown_odds_equal_all_100_rolls_through_the_resolver(case):
    units, act, options = SHOTS[case]
    start = Skirmish.of(*units, **options).plan(1, act)
    view = start.view(start.unit(1).side)
    shown = odds_of(view, line_up(view, view.units[1], act, view.units[2]))
    results, damage, fell = Counter(), 0, 0
    for faces in D10X:
        battle = start.truncated(len(start.journal)).script(attack=[faces])
        battle.through(act.phase)
        results[battle.only(Attacked).result] += 1
        damage += sum(event.amount for event in battle.seen(Damaged, unit=2))
        fell += len(battle.seen(Fell, unit=2))
    rolled = results[Result.HIT], results[Result.STRAY], results[Result.MISS] + results[Result.REFLECTED], damage, fell
    assert [count / 100 for count in rolled] == pytest.approx(
        [shown.hit, shown.stray, shown.miss, shown.mean_damage, shown.destroy]
    )
    assert 0 < shown.hit < 1


def test_shown_odds_count_cover_over_every_location_roll():
    start = Skirmish.of(put("cc", 2), put("cc", 12, side="red"), cells={at(12): "dense_woods"}).plan(
        1, fire("laser", 2)
    )
    shown = odds_of(start.scene, line_up(start.scene, start.unit(1), fire("laser", 2), start.unit(2)))
    covered = 0
    for face in range(1, 11):
        battle = start.truncated(len(start.journal)).script(attack=[(8, 9)], location=[face])
        battle.through(1)
        covered += len(battle.seen(Covered))
    assert shown.covered == pytest.approx(covered / 10) == 0.3


def test_shown_odds_count_a_weapon_skill_check():
    data = {"units": {"cc": {"skills": {"235": 15}}}}
    start = Skirmish.of(put("cc", 2), put("trooper", 12), data=data).plan(1, fire("laser", 2))
    shown = odds_of(start.scene, line_up(start.scene, start.unit(1), fire("laser", 2), start.unit(2)))
    assert shown.hit == pytest.approx(0.35 * 0.58 + 0.65 * 0.48)
    for check, result in ((PASSES, Result.HIT), (FAILS, Result.STRAY)):
        battle = start.truncated(len(start.journal)).script(attack=[(4, 5)], weapon_skill=[check])
        battle.through(1)
        assert battle.only(Attacked).result is result


def test_shown_stray_risks_equal_every_roll_through_the_resolver():
    units = put("cc", 2), put("mirrorback", 12), put("civilian", 12, 7), put("cc", 14, 4), put("soldier", 22)
    start = Skirmish.of(*units, data={"rulings": {"civilian_fright": 0}}).plan(1, fire("laser", 2))
    view = start.view("commandos")
    shown = stray_risks(view, line_up(view, view.units[1], fire("laser", 2), view.units[2]))
    rolled = Counter()
    for faces, weight in (((3, 5), 0.15), ((6, 8), 0.48)):  # Strays under and over a CC's DV of 20.
        for first in range(1, 11):
            for second in range(1, 11):
                battle = start.truncated(len(start.journal))
                battle._dice.queues.clear()
                battle.script(attack=[faces], stray=[first, second]).through(1)
                rolled.update({event.unit: weight / 100 for event in battle.seen(Damaged)})
    assert shown == pytest.approx(dict(rolled))
    assert set(shown) == {3, 4, 5}


def test_cover_takes_its_share_off_the_chance_to_land_the_damage_and_the_kill():
    units = put("cc", 2), put("cc", 12, side="red", ip=40)
    bare = odds(Skirmish.of(*units), fire("laser"))
    covered = odds(Skirmish.of(*units, cells={at(12): "dense_woods"}), fire("laser"))
    hits = [d10x(faces) for faces in D10X if d10x(faces) >= 20]
    useful = sum(min(damage, 40) for damage in hits) / 100
    kills = len([damage for damage in hits if damage >= 40]) / 100
    for shown, share in ((bare, 1), (covered, 0.7)):
        assert (shown.hit, shown.mean_hit) == pytest.approx((len(hits) / 100, mean(hits)))
        assert (shown.lands, shown.mean_damage, shown.useful_damage, shown.destroy) == pytest.approx(
            [share * figure for figure in (len(hits) / 100, sum(hits) / 100, useful, kills)]
        )
    assert sum(chance for _, result, chance in bare.histogram if result is Result.HIT) == pytest.approx(bare.hit)


def test_with_hit_locations_the_odds_of_a_kill_go_by_part_and_leave_out_covered_legs():
    battle = Skirmish.of(
        put("cc", 2), put("soldier", 12, side="red", ip=1), cells={at(12): "dense_woods"}, switches=["hit_locations"]
    )
    shown = odds(battle, fire("laser"))
    assert (shown.hit, shown.destroy) == pytest.approx((0.73, 0.73 * 0.7))


def test_the_odds_of_a_collapse_count_the_damage_done_so_far():
    battle = Skirmish.of(put("cc", 2), cells={at(8): "wall"})
    assert odds(battle, fire("laser"), at(8)).destroy == 0
    battle.plan(1, fire("laser", at=at(8))).script(attack=[(6, 10)]).through(1)
    shown = odds(battle, fire("laser"), at(8))
    assert (shown.destroy, shown.covered, shown.stun) == pytest.approx((0.03, 0, 0))  # It takes a roll of 90 or 100.


def test_a_shot_that_cannot_hit_has_no_mean_hit():
    battle = Skirmish.of(put("cc", 2), put("trooper", 12))
    battle.edit(Adjust(2, Adjusted({"laser": 101})))
    assert odds(battle, fire("laser")).mean_hit == 0


@pytest.mark.parametrize(("stats", "resists"), [({}, 0.27), ({"neural_integrity": 40}, 0.72)])
def test_a_stun_needs_a_hit_and_a_failed_neural_check(stats, resists):
    battle = Skirmish.of(put("cc", 2), put("soldier", 4, side="red"), data={"units": {"soldier": stats}})
    assert odds(battle, fire("electrostat")).stun == pytest.approx(0.73 * (1 - resists))
    assert odds(battle, fire("laser")).stun == 0


@pytest.mark.parametrize(("special", "passes"), [(Special.GRAPPLE, 0.27), (Special.SEIZE, 1), (None, 1)])
def test_a_special_needs_a_hit_and_all_but_a_seizure_a_skill_check(special, passes):
    battle = Skirmish.of(put("cc", 2), put("soldier", 3, side="red", items=("case",)))
    assert odds(battle, fire("punch", special=special)).special == pytest.approx(0.73 * passes)


def test_the_odds_of_a_kill_count_a_called_shots_severing_of_a_humans_head():
    battle = Skirmish.of(
        put("cc", 2),
        put("soldier", 12, side="red"),
        switches=["hit_locations"],
        data={"units": {"soldier": {"ip": 400}}},
    )
    shown = odds(battle, fire("laser", called="head"))
    assert shown.destroy == pytest.approx(1 - check_chance(49))  # Half the head's 60 IP takes a roll of 50.
