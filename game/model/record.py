"""What a battle's history is made of: snapshots, journal entries, and reports of what happened."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from components.battlefield import Clock
from components.identity import Identity
from game.base.ids import EntityId, UnitId
from game.base.quick_dataclass import dataclass
from game.base.tagged import BY_TAG, Tagged
from game.model.board import Board
from game.model.edits import Edit
from game.model.event_kinds import Event
from game.model.orders import Concede, Order
from game.model.scenario import Objective
from game.model.scene import View
from game.model.unit import Thing


@dataclass(frozen=True)
class Snapshot:
    """The whole world at one moment, in order of id."""

    things: Mapping[EntityId, Thing]
    board: Board


@dataclass(frozen=True)
class Ordered(Tagged):
    """A journal entry: a side gave an order."""

    TAG = "ordered"

    side: str
    order: Annotated[Order, BY_TAG]


@dataclass(frozen=True)
class Advanced(Tagged):
    """A journal entry: a phase ran."""

    TAG = "advanced"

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
    objectives: tuple[Objective, ...] = field(default=(), compare=False)
    """The battle's objectives, if its events name any. A trigger may have added one that an earlier view lacks."""


@dataclass(frozen=True)
class Frame:
    """A report as one side may watch it."""

    before: View
    report: SideReport
    after: View
