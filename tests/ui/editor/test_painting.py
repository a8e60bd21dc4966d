def test_brush_line_box_and_fill_each_paint_one_step_that_can_be_undone(gm):
    gm.click("Water")
    gm.stroke((1, 1), (4, 1), (6, 1))
    water = {(column, 1) for column in range(1, 7)}
    assert gm.cells("water") == water
    gm.click("Wall")
    gm.press("l")
    gm.stroke((0, 4), (3, 7), (11, 4))
    assert gm.cells("wall") == {(column, 4) for column in range(12)}
    gm.click("Swamp")
    gm.press("f")
    gm.tap(5, 7)
    assert gm.cells("swamp") == {(column, row) for column in range(12) for row in range(5, 9)}
    gm.click("Building")
    gm.click("Thatch")
    gm.click("Height, m +")
    gm.press("r")
    gm.stroke((10, 2), (8, 0))
    assert len(gm.cells("building")) == 9
    assert (gm.ground(9, 1).look, gm.ground(9, 1).height) == ("thatch", 650)
    gm.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert gm.cells(lambda ground: ground.terrain != "flat") == water
    gm.press("ctrl+z")
    assert (gm.cells("water"), gm.sees("Not saved")) == (set(), False)
    gm.press("ctrl+y", "ctrl+shift+z")
    assert len(gm.cells("wall")) == 12


def test_a_stroke_raises_each_hex_once_and_a_right_click_copies_a_level(gm):
    gm.press("e")
    gm.stroke((2, 2), (4, 2), (2, 2))
    gm.tap(3, 2)
    assert [gm.ground(column, 2).elevation for column in range(1, 6)] == [0, 40, 80, 40, 0]
    gm.tap(3, 2, button=3)
    gm.tap(8, 6)
    assert gm.ground(8, 6).elevation == 80
    gm.click("Smooth")
    gm.tap(8, 6)
    assert gm.ground(8, 6).elevation == 10


def test_a_current_follows_the_stroke_and_keeps_to_the_water(gm):
    gm.click("Water")
    gm.stroke((2, 4), (6, 4))
    gm.press("c", "]")
    gm.stroke((7, 4), (6, 4), (1, 4))
    assert gm.cells(lambda ground: ground.current) == gm.cells("water")
    assert {gm.draft.board.grid.heading(gm.ground(column, 4).towards) for column in range(2, 7)} == {270}
