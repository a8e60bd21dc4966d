"""Animates attacks, from the muzzle to where they end. An end that the side did not see is not drawn or pointed at."""

import math

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw.animation import effects
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.shots import FORM_COLOURS, ShotStyle, beam, shot_style
from game.draw.animation.timeline import LARGE_TEXT
from game.draw.animation.unit_sprite import Jolt, UnitSprite
from game.draw.palette import MUTED, POWER, TEXT, WHITE, Colour
from game.draw.strokes import bearing, between, towards
from game.draw.token_style import art_in_flight
from game.model import events
from game.model.definitions import Delivery, Form, Kind
from game.model.events import Result
from game.rules.handling import is_throwable

AIMING_SECONDS = 0.07
"""The time that an attacker has to turn before it fires."""
SECONDS_BETWEEN_ATTACKS = 0.2
"""The time between one unit's attacks in the same volley."""
OVERSHOOT = 2.5
"""How many hexes beyond its target a miss is drawn."""
SHOT_DOWN_DISTANCE = 2.5
"""How many hexes short of its target a shot is drawn as shot down."""
LONGEST_STRAY = 14
"""For how many hexes a stray shot is drawn when it strikes nothing."""


def begin_volley(animation: PhaseAnimation, event: events.VolleyBegan) -> None:
    """Starts a new group of simultaneous attacks, once those of the group before have landed."""
    animation.group_start = animation.last_impact
    animation.next_attack_times.clear()


def animate_attack(animation: PhaseAnimation, event: events.Attacked) -> None:
    """Shows one attack roll: the shot or blow, and its result."""
    target = animation.sprite_of(event.target, event.at)
    if event.blast:
        _animate_blast_roll(animation, event, target)
        return
    melee = animation.frame.before.game_data.weapons[event.weapon].delivery is Delivery.MELEE
    style = _style_of(animation, event.weapon, event.unit)
    attacker = animation.sprite_of(event.unit, event.origin)
    origin = _point_of(animation, event.origin)
    aim = _point_of(animation, event.at, target)
    time = _take_aim(animation, event.unit, attacker, aim)
    target_radius = target.radius * 0.6 if target else 0.1
    end = aim
    if origin and aim and melee:
        if attacker:
            _add_lunge(animation, time, attacker, origin, aim, target_radius, event.result)
    elif origin and aim:
        muzzle = _muzzle_point(attacker, origin, aim)
        animation.muzzles[event.unit] = muzzle
        end = _shot_end(event.result, muzzle, aim, target_radius)
        _add_shot(animation, time, style, muzzle, end)
        if attacker:
            attacker.jolt(Jolt(time, seconds=0.16, heading=bearing(origin, aim), distance=-0.08))
        if partner := animation.sprite_of(event.partner):
            partner.face(time - AIMING_SECONDS, aim)
            _add_shot(animation, time, style, _muzzle_point(partner, partner.point, aim), end)
    elif origin:
        animation.add_effect(time, effects.sparks(origin, style.colour, size=0.5), seconds=0.25)
    if aim:
        _add_followers(animation, time, event, aim, target_radius)
    animation.add_sound(time, style.sound)
    impact = time + style.travel_seconds
    if event.result is Result.REFLECTED and origin and end:
        _add_shot(animation, impact, style, end, origin)
        animation.record_impact(impact + style.travel_seconds, event.unit)
    animation.record_impact(impact, event.target, event.at)
    if visible_end := aim or origin:
        animation.focus_on(time, visible_end)
    if end and (target or event.structure):
        _add_result_effects(animation, impact, event.result, style, end, target)
        _add_result_text(animation, impact, event, target, melee)


def _add_followers(animation: PhaseAnimation, time: float, event: events.Attacked, aim: Point, radius: float) -> None:
    """Has the rest of a mob strike or fire at the same moment as the unit that rolls."""
    melee = animation.frame.before.game_data.weapons[event.weapon].delivery is Delivery.MELEE
    for id in event.followers:
        follower = animation.sprite_of(id)
        if follower is None:
            continue
        follower.face(time - AIMING_SECONDS, aim)
        if melee:
            _add_lunge(animation, time, follower, follower.point, aim, radius, event.result)
        else:
            muzzle = _muzzle_point(follower, follower.point, aim)
            end = _shot_end(event.result, muzzle, aim, radius)
            _add_shot(animation, time, _style_of(animation, event.weapon, id), muzzle, end)


def animate_stray(animation: PhaseAnimation, event: events.Strayed) -> None:
    """Shows a stray shot flying on from its target, with sparks if it strikes something."""
    style = _style_of(animation, event.weapon, event.unit)
    time = animation.result_time(event.past) if event.past else animation.last_impact
    victim = animation.sprite_of(event.victim, event.at)
    start = _point_of(animation, event.past)
    end = _point_of(animation, event.at)
    struck_something = bool(victim or event.structure)
    muzzle = animation.muzzles.get(event.unit)
    if start and muzzle and not end:
        end = towards(start, bearing(muzzle, start), OVERSHOOT)
        struck_something = False
    if start and end and start != end:
        if not struck_something:
            end = between(start, end, min(1, LONGEST_STRAY / math.dist(start, end)))
        _add_shot(animation, time, style, start, end)
        time += style.travel_seconds
    if end and struck_something:
        animation.add_effect(time, effects.sparks(end, style.colour, size=0.6), seconds=0.3)
    animation.record_impact(time, event.victim, event.at)


def animate_lob(animation: PhaseAnimation, event: events.Lobbed) -> None:
    """Shows a blast weapon flying in an arc, and bursting or being shot down."""
    style = _style_of(animation, event.weapon, event.unit)
    attacker = animation.sprite_of(event.unit, event.origin)
    origin = _point_of(animation, event.origin)
    end = _point_of(animation, event.at)
    time = _take_aim(animation, event.unit, attacker, end)
    animation.add_sound(time, style.sound)
    if origin and end:
        _add_shot(animation, time, style, origin, end)
    elif origin:
        animation.add_effect(time, effects.dust(origin, size=0.7), seconds=0.4)
    impact = time + style.seconds
    animation.record_impact(impact, event.at)
    if not end:
        return
    animation.focus_on(time, end)
    if event.shot_down:
        animation.add_effect(impact, effects.sparks(end, WHITE, size=0.7), seconds=0.3, sound="stray")
    elif animation.frame.before.game_data.weapons[event.weapon].damage == "none":
        animation.add_effect(impact, effects.dust(end, size=event.radius + 0.5, colour=WHITE), seconds=0.6)
    else:
        animation.add_effect(impact, effects.explosion(end, event.radius + 0.6), seconds=0.65, sound="blast")
        animation.extend_to(impact + 0.25)
    if event.shot_down or event.scattered:
        animation.timeline.add_text(impact, end, "SHOT DOWN" if event.shot_down else "SCATTERED", TEXT)


def animate_burst(animation: PhaseAnimation, event: events.WentOff) -> None:
    """Shows a burst, once all else in its phase has happened."""
    time = animation.end
    point = animation.centre_of(event.at)
    if animation.frame.before.game_data.weapons[event.weapon].stuns:
        animation.add_effect(time, effects.sparks(point, WHITE, size=event.radius + 0.6), seconds=0.5, sound="stray")
    else:
        animation.add_effect(time, effects.explosion(point, event.radius + 0.6), seconds=0.65, sound="blast")
    animation.focus_on(time, point)
    animation.record_impact(time, event.at)


def animate_sustained_attack(animation: PhaseAnimation, event: events.Focused | events.Resonated) -> None:
    """Shows a sustained attack locking on to its target, or finding the target's resonance."""
    attacker = animation.sprite_of(event.unit)
    target = animation.sprite_of(event.target, event.at)
    aim = _point_of(animation, event.at, target)
    style = _style_of(animation, event.weapon, event.unit)
    time = _take_aim(animation, event.unit, attacker, aim)
    impact = time + style.travel_seconds
    if attacker and aim:
        _add_shot(animation, time, style, _muzzle_point(attacker, attacker.point, aim), aim)
        animation.focus_on(time, aim)
        target_radius = target.radius if target else 0
        rings = effects.ripple(aim, style.colour, from_radius=1 + target_radius, to_radius=0.3)
        animation.add_effect(impact, rings, seconds=0.5)
    if labelled := target or attacker:
        text = "RESONANCE" if isinstance(event, events.Resonated) else "LOCKED ON"
        animation.add_text(impact, labelled, text, style.colour)
    animation.add_sound(time, style.sound)
    animation.record_impact(impact)


def _animate_blast_roll(animation: PhaseAnimation, event: events.Attacked, target: UnitSprite | None) -> None:
    """Times a blast's roll against one target to its explosion, which `animate_lob` has already shown."""
    time = animation.result_time(event.origin) if event.origin else animation.last_impact
    animation.record_impact(time, event.target, event.at)
    if target and event.result is not Result.HIT:
        animation.add_text(time, target, "UNHURT", MUTED)


def _point_of(animation: PhaseAnimation, at: Hex | None, sprite: UnitSprite | None = None) -> Point | None:
    """The centre of the hex `at`, or else the place of `sprite`; None if the side saw neither."""
    if at:
        return animation.centre_of(at)
    return sprite.point if sprite else None


def _style_of(animation: PhaseAnimation, weapon_id: str, unit: UnitId | None) -> ShotStyle:
    """The style of a unit's attack. A throw shows the first throwable thing that the unit is seen to carry."""
    view = animation.frame.before
    weapon = view.game_data.weapons[weapon_id]
    if attacker := view.unit(unit):
        for thing in view.load_of(attacker):
            if is_throwable(thing):
                return shot_style(weapon, art_in_flight(thing))
    return shot_style(weapon)


def _take_aim(animation: PhaseAnimation, unit: UnitId | None, attacker: UnitSprite | None, aim: Point | None) -> float:
    """Turns the attacker towards `aim` once it is ready, and returns the time at which it fires."""
    start = animation.group_start
    if attacker:
        start = animation.next_attack_times.get(unit, start)
    animation.next_attack_times[unit] = start + SECONDS_BETWEEN_ATTACKS
    if attacker and aim:
        attacker.face(start, aim)
    return start + AIMING_SECONDS


def _muzzle_point(attacker: UnitSprite | None, origin: Point, aim: Point) -> Point:
    """Where a shot starts: on the attacker's rim, but no more than halfway to its aim."""
    radius = attacker.radius if attacker else 0
    return towards(origin, bearing(origin, aim), min(radius, math.dist(origin, aim) / 2))


def _shot_end(result: Result, muzzle: Point, aim: Point, target_radius: float) -> Point:
    """Where a shot ends. A miss goes wide and long, a stray reaches the target's centre, and the rest stop short."""
    heading = bearing(muzzle, aim)
    distance = math.dist(muzzle, aim)
    if result is Result.MISS:
        wide = towards(aim, heading + 90, target_radius * 1.7 + 0.25)
        return towards(wide, bearing(muzzle, wide), min(OVERSHOOT, distance))
    if result is Result.STRAY:
        return aim
    short_by = SHOT_DOWN_DISTANCE if result is Result.SHOT_DOWN else target_radius
    return towards(aim, heading, -min(short_by, distance / 2))


def _add_shot(animation: PhaseAnimation, time: float, style: ShotStyle, start: Point, end: Point) -> None:
    animation.add_effect(time, style.effect(start, end), style.seconds)


def _add_lunge(
    animation: PhaseAnimation,
    time: float,
    attacker: UnitSprite,
    origin: Point,
    aim: Point,
    target_radius: float,
    result: Result,
) -> None:
    """Makes a melee attacker lunge at its target. An alien leaves claw marks unless it misses."""
    heading = bearing(origin, aim)
    gap = math.dist(origin, aim) - attacker.radius - target_radius
    attacker.jolt(Jolt(time, seconds=0.28, heading=heading, distance=max(0.35, gap)))
    if result is not Result.MISS and attacker.token.kind == Kind.ALIEN:
        animation.add_effect(time + 0.08, effects.claw_marks(aim, heading, size=0.7), seconds=0.28)


def _add_result_effects(
    animation: PhaseAnimation, time: float, result: Result, style: ShotStyle, end: Point, target: UnitSprite | None
) -> None:
    """Adds the sparks and sound where an attack ends, and the target's beam if it shot the attack down."""
    if result is not Result.MISS:
        size = 0.85 if result is Result.HIT else 0.45
        animation.add_effect(time, effects.sparks(end, style.colour, size), seconds=0.32)
    if result is Result.SHOT_DOWN and target:
        animation.add_effect(time - 0.06, beam(FORM_COLOURS[Form.LASER], target.point, end), seconds=0.24)
    if result is not Result.HIT:
        animation.add_sound(time, "miss" if result is Result.MISS else "stray")


def _add_result_text(
    animation: PhaseAnimation, time: float, event: events.Attacked, target: UnitSprite | None, melee: bool
) -> None:
    """Writes an attack's result over its target. An ordinary hit has no text, since its damage is written."""
    texts: dict[Result, tuple[str, Colour]] = {
        Result.HIT: ((event.special or "").upper(), TEXT),
        Result.MISS: ("MISS", TEXT),
        Result.STRAY: ("NO HARM" if melee else "STRAY", POWER),
        Result.REFLECTED: ("REFLECTED", POWER),
        Result.SHOT_DOWN: ("SHOT DOWN", TEXT),
    }
    text, colour = texts[event.result]
    if text and target:
        animation.add_text(time, target, text, colour, LARGE_TEXT)
    elif text and event.at:
        animation.timeline.add_text(time, animation.centre_of(event.at), text, colour, LARGE_TEXT)
