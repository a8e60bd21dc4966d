"""Hands each event of a phase to the function that animates it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.draw.animation import aftermath, attacks, deeds, effects, moves
from game.draw.animation.actor import Actor
from game.draw.animation.production import Production
from game.draw.overlays import PING_SECONDS
from game.draw.palette import DANGER, HEALTH, POWER, TEXT
from game.model import events


def direct(show: Production) -> None:
    """Fills the production's timeline, and gives its actors their parts."""
    for event in show.frame.account.events:
        if type(event) in ANYWHERE:
            ANYWHERE[type(event)](show, event)
        elif isinstance(event, events.UnitEvent) and (actor := show.actor(event.unit)):
            ON_A_UNIT[type(event)](show, event, actor)
    show.wrap_up()


def _turn_began(show: Production, event: events.TurnBegan) -> None:
    show.timeline.sound(show.beat, "turn")


def _objective_changed(show: Production, event: events.ObjectiveChanged) -> None:
    view = show.frame.after
    failed = event.state == "failed"
    hexes = frozenset(view.hexes_of(view.settings.objectives[event.objective].zone))
    if hexes:
        show.timeline.show(show.end, 0.7, partial(effects.flash, hexes, DANGER if failed else HEALTH), under=True)
    show.timeline.sound(show.end, "status" if failed else "confirm")


def _conceded(show: Production, event: events.Conceded) -> None:
    for unit in show.frame.after.standing:
        if unit.side == event.side and (actor := show.actor(unit.id)):
            show.say(show.beat, actor, "YIELDS", TEXT)


def _ended(show: Production, event: events.Ended) -> None:
    """A moment to take in the field before the result."""
    show.hold(show.end + 0.5)


def _edited(show: Production, event: events.Edited) -> None:
    if (thing := show.frame.after.thing(event.thing)) and thing.place:
        show.show(show.beat, 0.4, partial(effects.ripple, show.point(thing.place), POWER, 0.4, thing.radius + 1))


def _pinged(show: Production, event: events.Pinged) -> None:
    show.show(show.beat, PING_SECONDS, partial(effects.ping, event.at), "ping")
    show.look(show.beat, show.point(event.at))


ANYWHERE: dict[type[events.Event], Callable[[Production, Any], None]] = {
    events.TurnBegan: _turn_began,
    events.VolleyBegan: attacks.volley_began,
    events.Attacked: attacks.attacked,
    events.Lobbed: attacks.lobbed,
    events.Strayed: attacks.strayed,
    events.Focused: attacks.focused,
    events.Resonated: attacks.focused,
    events.StructureDamaged: aftermath.structure_damaged,
    events.Collapsed: aftermath.collapsed,
    events.Smoked: aftermath.smoked,
    events.Sighted: moves.sighted,
    events.ObjectiveChanged: _objective_changed,
    events.Conceded: _conceded,
    events.Ended: _ended,
    events.Edited: _edited,
    events.Pinged: _pinged,
}
ON_A_UNIT: dict[type[events.Event], Callable[[Production, Any, Actor], None]] = {
    events.PowerChanged: deeds.power_changed,
    events.ProgramSwitched: deeds.program_switched,
    events.Skipped: deeds.skipped,
    events.Checked: deeds.checked,
    events.Acted: deeds.acted,
    events.Seized: deeds.seized,
    events.Covered: aftermath.covered,
    events.Damaged: aftermath.damaged,
    events.Fell: aftermath.fell,
    events.Rose: aftermath.rose,
    events.EffectRolled: aftermath.effect_rolled,
    events.Afflicted: aftermath.afflicted,
    events.Recovered: aftermath.recovered,
    events.PartLost: aftermath.part_lost,
    events.WeaponLost: aftermath.weapon_lost,
    events.Split: aftermath.split,
    events.Stepped: moves.moved,
    events.Leapt: moves.moved,
    events.Shoved: moves.moved,
    events.Blocked: moves.blocked,
    events.Joined: moves.joined,
    events.Arrived: moves.arrived,
    events.Left: moves.left,
}
