"""The arithmetic of one attack roll."""

from game.model.events import Result
from game.rules.combat.attack_roll import AttackRoll, distribution_of, histogram_of


def test_most_laser_shots_at_a_mirrorback_stray():
    assert distribution_of(AttackRoll(cr=10, dv=65)).stray == 0.63


def test_a_hit_does_at_least_1_unless_the_attack_is_harmless():
    assert AttackRoll(cr=0, dv=0, aim=-20).damage((2, 3)) == 1
    assert AttackRoll(cr=0, dv=0, damage_multiplier=0).damage((2, 3)) == 0


def test_a_distribution_lists_every_raw_roll_damage_and_stray_total():
    roll = AttackRoll(cr=80, dv=97, aim=2, situation=5, bonus=10)
    odds = distribution_of(roll)
    assert histogram_of(roll)[-3:] == ((81, Result.STRAY, 0.01), (90, Result.HIT, 0.02), (100, Result.HIT, 0.01))
    assert (odds.damages, odds.stray_totals, odds.miss) == (((102, 0.02), (112, 0.01)), ((88, 0.01),), 0.96)


def test_a_passed_weapon_skill_check_adds_to_a_strays_total_too():
    odds = distribution_of(AttackRoll(cr=90, dv=200, skill_chance=0.25, skill_bonus=5))
    assert odds.stray_totals == ((100, 0.0075), (105, 0.0025))
