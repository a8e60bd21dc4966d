from dataclasses import replace

from game.model.character import is_category, is_field
from game.rules.characters.building import (
    with_skill,
)
from game.rules.characters.derived_stats import unit_type
from game.rules.characters.points import discounted_price, points_left, skill_cost
from tests.support.characters import BOOK, STOCK, advanced


def test_a_whole_field_or_category_is_discounted():
    assert skill_cost(BOOK, with_skill(BOOK, advanced(), 240, 10)) == 29
    assert discounted_price(4, 13, 40) == 32


def test_only_the_points_that_every_area_shares_are_discounted():
    law = with_skill(BOOK, advanced(), 600, 5)
    assert skill_cost(BOOK, law) == 36 - 14
    assert skill_cost(BOOK, with_skill(BOOK, law, 630, 10)) == 22 + 20 - 4
    assert skill_cost(BOOK, with_skill(BOOK, law, 631, 10)) == 22 + 5
    assert skill_cost(BOOK, advanced({241: 10, 242: 10, 243: 10})) == 27


def test_the_skill_tree_is_whole():
    areas = {number: len(BOOK.areas(number)) for number in BOOK.skills if is_category(number)}
    assert areas == {100: 16, 200: 16, 300: 12, 400: 24, 500: 23, 600: 9}
    for field in filter(is_field, BOOK.skills):
        assert bool(BOOK.skills[field].fight) == any(BOOK.skills[area].fight for area in BOOK.areas(field))


def test_equipment_goes_into_battle_and_costs_triple_in_advanced():
    for start, cost in ((STOCK, 6), (advanced(), 18)):
        armed = replace(start, equipment=("rifle", "mirror_shield"))
        assert points_left(BOOK, start) - points_left(BOOK, armed) == cost
        assert (unit_type(BOOK, armed).weapons[-1], unit_type(BOOK, armed).items) == ("rifle", ("mirror_shield",))
    for each in BOOK.equipment.values():
        assert set(each.weapons) <= set(BOOK.game_data.weapons) and set(each.items) <= set(BOOK.game_data.items)
