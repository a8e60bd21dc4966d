"""The animation of one phase: its unit sprites, and the times that later events are scheduled against."""

from collections import Counter
from collections.abc import Mapping

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.draw.animation.brush import Effect
from game.draw.animation.timeline import Timeline
from game.draw.animation.unit_sprite import FADE_SECONDS, UnitSprite
from game.draw.draw_list import PlacedToken, draw_list_of
from game.draw.palette import Colour
from game.draw.token_style import token_of_identity
from game.model import events
from game.model.record import Frame

PAUSE_AFTER_IMPACT = 0.3
"""Seconds between the last impact and the next phase, for the player to take it in."""
SHORTEST_FOCUS = 0.2
"""The fewest seconds for which the camera's focus stays on one hex."""


class PhaseAnimation:
    """Built up one event at a time. Simultaneous events all begin at `group_start`; their results follow their impacts.

    It reads only the frame, so it cannot show anything that the side did not see.
    """

    def __init__(self, frame: Frame, timeline: Timeline, start: float, facings: Mapping[UnitId, float]) -> None:
        """`facings` overrides the way that units face at first, to carry on smoothly from the phase before."""
        self.frame = frame
        self.timeline = timeline
        self.before = draw_list_of(frame.before)
        self.after = draw_list_of(frame.after)
        self.sprites: dict[UnitId, UnitSprite] = {}
        for unit, placed in self.before.units.items():
            if unit in facings:
                placed = placed._replace(token=placed.token._replace(facing=facings[unit]))
            self.sprites[unit] = UnitSprite(placed)
        self.group_start = start
        """When the current group of simultaneous events begins."""
        self.last_impact = start
        """When the latest impact so far happens."""
        self.end = start
        """When the next phase may begin."""
        self.result_times: dict[UnitId | Hex | None, float] = {}
        """When each unit or hex was last struck, or each unit ended its last move."""
        self.next_attack_times: dict[UnitId | None, float] = {}
        """When each unit is ready for its next attack."""
        self.next_step_times: dict[UnitId, float] = {}
        """When each unit is ready for its next step."""
        self.muzzles: dict[UnitId | None, Point] = {}
        """The point from which each unit last fired."""
        self.focus_changes: list[tuple[float, Hex]] = []
        """The hex for the camera to follow, from each time on."""
        self.step_counts = Counter[UnitId]()
        """How many steps each unit takes in the whole phase."""
        self.damage_remaining = Counter[UnitId]()
        """The damage that each unit takes from the events that have not been added yet."""
        self._move_origins: dict[UnitId, Hex] = {}
        for event in frame.report.events:
            if isinstance(event, events.Moved):
                self._move_origins.setdefault(event.unit, event.origin)
            if isinstance(event, events.Stepped):
                self.step_counts[event.unit] += 1
            if isinstance(event, events.Damaged):
                self.damage_remaining[event.unit] += event.amount

    def centre_of(self, at: Hex) -> Point:
        """The centre of a hex, on the plane."""
        return self.frame.before.board.grid.centre(at)

    def sprite_of(self, unit: UnitId | None, at: Hex | None = None, time: float | None = None) -> UnitSprite | None:
        """A unit's sprite, or None if the frame does not say where the unit is.

        A unit that was out of view gets a new sprite, which fades in at `time` (by default, `group_start`). It appears
        in the hex `at`, or else where its first move begins, or else where it is at the end of the phase.
        """
        if unit is None:
            return None
        if unit in self.sprites:
            return self.sprites[unit]
        final = self.after.units.get(unit)
        identity = self.frame.report.cast.get(unit)
        at = at or self._move_origins.get(unit)
        if final:
            placed = final._replace(point=self.centre_of(at)) if at else final
        elif at and identity:
            placed = PlacedToken(self.centre_of(at), token_of_identity(self.frame.after, identity))
        else:
            return None
        if time is None:
            time = self.group_start
        sprite = UnitSprite(placed._replace(opacity=0))
        sprite.fade(time - FADE_SECONDS / 2, 1)
        self.sprites[unit] = sprite
        return sprite

    def point_before_moving(self, unit: UnitId) -> Point:
        """Where a unit stands until its first move. It must be one that is in view at the end of the phase."""
        if unit in self._move_origins:
            return self.centre_of(self._move_origins[unit])
        return self.after.units[unit].point

    def result_time(self, subject: UnitId | Hex) -> float:
        """When to show something that happens to a unit or a hex: as it is struck, or else at the latest impact."""
        return max(self.group_start, self.result_times.get(subject, self.last_impact))

    def record_impact(self, time: float, *subjects: UnitId | Hex | None) -> None:
        """Notes that something strikes these units or hexes at `time`, so that its results are shown then."""
        self.last_impact = max(self.last_impact, time)
        self.result_times |= dict.fromkeys(subjects, time)
        self.extend_to(time + PAUSE_AFTER_IMPACT)

    def extend_to(self, time: float) -> None:
        """Keeps the next phase from beginning before `time`."""
        self.end = max(self.end, time)

    def focus_on(self, time: float, point: Point) -> None:
        """Gives the camera a point to follow from `time` on, unless it was given another just before."""
        if not self.focus_changes or time > self.focus_changes[-1][0] + SHORTEST_FOCUS:
            self.focus_changes.append((time, self.frame.before.board.grid.hex_under(*point)))

    def add_text(self, time: float, sprite: UnitSprite, text: str, colour: Colour, size: float = 1) -> None:
        """Adds floating text above a unit."""
        x, y = sprite.point
        self.timeline.add_text(time, (x, y - sprite.radius - 0.1), text, colour, size)

    def add_effect(self, time: float, effect: Effect, seconds: float, sound: str = "", under: bool = False) -> None:
        """Adds a visual effect, over the units or `under` them, and any sound that begins with it."""
        self.timeline.add_effect(time, effect, seconds, under)
        if sound:
            self.add_sound(time, sound)

    def add_sound(self, time: float, sound: str) -> None:
        """Adds a sound, by its name in assets/sounds."""
        self.timeline.add_sound(time, sound)

    def finish(self) -> None:
        """Brings every sprite to how the view after the phase shows it, including changes that no event told of."""
        for unit in sorted(self.after.units.keys() | self.sprites.keys()):
            sprite = self.sprite_of(unit, time=self.end)
            final = self.after.units.get(unit)
            if sprite and final:
                sprite.change_token(self.last_impact, final.token)
                sprite.settle(self.end, final)
            elif sprite:
                sprite.fade(self.end, 0)
