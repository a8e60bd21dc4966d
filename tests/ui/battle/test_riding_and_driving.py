"""Boarding, driving and getting out with the mouse, and seating riders at the GM's table and in the editor."""

from game.model.events import Attacked
from systems.actions.get_in import GetIn
from tests.support.battle_screens import drill, happened
from tests.support.editor import Editing, write_field
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import at, put


def test_one_click_boards_and_then_the_vehicle_drives_while_its_rider_shoots():
    player = drill(
        put("cc", 3, name="Vega"),
        put("jeep", 8),
        put("trooper", 34),
        data={"units": {"trooper": {"ip": 900}}},
        pause="turn",
    )
    player.point_at("jeep")
    assert player.orders.proposal.label.startswith("Board Jeep 1 · phase 5")
    player.click_on("jeep")
    assert player.plan.actions == (GetIn(5, target=2),)
    player.finish_turn()
    assert player.sees("Driving Jeep 1")
    player.click_on("trooper")
    player.click_on("jeep")
    assert player.orders.unit.name == "Jeep 1"
    player.click_on(at(26))
    vega = player.named("Vega")
    assert player.orders.squad_forecast.forecast(vega).end == at(26)
    player.finish_turn()
    assert player.named("Vega").at == at(26)
    assert [each.unit for each in happened(player.match, Attacked)] == [1, 1]
    assert not player.faults()


def test_a_click_beside_the_vehicle_gets_a_rider_out_there():
    player = drill(put("cc", 8, name="Vega"), put("truck", 8), put("trooper", 20), pause="turn")
    player.settle()
    assert not player.orders.outlook(player.named("Vega")).attacks
    player.point_at(at(14))
    assert player.orders.proposal.plan is None
    player.click_on(at(5))
    player.finish_turn()
    assert (player.named("Vega").at, player.named("Vega").vehicle) == (at(5), None)
    assert player.sees("No driver")


def test_the_gm_adds_a_unit_aboard():
    gm = gm_in_battle(put("jeep", 8), put("trooper", 20))
    gm.click("Add")
    gm.click("Soldier")
    gm.click_on(at(8))
    assert [unit.vehicle for unit in gm.view.standing] == [None, None, 1]


def test_the_editor_seats_riders_and_moves_them_with_their_vehicle(tmp_path):
    editor = Editing(write_field(tmp_path / "field.tmx"))
    editor.click("Units")
    editor.click("Motorcycle")
    editor.tap(6, 6)
    editor.click("Soldier")
    for _ in range(3):
        editor.tap(6, 6)
    assert len(editor.draft.pieces) == 3
    editor.click("Jeep")
    editor.tap(3, 2)
    editor.click("Soldier")
    editor.tap(4, 2)
    editor.click("Select")
    editor.stroke((3, 2), (5, 2), (7, 2))
    grid = editor.draft.board.grid
    assert [grid.cell_of(piece.hexes[0]) for piece in editor.draft.pieces[3:]] == [(7, 2), (8, 2)]


def test_a_click_selects_a_vehicle_that_has_a_driver_and_its_menu_boards_it():
    player = drill(put("cc", 3, name="Vega"), put("cc", 8, name="Okoro"), put("jeep", 8), put("trooper", 34))
    player.click_on(at(8))
    assert player.orders.unit.name == "Jeep 1"
    assert not player.named("Vega").plan.actions
    player.click_on("Vega")
    player.click_on(at(8), button=3)
    assert player.sees("Board Jeep 1")


def test_a_click_one_hex_too_far_from_the_vehicle_gets_out_beside_it():
    player = drill(put("cc", 8, name="Vega"), put("truck", 8), put("trooper", 20), pause="turn")
    player.click_on(at(4))
    assert [action.at for action in player.plan.actions] == [at(5)]


def test_a_rider_is_told_to_get_out_where_a_moving_vehicle_will_be():
    player = drill(put("cc", 8, name="Vega"), put("jeep", 8), put("trooper", 34), pause="turn")
    player.orders.select(player.named("jeep"))
    player.click_on(at(20))
    player.orders.select(player.named("Vega"))
    player.point_at(at(6))
    assert player.orders.proposal.label.endswith("where it will be in phase 5")


def test_a_drivers_click_on_a_far_hex_sends_the_vehicle_there():
    player = drill(put("cc", 8, name="Vega"), put("horse", 8), put("trooper", 34), pause="turn")
    assert player.orders.unit.name == "Vega"
    assert player.sees("Riding Horse 1")
    player.click_on(at(20))
    player.finish_turn()
    assert (player.named("Vega").at, player.named("horse").at) == (at(20), at(20))
