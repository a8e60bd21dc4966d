"""Draws a link as a QR code."""

from functools import lru_cache

import pygame
import segno


@lru_cache(maxsize=4)
def qr_picture(link: str, most_pixels: int) -> pygame.Surface:
    """The largest picture of a link's code that fits, with a whole number of pixels to each square."""
    rows = [list(row) for row in segno.make_qr(link).matrix_iter()]
    picture = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            picture.set_at((x, y), "black" if is_dark else "white")
    return pygame.transform.scale_by(picture, max(1, most_pixels // len(rows)))
