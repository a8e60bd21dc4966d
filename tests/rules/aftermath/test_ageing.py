from game.files.game_data import shipped_data
from game.rules.aftermath.ageing import at_age, starting_age
from tests.support.characters import advanced, basic


def test_stats_fall_with_each_age_class_and_the_mind_more_slowly():
    stats = [
        list(at_age(shipped_data().rulings, basic(20, 20, 10), age).stats.values()) for age in (39, 40, 49, 50, 200)
    ]
    assert stats == [[20, 20, 10], [19, 18, 9], [19, 18, 9], [18, 16, 8], [3, 1, 1]]


def test_an_age_comes_from_the_name():
    assert 20 <= starting_age(basic(20, 20, 10)) == starting_age(basic(5, 5, 10)) < 40
    assert starting_age(advanced()) != starting_age(basic(5, 5, 10))
