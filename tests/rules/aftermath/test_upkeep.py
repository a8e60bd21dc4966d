"""A borg between battles."""

from components.cybernetics import Overlay
from components.strain import Stress, Wear
from game.files.game_data import shipped_data
from game.model.edits import SetCondition
from game.rules.aftermath import upkeep
from game.rules.strain import steps_of_neglect
from tests.support.skirmish import FAILS, PASSES, Skirmish, put

RULINGS = shipped_data().rulings


def test_a_missed_service_is_a_step_and_each_three_days_another_doubled_when_hurt():
    wear = Wear()
    steps = []
    for _ in range(7):
        wear = upkeep.after_a_day(wear, 3, serviced=False)
        steps.append(steps_of_neglect(wear.days_unserviced))
    assert steps == [1, 1, 1, 2, 2, 2, 3]
    assert steps_of_neglect(4, badly_hurt=True) == 4
    assert upkeep.after_a_day(wear, 3, serviced=True).days_unserviced == 0
    assert upkeep.after_a_day(Wear(), 0, serviced=False).days_unserviced == 0


def test_overhauls_fall_due_by_the_die_and_each_missed_one_is_harder():
    def score(days, sides):
        return upkeep.breakdown_score(RULINGS, Wear(days_since_overhaul=days), sides)

    assert [score(days, 6) for days in (0, 6, 7, 8, 14, 21)] == [None, None, 70, None, 50, 30]
    assert [score(30, 4), score(30, 2), score(180, 2)] == [70, None, 70]


def test_a_failure_costs_the_die_and_a_botch_shuts_the_body_down_until_an_overhaul():
    assert upkeep.after_breakdown_check(Wear(), 4, 70, (7, 10)) == Wear()
    assert upkeep.after_breakdown_check(Wear(), 4, 70, (8, 9)) == Wear(breakdown=4)
    botched = upkeep.after_breakdown_check(Wear(jazz=1), 4, 70, (10, 10))
    assert botched.shut_down
    assert upkeep.after_overhaul(botched) == Wear(jazz=1)


def test_jazz_and_an_overlay_are_addictive_only_if_used_and_time_ends_a_craving():
    battle = Skirmish.of(put("cc", 3), switches=["strain"])
    assert upkeep.wear_after_battle(RULINGS, battle.unit(1).having(Overlay()), FAILS) == Wear()
    battle.edit(SetCondition(1, "on_jazz", on=True))
    user = battle.unit(1).having(Overlay(), Stress(has_fought=True))
    assert upkeep.wear_after_battle(RULINGS, user, PASSES) == Wear()
    hooked = upkeep.wear_after_battle(RULINGS, user, FAILS)
    assert hooked == Wear(craves_jazz=True, craves_overlay=True)
    assert [upkeep.after_abstaining(RULINGS, hooked, days) for days in (13, 14)] == [hooked, Wear()]


def test_twelve_hours_pass_between_cybershocks():
    shocked = Wear(hours_to_next_shock=12)
    assert [upkeep.after_hours(shocked, hours).hours_to_next_shock for hours in (11, 12, 24)] == [1, 0, 0]


def test_a_dose_of_jazz_costs_750():
    assert upkeep.JAZZ_PRICE == 750
