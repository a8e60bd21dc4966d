"""A GM's campaign: a Force, with the GM's own map, places and journal. The field names are keys in its file."""

from dataclasses import field
from datetime import date
from typing import Annotated, Literal, get_args

from game.base.hexes import Hex
from game.base.limits import Interval, Len
from game.base.quick_dataclass import dataclass
from game.model.character import Character
from game.model.definitions import Count, HandWritten
from game.model.force import BaseKind, Entry, Force

SECONDS_A_TURN = 8640
"""The length of a Travel Turn."""
LONGEST_TITLE = 60
LONGEST_NOTE = 10_000
SCALES = range(2, 7)

Title = Annotated[str, Len(0, LONGEST_TITLE)]
PlaceKind = Literal["pin", "town", "hive", "ship", "ruin", "crater", BaseKind]
BASE_KINDS: tuple[BaseKind, ...] = get_args(BaseKind)


@dataclass(frozen=True)
class CampaignMap(HandWritten):
    """The country that a campaign is played over: a Tiled map, or else a generated theatre."""

    scale: Annotated[int, Interval(ge=SCALES[0], le=SCALES[-1])] = 5
    """A hex is 10 to this power metres across."""
    file: str = ""
    """The path of the Tiled map, from the folder of the campaign's file."""
    seed: Count = 0
    """The seed of the theatre, if there is no file."""


@dataclass
class Place(HandWritten):
    """A base, a town or a pin. A hex holds one at most. With no map, its hex only tells it from the others."""

    id: Count
    name: Title
    at: Hex
    kind: PlaceKind = "pin"
    scenario: str = ""
    """The battle that is pinned here: a shipped scenario's name, or a path from the folder of the campaign's file."""
    note: Annotated[str, Len(0, LONGEST_NOTE)] = ""
    """For the GM's eyes only."""
    visited: bool = False
    fought: bool = False
    """True once its battle has been fought."""

    @property
    def has_battle_to_come(self) -> bool:
        """True if a battle is pinned here, and has not been fought."""
        return bool(self.scenario) and not self.fought


@dataclass
class Link(HandWritten):
    """Ties a member of the roster to its file in the Barracks."""

    file: str
    """The file's name, without its folder."""
    key: str
    """Random. The file's `campaigns` lists it with the number of writes, so that no write is made twice."""
    agreed: Character
    """The commando as it was when the file and the roster last agreed."""
    writes: Count = 0
    sending: Character | None = None
    """The commando as the roster had it when a write began, until that write is known to have been made."""
    is_new: bool = False
    """True if the file has yet to be made."""


@dataclass
class Evening(HandWritten):
    """One sitting's part of the journal."""

    date: date
    entries: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class OpenBattle(HandWritten):
    """A battle that the party is in. Each of its saves, on any map, has its `id`."""

    id: str
    title: str
    vitals: dict[Count, tuple[Count | None, Count | None]]
    """The IP and PU with which each member went in, by id."""


@dataclass
class Campaign(HandWritten):
    """All of a campaign. Its Force's bases follow its places, and its Force's chronicle is moved to its evenings."""

    name: Title
    force: Force = field(default_factory=Force)
    seconds: Annotated[int, Interval(ge=0, lt=SECONDS_A_TURN)] = 0
    """How much of the present Travel Turn has gone."""
    map: CampaignMap | None = None
    places: list[Place] = field(default_factory=list)
    links: dict[Count, Link] = field(default_factory=dict)
    """By the member's id."""
    evenings: list[Evening] = field(default_factory=list)
    open_battle: OpenBattle | None = None

    def place_at(self, at: Hex | None) -> Place | None:
        """The place in a hex, if there is one."""
        return next((place for place in self.places if place.at == at), None)
