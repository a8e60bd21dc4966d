"""Takes the zone at ultraspeed, and fights there at ultraspeed with lasers and sonics for as long as power lasts."""

from dataclasses import replace

from benchmarks.one_tricks.tricks import attacking, nearest_enemy, orders_from, walk_to_zone, zone
from game import api

LEAST_PU = 55
"""What a turn of ultraspeed takes, with four attacks."""


def orders(view: api.View) -> list[api.Order]:
    """The side's orders."""
    return orders_from(view, _all_in)


def _all_in(view: api.View, unit: api.Unit) -> api.Plan:
    has_use_for_speed = unit.at not in zone(view) or nearest_enemy(view, unit)
    if unit.pu < LEAST_PU or not has_use_for_speed:
        return attacking(view, walk_to_zone(view, unit), ["laser"], ["laser"])
    programs = (api.Program.ULTRASPEED,)
    move = walk_to_zone(view, unit.having(api.Plan(programs=programs)))
    return attacking(view, replace(move, programs=programs), ["laser", "sonic"], ["laser", "sonic"])
