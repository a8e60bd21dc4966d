"""The places that a screen can send the user to, with `window.go_to(destination)`.

A destination is plain data. Only the navigator knows which screen shows it, so screens need not import one another.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # The main menu imports this module, and these are slow to load.
    from game.files.commandos import SavedCommando
    from game.model.history import Record
    from game.session.local_session import LocalSession
    from game.session.match import Match


class Page(Enum):
    """The destinations that need no details."""

    TUTORIAL = auto()
    QUICK_SKIRMISH = auto()
    VERSUS = auto()
    TOURS = auto()
    CAMPAIGNS = auto()
    BARRACKS = auto()
    SAVES = auto()
    REPLAYS = auto()
    SETTINGS = auto()


class Setup(NamedTuple):
    """The set-up screen, on the scenario at `path` if one is given. With `hotseat`, people play every side."""

    path: Path | None = None
    hotseat: bool = False


class Battle(NamedTuple):
    """A match to play. With no `slot` it autosaves to a new one, so that no other battle is lost.

    When the battle ends its screen closes and `on_end` is called. With no `on_end`, the debrief opens.
    """

    match: "Match"
    slot: str = ""
    on_end: "Callable[[Match], object] | None" = None


class Invite(NamedTuple):
    """Hosts a window's battle for other devices. `leave` closes its screen, and `on_end` is that screen's."""

    session: "LocalSession"
    leave: "Callable[[], object]"
    on_end: "Callable[[], object]"


class SavedBattle(NamedTuple):
    """The save at `path`, on the screen that it was saved from. Give its `record` if the file has been read already."""

    path: Path
    record: "Record | None" = None


class Debrief(NamedTuple):
    """The results of a finished match. With `on_continue`, the only way on is a Continue button that calls it."""

    match: "Match"
    on_continue: Callable[[], object] | None = None


class Replay(NamedTuple):
    """The replay of a battle. `on_take_up` is called if the user takes up play from it."""

    record: "Record"
    on_take_up: Callable[[], object] | None = None


class SaveAs(NamedTuple):
    """The dialog that saves a battle under a name."""

    record: "Record"


class GmTable(NamedTuple):
    """The GM's table, on a map, a scenario, a save or a picture. With no `path`, its start page."""

    path: Path | None = None


class Campaign(NamedTuple):
    """The GM's campaign in the file at `path`."""

    path: Path


class CampaignOfBattle(NamedTuple):
    """The campaign whose party is in the battle with this id, for that battle's table to open over."""

    battle_id: str


class Rulebook(NamedTuple):
    """The rulebook, at the heading whose slug is `topic`."""

    topic: str = ""


class PickCommandos(NamedTuple):
    """The dialog that gives `on_picked` up to `most` commandos from the Barracks.

    Those `chosen` start ticked, those `taken` are not offered, and `note` is a line of advice.
    """

    on_picked: "Callable[[list[SavedCommando]], object]"
    chosen: "Sequence[SavedCommando]" = ()
    most: int = 6
    taken: "Sequence[SavedCommando]" = ()
    note: str = ""


class File(NamedTuple):
    """Whichever screen suits the file at `path`: a save, a scenario, a map, a commando or a tour."""

    path: Path


Destination = (
    Page
    | Setup
    | Battle
    | Invite
    | SavedBattle
    | Debrief
    | Replay
    | SaveAs
    | GmTable
    | Campaign
    | CampaignOfBattle
    | Rulebook
    | PickCommandos
    | File
)
