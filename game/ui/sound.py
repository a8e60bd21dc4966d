"""Short sound effects. The mixer starts with the first one played, and a machine with no sound device stays silent."""

from functools import cache

import pygame

from game.base.folders import ASSETS

SOUNDS = ASSETS / "sounds"
CHANNELS = 16
MOST_AT_ONCE = 2
"""Copies of one cue that may sound together, so that a volley is not a roar."""


def play(cue: str, volume: float) -> None:
    """Starts assets/sounds/`cue`.wav at a volume from 0 to 1."""
    if volume > 0 and _mixer_started():
        sound = _sound(cue)
        if sound.get_num_channels() < MOST_AT_ONCE:
            sound.set_volume(volume)
            sound.play()


@cache
def _mixer_started() -> bool:
    try:
        pygame.mixer.init()
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


@cache
def _sound(cue: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(SOUNDS / f"{cue}.wav")
