"""Animates units that walk, leap or are shoved, and units that arrive, are sighted, join a side or leave."""

from components.riding import Aboard
from game.base.hexes import distance
from game.draw.animation import effects
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.timeline import SMALL_TEXT
from game.draw.animation.unit_sprite import Jolt, Move, UnitSprite
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT, Colour
from game.draw.seats import seat_point
from game.draw.strokes import bearing
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model import events
from game.model.unit import Unit

WALK_SECONDS = 0.3
"""How long a phase's walking takes, however many steps it holds."""
LEAP_SECONDS = 0.5
SHOVE_SECONDS = 0.2


def animate_step(animation: PhaseAnimation, event: events.Stepped, sprite: UnitSprite) -> None:
    """Walks a unit one hex. All units set off together, once the phase's attacks have landed."""
    time = animation.next_step_times.get(event.unit, animation.last_impact)
    seconds = WALK_SECONDS / max(1, animation.step_counts[event.unit])
    origin = animation.centre_of(event.origin)
    to = animation.centre_of(event.to)
    if distance(event.origin, event.to) > 1:  # It takes a link, and so is at the far end at once.
        for end in (origin, to):
            animation.add_effect(time, effects.ripple(end, TEXT, from_radius=0.3, to_radius=0.9), seconds=0.4)
        origin = to
    move = Move(time, seconds, origin, to, "walk")
    animation.add_sound(animation.last_impact, "step")
    vehicle = animation.frame.after.unit(event.unit)
    if vehicle and vehicle.type.is_vehicle:
        _drive(animation, event, sprite, move._replace(manner="slide"), vehicle)
    else:
        _add_move(animation, event, sprite, move)


def _drive(animation: PhaseAnimation, event: events.Stepped, sprite: UnitSprite, move: Move, vehicle: Unit) -> None:
    """Slides a vehicle one hex with its riders. It keeps one heading through the phase, so that it does not zigzag."""
    final = animation.after.units.get(vehicle.id)
    heading = final.token.facing if final else bearing(move.origin, move.to)
    sprite.turn(move.start, heading)
    _add_move(animation, event, sprite, move)
    for rider in animation.frame.before.units.values():
        rides_on = animation.frame.after.units.get(rider.id, rider)
        seat = rides_on.get(Aboard) or (rider.get(Aboard) if rides_on.place is None else None)
        if seat and seat.vehicle == vehicle.id and rider.id in animation.sprites:
            figure = animation.sprites[rider.id]
            to = seat_point(move.to, heading, vehicle.radius, seat.seat, vehicle.type.seats)
            figure.move(move._replace(origin=figure.point, to=to))
            figure.turn(move.start, heading)


def animate_leap(animation: PhaseAnimation, event: events.Leapt, sprite: UnitSprite) -> None:
    """Flies a unit in an arc over its shadow, with dust where it takes off and lands."""
    take_off = animation.next_step_times.get(event.unit, animation.last_impact)
    landing = take_off + LEAP_SECONDS
    origin = animation.centre_of(event.origin)
    to = animation.centre_of(event.to)
    dust_size = sprite.radius + 0.4
    animation.add_effect(take_off, effects.moving_shadow(origin, to, sprite.radius * 1.3), LEAP_SECONDS, under=True)
    animation.add_effect(take_off, effects.dust(origin, dust_size), seconds=0.45, sound="leap", under=True)
    animation.add_effect(landing, effects.dust(to, dust_size), seconds=0.45, sound="land", under=True)
    _add_move(animation, event, sprite, Move(take_off, LEAP_SECONDS, origin, to, "leap"))
    if event.short:
        animation.add_text(landing, sprite, "lands short", MUTED, SMALL_TEXT)


def animate_shove(animation: PhaseAnimation, event: events.Shoved, sprite: UnitSprite) -> None:
    """Slides a unit back as the blow that shoves it lands."""
    time = animation.result_time(event.unit)
    landing = time + SHOVE_SECONDS
    to = animation.centre_of(event.to)
    sprite.move(Move(time, SHOVE_SECONDS, animation.centre_of(event.origin), to, "slide"))
    animation.add_effect(landing, effects.dust(to, size=sprite.radius + 0.2), seconds=0.4, sound="land")
    animation.record_impact(landing)


def animate_blocked_step(animation: PhaseAnimation, event: events.Blocked, sprite: UnitSprite) -> None:
    """Bumps a unit against whatever is in its way."""
    time = animation.result_time(event.unit)
    heading = bearing(sprite.point, animation.centre_of(event.at))
    sprite.jolt(Jolt(time, seconds=0.2, heading=heading, distance=0.18))
    animation.add_text(time, sprite, "blocked", MUTED, SMALL_TEXT)


def animate_joining(animation: PhaseAnimation, event: events.Joined, sprite: UnitSprite) -> None:
    """Rings in a side's colour spread from a civilian who joins it."""
    time = animation.result_time(event.unit)
    colour = side_colour(side_number(animation.frame.after, event.side))
    animation.add_text(time, sprite, "JOINS", colour)
    rings = effects.ripple(sprite.point, colour, from_radius=0.3, to_radius=1.2)
    animation.add_effect(time, rings, seconds=0.6, sound="confirm")


def animate_arrival(animation: PhaseAnimation, event: events.Arrived, sprite: UnitSprite) -> None:
    """Points out a reinforcement that comes on to the map."""
    _point_out(animation, animation.group_start, sprite, "ARRIVES", TEXT, size=1)


def animate_sighting(animation: PhaseAnimation, event: events.Sighted) -> None:
    """Fades an enemy in once all walking is over, and points it out if it is seen for the first time.

    It is not pointed out to the GM, who sees everything, nor if its arrival has been pointed out already.
    """
    time = max([animation.last_impact, *animation.next_step_times.values()])
    sprite = animation.sprite_of(event.unit, time=time)
    if sprite and event.first and animation.frame.after.side is not None:
        arrivals = [other.unit for other in animation.frame.report.events if isinstance(other, events.Arrived)]
        if event.unit not in arrivals:
            _point_out(animation, time, sprite, "!", DANGER, size=1.8)


def animate_leaving(animation: PhaseAnimation, event: events.Left, sprite: UnitSprite) -> None:
    """Rings close in on a unit that leaves the map."""
    time = animation.result_time(event.unit)
    animation.add_text(time, sprite, "AWAY", HEALTH)
    rings = effects.ripple(sprite.point, HEALTH, from_radius=sprite.radius + 0.8, to_radius=0.1)
    animation.add_effect(time, rings, seconds=0.6, sound="confirm")


def _add_move(animation: PhaseAnimation, event: events.Moved, sprite: UnitSprite, move: Move) -> None:
    """Schedules a step or a leap. The unit's next move, and whatever else happens to it, wait until it is over."""
    sprite.move(move)
    end = move.start + move.seconds
    animation.next_step_times[event.unit] = end
    animation.result_times[event.unit] = end
    animation.extend_to(end)
    if not animation.focus_changes:
        animation.focus_on(move.start, move.to)


def _point_out(
    animation: PhaseAnimation, time: float, sprite: UnitSprite, text: str, colour: Colour, size: float
) -> None:
    """Draws attention to a unit with text, closing rings, a sound and the camera."""
    animation.add_text(time, sprite, text, colour, size)
    rings = effects.ripple(sprite.point, colour, from_radius=sprite.radius + 1.2, to_radius=sprite.radius)
    animation.add_effect(time, rings, seconds=0.6, sound="alert")
    animation.focus_on(time, sprite.point)
    animation.extend_to(time + 0.15)
