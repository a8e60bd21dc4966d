"""Autosave and undo late in a long battle, against early in it."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.timing import Row
from game.battle.battle import Battle
from game.files.saves.storage import write_save
from game.model.edits import SetVitals
from game.model.history import Record
from game.model.scenario import HUMAN
from game.model.seating import Seating
from tests.support.chaos import chaos_battle, give_random_orders

EARLY_TURN = 20
LATE_TURN = 200
TURNS_MEASURED = 10
"""Each figure is the median over this many turns, up to the turn named."""
FRAME_MILLISECONDS = 8
UNDO_REPEATS = 20


def play_turn(battle: Battle, dice: random.Random) -> None:
    """Plays a turn of random orders. The GM heals everyone first, so that late turns are as busy as early ones."""
    for unit in battle.view(None).units.values():
        battle.edit(SetVitals(unit.id, ip=unit.type.ip, pu=unit.type.pu))
    turn = battle.clock.turn
    while battle.clock.turn == turn:
        give_random_orders(battle, dice)
        battle.advance()


def autosave_milliseconds(battle: Battle, path: Path) -> float:
    """The time by the clock, so that it includes the wait for the disk."""
    seating = Seating(dict.fromkeys(battle.scenario.settings.sides, HUMAN))
    start = time.perf_counter()
    write_save(path, Record(battle.scenario, battle.seed, battle.history, seating))
    return 1000 * (time.perf_counter() - start)


def undo_milliseconds(battle: Battle) -> float:
    """The time to take back the last phase, look at the battle, and make an edit in its place."""
    start = time.process_time()
    for _ in range(UNDO_REPEATS):
        earlier = battle.rewound_to(len(battle.reports) - 1)
        unit = next(iter(earlier.view(None).units.values()))
        earlier.edit(SetVitals(unit.id, pu=1))
    return 1000 * (time.process_time() - start) / UNDO_REPEATS


def run() -> list[Row]:
    """Plays one battle of twelve units, and saves it after every turn."""
    battle = chaos_battle(1)
    dice = random.Random(1)
    autosaves = []
    undos = []
    with tempfile.TemporaryDirectory() as folder:
        while battle.clock.turn < LATE_TURN:
            play_turn(battle, dice)
            autosaves.append(autosave_milliseconds(battle, Path(folder, "save.json")))
            undos.append(undo_milliseconds(battle))

    def median_at(turn: int, times: list[float]) -> float:
        return statistics.median(times[turn - TURNS_MEASURED : turn])

    rows = [
        Row(f"{work} at turn {LATE_TURN}", median_at(LATE_TURN, times), "turn 20", median_at(EARLY_TURN, times), 1.5)
        for work, times in (("Autosave", autosaves), ("Undo", undos))
    ]
    late_undo = median_at(LATE_TURN, undos)
    return [*rows, Row(f"Undo at turn {LATE_TURN}", late_undo, "a frame's budget", FRAME_MILLISECONDS, 1)]
