"""The ground that a side's units can see, from which painted fog starts."""

import numpy as np

from game.base.hexes import Hex, disc
from game.model.scene import View
from game.rules.sight.field_of_view import field_of_view
from game.rules.sight.unit_sight import has_eyes, smoke_for, team_sight


def ground_in_sight(view: View) -> tuple[Hex, ...]:
    """The hexes that are clear of the rules' fog, less the walls of which nothing can be seen.

    The rules clear a hex if someone standing in it would be seen, and that is so of the walls inside a closed
    building. Here a solid hex counts only if its top is in sight, or a face that borders open ground in sight.
    """
    board = view.board
    clear = team_sight(view)
    if clear is None or view.side is None:
        return tuple(board.grid)
    team = view.settings.team_of(view.side)
    tops = np.zeros_like(clear)
    for unit in view.standing:
        if view.team_of(unit) == team and has_eyes(unit):
            tops |= field_of_view(board, unit.at, unit.height, 0, smoke_for(view, unit))
    hexes = [board.hex_of(index) for index in np.flatnonzero(clear).tolist()]
    open_ground = {at for at in hexes if not board.terrain(at).solid}
    return tuple(
        at for at in hexes if tops[board.index(at)] or at in view.occupants or not open_ground.isdisjoint(disc(at, 1))
    )
