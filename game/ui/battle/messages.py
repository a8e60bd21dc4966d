"""Shows a player the briefing, and the messages and handouts that triggers have sent."""

from functools import partial

from game.model.events import Told
from game.model.scene import View
from game.ordering.mission import briefing_text
from game.session.watchers import Watcher
from game.ui.handouts import HandoutDialog
from game.ui.widgets import Item
from game.ui.window import Window


class MessageTeller:
    """Shows each side each of its messages once. A battle that is opened again repeats those of its latest turn."""

    def __init__(self) -> None:
        self._told: dict[str | None, int] = {}
        self._dialog: HandoutDialog | None = None

    def tell(self, window: Window, watcher: Watcher) -> None:
        """Opens a dialog with the messages that the watcher's side has not been shown, if there are any."""
        view = watcher.view
        if view.side not in self._told:
            recent = _messages_in_latest_turn(watcher) if view.messages else 0
            self._told[view.side] = max(0, len(view.messages) - recent)
        new = view.messages[self._told[view.side] :]
        self._told[view.side] = len(view.messages)
        if new:
            self._dialog = HandoutDialog("Message", new)
            window.push(self._dialog)

    def put_away(self, window: Window) -> None:
        """Closes the dialog if it is still open, so that the next player at the window does not read it."""
        if self._dialog and self._dialog in window.screens:
            window.close(self._dialog)


def _messages_in_latest_turn(watcher: Watcher) -> int:
    reports = watcher.log(watcher.reports_of_turn(watcher.latest_turn).start)
    return len([event for report in reports for event in report.events if isinstance(event, Told)])


def message_items(window: Window, view: View) -> list[Item]:
    """A menu line that shows a side's messages again, if it has had any."""
    if not view.messages:
        return []
    dialog = HandoutDialog("Messages", view.messages[::-1])
    return [Item("Messages", partial(window.push, dialog), "Read them again, the latest first.")]


def show_briefing(window: Window, view: View) -> None:
    """Shows the scenario's briefing, with that of the view's own side."""
    window.tell(view.settings.title, briefing_text(view))
