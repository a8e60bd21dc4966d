from game.files.game_data import shipped_data
from game.rules.aftermath.learning import (
    STATS,
    Learning,
    after_battle,
    raise_experience,
    raise_skill,
    raise_stat,
    with_experience,
)
from game.rules.characters.points import points_left
from game.rules.skills import type_rating
from systems.optional.wounds.first_aid import FirstAid
from tests.support.characters import BOOK, basic
from tests.support.skirmish import Skirmish, fire, put

BO = basic(15, 15, 15, {520: 10})


def test_each_check_passed_or_failed_earns_a_point_in_its_own_category():
    battle = Skirmish.of(put("cc", 3), put("soldier", 4, ip=0), put("cc", 5, side="aliens"), switches=["wounds"])
    battle.script(attack=[(9, 10)]).plan(3, fire("electrostat", 1, cycle=2))
    battle.plan(1, FirstAid(5, target=2)).through(6)
    assert after_battle(Learning({500: 2}), battle.unit(1)).points == {500: 3, STATS: 1}


def test_one_point_raises_experience_five_a_skill_and_ten_a_stat():
    learning = Learning({500: 6, STATS: 10})
    skilled, learning = raise_skill(BOOK, BO, learning, 520)
    stronger, learning = raise_stat(BOOK, skilled, learning, "physical")
    assert raise_experience(learning, 500) == Learning({500: 0, STATS: 0}, {500: 1})
    assert (stronger.rating(520), stronger.stat("physical")) == (11, 16)
    assert points_left(BOOK, stronger) == points_left(BOOK, BO)


def test_points_cannot_cross_categories_or_fall_short():
    learning = Learning({200: 50, 500: 4, STATS: 9})
    assert raise_skill(BOOK, BO, learning, 520) is None
    assert raise_stat(BOOK, BO, learning, "neural") is None
    assert raise_experience(learning, 100) is None


def test_experience_helps_every_skill_of_its_category():
    data = shipped_data()
    engineer = with_experience(data.rulings, data.units["engineer"], Learning(experience={500: 25}))
    assert [type_rating(engineer, skill) for skill in (562, 521, 321)] == [50, 3, 35]
