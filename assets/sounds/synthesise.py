"""Makes the sound effects in this folder: `python assets/sounds/synthesise.py`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 22050
Samples = NDArray[np.float64]


def sample_times(seconds: float) -> Samples:
    """The time of each sample of a sound that lasts `seconds`."""
    return np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE


def tone(seconds: float, start: float, end: float | None = None, overtones: float = 0, vibrato: float = 0) -> Samples:
    """A note that glides between two pitches in hertz. `overtones` makes it harsher; `vibrato` is a rate in hertz."""
    time = sample_times(seconds)
    pitch = np.geomspace(start, end or start, len(time)) * (1 + 0.12 * np.sin(2 * np.pi * vibrato * time))
    phase = 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE
    return np.sin(phase + overtones * np.sin(phase))


def noise(seconds: float, low: float, high: float) -> Samples:
    """A hiss that lies mostly between two pitches."""
    count = len(sample_times(seconds))
    pitch = np.fft.rfftfreq(count, 1 / SAMPLE_RATE) + 1
    band = 1 / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 3)
    hiss = np.fft.irfft(np.fft.rfft(np.random.default_rng(count).normal(size=count)) * band, count)
    return hiss / float(np.abs(hiss).max())


def with_decay(sound: Samples, fall: float = 4) -> Samples:
    """The sound made to start at once and die away. The higher `fall` is, the sooner it dies."""
    progress = np.linspace(0, 1, len(sound))
    return sound * np.minimum(1, np.arange(len(sound)) / 40) * np.exp(-fall * progress) * (1 - progress**4)


def with_swell(sound: Samples) -> Samples:
    """The sound made to rise and then fall in loudness."""
    return sound * np.sin(np.pi * np.linspace(0, 1, len(sound)) ** 0.7)


def with_pulse(sound: Samples, rate: float) -> Samples:
    """The sound made to throb `rate` times a second."""
    return sound * (0.55 + 0.45 * np.sin(2 * np.pi * rate * np.arange(len(sound)) / SAMPLE_RATE))


def mix(*sounds: Samples, gap: float = 0) -> Samples:
    """The sounds together, each starting `gap` seconds after the one before."""
    starts = [round(number * gap * SAMPLE_RATE) for number in range(len(sounds))]
    total = np.zeros(max(start + len(sound) for start, sound in zip(starts, sounds, strict=True)))
    for start, sound in zip(starts, sounds, strict=True):
        total[start : start + len(sound)] += sound
    return total


def chime(*pitches: float, gap: float = 0.07, seconds: float = 0.25) -> Samples:
    """Bell-like notes, one after another."""
    return mix(*(with_decay(tone(seconds, pitch, overtones=0.7)) for pitch in pitches), gap=gap)


def all_sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak loudness, from 0 to 1, and its samples, by its name."""
    return _interface_sounds() | _weapon_sounds() | _unit_sounds()


def _thud() -> Samples:
    return mix(with_decay(tone(0.18, 150, 50)), with_decay(noise(0.1, 150, 1400), 6))


def _interface_sounds() -> dict[str, tuple[float, Samples]]:
    return {
        "click": (0.2, with_decay(tone(0.04, 1300, 900), 6)),
        "confirm": (0.28, chime(660, 990, gap=0.05, seconds=0.14)),
        "refuse": (0.28, mix(*[with_decay(tone(0.1, 170, overtones=2), 2)] * 2, gap=0.1)),
        "turn": (0.3, chime(392, 587, gap=0.1, seconds=0.35)),
        "ping": (0.35, chime(1175, 1175, gap=0.2, seconds=0.4)),
        "alert": (0.35, chime(740, 784, 740, gap=0.09, seconds=0.16)),
        "victory": (0.5, chime(392, 494, 587, 784, 988, gap=0.13, seconds=0.8)),
        "defeat": (0.45, chime(330, 294, 233, 165, gap=0.22, seconds=0.8)),
    }


def _weapon_sounds() -> dict[str, tuple[float, Samples]]:
    rumble = mix(with_decay(noise(0.8, 30, 380)), with_decay(tone(0.5, 95, 32)) * 0.7)
    stones = mix(*(with_decay(noise(0.11 + n / 90, 200, 1900 - 170 * n), 6) * (1 - n / 9) for n in range(7)), gap=0.075)
    return {
        "laser": (
            0.42,
            mix(with_decay(tone(0.3, 2300, 240, overtones=1.3), 3), with_decay(tone(0.28, 1150, 130)) * 0.5),
        ),
        "microwave": (0.36, with_swell(with_pulse(tone(0.42, 190, 260, overtones=3), 38))),
        "electrostat": (
            0.42,
            with_decay(with_pulse(mix(noise(0.35, 1500, 7000), tone(0.35, 110, overtones=9) * 0.4), 31), 2),
        ),
        "sonic": (0.36, with_swell(mix(tone(0.55, 420, 880, vibrato=14), tone(0.55, 105, 110) * 0.7))),
        "gun": (0.55, mix(with_decay(noise(0.22, 250, 4200), 9), _thud() * 0.4)),
        "throw": (0.3, with_swell(noise(0.26, 300, 1300))),
        "spray": (0.42, with_swell(mix(noise(0.5, 900, 4500) * 0.6, with_pulse(noise(0.5, 60, 450), 17)))),
        "blast": (0.8, mix(rumble, with_decay(noise(0.3, 300, 3000), 7))),
        "smoke": (0.28, with_decay(noise(0.55, 1200, 4500), 2)),
        "hit": (0.55, mix(_thud(), with_decay(tone(0.14, 520, 380, overtones=2.4), 6) * 0.4)),
        "miss": (0.2, with_swell(tone(0.2, 1700, 800))),
        "stray": (0.3, with_decay(tone(0.35, 2600, 900, vibrato=33), 3)),
        "collapse": (0.65, mix(rumble * 0.7, stones)),
    }


def _unit_sounds() -> dict[str, tuple[float, Samples]]:
    return {
        "step": (0.14, mix(with_decay(noise(0.06, 90, 700), 6), with_decay(noise(0.07, 80, 550), 6), gap=0.12)),
        "leap": (
            0.35,
            mix(with_swell(noise(0.35, 400, 2200)) * 0.6, with_decay(tone(0.3, 140, 620, overtones=1), 2) * 0.5),
        ),
        "land": (0.45, _thud()),
        "screech": (0.42, with_decay(with_pulse(tone(0.5, 1250, 260, overtones=2.5, vibrato=27), 45), 2)),
        "fall": (0.5, mix(_thud(), _thud() * 0.5, gap=0.14)),
        "power_down": (0.4, with_decay(tone(0.65, 620, 45, overtones=1.5), 1.5)),
        "power_up": (0.3, with_swell(tone(0.36, 220, 990, overtones=0.9))),
        "split": (
            0.45,
            with_decay(mix(with_pulse(noise(0.4, 200, 1100), 23), tone(0.4, 90, 310, vibrato=19) * 0.5), 2),
        ),
        "scan": (0.3, mix(*(with_decay(tone(0.35, 1480)) * echo for echo in (1, 0.4, 0.15)), gap=0.16)),
        "repair": (0.28, mix(*[with_decay(noise(0.04, 1800, 5000), 6)] * 4, chime(880) * 0.6, gap=0.06)),
        "psychic": (0.3, with_swell(mix(*(tone(0.6, pitch, pitch * 1.2) for pitch in (523, 529, 784, 1051))))),
        "status": (0.26, chime(587, 440, gap=0.06, seconds=0.15)),
        "item": (0.26, mix(with_decay(noise(0.05, 400, 2500), 6), chime(784, seconds=0.12) * 0.6, gap=0.04)),
    }


def write_sounds(folder: Path) -> None:
    """Writes each sound as a 16-bit mono WAV file."""
    for name, (peak, sound) in all_sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes((sound / np.abs(sound).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_sounds(Path(__file__).parent)
