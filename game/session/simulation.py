"""Many battles between computer players, from a scenario or from any moment of a battle: is this fight fair?"""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import blake2b
from math import sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

from components.battlefield import Clock, Outcome
from components.vitals import Fallen
from game.base.faults import BadInputError, Fault
from game.base.hexes import Hex
from game.base.ids import BATTLE
from game.battle.battle import Battle
from game.files.file_names import unused_path
from game.files.saves.storage import SUFFIX, write_save
from game.model.events import Damaged, Fell
from game.model.history import Record
from game.model.record import Snapshot
from game.model.scenario import Scenario
from game.model.scene import View
from game.model.seating import Seating
from game.session.match import Match
from game.session.players import USUAL_LEVEL

_Z = 1.96
"""Standard deviations that hold 95%."""
_POLL = 0.005
"""Seconds that a step of a simulation waits for its processes."""


@dataclass(frozen=True)
class Trial:
    """A fight to play over and over: from `start` or, with none, from the scenario's own. Saves go in `keep`."""

    scenario: Scenario
    start: Snapshot | None = None
    levels: Mapping[str, str] = field(default_factory=dict)
    """By side; normal for those left out."""
    seed: int = 1
    keep: Path | None = None

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """A battle from where it stands or, if it is over, from where it began."""
        return cls(record.scenario, record.history.start if Outcome in record.state.things[BATTLE] else record.state)

    @property
    def players(self) -> dict[str, str]:
        """Each side's level."""
        return {side: self.levels.get(side, USUAL_LEVEL) for side in self.scenario.settings.sides}

    def starting_view(self) -> View:
        """The GM's view of the moment at which every battle begins."""
        return self.match(0).battle.view(None)

    def match(self, number: int) -> Match:
        """Battle `number`, ready to run. A table battle, which has no end, is given its turn limit from now."""
        scenario = self.scenario
        settings = self.scenario.settings
        if settings.mode == "table":
            gone = max(0, self.start.things[BATTLE][Clock].turn - 1) if self.start else 0
            scenario = scenario.under(mode="solo", turn_limit=gone + settings.turn_limit)
        seed = int.from_bytes(blake2b(f"{self.seed}|{number}".encode(), digest_size=4).digest())
        return Match(Battle(scenario, seed, start=self.start), Seating(self.players))


class Fall(NamedTuple):
    """Where a unit fell. A civilian's `side` is empty."""

    side: str
    at: Hex


class Result(NamedTuple):
    """How one battle went."""

    winners: tuple[str, ...]
    turns: int
    falls: tuple[Fall, ...]
    civilians_hit_by_strays: int


class Rate(NamedTuple):
    """A share from 0 to 1, and the ends of its 95% confidence interval."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Tally:
    """What some battles, at least one, add up to. Every side of a winning team wins."""

    sides: tuple[str, ...]
    results: tuple[Result, ...]

    @property
    def battles(self) -> int:
        """How many were played."""
        return len(self.results)

    def wins(self, side: str) -> int:
        """The battles that a side won."""
        return sum(side in result.winners for result in self.results)

    @property
    def draws(self) -> int:
        """The battles that nobody won."""
        return sum(not result.winners for result in self.results)

    def win_rate(self, side: str) -> Rate:
        """A side's share of the battles, with Wilson's interval."""
        share = self.wins(side) / self.battles
        slack = _Z**2 / self.battles
        centre = share + slack / 2
        spread = sqrt(slack * share * (1 - share) + slack**2 / 4)
        return Rate(share, max(0, (centre - spread) / (1 + slack)), min(1, (centre + spread) / (1 + slack)))

    @property
    def mean_turns(self) -> float:
        """The turn in which a battle ends."""
        return fmean(result.turns for result in self.results)

    def mean_losses(self, side: str) -> float:
        """A side's units that fall in a battle; with no side, the civilians."""
        return fmean(sum(fall.side == side for fall in result.falls) for result in self.results)

    @property
    def mean_civilians_hit_by_strays(self) -> float:
        """In a battle."""
        return fmean(result.civilians_hit_by_strays for result in self.results)

    @property
    def falls(self) -> list[Fall]:
        """Every fall of every battle."""
        return [fall for result in self.results for fall in result.falls]


class Simulation:
    """Plays battles in `jobs` other processes, by default one a core; with 0, in this one. The tally is the same."""

    def __init__(self, trial: Trial, battles: int, jobs: int | None = None) -> None:
        _check_opposed(trial)
        self.trial = trial
        self.battles = battles
        self.jobs = min(battles, cores() if jobs is None else jobs)
        self._results: dict[int, Result] = {}

    @property
    def tally(self) -> Tally | None:
        """The battles that have ended so far, if any have."""
        results = tuple(self._results[number] for number in sorted(self._results))
        return Tally(tuple(self.trial.scenario.settings.sides), results) if results else None

    def steps(self) -> Generator[float, None, Tally]:
        """Yields the share that is done, every few milliseconds unless `jobs` is 0. Closing it ends the processes."""
        for ended in (
            self._played_elsewhere() if self.jobs else map(partial(_numbered, self.trial), range(self.battles))
        ):
            if ended:
                self._results[ended[0]] = ended[1]
            yield len(self._results) / self.battles
        tally = self.tally
        assert tally is not None
        return tally

    def _played_elsewhere(self) -> Iterator[tuple[int, Result] | None]:
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for this process; the others inherit that from the start.
        others = set(multiprocessing.active_children())
        with _handling(*deaf):
            pool = multiprocessing.get_context("spawn").Pool(self.jobs, signal.signal, deaf)
        with pool:
            workers = set(multiprocessing.active_children()) - others
            endings = pool.imap_unordered(partial(_play_packed, pickle.dumps(self.trial)), range(self.battles))
            while len(self._results) < self.battles:
                try:
                    yield endings.next(_POLL)
                except multiprocessing.TimeoutError:
                    if len(workers) < self.jobs or not all(worker.is_alive() for worker in workers):
                        fault = Fault("", "simulate", "lost one of its processes", "If memory ran out, use fewer jobs.")
                        raise BadInputError(fault) from None
                    yield None


def play(trial: Trial, number: int) -> Result:
    """Plays battle `number` of a trial to its end."""
    match = trial.match(number)
    match.run()
    battle = match.battle
    if trial.keep:
        with _unbroken():
            name = f"{trial.scenario.settings.name[:20]}-{trial.seed}-{number + 1:04}"
            write_save(unused_path(trial.keep, name, SUFFIX), match.record())
    units = battle.view(None).units
    events = [event for report in battle.reports for event in report.events]
    fallen = (units[id] for id in sorted({event.unit for event in events if isinstance(event, Fell)}))
    falls = [
        Fall("" if unit.type.civilian else unit.identity.side, unit.at)
        for unit in fallen
        if Fallen in unit and unit.place is not None
    ]
    strayed = {event.unit for event in events if isinstance(event, Damaged) and event.stray}
    assert battle.outcome is not None
    turns = max(1, battle.reports[-1].clock.turn)
    return Result(battle.outcome.winners, turns, tuple(falls), sum(units[id].type.civilian for id in strayed))


def cores() -> int:
    """The cores that this program may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_opposed(view: View) -> bool:
    """Whether two teams have someone to fight with."""
    return len({view.team_of(unit) for unit in view.squad if Fallen not in unit and not unit.type.civilian}) > 1


def _check_opposed(trial: Trial) -> None:
    if not is_opposed(view := trial.starting_view()):
        fault = Fault(view.settings.title, "", "has no two sides to fight", "Place units of two opposing sides.")
        raise BadInputError(fault)


def _numbered(trial: Trial, number: int) -> tuple[int, Result]:
    return number, play(trial, number)


def _play_packed(packed: bytes, number: int) -> tuple[int, Result]:
    return _numbered(_unpacked(packed), number)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Trial:
    """A process keeps one trial, so that its board's sight lines and routes serve battle after battle."""
    trial: Trial = pickle.loads(packed)
    return trial


@contextmanager
def _unbroken() -> Iterator[None]:
    """Puts off the end of this process until the block is done, so that no save is left half written."""
    ended: list[int] = []
    try:
        with _handling(signal.SIGTERM, lambda number, _: ended.append(number)):
            yield
    finally:
        if ended:
            signal.raise_signal(signal.SIGTERM)


@contextmanager
def _handling(number: int, handler: Callable[[int, object], None] | signal.Handlers) -> Iterator[None]:
    """Handles a signal differently for a while. Only the main thread may."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)
