"""A unit waits for a friend who is in a doorway, and does not spend turns climbing the wall beside it."""

import pytest

from components.plan import RelativeMove
from game.model.events import Stepped
from tests.support.skirmish import Skirmish, at, put, walk

WALL_WITH_A_DOOR = {at(6, row): "wall" for row in range(16) if row != 5}


@pytest.mark.parametrize("plan", [{"relative_move": RelativeMove(3, "follow")}, {"steps": walk(5, 9)}])
def test_it_waits_at_a_blocked_door_and_goes_through_once_it_is_free(plan):
    battle = Skirmish.of(put("soldier", 5), put("soldier", 6), put("cc", 10), cells=WALL_WITH_A_DOOR).plan(1, **plan)
    battle.through(5)
    battle.plan(2, steps=(*walk(6, 7), *walk(6, 7, row=6))).through(10)
    assert not battle.seen(Stepped, climb=True)
    assert battle.unit(1).at == at(9)
