import pytest

from game.model.character import Method
from game.rules.characters.building import (
    untrained_character,
    with_points_awarded,
)
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.ranks import rank_number, rank_of
from tests.support.characters import BOOK, STOCK


@pytest.mark.parametrize(("rank", "points", "cr"), [(1, 80, 9), (4, 200, 6), (9, 600, 1), (15, 1410, 1)])
@pytest.mark.parametrize("method", Method)
def test_a_rank_is_reached_at_exactly_its_points(rank, points, cr, method):
    start = untrained_character(BOOK, "Cy", method)
    needed = (points - 60) * method.scale
    assert rank_number(BOOK, with_points_awarded(start, needed - 1)) == rank - 1
    promoted = with_points_awarded(start, needed)
    assert rank_number(BOOK, promoted) == rank
    assert (derived_stats(BOOK, promoted).cr, derived_stats(BOOK, promoted).physical) == (cr, 115 + 10 * rank)


def test_there_are_sixteen_ranks():
    assert [rank.points for rank in BOOK.ranks] == [60 + 5 * n * (n + 3) for n in range(16)]
    assert (rank_of(BOOK, STOCK).name, rank_of(BOOK, with_points_awarded(STOCK, 9999)).name) == (
        "Private",
        "Brigadier General",
    )
