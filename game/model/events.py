"""What happened, with its dice and modifiers and no prose.

In a side's copy of an event, a unit that it could not see is None, and so is any hex that would give it away.
Attacks, strays, damage to structures and sightings have audiences of their own, in game/battle/visibility.
"""

from dataclasses import dataclass
from enum import StrEnum

from components.actions import Action, Special
from components.battlefield import Outcome
from components.plan import Program
from game.base.dice import Faces
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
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
class TurnBegan(Event):
    """A turn's Command phase began."""

    TAG = "turn_began"
    AUDIENCE = Audience.EVERYONE
    turn: Public[int]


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
class Fell(UnitEvent):
    """The unit reached 0 IP, by the attack of `by` if it was attacked."""

    TAG = "fell"
    AUDIENCE = Audience.ONLOOKERS
    by: Public[UnitId | None]
    stray: Public[bool] = False


@dataclass(frozen=True)
class Rose(UnitEvent):
    """A fallen unit got back up."""

    TAG = "rose"
    AUDIENCE = Audience.ONLOOKERS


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
class Seized(UnitEvent):
    """The unit got a grip on an item that `target` holds or, if it `won`, has it alone."""

    TAG = "seized"
    AUDIENCE = Audience.ONLOOKERS

    item: Public[EntityId]
    target: Public[UnitId | None]
    won: Public[bool]


@dataclass(frozen=True)
class Moved(UnitEvent):
    """A unit changed hex."""

    origin: Public[Hex]
    to: Public[Hex]


@dataclass(frozen=True)
class Stepped(Moved):
    """The unit walked or climbed to an adjacent hex."""

    TAG = "stepped"
    AUDIENCE = Audience.TRACKERS
    climb: Public[bool] = False


@dataclass(frozen=True)
class Leapt(Moved):
    """The unit leapt `height` and `length` metres. It landed `short` if its hex was taken."""

    TAG = "leapt"
    AUDIENCE = Audience.TRACKERS

    height: Public[int]
    length: Public[int]
    short: Public[bool] = False


@dataclass(frozen=True)
class Shoved(Moved):
    """The unit was flipped or thrown to another hex."""

    TAG = "shoved"
    AUDIENCE = Audience.TRACKERS


@dataclass(frozen=True)
class Blocked(UnitEvent):
    """The unit's route was blocked at a hex."""

    TAG = "blocked"
    AUDIENCE = Audience.OWN_TEAM
    at: Hex


@dataclass(frozen=True)
class Joined(UnitEvent):
    """A civilian began to take a side's orders."""

    TAG = "joined"
    AUDIENCE = Audience.ONLOOKERS

    side: Public[str]


@dataclass(frozen=True)
class Arrived(UnitEvent):
    """The unit came onto the map."""

    TAG = "arrived"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Left(UnitEvent):
    """The unit left the map."""

    TAG = "left"
    AUDIENCE = Audience.ONLOOKERS


@dataclass(frozen=True)
class Sighted(UnitEvent):
    """An enemy came into a team's view, for the `first` time or again. Only that team learns of it."""

    TAG = "sighted"

    team: Public[str]
    first: Public[bool]


@dataclass(frozen=True)
class ObjectiveChanged(Event):
    """An objective made progress, or was met or failed. `objective` numbers it among the scenario's, from 0."""

    TAG = "objective_changed"
    AUDIENCE = Audience.EVERYONE

    objective: Public[int]
    done: Public[int]
    state: Public[str]


@dataclass(frozen=True)
class Conceded(Event):
    """A side gave up."""

    TAG = "conceded"
    AUDIENCE = Audience.EVERYONE
    side: Public[str]


@dataclass(frozen=True)
class WalkOutBegan(Event):
    """The last enemy of a team has gone, and that team has yet to bring someone or something to a zone."""

    TAG = "walk_out_began"
    AUDIENCE = Audience.EVERYONE


@dataclass(frozen=True)
class Ended(Event):
    """The battle ended."""

    TAG = "ended"
    AUDIENCE = Audience.EVERYONE
    outcome: Public[Outcome]


@dataclass(frozen=True)
class Edited(Event):
    """The GM changed something, which only the GM's log records. `edit` names the kind of edit."""

    TAG = "edited"

    edit: str
    thing: EntityId | None = None
    detail: str = ""


@dataclass(frozen=True)
class Pinged(Event):
    """The GM pointed at a hex."""

    TAG = "pinged"
    AUDIENCE = Audience.EVERYONE
    at: Public[Hex]
