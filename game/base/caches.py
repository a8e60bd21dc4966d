"""Bounds for caches that the window's thread shares with the computer's and the fog's."""

from collections.abc import Container
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def make_room(cache: dict[K, V], most: int, spared: Container[K] = ()) -> None:
    """Drops the older half of a cache that holds `most` entries or more. Other threads may be changing it."""
    if len(cache) >= most:
        keys = list(cache)  # One step, in which no other thread can run.
        for key in keys[: len(keys) - most // 2]:
            if key not in spared:
                cache.pop(key, None)
