"""A battle's past and present: snapshots, the journal, reports, and the record that a save holds."""

from collections.abc import Mapping
from dataclasses import dataclass

from components.battlefield import Clock
from components.identity import Identity
from game.base.ids import EntityId, UnitId
from game.model.board import Board
from game.model.events import Event
from game.model.orders import Concede, Edit, Order
from game.model.scenario import Scenario
from game.model.scene import View
from game.model.seating import Seating
from game.model.unit import Thing


@dataclass(frozen=True)
class Snapshot:
    """The whole world at one moment, in order of id."""

    things: Mapping[EntityId, Thing]
    board: Board


@dataclass(frozen=True)
class Ordered:
    """A journal entry: a side gave an order."""

    side: str
    order: Order


@dataclass(frozen=True)
class Advanced:
    """A journal entry: a phase ran."""

    clock: Clock


Entry = Ordered | Edit | Advanced


def is_reported(entry: Entry) -> bool:
    """Whether a journal entry has a report. Plans and deployments are secret, so they have none."""
    return not isinstance(entry, Ordered) or isinstance(entry.order, Concede)


@dataclass(frozen=True)
class Report:
    """What one phase, or one edit, made happen: all the events, and those that each team witnessed."""

    clock: Clock
    events: tuple[Event, ...]
    witnessed: Mapping[str, tuple[Event, ...]]


@dataclass(frozen=True)
class SideReport:
    """A report as one side may read it. `cast` has every unit that its events name, and `props` every item's name."""

    clock: Clock
    events: tuple[Event, ...]
    cast: Mapping[UnitId, Identity]
    props: Mapping[EntityId, str]
    whole: bool = False
    """It is the GM's, with nothing left out."""


@dataclass(frozen=True)
class Frame:
    """A report as one side may watch it."""

    before: View
    account: SideReport
    after: View


@dataclass(frozen=True)
class Record:
    """All that a save holds."""

    scenario: Scenario
    seed: int
    start: Snapshot
    journal: tuple[Entry, ...]
    reports: tuple[Report, ...]
    state: Snapshot
    seating: Seating
