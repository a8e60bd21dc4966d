"""A shared list never changes, whatever is done with its longer and shorter versions."""

import pytest

from game.base.shared_list import SharedList


def test_versions_that_share_items_do_not_disturb_each_other():
    abc = SharedList().with_item("a").with_item("b").with_item("c")
    ab = abc.first(2)
    abx = ab.with_item("x")
    abcd = abc.with_item("d")
    assert [list(each) for each in (ab, abc, abx, abcd)] == [list("ab"), list("abc"), list("abx"), list("abcd")]


def test_indexes_and_slices_stop_at_its_own_end():
    ab = SharedList().with_item("a").with_item("b").with_item("c").first(2)
    assert (ab[-1], ab[1:], ab[::-1], len(ab.first(9))) == ("b", ["b"], ["b", "a"], 2)
    assert ab == ["a", "b"]
    assert ab != ["a", "b", "c"]
    with pytest.raises(IndexError):
        ab[2]
