"""The effects, floating text and sounds that are scheduled. Times are seconds on the playback's own clock."""

import math
from collections.abc import Iterator
from dataclasses import field
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.base.quick_dataclass import dataclass
from game.draw.animation.brush import Brush, Effect
from game.draw.camera import Camera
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
SAME_PLACE = 0.5
"""Texts that rise from within so many hex widths of each other are about the same thing."""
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
    """A number or a few words that rise from a point. `size` scales the letters."""

    start: float
    end: float
    point: Point
    text: str
    colour: Colour
    size: float
    shift: float = 0
    """How far down it has been moved to clear other text, in font sizes. It is negative for up."""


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
        """Schedules floating text. It ends the oldest text in the same place, if there has been time to read that.

        Short texts of the same style, at the same point and time, are joined into one.
        """
        new = FloatingText(start, start + TEXT_SECONDS, point, text, colour, size)
        for other in self.texts:
            if _can_join(new, other):
                other.text += f"  {text}"
                return
        for other in self.texts:
            has_been_read = other.start + READING_SECONDS <= start < other.end
            if has_been_read and math.dist(point, other.point) < SAME_PLACE:
                other.end = start
                break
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
        """Draws the floating text."""
        for text, picture, box in self.lay_out_texts(brush.camera, now):
            brush.stamp(picture, brush.camera.to_plane(box.center), opacity=min(1, 6 * (text.end - now)))

    def lay_out_texts(self, camera: Camera, now: float) -> Iterator[tuple[FloatingText, pygame.Surface, pygame.Rect]]:
        """Each text that shows now, with its picture and its box. Newer text is moved clear of older."""
        font_size = label_size(camera)
        near_view = camera.viewport.inflate(0, 2 * camera.scale)
        taken: list[pygame.Rect] = []
        for text in sorted(self.texts, key=lambda text: text.start):
            x, y = camera.to_screen(text.point)
            if not (text.start <= now < text.end and near_view.collidepoint(x, y)):
                continue
            progress = (now - text.start) / TEXT_SECONDS
            rise = font_size * (0.7 + 0.6 * progress**0.5 - text.shift)
            picture = outlined_text(text.text, round(font_size * text.size), text.colour)
            wanted = picture.get_rect(center=(x, y - rise)).clamp(camera.viewport)
            box = _clear_place(wanted, taken, camera.viewport)
            text.shift += (box.y - wanted.y) / font_size
            taken.append(box)
            yield text, picture, box


def _clear_place(wanted: pygame.Rect, taken: list[pygame.Rect], viewport: pygame.Rect) -> pygame.Rect:
    """The nearest place at or above `wanted` that is not taken or, if that is out of view, the nearest below it."""
    box = wanted.copy()
    while (covered := box.collidelist(taken)) >= 0:
        box.bottom = taken[covered].top
    if box.top < viewport.top:
        box = wanted.copy()
        while (covered := box.collidelist(taken)) >= 0:
            box.top = taken[covered].bottom
    return box


def _can_join(a: FloatingText, b: FloatingText) -> bool:
    """True if two texts have the same point and style, start together, and are short enough to share a line."""
    return (
        (a.point, a.colour, a.size) == (b.point, b.colour, b.size)
        and abs(a.start - b.start) < JOINING_SECONDS
        and len(a.text) + len(b.text) < LONGEST_JOINED
    )
