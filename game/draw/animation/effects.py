"""Visual effects such as sparks, explosions, dust and rings. Each function returns an Effect for the timeline."""

import math

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw import art
from game.draw.animation.brush import PARTICLES, Brush, Effect
from game.draw.overlays import PING_SECONDS, draw_ping
from game.draw.palette import INK, POWER, WHITE, Colour, mix
from game.draw.regions import RegionStyle, draw_region
from game.draw.strokes import between, towards

FIRE: Colour = (255, 132, 30)
EMBER: Colour = (255, 226, 130)
SOOT: Colour = (46, 42, 42)
DUST: Colour = (190, 180, 162)
STONE: Colour = (128, 124, 120)
ALIEN_BLOOD: Colour = (166, 242, 60)


def ease_out(progress: float) -> float:
    """Maps progress from 0 to 1 onto a curve that rises quickly at first and then slows."""
    return 1 - (1 - progress) ** 3


def sparks(point: Point, colour: Colour, size: float) -> Effect:
    """A flash, with streaks that fly out from it."""

    def draw(brush: Brush, progress: float) -> None:
        brush.glow(colour, point, size * 1.2, strength=0.75 * (1 - progress))
        brush.glow(WHITE, point, size * 0.45, strength=1 - 2.5 * progress)
        shade = mix(WHITE, colour, progress)
        for heading, reach, _ in brush.particles(11):
            distance = size * reach * 1.5
            tail = towards(point, heading, distance * progress)
            tip = towards(point, heading, distance * ease_out(progress))
            brush.line(shade, (tail, tip), width=0.07 * (1 - progress))

    return draw


def splatter(point: Point, colour: Colour, size: float) -> Effect:
    """Drops, or chips of stone, that scatter and shrink."""

    def draw(brush: Brush, progress: float) -> None:
        tail_spread = 0.3 + 0.7 * ease_out(progress**1.6)
        drop_spread = 0.3 + 0.7 * ease_out(progress)
        for heading, reach, wobble in brush.particles(16):
            tail = towards(point, heading, size * reach * tail_spread)
            drop = towards(point, heading, size * reach * drop_spread)
            radius = (0.055 + 0.025 * wobble) * (1 - progress**3)
            shade = mix(colour, INK, 0.25 - 0.25 * wobble)
            brush.line(shade, (tail, drop), radius)
            brush.dot(shade, drop, radius)

    return draw


def dust(point: Point, size: float, colour: Colour = DUST) -> Effect:
    """A cloud that rolls outward and thins."""

    def draw(brush: Brush, progress: float) -> None:
        for heading, reach, _ in brush.particles(9):
            centre = towards(point, heading, size * reach * ease_out(progress))
            brush.puff(colour, centre, size * (0.4 + 0.3 * progress), opacity=0.75 * (1 - progress))

    return draw


def explosion(point: Point, radius: float) -> Effect:
    """A fireball with smoke, debris and a shock wave that stops at `radius`."""
    draw_debris = splatter(point, SOOT, radius * 1.2)

    def draw(brush: Brush, progress: float) -> None:
        spread = ease_out(min(1, progress * 1.6))
        for heading, reach, _ in brush.particles(9):
            smoke = towards(point, heading, radius * reach * spread * 0.7)
            brush.puff(SOOT, smoke, radius * 0.55, opacity=0.8 * (1 - progress))
        for colour, size, fade_rate in ((FIRE, 0.36, 1.4), (EMBER, 0.2, 1.9)):
            for heading, reach, _ in PARTICLES[9:21]:
                flame = towards(point, heading, radius * reach * (0.15 + spread * 0.55))
                brush.puff(colour, flame, radius * size, opacity=1.2 - progress * fade_rate)
        brush.ring(EMBER, point, radius * spread, width=0.14 * (1 - progress * 1.6))
        brush.glow(WHITE, point, radius * 0.8, strength=1 - progress * 6)
        draw_debris(brush, progress)

    return draw


def ripple(point: Point, colour: Colour, from_radius: float, to_radius: float) -> Effect:
    """Two rings, one after the other, that grow or shrink from one radius to another."""

    def draw(brush: Brush, progress: float) -> None:
        for delay in (0, 0.25):
            ring_progress = (progress - delay) / 0.75
            if 0 < ring_progress < 1:
                radius = from_radius + (to_radius - from_radius) * ease_out(ring_progress)
                brush.ring(colour, point, radius, width=0.11 * (1 - ring_progress))

    return draw


def radar_sweep(point: Point, colour: Colour, radius: float) -> Effect:
    """A ring that grows to `radius`, with an arm that goes once round it."""

    def draw(brush: Brush, progress: float) -> None:
        length = radius * ease_out(min(1, progress * 2.5))
        brush.ring(colour, point, length, width=0.08 * (1 - progress**3))
        for trail in range(4):
            tip = towards(point, 360 * progress - 4 * trail, length)
            brush.line(colour, (point, tip), width=0.08 / (1 + 2 * trail))

    return draw


def claw_marks(point: Point, heading: float, size: float) -> Effect:
    """Three arcs that sweep across the line of a blow that came on the bearing `heading`."""
    pivot = towards(point, heading, -size)

    def draw(brush: Brush, progress: float) -> None:
        tail = max(0, progress * 2 - 1)
        tip = min(1, progress * 2.5)
        angles = [heading - 42 + 84 * (tail + (tip - tail) * step / 6) for step in range(7)]
        for radius in (0.7, 0.95, 1.2):
            points = [towards(pivot, angle, size * radius) for angle in angles]
            brush.line(INK, points, width=0.12)
            brush.line(WHITE, points, width=0.07)

    return draw


def particle_stream(start: Point, end: Point, colour: Colour) -> Effect:
    """Glowing dots that pass, one after another, from one point to another."""

    def draw(brush: Brush, progress: float) -> None:
        for number, particle in enumerate(brush.particles(7)):
            travelled = (progress - number * 0.07) / 0.55
            if 0 < travelled < 1:
                point = towards(between(start, end, travelled), particle.heading, 0.3 * math.sin(math.pi * travelled))
                brush.glow(colour, point, radius=0.35)
                brush.dot(mix(colour, WHITE, 0.6), point, radius=0.06)

    return draw


def inward_spiral(point: Point, colour: Colour, radius: float) -> Effect:
    """Glowing dots that spiral in to a point."""

    def draw(brush: Brush, progress: float) -> None:
        strength = math.sin(math.pi * progress)
        for heading, reach, _ in brush.particles(9):
            dot = towards(point, heading + 120 * progress, radius * (0.6 + reach) * (1 - progress))
            brush.glow(colour, dot, radius=0.3, strength=strength)
            brush.dot(colour, dot, radius=0.06 * strength)

    return draw


def status_icon(point: Point, icon: str, colour: Colour) -> Effect:
    """An icon on a dark spot, which fades in and out."""

    def draw(brush: Brush, progress: float) -> None:
        opacity = min(1, 3 * (1 - progress), 8 * progress)
        brush.puff(INK, point, radius=0.6, opacity=opacity * 0.8)
        brush.stamp(art.icon(icon, round(brush.to_pixels(0.62)), colour), point, opacity)

    return draw


def moving_shadow(start: Point, end: Point, size: float) -> Effect:
    """The shadow on the ground of something that flies from `start` to `end`."""

    def draw(brush: Brush, progress: float) -> None:
        radius = size * (1 - 0.25 * math.sin(math.pi * progress))
        brush.puff(INK, between(start, end, progress), radius, opacity=0.7)

    return draw


def blinking_area(hexes: frozenset[Hex], colour: Colour) -> Effect:
    """An area that blinks twice."""

    def draw(brush: Brush, progress: float) -> None:
        if progress % 0.5 < 0.3:
            draw_region(brush.surface, brush.camera, hexes, RegionStyle(colour, fill=0.35))

    return draw


def ping(at: Hex) -> Effect:
    """The rings with which the GM draws attention to a hex."""

    def draw(brush: Brush, progress: float) -> None:
        draw_ping(brush.surface, brush.camera, at, progress * PING_SECONDS, POWER)

    return draw
