"""Runs an old save's journal again, to learn exactly the moments that it did not record."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from components.battlefield import Intelligence
from components.plan import Activity
from components.vitals import Integrity, Power
from game.base.ids import BATTLE
from game.model.history import History
from game.model.record import Entry, Snapshot


class _Replayer(Protocol):
    """What this needs of a `Battle`, whose module imports this one."""

    @property
    def history(self) -> History: ...

    def replay(self, entries: Iterable[Entry]) -> None: ...


def played_through(battle: _Replayer, rebuilt: History) -> History | None:
    """The history that running the journal gives, if that has the recorded events, figures and final state.

    `battle` is a new one that stands at the history's start.
    """
    exact = History(rebuilt.start, rebuilt.start)
    for _, change, after in rebuilt.steps():
        battle.replay([change.entry])
        rerun = battle.history
        if change.report is not None:
            same_events = rerun.reports[-1].events == change.report.events
            if not same_events or _ip_and_pu(rerun.latest) != _ip_and_pu(after):
                return None
        exact = exact.extended(change.entry, change.report, unnumbered(rerun.latest), change.rules_version)
    return exact if _as_format_1_kept_it(exact.latest) == rebuilt.latest else None


def unnumbered(snapshot: Snapshot) -> Snapshot:
    """A moment in which no team has numbered its enemies. Release 1 did not, and its log is to read as it did."""
    battle = snapshot.things[BATTLE]
    teams = {team: replace(known, numbers={}) for team, known in battle[Intelligence].teams.items()}
    return Snapshot({**snapshot.things, BATTLE: battle.having(Intelligence(teams))}, snapshot.board)


def _as_format_1_kept_it(snapshot: Snapshot) -> Snapshot:
    """A moment without the notes on each unit's turn for which format 1 had no place."""
    things = dict(snapshot.things)
    for id, thing in snapshot.things.items():
        if activity := thing.get(Activity):
            kept = replace(activity, recharged=False, displaced=False, room_for_penalty=None)
            others = (each for each in thing.components.values() if each is not activity)
            things[id] = thing.having_only(others) if kept == Activity() else thing.having(kept)
    return Snapshot(things, snapshot.board)


def _ip_and_pu(snapshot: Snapshot) -> list[tuple[Integrity | None, Power | None]]:
    return [(thing.get(Integrity), thing.get(Power)) for thing in snapshot.things.values()]
