"""When the GM's table saves itself."""

import math

from game.files.saves.slots import fresh_slot
from game.gm.gm_session import GmSession
from game.session.autosave import Autosave

DELAY = 1.0
"""Seconds from an edit to its save, so that a burst of edits is saved once."""


class TableAutosave(Autosave):
    """Saves a table to `slot`, or with "" to a new one. A table on which nothing has been done is not saved."""

    def __init__(self, table: GmSession, slot: str) -> None:
        super().__init__(slot or fresh_slot(table.view.settings.name))
        self._table = table
        is_in_no_autosave = table.has_history and not slot
        self._saved_changes = None if is_in_no_autosave else table.changes
        self._due_at = math.inf

    def save_when_due(self, now: float, *, at_once: bool = False) -> float:
        """Saves in the background once DELAY has passed since a change. Returns the seconds until it is next due."""
        if self._table.changes != self._saved_changes:
            self._due_at = min(self._due_at, now if at_once else now + DELAY)
            if now >= self._due_at:
                self._save_changes()
        return self._due_at - now

    def save_before_leaving(self) -> bool:
        """Saves whatever is unsaved, and waits. True if the table is now safe."""
        if not self.finish() or self._table.changes != self._saved_changes:
            self._save_changes()
        return self.finish()

    def _save_changes(self) -> None:
        self._saved_changes = self._table.changes
        self._due_at = math.inf
        self.save_soon(self._table.record())
