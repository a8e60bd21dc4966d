"""The computer's orders in the first turns of a fight that is played over and over, which mostly opens the same way."""

from game.base.quick_dataclass import dataclass
from game.model.orders import Order
from game.model.scene import View
from game.session.players import ComputerPlayer

_MOST_VIEWS_A_MOMENT = 12
"""How many different views are kept for one side before one phase."""
_TURNS_KEPT = 3
"""After so many turns, the dice have made nearly every battle different."""


@dataclass(frozen=True)
class _Opening:
    view: View
    orders: list[Order]


class Openings:
    """Gives a computer player's orders, and gives them again without thought for a view that is equal in every way."""

    def __init__(self) -> None:
        self._first_turn: int | None = None
        self._by_moment: dict[object, list[_Opening]] = {}

    def __reduce__(self) -> tuple[type["Openings"], tuple[()]]:
        """Pickles it empty."""
        return Openings, ()

    def orders(self, player: ComputerPlayer, view: View) -> list[Order]:
        """The same as `player.orders(view)`."""
        if self._first_turn is None:
            self._first_turn = max(1, view.clock.turn)
        is_opening = view.clock.turn < self._first_turn + _TURNS_KEPT
        if not is_opening or player.uses_seed or player.units is not None:
            return player.orders(view)
        known = self._by_moment.setdefault((player.level, view.side, view.clock), [])
        for opening in known:
            if opening.view == view:
                return list(opening.orders)
        orders = player.orders(view)
        if len(known) < _MOST_VIEWS_A_MOMENT:
            known.append(_Opening(view, list(orders)))
        return orders
