"""A battle's past, as what each journal entry changed. Reading it never runs a rule."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field

from game.base.ids import EntityId
from game.base.quick_dataclass import dataclass
from game.base.shared_list import SharedList
from game.model.board import Board
from game.model.record import Advanced, Entry, Report, Snapshot
from game.model.scenario import Scenario
from game.model.seating import Seating
from game.model.unit import Thing

RULES_VERSION = 2
"""Goes up by one in each release in which the same orders and dice could give a different battle."""


@dataclass(frozen=True, eq=False)
class Change:
    """What one journal entry did."""

    entry: Entry
    report: Report | None
    things: Mapping[EntityId, Thing]
    """The entities that it changed or made, as it left them."""
    board: Board
    snapshot: Snapshot | None
    """The whole world afterwards. Only phases keep it, since a large battle has hundreds of orders to each phase."""
    rules_version: int
    exact: bool
    """False if the world afterwards was rebuilt from an old save's events, well enough to watch but not to play."""


@dataclass(frozen=True, eq=False)
class History:
    """The start of a battle and every change since. It never changes, so any thread may read it.

    A moment is counted in journal entries: moment 0 is the start, and moment `len(journal)` is `latest`.
    """

    start: Snapshot
    latest: Snapshot
    changes: SharedList[Change] = field(default_factory=SharedList)
    journal: SharedList[Entry] = field(default_factory=SharedList)
    reports: SharedList[Report] = field(default_factory=SharedList)
    report_moments: SharedList[int] = field(default_factory=SharedList)
    """For each report, the moment just before the entry that it reports."""

    def extended(
        self,
        entry: Entry,
        report: Report | None,
        after: Snapshot,
        rules_version: int | None = None,
        exact: bool = True,
        changed_ids: Iterable[EntityId] | None = None,
    ) -> "History":
        """This history with one more entry, which left the world as `after`, under today's rules unless told.

        A caller that knows which entities changed gives `changed_ids`, which saves comparing them all.
        """
        if changed_ids is None:
            before = self.latest.things
            changed_ids = [id for id, thing in after.things.items() if before.get(id) is not thing]
        change = Change(
            entry=entry,
            report=report,
            things={id: after.things[id] for id in changed_ids},
            board=after.board,
            snapshot=after if isinstance(entry, Advanced) else None,
            rules_version=RULES_VERSION if rules_version is None else rules_version,
            exact=exact,
        )
        reports = self.reports
        report_moments = self.report_moments
        if report is not None:
            reports = reports.with_item(report)
            report_moments = report_moments.with_item(len(self.journal))
        changes = self.changes.with_item(change)
        return History(self.start, after, changes, self.journal.with_item(entry), reports, report_moments)

    def up_to(self, moment: int) -> "History":
        """This history as it was at a moment."""
        report_count = bisect_left(self.report_moments, moment)
        return History(
            start=self.start,
            latest=self.snapshot_at(moment),
            changes=self.changes.first(moment),
            journal=self.journal.first(moment),
            reports=self.reports.first(report_count),
            report_moments=self.report_moments.first(report_count),
        )

    def snapshot_at(self, moment: int) -> Snapshot:
        """The whole world at a moment."""
        if moment >= len(self.changes):
            return self.latest
        since_snapshot: list[Change] = []
        earlier = self.start
        for number in reversed(range(moment)):
            change = self.changes[number]
            if change.snapshot is not None:
                earlier = change.snapshot
                break
            since_snapshot.append(change)
        if not since_snapshot:
            return earlier
        things = dict(earlier.things)
        for change in reversed(since_snapshot):
            things.update(change.things)
        return Snapshot(things, since_snapshot[0].board)

    def around_report(self, number: int) -> tuple[Snapshot, Snapshot]:
        """The whole world just before a report's events, and just after them."""
        moment = self.report_moments[number]
        return self.snapshot_at(moment), self.snapshot_at(moment + 1)

    def moment_before_report(self, number: int) -> int:
        """The moment just before a report's events, with their orders given. Past the last report, it is now."""
        return self.report_moments[number] if number < len(self.reports) else len(self.journal)

    def is_exact_at(self, moment: int) -> bool:
        """True if all of the world is known at a moment, so that play can go on from it."""
        return not 0 < moment < len(self.changes) or self.changes[moment - 1].exact

    def steps(self, since: int = 0) -> Iterator[tuple[Snapshot, Change, Snapshot]]:
        """Each change from the moment `since` on, between the world before it and the world after it."""
        before = self.snapshot_at(since)
        for change in self.changes[since:]:
            after = change.snapshot or Snapshot({**before.things, **change.things}, change.board)
            yield before, change, after
            before = after

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self._contents() == other._contents()

    def _contents(self) -> list[object]:
        """All that the history says, for comparing it with another."""
        steps = [(each.entry, each.report, each.rules_version, each.exact, after) for _, each, after in self.steps()]
        return [self.start, *steps]


@dataclass(frozen=True)
class MissingFile:
    """A map or a picture that a save names, and that was not in any of the places where the game looks."""

    name: str
    key: str
    """What the user's answer is remembered under."""
    is_art: bool
    """False for the file that a GM's table was set up from, which only the editor needs."""
    old_path: str = ""
    """Where a save from release 1 says that it is. Nothing looks there until the user agrees."""


@dataclass(frozen=True)
class Record:
    """All that a save holds. It never changes, so any thread may write it."""

    scenario: Scenario
    seed: int
    history: History
    seating: Seating
    missing_files: tuple[MissingFile, ...] = field(default=(), compare=False)

    @property
    def state(self) -> Snapshot:
        """The whole world as it was saved."""
        return self.history.latest

    @property
    def reports(self) -> SharedList[Report]:
        """What happened in each phase and edit."""
        return self.history.reports
