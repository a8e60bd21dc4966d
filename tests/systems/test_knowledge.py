"""What each team sees and remembers."""

from game.model.events import Stepped
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk
from tests.support.staging import SCREEN


def test_an_enemy_is_remembered_where_it_was_last_seen():
    cells = {at(q, r): "dense_woods" for q in range(13, 30) for r in range(16)}
    battle = Skirmish.of(put("cc", 2), put("soldier", 12, side="red"), cells=cells).plan(2, steps=walk(12, 20))
    battle.through(10)
    view = battle.view("commandos")
    assert (list(view.units), [(ghost.unit, ghost.at) for ghost in view.ghosts]) == ([1], [(2, at(14))])
    assert [event.to for event in battle.seen(Stepped, "commandos")] == [at(13), at(14)]


def test_an_attacker_gives_its_hex_away_to_its_targets_side_for_that_phase():
    battle = Skirmish.of(put("cc", 2), put("bulwark", 20), cells=SCREEN).plan(2, fire("spore_mortar", at=at(2)))
    battle.through(4)
    assert battle.view("commandos").units[2].at == at(20)
    battle.through(5)
    assert [ghost.at for ghost in battle.view("commandos").ghosts] == [at(20)]


def test_an_item_taken_out_of_sight_is_still_remembered():
    battle = Skirmish.of(put("cc", 2), put("cc", 20, side="red"), cells=SCREEN, items=[lying("case", 21)])
    battle.plan(2, PickUp(5, item=3)).through(5)
    assert (battle.view("commandos").items[3].at, battle.view("red").items[3].carrier) == (at(21), 2)


def test_a_carried_body_is_in_view_with_its_bearer():
    battle = Skirmish.of(put("cc", 2), put("skitter", 3, ip=0), put("cc", 9, side="red"))
    battle.plan(1, PickUp(5, item=2)).through(5)
    assert [battle.view(side).units[2].carrier for side in ("commandos", "red")] == [1, 1]
