"""Shows on the map what a hacker is doing inside a network."""

from collections.abc import Callable
from typing import Any

from game.draw.animation.phase_animation import PhaseAnimation
from game.draw.animation.unit_sprite import UnitSprite
from game.draw.palette import DANGER, NETWORK
from game.model.event_kinds import Event
from systems.optional.cyberspace import events

SECONDS_AN_OPERATION = 0.35
"""How long a phase lasts, at the least, if a hacker did something in it. The network's overlay changes as it ends."""
_WARNINGS = {
    events.TRACED: "TRACED",
    events.TRACE_ARRIVED: "TRACE HOME",
    events.PARALYSED: "PARALYSED",
    events.SAVED_BY_FLATLINE: "PULLED OUT",
}


def animate_work(animation: PhaseAnimation, event: object, sprite: UnitSprite) -> None:
    """Holds the phase for long enough to follow a hacker on the overlay."""
    animation.extend_to(animation.group_start + SECONDS_AN_OPERATION)


def animate_warning(animation: PhaseAnimation, event: events.HackerWarned, sprite: UnitSprite) -> None:
    """Puts a word over a hacker who is in trouble."""
    if event.what in _WARNINGS:
        animation.add_text(animation.group_start, sprite, _WARNINGS[event.what], DANGER)
        animation.add_sound(animation.group_start, "alert")


def animate_taking_over(animation: PhaseAnimation, event: events.TakenOver, sprite: UnitSprite) -> None:
    """Puts a word over a unit that has changed sides."""
    animation.add_text(animation.group_start, sprite, "TAKEN OVER", NETWORK)
    animation.add_sound(animation.group_start, "power_up")


HANDLERS: dict[type[Event], Callable[[PhaseAnimation, Any, UnitSprite], None]] = {
    events.HackChecked: animate_work,
    events.Operated: animate_work,
    events.ProgramHit: animate_work,
    events.HackerHit: animate_work,
    events.HackerWaits: animate_work,
    events.HackerWarned: animate_warning,
    events.TakenOver: animate_taking_over,
}
