"""What the map shows at the GM's table."""

from game.draw.draw_list import draw_list_of
from game.gm.table_fog import paint_fog
from game.model.edits import Drag, SetPicture
from tests.support.boards import board_of
from tests.support.gm_table import Gm, gm_in_battle
from tests.support.skirmish import at, put, scenario_of


def test_the_map_opens_on_the_players_side_though_it_was_placed_last():
    gm = Gm(scenario_of(put("trooper", 150), put("cc", 3), board=board_of(None, 160, 12)))
    gm.settle()
    assert gm.table_screen.context.map.camera.shows(at(3))


def test_a_last_sighting_keeps_the_picture_that_was_seen():
    gm = gm_in_battle(put("cc", 3), put("skitter", 6), cells={(12, row): "wall" for row in range(16)})
    assert gm.session.edit(SetPicture(2, "seen")) is None
    assert gm.session.edit(Drag(2, at(20))) is None
    assert gm.session.edit(SetPicture(2, "unseen")) is None
    [placed] = draw_list_of(gm.session.battle.view(gm.named("cc").side)).ghosts.values()
    assert placed.token.appearance.picture == "seen"


def test_the_shading_on_the_kept_ground_follows_the_players_fog():
    gm = gm_in_battle(put("cc", 3), put("skitter", 6))
    gm.press("ctrl+5")

    def brightness_after(paint):
        paint_fog(gm.session, gm.session.battle.view(None).board.hexes, paint)
        for _ in range(4):
            gm.window.redraw()
            gm.settle()
        return sum(gm.window.surface.get_at(gm.pixel(at(9, 8)))[:3])

    revealed = brightness_after("reveal")
    assert brightness_after("cover") < 0.8 * revealed
    assert brightness_after("reveal") == revealed
