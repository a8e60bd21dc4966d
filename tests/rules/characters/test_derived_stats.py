from dataclasses import replace

from game.model.character import Method
from game.rules.characters.derived_stats import derived_stats, ip_by_body_part, unit_type
from game.rules.characters.limits import max_skill_count
from game.rules.skills import type_rating, unarmed_skill_at
from tests.support.characters import BOOK, STOCK, advanced, basic


def test_the_derived_stats_of_a_basic_character():
    derived = derived_stats(BOOK, basic(10, 10, 15))
    assert (derived.physical, derived.punch, derived.ip, derived.train) == (115, 12, 230, 90)
    assert (derived.throw, derived.carry, derived.lift) == (115, 1150, 2300)
    assert (derived.speed, derived.actions, derived.rest, derived.heal, derived.leap_high, derived.leap_long) == (
        1,
        1,
        1,
        12,
        11,
        23,
    )
    assert max_skill_count(basic(10, 10, 15)) == 3


def test_an_untrained_character_is_the_stock_commando():
    made = replace(unit_type(BOOK, STOCK), art="", neural_integrity=None, neural_recovery=None)
    assert made == replace(BOOK.game_data.units["cc"], art="")


def test_physical_integrity_sets_the_ip_of_each_body_part():
    character = advanced(physical_integrity=15, physical_capacity=30)
    assert (derived_stats(BOOK, character).ip, unit_type(BOOK, character).ip) == (345, 230)
    limbs = dict.fromkeys(("head", "left_arm", "right_arm", "left_leg", "right_leg"), 34)
    assert ip_by_body_part(BOOK, character) == limbs | {"body": 175}


def test_each_advanced_figure_comes_from_its_own_stat():
    stats = dict(zip(Method.ADVANCED.stats, (6, 7, 8, 27, 13, 31, 25, 9, 44), strict=True))
    derived = derived_stats(BOOK, advanced(**stats))
    unit = unit_type(BOOK, advanced(**stats))
    assert (derived.train, derived.speed, derived.actions, derived.psychons, derived.ep, derived.rest) == (
        93,
        2.7,
        2,
        27,
        130,
        3,
    )
    assert (derived.punch, derived.throw, derived.ip, derived.heal) == (13, 125, 327, 14)
    assert (unit.neural_integrity, unit.neural_recovery, unit.natural_physical) == (13, 31, 9)


def test_neural_sets_speed_and_madmac_raises_skills():
    assert derived_stats(BOOK, advanced(neural_capacity=17)).speed == 1.7
    assert derived_stats(BOOK, basic(10, 17, 10)).speed == 1
    assert type_rating(unit_type(BOOK, basic(10, 10, 15, {210: 6})), 211) == 15
    master = unarmed_skill_at(type_rating(unit_type(BOOK, advanced({221: 61})), 221))
    assert (master.rating, master.attack, master.damage) == (70, 10, 10)


def test_the_better_unarmed_area_sets_the_style():
    styles = [unit_type(BOOK, advanced(skills)).style for skills in ({}, {221: 5, 222: 6}, {221: 6, 222: 6})]
    assert styles == ["occidental", "oriental", "occidental"]
