"""Draws smoke. Plain smoke is grey, and radioactive smoke is dark green, with specks and a warning sign."""

import random
from collections.abc import Iterable

import pygame

from game.base.hexes import Hex
from game.draw import art
from game.draw.camera import Camera
from game.draw.palette import Colour, mix
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import disc, puff, stamp, towards
from game.model.definitions import Smoke

SMOKE_COLOURS: dict[Smoke, tuple[Colour, Colour]] = {
    Smoke.PLAIN: ((128, 136, 148), (240, 243, 247)),
    Smoke.RADIOACTIVE: ((22, 28, 14), (104, 124, 44)),
}
"""The dark and light colours of each kind."""
FALLOUT: Colour = (222, 255, 80)
VARIANTS = 7
"""How many different clouds there are of each kind."""


def draw_smoke(surface: pygame.Surface, camera: Camera, hexes: Iterable[Hex], kind: Smoke, opacity: float = 1) -> None:
    """Fills the hexes with one kind of smoke."""
    scale = max(4, round(camera.scale))
    for at in sorted(hexes):
        if camera.shows(at, 1):
            stamp(surface, cloud_picture(kind, variant_at(at), scale), camera.centre(at), opacity)


def variant_at(at: Hex) -> int:
    """Which of the clouds a hex has."""
    return (at.q + 3 * at.r) % VARIANTS


@cached_pictures(2)
def cloud_picture(kind: Smoke, variant: int, scale: int) -> pygame.Surface:
    """One hex's cloud at `scale` pixels per hex. It overlaps its neighbours."""
    return pygame.transform.smoothscale(_full_size_cloud(kind, variant), (round(scale * 2.2),) * 2)


@cached_pictures(1)
def _full_size_cloud(kind: Smoke, variant: int) -> pygame.Surface:
    """One of the VARIANTS of a hex's cloud, at a fixed size."""
    dark, light = SMOKE_COLOURS[kind]
    rng = random.Random(variant)
    middle = (80, 80)
    picture = pygame.Surface((160, 160), pygame.SRCALPHA)
    picture.fill((*dark, 0))
    puff(picture, dark, middle, 76, 0.45)
    for turn in range(0, 360, 120):
        x, y = towards(middle, turn + rng.uniform(0, 90), rng.uniform(8, 24))
        radius = rng.uniform(38, 52)
        puff(picture, dark, (x + 4, y + 5), radius, 0.3)
        puff(picture, mix(dark, light, rng.uniform(0.6, 1)), (x - 3, y - 4), radius * 0.9, 0.5)
    if kind is Smoke.RADIOACTIVE:
        for _ in range(4):
            disc(picture, FALLOUT, towards(middle, rng.uniform(0, 360), rng.uniform(15, 45)), 2)
        if variant == 0:
            stamp(picture, art.icon("radioactive", 44, FALLOUT), middle)
    return picture
