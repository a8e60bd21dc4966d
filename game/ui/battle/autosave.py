"""Saves a match that is being played, with the orders drafted so far."""

from collections.abc import Callable
from pathlib import Path

from game.base.faults import BadInputError
from game.draw.palette import DANGER
from game.files.saves.storage import autosave_path, write_save
from game.model.record import Record
from game.planning.draft import Draft
from game.session.match import Match
from game.ui.dialogs import confirm
from game.ui.widgets import Box, Ui
from game.ui.window import Window


def record_with(match: Match, draft: Draft | None) -> Record:
    """The match as a save holds it, as if the draft had been handed in. The match is left as it was."""
    battle = match.battle
    side = draft.base.side if draft else None
    taken = sum(battle.order(side, order) is None for order in draft.orders) if draft and side else 0
    record = match.record()
    for _ in range(taken):
        battle.undo()
    return record


class Autosave:
    """One slot's file. A failure is shown in full once, and stays in `fault` until a save works."""

    def __init__(self, window: Window, slot: str | None) -> None:
        self.window = window
        self.path: Path | None = None if slot is None else autosave_path(slot)
        self.fault = ""

    def write(self, record: Record, *, quietly: bool = False) -> bool:
        """Whether the battle is now safe, or was never meant to be kept."""
        try:
            if self.path:
                write_save(self.path, record)
        except BadInputError as error:
            if not (self.fault or quietly):
                advice = "Any earlier save is whole. You can play on: it is tried again at every pause."
                self.window.tell("The battle was not saved", f"{error}\n\n{advice}")
            self.fault = str(error)
            return False
        self.fault = ""
        return True

    def draw_fault(self, ui: Ui, bar: Box) -> None:
        """Cuts a warning that the last save failed off the right of a bar."""
        ui.text(warning := bar.cut_right(70, 8), "Not saved", 13, DANGER, bold=True)
        ui.tip(warning, self.fault)

    def ask_to_leave(self, go: Callable[[], object]) -> None:
        """After a save has failed, asks whether to `go` all the same."""

        def go_unsaved() -> None:
            self.path = None
            go()

        text = f"{self.fault}\n\nWhat has happened since the last save will be lost."
        self.window.push(confirm("The battle was not saved", text, "Leave without saving", go_unsaved, danger=True))
