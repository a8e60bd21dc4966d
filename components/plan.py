"""What a unit means to do this turn, and how much of it is done."""

from enum import StrEnum
from typing import Literal

from components.actions import Action
from components.component import Component
from components.networks import Operation
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass


class Program(StrEnum):
    """What a commando may run for a whole turn."""

    AUTOPILOT = "autopilot"
    ULTRASPEED = "ultraspeed"
    EMMER_NET = "emmer_net"
    DAMPING = "damping"


@dataclass(frozen=True, slots=True)
class Step:
    """One step to an adjacent hex, or one leap. It waits for the phase `not_before`."""

    to: Hex
    leap: bool = False
    not_before: int = 0


@dataclass(frozen=True, slots=True)
class RelativeMove:
    """A move relative to a unit: close to within `gap` hexes of it, or keep at least that far away."""

    unit: UnitId
    mode: Literal["pursue", "follow", "keep_away"] = "pursue"
    gap: int = 1


@dataclass(frozen=True, slots=True)
class Plan(Component):
    """A unit's orders. It takes its `steps` first, and then makes its `relative_move`."""

    TAG = "plan"

    actions: tuple[Action, ...] = ()
    steps: tuple[Step, ...] = ()
    relative_move: RelativeMove | None = None
    buy: bool = False
    """Pay PU for movement beyond the allowance."""
    leave: bool = False
    """Leave the map on reaching the side's exit."""
    programs: tuple[Program, ...] = ()
    reckless: bool = False
    """Start ultraspeed, and keep it running, on low power."""
    hack: tuple[Operation, ...] = ()
    """What it is to do in a network, in order. These take no Actions, and may be changed at any pause."""

    def with_steps(self, steps: tuple[Step, ...]) -> "Plan":
        """A copy with another route. Every step of every walk needs one, and `replace` takes three times as long."""
        return Plan(
            self.actions, steps, self.relative_move, self.buy, self.leave, self.programs, self.reckless, self.hack
        )


@dataclass(frozen=True, slots=True)
class Activity(Component):
    """What a unit has done so far this turn."""

    TAG = "activity"

    done: tuple[int, ...] = ()
    """The phases in which it acted."""
    skipped: tuple[int, ...] = ()
    """The phases whose action it skipped."""
    intercepted: tuple[int, ...] = ()
    """The phase of each projectile that it shot down."""
    attacked: bool = False
    paid_upkeep: bool = False
    blocked: bool = False
    """Its side has been told that its route is blocked."""
    recharged: bool = False
    """Its battery has taken this turn's charge."""
    displaced: bool = False
    """Another unit has shoved it, or set it down."""
    room_for_penalty: int | None = None
    """The attack penalties that its moves in cycle 1 left room for, before anything bought. None is no limit."""


@dataclass(frozen=True, slots=True)
class Running(Component):
    """The programs that a unit has paid for this turn."""

    TAG = "running"
    PUBLIC = True

    programs: tuple[Program, ...]


@dataclass(frozen=True, slots=True)
class Focus(Component):
    """The unit or structure that a sustained attack has held since its cycle's second phase."""

    TAG = "focus"

    target: UnitId | None
    at: Hex | None
