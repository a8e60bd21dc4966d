"""What each team sees and remembers."""

from components.battlefield import Ghost
from components.identity import Identity
from game.model.edits import Drag
from game.model.events import Sighted, Stepped
from game.model.scenario import Side
from systems.actions.pick_up import PickUp
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk
from tests.support.staging import CALM, HOME, SCREEN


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


def test_a_unit_that_is_seen_to_leave_or_that_joins_the_team_leaves_no_marker():
    sides = {"commandos": Side(), "aliens": Side(exit="home")}
    battle = Skirmish.of(put("cc", 9), put("skitter", 2), put("civilian", 12), zones=[HOME], sides=sides, data=CALM)
    battle.plan(1, steps=walk(9, 11)).plan(2, steps=walk(2, 1), leave=True).through(1)
    assert battle.scene.knowledge["commandos"].ghosts == ()


def test_an_enemy_is_sighted_first_once_and_a_civilian_never():
    battle = Skirmish.of(put("cc", 2), put("stalker", 6), put("civilian", 2, 12), cells=SCREEN, data=CALM)
    for place in (at(20), at(7)):
        battle.edit(Drag(2, place))
    assert battle.seen(Sighted, "commandos") == [
        Sighted(2, "commandos", first=True),
        Sighted(2, "commandos", first=False),
    ]


def test_a_marker_bears_the_last_turn_in_which_its_unit_was_in_view():
    battle = Skirmish.of(put("cc", 2), put("trooper", 6), cells=SCREEN)
    battle.through(10)
    battle.through(0)
    battle.edit(Drag(2, at(20)))
    assert battle.view("commandos").ghosts == (Ghost(2, Identity("trooper", "aliens"), at(6), radius=1, turn=2),)


def test_a_team_knows_a_structures_damage_as_it_last_saw_it():
    wall = at(20)
    battle = Skirmish.of(
        put("cc", 16), put("cc", 24, side="red"), put("skitter", 2), cells=SCREEN | {wall: "barricade"}
    )
    battle.plan(2, fire("laser", at=wall), fire("laser", at=wall, cycle=2)).script(attack=[(4, 5), (3, 5)]).through(1)
    battle.edit(Drag(1, at(4)))
    battle.through(6)
    assert [battle.view(side).damaged for side in ("commandos", "red", "aliens")] == [{wall: 20}, {wall: 35}, {}]
