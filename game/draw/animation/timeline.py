"""What is to be seen and heard, and when. Times are seconds on the playback's own clock."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.base.grid import Point
from game.draw.animation.brush import Brush, Painter
from game.draw.overlays import label_size, lettering
from game.draw.palette import Colour

WORD_SECONDS = 1.1
READ_SECONDS = 0.4
"""How long words stay before they make way for newer ones."""
CROWD = 20
"""The most effects that are drawn in full detail."""
TOGETHER = 0.15
LONGEST_JOINED = 18
"""In characters."""
LINE = 0.5
LETTER = 0.2
"""About how tall a line and how wide a letter are, in hex widths."""


class Effect(NamedTuple):
    """Something drawn for a while, over the units or `under` them."""

    start: float
    seconds: float
    paint: Painter
    under: bool = False


@dataclass
class Word:
    """A number or a few words that rise from a point, `row` lines up to clear the others. `size` scales the letters."""

    start: float
    end: float
    point: Point
    text: str
    colour: Colour
    size: float
    row: int


@dataclass
class Timeline:
    """It outlasts a phase, so that one phase's sparks and numbers fade while the next plays."""

    effects: list[Effect] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    cues: list[tuple[float, str]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.effects or self.words or self.cues)

    def show(self, start: float, seconds: float, paint: Painter, under: bool = False) -> None:
        """Adds an effect."""
        self.effects.append(Effect(start, seconds, paint, under))

    def say(self, start: float, point: Point, text: str, colour: Colour, size: float = 1) -> None:
        """Adds words, on the lowest line that is clear. Older words make way, and like words at one point join up."""
        word = Word(start, start + WORD_SECONDS, point, text, colour, size, 0)
        near = [other for other in self.words if other.end > start and _side_by_side(word, other)]
        fresh = [other for other in near if other.start > start - READ_SECONDS]
        for other in fresh:
            alike = (other.point, other.colour, other.size) == (point, colour, size)
            if alike and abs(other.start - start) < TOGETHER and len(other.text) + len(text) < LONGEST_JOINED:
                other.text += f"  {text}"
                return
        while any(_level(word, other) for other in fresh):
            word.row += 1
        for other in near:
            if _level(word, other):
                other.end = start
        self.words.append(word)

    def sound(self, start: float, cue: str) -> None:
        """Adds a sound, by its name in assets/sounds."""
        self.cues.append((start, cue))

    def pass_to(self, now: float) -> list[str]:
        """Forgets what is over, and returns the sounds that have fallen due, each once."""
        due = [cue for start, cue in sorted(self.cues) if start <= now]
        self.cues = [(start, cue) for start, cue in self.cues if start > now]
        self.effects = [effect for effect in self.effects if effect.start + effect.seconds > now]
        self.words = [word for word in self.words if word.end > now]
        return list(dict.fromkeys(due))

    def detail(self) -> float:
        """How finely effects can be drawn, from 0 to 1: a great many at once must each cost less."""
        return math.pow(CROWD / max(CROWD, len(self.effects)), 1.5)

    def draw_effects(self, brush: Brush, now: float, under: bool) -> None:
        """Draws the effects that lie under the units, or those that lie over them."""
        for effect in self.effects:
            if effect.under == under and 0 <= (share := (now - effect.start) / effect.seconds) < 1:
                effect.paint(brush, share)

    def draw_words(self, brush: Brush, now: float) -> None:
        """Draws the rising words. Those over a point that is in view stay in view."""
        em = label_size(brush.camera)
        viewport = brush.camera.viewport
        for word in self.words:
            if word.start <= now < word.end:
                share = (now - word.start) / WORD_SECONDS
                x, y = brush.camera.to_screen(word.point)
                picture = lettering(word.text, round(em * word.size), word.colour)
                box = picture.get_rect(center=(x, y - em * (0.7 + 1.55 * word.row + 0.6 * share**0.5)))
                if viewport.inflate(0, 2 * brush.camera.scale).collidepoint(x, y):
                    box.clamp_ip(viewport)
                brush.stamp(picture, brush.camera.to_plane(box.center), min(1, 6 * (word.end - now)))


def _side_by_side(a: Word, b: Word) -> bool:
    return abs(a.point[0] - b.point[0]) < (len(a.text) * a.size + len(b.text) * b.size) * LETTER / 2


def _level(a: Word, b: Word) -> bool:
    return abs((a.point[1] - b.point[1]) / LINE - a.row + b.row) < 0.9
