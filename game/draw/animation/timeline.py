"""The effects, floating text and sounds that are scheduled. Times are seconds on the playback's own clock."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.base.grid import Point
from game.draw.animation.brush import Brush, Effect
from game.draw.overlays import label_size, outlined_text
from game.draw.palette import Colour

TEXT_SECONDS = 1.1
"""How long floating text lasts."""
READING_SECONDS = 0.4
"""How long floating text is shown before newer text may replace it."""
JOINING_SECONDS = 0.15
"""Texts of one style at one point are joined if they start within this time of each other."""
LONGEST_JOINED = 18
"""Texts are joined only if they have fewer characters than this between them."""
LINE_HEIGHT = 0.5
LETTER_WIDTH = 0.2
"""The rough height of a line and width of a letter, in hex widths."""
SMALL_TEXT = 0.85
"""The size of floating text of minor importance."""
LARGE_TEXT = 1.1
"""The size of floating text that gives an outcome."""
MOST_DETAILED_EFFECTS = 20
"""With more effects than this, each is drawn in less detail."""


class TimedEffect(NamedTuple):
    """An effect, when it is drawn, and whether it goes `under` the units."""

    start: float
    seconds: float
    draw: Effect
    under: bool = False


@dataclass
class FloatingText:
    """A number or a few words that rise from a point, `row` lines up to clear other text. `size` scales the letters."""

    start: float
    end: float
    point: Point
    text: str
    colour: Colour
    size: float
    row: int = 0


@dataclass
class Timeline:
    """All that is scheduled and not yet over. Phases share one, so one's sparks and text fade while the next plays."""

    effects: list[TimedEffect] = field(default_factory=list)
    texts: list[FloatingText] = field(default_factory=list)
    sounds: list[tuple[float, str]] = field(default_factory=list)

    def __bool__(self) -> bool:
        """True if anything is still to be drawn or played."""
        return bool(self.effects or self.texts or self.sounds)

    def add_effect(self, start: float, effect: Effect, seconds: float, under: bool = False) -> None:
        """Schedules an effect, over the units or `under` them."""
        self.effects.append(TimedEffect(start, seconds, effect, under))

    def add_text(self, start: float, point: Point, text: str, colour: Colour, size: float = 1) -> None:
        """Schedules floating text, on the lowest row that is clear of recent text. Older text on that row is ended.

        Short texts of the same style, at the same point and time, are joined into one.
        """
        new = FloatingText(start, start + TEXT_SECONDS, point, text, colour, size)
        nearby = [other for other in self.texts if other.end > start and _overlap_horizontally(new, other)]
        recent = [other for other in nearby if other.start > start - READING_SECONDS]
        for other in recent:
            if _can_join(new, other):
                other.text += f"  {text}"
                return
        while any(_overlap_vertically(new, other) for other in recent):
            new.row += 1
        for other in nearby:
            if _overlap_vertically(new, other):
                other.end = start
        self.texts.append(new)

    def add_sound(self, start: float, sound: str) -> None:
        """Schedules a sound, by its name in assets/sounds."""
        self.sounds.append((start, sound))

    def advance_to(self, now: float) -> list[str]:
        """Removes whatever is over by `now`, and returns the sounds that have fallen due, without repeats."""
        due = [sound for start, sound in sorted(self.sounds) if start <= now]
        self.sounds = [(start, sound) for start, sound in self.sounds if start > now]
        self.effects = [effect for effect in self.effects if effect.start + effect.seconds > now]
        self.texts = [text for text in self.texts if text.end > now]
        return list(dict.fromkeys(due))

    def detail(self) -> float:
        """The level of detail, from 0 to 1, at which a frame has time to draw all the effects."""
        return math.pow(MOST_DETAILED_EFFECTS / max(MOST_DETAILED_EFFECTS, len(self.effects)), 1.5)

    def draw_effects(self, brush: Brush, now: float, under: bool) -> None:
        """Draws the effects that lie under the units, or those that lie over them."""
        for effect in self.effects:
            if effect.under == under:
                progress = (now - effect.start) / effect.seconds
                if 0 <= progress < 1:
                    effect.draw(brush, progress)

    def draw_texts(self, brush: Brush, now: float) -> None:
        """Draws the floating text. Text over a point that is in view is kept inside the viewport."""
        camera = brush.camera
        font_size = label_size(camera)
        for text in self.texts:
            if text.start <= now < text.end:
                progress = (now - text.start) / TEXT_SECONDS
                rise = font_size * (0.7 + 1.55 * text.row + 0.6 * progress**0.5)
                x, y = camera.to_screen(text.point)
                picture = outlined_text(text.text, round(font_size * text.size), text.colour)
                box = picture.get_rect(center=(x, y - rise))
                if camera.viewport.inflate(0, 2 * camera.scale).collidepoint(x, y):
                    box.clamp_ip(camera.viewport)
                brush.stamp(picture, camera.to_plane(box.center), opacity=min(1, 6 * (text.end - now)))


def _can_join(a: FloatingText, b: FloatingText) -> bool:
    """True if two texts have the same point and style, start together, and are short enough to share a line."""
    return (
        (a.point, a.colour, a.size) == (b.point, b.colour, b.size)
        and abs(a.start - b.start) < JOINING_SECONDS
        and len(a.text) + len(b.text) < LONGEST_JOINED
    )


def _overlap_horizontally(a: FloatingText, b: FloatingText) -> bool:
    total_width = (len(a.text) * a.size + len(b.text) * b.size) * LETTER_WIDTH
    return abs(a.point[0] - b.point[0]) < total_width / 2


def _overlap_vertically(a: FloatingText, b: FloatingText) -> bool:
    rows_apart = abs((a.point[1] - b.point[1]) / LINE_HEIGHT - a.row + b.row)
    return rows_apart < 0.9
