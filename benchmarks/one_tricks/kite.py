"""Makes for the zone, but backs away from any enemy that comes near, firing lasers all the while."""

from benchmarks.one_tricks.tricks import attacking, nearest_enemy, orders_from, walk_to_zone
from game import api

KEEPS_AWAY = 7


def orders(view: api.View) -> list[api.Order]:
    """The side's orders."""
    return orders_from(view, _kite)


def _kite(view: api.View, unit: api.Unit) -> api.Plan:
    enemy = nearest_enemy(view, unit)
    if enemy is None or api.gap(unit, enemy) > 2 * KEEPS_AWAY:
        move = walk_to_zone(view, unit)
    else:
        move = api.Plan(relative_move=api.RelativeMove(enemy.id, "keep_away", KEEPS_AWAY))
    return attacking(view, move, ["laser"], ["laser"])
