"""The aiming program and the kick."""

import pytest

from game.model.events import Attacked, Damaged
from game.model.modifiers import Modifier, total
from game.model.orders import Refusal
from game.rules.combat.attack_options import attack_variants
from tests.support.skirmish import Skirmish, fire, put
from tests.support.staging import afflicted, lasered, shot


def test_an_aimed_laser_with_a_kick_of_20():
    battle = lasered("teleborg", "boosts", act=fire("laser", 2, aim=True, kick=20), attack=[(5, 8)])
    assert (200 - 1 - battle.unit(1).pu, total(battle.only(Attacked).to_hit), battle.only(Damaged).amount) == (
        30,
        5,
        65,
    )


@pytest.mark.parametrize("act", [fire("laser", kick=25), fire("laser", kick=3), fire("punch", aim=True)])
def test_boosts_are_for_built_in_weapons_in_fives_up_to_20(act):
    assert Skirmish.of(put("cc", 2), switches=["boosts"]).try_plan(1, act) is Refusal.BAD_BOOST


def test_each_boost_is_labelled_and_paid_for():
    boosted = shot(Skirmish.of(put("cc", 2), put("trooper", 12), switches=["boosts"]), fire("laser", aim=True, kick=5))
    assert (boosted.aim, boosted.bonus, boosted.pu) == (
        (Modifier("Aiming program", 5, "boosts"),),
        (Modifier("Kick", 5, "boosts"),),
        15,
    )


def test_the_computer_weighs_aim_a_kick_and_both_where_they_are_lawful():
    def variants(unit, weapon, **options):
        battle = Skirmish.of(put(unit, 4), rules="advanced", **options)
        return attack_variants(battle.scene, battle.unit(1), fire(weapon))

    assert variants("cc", "laser") == [fire("laser", aim=True), fire("laser", kick=5), fire("laser", aim=True, kick=5)]
    assert variants("cc", "laser", data={"rulings": {"most_kick": 4}}) == [fire("laser", aim=True)]
    assert (
        variants("cc", "punch")
        == variants("trooper", "spike_gun")
        == variants("cc", "laser", switches=["-boosts"])
        == []
    )


RIFLEMAN = {"units": {"cc": {"weapons": ["laser", "rifle", "grenade", "punch"]}}}


def test_the_aiming_program_works_with_a_rifle_which_takes_no_kick():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9), switches=["boosts"], data=RIFLEMAN)
    assert battle.try_plan(1, fire("rifle", 2, aim=True)) is None
    aimed = shot(battle, fire("rifle", aim=True))
    assert (total(aimed.aim), aimed.pu) == (5, 5)
    for attack in (fire("rifle", 2, kick=5), fire("grenade", 2, aim=True), fire("punch", 2, aim=True)):
        assert battle.try_plan(1, attack) is Refusal.BAD_BOOST


def test_with_madmac_down_the_aiming_program_is_refused_and_one_already_declared_costs_nothing():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9), switches=["boosts"]).plan(1, fire("laser", 2, aim=True))
    afflicted(battle, 1, "madmac_down")
    unaimed = shot(battle, fire("laser", aim=True))
    assert (unaimed.aim, unaimed.pu) == ((), 5)
    assert battle.try_plan(1, fire("laser", 2, kick=5)) is None
    assert battle.try_plan(1, fire("laser", 2, aim=True)) is Refusal.NEEDS_MADMAC


@pytest.mark.parametrize("kicks", [(10, 0), (0, 10), (5, 5)])
def test_either_partners_kick_adds_to_a_shared_sonic(kicks):
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 7), put("cc", 9, side="red"), switches=["boosts"])
    battle.plan(1, fire("sonic", 3, partner=2, kick=kicks[0])).plan(2, fire("sonic", 3, partner=1, kick=kicks[1]))
    battle.script(attack=[(5, 6)]).through(5)
    assert battle.only(Damaged).amount == 30 + 10
    assert [battle.unit(unit).pu for unit in (1, 2)] == [200 - 1 - 5 - kick for kick in kicks]
