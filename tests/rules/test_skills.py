"""Skill ratings, MadMac's help and the unarmed ladder."""

from dataclasses import replace

import pytest

from components.conditions import Condition
from game.model.edits import SetCondition
from game.model.modifiers import total
from game.rules.combat.attack import line_up
from game.rules.skills import skill_rating, type_rating, unarmed_skill_at
from tests.support.skirmish import Skirmish, fire, put
from tests.support.staging import trained


@pytest.mark.parametrize(
    ("sr", "attack", "damage", "dodge", "attacks", "stuns_on"),
    [
        (4, 0, 0, 0, 1, None),
        (5, 0, 0, 10, 1, None),
        (10, 0, 5, 10, 1, None),
        (15, 0, 5, 10, 2, None),
        (20, 0, 5, 10, 2, 70),
        (25, 5, 5, 10, 2, 70),
        (30, 5, 5, 20, 2, 70),
        (50, 5, 5, 20, 3, 70),
        (60, 5, 5, 20, 3, 50),
        (70, 10, 10, 20, 3, 50),
        (80, 10, 10, 30, 3, 50),
        (90, 10, 10, 30, 4, 50),
    ],
)
def test_the_unarmed_ladder(sr, attack, damage, dodge, attacks, stuns_on):
    step = unarmed_skill_at(sr)
    assert (step.attack, step.damage, step.dodge, step.attacks, step.stuns_on) == (
        attack,
        damage,
        dodge,
        attacks,
        stuns_on,
    )


def test_madmac_adds_nine_while_it_is_up():
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), data=trained(15))
    assert (type_rating(battle.unit(1).type, 221), skill_rating(battle.unit(1), 221)) == (15, 15)
    battle.edit(SetCondition(1, Condition.MADMAC_DOWN, on=True))
    assert skill_rating(battle.unit(1), 221) == 6
    punch = line_up(battle.scene, battle.unit(1), fire("punch"), battle.unit(2))
    assert (total(punch.to_hit), total(punch.bonus)) == (-20, 0)


@pytest.mark.parametrize(
    ("skills", "rating"),
    [({}, 1), ({"562": 30}, 30), ({"560": 20}, 20), ({"500": 12}, 12), ({"561": 30}, 1), ({"500": 12, "562": 7}, 12)],
)
def test_a_rating_is_the_best_of_a_skills_area_field_and_category(skills, rating):
    assert skill_rating(Skirmish.of(put("cc", 2), data={"units": {"cc": {"skills": skills}}}).unit(1), 562) == rating


@pytest.mark.parametrize("skill", [211, 222, 451, 551, 611])
def test_madmac_helps_a_commando_alone_with_its_five_fields(skill):
    assert [skill_rating(unit, skill) for unit in Skirmish.of(put("cc", 2), put("soldier", 4)).scene.standing] == [
        10,
        1,
    ]


@pytest.mark.parametrize("rung", [5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 99])
def test_each_rung_of_the_ladder_gives_something_that_the_rating_below_it_lacks(rung):
    assert replace(unarmed_skill_at(rung - 1), rating=rung) != unarmed_skill_at(rung)
