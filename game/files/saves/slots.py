"""Names of autosave slots. Each battle has its own, so that starting one never overwrites another."""

import os
import time
from pathlib import Path

from game.files.file_names import unused_path
from game.files.saves.storage import autosave_path

LONGEST_NAME = 24


def fresh_slot(scenario_name: str) -> str:
    """An autosave slot that no other battle has, named for the scenario and today's date.

    It ends in random digits, since another window may have chosen a slot that it has not yet written.
    """
    unnamed = autosave_path("")
    stem = f"{unnamed.stem} {scenario_name[:LONGEST_NAME]} {time.strftime('%y%m%d')} {os.urandom(3).hex()}"
    return slot_of(unused_path(unnamed.parent, stem, unnamed.suffix))


def slot_of(path: Path) -> str:
    """The slot whose autosave is at `path`; "" for any other save."""
    slot = path.stem.removeprefix(autosave_path("").stem)
    return slot if path.resolve() == autosave_path(slot).resolve() else ""
