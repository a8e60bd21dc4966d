from game.base.hexes import distance
from game.model.events import Attacked
from tests.support.boards import board_of
from tests.support.gm_table import Gm, gm_in_battle
from tests.support.skirmish import at, put, scenario_of


def gm_measuring(mode, *units, **options):
    """A GM with the Measure tool in one of its modes, on a map with a commando and `units`."""
    gm = Gm(scenario_of(put("cc", 3), *units, **options))
    gm.click("Measure")
    gm.click(mode)
    return gm


def test_the_ruler_goes_round_corners_and_counts_metres():
    gm = gm_measuring("Ruler", board=board_of(None, 30, 16, metres_per_hex=10))
    gm.click_on(at(3, 3))
    gm.point_at(at(7, 3))
    assert gm.sees("4 hexes · 40 m")
    gm.click_on(at(7, 3))
    gm.click_on(at(4, 6), holding="shift")
    assert gm.sees("7 hexes · 70 m")
    assert gm.sees("Straight there") and gm.sees(f"{distance(at(3, 3), at(4, 6))} hexes")


def test_the_sight_line_names_its_blocker_and_agrees_with_the_shot():
    for cells, words, shots in (({at(6): "wall"}, "Blocked by wall", 0), ({}, "In plain sight", 1)):
        gm = gm_measuring("Sight line", put("skitter", 9), cells=cells)
        gm.click_on("cc")
        gm.click_on("skitter")
        assert gm.sees(words)
        assert gm.sees(gm.view.board.grid.name_of(at(6))) == bool(cells)
        gm.run()
        gm.press("l")
        gm.click_on("skitter")
        gm.run()
        assert sum(isinstance(event, Attacked) for event in gm.session.battle.reports[-1].events) == shots


def test_a_sight_line_names_an_empty_hex_and_the_opacity_that_it_crosses():
    gm = gm_in_battle(cells={at(5): "thin_woods"})
    gm.press("ctrl+4", "s")
    gm.click_on("cc")
    gm.point_at(at(7))
    assert gm.sees("To empty hex") and gm.sees("Opacity crossed") and not gm.sees("In plain sight")
    gm.press("m")
    assert gm.sees("Farthest for free")


def test_the_field_of_view_is_from_any_hex():
    gm = gm_measuring("Field of view", put("skitter", 9), cells={at(6, row): "wall" for row in range(12)})
    gm.point_at(at(4, 7))
    assert gm.sees("1 unit in sight") and gm.texts().count("Skitter 1") == 1
    gm.point_at(at(9, 7))
    assert gm.sees("1 unit in sight") and gm.texts().count("Skitter 1") == 2


def test_reach_and_leaps_are_for_the_chosen_type():
    gm = gm_measuring("Leap")
    gm.click_on(at(8, 8))
    assert gm.sees("Commando leaps")
    gm.choose("Empty hex", "Civilian")
    assert gm.sees("Civilian has no leap")
    gm.click("Reach")
    assert gm.sees("Civilian walks") and gm.sees("0 hexes")


def test_strays_and_blasts_say_who_is_in_danger():
    ana = put("civilian", 10, 6, name="Ana")
    ben = put("civilian", 4, 12, name="Ben")
    gm = gm_measuring("Stray zone", put("trooper", 8), ana, ben)
    gm.click_on("cc")
    gm.click_on("trooper")
    assert gm.sees("25% to stray") and gm.sees("Ana") and not gm.sees("Ben")
    gm.click("Blast")
    gm.click_on(at(5, 11))
    assert gm.sees("Ben") and not gm.sees("Ana")
    assert gm.session.battle.journal == []


def test_hex_numbers_and_contours_switch():
    gm = Gm("high-pass")
    pictures = []
    for key in ("ctrl+4", "ctrl+n", "ctrl+l"):
        gm.press(key)
        gm.settle()
        pictures.append(gm.screenshot().subsurface(gm.table_screen.context.map.camera.viewport).copy().get_buffer().raw)
    assert len(set(pictures)) == 3
