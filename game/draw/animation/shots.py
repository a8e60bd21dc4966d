"""How each weapon's shot looks and sounds on its way to the target: beams, bullets, sprays and thrown things."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.draw.animation.brush import PARTICLES, Brush, Effect
from game.draw.animation.effects import ALIEN_BLOOD, EMBER, FIRE, SOOT, moving_shadow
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
GRENADE: Colour = (120, 136, 96)
FRESH_ACID: Colour = (240, 255, 170)
SPENT_ACID: Colour = (60, 110, 30)

BEAM_ARRIVAL = 0.25
"""The fraction of a beam's time that it takes to reach its target."""
SPRAY_ARRIVAL = 0.5
"""The fraction of their time that sprays and sound waves take to reach their target."""
BULLET_ARRIVAL = 0.75
"""The fraction of a burst's time that its first bullet takes to reach its target."""


class ShotStyle(NamedTuple):
    """How a weapon's attack looks and sounds."""

    effect: Callable[[Point, Point], Effect]
    """Makes the effect for a shot from one point to another."""
    colour: Colour
    """The colour of the sparks where it hits."""
    seconds: float
    arrival: float
    """The fraction of `seconds` after which it reaches its target."""
    sound: str

    @property
    def travel_seconds(self) -> float:
        """The time that it takes to reach its target."""
        return self.seconds * self.arrival


def shot_style(weapon: Weapon, thrown_art: str = "boulder") -> ShotStyle:
    """A weapon's style, chosen by its delivery and form, so that a GM's own weapon has one too.

    Built-in weapons are parts of an alien's body, so they fire bone and acid. `thrown_art` names an item's picture.
    """
    colour = FORM_COLOURS[weapon.form]
    match weapon.delivery:
        case Delivery.BEAM if weapon.stuns:
            return ShotStyle(partial(lightning, colour), colour, 0.42, BEAM_ARRIVAL, "electrostat")
        case Delivery.BEAM if weapon.form is Form.ELECTROMAGNETIC:
            return ShotStyle(partial(helix, colour), colour, 0.46, BEAM_ARRIVAL, "microwave")
        case Delivery.BEAM:
            return ShotStyle(partial(beam, colour), colour, 0.42, BEAM_ARRIVAL, "laser")
        case Delivery.SUSTAINED:
            return ShotStyle(partial(sound_waves, colour), colour, 0.5, SPRAY_ARRIVAL, "sonic")
        case Delivery.BULLET:
            return ShotStyle(partial(bullets, BONE if weapon.built_in else colour), colour, 0.28, BULLET_ARRIVAL, "gun")
        case Delivery.SPRAYED if weapon.built_in:
            acid = partial(spray, FRESH_ACID, ALIEN_BLOOD, SPENT_ACID)
            return ShotStyle(acid, ALIEN_BLOOD, 0.55, SPRAY_ARRIVAL, "spray")
        case Delivery.SPRAYED:
            return ShotStyle(partial(spray, EMBER, colour, SOOT), colour, 0.55, SPRAY_ARRIVAL, "spray")
        case Delivery.LOBBED:
            return ShotStyle(partial(shell, ALIEN_BLOOD if weapon.built_in else GRENADE), colour, 0.4, 1, "throw")
        case Delivery.THROWN:
            return ShotStyle(partial(thrown_item, thrown_art), colour, 0.36, 1, "throw")
        case Delivery.MELEE:
            return ShotStyle(_invisible, colour, 0.14, 1, "throw")


def beam(colour: Colour, start: Point, end: Point) -> Effect:
    """A straight line with a white core."""

    def draw(brush: Brush, progress: float) -> None:
        tip, strength = _beam_tip_and_strength(start, end, progress)
        _draw_beam_glow(brush, colour, start, tip, strength)
        brush.line(colour, (start, tip), width=0.14 * strength)
        if strength > 0.4:
            brush.line(WHITE, (start, tip), width=0.06 * strength)

    return draw


def helix(colour: Colour, start: Point, end: Point) -> Effect:
    """A beam of two sine waves that twist round each other."""
    sideways = bearing(start, end) + 90

    def draw(brush: Brush, progress: float) -> None:
        tip, strength = _beam_tip_and_strength(start, end, progress)
        _draw_beam_glow(brush, colour, start, tip, strength)
        length = math.dist(start, tip)
        fractions = brush.visible_fractions(start, tip, spacing=0.17 if brush.detail == 1 else 0.5)
        for shade, amplitude in ((colour, -0.17), (mix(colour, WHITE, 0.75), 0.17)):
            points = []
            for fraction in fractions:
                offset = amplitude * strength * math.sin(fraction * length * 5 - progress * 25)
                points.append(towards(between(start, tip, fraction), sideways, offset))
            brush.line(shade, points, width=0.06 * strength)

    return draw


def lightning(colour: Colour, start: Point, end: Point) -> Effect:
    """A beam of three jagged bolts that flicker."""
    sideways = bearing(start, end) + 90

    def draw(brush: Brush, progress: float) -> None:
        tip, strength = _beam_tip_and_strength(start, end, progress)
        _draw_beam_glow(brush, colour, start, tip, strength)
        fractions = brush.visible_fractions(start, tip, spacing=0.3)
        flicker = int(progress * 9)
        for bolt, shade in enumerate((colour, colour, WHITE)):
            points = []
            for number, fraction in enumerate(fractions, start=13 * bolt + 7 * flicker):
                offset = 0.36 * PARTICLES[number % len(PARTICLES)].wobble if 0 < fraction < 1 else 0
                points.append(towards(between(start, tip, fraction), sideways, offset))
            brush.line(shade, points, width=0.07 * strength)

    return draw


def sound_waves(colour: Colour, start: Point, end: Point) -> Effect:
    """A train of arcs that widen as they go."""
    heading = bearing(start, end)

    def draw(brush: Brush, progress: float) -> None:
        for wave in range(7):
            travelled = (progress - wave * 0.08) / SPRAY_ARRIVAL
            if 0 < travelled < 1:
                radius = 0.35 + 0.6 * travelled
                pivot = towards(between(start, end, travelled), heading, -radius)
                arc = [towards(pivot, heading + angle, radius) for angle in range(-45, 46, 15)]
                brush.glow(colour, arc[len(arc) // 2], radius, strength=0.25)
                brush.line(mix(WHITE, colour, min(1, wave / 3)), arc, width=0.07)

    return draw


def bullets(colour: Colour, start: Point, end: Point) -> Effect:
    """A muzzle flash and three tracers."""
    tracer_fraction = min(0.4, 0.7 / max(0.1, math.dist(start, end)))

    def draw(brush: Brush, progress: float) -> None:
        brush.glow(EMBER, start, radius=0.7, strength=1 - 2 * progress)
        for bullet in range(3):
            travelled = (progress - bullet * 0.12) / BULLET_ARRIVAL
            if 0 < travelled < 1:
                aim = towards(end, PARTICLES[bullet].heading, 0.15)
                tail = between(start, aim, max(0, travelled - tracer_fraction))
                tip = between(start, aim, travelled)
                brush.glow(colour, tip, radius=0.35, strength=0.6)
                brush.line(INK, (tail, tip), width=0.12)
                brush.line(colour, (tail, tip), width=0.07)

    return draw


def spray(core_colour: Colour, colour: Colour, spent_colour: Colour, start: Point, end: Point) -> Effect:
    """A widening jet with a bright core. It turns to `spent_colour` once it has reached `end`."""
    sideways = bearing(start, end) + 90

    def draw(brush: Brush, progress: float) -> None:
        cores = []
        particles = brush.particles(48)
        for number, particle in enumerate(particles):
            travelled = (progress - number / len(particles) * 0.4) / SPRAY_ARRIVAL
            if 0 < travelled < 1.2:
                point = towards(between(start, end, min(1, travelled)), sideways, particle.wobble * 0.45 * travelled)
                shade = colour if travelled < 1 else spent_colour
                brush.puff(shade, point, radius=0.2 + 0.36 * travelled, opacity=min(0.85, 3 * (1.2 - travelled)))
                cores.append((point, travelled))
        for point, travelled in cores:
            brush.puff(core_colour, point, radius=0.12 + 0.14 * travelled, opacity=0.9 - 0.8 * travelled)

    return draw


def shell(colour: Colour, start: Point, end: Point) -> Effect:
    """A ball that flies in an arc over its shadow, trailing smoke."""
    draw_shadow = moving_shadow(start, end, size=0.25)

    def draw(brush: Brush, progress: float) -> None:
        draw_shadow(brush, progress)
        for trail in range(1, 9):
            smoke = arc_point(start, end, max(0, progress - trail * 0.03))
            brush.puff(WHITE, smoke, radius=0.12 + trail / 60, opacity=0.5 - trail / 18)
        point = arc_point(start, end, progress)
        radius = 0.13 + 0.07 * math.sin(math.pi * progress)
        brush.dot(INK, point, radius + 0.04)
        brush.dot(colour, point, radius)

    return draw


def thrown_item(art: str, start: Point, end: Point) -> Effect:
    """An item that spins as it flies in a low arc over its shadow. `art` names its picture."""
    draw_shadow = moving_shadow(start, end, size=0.45)

    def draw(brush: Brush, progress: float) -> None:
        draw_shadow(brush, progress)
        picture = item_picture(art, round(brush.to_pixels(0.8)))
        turned = pygame.transform.rotozoom(picture, 400 * progress, 1 + 0.35 * math.sin(math.pi * progress))
        on_ground = between(start, end, progress)
        brush.stamp(turned, between(on_ground, arc_point(start, end, progress), 0.4))

    return draw


def _invisible(start: Point, end: Point) -> Effect:
    """An effect that draws nothing, for a weapon that fires nothing."""
    return lambda brush, progress: None


def _beam_tip_and_strength(start: Point, end: Point, progress: float) -> tuple[Point, float]:
    """The point that a beam has reached, and its strength, which falls from 1 to 0 as it ends."""
    return between(start, end, min(1, progress / BEAM_ARRIVAL)), min(1, 2.2 * (1 - progress))


def _draw_beam_glow(brush: Brush, colour: Colour, start: Point, tip: Point, strength: float) -> None:
    """Draws a glow at the muzzle and, at full detail, all along the beam."""
    if brush.detail == 1:
        for fraction in brush.visible_fractions(start, tip, spacing=0.25):
            brush.glow(colour, between(start, tip, fraction), radius=0.45, strength=0.4 * strength)
    brush.glow(colour, start, radius=0.6, strength=strength)
