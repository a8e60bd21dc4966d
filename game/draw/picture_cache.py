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
    """Keeps a function's most recently used pictures. They are shared, so copy one before changing it."""

    def decorate(paint: Callable[[*Key], pygame.Surface]) -> Callable[[*Key], pygame.Surface]:
        kept: OrderedDict[object, pygame.Surface] = OrderedDict()
        room, lock = megapixels * 1e6, Lock()  # An export draws on another thread.

        @wraps(paint)
        def fetch(*key: *Key) -> pygame.Surface:
            nonlocal room
            with lock:
                if (picture := kept.get(key)) is not None:
                    kept.move_to_end(key)
                    return picture
            picture = paint(*key)
            with lock:
                if key not in kept:
                    room -= _cost(picture)
                    while room < 0 and kept:
                        room += _cost(kept.popitem(last=False)[1])
                    kept[key] = picture
            return picture

        return fetch

    return decorate


def _cost(picture: pygame.Surface) -> int:
    return max(256, picture.width * picture.height)
