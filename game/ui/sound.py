"""Short sound effects. The mixer starts with the first one played, and a machine with no sound device stays silent."""

from functools import cache

import pygame

from game.base.folders import ASSETS

SOUNDS = ASSETS / "sounds"
CHANNELS = 16
MOST_AT_ONCE = 2
"""Copies of one cue that may play at once, so that many shots together are not too loud."""


def play(cue: str, volume: float) -> None:
    """Starts assets/sounds/`cue`.wav at a volume from 0 to 1."""
    if volume > 0 and _start_mixer():
        sound = _load_sound(cue)
        if sound.get_num_channels() < MOST_AT_ONCE:
            sound.set_volume(volume)
            sound.play()


@cache
def _start_mixer() -> bool:
    """Starts the mixer, once. Returns False if there is no sound device."""
    try:
        pygame.mixer.init()
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True


@cache
def _load_sound(cue: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(SOUNDS / f"{cue}.wav")
