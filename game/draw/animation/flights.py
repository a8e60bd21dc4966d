"""What passes from a weapon to its target. Each flight is drawn from `start` to `end` as `share` goes from 0 to 1."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.draw.animation.brush import SCATTER, Brush
from game.draw.animation.effects import EMBER, FIRE, ICHOR, SOOT, shadow
from game.draw.overlays import arc_point
from game.draw.palette import INK, WHITE, Colour, mix
from game.draw.strokes import bearing, between, towards
from game.draw.tokens import item_picture
from game.model.definitions import Delivery, Form, Weapon

FORM_COLOURS: dict[Form, Colour] = {
    Form.LASER: (255, 60, 60),
    Form.IMPACT: EMBER,
    Form.THERMAL: FIRE,
    Form.ELECTROMAGNETIC: (120, 170, 255),
    Form.SONIC: (130, 255, 220),
}
BONE: Colour = (246, 236, 217)
STRIKE = 0.25
"""The share of a beam's time that it takes to get there."""
POUR = 0.5
"""The same, for waves and sprays."""


class Flight(NamedTuple):
    """How a weapon's attack looks and sounds. It lasts `seconds`, and gets there after the share `arrival` of them."""

    draw: Callable[[Point, Point, Brush, float], None]
    colour: Colour
    seconds: float
    arrival: float
    cue: str


def flight_of(weapon: Weapon, missile: str = "boulder") -> Flight:
    """Chosen by delivery and form, so that a GM's own weapon has one too. What is built in is grown, not made."""
    colour = FORM_COLOURS[weapon.form]
    match weapon.delivery:
        case Delivery.BEAM if weapon.stuns:
            return Flight(partial(lightning, colour), colour, 0.42, STRIKE, "electrostat")
        case Delivery.BEAM if weapon.form is Form.ELECTROMAGNETIC:
            return Flight(partial(helix, colour), colour, 0.46, STRIKE, "microwave")
        case Delivery.BEAM:
            return Flight(partial(beam, colour), colour, 0.42, STRIKE, "laser")
        case Delivery.SUSTAINED:
            return Flight(partial(waves, colour), colour, 0.5, POUR, "sonic")
        case Delivery.BULLET:
            return Flight(partial(volley, BONE if weapon.built_in else colour), colour, 0.28, 0.75, "gun")
        case Delivery.SPRAYED if weapon.built_in:
            return Flight(partial(spray, (240, 255, 170), ICHOR, (60, 110, 30)), ICHOR, 0.55, POUR, "spray")
        case Delivery.SPRAYED:
            return Flight(partial(spray, EMBER, colour, SOOT), colour, 0.55, POUR, "spray")
        case Delivery.LOBBED:
            return Flight(partial(lob, ICHOR if weapon.built_in else (120, 136, 96)), colour, 0.4, 1, "throw")
        case Delivery.THROWN:
            return Flight(partial(tumble, missile), colour, 0.36, 1, "throw")
        case Delivery.MELEE:
            return Flight(lambda *_: None, colour, 0.14, 1, "throw")


def _struck(start: Point, end: Point, share: float) -> tuple[Point, float]:
    """How far a beam has got, and how strong it still is."""
    return between(start, end, min(1, share / STRIKE)), min(1, 2.2 * (1 - share))


def _halo(colour: Colour, start: Point, tip: Point, strength: float, brush: Brush) -> None:
    for share in brush.along(start, tip, 0.25) if brush.detail == 1 else ():
        brush.glow(colour, between(start, tip, share), 0.45, 0.4 * strength)
    brush.glow(colour, start, 0.6, strength)


def beam(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """A white-hot line."""
    tip, strength = _struck(start, end, share)
    _halo(colour, start, tip, strength, brush)
    brush.line(colour, (start, tip), 0.14 * strength)
    if strength > 0.4:
        brush.line(WHITE, (start, tip), 0.06 * strength)


def helix(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """Two waves that twine along the line."""
    tip, strength = _struck(start, end, share)
    _halo(colour, start, tip, strength, brush)
    across = bearing(start, end) + 90
    length = math.dist(start, tip)
    steps = brush.along(start, tip, 0.17 if brush.detail == 1 else 0.5)
    for shade, swing in ((colour, -0.17), (mix(colour, WHITE, 0.75), 0.17)):
        sways = (swing * strength * math.sin(step * length * 5 - share * 25) for step in steps)
        points = [towards(between(start, tip, step), across, sway) for step, sway in zip(steps, sways, strict=True)]
        brush.line(shade, points, 0.06 * strength)


def lightning(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """Bolts that flicker."""
    tip, strength = _struck(start, end, share)
    _halo(colour, start, tip, strength, brush)
    across = bearing(start, end) + 90
    for bolt, shade in enumerate((colour, colour, WHITE)):
        points = [
            towards(between(start, tip, step), across, 0.36 * SCATTER[jag % len(SCATTER)][2] * (0 < step < 1))
            for jag, step in enumerate(brush.along(start, tip, 0.3), 13 * bolt + 7 * int(share * 9))
        ]
        brush.line(shade, points, 0.07 * strength)


def waves(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """Wave fronts that widen as they go."""
    heading = bearing(start, end)
    for front in range(7):
        if 0 < (own := (share - front * 0.08) / POUR) < 1:
            radius = 0.35 + 0.6 * own
            pivot = towards(between(start, end, own), heading, -radius)
            arc = [towards(pivot, heading + turn, radius) for turn in range(-45, 46, 15)]
            brush.glow(colour, arc[3], radius, 0.25)
            brush.line(mix(WHITE, colour, min(1, front / 3)), arc, 0.07)


def volley(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """A muzzle flash and three tracers."""
    brush.glow(EMBER, start, 0.7, 1 - 2 * share)
    streak = min(0.4, 0.7 / max(0.1, math.dist(start, end)))
    for shot in range(3):
        if 0 < (own := (share - shot * 0.12) / 0.75) < 1:
            aim = towards(end, SCATTER[shot][0], 0.15)
            tracer = between(start, aim, max(0, own - streak)), between(start, aim, own)
            brush.glow(colour, tracer[1], 0.35, 0.6)
            brush.line(INK, tracer, 0.12)
            brush.line(colour, tracer, 0.07)


def spray(hot: Colour, colour: Colour, spent: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """A widening jet, which cools from `hot` to `spent`."""
    across = bearing(start, end) + 90
    cores = []
    for gout, (_, _, wobble) in enumerate(gouts := brush.particles(48)):
        if 0 < (own := (share - gout / len(gouts) * 0.4) / POUR) < 1.2:
            point = towards(between(start, end, min(1, own)), across, wobble * 0.45 * own)
            brush.puff(colour if own < 1 else spent, point, 0.2 + 0.36 * own, min(0.85, 3 * (1.2 - own)))
            cores.append((point, 0.12 + 0.14 * own, 0.9 - 0.8 * own))
    for core in cores:
        brush.puff(hot, *core)


def lob(colour: Colour, start: Point, end: Point, brush: Brush, share: float) -> None:
    """A shell that arcs over its shadow, trailing smoke."""
    shadow(start, end, 0.25, brush, share)
    for trail in range(1, 9):
        brush.puff(WHITE, arc_point(start, end, max(0, share - trail * 0.03)), 0.12 + trail / 60, 0.5 - trail / 18)
    point = arc_point(start, end, share)
    radius = 0.13 + 0.07 * math.sin(math.pi * share)
    brush.dot(INK, point, radius + 0.04)
    brush.dot(colour, point, radius)


def tumble(missile: str, start: Point, end: Point, brush: Brush, share: float) -> None:
    """An object that turns over and over."""
    shadow(start, end, 0.45, brush, share)
    picture = item_picture(missile, round(brush.pixels(0.8)))
    turned = pygame.transform.rotozoom(picture, 400 * share, 1 + 0.35 * math.sin(math.pi * share))
    brush.stamp(turned, between(between(start, end, share), arc_point(start, end, share), 0.4))
