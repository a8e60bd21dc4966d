"""Decides when the GM's table saves itself."""

import math

from game.files.saves.slots import fresh_slot
from game.gm.gm_session import GmSession
from game.session.autosave import Autosave

DELAY_SECONDS = 1.0
"""The time from an edit to its save, so that a burst of edits is saved once."""


class TableAutosave(Autosave):
    """Saves a session to `slot`, or with "" to a new slot. A session in which nothing has been done is not saved."""

    def __init__(self, session: GmSession, slot: str) -> None:
        super().__init__(slot or fresh_slot(session.view.settings.name))
        self._session = session
        needs_first_save = session.has_history and not slot
        self._saved_change_count = None if needs_first_save else session.change_count
        self._due_at = math.inf

    def save_when_due(self, now: float, *, at_once: bool = False) -> float:
        """Saves in the background DELAY_SECONDS after a change, or `at_once`. Returns the seconds until it is due."""
        if self._has_unsaved_changes():
            delay = 0 if at_once else DELAY_SECONDS
            self._due_at = min(self._due_at, now + delay)
            if now >= self._due_at:
                self._start_saving()
        return self._due_at - now

    def save_before_leaving(self) -> bool:
        """Saves whatever is unsaved, and waits for the write. False if that failed."""
        last_save_worked = self.finish()
        if not last_save_worked or self._has_unsaved_changes():
            self._start_saving()
        return self.finish()

    def _has_unsaved_changes(self) -> bool:
        return self._session.change_count != self._saved_change_count

    def _start_saving(self) -> None:
        self._saved_change_count = self._session.change_count
        self._due_at = math.inf
        self.save_soon(self._session.record())
