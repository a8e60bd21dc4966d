"""The handouts and messages that lie over the map in the players' window."""

from game.draw.palette import FAINT, PANEL
from game.model.scenario import Handout
from game.model.scene import View
from game.ui.handouts import draw_handouts, handouts_height
from game.ui.widgets import Ui

_TEXT_SIZES = (26, 22, 19, 16, 14)
"""The largest that fits is used, since the players sit across the room."""
_PADDING = 28
_WIDEST_TEXT = 860
_MOST_AT_ONCE = 3


class HandoutBoard:
    """Holds what the GM or a trigger has shown, until the GM puts it away or runs the next phase."""

    def __init__(self, view: View) -> None:
        self.shown: tuple[Handout, ...] = ()
        self._side = view.side
        self._clock = view.clock
        self._messages = view.messages

    def follow(self, view: View) -> None:
        """Takes up the messages that are new in the players' view, and drops those that an undo has taken back."""
        if view.side != self._side or view.clock != self._clock or len(view.messages) < len(self._messages):
            self.shown = ()
        if view.side == self._side and (new := view.messages[len(self._messages) :]):
            self.shown = new[-_MOST_AT_ONCE:]
        self._side = view.side
        self._clock = view.clock
        self._messages = view.messages

    def draw(self, ui: Ui) -> None:
        """Draws what is shown, if anything is, in the middle of the window."""
        if not self.shown:
            return
        room = ui.box.inset(_PADDING + 20)
        has_picture = any(each.picture for each in self.shown)
        width = room.w if has_picture else min(room.w, _WIDEST_TEXT)
        text_room = room.h / 3 if has_picture else room.h
        fitting = (size for size in _TEXT_SIZES if handouts_height(ui, self.shown, width, size) <= text_room)
        size = next(fitting, _TEXT_SIZES[-1])
        height = room.h if has_picture else min(room.h, handouts_height(ui, self.shown, width, size))
        box = room.centred(width, height)
        ui.panel(box.inset(-_PADDING), PANEL, FAINT, 14)
        draw_handouts(ui, box.moved(0, 6), self.shown, size)
