"""Animates what units do besides attacking and moving: power, programs, checks and deeds."""

from components.actions import Attack
from game.base.grid import Point
from game.catalogue import DEED_SPECS
from game.draw.animation import effects
from game.draw.animation.attack_results import upper_case_words
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.shots import thrown_item
from game.draw.animation.timeline import SMALL_TEXT
from game.draw.animation.unit_sprite import Jolt, UnitSprite
from game.draw.palette import COMMANDO, HEALTH, MUTED, POWER, PSYCHIC, TEXT, Colour
from game.draw.strokes import bearing
from game.draw.token_style import item_art
from game.model import events
from game.model.actions import hex_of, target_of
from game.model.presentation import DeedAnimation, Tint
from game.model.unit import Item

DEED_SECONDS = 0.35
ROUTINE_POWER_CHANGES = frozenset({"upkeep", "attack", "movement", "impact"})
"""Reasons for a change of power that are too frequent to write on the map."""
TINTS: dict[Tint, Colour] = {"plain": TEXT, "power": POWER, "health": HEALTH, "commando": COMMANDO, "psychic": PSYCHIC}


def animate_power_change(animation: PhaseAnimation, event: events.PowerChanged, sprite: UnitSprite) -> None:
    """Shows any power that flows in, and writes the amount of any change that is not routine."""
    time = animation.result_time(event.unit)
    if event.pu > 0:
        animation.add_effect(time, effects.inward_spiral(sprite.point, POWER, sprite.radius + 0.3), seconds=0.45)
    if event.why not in ROUTINE_POWER_CHANGES:
        animation.add_text(time, sprite, f"{event.pu:+} PU".replace("-", "−"), POWER, SMALL_TEXT)


def animate_program_switch(animation: PhaseAnimation, event: events.ProgramSwitched, sprite: UnitSprite) -> None:
    """Names a program, with rings that spread if it starts and shrink if it stops."""
    time = animation.result_time(event.unit)
    name = upper_case_words(event.program)
    inner = 0.4
    outer = sprite.radius + 0.7
    if event.on:
        animation.add_text(time, sprite, name, POWER, SMALL_TEXT)
        animation.add_effect(time, effects.ripple(sprite.point, POWER, inner, outer), seconds=0.5, sound="power_up")
    else:
        animation.add_text(time, sprite, f"{name} OFF", MUTED, SMALL_TEXT)
        animation.add_effect(time, effects.ripple(sprite.point, POWER, outer, inner), seconds=0.5, sound="status")


def animate_skipped_action(animation: PhaseAnimation, event: events.Skipped, sprite: UnitSprite) -> None:
    """Says that an action could not be carried out, unless it was skipped on purpose or was an idle overwatch."""
    action = event.action
    is_attack = isinstance(action, Attack)
    is_overwatch = is_attack and target_of(action) is None and hex_of(action) is None
    if not action.skip and not is_overwatch:
        animation.add_text(animation.group_start, sprite, "no shot" if is_attack else "cannot act", MUTED, SMALL_TEXT)


def animate_check(animation: PhaseAnimation, event: events.Checked, sprite: UnitSprite) -> None:
    """Shows small rings round a unit that passes a check. What comes of any check has an event of its own."""
    if event.passed:
        rings = effects.ripple(sprite.point, TEXT, from_radius=sprite.radius, to_radius=sprite.radius + 0.3)
        animation.add_effect(animation.group_start, rings, seconds=0.3)


def animate_deed(animation: PhaseAnimation, event: events.Acted, sprite: UnitSprite) -> None:
    """Turns a unit towards the target of its deed, and shows the deed or says that it failed."""
    time = animation.group_start
    if target := animation.sprite_of(event.target):
        aim = target.point
    elif event.at:
        aim = animation.centre_of(event.at)
    else:
        aim = sprite.point
    sprite.face(time, aim)
    animation.focus_on(time, sprite.point)
    animation.record_impact(time + DEED_SECONDS, event.unit, event.target)
    look = DEED_SPECS[event.deed].animation
    if not event.success:
        animation.add_text(time, sprite, f"{upper_case_words(event.deed)} FAILS", MUTED)
        animation.add_sound(time, "refuse")
    elif look.motion in ("take", "give"):
        _animate_item_deed(animation, event, sprite, aim, look)
    else:
        _animate_other_deed(animation, event, sprite, aim, look)


def animate_self_repair(animation: PhaseAnimation, event: events.SelfRepaired, sprite: UnitSprite) -> None:
    """Shows sparks on a unit, and the IP that it has regained."""
    time = animation.result_time(event.unit)
    animation.add_effect(time, effects.sparks(sprite.point, HEALTH, size=0.7), seconds=0.4)
    animation.add_text(time, sprite, f"+{event.amount} IP", HEALTH, SMALL_TEXT)


def animate_seizing(animation: PhaseAnimation, event: events.Seized, sprite: UnitSprite) -> None:
    """Shows a unit tugging at an item that another unit holds."""
    time = animation.result_time(event.unit)
    if holder := animation.sprite_of(event.target):
        tug = Jolt(time, seconds=0.3, heading=bearing(holder.point, sprite.point), distance=0.25)
        sprite.jolt(tug)
        holder.jolt(tug)
    animation.add_text(time, sprite, "WRESTS IT FREE" if event.won else "GRABS HOLD", TEXT)
    animation.add_sound(time, "item")
    animation.record_impact(time + 0.2)


def _animate_item_deed(
    animation: PhaseAnimation, event: events.Acted, sprite: UnitSprite, aim: Point, look: DeedAnimation
) -> None:
    """Shows an item flying to the unit that picks it up, or from the unit that drops it or hands it over."""
    time = animation.group_start
    before_and_after = (animation.frame.before.thing(event.item), animation.frame.after.thing(event.item))
    things = [thing for thing in before_and_after if thing]
    places = [thing.place for thing in things if thing.place]
    other_end = animation.centre_of(places[0]) if places else aim
    if things and isinstance(things[0], Item):
        art = item_art(things[0])
        if look.motion == "take":
            animation.add_effect(time, thrown_item(art, other_end, sprite.point), DEED_SECONDS)
        else:
            animation.add_effect(time, thrown_item(art, sprite.point, other_end), DEED_SECONDS)
    name = things[0].name if things else ""
    animation.add_text(time, sprite, f"{look.caption} {name}".strip(), TINTS[look.tint], SMALL_TEXT)
    animation.add_sound(time, look.sound)


def _animate_other_deed(
    animation: PhaseAnimation, event: events.Acted, sprite: UnitSprite, aim: Point, look: DeedAnimation
) -> None:
    """Shows the kind of effect that a deed's spec asks for, and writes the deed's name."""
    time = animation.group_start
    here = sprite.point
    colour = TINTS[look.tint]
    match look.motion:
        case "badge":
            animation.add_effect(time, effects.status_icon(here, look.badge, colour), seconds=0.6)
        case "stream":
            animation.add_effect(time, effects.particle_stream(here, aim, colour), seconds=0.6)
        case "mend":
            animation.add_effect(time, effects.sparks(aim, colour, size=0.7), seconds=0.4)
            animation.add_effect(time, effects.status_icon(aim, look.badge, colour), seconds=0.7)
        case "ripple":
            animation.add_effect(time, effects.ripple(here, colour, from_radius=0.4, to_radius=1.8), seconds=0.6)
        case "sweep":
            animation.add_effect(time, effects.radar_sweep(here, colour, event.amount + 0.5), seconds=0.8)
        case "cast":
            animation.add_effect(time, effects.particle_stream(here, aim, colour), seconds=0.5)
            animation.add_effect(time + 0.2, effects.ripple(aim, colour, from_radius=0.3, to_radius=1.8), seconds=0.7)
    animation.add_sound(time, look.sound)
    animation.add_text(time, sprite, look.caption or upper_case_words(event.deed), colour)
