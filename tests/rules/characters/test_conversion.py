from game.rules.characters.conversion import convert_to_advanced
from game.rules.characters.limits import broken_limits
from game.rules.characters.points import points_left
from game.rules.characters.ranks import rank_number
from tests.support.characters import BOOK, basic


def test_conversion_triples_and_shares_out():
    before = basic(10, 20, 15, {210: 5}, earned=20)
    after = convert_to_advanced(BOOK, before)
    assert list(after.stats.values()) == [10] * 3 + [20] * 3 + [15] * 3
    assert after.skills == {211: 6, 212: 6, 213: 6}
    assert (rank_number(BOOK, after), points_left(BOOK, after)) == (1, 3 * points_left(BOOK, before))


def test_conversion_makes_room_in_mental_capacity_for_every_area():
    after = convert_to_advanced(BOOK, basic(5, 10, 10, {130: 2, 230: 2}))
    assert (len(after.skills), list(after.stats.values())[:3]) == (15, [15, 1, 1])
    assert not broken_limits(BOOK, after)
