from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.handbook import handbook
from game.model.character import Character, Method, is_category, is_field
from game.rules.characters.building import (
    Builder,
    awarded,
    needs_base,
    random_build,
    untrained,
    with_equipment,
    with_skill,
    with_stat,
)
from game.rules.characters.conversion import converted
from game.rules.characters.figures import carrying, figures, part_ips, rank_number, rank_of, recruit_of, unit_type
from game.rules.characters.points import breaches, most_skills, points_left, skill_cost, whole_price
from game.rules.skills import ladder, rating

BOOK = handbook()
STOCK = untrained(BOOK, "Commando")


def advanced(skills=None, **stats):
    start = untrained(BOOK, "Ada", Method.ADVANCED)
    return replace(start, stats=start.stats | stats, skills=skills or {})


def basic(mental, neural, physical, skills=None, **more):
    return Character("Bo", {"mental": mental, "neural": neural, "physical": physical}, skills=skills or {}, **more)


def test_basic_10_10_15():
    got = figures(BOOK, basic(10, 10, 15))
    assert (got.physical, got.punch, got.ip, got.train) == (115, 12, 230, 90)
    assert (got.throw, got.carry, got.lift) == (115, 1150, 2300)
    assert (got.speed, got.actions, got.rest, got.heal, got.leap_high, got.leap_long) == (1, 1, 1, 12, 11, 23)
    assert most_skills(basic(10, 10, 15)) == 3


def test_an_untrained_character_is_the_stock_commando():
    made = replace(unit_type(BOOK, STOCK), art="", neural_integrity=None, neural_recovery=None)
    assert made == replace(BOOK.game_data.units["cc"], art="")


def test_advanced_physical_integrity_15_with_locations():
    character = advanced(physical_integrity=15, physical_capacity=30)
    assert (figures(BOOK, character).ip, unit_type(BOOK, character).ip) == (345, 230)
    limbs = dict.fromkeys(("head", "left_arm", "right_arm", "left_leg", "right_leg"), 34)
    assert part_ips(BOOK, character) == limbs | {"body": 175}


def test_each_advanced_figure_comes_from_its_own_stat():
    stats = dict(zip(Method.ADVANCED.stats, (6, 7, 8, 27, 13, 31, 25, 9, 44), strict=True))
    got, unit = figures(BOOK, advanced(**stats)), unit_type(BOOK, advanced(**stats))
    assert (got.train, got.speed, got.actions, got.psychons, got.ep, got.rest) == (93, 2.7, 2, 27, 130, 3)
    assert (got.punch, got.throw, got.ip, got.heal) == (13, 125, 327, 14)
    assert (unit.neural_integrity, unit.neural_recovery, unit.natural_physical) == (13, 31, 9)


def test_neural_capacity_17_madmac_and_unarmed_70():
    assert figures(BOOK, advanced(neural_capacity=17)).speed == 1.7
    assert figures(BOOK, basic(10, 17, 10)).speed == 1
    assert rating(unit_type(BOOK, basic(10, 10, 15, {210: 6})), 211) == 15
    master = ladder(rating(unit_type(BOOK, advanced({221: 61})), 221))
    assert (master.rating, master.attack, master.damage) == (70, 10, 10)


def test_the_better_unarmed_area_sets_the_style():
    styles = [unit_type(BOOK, advanced(skills)).style for skills in ({}, {221: 5, 222: 6}, {221: 6, 222: 6})]
    assert styles == ["occidental", "oriental", "occidental"]


def test_discounts():
    assert skill_cost(BOOK, with_skill(BOOK, advanced(), 240, 10)) == 29
    assert whole_price(4, 13, 40) == 32


def test_only_the_points_that_every_area_shares_are_discounted():
    law = with_skill(BOOK, advanced(), 600, 5)
    assert skill_cost(BOOK, law) == 36 - 14
    assert skill_cost(BOOK, with_skill(BOOK, law, 630, 10)) == 22 + 20 - 4
    assert skill_cost(BOOK, with_skill(BOOK, law, 631, 10)) == 22 + 5
    assert skill_cost(BOOK, advanced({241: 10, 242: 10, 243: 10})) == 27


@pytest.mark.parametrize(("rank", "points", "cr"), [(1, 80, 9), (4, 200, 6), (9, 600, 1), (15, 1410, 1)])
@pytest.mark.parametrize("method", Method)
def test_ranks(rank, points, cr, method):
    start, needed = untrained(BOOK, "Cy", method), (points - 60) * method.scale
    assert rank_number(BOOK, awarded(start, needed - 1)) == rank - 1
    promoted = awarded(start, needed)
    assert rank_number(BOOK, promoted) == rank
    assert (figures(BOOK, promoted).cr, figures(BOOK, promoted).physical) == (cr, 115 + 10 * rank)


def test_there_are_sixteen_ranks():
    assert [rank.points for rank in BOOK.ranks] == [60 + 5 * n * (n + 3) for n in range(16)]
    assert (rank_of(BOOK, STOCK).name, rank_of(BOOK, awarded(STOCK, 9999)).name) == ("Private", "Brigadier General")


def test_the_skill_tree_is_whole():
    areas = {number: len(BOOK.areas(number)) for number in BOOK.skills if is_category(number)}
    assert areas == {100: 16, 200: 16, 300: 12, 400: 24, 500: 23, 600: 9}
    for field in filter(is_field, BOOK.skills):
        assert bool(BOOK.skills[field].fight) == any(BOOK.skills[area].fight for area in BOOK.areas(field))


@pytest.mark.parametrize(
    ("character", "rule"),
    [
        (basic(4, 10, 10), "Mental must be at least 5."),
        (basic(5, 5, 9), "At least 20 points must go on stats."),
        (basic(10, 20, 21), "At most 50 points may go on stats."),
        (basic(7, 10, 10, {110: 2, 120: 2, 130: 2}), "Mental 7 allows 2 Fields, not 3."),
        (basic(10, 10, 15, {110: 28}), "There are only 60 points to spend."),
        (basic(10, 10, 15, {110: 100}, earned=200), "No score may pass 99."),
        (advanced(dict.fromkeys(range(111, 117), 2), mental_capacity=5), "Mental Capacity 5 allows 5 Areas, not 6."),
        (advanced(neural_capacity=56), "At most 150 points may go on stats."),
    ],
)
def test_a_broken_limit_says_which_it_is(character, rule):
    assert [breach.rule for breach in breaches(BOOK, character)] == [rule]


def test_a_typed_in_character_has_no_point_limits():
    assert not breaches(BOOK, basic(2, 90, 90, dict.fromkeys((110, 120, 130), 99), typed_in=True))


@pytest.mark.parametrize("build", BOOK.builds, ids=lambda build: build.name)
def test_ready_made_builds_are_legal_and_spend_everything(build):
    assert (breaches(BOOK, build), points_left(BOOK, build)) == ([], 0)


def test_equipment_goes_into_battle_and_costs_triple_in_advanced():
    for start, cost in ((STOCK, 6), (advanced(), 18)):
        armed = replace(start, equipment=("rifle", "mirror_shield"))
        assert points_left(BOOK, start) - points_left(BOOK, armed) == cost
        assert (unit_type(BOOK, armed).weapons[-1], unit_type(BOOK, armed).items) == ("rifle", ("mirror_shield",))
    for each in BOOK.equipment.values():
        assert set(each.weapons) <= set(BOOK.game_data.weapons) and set(each.items) <= set(BOOK.game_data.items)


def test_conversion_triples_and_shares_out():
    before = basic(10, 20, 15, {210: 5}, earned=20)
    after = converted(BOOK, before)
    assert list(after.stats.values()) == [10] * 3 + [20] * 3 + [15] * 3
    assert after.skills == {211: 6, 212: 6, 213: 6}
    assert (rank_number(BOOK, after), points_left(BOOK, after)) == (1, 3 * points_left(BOOK, before))


def test_conversion_makes_room_in_mental_capacity_for_every_area():
    after = converted(BOOK, basic(5, 10, 10, {130: 2, 230: 2}))
    assert (len(after.skills), list(after.stats.values())[:3]) == (15, [15, 1, 1])
    assert not breaches(BOOK, after)


@pytest.mark.parametrize(
    ("was", "raised", "needed"), [(1, 2, True), (10, 11, True), (11, 20, False), (20, 21, True), (15, 25, True)]
)
def test_which_skill_gains_need_a_base(was, raised, needed):
    assert needs_base(was, raised) == needed
    start = basic(10, 10, 15, {230: was} if was > 1 else {}, earned=20)
    wanted = with_skill(BOOK, start, 230, raised)
    assert bool(Builder(BOOK, start, since=start, at_base=False).refusal(wanted)) == needed
    assert not Builder(BOOK, start, since=start).refusal(wanted)


def test_training_takes_no_points_back():
    start = basic(10, 10, 15, {230: 5}, equipment=("rifle",))
    builder = Builder(BOOK, start, since=start)
    assert "already 15" in builder.become(with_stat(start, "physical", 14))
    assert "already 5" in builder.become(with_skill(BOOK, start, 230, 1))
    assert builder.become(with_equipment(start, "rifle", False))
    assert not builder.become(with_stat(start, "physical", 16))
    assert not builder.become(start)


def test_a_typed_in_character_trains_from_its_reserve():
    start = awarded(basic(40, 40, 40, typed_in=True, reserve=1), 2)
    builder = Builder(BOOK, start, since=start)
    assert not builder.become(with_stat(builder.character, "neural", 42))
    assert points_left(BOOK, builder.character) == 1
    assert builder.become(with_stat(builder.character, "neural", 44))


def test_wounds_carry_over_as_a_share_of_full_ip():
    assert carrying(BOOK, STOCK, 230, 230, 200) == STOCK
    assert recruit_of(BOOK, carrying(BOOK, STOCK, 154, 230, 12)).ip == 154
    assert carrying(BOOK, STOCK, 300, 345, 0).ip == 200
    hurt = carrying(BOOK, advanced(), 100, 230, 50)
    assert (hurt.ip, hurt.pu, recruit_of(BOOK, hurt).ip) == (150, 50, 100)
    assert all(recruit_of(BOOK, carrying(BOOK, hurt, ip, 230, 0)).ip == ip for ip in range(230))
    assert [carrying(BOOK, STOCK, ip, 1000, 0).ip for ip in (0, 1)] == [0, 1]


def assert_legal(character):
    """The limits worked out afresh, without the rules' own check."""
    scale, gift = character.method.scale, character.converted or 0
    on_stats = sum(character.stats.values())
    assert 20 * scale <= on_stats <= 50 * scale + character.earned + gift
    assert all(score <= 99 for score in (*character.stats.values(), *character.skills.values()))
    assert all(score >= (1 if character.converted is not None else 5) for score in character.stats.values())
    assert all(score >= 2 for score in character.skills.values())
    assert set(character.skills) <= set(BOOK.for_sale(character.method))
    mental = character.stat("mental")
    assert len(character.skills) <= (round(mental / 3) if scale == 1 else mental)
    kit = sum(BOOK.equipment[key].price * scale for key in character.equipment)
    assert on_stats + skill_cost(BOOK, character) + kit <= 60 * scale + character.earned + gift


@given(st.sampled_from(Method), st.integers(0, 10**6))
def test_the_builder_cannot_make_an_illegal_character(method, seed):
    dice = Random(seed)
    builder = Builder(BOOK, awarded(untrained(BOOK, "Di", method), dice.choice((0, 0, 30, 300))))
    for _ in range(40):
        now, score = builder.character, dice.choice((dice.randint(-1, 8), dice.randint(1, 110)))
        skills = list(BOOK.skills) if now.method is Method.ADVANCED else BOOK.for_sale(now.method)
        change = dice.choices(("stat", "skill", "equipment", "undo", "convert"), (8, 8, 2, 1, 0.4))[0]
        if change == "stat":
            builder.become(with_stat(now, dice.choice(now.method.stats), score))
        elif change == "skill":
            builder.become(with_skill(BOOK, now, dice.choice(skills), score))
        elif change == "equipment":
            builder.become(with_equipment(now, dice.choice(list(BOOK.equipment)), dice.random() < 0.7))
        elif change == "undo":
            builder.undo()
        elif now.method is Method.BASIC:
            assert not builder.become(converted(BOOK, now))
        assert_legal(builder.character)


@given(st.sampled_from(Method), st.integers(0, 10**6))
def test_a_random_build_is_legal_spends_everything_and_can_fight(method, seed):
    character = random_build(BOOK, "Eve", method, Random(seed))
    assert_legal(character)
    assert points_left(BOOK, character) == 0
    assert any(BOOK.skills[number].fight for number in character.skills)
