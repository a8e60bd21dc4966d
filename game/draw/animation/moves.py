"""Animates walking and leaping, and comings and goings."""

from functools import partial

from game.draw.animation import effects
from game.draw.animation.actor import Actor, Jolt, Move
from game.draw.animation.deeds import SMALL
from game.draw.animation.production import Production
from game.draw.palette import DANGER, HEALTH, MUTED, TEXT, Colour
from game.draw.strokes import bearing
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model import events

WALK_SECONDS = 0.3
"""How long a phase's walking takes, however many steps it holds."""
LEAP_SECONDS = 0.5
SHOVE_SECONDS = 0.2


def moved(show: Production, event: events.Moved, actor: Actor) -> None:
    """Everyone sets off together, once the blows have landed. A shove comes with its blow."""
    origin = show.point(event.origin)
    to = show.point(event.to)
    if isinstance(event, events.Shoved):
        actor.move(Move(time := show.when(event.unit), SHOVE_SECONDS, origin, to, "slide"))
        show.show(time + SHOVE_SECONDS, 0.4, partial(effects.dust, to, effects.DUST, actor.reach + 0.2), "land")
        show.land(time + SHOVE_SECONDS)
        return
    time = show.walking.get(event.unit, show.impact)
    if isinstance(event, events.Leapt):
        move = Move(time, LEAP_SECONDS, origin, to, "leap")
        show.timeline.show(time, move.seconds, partial(effects.shadow, origin, to, actor.reach * 1.3), under=True)
        for moment, point, cue in ((time, origin, "leap"), (time + move.seconds, to, "land")):
            show.timeline.show(moment, 0.45, partial(effects.dust, point, effects.DUST, actor.reach + 0.4), under=True)
            show.timeline.sound(moment, cue)
    else:
        move = Move(time, WALK_SECONDS / max(1, show.steps[event.unit]), origin, to, "walk")
        show.timeline.sound(show.impact, "step")
    actor.move(move)
    if isinstance(event, events.Leapt) and event.short:
        show.say(time + move.seconds, actor, "lands short", MUTED, SMALL)
    show.walking[event.unit] = show.struck[event.unit] = time + move.seconds
    show.hold(time + move.seconds)
    if not show.spots:
        show.look(time, to)


def blocked(show: Production, event: events.Blocked, actor: Actor) -> None:
    """A bump against whatever is in the way."""
    time = show.when(event.unit)
    actor.jolt(Jolt(time, 0.2, bearing(actor.point, show.point(event.at)), 0.18))
    show.say(time, actor, "blocked", MUTED, SMALL)


def joined(show: Production, event: events.Joined, actor: Actor) -> None:
    """A civilian takes a side's colour."""
    time = show.when(event.unit)
    colour = side_colour(side_number(show.frame.after, event.side))
    show.say(time, actor, "JOINS", colour)
    show.show(time, 0.6, partial(effects.ripple, actor.point, colour, 0.3, 1.2), "confirm")


def arrived(show: Production, event: events.Arrived, actor: Actor) -> None:
    """A reinforcement comes on."""
    _announce(show, show.beat, actor, "ARRIVES", TEXT, 1)


def sighted(show: Production, event: events.Sighted) -> None:
    """An enemy shows once the walking is over, and a new one is pointed out. The GM, who sees all, needs no telling."""
    time = max([show.impact, *show.walking.values()])
    if (actor := show.actor(event.unit, time=time)) and event.first and show.frame.after.side is not None:
        arrivals = (each.unit for each in show.frame.account.events if isinstance(each, events.Arrived))
        if event.unit not in arrivals:
            _announce(show, time, actor, "!", DANGER, 1.8)


def left(show: Production, event: events.Left, actor: Actor) -> None:
    """A unit gets away."""
    show.say(time := show.when(event.unit), actor, "AWAY", HEALTH)
    show.show(time, 0.6, partial(effects.ripple, actor.point, HEALTH, actor.reach + 0.8, 0.1), "confirm")


def _announce(show: Production, time: float, actor: Actor, word: str, colour: Colour, size: float) -> None:
    show.say(time, actor, word, colour, size)
    show.show(time, 0.6, partial(effects.ripple, actor.point, colour, actor.reach + 1.2, actor.reach), "alert")
    show.look(time, actor.point)
    show.hold(time + 0.15)
