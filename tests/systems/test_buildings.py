"""Doors, windows, roofs and floors in a battle."""

import pytest

from components.actions import Attack
from components.plan import RelativeMove, Step
from game.battle.visibility.spectators import spectator_view
from game.draw.roofs import board_with_roofs
from game.model.events import Attacked, Checked, DoorChanged
from game.model.orders import Refusal
from game.planning.pointing import Pointing, Tool, proposal_at, proposals_at
from game.rules.combat.attack import in_cover, path_refusal
from game.rules.doors import door_at
from game.text.descriptions import hex_words
from game.text.narration import log_text
from systems.actions.open_door import OpenDoor
from systems.actions.scan import Scan
from systems.actions.shut_door import ShutDoor
from tests.support.plans import board_from_plan
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk


def corridor(letters, *units, ceilings=(), floors=None, links=(), **options):
    """A battle on a board of one row. Each unit is a type, a column and perhaps some options."""
    board = board_from_plan(letters, ceilings, floors, links)
    return Skirmish.of(*(put(unit, column, 0, **dict(*rest)) for unit, column, *rest in units), board=board, **options)


def state(battle, column, side=None):
    return door_at(battle.view(side).board, at(column, 0))


def log_of(battle, side):
    view = battle.view(side)
    return log_text(battle.side_reports(side), view.settings, view.game_data, view.board)


def test_walking_opens_a_door_for_one_more_allowance_and_a_deed_shuts_it():
    battle = corridor("..D....", ("cc", 0), ("skitter", 6))
    assert list(battle.view("commandos").units) == [1]
    battle.plan(1, ShutDoor(5, at=at(2, 0)), steps=walk(0, 3, 0)).through(4)
    assert (state(battle, 2), battle.unit(1).progress.used) == ("open", 4)
    battle.through(5)
    assert state(battle, 2) == state(battle, 2, "commandos") == "shut"
    log = log_of(battle, "commandos")
    assert (log.count("opens a door"), log.count("shuts a door")) == (1, 1)


def test_spectators_of_a_battle_without_fog_see_its_doors_open():
    battle = corridor(".D.", ("cc", 0), fog=False)
    battle.plan(1, steps=walk(0, 2, 0)).through(2)
    assert door_at(spectator_view(battle.scene).board, at(1, 0)) == "open"


def test_a_door_is_not_shut_on_a_unit():
    battle = corridor(".O.", ("cc", 0), ("cc", 1))
    battle.plan(1, ShutDoor(5, at=at(1, 0))).through(5)
    assert state(battle, 1) == "open"


@pytest.mark.parametrize(
    ("items", "roll", "result"), [((), FAILS, "locked"), ((), PASSES, "open"), (("key",), FAILS, "open")]
)
def test_a_locked_door_takes_a_key_or_a_check(items, roll, result):
    battle = corridor(".L.", ("soldier", 0, {"items": items}))
    battle.script(open_door=[roll])
    assert battle.try_plan(1, steps=walk(0, 2, 0)) == Refusal.BAD_ROUTE
    battle.plan(1, OpenDoor(5, at=at(1, 0))).through(5)
    assert state(battle, 1) == result
    assert len(battle.seen(Checked, purpose="open_door")) == (0 if items else 1)


@pytest.mark.parametrize(("letter", "name"), [("L", "Broken door"), ("W", "Broken window")])
def test_a_door_or_window_can_be_shot_out_from_indoors_and_then_walked_through(letter, name):
    battle = corridor(f"...{letter}.", ("cc", 0), ceilings=range(3), seed=3)
    for _ in range(4):
        if battle.scene.board.terrain(at(3, 0)).ip:
            battle.plan(1, fire("laser", at=at(3, 0)), fire("laser", cycle=2, at=at(3, 0))).through(10)
    assert battle.scene.board.terrain(at(3, 0)).name == name
    battle.plan(1, steps=walk(0, 4, 0)).through(10)
    assert battle.unit(1).at == at(4, 0)


def test_a_window_gives_cover_to_whoever_is_behind_it():
    battle = corridor(".W.....", ("soldier", 0), ("cc", 6, {"side": "aliens"}))
    inside, outside = battle.unit(1), battle.unit(2)
    assert in_cover(battle.scene, outside.at, outside.height, inside)
    assert not in_cover(battle.scene, inside.at, inside.height, outside)


def test_a_big_unit_breaks_the_doors_that_it_walks_into():
    board = board_from_plan("....L.... " * 5)
    battle = Skirmish.of(put("trooper", 0, 2), board=board)
    battle.plan(1, steps=walk(0, 5, 2)).through(10)
    assert [door_at(battle.scene.board, board.grid.hex_at(4, row)) for row in range(5)] == [
        "locked",
        *["broken"] * 3,
        "locked",
    ]


def test_a_door_opened_out_of_sight_is_unknown_until_it_is_seen():
    def played(opens):
        battle = corridor("..D..D...", ("cc", 0), ("skitter", 6))
        if opens:
            battle.plan(2, steps=(Step(at(5, 0)), Step(at(6, 0)), Step(at(7, 0))))
        battle.through(10)
        return battle

    battle, other = played(True), played(False)
    assert (state(battle, 5), state(battle, 5, "aliens"), state(battle, 5, "commandos")) == ("open", "open", "shut")
    assert battle.view("commandos").board == other.view("commandos").board
    assert battle.view("commandos").knowledge == other.view("commandos").knowledge
    assert log_of(battle, "commandos") == log_of(other, "commandos")
    assert not battle.seen(DoorChanged, "commandos")
    battle.plan(1, steps=walk(0, 2, 0)).through(10)
    assert state(battle, 5, "commandos") == "open"


def test_a_room_is_a_roof_until_a_side_has_seen_inside():
    battle = corridor("..D..D..#", ("cc", 0), ceilings=range(2, 9))

    def roofed():
        shown = board_with_roofs(battle.view("commandos"))
        return [column for column in (3, 4, 6, 7) if shown.terrain(at(column, 0)).solid]

    assert roofed() == [3, 4, 6, 7]
    assert "Roof" in hex_words(battle.view("commandos"), at(3, 0))
    battle.plan(1, OpenDoor(5, at=at(2, 0)), steps=walk(0, 1, 0)).through(10)
    battle.plan(1, ShutDoor(5, at=at(2, 0))).through(10)
    assert roofed() == [6, 7]
    assert board_with_roofs(battle.view(None)) is battle.view(None).board


UPSTAIRS = {"floors": dict.fromkeys(range(3, 7), 1), "links": [((0, 0), (6, 0))]}


def test_nothing_passes_to_the_next_hex_on_another_floor():
    battle = corridor(".......", ("cc", 2), ("skitter", 3), ("civilian", 4), **UPSTAIRS)
    for weapon in battle.scene.game_data.weapons:
        assert path_refusal(battle.scene, battle.unit(1), Attack(1, weapon), battle.unit(2))
    battle.plan(1, Scan(5)).through(5)
    assert list(battle.view("commandos").units) == [1]


def test_a_follower_takes_the_stairs_and_units_fight_through_them():
    battle = corridor(".......", ("cc", 2), ("cc", 3), **UPSTAIRS)
    battle.plan(1, relative_move=RelativeMove(2, "follow")).through(10)
    assert battle.unit(1).at == at(4, 0)
    assert "takes the stairs" in log_of(battle, "commandos")
    battle = corridor(".......", ("cc", 0), ("skitter", 6), seed=1, **UPSTAIRS)
    battle.plan(1, fire("punch", 2)).through(5)
    assert battle.only(Attacked, unit=1).target == 2


def test_a_click_opens_a_locked_door_and_a_right_click_offers_to_shut_an_open_one():
    view = corridor("..O..L.", ("cc", 0)).view("commandos")
    unit = view.units[1]
    assert proposal_at(view, unit, Pointing(at(5, 0), Tool())).action == OpenDoor(5, at=at(5, 0))
    assert ShutDoor(5, at=at(2, 0)) in [each.action for each in proposals_at(view, unit, Pointing(at(2, 0), Tool()))]
