"""Records the window's own animation of a phase as key frames, which the page only has to slide between."""

import math
from collections.abc import Iterable
from dataclasses import field

import pygame

from game.base.grid import Grid, Point
from game.base.quick_dataclass import dataclass
from game.devices.showing.messages import Message, flat, rounded
from game.devices.showing.pictures import Pictures
from game.devices.showing.shapes import drawing_order, token_shape
from game.draw.animation.brush import Brush
from game.draw.animation.dispatch import animate_events
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.timeline import TimedEffect, Timeline
from game.draw.animation.unit_sprite import UnitSprite
from game.draw.art import css
from game.draw.camera import Camera
from game.draw.draw_list import PlacedToken
from game.draw.palette import Colour
from game.model.record import Frame

SPRITE_FRAMES_A_SECOND = 15
EFFECT_FRAMES = 6
MOST_EFFECTS = 120
"""A phase's further effects are left out. Its moves and its floating words never are."""
DETAIL = 0.6
"""The share of their particles that effects keep."""
STAMP_SCALE = 64
"""The pixels per hex of an effect's pictures."""


def animation_of(frame: Frame, pictures: Pictures) -> Message | None:
    """How the tokens, effects and words of a phase go, in seconds from its start. None if nothing moves."""
    timeline = Timeline()
    animation = PhaseAnimation(frame, timeline, 0, {})
    animate_events(animation)
    sprites = sorted(animation.sprites.values(), key=lambda sprite: drawing_order(sprite.at(0)))
    seconds = max([animation.end, *(sprite.end for sprite in sprites)])
    if not (timeline.effects or timeline.texts or any(_moves(sprite) for sprite in sprites)):
        return None
    grid = frame.before.board.grid
    brush = _RecordingBrush(pygame.Surface((1, 1)), _camera_on(grid), DETAIL * timeline.detail(), pictures)
    return {
        "seconds": round(seconds, 2),
        "impact": round(animation.last_impact, 2),
        "sprites": [_sprite_frames(sprite, grid, pictures) for sprite in sprites],
        "effects": [_effect_frames(effect, brush) for effect in timeline.effects[:MOST_EFFECTS]],
        "texts": [
            {
                "times": rounded([text.start, text.end]),
                "at": rounded(text.point),
                "words": text.text,
                "colour": css(text.colour),
                "size": text.size,
            }
            for text in timeline.texts
        ],
        "focus": [rounded([time, *grid.centre(at)]) for time, at in animation.focus_changes],
    }


def _moves(sprite: UnitSprite) -> bool:
    """True if a token does more than turn on the spot or change its badges at once."""
    moments = [_key_frame(sprite.at(time)) for time in _times_of(sprite)]
    return any(moment != moments[0] for moment in moments)


def _times_of(sprite: UnitSprite) -> list[float]:
    return [number / SPRITE_FRAMES_A_SECOND for number in range(math.ceil(sprite.end * SPRITE_FRAMES_A_SECOND) + 1)]


def _key_frame(placed: PlacedToken) -> list[float]:
    return rounded([*placed.point, placed.opacity])


def _sprite_frames(sprite: UnitSprite, grid: Grid, pictures: Pictures) -> Message:
    """A token's `looks`, and `keys` of time, x, y, opacity and look. It is never placed where it does not show."""
    looks: list[Message] = []
    keys = []
    for time in _times_of(sprite):
        placed = sprite.at(time)
        if placed.opacity <= 0:
            keys.append([round(time, 2)])
            continue
        look = token_shape(pictures, grid, placed.token)
        if look not in looks:
            looks.append(look)
        keys.append([round(time, 2), *_key_frame(placed), looks.index(look)])
    return {"looks": looks, "keys": keys}


def _effect_frames(effect: TimedEffect, brush: "_RecordingBrush") -> Message:
    frames = []
    for number in range(EFFECT_FRAMES):
        effect.draw(brush, min(0.99, number / (EFFECT_FRAMES - 1)))
        frames.append(list(brush.strokes))
        brush.strokes.clear()
    return {"times": rounded([effect.start, effect.start + effect.seconds]), "under": effect.under, "frames": frames}


def _camera_on(grid: Grid) -> Camera:
    width, height = grid.extent
    return Camera.placed(grid, (math.ceil(width * STAMP_SCALE), math.ceil(height * STAMP_SCALE)), STAMP_SCALE)


@dataclass(frozen=True)
class _RecordingBrush(Brush):
    """Lists each stroke as its kind, its colour or picture, and then numbers."""

    pictures: Pictures = field(default_factory=Pictures)
    strokes: list[list[object]] = field(default_factory=list)

    def line(self, colour: Colour, points: Iterable[Point], width: float) -> None:
        self.strokes.append(["line", css(colour), round(width, 3), *flat(points)])

    def dot(self, colour: Colour, point: Point, radius: float) -> None:
        self.strokes.append(["dot", css(colour), *rounded([*point, radius])])

    def ring(self, colour: Colour, point: Point, radius: float, width: float) -> None:
        self.strokes.append(["ring", css(colour), *rounded([*point, radius, width])])

    def glow(self, colour: Colour, point: Point, radius: float, strength: float = 1) -> None:
        self.strokes.append(["glow", css(colour), *rounded([*point, radius, strength])])

    def puff(self, colour: Colour, point: Point, radius: float, opacity: float = 1) -> None:
        self.strokes.append(["puff", css(colour), *rounded([*point, radius, opacity])])

    def stamp(self, picture: pygame.Surface, point: Point, opacity: float = 1) -> None:
        name = self.pictures.name(lambda: picture, picture.size, pygame.image.tobytes(picture, "RGBA"))
        self.strokes.append(["stamp", name, *rounded([*point, picture.width / STAMP_SCALE / 2, opacity])])
