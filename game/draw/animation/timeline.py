"""What is to be seen and heard, and when. Times are seconds on the playback's own clock."""

from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from game.base.grid import Point
from game.draw.animation.brush import Brush, Painter
from game.draw.overlays import label_size, lettering
from game.draw.palette import Colour

WORD_SECONDS = 1.0


class Effect(NamedTuple):
    """Something drawn for a while, over the units or `under` them."""

    start: float
    seconds: float
    paint: Painter
    under: bool = False


class Word(NamedTuple):
    """A number or a few words that rise from a point, `row` lines up to clear the others. `size` scales the letters."""

    start: float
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
        """Adds words, on the lowest line that is clear of others nearby."""
        taken = {
            word.row - round((word.point[1] - point[1]) * 2) + overlap
            for word in self.words
            if abs(word.start - start) < WORD_SECONDS
            and abs(word.point[0] - point[0]) < (len(word.text) * word.size + len(text) * size) * 0.12
            for overlap in ((0,) if word.point[1] == point[1] else (-1, 0, 1))
        }
        row = next(row for row in count() if row not in taken)
        self.words.append(Word(start, point, text, colour, size, row))

    def sound(self, start: float, cue: str) -> None:
        """Adds a sound, by its name in assets/sounds."""
        self.cues.append((start, cue))

    def pass_to(self, now: float) -> list[str]:
        """Forgets what is over, and returns the sounds that have fallen due, each once."""
        due = [cue for start, cue in sorted(self.cues) if start <= now]
        self.cues = [(start, cue) for start, cue in self.cues if start > now]
        self.effects = [effect for effect in self.effects if effect.start + effect.seconds > now]
        self.words = [word for word in self.words if word.start + WORD_SECONDS > now]
        return list(dict.fromkeys(due))

    def draw_effects(self, brush: Brush, now: float, under: bool) -> None:
        """Draws the effects that lie under the units, or those that lie over them."""
        for effect in self.effects:
            if effect.under == under and 0 <= (share := (now - effect.start) / effect.seconds) < 1:
                effect.paint(brush, share)

    def draw_words(self, brush: Brush, now: float) -> None:
        """Draws the rising words. Those over a point that is in view stay in view."""
        em, viewport = label_size(brush.camera), brush.camera.viewport
        for word in self.words:
            if 0 <= (share := (now - word.start) / WORD_SECONDS) < 1:
                x, y = brush.camera.to_screen(word.point)
                picture = lettering(word.text, round(em * word.size), word.colour)
                box = picture.get_rect(center=(x, y - em * (0.7 + 1.55 * word.row + 0.6 * share**0.5)))
                if viewport.inflate(0, 2 * brush.camera.scale).collidepoint(x, y):
                    box.clamp_ip(viewport)
                brush.stamp(picture, brush.camera.to_plane(box.center), min(1, 4 * (1 - share)))
