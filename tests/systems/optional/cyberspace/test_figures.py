"""The article's own figures."""

import pytest

from game.rules.networks import PROGRAMS, capacity_of, figures_of
from systems.optional.cyberspace import figures
from tests.support.networks import asset


def test_capacity_is_mental_squared():
    assert [capacity_of(mental) for mental in (5, 10, 20, 40)] == [25, 100, 400, 1600]


@pytest.mark.parametrize(("filled", "speed"), [(0, 100), (20, 100), (29, 100), (30, 90), (50, 70), (99, 30), (100, 0)])
def test_each_tenth_past_a_fifth_slows_by_a_tenth_and_full_is_paralysed(filled, speed):
    assert figures.speed_at(filled, 100) == speed


@pytest.mark.parametrize(("margin", "defence", "damage"), [(12, 10, 100), (12, 25, 49), (3, 15, 0), (-9, 0, 0)])
def test_damage_is_the_square_of_the_margin_less_a_fifth_of_defence(margin, defence, damage):
    assert figures.attack_damage(margin, defence) == damage


def test_preparing_adds_the_square_root_of_its_phases_rounded_down():
    assert [figures.preparation_bonus(phases) for phases in (0, 1, 3, 4, 9, 15)] == [0, 1, 1, 2, 3, 3]


@pytest.mark.parametrize(("distance", "movement", "lag"), [(4, 10, 0), (6, 10, 1), (25, 10, 3), (100, 10, 10)])
def test_lag_is_distance_over_movement_to_the_nearest_phase(distance, movement, lag):
    assert figures.lag_at(distance, movement) == lag


def test_programs_have_skills_of_10_15_or_20_or_one_of_25_and_an_ai_has_40_and_up():
    skills = {kind: sorted(each[1:]) for kind, each in PROGRAMS.items()}
    assert [skills.pop(kind) for kind in ("watchdog", "sentry", "hunter", "ai")] == [[n] * 4 for n in (10, 15, 20, 40)]
    assert list(skills.values()) == [[0, 0, 0, 25]] * 4
    assert set(figures_of(asset("ai", skill=60))) == {60}
