import os
import runpy
import subprocess
import sys
import wave

import numpy as np
import pygame

from game.ui import sound


def samples(file):
    with wave.open(str(file)) as opened:
        return np.frombuffer(opened.readframes(opened.getnframes()), "<i2").astype(int)


def test_the_shipped_sounds_are_those_that_the_script_makes(tmp_path):
    runpy.run_path(str(sound.SOUNDS / "synthesise.py"))["write_sounds"](tmp_path)
    made = sorted(tmp_path.glob("*.wav"))
    assert [file.name for file in made] == sorted(file.name for file in sound.SOUNDS.glob("*.wav"))
    for file in made:
        assert abs(samples(file) - samples(sound.SOUNDS / file.name)).max() <= 2
        assert abs(samples(file)[[0, -1]]).max() < 300, f"{file.name} begins or ends with a click"


def test_a_cue_plays_at_its_volume_and_a_volley_does_not_pile_up():
    for _ in range(6):
        sound.play("defeat", 0.5)
    playing = [pygame.mixer.Channel(number).get_sound() for number in range(sound.CHANNELS)]
    long_ones = [each for each in playing if each and each.get_length() > 1.4]
    pygame.mixer.stop()
    assert [each.get_volume() for each in long_ones] == [0.5] * sound.MOST_AT_ONCE


def test_no_sound_device_is_no_error():
    code = "import pygame; from game.ui.sound import play; play('laser', 1); print(pygame.mixer.get_init())"
    environment = os.environ | {"SDL_AUDIODRIVER": "none-such"}
    run = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "None"
