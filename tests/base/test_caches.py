"""Caches that several threads share."""

import sys
from concurrent.futures import ThreadPoolExecutor

from game.base.caches import make_room


def test_a_full_cache_keeps_its_newer_half_and_what_is_spared():
    cache = dict.fromkeys(range(8))
    make_room(cache, 9)
    assert len(cache) == 8
    make_room(cache, 8, spared=[1])
    assert list(cache) == [1, 4, 5, 6, 7]


def test_threads_can_make_room_at_once():
    cache, interval = {}, sys.getswitchinterval()

    def fill(thread):
        for number in range(20_000):
            make_room(cache, 4)
            cache[thread, number] = number

    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(fill, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert 0 < len(cache) <= 8
