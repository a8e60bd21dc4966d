"""Who could shoot whom from a hex."""

from game.planning.lines_of_fire import lines_of_fire_at
from tests.support.skirmish import Skirmish, at, put


def test_the_lines_of_fire_tell_who_can_shoot_and_what_blocks():
    battle = Skirmish.of(put("cc", 5, 10), put("trooper", 20), put("skitter", 12, 10), cells={at(8): "wall"})
    view = battle.view("commandos")
    skitter, trooper = lines_of_fire_at(view, view.units[1], at(7))
    assert (skitter.can_shoot, skitter.can_be_shot) == (True, False)
    assert (trooper.can_shoot, trooper.can_be_shot, trooper.blocked_at) == (False, False, at(8))
    assert [each.can_be_shot for each in lines_of_fire_at(view, view.units[1], at(9))] == [False, True]
