"""Starting aboard: a unit whose starting hex is one of a vehicle's, in the same turn, starts in that vehicle."""

from collections.abc import Sequence

from game.base.hexes import distance
from game.model.definitions import GameData
from game.model.scenario import Placement


def vehicles_started_in(game_data: GameData, metres_per_hex: int, starts: Sequence[Placement]) -> dict[int, int]:
    """For the index of each start that is aboard, that of its vehicle. Whether there are enough seats is not asked."""
    types = [game_data.units[start.unit] for start in starts]
    aboard = {}
    for vehicle_index, vehicle in enumerate(starts):
        if not types[vehicle_index].is_vehicle or vehicle.ip == 0:
            continue
        radius = types[vehicle_index].radius if metres_per_hex == 1 else 0
        for index, start in enumerate(starts):
            arrives_with_it = (start.turn, start.reserve) == (vehicle.turn, vehicle.reserve)
            if types[index].can_ride and arrives_with_it and distance(start.at, vehicle.at) <= radius:
                aboard[index] = vehicle_index
    return aboard
