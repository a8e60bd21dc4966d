import random

import pytest

from game.base.faults import BadInputError
from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.files.json_form import from_json, to_json


@pytest.mark.parametrize("seed", range(20))
def test_it_behaves_as_a_set_and_survives_json(seed):
    dice = random.Random(seed)
    first, second = ({Hex(dice.randint(-6, 9), dice.randint(-4, 4)) for _ in range(seed * 3)} for _ in range(2))
    a, b = HexSet.of(first), HexSet.of(second)
    assert (set(a | b), set(a & b), set(a - b)) == (first | second, first & second, first - second)
    assert len(a) == len(first) and a - b == HexSet.of(first - second)
    assert {at for at in first | second | {Hex(99, 0)} if at in a} == first
    assert from_json(HexSet, to_json(HexSet, a), "save") == a == from_json(HexSet, [list(at) for at in first], "save")


@pytest.mark.parametrize("bad", ["x", "0 0 9 9 AAAA", "0 0 99999 99999 eJwDAAAAAAE=", [[0, 0], [10**7, 10**7]], 5])
def test_a_damaged_one_is_refused(bad):
    with pytest.raises(BadInputError, match="set of hexes"):
        from_json(HexSet, bad, "save")
