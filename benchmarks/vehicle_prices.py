"""Checks vehicles' prices: a force that has one, with a soldier to drive it, plays a force of equal price on foot.

python -m benchmarks.vehicle_prices BATTLES
"""

import sys
from random import Random

from benchmarks.prices import cached_arena
from game.files.game_data import shipped_data
from game.mapgen.generator import BIOMES
from game.session.match import Match
from game.versus.arena import can_field
from game.versus.contest import Player, empty_scenario, side_id, with_forces
from game.versus.market import Force, Offer, offers, random_force

BUDGET = 200
FOR_SALE = offers(shipped_data())
ON_FOOT = [offer for offer in FOR_SALE if not offer.type.is_vehicle]
SOLDIER = next(offer for offer in FOR_SALE if offer.id == "soldier")


def score(vehicle: Offer, seed: int) -> float | None:
    """1 if the force with the vehicle wins, a half for a draw and 0 for a loss. None if the map has no room for it."""
    arena = cached_arena(list(BIOMES)[seed // 2 % len(BIOMES)], 2, seed // 2)
    if not can_field(arena, vehicle.type):
        return None
    dice = Random(f"vehicles {seed}")
    others = random_force(ON_FOOT, BUDGET - vehicle.price - SOLDIER.price, dice)
    forces = [Force(BUDGET, [vehicle, SOLDIER, *others.bought]), random_force(ON_FOOT, BUDGET, dice)]
    seat = seed % 2
    empty = empty_scenario(arena, [Player("West", 1, "normal"), Player("East", 2, "normal")])
    match = Match.begin(with_forces(empty, FOR_SALE, forces[::-1] if seat else forces, seed), seed)
    match.run()
    assert match.outcome
    return float(side_id(seat) in match.outcome.winners) if match.outcome.winners else 0.5


def main(battles: int) -> None:
    """Prints each vehicle's price, and how often its force won."""
    for vehicle in (offer for offer in FOR_SALE if offer.type.is_vehicle):
        scores = [each for seed in range(battles) if (each := score(vehicle, seed)) is not None]
        print(f"{vehicle.type.name} ({vehicle.price}): won {sum(scores):g} of {len(scores)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
