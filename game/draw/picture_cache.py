"""A cache for pictures, bounded by their area, since their size grows with the zoom."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from threading import Lock
from typing import TypeVarTuple

import pygame

Key = TypeVarTuple("Key")


def cached_pictures(
    megapixels: float,
) -> Callable[[Callable[[*Key], pygame.Surface]], Callable[[*Key], pygame.Surface]]:
    """A decorator that caches a function's most recently used pictures. They are shared: copy one to change it."""

    def decorate(paint: Callable[[*Key], pygame.Surface]) -> Callable[[*Key], pygame.Surface]:
        cached: OrderedDict[object, pygame.Surface] = OrderedDict()
        free_pixels = megapixels * 1e6
        lock = Lock()  # An export draws on another thread.

        @wraps(paint)
        def fetch(*key: *Key) -> pygame.Surface:
            nonlocal free_pixels
            with lock:
                if (picture := cached.get(key)) is not None:
                    cached.move_to_end(key)
                    return picture
            picture = paint(*key)
            with lock:
                if key not in cached:
                    free_pixels -= _pixel_cost(picture)
                    while free_pixels < 0 and cached:
                        free_pixels += _pixel_cost(cached.popitem(last=False)[1])
                    cached[key] = picture
            return picture

        return fetch

    return decorate


def _pixel_cost(picture: pygame.Surface) -> int:
    """The pixels that a picture counts as. There is a minimum, so that tiny ones cannot pile up without limit."""
    return max(256, picture.width * picture.height)
