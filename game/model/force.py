"""What a war and a GM's campaign both keep: the clock, the roster, the bases, the ledger and the chronicle.

The field names are keys in their files. These change in place, through the functions in game/campaign/force.
"""

from dataclasses import field
from typing import Annotated, Literal

from components.strain import StartingWear
from game.base.hexes import Hex
from game.base.limits import Interval
from game.base.quick_dataclass import dataclass
from game.model.character import Character
from game.model.definitions import Count, HandWritten, ItemType

Time = Annotated[int, Interval(ge=0, le=10_000_000)]
"""A moment, in Travel Turns since the first day began."""
Credits = Annotated[int, Interval(ge=-(10**12), le=10**12)]
Amount = Annotated[float, Interval(ge=0, le=10_000_000)]

DAILY_COSTS = {"Upkeep", "Spare parts"}
"""The ledger's lines that time adds by itself."""

Status = Literal["serving", "missing", "thrall", "dead"]
BaseKind = Literal["primary", "secondary", "command", "tertiary", "research"]
EntryKind = Literal["war", "alert", "battle", "loss", "gain", "promotion", "base", "note"]


@dataclass
class Course(HandWritten):
    """One point of a skill that has been paid for, and does not count until its education is over."""

    skill: int
    hours: Annotated[float, Interval(ge=0, le=1000)]
    """How many are left."""


@dataclass(frozen=True)
class Find(HandWritten):
    """An item that a commando has brought out of a campaign's battle. Its type may be that scenario's own."""

    name: str
    type_id: str
    type: ItemType


@dataclass(frozen=True)
class Breakage(HandWritten):
    """A body part or a weapon that a campaign's battle has put out of use."""

    name: str
    kind: Literal["part", "weapon"]
    id: str
    destroyed: bool = False
    """True if it cannot be repaired in the field."""


@dataclass
class Member(HandWritten):
    """A commando on the roster. Its damage and its power are its character's `ip` and `pu`."""

    id: Count
    character: Character
    rank: Count = 0
    """The index of the highest rank that a board has granted. Its points may have earned a higher one."""
    age: Count = 25
    status: Status = "serving"
    back_at: Time = 0
    """When it reaches the Primary, if it is on its way there. Otherwise, when it got there or last fought."""
    turns_awake: Count = 0
    ep_spent: Amount = 0
    """The endurance points that sleep has yet to give back."""
    courses: list[Course] = field(default_factory=list)
    lost_gear: list[str] = field(default_factory=list)
    """The equipment that it paid for and has lost."""
    finds: list[Find] = field(default_factory=list)
    breakages: list[Breakage] = field(default_factory=list)
    failures: Count = 0
    """How many missions it has lost since it last won one."""
    review_in: Count = 0
    """The missions until a board that refused it looks again."""
    wear: StartingWear = field(default_factory=StartingWear)
    practice: dict[int, Count] = field(default_factory=dict)
    experience: dict[int, Count] = field(default_factory=dict)
    """What it has learnt by use, by category: the points that are unspent, and the experience that they bought."""

    @property
    def name(self) -> str:
        """Its character's name."""
        return self.character.name


@dataclass
class Soldier(HandWritten):
    """One of the ordinary soldiers who guard the bases and join assaults."""

    name: str
    damage: Amount = 0
    constitution_lost: Amount = 0
    infected: bool = False
    """Only a battle under the `wounds` switch costs Constitution, or leaves an infection."""

    @property
    def is_fit(self) -> bool:
        """True if it has healed, and can fight."""
        return not self.damage and not self.constitution_lost


@dataclass
class Base(HandWritten):
    """One of the Force's bases."""

    id: str
    name: str
    kind: BaseKind
    at: Hex | None = None
    """None in a campaign that has no map."""
    fallen: bool = False
    working_from: Time = 0
    """A Secondary that has taken over as Primary gives no education until then."""


@dataclass(frozen=True)
class Payment(HandWritten):
    """A line of the ledger. Spending is negative."""

    time: Time
    text: str
    credits: Credits


@dataclass(frozen=True)
class Entry(HandWritten):
    """A sentence or two of the chronicle."""

    time: Time
    kind: EntryKind
    text: str
    members: tuple[Count, ...] = ()
    """The ids of the commandos that it is about."""
    at: Hex | None = None


@dataclass
class Force(HandWritten):
    """The player's side of a war, or the party's side of a campaign."""

    seed: Count = 0
    time: Time = 0
    roster: list[Member] = field(default_factory=list)
    """Everyone who has served, the lost and the dead included."""
    squad: list[Count] = field(default_factory=list)
    """The ids of those who are in the field. The others are at the Primary, or on their way back to it."""
    squad_at: Hex | None = None
    bases: list[Base] = field(default_factory=list)
    staff: list[str] = field(default_factory=list)
    """The ids of the support posts that are filled."""
    discoveries: list[str] = field(default_factory=list)
    soldiers: list[Soldier] = field(default_factory=list)
    parts: Count = 0
    buys_parts: bool = False
    """True if repairs buy the spare parts that the stores lack."""
    ledger: list[Payment] = field(default_factory=list)
    chronicle: list[Entry] = field(default_factory=list)

    @property
    def credits(self) -> int:
        """The ledger's balance."""
        return sum(payment.credits for payment in self.ledger)

    @property
    def serving(self) -> list[Member]:
        """The commandos who are neither lost nor dead."""
        return [member for member in self.roster if member.status == "serving"]

    @property
    def primary(self) -> Base | None:
        """The base that serves as Primary, if any does."""
        return next((base for base in self.bases if base.kind == "primary" and not base.fallen), None)

    def member(self, member_id: int) -> Member:
        """The commando with this id."""
        return next(member for member in self.roster if member.id == member_id)

    def base(self, base_id: str) -> Base:
        """The base with this id."""
        return next(base for base in self.bases if base.id == base_id)

    def note(self, kind: EntryKind, text: str, *members: Member, at: Hex | None = None) -> None:
        """Adds to the chronicle."""
        self.chronicle.append(Entry(self.time, kind, text, tuple(member.id for member in members), at))

    def pay(self, text: str, amount: int) -> None:
        """Adds a line to the ledger, unless the amount is 0. A line like the last is added to it.

        Daily costs come in turn, so one of those is added to its like in the last two lines.
        """
        last_two = [payment.text for payment in self.ledger[-2:]]
        if last_two[-1:] == [text]:
            amount += self.ledger.pop().credits
        elif set(last_two) == DAILY_COSTS and text in DAILY_COSTS:
            amount += self.ledger.pop(-2).credits
        if amount:
            self.ledger.append(Payment(self.time, text, amount))
