"""Limits on caches that several threads share, and cached methods."""

import sys
from concurrent.futures import ThreadPoolExecutor

from game.base.caches import CachesMethods, cached_method, cached_property, make_room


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


def test_a_cached_method_works_once_for_each_object_and_argument():
    calls = []

    class Multiplier(CachesMethods):
        def __init__(self, factor):
            super().__init__()
            self.factor = factor

        @cached_method
        def times(self, number):
            calls.append((self.factor, number))
            return self.factor * number

    two = Multiplier(2)
    three = Multiplier(3)
    assert [two.times(5), three.times(5), two.times(0), two.times(5), two.times(0)] == [10, 15, 0, 10, 0]
    assert calls == [(2, 5), (3, 5), (2, 0)]


def test_a_cached_property_is_worked_out_once_for_each_object():
    class Box:
        @cached_property
        def contents(self):
            return []

    box = Box()
    assert box.contents is box.contents
    assert box.contents is not Box().contents
