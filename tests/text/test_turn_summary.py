"""The few lines that end a turn."""

from game.model.edits import SetCondition
from game.text.turn_summary import turn_summary
from tests.support.skirmish import fire, put
from tests.support.staging import FAR, SCREEN, fight


def summary_for(battle, side):
    return turn_summary([each for each in battle.side_reports(side) if each.clock.turn == 1], battle.view(side))


def test_each_side_reads_the_turn_from_its_own_point_of_view():
    battle = fight(put("cc", 2, name="Ash"), put("skitter", 6), put("skitter", 8, 9))
    battle.script(attack=[(9, 8)]).plan(1, fire("laser", 2)).through(10)
    assert summary_for(battle, "commandos") == ["Felled: Skitter 1", "We hit 1 of 1"]
    assert summary_for(battle, "aliens") == ["Lost: Skitter 1 (to Ash)", "They hit 1 of 1"]


def test_the_damage_to_a_friend_is_added_up():
    battle = fight(put("cc", 2, name="Ash"), put("cc", 9, side="red"), put("cc", 9, 8, side="red"))
    battle.script(attack=[(9, 8)] * 2).plan(2, fire("laser", 1)).plan(3, fire("laser", 1)).through(10)
    assert summary_for(battle, "commandos")[0] == f"Hurt: Ash −{230 - battle.unit(1).ip}"


def test_a_fight_out_of_sight_is_not_told():
    battle = fight(put("cc", 2), put("cc", 20, side="red"), put("skitter", 24), FAR, cells=SCREEN)
    battle.script(attack=[(9, 8)]).plan(2, fire("laser", 3)).through(10)
    assert battle.unit(3).dead
    assert summary_for(battle, "commandos") == ["No shots, and nobody new in sight."]


def test_a_rage_is_told():
    battle = fight(put("cc", 2, name="Ash"), FAR, switches=["strain"])
    battle.through(2)
    battle.edit(SetCondition(1, "berserk", True))
    assert summary_for(battle, "commandos")[0] == "Strain: Ash goes berserk"
