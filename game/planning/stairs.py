"""What a click on stairs, a ladder or a lift orders."""

from dataclasses import replace

from game.base.hexes import Hex
from game.model.scene import View
from game.model.unit import Unit
from game.planning.errands import ways_keeping_load
from game.planning.proposal import Proposal
from game.text.buildings import floor_name


def ways_through_links(view: View, unit: Unit, at: Hex, onward: bool) -> list[Proposal]:
    """The offers to go to the far end of each link that leads from a hex of the unit's floor to another floor."""
    board = view.board
    offers = []
    for link in board.links:
        if at not in (link.a, link.b) or board.same_floor(link.a, link.b) or not board.same_floor(unit.at, at):
            continue
        end = link.b if at == link.a else link.a
        way = next(iter(ways_keeping_load(view, unit, end, onward)), None)
        if way and way.plan:
            label = f"Take the {link.look} to {floor_name(board.floor_at(end))} · {way.label}"
            offers.append(replace(way, label=label))
    return offers
