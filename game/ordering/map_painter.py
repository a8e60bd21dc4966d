"""What the marks of a plan are drawn with: the window's map, or the shapes that another device is sent."""

from collections.abc import Sequence
from typing import Protocol

from game.base.hexes import Hex
from game.draw.palette import Colour
from game.draw.tokens import Token

ASIDE_BEARING = 135
ASIDE_HEXES = 0.62
"""Where a pip goes if it stands aside."""


class MapPainter(Protocol):
    """Marks, placed by their hexes."""

    def draw_hex(self, at: Hex, colour: Colour, fill: float) -> None:
        """Highlights a hex; `fill` is an opacity."""

    def draw_walk(self, hexes: Sequence[Hex], colour: Colour, bought_from: int | None) -> None:
        """Draws a walk from `hexes[0]`. The steps into `hexes[bought_from:]` cost power."""

    def draw_later_step(self, start: Hex, end: Hex) -> None:
        """Draws a step of a later turn as a hairline."""

    def draw_arrowhead(self, start: Hex, end: Hex, colour: Colour) -> None:
        """Draws the head of an arrow from one hex to another."""

    def draw_link(self, start: Hex, end: Hex, colour: Colour) -> None:
        """Draws a step along a link as a ring at each end, and a row of dots between them."""

    def draw_leap(self, start: Hex, end: Hex, colour: Colour) -> None:
        """Draws the arc of a leap or a lob."""

    def draw_thin_line(self, start: Hex, end: Hex, colour: Colour) -> None:
        """Draws a line between two hexes."""

    def draw_sight_line(
        self, start: Hex, end: Hex, colour: Colour, blocked_at: Hex | None = None, beyond: int = 0, dashed: bool = False
    ) -> None:
        """Draws a line of fire. It is crossed out at `blocked_at`, or else runs on dotted for `beyond` hexes."""

    def draw_reticle(self, at: Hex, radius: int, colour: Colour) -> None:
        """Marks a target of that `radius` in hexes."""

    def draw_pip(self, at: Hex, number: int, colour: Colour, *, aside: bool) -> None:
        """Draws a numbered disc in a hex or, if it is to stand `aside`, at the hex's edge."""

    def draw_token(self, at: Hex, token: Token) -> None:
        """Draws a token in a hex."""

    def label_leap(self, start: Hex, end: Hex, words: str, colour: Colour) -> None:
        """Adds a label at the top of an arc."""

    def label_hex(
        self, at: Hex, radius: int, words: str, colour: Colour, below: bool = False, is_optional: bool = False
    ) -> None:
        """Adds a label above or below a token of `radius` in a hex. An optional one gives way in a crowd."""
