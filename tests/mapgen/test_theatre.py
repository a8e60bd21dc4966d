"""A generated theatre has every kind of place, and a way to each."""

from collections import Counter

import pytest

from game.base.hexes import Hex, distance, neighbours
from game.files.game_data import shipped_data
from game.mapgen.generator import BIOMES
from game.mapgen.theatre import RIVER, SEA, generate_theatre, quickest_route


@pytest.mark.parametrize("seed", range(20))
def test_every_place_is_there_and_can_be_reached(seed):
    theatre = generate_theatre(seed, shipped_data())
    kinds = Counter(site.kind for site in theatre.sites)
    assert kinds == Counter(primary=1, secondary=4, command=1, tertiary=1, research=1, town=10, hive=3, ship=1)
    assert len({site.name for site in theatre.sites}) == len({site.at for site in theatre.sites}) == 22
    primary = theatre.site("primary").at
    assert {theatre.lands[at] for at in neighbours(primary)} & {RIVER, SEA}
    for site in theatre.sites[1:]:
        assert theatre.route(primary, site.at)[-1] == site.at
        assert theatre.biome_at(site.at) in BIOMES
        if site.kind in ("hive", "ship"):
            assert distance(primary, site.at) >= 5


def test_a_seed_always_gives_the_same_theatre():
    assert generate_theatre(1, shipped_data()) == generate_theatre(1, shipped_data())
    assert generate_theatre(1, shipped_data()) != generate_theatre(2, shipped_data())


def test_a_route_goes_round_slow_ground_and_is_empty_if_there_is_no_way():
    costs = {Hex(1, 0): 3, Hex(2, 0): 1, Hex(0, 1): 1, Hex(1, 1): 1}
    assert quickest_route(Hex(0, 0), Hex(2, 0), costs.get) == (Hex(0, 1), Hex(1, 1), Hex(2, 0))
    assert quickest_route(Hex(0, 0), Hex(5, 0), costs.get) == ()
