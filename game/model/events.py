"""What happened, with its dice and modifiers and no prose.

In a side's copy of an event, a unit that it could not see is None, and so is any hex that would give it away.
"""

from dataclasses import dataclass
from enum import StrEnum

from components.battlefield import Outcome
from components.conditions import Condition
from components.plan import Act, Deed, Program, Special
from game.base.dice import Faces
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.tagged import Tagged
from game.model.modifiers import Modifiers


@dataclass(frozen=True)
class Event(Tagged):
    """Something that happened. Unless it is a UnitEvent or views.py says otherwise, everyone learns of it."""


@dataclass(frozen=True)
class UnitEvent(Event):
    """Something that happened to one unit, for whoever sees it."""

    unit: UnitId


@dataclass(frozen=True)
class PrivateEvent(UnitEvent):
    """Something that only the unit's own team learns."""


class Result(StrEnum):
    """How an attack came out."""

    MISS = "miss"
    STRAY = "stray"
    HIT = "hit"
    REFLECTED = "reflected"
    SHOT_DOWN = "shot_down"


@dataclass(frozen=True)
class TurnBegan(Event):
    TAG = "turn_began"
    turn: int


@dataclass(frozen=True)
class PowerChanged(PrivateEvent):
    """`pu` is negative when spent. `why` is upkeep, attack, movement, leap, a program, a deed, impact, recharge…"""

    TAG = "power_changed"

    pu: int
    why: str


@dataclass(frozen=True)
class ProgramSwitched(UnitEvent):
    TAG = "program_switched"
    program: Program
    on: bool


@dataclass(frozen=True)
class Skipped(PrivateEvent):
    """`why` names a Refusal."""

    TAG = "skipped"

    act: Act
    why: str


@dataclass(frozen=True)
class Checked(UnitEvent):
    """A roll to make `score` or less: d10x with two faces, d100 with one."""

    TAG = "checked"

    purpose: str
    faces: Faces
    score: int
    passed: bool


@dataclass(frozen=True)
class VolleyBegan(Event):
    """The attacks that follow are simultaneous, and come after any before."""

    TAG = "volley_began"


@dataclass(frozen=True)
class Attacked(Event):
    """One attack roll on a unit, or with `structure` on the hex `at`. A blast's rolls have its hex as `origin`.

    `chance` is what the odds of a hit were. With no `faces`, no roll was needed, or the target was not in view.
    """

    TAG = "attacked"

    unit: UnitId | None
    weapon: str
    origin: Hex | None
    target: UnitId | None
    at: Hex | None
    result: Result
    faces: Faces = ()
    cr: int = 0
    to_hit: Modifiers = ()
    defence: Modifiers = ()
    chance: float = 0
    structure: bool = False
    blast: bool = False
    called: str = ""
    special: Special | None = None
    partner: UnitId | None = None


@dataclass(frozen=True)
class Lobbed(Event):
    """A blast weapon came down in `at`, unless it was `shot_down` over that hex."""

    TAG = "lobbed"

    unit: UnitId | None
    weapon: str
    origin: Hex | None
    at: Hex | None
    radius: int
    faces: Faces = ()
    scattered: bool = False
    shot_down: bool = False


@dataclass(frozen=True)
class Strayed(Event):
    """A shot flew on from `past` and ended in `at`: in `victim`, in a `structure`, or in nothing.

    `picks` holds each group's d10 and the unit that it picked, if any.
    """

    TAG = "strayed"

    unit: UnitId | None
    weapon: str
    past: Hex | None
    at: Hex | None
    victim: UnitId | None = None
    structure: bool = False
    picks: tuple[tuple[int, UnitId | None], ...] = ()


@dataclass(frozen=True)
class Focused(UnitEvent):
    """A sustained attack took hold of a unit or structure at `at`."""

    TAG = "focused"

    weapon: str
    target: UnitId | None
    at: Hex | None


@dataclass(frozen=True)
class Resonated(UnitEvent):
    """A sustained attack found the resonance of its target's type."""

    TAG = "resonated"

    weapon: str
    target: UnitId | None
    at: Hex | None


@dataclass(frozen=True)
class Covered(UnitEvent):
    """A hit rolled `face`, a leg, and struck the unit's cover."""

    TAG = "covered"

    face: int


@dataclass(frozen=True)
class Damaged(UnitEvent):
    """`parts` add up to `amount`, unless that was raised to 1. `face` is the location roll that chose `part`."""

    TAG = "damaged"

    amount: int
    parts: Modifiers
    by: UnitId | None
    part: str = ""
    face: int | None = None
    stray: bool = False


@dataclass(frozen=True)
class Fell(UnitEvent):
    TAG = "fell"
    by: UnitId | None
    stray: bool = False


@dataclass(frozen=True)
class Rose(UnitEvent):
    TAG = "rose"


@dataclass(frozen=True)
class StructureDamaged(Event):
    TAG = "structure_damaged"
    at: Hex
    terrain: str
    amount: int


@dataclass(frozen=True)
class Collapsed(Event):
    TAG = "collapsed"
    at: Hex
    terrain: str


@dataclass(frozen=True)
class Smoked(Event):
    TAG = "smoked"
    hexes: tuple[Hex, ...]
    radioactive: bool


@dataclass(frozen=True)
class EffectRolled(UnitEvent):
    """A special effect on the unit, by its name in game.rules.combat.special_effects."""

    TAG = "effect_rolled"

    face: int
    effect: str


@dataclass(frozen=True)
class Afflicted(UnitEvent):
    """`phases` is the longest that it will last."""

    TAG = "afflicted"

    condition: Condition
    phases: int | None = None


@dataclass(frozen=True)
class Recovered(UnitEvent):
    TAG = "recovered"
    condition: Condition


@dataclass(frozen=True)
class PartLost(UnitEvent):
    """`how` is disabled, paralysed, destroyed or severed."""

    TAG = "part_lost"

    part: str
    how: str


@dataclass(frozen=True)
class WeaponLost(UnitEvent):
    TAG = "weapon_lost"
    weapon: str
    for_good: bool


@dataclass(frozen=True)
class Split(UnitEvent):
    TAG = "split"
    other: UnitId | None


@dataclass(frozen=True)
class Acted(UnitEvent):
    """A deed was done or, without `success`, tried. `detail` names the part or weapon that a repair brought back."""

    TAG = "acted"

    deed: Deed
    target: UnitId | None = None
    item: EntityId | None = None
    at: Hex | None = None
    amount: int = 0
    success: bool = True
    detail: str = ""


@dataclass(frozen=True)
class Seized(UnitEvent):
    """The unit got a grip on an item that `target` holds or, if it `won`, has it alone."""

    TAG = "seized"

    item: EntityId
    target: UnitId | None
    won: bool


@dataclass(frozen=True)
class Moved(UnitEvent):
    """A unit changed hex."""

    origin: Hex
    to: Hex


@dataclass(frozen=True)
class Stepped(Moved):
    TAG = "stepped"
    climb: bool = False


@dataclass(frozen=True)
class Leapt(Moved):
    """`height` and `length` are metres; it landed `short` if its hex was taken."""

    TAG = "leapt"

    height: int
    length: int
    short: bool = False


@dataclass(frozen=True)
class Shoved(Moved):
    TAG = "shoved"


@dataclass(frozen=True)
class Blocked(PrivateEvent):
    TAG = "blocked"
    at: Hex


@dataclass(frozen=True)
class Joined(UnitEvent):
    """A civilian began to take a side's orders."""

    TAG = "joined"

    side: str


@dataclass(frozen=True)
class Arrived(UnitEvent):
    TAG = "arrived"


@dataclass(frozen=True)
class Left(UnitEvent):
    TAG = "left"


@dataclass(frozen=True)
class Sighted(UnitEvent):
    """An enemy came into a team's view, for the `first` time or again. Only that team learns of it."""

    TAG = "sighted"

    team: str
    first: bool


@dataclass(frozen=True)
class ObjectiveChanged(Event):
    """`objective` numbers it among the scenario's, from 0."""

    TAG = "objective_changed"

    objective: int
    done: int
    state: str


@dataclass(frozen=True)
class Conceded(Event):
    TAG = "conceded"
    side: str


@dataclass(frozen=True)
class Ended(Event):
    TAG = "ended"
    outcome: Outcome


@dataclass(frozen=True)
class Edited(Event):
    """The GM changed something, which only the GM's log records. `edit` names the kind of edit."""

    TAG = "edited"

    edit: str
    thing: EntityId | None = None
    detail: str = ""


@dataclass(frozen=True)
class Pinged(Event):
    TAG = "pinged"
    at: Hex
