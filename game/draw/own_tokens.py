"""Draws the pictures that users have given their units."""

from functools import lru_cache

import pygame

from game.draw import art
from game.draw.palette import CARD, MUTED
from game.draw.picture_cache import cached_pictures


@cached_pictures(1)
def square_picture(token: str, size: int) -> pygame.Surface:
    """A token's picture, `size` pixels square, on a plain ground. One that cannot be read is a question mark."""
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.fill(CARD)
    decoded = _decoded(token)
    picture.blit(pygame.transform.smoothscale(decoded, (size, size)) if decoded else art.icon("unknown", size, MUTED))
    return picture


def round_picture(token: str, size: int) -> pygame.Surface:
    """The same picture cut to a disc, to lie on a unit's plate."""
    picture = square_picture(token, size).copy()
    picture.blit(art.rasterise('<circle r="50" fill="#fff"/>', size, 100), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


@lru_cache(maxsize=64)
def _decoded(token: str) -> pygame.Surface | None:
    from game.files.token_pictures import TOKEN_PIXELS, token_pixels  # Imported late, as the menu needs no Pillow.

    pixels = token_pixels(token)
    return pygame.image.frombytes(pixels, (TOKEN_PIXELS, TOKEN_PIXELS), "RGBA") if pixels else None
