"""Tells the user when an autosave has failed."""

from collections.abc import Callable

from game.draw.palette import DANGER
from game.session.autosave import Autosave
from game.ui.dialogs import confirm
from game.ui.widgets import Box, Ui
from game.ui.window import Window

TITLE = "The battle was not saved"
POLL_SECONDS = 0.1


def watch_autosave(ui: Ui, autosave: Autosave) -> None:
    """Call in each frame. It shows the first of a run of failures in full."""
    if autosave.poll():
        tell_not_saved(ui.window, autosave)
    if autosave.busy:
        ui.wake_in(POLL_SECONDS)


def tell_not_saved(window: Window, autosave: Autosave) -> None:
    """Shows why the last save failed."""
    advice = "Any earlier save is whole. You can play on: it is tried again at every pause."
    window.tell(TITLE, f"{autosave.fault}\n\n{advice}")


def draw_not_saved(ui: Ui, bar: Box, autosave: Autosave) -> None:
    """Cuts a warning that the last save failed off the right of a bar."""
    warning = bar.cut_right(70, 8)
    ui.text(warning, "Not saved", 13, DANGER, bold=True)
    ui.tip(warning, autosave.fault)


def ask_to_leave_unsaved(window: Window, autosave: Autosave, leave: Callable[[], object]) -> None:
    """After a save has failed, asks whether to `leave` all the same."""

    def leave_unsaved() -> None:
        autosave.give_up()
        leave()

    text = f"{autosave.fault}\n\nWhat has happened since the last save will be lost."
    window.push(confirm(TITLE, text, "Leave without saving", leave_unsaved, danger=True))
