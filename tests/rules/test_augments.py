"""Prices, limits and figures. The sums are the articles' own worked examples, where they give one."""

from dataclasses import replace

import pytest

from components.cybernetics import Fitting
from game.catalogue import RULE_SETS, with_switch
from game.files.handbook import handbook
from game.model.character import Method
from game.rules.augments import costs
from game.rules.augments.limits import fitting_refusal
from game.rules.characters.augmenting import buy, character_body, refit, remove
from game.rules.characters.building import CharacterBuilder, untrained_character, with_stat
from game.rules.characters.derived_stats import unit_type
from game.rules.prices import price_under
from game.rules.skills import type_rating

BOOK = handbook()
STOCK = untrained_character(BOOK, "Ada")
IMPLANT = Fitting("brain_implant")


def body_with(*fittings, character=STOCK):
    return character_body(BOOK, replace(character, augments=fittings))


def module(*skills, id="skill_module"):
    return Fitting(id, skills=skills)


@pytest.mark.parametrize(
    ("fitting", "price"),
    [
        (Fitting("raise_neural", 10), 75_000),
        (Fitting("raise_neural", 10, True), 300_000),
        (Fitting("raise_mental", 10, True), 300_000),
        (Fitting("raise_physical", 5), 43_750),
        (Fitting("armour"), 6 * 100),
        (Fitting("armour", 5), 6 * 2_500),
        (Fitting("blunt_layer"), 6 * 400),
        (IMPLANT, 5_000),
        (Fitting("deck"), 10_000),
        (Fitting("flatline"), 50_000),
        (module(230), 500),
        (module(231, id="speciality_module"), 500),
        (module(230, id="overlay"), 500),
        *((Fitting(id), 1_000) for id in ("finger_blades", "forearm_blade", "gun_mount", "stunner")),
        *((Fitting(id), 1_000) for id in ("biomonitor", "radio", "arm_enhancement")),
        (Fitting("physical_enhancement"), 10_000),
        (Fitting("arm_enhancement", 2), 10_000),
        (Fitting("self_repair", 2), 100_000),
        (Fitting("repair_kit"), 50_000),
        (Fitting("false_skin"), 10_000),
        (Fitting("remote_gear"), 50_000),
        (Fitting("control_yoke"), 75_000),
        (Fitting("cortex_bomb"), 100_000),
        (Fitting("beacon"), 100_000),
    ],
)
def test_a_price(fitting, price):
    assert costs.price_of(body_with(fitting), fitting) == price


def test_biological_armour_of_one_and_one_is_2000_a_location_and_no_load():
    body = body_with(Fitting("armour", 1, True), Fitting("blunt_layer", 1, True))
    assert (costs.net_price(body), body.index) == (6 * 2_000, 0)


def test_no_raise_costs_under_1000():
    assert costs.stat_price(1, 2, 1000) == 1_000


def test_remote_gear_costs_more_for_each_full_two_of_index():
    gear = Fitting("remote_gear")
    prices = [costs.price_of(body_with(gear, Fitting("self_repair", rating)), gear) for rating in (1, 2, 3)]
    assert prices == [75_000, 75_000, 100_000]


def test_natural_and_artificial_scores_are_kept_apart():
    wires = Fitting("raise_neural", 5)
    body = body_with(wires, Fitting("raise_neural", 5, True), IMPLANT)
    assert (body.natural_score("neural"), body.artificial_points("neural"), body.augmented.neural) == (15, 5, 20)
    assert (body.natural_score("mental"), body.augmented.mental) == (10, 12)
    assert body.index_limit == 25 / 6
    assert costs.price_of(body, wires) == 43_750


def test_the_limit_uses_capacities_and_stops_at_six():
    advanced = with_stat(untrained_character(BOOK, "Ada", Method.ADVANCED), "neural_capacity", 14)
    assert body_with(character=with_stat(advanced, "mental_recovery", 40)).index_limit == 4
    assert body_with(character=with_stat(STOCK, "mental", 50)).index_limit == 6


@pytest.mark.parametrize("method", Method)
@pytest.mark.parametrize("points", [3, 10, 17])
def test_a_biological_raise_gives_what_the_same_natural_scores_would(method, points):
    character = untrained_character(BOOK, "Ada", method)
    raises = [Fitting(f"raise_{stat}", points, True) for stat in ("mental", "neural", "physical")]
    born = replace(character, stats={key: score + points for key, score in character.stats.items()})
    assert replace(body_with(*raises, character=character).augmented, augments=()) == unit_type(BOOK, born)


def test_armour_legs_and_weapons():
    unit = body_with(Fitting("armour", 5), Fitting("blunt_layer", 3), Fitting("legs"), Fitting("stunner")).augmented
    assert (unit.dv.laser, unit.dv.thermal, unit.dv.impact, unit.dv.sonic) == (25, 40, 33, 15)
    assert (unit.speed, unit.weapons[-1]) == (1.5, "palm_stunner")


def test_a_module_replaces_a_lower_rating_and_the_others_add_in_any_order():
    trained = replace(STOCK, skills={235: 14, 231: 4})

    def ratings(*fittings):
        return [type_rating(body_with(*fittings, character=trained).augmented, area) for area in (235, 231, 237)]

    assert ratings(module(230)) == [14, 10, 10]
    assert ratings(module(235, 237, id="speciality_module")) == [19, 4, 6]
    assert ratings(module(230, id="overlay")) == [34, 24, 21]
    assert ratings(module(237, id="speciality_module"), module(230, id="overlay")) == [34, 24, 26]
    assert ratings(module(230, id="overlay"), module(230)) == [34, 30, 30]
    assert type_rating(body_with(Fitting("vehicle_link")).augmented, 132) == 26


@pytest.mark.parametrize(
    ("fittings", "reason"),
    [
        ([Fitting("self_repair", 3), Fitting("radio")], "Index of 3.5 needs 21 in natural Mental + Neural"),
        ([Fitting("raise_neural", 15), IMPLANT], "and it has 20"),
        ([Fitting("beacon"), Fitting("cortex_bomb")], "One flaw at most"),
        ([Fitting("deck")], "needs the Brain implant"),
        ([IMPLANT, module(230), module(220), module(110)], "takes a port, and it has 2"),
        ([Fitting("armour", 2), Fitting("blunt_layer", 3)], "cannot be higher than the Armour"),
        ([Fitting("raise_mental")], "can only be biological"),
        ([Fitting("radio", 1, True)], "no biological version"),
        ([Fitting("neural_enhancement", 3)], "up to level 2"),
        ([Fitting("armour"), Fitting("armour", 1, True)], "only once"),
        ([IMPLANT, module(235)], "one Field"),
        ([IMPLANT, module(235, 221, id="speciality_module")], "Areas of one Field"),
    ],
)
def test_what_cannot_be_fitted(fittings, reason):
    result = refit(BOOK, STOCK, tuple(fittings))
    assert reason in result.refusal
    assert (result.character, result.cost) == (STOCK, 0)


def test_a_body_may_be_filled_to_its_very_limit_and_then_cannot_be_trained_down():
    character = replace(with_stat(STOCK, "mental", 8), augments=(Fitting("self_repair", 3),))
    assert fitting_refusal(character_body(BOOK, character)) == ""
    assert "Borg Index" in CharacterBuilder(BOOK, character).refusal(with_stat(character, "neural", 9))


def test_buying_raising_swapping_and_removing_each_have_a_cost():
    first = buy(BOOK, STOCK, Fitting("raise_neural", 4))
    higher = buy(BOOK, first.character, Fitting("raise_neural", 10))
    assert (first.cost, higher.cost) == (24_000, 51_000)
    assert remove(BOOK, higher.character, Fitting("raise_neural", 10)).cost == 1_000
    assert buy(BOOK, higher.character, Fitting("raise_neural", 4)).cost == 1_000
    wired = refit(BOOK, STOCK, (IMPLANT, module(230), module(220))).character
    swapped = refit(BOOK, wired, (IMPLANT, module(220), module(560)))
    assert (swapped.cost, swapped.character.augments) == (500, (IMPLANT, module(220), module(560)))
    assert "needs the Brain implant" in remove(BOOK, wired, IMPLANT).refusal
    armoured = buy(BOOK, STOCK, Fitting("armour")).character
    assert buy(BOOK, armoured, Fitting("armour", 1, True)).cost == 2_400 + 1_000


def test_a_rebate_pays_for_augments_and_for_nothing_else():
    flawed = buy(BOOK, STOCK, Fitting("control_yoke"))
    kitted = buy(BOOK, flawed.character, Fitting("repair_kit"))
    mended = buy(BOOK, kitted.character, Fitting("self_repair"))
    assert (flawed.cost, kitted.cost, mended.cost) == (0, 0, 25_000)
    freed = remove(BOOK, mended.character, Fitting("control_yoke"))
    assert freed.cost == 76_000
    assert buy(BOOK, freed.character, Fitting("beacon")).cost == -100_000


def test_augments_count_in_a_price_in_points_only_under_their_switch():
    on = with_switch(RULE_SETS["basic"], "augments", True)

    def points(rules, *fittings):
        return price_under(rules, BOOK.game_data, unit_type(BOOK, replace(STOCK, augments=fittings)))

    assert points(RULE_SETS["basic"], Fitting("raise_neural", 10)) == points(on) == 100
    born_fast = unit_type(BOOK, with_stat(STOCK, "neural", 20))
    assert points(on, Fitting("raise_neural", 10)) == price_under(on, BOOK.game_data, born_fast) > 110
    assert (points(on, Fitting("self_repair", 2)), points(on, Fitting("cortex_bomb"))) == (110, 90)


def test_a_score_of_10_is_worth_25_points_and_one_of_20_is_worth_100():
    assert [costs.stat_price(0, score, 1000) for score in (10, 20)] == [25_000, 100_000]
