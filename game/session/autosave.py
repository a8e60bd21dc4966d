"""Saves a match as it is played. The file is written in another thread, so that no frame waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event

from game.base.faults import BadInputError
from game.files.saves.slots import fresh_slot
from game.files.saves.storage import autosave_path, write_save
from game.files.sharing import locked, stamp_of
from game.model.history import Record

_LONGEST_HOLD_SECONDS = 3
_released = Event()
_writer = ThreadPoolExecutor(1, "autosave")
"""One thread writes every autosave, so an older record never replaces a newer one."""


class _SlotFile:
    """The file of an autosave slot. If another window has written to it, this battle moves to a new slot."""

    def __init__(self, slot: str) -> None:
        self.path = autosave_path(slot)
        self._stamp = stamp_of(self.path)

    def write(self, record: Record) -> None:
        """Saves the record, over nothing but what this window opened or last wrote."""
        with locked("saves"):
            if stamp_of(self.path) not in (None, self._stamp):
                self.path = autosave_path(fresh_slot(record.scenario.settings.name))
            write_save(self.path, record)
            self._stamp = stamp_of(self.path)


class Autosave:
    """The file of one autosave slot. With None for `slot`, nothing is saved."""

    def __init__(self, slot: str | None) -> None:
        self._file = None if slot is None else _SlotFile(slot)
        self.fault = ""
        """Why the last save failed, or "" if it worked."""
        self._writing: Future[str] | None = None
        self._must_be_written = False

    @property
    def path(self) -> Path | None:
        """Where the match is being saved."""
        return self._file.path if self._file else None

    @property
    def busy(self) -> bool:
        """True from `save_soon` until `poll` has found out how that save went."""
        return self._writing is not None

    def save_soon(self, record: Record, *, must_be_written: bool = False) -> None:
        """Has the record written in the background. Unless it `must_be_written`, a later one may take its turn."""
        if self._writing and not self._must_be_written:
            self._writing.cancel()
        self._must_be_written = must_be_written
        if self._file:
            self._writing = _writer.submit(_try_to_write, self._file, record)

    def save_now(self, record: Record) -> bool:
        """Writes the record and waits. True if the match is now safe, or was never meant to be saved."""
        self.save_soon(record)
        return self.finish()

    def poll(self) -> bool:
        """Brings `fault` up to date without waiting. True if a save has just failed and the one before had not."""
        if self._writing is None or not self._writing.done():
            return False
        had_failed = bool(self.fault)
        return not self.finish() and not had_failed

    def finish(self) -> bool:
        """Waits for any save that is being written. True unless the last save failed."""
        writing = self._writing
        self._writing = None
        if writing:
            release_autosaves()
            self.fault = writing.result()
        return not self.fault

    def give_up(self) -> None:
        """Stops saving, for a player who has chosen to leave without a save."""
        self._file = None
        self.fault = ""
        self._writing = None

    def rescue(self, record: Record) -> Path:
        """Writes the record at once after an unexpected error, even with no slot, and returns where."""
        wait_for_autosaves()
        self._file = self._file or _SlotFile(fresh_slot("rescued"))
        self._file.write(record)
        return self._file.path


def hold_autosaves() -> None:
    """Keeps autosaves from starting until `release_autosaves`, until one is waited for, or for a few seconds."""
    _released.clear()
    _writer.submit(_released.wait, _LONGEST_HOLD_SECONDS)


def release_autosaves() -> None:
    """Lets any autosaves that are being held start."""
    _released.set()


def wait_for_autosaves() -> None:
    """Returns once every autosave that has been asked for is written, or has failed."""
    after_autosaves(lambda: None).result()


def after_autosaves(action: Callable[[], object]) -> Future[object]:
    """Has the autosaves' thread do something once it has written those that have been asked for."""
    release_autosaves()
    return _writer.submit(action)


def _try_to_write(file: _SlotFile, record: Record) -> str:
    """Writes a save, and returns why that failed, or "" if it worked."""
    try:
        file.write(record)
    except BadInputError as error:
        return str(error)
    return ""
