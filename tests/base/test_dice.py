"""The d10x, and dice that are derived from the seed."""

from collections import Counter
from statistics import mean

from game.base.dice import D10X, Dice, Occasion, check_chance, d10x, doubles


def test_the_shape_of_d10x():
    rolls = [d10x(faces) for faces in D10X]
    assert (len(set(rolls)), mean(rolls)) == (42, 30.25)
    assert [check_chance(score) for score in (10, 15, 21, 35, 40)] == [0.27, 0.35, 0.48, 0.65, 0.72]
    assert round(mean(roll for roll in rolls if roll > 10), 2) == 39.11
    assert sum(doubles(faces) and d10x(faces) > 10 for faces in D10X) == 7


def test_derived_dice_are_fair_and_depend_on_the_occasion_alone():
    dice = Dice(7)
    throws = Counter(dice.roll(Occasion(turn, 1, unit, "attack"), 10, 2) for turn in range(200) for unit in range(100))
    assert set(throws) == set(D10X)
    assert sum((count - 200) ** 2 / 200 for count in throws.values()) < 150  # Chi-squared, 99 degrees of freedom.
    assert Dice(7).roll(Occasion(3, 1, 2, "attack"), 100, 4) == dice.roll(Occasion(3, 1, 2, "attack"), 100, 4)
    assert Dice(8).roll(Occasion(3, 1, 2, "attack"), 100, 4) != dice.roll(Occasion(3, 1, 2, "attack"), 100, 4)
