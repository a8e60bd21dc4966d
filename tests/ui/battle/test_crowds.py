"""The battle screen among many units."""

from itertools import combinations

from game.draw import overlays
from tests.support.battle_screens import drill
from tests.support.skirmish import at, put


def test_a_civilian_keeps_their_key_when_another_joins():
    player = drill(put("cc", 5), put("civilian", 10, name="Ana"), put("civilian", 4, name="Bo"), put("skitter", 36))
    player.finish_turn()
    player.press("2")
    assert player.orders.unit.name == "Bo"
    player.press("1")
    player.click_on(at(9))
    player.finish_turn()
    player.press("2")
    assert player.orders.unit.name == "Bo"
    player.press("3")
    assert player.orders.unit.name == "Ana"


def test_no_labels_overlap_in_a_close_melee(monkeypatch):
    skitters = [put("skitter", *place) for place in ((11, 5), (9, 4), (10, 6), (9, 5), (12, 5), (9, 6), (11, 6))]
    player = drill(put("cc", 10, 5), put("stalker", 10, 4), *skitters)
    player.click_on("stalker")
    player.point_at(at(11, 4))
    player.settle()
    boxes = []
    draw_pill = overlays.draw_pill
    monkeypatch.setattr(overlays, "draw_pill", lambda *args, **more: boxes.append(draw_pill(*args, **more)))
    player.move(player.pixel(at(11, 4)))
    drawn = {tuple(box): box for box in boxes if box.width}.values()
    assert len(drawn) >= 3
    assert not any(one.colliderect(other) for one, other in combinations(drawn, 2))
