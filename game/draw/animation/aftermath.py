"""Animates what attacks leave behind: wounds, deaths, conditions, rubble and smoke."""

from functools import partial

from components.conditions import Condition
from game.draw.animation import effects
from game.draw.animation.actor import Actor, Jolt, Move
from game.draw.animation.production import Production
from game.draw.palette import DANGER, HEALTH, POWER, TEXT, WHITE, mix
from game.draw.strokes import bearing
from game.draw.token_style import CONDITION_ICONS
from game.model import events
from game.model.definitions import Kind

HURT = mix(DANGER, WHITE, 0.25)
FALLING = 0.12
"""Seconds from the blow to the fall."""


def spoken(name: str) -> str:
    """An id as words on the map."""
    return name.replace("_", " ").upper()


def damaged(show: Production, event: events.Damaged, actor: Actor) -> None:
    """A flinch, a number, and a bar that drops by this blow's share of the phase's harm."""
    time = show.when(event.unit)
    source = show.shot_from.get(event.by)
    last = show.after.figures.get(event.unit)
    actor.jolt(Jolt(time, 0.18, bearing(source, actor.point) if source else 180, 0.14))
    show.say(time, actor, f"−{event.amount}", HURT, 1.55)
    show.timeline.sound(time, "hit")
    show.land(time)
    if actor.token.kind == Kind.ALIEN:
        show.show(time, 0.4, partial(effects.splatter, actor.point, effects.ICHOR, actor.reach + 0.2))
    if last and last.token.health is not None:
        health = 1 if actor.token.health is None else actor.token.health
        share = event.amount / max(1, show.harm_to_come[event.unit])
        actor.become(time, actor.token._replace(health=health + (last.token.health - health) * share))
    show.harm_to_come[event.unit] -= event.amount


def covered(show: Production, event: events.Covered, actor: Actor) -> None:
    """The cover takes the hit."""
    show.say(time := show.when(event.unit), actor, "HIT COVER", TEXT)
    show.show(time, 0.5, partial(effects.emblem, actor.point, "cover", TEXT), "stray")


def fell(show: Production, event: events.Fell, actor: Actor) -> None:
    """A commando shorts out, an alien bursts and a human drops."""
    time = show.when(event.unit) + FALLING
    kind = actor.token.kind
    if kind == Kind.CC:
        show.show(time, 0.5, partial(effects.sparks, actor.point, POWER, 1.1), "power_down")
    elif kind == Kind.ALIEN:
        show.show(time, 0.7, partial(effects.splatter, actor.point, effects.ICHOR, actor.reach * 1.4 + 0.6), "screech")
    show.timeline.show(time, 0.7, partial(effects.dust, actor.point, effects.DUST, actor.reach + 0.4), under=True)
    show.timeline.sound(time, "fall")
    show.say(time, actor, "DOWN" if kind == Kind.CC else "KILLED", HURT, 1.1)
    actor.become(time, actor.token._replace(down=kind == Kind.CC, dead=kind != Kind.CC, badges=()))
    if last := show.after.figures.get(event.unit):
        actor.turn(time, last.token.facing)
    show.land(time)


def rose(show: Production, event: events.Rose, actor: Actor) -> None:
    """A downed commando gets up."""
    show.say(time := show.when(event.unit), actor, "BACK UP", HEALTH, 1.1)
    show.show(time, 0.6, partial(effects.ripple, actor.point, HEALTH, 0.3, actor.reach + 0.9), "power_up")
    show.land(time)


def effect_rolled(show: Production, event: events.EffectRolled, actor: Actor) -> None:
    """Doubles. The events that follow show what came of it."""
    show.show(show.when(event.unit), 0.5, partial(effects.ripple, actor.point, POWER, 0.3, actor.reach + 0.7))


def afflicted(show: Production, event: events.Afflicted, actor: Actor) -> None:
    """A condition's name and icon."""
    time = show.when(event.unit)
    icon = CONDITION_ICONS.get(event.condition, event.condition.value)
    drained = event.condition in (Condition.INERT, Condition.POWERLESS, Condition.MADMAC_DOWN)
    show.say(time, actor, spoken(event.condition), POWER)
    show.show(time, 0.7, partial(effects.emblem, actor.point, icon, POWER), "power_down" if drained else "status")
    show.land(time)


def recovered(show: Production, event: events.Recovered, actor: Actor) -> None:
    """A condition ends."""
    show.say(time := show.when(event.unit), actor, f"no longer {event.condition.replace('_', ' ')}", HEALTH, 0.9)
    show.show(time, 0.5, partial(effects.ripple, actor.point, HEALTH, 0.3, actor.reach + 0.4))


def part_lost(show: Production, event: events.PartLost, actor: Actor) -> None:
    """Pieces fly. It is news only of a unit that lives."""
    time = show.when(event.unit)
    last = show.after.figures.get(event.unit)
    if not (last and last.token.dead):
        show.say(time, actor, f"{event.part.replace('_', ' ')} {event.how}", HURT, 0.9)
    show.show(time, 0.6, partial(effects.splatter, actor.point, effects.STONE, actor.reach + 0.8), "status")


def weapon_lost(show: Production, event: events.WeaponLost, actor: Actor) -> None:
    """A weapon sputters."""
    name = show.frame.before.game_data.weapons[event.weapon].name
    show.say(time := show.when(event.unit), actor, f"{name} {'lost' if event.for_good else 'fails'}".upper(), HURT)
    show.show(time, 0.4, partial(effects.sparks, actor.point, POWER, 0.7), "status")


def split(show: Production, event: events.Split, actor: Actor) -> None:
    """Two halves slide apart."""
    time = show.when(event.unit) + FALLING
    whole = actor.point
    show.say(time, actor, "SPLITS", POWER, 1.1)
    show.show(time, 0.6, partial(effects.splatter, whole, effects.ICHOR, actor.reach + 1), "split")
    for unit in (event.unit, event.other):
        if unit is not None and unit in show.after.figures and (half := show.actor(unit, time=time)):
            half.become(time, show.after.figures[unit].token)
            half.move(Move(time, 0.25, whole, show.place_before_moving(unit), "slide"))
    show.land(time + 0.25)


def structure_damaged(show: Production, event: events.StructureDamaged) -> None:
    """Chips fly from a wall."""
    time = show.when(event.at)
    point = show.point(event.at)
    show.timeline.say(time, point, f"−{event.amount}", TEXT)
    show.show(time, 0.4, partial(effects.splatter, point, effects.STONE, 0.7), "hit")
    show.land(time)


def collapsed(show: Production, event: events.Collapsed) -> None:
    """A structure goes down in dust, which hides the change of ground."""
    time = show.when(event.at)
    point = show.point(event.at)
    show.show(time, 1, partial(effects.dust, point, effects.DUST, 1.5), "collapse")
    show.show(time, 0.7, partial(effects.splatter, point, effects.STONE, 1.6))
    show.timeline.say(time, point, "COLLAPSES", TEXT)
    show.land(time + 0.06)


def smoked(show: Production, event: events.Smoked) -> None:
    """A hiss. The cloud itself thickens as the after-view takes over."""
    show.timeline.sound(show.impact, "smoke")
    show.hold(show.impact + 0.2)
