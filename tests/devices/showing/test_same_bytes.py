"""Two battles that differ only in secrets send a seat the same messages and the same pictures."""

from dataclasses import replace

from components.plan import Plan
from game.base.hexes import disc
from game.gm.gm_session import GmSession
from game.gm.players_seat import PlayersSeat
from game.model.board import Ground, Link
from game.model.edits import PaintFog, RollDice
from game.model.orders import SetPlan
from game.model.scenario import Label, Side
from game.session.match import Match
from game.session.seat import Seat
from tests.support.boards import board_of
from tests.support.onlooker import first_difference
from tests.support.skirmish import at, put, scenario_of
from tests.support.tabs import Tab
from tests.ui.test_secrecy import POINTED_AT, alien_orders, begin

SIDES = {"commandos": Side(player="human"), "aliens": Side(player="human")}


def look_around(tab, hexes):
    for each in hexes:
        tab.tap(each)
        tab.send("hold", each)
        for button in tab.buttons("dialog"):
            if button["label"].startswith("About"):
                tab.send("choose", key=button["key"])
        tab.send("close")


def fought(other):
    match = begin(other, "hotseat")
    tab = Tab(Seat(match, "commandos"))
    aliens = Seat(match, "aliens")
    tab.tap(at(9), times=2)
    assert not aliens.submit(alien_orders(other, match.battle.clock))
    tab.poll()
    tab.send("ready")
    aliens.ready()
    while match.running:
        match.step()
        tab.poll()
    assert not aliens.submit(alien_orders(other, match.battle.clock))
    look_around(tab, POINTED_AT)
    tab.press("bar", "More")
    tab.press("menu", "Menu")
    tab.press("dialog", "Watch the last turn")
    return tab


def test_a_fight_with_every_kind_of_secret():
    tab = fought(other=False)
    assert first_difference(tab.everything(), fought(other=True).everything()) is None
    assert tab.of_type("phase") and "Laser" in str(tab.sent)


def test_neither_ids_nor_the_gms_secret_edits_nor_a_rivals_orders_show():
    def sent(hidden):
        lurkers = [put("skitter", 20, row, hidden=True) for row in range(hidden)]
        units = [*lurkers, put("cc", 3), put("trooper", 9), put("cc", 3, 8)]
        match = Match.begin(scenario_of(*units, board=board_of({}, 24, 12), sides=SIDES, mode="hotseat", fog=True), 1)
        tab = Tab(Seat(match, "commandos"))
        for lurker in range(1, hidden + 1):
            assert match.battle.edit(RollDice(1, 6, secret=True)) is None
            assert not Seat(match, "aliens").submit([SetPlan(lurker, Plan(leave=True))])
            tab.poll()
        look_around(tab, [at(9), at(5)])
        tab.tap(at(9), times=2)
        return tab.everything()

    assert first_difference(sent(hidden=0), sent(hidden=3)) is None


def house(inside):
    """A house of two rooms, with a shut door at 8,5. `inside` furnishes it."""
    cells = {at(column, row): Ground("building", ceiling=300) for column in range(8, 15) for row in range(2, 9)}
    cells |= {at(column, row): Ground(ceiling=300) for column in range(9, 14) for row in range(3, 8)}
    cells |= {at(8, 5): Ground("door", ceiling=300)} | {
        place: Ground(kind, ceiling=300) for place, kind in inside.items()
    }
    board = board_of({}, 24, 12).changed(cells)
    board = replace(board, links=(Link(at(10, 3), at(12, 7)),)) if inside else board
    scenario = scenario_of(put("cc", 5), put("trooper", 2, 10), board=board, sides=SIDES, mode="hotseat", fog=True)
    return Match.begin(scenario, 1)


def test_rooms_under_a_roof_show_in_no_tile_route_or_reach():
    def sent(inside):
        tab = Tab(Seat(house(inside), "commandos"))
        look_around(tab, [at(10, 5), at(13, 4), at(16, 5), at(8, 5)])
        tab.tap(at(12, 5), times=2)
        assert tab.watcher.units[0].plan.steps[-1].to == at(8, 5)
        tab.press("run", "Suggest")
        return tab.everything()

    walls = {at(11, row): "building" for row in range(3, 8)} | {at(9, 4): "fence"}
    assert first_difference(sent({}), sent(walls)) is None


def test_a_room_can_be_entered_once_its_door_has_been_opened():
    match = house({})
    tab = Tab(Seat(match, "commandos"))
    ground = tab.parts["ground"]["name"]
    for reached in (at(8, 5), at(11, 5)):
        tab.tap(at(11, 5), times=2)
        tab.send("ready")
        Seat(match, "aliens").ready()
        match.run()
        tab.poll()
        assert match.battle.view(None).units[1].at == reached
    assert tab.parts["ground"]["name"] != ground


def test_ground_under_black_fog_shows_nowhere():
    def sent(*units, cells=None, labels=()):
        scenario = scenario_of(put("cc", 3), *units, board=board_of(cells or {}, 24, 12))
        session = GmSession.begin(replace(scenario, labels=labels), 1)
        session.edit(PaintFog(tuple(disc(at(3), 3)), True))
        tab = Tab(PlayersSeat(session))
        session.run_phase()
        look_around(tab, [at(5), at(7), at(9)])
        return tab.everything()

    wall = {at(7, row): "building" for row in range(12)} | {at(12, 3): "water"}
    secretive = sent(put("trooper", 9), cells=wall, labels=(Label("The key is here", at(9)),))
    assert first_difference(sent(), secretive) is None
    assert sent() != sent(cells={at(4, 4): "building"})
