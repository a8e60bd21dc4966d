"""The events of one unit's state, checks and deeds."""

from components.actions import Action
from components.plan import Program
from game.base.dice import Faces
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Public, UnitEvent


@dataclass(frozen=True)
class PowerChanged(UnitEvent):
    """The unit gained `pu`, or spent it if that is negative. `why` is a word such as upkeep, attack or recharge."""

    TAG = "power_changed"
    AUDIENCE = Audience.OWN_TEAM

    pu: int
    why: str


@dataclass(frozen=True)
class ProgramSwitched(UnitEvent):
    """A program started, or cut out."""

    TAG = "program_switched"
    AUDIENCE = Audience.ONLOOKERS
    program: Public[Program]
    on: Public[bool]


@dataclass(frozen=True)
class Skipped(UnitEvent):
    """The unit skipped an action. `why` is the name of a Refusal."""

    TAG = "skipped"
    AUDIENCE = Audience.OWN_TEAM

    action: Action
    why: str


@dataclass(frozen=True)
class Checked(UnitEvent):
    """A check of the unit's: a roll of `score` or less passes. Two faces are a d10x, and one is a d100."""

    TAG = "checked"
    AUDIENCE = Audience.ONLOOKERS

    purpose: Public[str]
    faces: Public[Faces]
    score: Public[int]
    passed: Public[bool]
    extra: Public[int] = 0
    """What extra dice added to the roll."""


@dataclass(frozen=True)
class Fell(UnitEvent):
    """The unit reached 0 IP, by the attack of `by` if it was attacked."""

    TAG = "fell"
    AUDIENCE = Audience.ONLOOKERS
    by: Public[UnitId | None]
    stray: Public[bool] = False
    dying: Public[bool] = False


@dataclass(frozen=True)
class Died(UnitEvent):
    """A dying unit died."""

    TAG = "died"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Rose(UnitEvent):
    """A fallen unit got back up."""

    TAG = "rose"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Afflicted(UnitEvent):
    """The unit came under a condition, which lasts for at most `phases`."""

    TAG = "afflicted"
    AUDIENCE = Audience.ONLOOKERS

    condition: Public[str]
    phases: Public[int | None] = None


@dataclass(frozen=True)
class Recovered(UnitEvent):
    """One of the unit's conditions ended."""

    TAG = "recovered"
    AUDIENCE = Audience.ONLOOKERS
    condition: Public[str]


@dataclass(frozen=True)
class PartLost(UnitEvent):
    """One of the unit's body parts went out of use. `how` is disabled, paralysed, destroyed or severed."""

    TAG = "part_lost"
    AUDIENCE = Audience.ONLOOKERS

    part: Public[str]
    how: Public[str]


@dataclass(frozen=True)
class WeaponLost(UnitEvent):
    """One of the unit's weapons failed or, if `for_good`, was destroyed or taken."""

    TAG = "weapon_lost"
    AUDIENCE = Audience.ONLOOKERS
    weapon: Public[str]
    for_good: Public[bool]


@dataclass(frozen=True)
class Split(UnitEvent):
    """The unit divided, and `other` is the new half."""

    TAG = "split"
    AUDIENCE = Audience.ONLOOKERS
    other: Public[UnitId | None]


@dataclass(frozen=True)
class Acted(UnitEvent):
    """A deed was done or, without `success`, tried. Its ActionSpec says whether `at` and `amount` are public.

    `deed` is its tag. `detail` names the part or weapon that a repair brought back.
    """

    TAG = "acted"
    AUDIENCE = Audience.ONLOOKERS

    deed: Public[str]
    target: Public[UnitId | None] = None
    item: Public[EntityId | None] = None
    at: Hex | None = None
    amount: int = 0
    success: Public[bool] = True
    detail: Public[str] = ""


@dataclass(frozen=True)
class SelfRepaired(UnitEvent):
    """The unit's self-repair restored `amount` IP."""

    TAG = "self_repaired"
    AUDIENCE = Audience.ONLOOKERS

    amount: Public[int]


@dataclass(frozen=True)
class Seized(UnitEvent):
    """The unit got a grip on an item that `target` holds or, if it `won`, has it alone."""

    TAG = "seized"
    AUDIENCE = Audience.ONLOOKERS

    item: Public[EntityId]
    target: Public[UnitId | None]
    won: Public[bool]


@dataclass(frozen=True)
class Joined(UnitEvent):
    """A civilian began to take a side's orders."""

    TAG = "joined"
    AUDIENCE = Audience.ONLOOKERS

    side: Public[str]


@dataclass(frozen=True)
class Sighted(UnitEvent):
    """An enemy came into a team's view, for the `first` time or again. Only that team learns of it."""

    TAG = "sighted"

    team: Public[str]
    first: Public[bool]
