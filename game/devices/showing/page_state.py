"""What one page has open and is pointing at. The host keeps it, so that a reload loses nothing."""

from collections.abc import Callable
from typing import NamedTuple

from game.base.hexes import Hex
from game.base.ids import UnitId
from game.devices.showing.blocks import Blocks
from game.devices.showing.known_ground import KnownGround
from game.devices.showing.messages import Message, rounded
from game.devices.showing.pictures import Pictures
from game.model.scene import View


class Dialog(NamedTuple):
    """A sheet over the page. `fill` writes it afresh whenever anything changes, and any button in it closes it."""

    title: str
    fill: Callable[[Blocks], object]
    is_lasting: bool
    """True if it stays open from one pause to the next."""


class PageState:
    """It is also the page's `Feedback`."""

    def __init__(self, view: View) -> None:
        self.known_ground = KnownGround()
        self.view = self.known_ground.only_in(view)
        """The seat's view, without the ground that it has not seen."""
        self.pictures = Pictures()
        self.selected: UnitId | None = None
        """The unit that was last selected, which stays so from one pause to the next."""
        self.dialog: Dialog | None = None
        self.pointed: Hex | None = None
        """The hex that was last tapped, or that the mouse is over."""
        self.is_onward = False
        """True if a move to that hex is to be added to the route."""
        self.notices: list[Message] = []
        """Messages about a moment, such as a refusal, that have yet to be sent."""

    def open(self, title: str, fill: Callable[[Blocks], object], *, is_lasting: bool = False) -> None:
        """Opens a dialog, in place of any other."""
        self.dialog = Dialog(title, fill, is_lasting)

    def look_at(self, at: Hex, *, centred: bool = True) -> None:
        """Has the page bring a hex to its middle, or just into the picture."""
        self.notices.append({"type": "look", "at": rounded(self.view.board.grid.centre(at)), "centred": centred})

    def play_sound(self, name: str) -> None:
        """The page is silent, since a table of phones would be a din."""

    def show_refusal(self, why: str) -> None:
        self.notices.append({"type": "notice", "words": why})
