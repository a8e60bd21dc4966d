"""Clicks on the ways between floors."""

from dataclasses import replace

from game.model.board import Ground, Link
from game.model.orders import SetPlan
from game.planning.pointing import Pointing, Tool, proposal_at, proposals_at
from tests.support.boards import board_of
from tests.support.skirmish import Skirmish, at, put


def above_a_cellar(column):
    cellar = {(column, row): Ground("flat", floor=-1) for column in range(20, 25) for row in range(3, 8)}
    board = replace(board_of(cellar), links=(Link(at(7), at(22)),))
    battle = Skirmish.of(put("cc", column), put("skitter", 15, 20), board=board)
    view = battle.view("commandos")
    return battle, view, view.units[1]


def test_a_click_on_stairs_takes_them_and_the_move_tool_stops_on_them():
    for tool, end in ((Tool(), at(22)), (Tool("move"), at(7))):
        battle, view, unit = above_a_cellar(5)
        battle.order("commandos", SetPlan(1, proposal_at(view, unit, Pointing(at(7), tool)).plan))
        battle.through(5)
        assert battle.unit(1).at == end


def test_the_menu_offers_the_stairs_to_a_unit_that_stands_on_them():
    _, view, unit = above_a_cellar(7)
    assert proposals_at(view, unit, Pointing(at(7), Tool()))[0].label.startswith("Take the stairs to the cellar")
