"""Animates attacks, from the muzzle to where they end. An end that the side did not see is not drawn or pointed at."""

import math
from functools import partial

from game.base.grid import Point
from game.draw.animation import effects
from game.draw.animation.actor import Actor, Jolt
from game.draw.animation.flights import FORM_COLOURS, Flight, beam, flight_of
from game.draw.animation.production import Production
from game.draw.palette import MUTED, POWER, TEXT, WHITE
from game.draw.strokes import bearing, between, towards
from game.draw.token_style import item_art
from game.model import events
from game.model.definitions import Delivery, Form, Kind
from game.model.events import Result

AIMING = 0.07
"""Seconds for an attacker to turn before it fires."""
REPEAT = 0.2
"""Seconds between one unit's attacks."""
OVERSHOOT = 2.5
"""Hexes that a miss is drawn beyond its target."""
LONGEST_STRAY = 14
"""Hexes that a stray is followed when it strikes nothing."""


def volley_began(show: Production, event: events.VolleyBegan) -> None:
    """Each initiative group fires once the one before has landed."""
    show.beat = show.impact
    show.free.clear()


def attacked(show: Production, event: events.Attacked) -> None:
    """One roll: the shot, and a word if it did not hit."""
    target = show.actor(event.target, event.at)
    aim = show.point(event.at) if event.at else target.point if target else None
    if event.blast:
        show.land(time := show.when(event.origin) if event.origin else show.impact, event.target, event.at)
        if target and event.result is not Result.HIT:
            show.say(time, target, "UNHURT", MUTED)
        return
    weapon = show.frame.before.game_data.weapons[event.weapon]
    flight = _flight(show, event.weapon, event.unit)
    shooter = show.actor(event.unit, event.origin)
    origin = show.point(event.origin) if event.origin else None
    time = _take_aim(show, event.unit, shooter, aim)
    melee = weapon.delivery is Delivery.MELEE
    rim = target.reach * 0.6 if target else 0.1
    end = aim
    if origin and aim and melee:
        _lunge(show, time, shooter, origin, aim, rim, event.result)
    elif origin and aim:
        show.shot_from[event.unit] = muzzle = _muzzle(shooter, origin, aim)
        end = _end_of(event.result, muzzle, aim, rim)
        _fly(show, time, flight, muzzle, end)
        if shooter:
            shooter.jolt(Jolt(time, 0.16, bearing(origin, aim), -0.08))
        if partner := show.actor(event.partner):
            partner.face(time - AIMING, aim)
            _fly(show, time, flight, _muzzle(partner, partner.point, aim), end)
    elif origin:
        show.show(time, 0.25, partial(effects.sparks, origin, flight.colour, 0.5))
    show.timeline.sound(time, flight.cue)
    landed = time + flight.seconds * flight.arrival
    if event.result is Result.REFLECTED and origin and end:
        _fly(show, landed, flight, end, origin)
        show.land(landed + flight.seconds * flight.arrival, event.unit)
    show.land(landed, event.target, event.at)
    if seen := aim or origin:
        show.look(time, seen)
    if end and (target or event.structure):
        _outcome(show, landed, event, flight, end, target, melee)


def strayed(show: Production, event: events.Strayed) -> None:
    """The shot glances on from its target."""
    flight = _flight(show, event.weapon, event.unit)
    time = show.when(event.past) if event.past else show.impact
    victim = show.actor(event.victim, event.at)
    past, end = (show.point(at) if at else None for at in (event.past, event.at))
    solid = bool(victim or event.structure)
    if past and not end and (muzzle := show.shot_from.get(event.unit)):
        end = towards(past, bearing(muzzle, past), OVERSHOOT)
        solid = False
    if past and end and past != end:
        if not solid:
            end = between(past, end, min(1, LONGEST_STRAY / math.dist(past, end)))
        _fly(show, time, flight, past, end)
        time += flight.seconds * flight.arrival
    if end and solid:
        show.show(time, 0.3, partial(effects.sparks, end, flight.colour, 0.6))
    show.land(time, event.victim, event.at)


def lobbed(show: Production, event: events.Lobbed) -> None:
    """A shell's arc, and its burst."""
    flight = _flight(show, event.weapon, event.unit)
    shooter = show.actor(event.unit, event.origin)
    origin, end = (show.point(at) if at else None for at in (event.origin, event.at))
    time = _take_aim(show, event.unit, shooter, end)
    show.timeline.sound(time, flight.cue)
    if origin and end:
        _fly(show, time, flight, origin, end)
    elif origin:
        show.show(time, 0.4, partial(effects.dust, origin, effects.DUST, 0.7))
    show.land(landed := time + flight.seconds, event.at)
    if not end:
        return
    show.look(time, end)
    if event.shot_down:
        show.show(landed, 0.3, partial(effects.sparks, end, WHITE, 0.7), "stray")
    elif show.frame.before.game_data.weapons[event.weapon].damage == "none":
        show.show(landed, 0.6, partial(effects.dust, end, WHITE, event.radius + 0.5))
    else:
        show.show(landed, 0.65, partial(effects.explosion, end, event.radius + 0.6), "blast")
        show.hold(landed + 0.25)
    if event.shot_down or event.scattered:
        show.timeline.say(landed, end, "SHOT DOWN" if event.shot_down else "SCATTERED", TEXT)


def focused(show: Production, event: events.Focused | events.Resonated) -> None:
    """Waves that take hold of a target, or find its note."""
    shooter = show.actor(event.unit)
    target = show.actor(event.target, event.at)
    aim = show.point(event.at) if event.at else target.point if target else None
    flight = _flight(show, event.weapon, event.unit)
    time = _take_aim(show, event.unit, shooter, aim)
    landed = time + flight.seconds * flight.arrival
    if shooter and aim:
        _fly(show, time, flight, _muzzle(shooter, shooter.point, aim), aim)
        show.look(time, aim)
        show.show(landed, 0.5, partial(effects.ripple, aim, flight.colour, 1 + (target.reach if target else 0), 0.3))
    if teller := target or shooter:
        show.say(landed, teller, "RESONANCE" if isinstance(event, events.Resonated) else "LOCKED ON", flight.colour)
    show.timeline.sound(time, flight.cue)
    show.land(landed)


def _flight(show: Production, weapon: str, unit: int | None) -> Flight:
    view = show.frame.before
    thrower = view.unit(unit)
    missiles = [item_art(item) for item in view.items_of(thrower) if item.type.throwable] if thrower else []
    return flight_of(view.game_data.weapons[weapon], *missiles[:1])


def _take_aim(show: Production, unit: int | None, shooter: Actor | None, aim: Point | None) -> float:
    """Turns the attacker, and returns when it fires."""
    start = show.free.get(unit, show.beat) if shooter else show.beat
    show.free[unit] = start + REPEAT
    if shooter and aim:
        shooter.face(start, aim)
    return start + AIMING


def _muzzle(shooter: Actor | None, origin: Point, aim: Point) -> Point:
    return towards(origin, bearing(origin, aim), min(shooter.reach if shooter else 0, math.dist(origin, aim) / 2))


def _end_of(result: Result, muzzle: Point, aim: Point, rim: float) -> Point:
    """A miss goes wide and long; a stray goes through; the rest stop at the target or short of it."""
    heading = bearing(muzzle, aim)
    if result is Result.MISS:
        wide = towards(aim, heading + 90, rim * 1.7 + 0.25)
        return towards(wide, bearing(muzzle, wide), min(OVERSHOOT, math.dist(muzzle, aim)))
    if result is Result.SHOT_DOWN:
        return towards(aim, heading, -min(2.5, math.dist(muzzle, aim) / 2))
    return aim if result is Result.STRAY else towards(aim, heading, -min(rim, math.dist(muzzle, aim) / 2))


def _fly(show: Production, time: float, flight: Flight, start: Point, end: Point) -> None:
    show.show(time, flight.seconds, partial(flight.draw, start, end))


def _lunge(
    show: Production, time: float, attacker: Actor | None, origin: Point, aim: Point, rim: float, result: Result
) -> None:
    heading = bearing(origin, aim)
    if attacker:
        attacker.jolt(Jolt(time, 0.28, heading, max(0.35, math.dist(origin, aim) - attacker.reach - rim)))
    if result is not Result.MISS and attacker and attacker.token.kind == Kind.ALIEN:
        show.show(time + 0.08, 0.28, partial(effects.slash, aim, heading, 0.7))


def _outcome(
    show: Production, time: float, event: events.Attacked, flight: Flight, end: Point, target: Actor | None, melee: bool
) -> None:
    if event.result is not Result.MISS:
        size = 0.85 if event.result is Result.HIT else 0.45
        show.show(time, 0.32, partial(effects.sparks, end, flight.colour, size))
    if event.result is Result.SHOT_DOWN and target:
        show.show(time - 0.06, 0.24, partial(beam, FORM_COLOURS[Form.LASER], target.point, end))
    word, colour = {
        Result.HIT: ((event.special or "").upper(), TEXT),
        Result.MISS: ("MISS", TEXT),
        Result.STRAY: ("NO HARM" if melee else "STRAY", POWER),
        Result.REFLECTED: ("REFLECTED", POWER),
        Result.SHOT_DOWN: ("SHOT DOWN", TEXT),
    }[event.result]
    if event.result is not Result.HIT:
        show.timeline.sound(time, "miss" if event.result is Result.MISS else "stray")
    if word and target:
        show.say(time, target, word, colour, 1.1)
    elif word and event.at:
        show.timeline.say(time, show.point(event.at), word, colour, 1.1)
