"""Animates the results of attacks: wounds, deaths, conditions, collapsing structures and smoke."""

from components.conditions import Condition
from game.draw.animation import effects
from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.timeline import LARGE_TEXT
from game.draw.animation.unit_sprite import Jolt, Move, UnitSprite
from game.draw.palette import DANGER, HEALTH, POWER, TEXT, WHITE, mix
from game.draw.strokes import bearing
from game.draw.token_style import condition_icon
from game.model import events
from game.model.definitions import Kind

HARM_COLOUR = mix(DANGER, WHITE, 0.25)
_FALL_WORDS: dict[str, str] = {Kind.CC: "DOWN", Kind.VEHICLE: "WRECKED"}
FALL_DELAY = 0.12
"""Seconds between a blow and the fall or split that it causes."""
SPLIT_SECONDS = 0.25
POWER_LOSS_CONDITIONS = (Condition.INERT, Condition.POWERLESS, Condition.MADMAC_DOWN)


def upper_case_words(name: str) -> str:
    """An id as it is written on the map: "emmer_net" becomes "EMMER NET"."""
    return name.replace("_", " ").upper()


def animate_damage(animation: PhaseAnimation, event: events.Damaged, sprite: UnitSprite) -> None:
    """The unit flinches and the damage is written. Its bar drops by this blow's share of the phase's damage."""
    time = animation.result_time(event.unit)
    muzzle = animation.muzzles.get(event.by)
    heading = bearing(muzzle, sprite.point) if muzzle else 180
    sprite.jolt(Jolt(time, seconds=0.18, heading=heading, distance=0.14))
    animation.add_text(time, sprite, f"−{event.amount}", HARM_COLOUR, size=1.55)
    animation.add_sound(time, "hit")
    animation.record_impact(time)
    if sprite.token.kind == Kind.ALIEN:
        blood = effects.splatter(sprite.point, effects.ALIEN_BLOOD, size=sprite.radius + 0.2)
        animation.add_effect(time, blood, seconds=0.4)
    final = animation.after.units.get(event.unit)
    if final and final.token.health is not None:
        health = 1 if sprite.token.health is None else sprite.token.health
        fraction = event.amount / max(1, animation.damage_remaining[event.unit])
        sprite.change_token(time, sprite.token._replace(health=health + (final.token.health - health) * fraction))
    animation.damage_remaining[event.unit] -= event.amount


def animate_hit_on_cover(animation: PhaseAnimation, event: events.Covered, sprite: UnitSprite) -> None:
    """Shows the cover icon over a unit whose cover took a hit."""
    time = animation.result_time(event.unit)
    animation.add_text(time, sprite, "HIT COVER", TEXT)
    animation.add_effect(time, effects.status_icon(sprite.point, "cover", TEXT), seconds=0.5, sound="stray")


def animate_fall(animation: PhaseAnimation, event: events.Fell, sprite: UnitSprite) -> None:
    """The unit falls in a cloud of dust. A commando also gives off sparks, and an alien bursts."""
    time = animation.result_time(event.unit) + FALL_DELAY
    is_commando = sprite.token.kind == Kind.CC
    if is_commando:
        animation.add_effect(time, effects.sparks(sprite.point, POWER, size=1.1), seconds=0.5, sound="power_down")
    elif sprite.token.kind == Kind.ALIEN:
        blood = effects.splatter(sprite.point, effects.ALIEN_BLOOD, size=sprite.radius * 1.4 + 0.6)
        animation.add_effect(time, blood, seconds=0.7, sound="screech")
    dust = effects.dust(sprite.point, size=sprite.radius + 0.4)
    animation.add_effect(time, dust, seconds=0.7, sound="fall", under=True)
    fate = _FALL_WORDS.get(sprite.token.kind, "KILLED")
    lives = is_commando or event.dying
    animation.add_text(time, sprite, "DYING" if event.dying else fate, HARM_COLOUR, LARGE_TEXT)
    sprite.change_token(time, sprite.token._replace(down=lives, dead=not lives, badges=()))
    if final := animation.after.units.get(event.unit):
        sprite.turn(time, final.token.facing)
    animation.record_impact(time)


def animate_death(animation: PhaseAnimation, event: events.Died, sprite: UnitSprite) -> None:
    """A dying unit's token turns into a dead one's."""
    time = animation.result_time(event.unit) + FALL_DELAY
    animation.add_text(time, sprite, "DIES", HARM_COLOUR, LARGE_TEXT)
    sprite.change_token(time, sprite.token._replace(down=False, dead=True, badges=(), caption=""))
    animation.record_impact(time)


def animate_getting_up(animation: PhaseAnimation, event: events.Rose, sprite: UnitSprite) -> None:
    """Rings spread from a commando that was down and gets up."""
    time = animation.result_time(event.unit)
    animation.add_text(time, sprite, "BACK UP", HEALTH, LARGE_TEXT)
    rings = effects.ripple(sprite.point, HEALTH, from_radius=0.3, to_radius=sprite.radius + 0.9)
    animation.add_effect(time, rings, seconds=0.6, sound="power_up")
    animation.record_impact(time)


def animate_special_effect_roll(animation: PhaseAnimation, event: events.EffectRolled, sprite: UnitSprite) -> None:
    """Rings spread from a unit that suffers a special effect. The events that follow show what the effect is."""
    rings = effects.ripple(sprite.point, POWER, from_radius=0.3, to_radius=sprite.radius + 0.7)
    animation.add_effect(animation.result_time(event.unit), rings, seconds=0.5)


def animate_new_condition(animation: PhaseAnimation, event: events.Afflicted, sprite: UnitSprite) -> None:
    """Shows the name and icon of a condition that a unit gains."""
    time = animation.result_time(event.unit)
    icon = effects.status_icon(sprite.point, condition_icon(event.condition), POWER)
    sound = "power_down" if event.condition in POWER_LOSS_CONDITIONS else "status"
    animation.add_text(time, sprite, upper_case_words(event.condition), POWER)
    animation.add_effect(time, icon, seconds=0.7, sound=sound)
    animation.record_impact(time)


def animate_recovery(animation: PhaseAnimation, event: events.Recovered, sprite: UnitSprite) -> None:
    """Names the condition that has ended, while rings spread from the unit."""
    time = animation.result_time(event.unit)
    animation.add_text(time, sprite, f"no longer {event.condition.replace('_', ' ')}", HEALTH, size=0.9)
    rings = effects.ripple(sprite.point, HEALTH, from_radius=0.3, to_radius=sprite.radius + 0.4)
    animation.add_effect(time, rings, seconds=0.5)


def animate_lost_part(animation: PhaseAnimation, event: events.PartLost, sprite: UnitSprite) -> None:
    """Fragments fly from a unit that loses a body part. The part is named unless the unit dies in this phase."""
    time = animation.result_time(event.unit)
    final = animation.after.units.get(event.unit)
    if not (final and final.token.dead):
        animation.add_text(time, sprite, f"{event.part.replace('_', ' ')} {event.how}", HARM_COLOUR, size=0.9)
    fragments = effects.splatter(sprite.point, effects.STONE, size=sprite.radius + 0.8)
    animation.add_effect(time, fragments, seconds=0.6, sound="status")


def animate_lost_weapon(animation: PhaseAnimation, event: events.WeaponLost, sprite: UnitSprite) -> None:
    """Names a weapon that has failed or is lost, while sparks fly from its owner."""
    time = animation.result_time(event.unit)
    name = animation.frame.before.game_data.weapons[event.weapon].name
    verb = "lost" if event.for_good else "fails"
    animation.add_text(time, sprite, f"{name} {verb}".upper(), HARM_COLOUR)
    animation.add_effect(time, effects.sparks(sprite.point, POWER, size=0.7), seconds=0.4, sound="status")


def animate_split(animation: PhaseAnimation, event: events.Split, sprite: UnitSprite) -> None:
    """An alien bursts, and its two halves slide apart."""
    time = animation.result_time(event.unit) + FALL_DELAY
    origin = sprite.point
    animation.add_text(time, sprite, "SPLITS", POWER, LARGE_TEXT)
    blood = effects.splatter(origin, effects.ALIEN_BLOOD, size=sprite.radius + 1)
    animation.add_effect(time, blood, seconds=0.6, sound="split")
    for unit in (event.unit, event.other):
        if unit is None or unit not in animation.after.units:
            continue
        if half := animation.sprite_of(unit, time=time):
            half.change_token(time, animation.after.units[unit].token)
            half.move(Move(time, SPLIT_SECONDS, origin, animation.point_before_moving(unit), "slide"))
    animation.record_impact(time + SPLIT_SECONDS)


def animate_structure_damage(animation: PhaseAnimation, event: events.StructureDamaged) -> None:
    """Chips fly from a structure, and the damage is written."""
    time = animation.result_time(event.at)
    point = animation.centre_of(event.at)
    animation.timeline.add_text(time, point, f"−{event.amount}", TEXT)
    animation.add_effect(time, effects.splatter(point, effects.STONE, size=0.7), seconds=0.4, sound="hit")
    animation.record_impact(time)


def animate_collapse(animation: PhaseAnimation, event: events.Collapsed) -> None:
    """A structure falls in a cloud of dust. The impact comes a moment later, so the dust hides the change of ground."""
    time = animation.result_time(event.at)
    point = animation.centre_of(event.at)
    animation.add_effect(time, effects.dust(point, size=1.5), seconds=1, sound="collapse")
    animation.add_effect(time, effects.splatter(point, effects.STONE, size=1.6), seconds=0.7)
    animation.timeline.add_text(time, point, "COLLAPSES", TEXT)
    animation.record_impact(time + 0.06)


def animate_smoke(animation: PhaseAnimation, event: events.Smoked) -> None:
    """Plays the hiss of new smoke. The playback itself fades the cloud in."""
    animation.add_sound(animation.last_impact, "smoke")
    animation.extend_to(animation.last_impact + 0.2)
