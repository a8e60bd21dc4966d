"""The arithmetic of one attack roll."""

from game.rules.combat.attack_roll import AttackRoll, distribution_of


def test_most_laser_shots_at_a_mirrorback_stray():
    assert distribution_of(AttackRoll(cr=10, dv=65)).stray == 0.63
