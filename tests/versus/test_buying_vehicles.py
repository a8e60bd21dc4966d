"""Vehicles are for sale where they can stand, need a driver, and start with one aboard."""

from game.battle.battle import Battle
from game.files.game_data import shipped_data
from game.versus.arena import can_field, generated_arena
from game.versus.contest import Player, empty_scenario, with_forces
from game.versus.market import Force, offers

FOR_SALE = {offer.id: offer for offer in offers(shipped_data())}


def force_of(*ids):
    return Force(1000, [FOR_SALE[id] for id in ids])


def test_each_vehicle_needs_a_driver():
    assert force_of("jeep", "horse", "soldier", "trooper").unready_reason.endswith("to drive each vehicle.")
    assert not force_of("jeep", "soldier").unready_reason


def test_the_cheapest_rider_starts_at_the_wheel_and_a_boat_needs_water():
    arena = generated_arena("town", 2, 1)
    assert [can_field(arena, FOR_SALE[id].type) for id in ("jeep", "boat")] == [True, False]
    empty = empty_scenario(arena, [Player("West", 1), Player("East", 2)])
    forces = [force_of("cc", "soldier", "jeep"), force_of("trooper")]
    view = Battle(with_forces(empty, list(FOR_SALE.values()), forces, 1), 1).view("player_1")
    assert [(unit.identity.type, unit.vehicle) for unit in view.squad] == [("jeep", None), ("cc", None), ("soldier", 1)]
    assert view.squad[0].working
