"""One phase being turned into an animation: its actors, and how far its parts have got."""

from collections import Counter
from collections.abc import Mapping

from game.base.grid import Point
from game.base.hexes import Hex
from game.draw.animation.actor import FADE_SECONDS, Actor
from game.draw.animation.brush import Painter
from game.draw.animation.timeline import Timeline
from game.draw.palette import Colour
from game.draw.scene import Figure, stage_of
from game.draw.token_style import bare_token
from game.model import events
from game.model.record import Frame

PAUSE = 0.3
"""Seconds in which to take in a blow before the next phase."""


class Production:
    """Events are added in order. Those that are simultaneous share the time `beat`, and their results follow `impact`.

    It knows no more than the frame does, so it cannot show what the side did not see.
    """

    def __init__(self, frame: Frame, timeline: Timeline, start: float, facings: Mapping[int, float]) -> None:
        self.frame = frame
        self.timeline = timeline
        self.start = start
        self.before = stage_of(frame.before)
        self.after = stage_of(frame.after)
        self.actors = {unit: Actor(_facing(figure, facings.get(unit))) for unit, figure in self.before.figures.items()}
        self.beat = start
        """When the present group of simultaneous things begins."""
        self.impact = start
        """When the last blow so far lands."""
        self.end = start
        """When the next phase may begin."""
        self.struck: dict[int | Hex | None, float] = {}
        """When the latest blow lands on each unit or hex."""
        self.free: dict[int | None, float] = {}
        """When each unit is ready for its next attack."""
        self.walking: dict[int, float] = {}
        """When each unit is ready for its next step."""
        self.shot_from: dict[int | None, Point] = {}
        self.spots: list[tuple[float, Hex]] = []
        """Where the action is, from each time on."""
        happened = frame.account.events
        self.steps = Counter(event.unit for event in happened if isinstance(event, events.Stepped))
        self._origins = {event.unit: event.origin for event in reversed(happened) if isinstance(event, events.Moved)}
        self.harm_to_come = Counter[int]()
        for event in happened:
            if isinstance(event, events.Damaged):
                self.harm_to_come[event.unit] += event.amount

    def point(self, at: Hex) -> Point:
        """The middle of a hex, on the plane."""
        return self.frame.before.board.grid.centre(at)

    def actor(self, unit: int | None, at: Hex | None = None, time: float | None = None) -> Actor | None:
        """A unit's actor. One that was out of view comes on: by default on the beat, where the phase leaves it."""
        if unit is None or unit in self.actors:
            return None if unit is None else self.actors[unit]
        last = self.after.figures.get(unit)
        identity = self.frame.account.cast.get(unit)
        at = at or self._origins.get(unit)
        if last:
            figure = last._replace(point=self.point(at)) if at else last
        elif at and identity:
            figure = Figure(self.point(at), bare_token(self.frame.after, identity))
        else:
            return None
        self.actors[unit] = Actor(figure._replace(opacity=0))
        self.actors[unit].fade((self.beat if time is None else time) - FADE_SECONDS / 2, 1)
        return self.actors[unit]

    def place_before_moving(self, unit: int) -> Point:
        """Where a unit of the after-view stands until it takes its first step."""
        return self.point(self._origins[unit]) if unit in self._origins else self.after.figures[unit].point

    def when(self, subject: int | Hex) -> float:
        """The time to show what befalls a unit or a hex: as it is struck, or else with all that went before."""
        return max(self.beat, self.struck.get(subject, self.impact))

    def land(self, time: float, *subjects: int | Hex | None) -> None:
        """Notes that a blow lands."""
        self.impact = max(self.impact, time)
        self.struck |= dict.fromkeys(subjects, time)
        self.hold(time + PAUSE)

    def hold(self, until: float) -> None:
        """Keeps the next phase waiting."""
        self.end = max(self.end, until)

    def look(self, time: float, point: Point) -> None:
        """Marks where the action is. Of things that begin together, the first is the one to watch."""
        if not self.spots or time > self.spots[-1][0] + 0.2:
            self.spots.append((time, self.frame.before.board.grid.hex_under(*point)))

    def say(self, time: float, actor: Actor, text: str, colour: Colour, size: float = 1) -> None:
        """Words over a unit."""
        self.timeline.say(time, (actor.point[0], actor.point[1] - actor.reach - 0.1), text, colour, size)

    def show(self, time: float, seconds: float, paint: Painter, cue: str = "") -> None:
        """An effect, and its sound."""
        self.timeline.show(time, seconds, paint)
        if cue:
            self.timeline.sound(time, cue)

    def wrap_up(self) -> None:
        """Brings every actor to what the after-view shows, whatever the events left unsaid."""
        for unit in sorted(self.after.figures.keys() | self.actors.keys()):
            actor = self.actor(unit, time=self.end)
            last = self.after.figures.get(unit)
            if actor and last:
                actor.become(self.impact, last.token)
                actor.settle(self.end, last)
            elif actor:
                actor.fade(self.end, 0)


def _facing(figure: Figure, facing: float | None) -> Figure:
    return figure if facing is None else figure._replace(token=figure.token._replace(facing=facing))
