"""Walks into the zone, never moves again, and fires lasers at the weakest enemy."""

from benchmarks.one_tricks.tricks import attacking, orders_from, walk_to_zone
from game import api


def orders(view: api.View) -> list[api.Order]:
    """The side's orders."""
    return orders_from(view, _camp)


def _camp(view: api.View, unit: api.Unit) -> api.Plan:
    return attacking(view, walk_to_zone(view, unit), ["laser"], ["laser"])
