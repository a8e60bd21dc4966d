"""What a unit means to do this turn, and how much of it is done."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from components.component import Component
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId


class Deed(StrEnum):
    """What an action is. All but an attack fall in phase 5 or 10."""

    ATTACK = "attack"
    PICK_UP = "pick_up"
    DROP = "drop"
    HAND_OVER = "hand_over"
    USE_BATTERY = "use_battery"
    PASS_POWER = "pass_power"
    REPAIR = "repair"
    CLEAR_SMOKE = "clear_smoke"
    SCAN = "scan"
    DEFLECT = "deflect"
    HOLD = "hold"
    CALM = "calm"
    CLAIRVOYANCE = "clairvoyance"


class Special(StrEnum):
    """What an unarmed attack tries in place of a plain blow."""

    SEIZE = "seize"
    DISARM = "disarm"
    GRAPPLE = "grapple"
    PIN = "pin"
    KICK = "kick"
    FLIP = "flip"
    THROW = "throw"


class Program(StrEnum):
    """What a CC may run for a whole turn."""

    AUTOPILOT = "autopilot"
    ULTRASPEED = "ultraspeed"
    EMMER_NET = "emmer_net"
    DAMPING = "damping"


@dataclass(frozen=True, slots=True)
class Act:
    """One action. `phase`, `deed` and `weapon` are the declaration; the rest may change before any phase."""

    phase: int
    deed: Deed = Deed.ATTACK
    weapon: str = ""
    target: UnitId | None = None
    """The preferred target, or the unit that a deed is done to."""
    at: Hex | None = None
    """A structure to shoot, or the hex to lob at or look at."""
    item: EntityId | None = None
    """The item, or fallen unit, that a deed handles."""
    amount: int = 0
    """PU to pass, or Psychons to spend."""
    hold: bool = False
    """Without the preferred target, hold fire and do not pick the best enemy."""
    stray_limit: int | None = None
    """Percent; None for the ruling's."""
    aim: bool = False
    kick: int = 0
    called: str = ""
    """The body part to hit."""
    special: Special | None = None
    partner: UnitId | None = None
    """The CC to share a sustained attack with. Each must name the other."""
    skip: bool = False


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
    """A unit's orders. It takes its `steps` first and then its `relative_move`; what still makes sense carries over."""

    TAG = "plan"

    actions: tuple[Act, ...] = ()
    steps: tuple[Step, ...] = ()
    relative_move: RelativeMove | None = None
    buy: bool = False
    """Pay PU for movement beyond the allowance."""
    leave: bool = False
    """Leave the map on reaching the side's exit."""
    programs: tuple[Program, ...] = ()
    reckless: bool = False
    """Keep ultraspeed running on low power."""


@dataclass(frozen=True, slots=True)
class Activity(Component):
    """This turn so far: the phases in which the unit acted or skipped, and in which it shot something down."""

    TAG = "activity"

    done: tuple[int, ...] = ()
    skipped: tuple[int, ...] = ()
    intercepted: tuple[int, ...] = ()
    attacked: bool = False
    paid_upkeep: bool = False
    blocked: bool = False


@dataclass(frozen=True, slots=True)
class Running(Component):
    """The programs paid for this turn."""

    TAG = "running"

    programs: tuple[Program, ...]


@dataclass(frozen=True, slots=True)
class Focus(Component):
    """The unit or structure that a sustained attack has held since its cycle's second phase."""

    TAG = "focus"

    target: UnitId | None
    at: Hex | None
