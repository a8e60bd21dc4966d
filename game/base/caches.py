"""Helpers for caches: a limit on their size that is safe between threads, and caching for one object."""

from collections.abc import Callable, Container
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

K = TypeVar("K")
V = TypeVar("V")
Arguments = TypeVarTuple("Arguments")

_NOT_CACHED = object()


def make_room(cache: dict[K, V], most: int, spared: Container[K] = ()) -> None:
    """Drops the older half of a cache that holds `most` entries or more, except for the keys in `spared`.

    Other threads may be changing the cache meanwhile.
    """
    if len(cache) >= most:
        keys = list(cache)  # Copying is one step, in which no other thread can run.
        for key in keys[: len(keys) - most // 2]:
            if key not in spared:
                cache.pop(key, None)


if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:  # noqa: N801 - It stands in for the standard one.
        """`functools.cached_property` without the lock that it takes before Python 3.12, for short-lived objects."""

        def __init__(self, method):
            self._method = method

        def __get__(self, instance, owner):
            if instance is None:
                return self
            value = instance.__dict__[self._method.__name__] = self._method(instance)
            return value


class CachesMethods:
    """The base of a class that uses `cached_method`."""

    def __init__(self) -> None:
        self._method_results: dict[object, Any] = {}


Owner = TypeVar("Owner", bound=CachesMethods)


def cached_method(method: Callable[[Owner, *Arguments], V]) -> Callable[[Owner, *Arguments], V]:
    """Caches a method's results by its positional arguments. Unlike `functools.cache`, they go with the object."""

    @wraps(method)
    def cached(self: Owner, *arguments: *Arguments) -> V:
        key = (method, arguments)
        result: V = self._method_results.get(key, _NOT_CACHED)
        if result is _NOT_CACHED:
            result = self._method_results[key] = method(self, *arguments)
        return result

    return cached
