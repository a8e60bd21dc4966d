"""What is seen at one place: sparks, blasts, dust and rings. Each becomes a Painter once given its first arguments."""

import math

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw import art
from game.draw.animation.brush import SCATTER, Brush
from game.draw.overlays import PING_SECONDS, draw_ping
from game.draw.palette import INK, POWER, WHITE, Colour, mix
from game.draw.regions import Style, draw_region
from game.draw.strokes import between, towards

FIRE: Colour = (255, 132, 30)
EMBER: Colour = (255, 226, 130)
SOOT: Colour = (46, 42, 42)
DUST: Colour = (190, 180, 162)
STONE: Colour = (128, 124, 120)
ICHOR: Colour = (166, 242, 60)


def eased(share: float) -> float:
    """Quick at first, then slowing."""
    return 1 - (1 - share) ** 3


def sparks(point: Point, colour: Colour, size: float, brush: Brush, share: float) -> None:
    """A flash, and streaks that fly from it."""
    brush.glow(colour, point, size * 1.2, 0.75 * (1 - share))
    brush.glow(WHITE, point, size * 0.45, 1 - 2.5 * share)
    for heading, reach, _ in brush.particles(11):
        tail, tip = (towards(point, heading, size * reach * 1.5 * far) for far in (share, eased(share)))
        brush.line(mix(WHITE, colour, share), (tail, tip), 0.07 * (1 - share))


def splatter(point: Point, colour: Colour, size: float, brush: Brush, share: float) -> None:
    """Drops, or chips of stone, that scatter and dwindle."""
    for heading, reach, wobble in brush.particles(16):
        tail, drop = (towards(point, heading, size * reach * (0.3 + 0.7 * eased(far))) for far in (share**1.6, share))
        radius = (0.055 + 0.025 * wobble) * (1 - share**3)
        shade = mix(colour, INK, 0.25 - 0.25 * wobble)
        brush.line(shade, (tail, drop), radius)
        brush.dot(shade, drop, radius)


def dust(point: Point, colour: Colour, size: float, brush: Brush, share: float) -> None:
    """A cloud that rolls outward and thins."""
    for heading, reach, _ in brush.particles(9):
        billow = towards(point, heading, size * reach * eased(share))
        brush.puff(colour, billow, size * (0.4 + 0.3 * share), 0.75 * (1 - share))


def explosion(point: Point, radius: float, brush: Brush, share: float) -> None:
    """A fireball and its shock wave, which stops at `radius`."""
    spread = eased(min(1, share * 1.6))
    for heading, reach, _ in brush.particles(9):
        brush.puff(SOOT, towards(point, heading, radius * reach * spread * 0.7), radius * 0.55, 0.8 * (1 - share))
    for colour, size, cooling in ((FIRE, 0.36, 1.4), (EMBER, 0.2, 1.9)):
        for heading, reach, _ in SCATTER[9:21]:
            ember = towards(point, heading, radius * reach * (0.15 + spread * 0.55))
            brush.puff(colour, ember, radius * size, 1.2 - share * cooling)
    brush.ring(EMBER, point, radius * spread, 0.14 * (1 - share * 1.6))
    brush.glow(WHITE, point, radius * 0.8, 1 - share * 6)
    splatter(point, SOOT, radius * 1.2, brush, share)


def ripple(point: Point, colour: Colour, first: float, last: float, brush: Brush, share: float) -> None:
    """Two rings that run from one radius to another."""
    for lag in (0, 0.25):
        if 0 < (own := (share - lag) / 0.75) < 1:
            brush.ring(colour, point, first + (last - first) * eased(own), 0.11 * (1 - own))


def sweep(point: Point, colour: Colour, radius: float, brush: Brush, share: float) -> None:
    """A radar's arm, once round."""
    reach = radius * eased(min(1, share * 2.5))
    brush.ring(colour, point, reach, 0.08 * (1 - share**3))
    for trail in range(4):
        brush.line(colour, (point, towards(point, 360 * share - 4 * trail, reach)), 0.08 / (1 + 2 * trail))


def slash(point: Point, heading: float, size: float, brush: Brush, share: float) -> None:
    """Three claw marks, swept across a blow that came on `heading`."""
    tail = max(0, share * 2 - 1)
    tip = min(1, share * 2.5)
    for gap in (0.7, 0.95, 1.2):
        pivot = towards(point, heading, -size)
        sweeps = (heading - 42 + 84 * (tail + (tip - tail) * step / 6) for step in range(7))
        points = [towards(pivot, angle, size * gap) for angle in sweeps]
        brush.line(INK, points, 0.12)
        brush.line(WHITE, points, 0.07)


def stream(start: Point, end: Point, colour: Colour, brush: Brush, share: float) -> None:
    """Motes that pass from one point to another."""
    for mote, (heading, _, _) in enumerate(brush.particles(7)):
        if 0 < (own := (share - mote * 0.07) / 0.55) < 1:
            point = towards(between(start, end, own), heading, 0.3 * math.sin(math.pi * own))
            brush.glow(colour, point, 0.35)
            brush.dot(mix(colour, WHITE, 0.6), point, 0.06)


def gather(point: Point, colour: Colour, radius: float, brush: Brush, share: float) -> None:
    """Motes that spiral in."""
    for heading, reach, _ in brush.particles(9):
        mote = towards(point, heading + 120 * share, radius * (0.6 + reach) * (1 - share))
        brush.glow(colour, mote, 0.3, math.sin(math.pi * share))
        brush.dot(colour, mote, 0.06 * math.sin(math.pi * share))


def emblem(point: Point, icon: str, colour: Colour, brush: Brush, share: float) -> None:
    """A status icon that shows over a unit and fades."""
    opacity = min(1, 3 * (1 - share), 8 * share)
    brush.puff(INK, point, 0.6, opacity * 0.8)
    brush.stamp(art.icon(icon, round(brush.pixels(0.62)), colour), point, opacity)


def shadow(start: Point, end: Point, size: float, brush: Brush, share: float) -> None:
    """What something in the air casts on the ground below it."""
    brush.puff(INK, between(start, end, share), size * (1 - 0.25 * math.sin(math.pi * share)), 0.7)


def flash(hexes: frozenset[Hex], colour: Colour, brush: Brush, share: float) -> None:
    """An area that blinks twice."""
    if share % 0.5 < 0.3:
        draw_region(brush.surface, brush.camera, hexes, Style(colour, 0.35))


def ping(at: Hex, brush: Brush, share: float) -> None:
    """The GM's "look here"."""
    draw_ping(brush.surface, brush.camera, at, share * PING_SECONDS, POWER)
