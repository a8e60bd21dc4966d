"""Things changing hands."""

import pytest

from components.identity import Carried
from systems.carrying import drop_everything
from tests.support.skirmish import at, put
from tests.support.staging import world_of


@pytest.mark.parametrize(("rivals_ip", "carrier", "place"), [(230, 4, None), (0, None, at(2))])
def test_a_unit_that_lets_go_leaves_a_contested_thing_to_its_rival(rivals_ip, carrier, place):
    world = world_of(put("cc", 2, items=("case", "beacon")), put("cc", 3, side="red", ip=rivals_ip))
    world.set(2, Carried(1, rival=4))
    drop_everything(world, 1)
    assert [(item.carrier, item.place) for item in world.scene.items.values()] == [(carrier, place), (None, at(2))]
