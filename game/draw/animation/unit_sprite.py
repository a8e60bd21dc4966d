"""A unit's token during one phase: where it is, which way it faces and how it looks at each moment."""

import math
from typing import Literal, NamedTuple

from game.base.grid import Point
from game.draw.draw_list import PlacedToken
from game.draw.overlays import arc_point
from game.draw.strokes import bearing, between, towards
from game.draw.tokens import Token
from game.model.definitions import Kind

TURN_SECONDS = 0.1
FADE_SECONDS = 0.2
WALK_SWAY = 10
"""Degrees by which a walking token rocks to each side."""


class Move(NamedTuple):
    """A change of place. A "slide" is not of the unit's own doing, so the token does not turn to face that way."""

    start: float
    seconds: float
    origin: Point
    to: Point
    manner: Literal["walk", "leap", "slide"]


class Jolt(NamedTuple):
    """A quick movement of `distance` hex widths on the bearing `heading`, and back again."""

    start: float
    seconds: float
    heading: float
    distance: float


class UnitSprite:
    """An animated token. Its methods schedule changes, and `at` works out the token for any moment."""

    def __init__(self, initial: PlacedToken) -> None:
        self._initial = initial
        self.point = initial.point
        """Where it will be after all the moves scheduled so far."""
        self.end = 0.0
        """When the last scheduled change is over; 0 if none is scheduled."""
        self._moves: list[Move] = []
        self._jolts: list[Jolt] = []
        self._turns: list[tuple[float, float]] = []
        self._token_changes: list[tuple[float, Token]] = []
        self._fades: list[tuple[float, float]] = []
        self._final: PlacedToken | None = None

    @property
    def token(self) -> Token:
        """How it will look after all the changes scheduled so far."""
        return self._token_changes[-1][1] if self._token_changes else self._initial.token

    @property
    def radius(self) -> float:
        """The distance from its centre to its rim, in hex widths."""
        return 0.5 + 0.9 * self.token.radius

    def move(self, move: Move) -> None:
        """Schedules a move. Unless it is a slide, the token turns to face the way that it goes."""
        self._moves.append(move)
        self.point = move.to
        self._extend_to(move.start + move.seconds)
        if move.manner != "slide" and move.to != move.origin:
            self.turn(move.start, bearing(move.origin, move.to))

    def jolt(self, jolt: Jolt) -> None:
        """Schedules a lunge, a recoil or a flinch."""
        self._jolts.append(jolt)
        self._extend_to(jolt.start + jolt.seconds)

    def face(self, start: float, point: Point) -> None:
        """Schedules a turn towards a point, unless the token is on that point, or is a vehicle's."""
        if point != self.point and self.token.kind != Kind.VEHICLE:
            self.turn(start, bearing(self.point, point))

    def turn(self, start: float, heading: float) -> None:
        """Schedules a turn to a bearing."""
        current = self._turns[-1][1] if self._turns else self._initial.token.facing
        if heading != current:
            self._turns.append((start, heading))
            self._extend_to(start + TURN_SECONDS)

    def change_token(self, start: float, token: Token) -> None:
        """Schedules a change to `token`, ignoring its facing. It never comes before a change scheduled earlier."""
        if token._replace(facing=0) == self.token._replace(facing=0):
            return
        if self._token_changes:
            start = max(start, self._token_changes[-1][0])
        self._token_changes.append((start, token))
        self._extend_to(start)

    def fade(self, start: float, opacity: float) -> None:
        """Schedules a fade to `opacity`: 1 to come into view, 0 to go out of it."""
        current = self._fades[-1][1] if self._fades else self._initial.opacity
        if opacity != current:
            self._fades.append((start, opacity))
            self._extend_to(start + FADE_SECONDS)

    def settle(self, start: float, resting: PlacedToken) -> None:
        """Schedules a slide and a turn to the place and facing of `resting`."""
        if resting.point != self.point:
            self.move(Move(start, FADE_SECONDS, self.point, resting.point, "slide"))
        self.turn(start + TURN_SECONDS, resting.token.facing)

    def at(self, now: float) -> PlacedToken:
        """The token to draw at the time `now`."""
        if not self.end:
            return self._initial
        if now <= self.end:
            return self._apply_changes(now)
        if self._final is None:
            self._final = self._apply_changes(now)
        return self._final

    def _apply_changes(self, now: float) -> PlacedToken:
        """The initial token, with every scheduled change carried out as far as the time `now`."""
        point, token, opacity, airborne = self._initial
        facing = token.facing
        for start, heading in self._turns:
            if now >= start:
                progress = (now - start) / TURN_SECONDS
                shortest_turn = (heading - facing + 180) % 360 - 180
                facing = heading if progress >= 1 else facing + shortest_turn * progress
        for start, seconds, origin, to, manner in self._moves:
            if now >= start + seconds:
                point = to
            elif now >= start:
                progress = (now - start) / seconds
                airborne = manner == "leap"
                point = arc_point(origin, to, progress) if airborne else between(origin, to, progress)
                if manner == "walk" and token.kind != Kind.VEHICLE:
                    facing += WALK_SWAY * math.sin(2 * math.pi * progress)
        for start, seconds, heading, distance in self._jolts:
            if start < now < start + seconds:
                point = towards(point, heading, distance * math.sin(math.pi * (now - start) / seconds) ** 2)
        for start, target_opacity in self._fades:
            progress = min(1, max(0, now - start) / FADE_SECONDS)
            opacity += (target_opacity - opacity) * progress
        for start, changed in self._token_changes:
            if now >= start:
                token = changed
        return PlacedToken(point, token._replace(facing=facing), opacity, airborne)

    def _extend_to(self, time: float) -> None:
        """Notes that a change lasts until `time`. `end` is kept above 0, which stands for no change at all."""
        self.end = max(self.end, time, 1e-9)
        self._final = None
