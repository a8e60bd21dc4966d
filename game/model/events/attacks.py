"""The events of an attack, from its roll to its damage."""

from enum import StrEnum

from components.actions import Special
from game.base.dice import Faces
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Event, Public, UnitEvent
from game.model.modifiers import Modifiers


class Result(StrEnum):
    """How an attack came out."""

    MISS = "miss"
    STRAY = "stray"
    HIT = "hit"
    REFLECTED = "reflected"
    SHOT_DOWN = "shot_down"


@dataclass(frozen=True)
class VolleyBegan(Event):
    """The attacks that follow are simultaneous, and come after any before."""

    TAG = "volley_began"
    AUDIENCE = Audience.EVERYONE


@dataclass(frozen=True)
class Attacked(Event):
    """One attack roll on a unit, or with `structure` on the hex `at`. A blast's rolls have its hex as `origin`.

    `chance` is what the odds of a hit were. With no `faces`, no roll was needed, or the target was not in view.
    """

    TAG = "attacked"

    unit: Public[UnitId | None]
    weapon: Public[str]
    origin: Public[Hex | None]
    target: Public[UnitId | None]
    at: Public[Hex | None]
    result: Public[Result]
    faces: Public[Faces] = ()
    cr: Public[int] = 0
    to_hit: Public[Modifiers] = ()
    defence: Public[Modifiers] = ()
    chance: Public[float] = 0
    structure: Public[bool] = False
    blast: Public[bool] = False
    called: Public[str] = ""
    special: Public[Special | None] = None
    partner: Public[UnitId | None] = None
    followers: Public[tuple[UnitId, ...]] = ()
    """The rest of a mob, for whom this roll counts too."""


@dataclass(frozen=True)
class Lobbed(Event):
    """A blast weapon came down in `at`, unless it was `shot_down` over that hex."""

    TAG = "lobbed"

    unit: Public[UnitId | None]
    weapon: Public[str]
    origin: Public[Hex | None]
    at: Public[Hex | None]
    radius: Public[int]
    faces: Public[Faces] = ()
    scattered: Public[bool] = False
    shot_down: Public[bool] = False


@dataclass(frozen=True)
class WentOff(Event):
    """A burst of `weapon`, which nobody threw, went off in `at`."""

    TAG = "went_off"

    weapon: Public[str]
    at: Public[Hex]
    radius: Public[int]


@dataclass(frozen=True)
class Strayed(Event):
    """A shot flew on from `past` and ended in `at`: in `victim`, in a `structure`, or in nothing.

    `picks` holds each group's d10 and the unit that it picked, if any.
    """

    TAG = "strayed"

    unit: Public[UnitId | None]
    weapon: Public[str]
    past: Public[Hex | None]
    at: Public[Hex | None]
    victim: Public[UnitId | None] = None
    structure: Public[bool] = False
    picks: Public[tuple[tuple[int, UnitId | None], ...]] = ()


@dataclass(frozen=True)
class Focused(UnitEvent):
    """A sustained attack took hold of a unit or structure at `at`."""

    TAG = "focused"
    AUDIENCE = Audience.ONLOOKERS

    weapon: Public[str]
    target: Public[UnitId | None]
    at: Public[Hex | None]


@dataclass(frozen=True)
class Resonated(UnitEvent):
    """A sustained attack found the resonance of its target's type."""

    TAG = "resonated"
    AUDIENCE = Audience.ONLOOKERS

    weapon: Public[str]
    target: Public[UnitId | None]
    at: Public[Hex | None]


@dataclass(frozen=True)
class Covered(UnitEvent):
    """A hit rolled `face`, a leg, and struck the unit's cover."""

    TAG = "covered"
    AUDIENCE = Audience.ONLOOKERS

    face: Public[int]


@dataclass(frozen=True)
class Damaged(UnitEvent):
    """The unit took `amount` of damage, which `parts` explain. `face` is the location roll that chose `part`."""

    TAG = "damaged"
    AUDIENCE = Audience.ONLOOKERS

    amount: Public[int]
    parts: Public[Modifiers]
    by: Public[UnitId | None]
    part: Public[str] = ""
    face: Public[int | None] = None
    stray: Public[bool] = False


@dataclass(frozen=True)
class StructureDamaged(Event):
    """The structure in a hex took damage."""

    TAG = "structure_damaged"
    at: Public[Hex]
    terrain: Public[str]
    amount: Public[int]


@dataclass(frozen=True)
class Collapsed(Event):
    """The structure in a hex fell."""

    TAG = "collapsed"
    AUDIENCE = Audience.EVERYONE
    at: Public[Hex]
    terrain: Public[str]


@dataclass(frozen=True)
class Smoked(Event):
    """Smoke filled some hexes."""

    TAG = "smoked"
    AUDIENCE = Audience.EVERYONE
    hexes: Public[tuple[Hex, ...]]
    radioactive: Public[bool]


@dataclass(frozen=True)
class EffectRolled(UnitEvent):
    """The unit suffered the special effect that `face` gives, named by its id."""

    TAG = "effect_rolled"
    AUDIENCE = Audience.ONLOOKERS

    face: Public[int]
    effect: Public[str]
