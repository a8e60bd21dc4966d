"""Many battles between computer players, from a scenario or from any moment of a battle: is this fight fair?"""

import multiprocessing
import os
import pickle
import signal
from collections.abc import Generator, Iterator, Mapping
from dataclasses import field
from functools import lru_cache, partial
from hashlib import blake2b
from pathlib import Path
from typing import Self

from components.battlefield import Clock, Outcome
from components.vitals import Fallen
from game.base.faults import BadInputError, Fault
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.battle.battle import Battle
from game.files.file_names import unused_path
from game.files.saves.storage import SUFFIX, write_save
from game.model.events import Damaged, Fell
from game.model.history import Record
from game.model.orders import Concede
from game.model.record import Snapshot
from game.model.scenario import Scenario
from game.model.scene import View
from game.model.seating import Seating
from game.session.garbage import collecting_garbage_seldom
from game.session.match import Match, RefusedOrder
from game.session.openings import Openings
from game.session.player_file import FilePlayer, PlayerFile
from game.session.players import USUAL_LEVEL
from game.session.signals import delaying_termination, handling_signal
from game.session.tally import Fall, RefusalNote, Result, Tally
from game.session.usage import usage_in

POLL_SECONDS = 0.005
"""How long one step of a simulation waits for its processes."""
LONGEST_NAME = 20
"""The most of a scenario's name that goes into the name of a recording."""


@dataclass(frozen=True)
class Trial:
    """A fight to play over and over: from `start` or, with none, from the scenario's own. Saves go in `keep`."""

    scenario: Scenario
    start: Snapshot | None = None
    levels: Mapping[str, str] = field(default_factory=dict)
    """By side; normal for those left out."""
    seed: int = 1
    keep: Path | None = None
    player_files: Mapping[str, PlayerFile] = field(default_factory=dict)
    """By side, the user's own programs that play in place of the computer."""
    _openings: Openings = field(default_factory=Openings, init=False, compare=False, repr=False)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """A battle from where it stands or, if it is over, from where it began."""
        is_over = Outcome in record.state.things[BATTLE]
        return cls(record.scenario, record.history.start if is_over else record.state)

    @property
    def players(self) -> dict[str, str]:
        """Each side's computer level. A recording names that level even for a side that a file played."""
        return {side: self.levels.get(side, USUAL_LEVEL) for side in self.scenario.settings.sides}

    def starting_view(self) -> View:
        """The GM's view of the moment at which every battle begins."""
        return self.match(0).battle.view(None)

    def match(self, number: int) -> Match:
        """Battle `number` between computers. A table battle, which has no end, is given its turn limit from now."""
        scenario = self.scenario
        if scenario.settings.mode == "table":
            turns_gone = max(0, self.start.things[BATTLE][Clock].turn - 1) if self.start else 0
            scenario = scenario.with_settings(mode="solo", turn_limit=turns_gone + scenario.settings.turn_limit)
        seed = int.from_bytes(blake2b(f"{self.seed}|{number}".encode(), digest_size=4).digest())
        return Match(Battle(scenario, seed, start=self.start), Seating(self.players), self._openings)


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
        endings = self._play_in_processes() if self.jobs else self._play_here()
        for ended in endings:
            if ended:
                number, result = ended
                self._results[number] = result
            yield len(self._results) / self.battles
        tally = self.tally
        assert tally is not None
        return tally

    def _play_here(self) -> Iterator[tuple[int, Result]]:
        for number in range(self.battles):
            yield number, play(self.trial, number)

    def _play_in_processes(self) -> Iterator[tuple[int, Result] | None]:
        """Yields each battle's number and result as it ends, and None whenever none has ended for a moment."""
        ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)  # It is for this process. The workers inherit that at once.
        earlier_children = set(multiprocessing.active_children())
        with handling_signal(*ignore_ctrl_c):
            pool = multiprocessing.get_context("spawn").Pool(self.jobs, signal.signal, ignore_ctrl_c)
        with pool:
            workers = set(multiprocessing.active_children()) - earlier_children
            endings = pool.imap_unordered(partial(_play_pickled, pickle.dumps(self.trial)), range(self.battles))
            while len(self._results) < self.battles:
                try:
                    yield endings.next(POLL_SECONDS)
                except multiprocessing.TimeoutError:
                    if len(workers) < self.jobs or not all(worker.is_alive() for worker in workers):
                        fault = Fault("", "simulate", "lost one of its processes", "If memory ran out, use fewer jobs.")
                        raise BadInputError(fault) from None
                    yield None


def play(trial: Trial, number: int) -> Result:
    """Plays battle `number` of a trial to its end."""
    match = trial.match(number)
    for side, file in trial.player_files.items():
        match.custom_players[side] = FilePlayer(file, side, match.players_seed)
    refusals = []
    while match.running:
        clock = match.battle.clock
        match.step()
        refusals += [_note(match, each, clock) for each in match.refused if each.side in trial.player_files]
    if trial.keep:
        name = f"{trial.scenario.settings.name[:LONGEST_NAME]}-{trial.seed}-{number + 1:04}"
        with delaying_termination():
            write_save(unused_path(trial.keep, name, SUFFIX), match.record())
    return _result_of(match.battle, refusals)


def cores() -> int:
    """How many cores this program may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_opposed(view: View) -> bool:
    """True if at least two teams have someone to fight with."""
    return len({view.team_of(unit) for unit in view.squad if Fallen not in unit and not unit.type.civilian}) > 1


def _check_opposed(trial: Trial) -> None:
    view = trial.starting_view()
    if not is_opposed(view):
        fault = Fault(view.settings.title, "", "has no two sides to fight", "Place units of two opposing sides.")
        raise BadInputError(fault)


def _note(match: Match, refused: RefusedOrder, clock: Clock) -> RefusalNote:
    unit = None if isinstance(refused.order, Concede) else match.battle.view(refused.side).unit(refused.order.unit)
    return RefusalNote(refused.side, refused.reason.value, unit.name if unit else "", clock)


def _result_of(battle: Battle, refusals: list[RefusalNote]) -> Result:
    """The result of a finished battle. A unit that had fallen before it began is not among its falls."""
    assert battle.outcome is not None
    units = battle.view(None).units
    events = [event for report in battle.reports for event in report.events]
    falls = []
    for id in sorted({event.unit for event in events if isinstance(event, Fell)}):
        unit = units[id]
        if Fallen in unit and unit.place is not None:
            falls.append(Fall("" if unit.type.civilian else unit.identity.side, unit.at))
    hit_by_strays = {event.unit for event in events if isinstance(event, Damaged) and event.stray}
    civilians_hit = [id for id in hit_by_strays if units[id].type.civilian]
    usage = usage_in(battle.reports, units, battle.scenario.settings.rules)
    turns = max(1, battle.reports[-1].clock.turn)
    return Result(battle.outcome.winners, turns, tuple(falls), len(civilians_hit), usage, tuple(refusals))


def _play_pickled(pickled_trial: bytes, number: int) -> tuple[int, Result]:
    """What a worker process does with each battle."""
    with collecting_garbage_seldom():
        return number, play(_unpickle(pickled_trial), number)


@lru_cache(maxsize=1)
def _unpickle(pickled_trial: bytes) -> Trial:
    """A process keeps one trial, so that its board's sight lines and routes serve battle after battle."""
    trial: Trial = pickle.loads(pickled_trial)
    return trial
