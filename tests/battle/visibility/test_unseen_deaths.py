"""A civilian's marker shows what the team knows, and not what has become of the civilian."""

from game.draw.draw_list import draw_list_of
from game.model.scenario import Objective
from game.ordering.landmarks import landmarks_of
from tests.support.skirmish import at, fire, put
from tests.support.staging import CALM, SCREEN, fight


def test_the_marker_of_a_hostage_who_dies_unseen_stays():
    rescue = Objective("commandos", "escort", zone="home", count=1)
    units = put("cc", 2), put("civilian", 20), put("stalker", 21), put("civilian", 30)
    battle = fight(*units, objectives=[rescue], cells=SCREEN, data=CALM)
    before = battle.view("commandos")
    battle.script(attack=[(9, 8)]).plan(3, fire("claws", 2)).through(10)
    after = battle.view("commandos")
    assert battle.unit(2).dead
    assert [ghost.at for ghost in after.ghosts] == [at(20), at(30)]
    assert draw_list_of(after).ghosts == draw_list_of(before).ghosts
    assert landmarks_of(after, rescue) == landmarks_of(before, rescue)
