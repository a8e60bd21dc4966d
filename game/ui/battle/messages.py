"""Shows a player the messages and handouts that triggers have sent."""

from functools import partial

from game.model.events import Told
from game.model.scene import View
from game.session.watchers import Watcher
from game.ui.handouts import HandoutDialog
from game.ui.widgets import Item
from game.ui.window import Window


class MessageTeller:
    """Shows each side each of its messages once. A battle that is opened again repeats those of its latest turn."""

    def __init__(self) -> None:
        self._told: dict[str | None, int] = {}

    def tell(self, window: Window, watcher: Watcher) -> None:
        """Opens a dialog with the messages that the watcher's side has not been shown, if there are any."""
        view = watcher.view
        if view.side not in self._told:
            recent = _messages_in_latest_turn(watcher) if view.messages else 0
            self._told[view.side] = max(0, len(view.messages) - recent)
        new = view.messages[self._told[view.side] :]
        self._told[view.side] = len(view.messages)
        if new:
            window.push(HandoutDialog("Message", new))


def _messages_in_latest_turn(watcher: Watcher) -> int:
    reports = watcher.log(watcher.reports_of_turn(watcher.latest_turn).start)
    return len([event for report in reports for event in report.events if isinstance(event, Told)])


def message_items(window: Window, view: View) -> list[Item]:
    """A menu line that shows a side's messages again, if it has had any."""
    if not view.messages:
        return []
    dialog = HandoutDialog("Messages", view.messages[::-1])
    return [Item("Messages", partial(window.push, dialog), "Read them again, the latest first.")]
