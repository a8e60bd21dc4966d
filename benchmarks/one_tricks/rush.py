"""Runs at the nearest enemy, buying movement, and stuns it at arm's length."""

from benchmarks.one_tricks.tricks import attacking, nearest_enemy, orders_from, walk_to_zone
from game import api

STUNS_WITHIN = 3
HEXES_A_CYCLE = 8


def orders(view: api.View) -> list[api.Order]:
    """The side's orders."""
    return orders_from(view, _rush)


def _rush(view: api.View, unit: api.Unit) -> api.Plan:
    enemy = nearest_enemy(view, unit)
    if enemy is None:
        return attacking(view, walk_to_zone(view, unit), ["laser"], ["laser"])
    away = api.gap(unit, enemy)
    first = "electrostat" if away <= STUNS_WITHIN else "laser"
    second = "electrostat" if away <= STUNS_WITHIN + HEXES_A_CYCLE else "laser"
    chase = api.Plan(relative_move=api.RelativeMove(enemy.id), buy=True)
    return attacking(view, chase, [first], [second])
