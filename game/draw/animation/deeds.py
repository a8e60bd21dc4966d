"""Animates all that is neither an attack nor a move: power, programs, objects, repairs and psychogenics."""

from functools import partial

from components.plan import Deed
from game.base.grid import Point
from game.draw.animation import effects
from game.draw.animation.actor import Actor, Jolt
from game.draw.animation.aftermath import spoken
from game.draw.animation.flights import tumble
from game.draw.animation.production import Production
from game.draw.palette import COMMANDO, HEALTH, MUTED, POWER, TEXT
from game.draw.scene import PSYCHIC
from game.draw.strokes import bearing
from game.draw.token_style import item_art
from game.model import events
from game.model.unit import Item

DEED_SECONDS = 0.35
SMALL = 0.85
"""The size of words that are asides."""
QUIET_POWER = frozenset({"upkeep", "attack", "movement", "impact"})
"""What changes a battery so often that saying so would bury the battle."""
HANDLING = {Deed.PICK_UP: "picks up", Deed.DROP: "drops", Deed.HAND_OVER: "hands over"}


def power_changed(show: Production, event: events.PowerChanged, actor: Actor) -> None:
    """Power that flows in, and the figure for any change out of the ordinary."""
    if event.pu > 0:
        show.show(show.when(event.unit), 0.45, partial(effects.gather, actor.point, POWER, actor.reach + 0.3))
    if event.why not in QUIET_POWER:
        show.say(show.when(event.unit), actor, f"{event.pu:+} PU".replace("-", "−"), POWER, SMALL)


def program_switched(show: Production, event: events.ProgramSwitched, actor: Actor) -> None:
    """A program starts, or cuts out."""
    time = show.when(event.unit)
    (first, last) = sorted((0.4, actor.reach + 0.7), reverse=not event.on)
    show.say(time, actor, spoken(event.program) + ("" if event.on else " OFF"), POWER if event.on else MUTED, SMALL)
    show.show(time, 0.5, partial(effects.ripple, actor.point, POWER, first, last), "power_up" if event.on else "status")


def skipped(show: Production, event: events.Skipped, actor: Actor) -> None:
    """Says so when an order could not be carried out; overwatch that found nothing passes in silence."""
    act = event.act
    if not act.skip and (act.deed is not Deed.ATTACK or act.target is not None or act.at):
        show.say(show.beat, actor, "no shot" if act.deed is Deed.ATTACK else "cannot act", MUTED, SMALL)


def checked(show: Production, event: events.Checked, actor: Actor) -> None:
    """A passed check glints. What comes of any check has an event of its own."""
    if event.passed:
        show.show(show.beat, 0.3, partial(effects.ripple, actor.point, TEXT, actor.reach, actor.reach + 0.3))


def acted(show: Production, event: events.Acted, actor: Actor) -> None:
    """Each deed's own flourish, or the word that it failed."""
    time = show.beat
    target = show.actor(event.target)
    aim = target.point if target else show.point(event.at) if event.at else actor.point
    actor.face(time, aim)
    show.look(time, actor.point)
    show.land(time + DEED_SECONDS, event.unit, event.target)
    if not event.success:
        show.say(time, actor, f"{spoken(event.deed)} FAILS", MUTED)
        show.timeline.sound(time, "refuse")
    elif event.deed in HANDLING:
        _handle(show, event, actor, aim)
    else:
        _flourish(show, event, actor, aim)


def seized(show: Production, event: events.Seized, actor: Actor) -> None:
    """A tug at something that another holds."""
    time = show.when(event.unit)
    if holder := show.actor(event.target):
        for tugger in (actor, holder):
            tugger.jolt(Jolt(time, 0.3, bearing(holder.point, actor.point), 0.25))
    show.say(time, actor, "WRESTS IT FREE" if event.won else "GRABS HOLD", TEXT)
    show.timeline.sound(time, "item")
    show.land(time + 0.2)


def _handle(show: Production, event: events.Acted, actor: Actor, aim: Point) -> None:
    things = [thing for view in (show.frame.before, show.frame.after) if (thing := view.thing(event.item))]
    ground = next((show.point(thing.place) for thing in things if thing.place), aim)
    start, end = (ground, actor.point) if event.deed is Deed.PICK_UP else (actor.point, ground)
    if things and isinstance(things[0], Item):
        show.show(show.beat, DEED_SECONDS, partial(tumble, item_art(things[0]), start, end))
    name = things[0].name if things else ""
    show.say(show.beat, actor, f"{HANDLING[event.deed]} {name}".strip(), TEXT, SMALL)
    show.timeline.sound(show.beat, "item")


def _flourish(show: Production, event: events.Acted, actor: Actor, aim: Point) -> None:
    time = show.beat
    here = actor.point
    board = show.frame.before.board
    colour = PSYCHIC
    match event.deed:
        case Deed.USE_BATTERY:
            show.show(time, 0.6, partial(effects.emblem, here, "recharging", colour := POWER), "power_up")
        case Deed.PASS_POWER:
            show.show(time, 0.6, partial(effects.stream, here, aim, colour := POWER), "power_up")
        case Deed.REPAIR:
            show.show(time, 0.4, partial(effects.sparks, aim, colour := HEALTH, 0.7), "repair")
            show.show(time, 0.7, partial(effects.emblem, aim, "repairing", colour))
        case Deed.CLEAR_SMOKE:
            show.show(time, 0.6, partial(effects.ripple, here, colour := TEXT, 0.4, 1.8), "smoke")
        case Deed.SCAN:
            reach = board.hexes_in(board.rulings.scan_range) + 0.5
            show.show(time, 0.8, partial(effects.sweep, here, colour := COMMANDO, reach), "scan")
        case _:
            show.show(time, 0.5, partial(effects.stream, here, aim, colour), "psychic")
            show.show(time + 0.2, 0.7, partial(effects.ripple, aim, colour, 0.3, 1.8))
    show.say(time, actor, spoken(event.deed), colour)
