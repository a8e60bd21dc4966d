"""A unit that starts in a vehicle's hexes starts aboard, if there is a seat."""

import pytest

from game.base.faults import BadInputError
from game.files.game_data import data_with
from game.files.starting_room import room_faults
from tests.support.skirmish import put, scenario_of


def faults_of(*units):
    scenario = scenario_of(*units)
    return list(room_faults(scenario.board, scenario.game_data, scenario.units))


def test_riders_may_share_a_hex_in_any_order_up_to_the_seats():
    assert not faults_of(put("cc", 5), put("soldier", 5), put("motorcycle", 5))
    ((index, fault, fix),) = faults_of(put("cc", 5), put("horse", 5), put("soldier", 5))
    assert (index, fix) == (2, "Put at most 1 aboard.")
    assert "has no seat in the Horse" in fault


def test_an_alien_cannot_start_aboard_nor_a_boat_on_land():
    assert "overlaps the Jeep" in faults_of(put("jeep", 5), put("skitter", 5))[0][1]
    assert faults_of(put("boat", 5))[0][2] == "Move it to ground that it crosses: water, submerged, swamp."


def test_unknown_ground_is_refused():
    with pytest.raises(BadInputError, match=r"units\.jeep\.crosses"):
        data_with({"units": {"jeep": {"crosses": ["flatt"]}}}, "test")
