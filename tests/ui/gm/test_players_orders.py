from components.plan import Plan, Step
from game.base.hex_set import HexSet
from game.gm.table_fog import paint_fog
from game.model.orders import SetPlan
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import at, put
from tests.ui.gm.test_players_screen import players_pixels


def test_their_own_unit_shows_its_track_and_odds_and_an_enemy_shows_nothing():
    gm = gm_in_battle()
    gm.press("ctrl+p")
    gm.point_at("trooper")
    assert gm.players.sees("Laser") and gm.players.sees("%") and not gm.players.faults()
    gm.click_on("trooper", holding="alt")
    before = players_pixels(gm)
    gm.click_on("cc")
    gm.point_at(at(6, 7))
    assert not gm.players.sees("%") and players_pixels(gm) == before


def test_a_route_does_not_bend_round_a_hidden_unit():
    pictures = []
    for lurkers in ((), (put("trooper", 5, hidden=True),)):
        gm = gm_in_battle(put("cc", 3), put("trooper", 12, 9), *lurkers)
        gm.press("ctrl+p")
        without_route = players_pixels(gm)
        gm.point_at(at(7))
        pictures.append(players_pixels(gm))
        assert pictures[-1] != without_route
    assert pictures[0] == pictures[1]


def test_a_route_ends_where_the_black_begins():
    pictures = []
    for last in (at(6), at(5, 6)):
        gm = gm_in_battle()
        paint_fog(gm.session, HexSet.of([at(5), at(6), at(5, 6)]), "cover")
        assert gm.session.order(SetPlan(1, Plan(steps=(Step(at(4)), Step(at(5)), Step(last))))) is None
        gm.press("ctrl+p")
        pictures.append(players_pixels(gm))
    assert pictures[0] == pictures[1]


def test_no_caption_lies_on_the_map():
    gm = gm_in_battle()
    gm.press("ctrl+p")
    gm.click_on("trooper")
    gm.run()
    viewport = gm.table_screen.players_screen.map.camera.viewport
    captions = [mark.rect for mark in gm.players.ui.marks if mark.kind == "text"]
    assert gm.players.sees("Trooper") and viewport.collidelist(captions) < 0
