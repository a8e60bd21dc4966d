"""The manual's figures for time, travel, training and promotion, and what happens by itself at a base."""

from dataclasses import replace

import pytest

from components.cybernetics import Fitting
from components.strain import StartingWear
from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.campaign.force.bases import can_educate, lose_base
from game.campaign.force.calendar import span_text, time_text
from game.campaign.force.education import train
from game.campaign.force.promotion import review_after_mission
from game.campaign.force.purchases import fit_augments, replace_gear
from game.campaign.force.roster import as_fielded, carry_vitals, damage_of, enlist, recruit_for, set_vitals
from game.campaign.force.travel import march_turns, slowest_speed, tire, walking_turns
from game.campaign.force.upkeep import days_of_repair, pass_time
from game.files.handbook import handbook
from game.model.force import Base, Force, Soldier
from game.rules.characters.building import with_points_awarded, with_skill

BOOK = handbook()
ALL_ROUNDER, SCOUT, SHARPSHOOTER = BOOK.builds[:3]
DAY = 10


@pytest.fixture
def force():
    bases = [Base("primary", "Anvil", "primary", Hex(0, 0)), Base("second", "Flint", "secondary", Hex(2, 0))]
    return Force(seed=1, bases=bases, parts=100)


def send_away(force, member):
    force.squad = [member.id]
    force.squad_at = Hex(9, 9)


def test_a_day_is_ten_travel_turns_of_144_minutes():
    assert [time_text(time) for time in (0, 1, 9, 10)] == [
        "Day 1, 00:00",
        "Day 1, 02:24",
        "Day 1, 21:36",
        "Day 2, 00:00",
    ]
    assert [span_text(turns) for turns in (5, 10, 25)] == ["12 hours", "1 day", "2 days 12 hours"]


@pytest.mark.parametrize(
    ("hexes", "speed", "scale", "turns"),
    [(10, 1, 5, 10), (10, 2, 5, 5), (3, 2, 5, 2), (1, 1, 6, 10), (10, 1, 4, 1), (100, 1, 3, 1), (1000, 1, 2, 1)],
)
def test_speed_is_the_same_number_at_every_scale(hexes, speed, scale, turns):
    assert walking_turns(hexes, speed, scale) == turns


def test_a_squad_goes_at_its_slowest_speed_with_augments_counted(force):
    slow = enlist(force, ALL_ROUNDER)
    scout = enlist(force, SCOUT)
    assert (slowest_speed([scout]), slowest_speed([scout, slow])) == (2, 1)
    slow.character = replace(slow.character, augments=(Fitting("raise_neural", 10),))
    assert slowest_speed([scout, slow]) == 2


def test_nobody_marches_for_more_days_than_its_rest(force):
    slow = enlist(force, ALL_ROUNDER)
    scout = enlist(force, SCOUT)
    assert [march_turns([slow], walking, 0) for walking in (10, 11, 21)] == [10, 14, 27]
    assert (march_turns([scout], 20, 0), march_turns([slow], 4, 7)) == (20, 7)
    tire(force, [slow], 12)
    assert (slow.turns_awake, slow.character.pu) == (2, 152)


def test_only_a_base_gives_back_power_and_repairs_and_they_use_parts(force):
    member = enlist(force, ALL_ROUNDER)
    set_vitals(member, 110, 20)
    send_away(force, member)
    pass_time(force, 5 * DAY)
    assert (member.character.ip, member.character.pu) == (110, 20)
    force.squad = []
    assert days_of_repair(force, member) == 10
    pass_time(force, 9 * DAY)
    assert (damage_of(member), member.character.pu) == (12, None)
    pass_time(force, DAY)
    assert (member.character.ip, force.parts) == (None, 90)


def test_repairs_go_on_slowly_with_no_parts(force):
    member = enlist(force, ALL_ROUNDER)
    set_vitals(member, 0, None)
    force.parts = 0
    pass_time(force, DAY)
    assert member.character.ip == 2


def test_education_takes_train_hours_a_point_and_only_where_the_manual_asks_for_it(force):
    member = enlist(force, with_points_awarded(replace(ALL_ROUNDER, skills={110: 9, 230: 18}), 19))
    train(force, member, replace(member.character, skills={110: 13, 230: 22}))
    assert [course.skill for course in member.courses] == [110, 110, 230]
    assert {course.hours for course in member.courses} == {100 - 10}
    assert as_fielded(member).skills == {110: 11, 230: 21}
    pass_time(force, 16 * DAY)
    assert [(course.skill, course.hours) for course in member.courses] == [(230, 14)]
    pass_time(force, DAY)
    assert as_fielded(member).skills == {110: 13, 230: 22}


def test_a_passed_mental_arts_check_halves_the_hours(force):
    member = enlist(force, replace(ALL_ROUNDER, skills={410: 25}))
    train(force, member, with_skill(BOOK, member.character, 230, 11))
    assert {course.hours for course in member.courses} == {45, 90}


def test_a_secondary_takes_over_with_less_and_cannot_educate_at_first(force):
    force.staff = ["armorer", "doctor", "power"]
    member = enlist(force, ALL_ROUNDER)
    train(force, member, with_skill(BOOK, member.character, 110, 11))
    lose_base(force, force.primary)
    pass_time(force, 9 * DAY)
    assert (force.primary.name, force.parts, len(force.staff), member.courses[0].hours) == ("Flint", 50, 1, 90)
    pass_time(force, DAY)
    assert can_educate(force)
    lose_base(force, force.primary)
    assert force.primary is None


@pytest.mark.parametrize(("earned", "rank", "cr"), [(19, "Private", 10), (20, "Private First Class", 9)])
def test_the_board_grants_the_rank_that_the_points_have_earned(force, earned, rank, cr):
    member = enlist(force, ALL_ROUNDER)
    member.character = with_points_awarded(member.character, earned)
    assert recruit_for(force, member).type.rank == "Private"
    review_after_mission(force, member, won=False, lost=True)
    unit_type = recruit_for(force, member).type
    assert (unit_type.rank, unit_type.cr) == (rank, cr)


def test_the_board_refuses_after_repeated_failures_and_looks_again_two_missions_later(force):
    member = enlist(force, ALL_ROUNDER)
    review_after_mission(force, member, won=False, lost=True)
    member.character = with_points_awarded(member.character, 50)
    ranks = []
    for won in (False, True, True, True):
        review_after_mission(force, member, won=won, lost=not won)
        ranks.append(member.rank)
    assert ranks == [0, 0, 1, 2]
    assert "refused" in force.chronicle[0].text


def test_staff_and_discoveries_reach_the_battle(force):
    member = enlist(force, ALL_ROUNDER)
    force.staff = ["armorer", "defence"]
    force.discoveries = ["chitin", "sinew", "cells"]
    unit_type = recruit_for(force, member).type
    assert (unit_type.skills[230], unit_type.dv.laser, unit_type.ip, unit_type.pu) == (17, 23, 253, 250)


def test_lost_gear_stays_lost_until_it_is_paid_for_again(force):
    member = enlist(force, SHARPSHOOTER)
    member.lost_gear = ["rifle"]
    with pytest.raises(BadInputError, match="10,000 credits"):
        replace_gear(force, member, "rifle")
    assert "rifle" not in recruit_for(force, member).type.weapons
    force.pay("Gift", 10_000)
    replace_gear(force, member, "rifle")
    assert "rifle" in recruit_for(force, member).type.weapons and force.credits == 0


def test_augments_are_fitted_and_serviced_at_a_base_for_credits(force):
    member = enlist(force, ALL_ROUNDER)
    force.pay("Gift", 31_000)
    fit_augments(force, member, (Fitting("legs"),))
    pass_time(force, 3 * DAY)
    assert [(line.text, line.credits) for line in force.ledger[1:]] == [
        ("Augments for All-rounder", -30_000),
        ("Upkeep", -300),
    ]
    send_away(force, member)
    pass_time(force, 2 * DAY)
    assert (member.wear.days_unserviced, force.credits) == (2, 700)
    with pytest.raises(BadInputError, match="not at the Primary"):
        fit_augments(force, member, ())


def test_a_doctor_heals_soldiers_faster(force):
    left = []
    for force.staff in ([], ["doctor"]):
        force.soldiers = [Soldier("Park", 29)]
        pass_time(force, 3 * DAY)
        left.append(force.soldiers[0].damage)
    assert 29 > left[0] > left[1]


def test_a_larger_battery_is_not_topped_up_between_battles(force):
    member = enlist(force, ALL_ROUNDER)
    force.discoveries = ["cells"]
    for left in (220, 120, 0):
        carry_vitals(force, member, 100, 100, left)
        assert recruit_for(force, member).pu == left


@pytest.mark.parametrize(
    "wear", [StartingWear(breakdown=4, shut_down=True), StartingWear(days_unserviced=3), StartingWear(craves_jazz=True)]
)
def test_a_commando_with_no_augments_left_gets_over_their_troubles(force, wear):
    member = enlist(force, ALL_ROUNDER)
    member.wear = wear
    force.pay("Debt", -1)
    pass_time(force, BOOK.game_data.rulings.withdrawal_days * DAY)
    assert replace(member.wear, days_since_overhaul=0) == StartingWear()
