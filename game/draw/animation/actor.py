"""One unit through one phase: where it is, which way it faces and how it looks at each moment."""

import math
from typing import NamedTuple

from game.base.grid import Point
from game.draw.overlays import arc_point
from game.draw.scene import Figure
from game.draw.strokes import bearing, between, towards
from game.draw.tokens import Token

TURN_SECONDS = 0.1
FADE_SECONDS = 0.2
WADDLE = 10
"""Degrees that a walker rocks to each side."""


class Move(NamedTuple):
    """A change of place, by `manner`: "walk", "leap" or "slide"."""

    start: float
    seconds: float
    origin: Point
    to: Point
    manner: str


class Jolt(NamedTuple):
    """A lurch of `reach` hexes on a bearing, and back."""

    start: float
    seconds: float
    heading: float
    reach: float


class Actor:
    """Starts as `figure`. Each method adds something for it to do at a time."""

    def __init__(self, figure: Figure) -> None:
        self.first = figure
        self.point = figure.point
        """Where it will be once it has made the moves that it has so far."""
        self.rests_at = 0.0
        """When all that it has to do is over."""
        self._moves: list[Move] = []
        self._jolts: list[Jolt] = []
        self._turns: list[tuple[float, float]] = []
        self._looks: list[tuple[float, Token]] = []
        self._fades: list[tuple[float, float]] = []
        self._resting: Figure | None = None

    @property
    def token(self) -> Token:
        """How it will look after the changes that it has so far."""
        return self._looks[-1][1] if self._looks else self.first.token

    @property
    def reach(self) -> float:
        """Hex widths from its middle to its rim."""
        return 0.5 + 0.9 * self.token.radius

    def move(self, move: Move) -> None:
        """Goes somewhere, facing that way unless it is pushed."""
        self._moves.append(move)
        self.point = move.to
        self._until(move.start + move.seconds)
        if move.manner != "slide":
            self.face(move.start, move.to, move.origin)

    def jolt(self, jolt: Jolt) -> None:
        """Lunges, recoils or flinches."""
        self._jolts.append(jolt)
        self._until(jolt.start + jolt.seconds)

    def face(self, start: float, point: Point, standing_at: Point | None = None) -> None:
        """Turns towards a point."""
        if point != (origin := standing_at or self.point):
            self.turn(start, bearing(origin, point))

    def turn(self, start: float, heading: float) -> None:
        """Turns to a bearing."""
        if heading != (self._turns[-1][1] if self._turns else self.first.token.facing):
            self._turns.append((start, heading))
            self._until(start + TURN_SECONDS)

    def become(self, start: float, token: Token) -> None:
        """Takes on another look, but not its facing. Changes come in the order in which they were added."""
        if token._replace(facing=0) != self.token._replace(facing=0):
            self._looks.append((max(start, self._looks[-1][0]) if self._looks else start, token))
            self._until(self._looks[-1][0])

    def fade(self, start: float, opacity: float) -> None:
        """Comes into view, or goes out of it."""
        if opacity != (self._fades[-1][1] if self._fades else self.first.opacity):
            self._fades.append((start, opacity))
            self._until(start + FADE_SECONDS)

    def settle(self, start: float, figure: Figure) -> None:
        """Takes up the place and facing that it has at rest."""
        if figure.point != self.point:
            self.move(Move(start, FADE_SECONDS, self.point, figure.point, "slide"))
        self.turn(start + TURN_SECONDS, figure.token.facing)

    def at(self, now: float) -> Figure:
        """How to draw it at a moment."""
        if not self.rests_at:
            return self.first
        if now <= self.rests_at:
            return self._acting(now)
        self._resting = self._resting or self._acting(now)
        return self._resting

    def _acting(self, now: float) -> Figure:
        point, first, opacity, aloft = self.first
        facing = first.facing
        for start, heading in self._turns:
            if now >= start:
                share = min(1, (now - start) / TURN_SECONDS)
                facing = heading if share == 1 else facing + ((heading - facing + 180) % 360 - 180) * share
        for start, seconds, origin, to, manner in self._moves:
            if now >= start + seconds:
                point = to
            elif now >= start:
                share = (now - start) / seconds
                aloft = manner == "leap"
                point = (arc_point if aloft else between)(origin, to, share)
                facing += WADDLE * math.sin(2 * math.pi * share) * (manner == "walk")
        for start, seconds, heading, reach in self._jolts:
            if start < now < start + seconds:
                point = towards(point, heading, reach * math.sin(math.pi * (now - start) / seconds) ** 2)
        for start, wanted in self._fades:
            opacity += (wanted - opacity) * min(1, max(0, now - start) / FADE_SECONDS)
        token = next((token for start, token in reversed(self._looks) if now >= start), first)
        return Figure(point, token._replace(facing=facing), opacity, aloft)

    def _until(self, time: float) -> None:
        self.rests_at = max(self.rests_at, time, 1e-9)
        self._resting = None
