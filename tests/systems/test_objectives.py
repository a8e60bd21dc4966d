"""Leaving by an exit, and sides that drop out of a battle."""

from game.model.edits import Drag, Remove
from game.model.events import Left
from game.model.orders import Concede, Refusal
from game.model.scenario import Objective, Side, Zone
from tests.support.skirmish import Skirmish, at, put, walk
from tests.support.staging import FAR, fight, kill


def test_a_unit_leaves_by_its_exit_only_when_told():
    sides = {"commandos": Side(exit="out"), "aliens": Side()}
    battle = Skirmish.of(put("cc", 2), put("cc", 2, 6), zones=[Zone("out", (at(3), at(3, 6)))], sides=sides)
    battle.plan(1, steps=walk(2, 3), leave=True).plan(2, steps=walk(2, 3, 6)).through(10)
    assert battle.only(Left).unit == 1


def test_a_team_wins_together_and_a_conceding_side_leaves_the_rest_to_fight():
    sides = {"a": Side(team="us"), "b": Side(team="us"), "c": Side(), "d": Side()}
    battle = fight(*(put("cc", 3 * n + 2, side=side) for n, side in enumerate(sides)), sides=sides)
    battle.order("d", Concede())
    assert (battle.outcome, battle.unit(4).place) == (None, None)
    assert battle.order("d", Concede()) is Refusal.NOT_YOURS
    kill(battle, 3)
    assert battle.outcome.winners == ("a", "b")


def test_a_side_that_fails_while_others_fight_on_is_withdrawn_without_its_load_or_its_reinforcements():
    units = put("cc", 2, items=("case",)), put("cc", 4, turn=2), put("civilian", 9), put("cc", 12, side="red"), FAR
    battle = fight(*units, objectives=[Objective("commandos", "casualties")])
    kill(battle, 4)
    battle.through(10)
    assert (battle.outcome, battle.seen(Left), battle.scene.items[2].at) == (None, [Left(1)], at(2))
    assert ([unit.id for unit in battle.scene.standing], battle.view("red").ghosts) == ([5, 6], ())


def test_a_unit_that_the_gm_removes_need_not_be_destroyed_and_a_cleared_body_still_counts():
    marked = [put("trooper", column, tag="marked") for column in (10, 12, 14)]
    battle = fight(put("cc", 2), *marked, FAR, objectives=[Objective("commandos", "destroy", "marked")])
    kill(battle, 2)
    battle.edit(Remove(2))
    battle.edit(Remove(3))
    battle.advance()
    assert battle.outcome is None
    kill(battle, 4)
    assert battle.scene.objective_progress[0].done == 2
    assert battle.outcome.winners == ("commandos",)


def test_a_unit_that_the_gm_removes_need_not_escape_unless_it_is_put_back():
    battle = fight(put("cc", 2), put("cc", 9), FAR, objectives=[Objective("commandos", "escape", zone="home")])
    needed = []
    for edit in (Remove(2), Drag(2, at(9))):
        battle.edit(edit)
        battle.advance()
        needed.append(battle.scene.objective_progress[0].needed)
    assert needed == [1, 2]
