"""Who plays a match, and what its tour, its tutorial or its GM's table needs in order to take it up again."""

from dataclasses import field
from typing import Literal

from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.base.quick_dataclass import dataclass

Level = Literal["easy", "normal", "hard", "expert"]
"""How well the computer plays."""

Pause = Literal["turn", "cycle", "phase"]
"""How often a battle stops for orders."""

Asking = Literal["nothing", "strays", "dice"]
"""What the GM wants to be asked for before a phase runs."""


@dataclass
class TutorialProgress:
    """How far a tutorial has got."""

    lesson: int = 0
    """The present lesson, counting from 0."""
    first_report: int | None = None
    """The number of that lesson's first report; None until the lesson has been set up."""


@dataclass(frozen=True)
class TableNote:
    """A note that the GM wrote at the table, on a hex, on a unit or, with neither, on the scenario."""

    text: str
    at: Hex | None = None
    unit: UnitId | None = None

    @property
    def pin(self) -> Hex | UnitId | None:
        """What it is on."""
        return self.at if self.unit is None else self.unit


@dataclass(frozen=True)
class Stop:
    """A map that the party has left, which waits in the autosave `slot`."""

    slot: str
    title: str
    gone: tuple[str, ...]
    """The keys of the units that left it."""


@dataclass
class TableState:
    """The GM's choices at a table, and the files that it was set up from."""

    asks_for: Asking = "nothing"
    shown_side: str = ""
    """The side that the GM has chosen for the players' window, if any."""
    ordered_by_hand: set[UnitId] = field(default_factory=set)
    """The units that the GM has ordered at this pause, which the computer leaves alone."""
    source: str = ""
    """The path of the map or scenario that the battle was set up from, if it has one."""
    copy: str = ""
    """The path of the table's own copy of that file, if the GM had edits that were not saved."""
    painting: HexSet | None = None
    """The hexes that were revealed when the GM last turned from painted fog to another kind."""
    commando_files: dict[str, tuple[int | None, int | None]] = field(default_factory=dict)
    """By type id, the IP and PU in each commando's file when it joined the battle or was last carried back."""
    stops: tuple[Stop, ...] = ()
    """The other maps that the party has been to, the latest first."""
    notes: list[TableNote] = field(default_factory=list)
    """Each takes the place of any that the scenario has on the same thing."""
    party_battle_id: str = ""
    """What a campaign knows this battle by, if its party is in it."""


@dataclass
class Seating:
    """Who plays a match, and how far they have got with the present pause."""

    players: dict[str, str]
    """By side: "human" or a computer level."""
    pause: Pause = "cycle"
    waiting: list[str] = field(default_factory=list)
    """The people's sides that have yet to give their orders."""
    watched: dict[str, int] = field(default_factory=dict)
    """How many reports each side has been shown."""
    rewound: bool = False
    tour_mission: str = ""
    """If the match is a mission of a tour, that mission's autosave slot, which no other mission has."""
    tutorial: TutorialProgress | None = None
    table: TableState | None = None
    """There is one once the match has been on the GM's table."""
    pause_choices: dict[str, Pause] = field(default_factory=dict)
    """How often each person's side wants to stop, once one has chosen. `pause` is the most frequent of these."""
    planning_seconds: int = 0
    """The time that a person has at each pause; 0 for no limit."""
    seconds_used: float = 0
    """How much of that time the person at the window has used at this pause."""
    battle_id: str = ""
    """What the battle is known by in commandos' service records, if not by its scenario and seed."""
