"""Numbers as text."""

from game.text.numbers import percent


def test_a_small_chance_is_never_shown_as_none_nor_a_large_one_as_certain():
    assert [percent(p) for p in (0, 0.0001, 0.025, 0.48, 0.996, 1)] == ["0%", "<0.1%", "2.5%", "48%", "99.6%", "100%"]
