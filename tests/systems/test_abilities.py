"""The abilities of the Breeder, Warden, Burrower and Spotter."""

import pytest

from components.actions import Attack
from game.ai.player import decide
from game.base.hexes import ring
from game.files.game_data import data_with
from game.model import events
from game.model.edits import Drag, Remove, SetCondition, SetVitals
from game.model.orders import Concede, Refusal
from game.model.unit import gap
from game.planning.forecast import forecast
from game.rules.combat.attack import line_up
from game.rules.sight.unit_sight import can_see
from game.session.pauses import must_ask
from systems.abilities.burrowing import NO_MARK, Burrow
from systems.optional.positions.hazards import LayMine
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import SCREEN, refusal_of

GOOD_ROLLS = [(9, 8)] * 8


def skitters(battle):
    return [unit for unit in battle.scene.standing if unit.identity.type == "skitter"]


def computer_plays(battle, side):
    for order in decide(battle.view(side), "normal", 1):
        assert battle.order(side, order) is None
    return battle


def test_a_breeder_lays_one_skitter_beside_itself_each_turn_up_to_the_limit():
    battle = Skirmish.of(put("cc", 2), put("breeder", 20), data={"rulings": {"most_laid": 2}}, rules="advanced")
    counts = []
    for _ in range(3):
        battle.through(10)
        counts.append(len(skitters(battle)))
    assert counts == [1, 2, 2]
    assert [(gap(each, battle.unit(2)), each.side) for each in skitters(battle)] == [(1, "aliens")] * 2
    placed = Skirmish.of(put("skitter", 2), rules="advanced").unit(1)
    assert skitters(battle)[0].ip == placed.ip, "The rule modules set it up, as they do any unit."


def test_a_stunned_breeder_lays_nothing():
    battle = Skirmish.of(put("cc", 2), put("breeder", 20))
    battle.edit(SetCondition(2, "stunned", True))
    battle.through(10)
    assert not skitters(battle)


def defence(scene, target):
    return line_up(scene, scene.units[1], fire("laser", target), scene.units[target]).roll.dv


def test_a_warden_adds_twenty_within_four_metres_once_and_not_to_itself():
    wardens = put("warden", 20), put("warden", 20, 6)
    scene = Skirmish.of(put("cc", 2), put("stalker", 16), put("stalker", 15, 4), *wardens).scene
    assert [defence(scene, id) for id in (2, 3, 4)] == [70, 50, 30]


def test_a_preview_knows_nothing_of_a_warden_out_of_view():
    battle = Skirmish.of(put("cc", 2), put("stalker", 16), put("warden", 18, hidden=True))
    assert (defence(battle.view("commandos"), 2), defence(battle.scene, 2)) == (50, 70)


def burrowed(*others, **options):
    """A Burrower (1) has gone down in phase 5, to come up under the commando (2) at column 10."""
    battle = Skirmish.of(put("burrower", 25), put("cc", 10, items=("mine",)), *others, **options)
    battle.script(attack=GOOD_ROLLS).plan(1, Burrow(5, at=at(10))).through(5)
    return battle


def test_a_burrower_is_gone_for_a_cycle_and_marks_where_it_comes_up():
    battle = burrowed(mode="solo")
    view = battle.view("commandos")
    assert (1 in view.units, view.ghosts, battle.outcome) == (False, (), None)
    assert [item.place for item in view.items.values() if item.type.warns] == [at(10)]
    battle.through(9)
    assert battle.unit(1).place is None
    battle.through(10)
    assert battle.only(events.Damaged).amount == 50
    assert gap(battle.unit(1), battle.unit(2)) == 1
    assert not [item for item in battle.view("commandos").items.values() if item.type.warns]


def test_the_mark_in_a_forecast_does_not_take_the_place_of_a_friends_target():
    battle = Skirmish.of(put("burrower", 25), put("trooper", 20), put("cc", 10))
    battle.plan(1, Burrow(5, at=at(10))).plan(2, fire("spike_gun", 3, cycle=2))
    view = battle.view("aliens")
    assert forecast(view, view.units[2]).final.activity.done == (7,)
    assert forecast(view, view.units[1]).end == at(10)


def test_stepping_off_the_mark_and_laying_a_mine_turns_the_tables():
    battle = burrowed(switches=["positions"]).plan(2, LayMine(10, item=3), steps=walk(10, 8))
    battle.through(10)
    assert battle.unit(1).at == at(10)
    assert [(event.unit, event.amount) for event in battle.seen(events.Damaged)] == [(1, 70)]


@pytest.mark.parametrize("to", [at(3), at(20)])
def test_it_cannot_come_up_too_far_away_or_on_a_roof(to):
    battle = Skirmish.of(put("burrower", 30), put("cc", 2), cells={at(20): "building"})
    if battle.try_plan(1, Burrow(5, at=to)) is None:
        battle.through(5)
    assert battle.unit(1).place == at(30)


def test_the_computer_burrows_under_an_enemy_and_gets_off_a_mark():
    battle = computer_plays(Skirmish.of(put("burrower", 25), put("cc", 10), put("trooper", 40)), "aliens")
    battle.through(5)
    assert battle.only(events.Acted, deed="burrow").at == at(10)
    computer_plays(battle, "commandos").through(10)
    assert not battle.seen(events.Attacked, weapon="eruption")


def mortar_shot(*others, cells=None):
    data = {"weapons": {"spore_mortar": {"range": 10}}}
    scene = Skirmish.of(put("bulwark", 38), put("cc", 2), put("trooper", 6, 9), *others, cells=cells, data=data).scene
    return line_up(scene, scene.units[1], Attack(4, "spore_mortar", target=2), scene.units[2])


def test_a_mortar_reaches_what_a_spotter_sees_and_not_what_any_other_alien_does():
    assert mortar_shot() is Refusal.OUT_OF_RANGE
    assert mortar_shot(put("spotter", 15)).target.id == 2
    assert mortar_shot(put("spotter", 15), cells={at(9): "building"}) is Refusal.OUT_OF_RANGE


def test_the_computer_walks_a_spotter_into_sight_but_not_close():
    wall = {at(20, row): "building" for row in range(2, 9)}
    battle = Skirmish.of(put("spotter", 22), put("cc", 4), put("trooper", 6, 12), cells=wall)
    assert not can_see(battle.scene, battle.unit(1), battle.unit(2))
    computer_plays(battle, "aliens").through(10)
    assert can_see(battle.scene, battle.unit(1), battle.unit(2))
    assert gap(battle.unit(1), battle.unit(2)) >= 14


def test_a_users_own_entry_keeps_its_meaning_under_an_id_that_we_ship_later():
    own = {"units": {"warden": {"like": "soldier", "name": "Prison warden"}}, "items": {"mine": {"name": "Mine key"}}}
    game_data = data_with(own, "test")
    assert (game_data.units["warden"].ward, game_data.units["warden"].weapons[0]) == (0, "rifle")
    assert game_data.items["mine"].bursts == ""
    assert data_with({"units": {"warden": {"ip": 5}}}, "test").units["warden"].ward == 20
    assert data_with({"items": {"battery": {"name": "Cell"}}}, "test").items["battery"].charge == 60


def test_the_computer_keeps_a_warden_behind_the_friend_that_it_shields():
    battle = Skirmish.of(put("cc", 2), put("breeder", 20), put("warden", 20, 12))
    computer_plays(battle, "aliens").through(10)
    commando, breeder, warden = (battle.unit(id) for id in (1, 2, 3))
    assert gap(warden, breeder) <= 4
    assert gap(warden, commando) > gap(breeder, commando)


def test_a_breeder_with_no_room_beside_it_lays_nothing_then_or_later():
    size = Skirmish.of(put("breeder", 20)).unit(1).radius
    crowd = [put("soldier", *place, "aliens") for place in ring(at(20), size + 1)]
    battle = Skirmish.of(put("breeder", 20), *crowd)
    battle.through(10)
    assert len(battle.scene.units) == 1 + len(crowd)


@pytest.mark.parametrize("edit", [SetVitals(1, ip=0), Remove(1), Drag(1, at(30)), None])
def test_a_burrower_that_is_felled_removed_placed_or_conceded_underground_never_bursts(edit):
    battle = burrowed(put("cc", 2, 12, side="red"), mode="solo")
    assert (battle.edit(edit) if edit else battle.order("aliens", Concede())) is None
    battle.through(10)
    battle.through(10)
    assert not battle.seen(events.WentOff) + battle.seen(events.Arrived)
    assert not [item for item in battle.scene.items.values() if item.type.warns and item.place]


def test_a_burrower_comes_up_though_the_gm_has_removed_its_mark():
    battle = burrowed()
    battle.edit(Remove(next(item.id for item in battle.scene.items.values() if item.type.warns)))
    battle.through(10)
    assert battle.only(events.WentOff).at == at(10)


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_the_computer_plans_while_its_burrowers_mark_is_out_of_its_sight(level):
    units = put("burrower", 25), put("cc", 5), put("trooper", 30), put("cc", 34)
    battle = Skirmish.of(*units, cells=SCREEN).plan(1, Burrow(5, at=at(5)))
    battle.through(5)
    view = battle.view("aliens")
    assert not view.items
    assert decide(view, level, 1)


def test_a_users_own_tremor_is_not_taken_for_a_burrowers_mark():
    battle = Skirmish.of(put("burrower", 25), put("cc", 10), data={"items": {"tremor": {"name": "Seismograph"}}})
    battle.plan(1, Burrow(5, at=at(10))).through(5)
    assert [item.name for item in battle.scene.items.values()] == ["Tremor"]
    battle.through(10)
    assert battle.only(events.WentOff).weapon == "eruption"


def test_nothing_burrows_if_the_mark_is_changed_not_to_burst():
    battle = Skirmish.of(put("burrower", 25), put("cc", 10), data={"items": {"tremor": {"bursts": ""}}})
    assert refusal_of(battle, Burrow(5, at=at(10))) == NO_MARK


def mined():
    """The commando (1) has laid its mine (2) at column 10, and the Trooper (3) has been told to walk up to it."""
    battle = Skirmish.of(put("cc", 10, items=("mine",)), put("trooper", 14), switches=["positions"])
    battle.script(attack=GOOD_ROLLS).plan(1, LayMine(5, item=2)).through(5)
    return battle.plan(3, steps=walk(14, 12))


@pytest.mark.parametrize("edit", [SetVitals(1, ip=0), Remove(1)])
def test_a_mine_outlasts_its_layer(edit):
    battle = mined()
    battle.edit(edit)
    battle.through(10)
    assert battle.only(events.Damaged, unit=3).amount == 70


def test_a_mine_that_the_gm_removes_is_gone():
    battle = mined()
    battle.edit(Remove(2))
    battle.through(10)
    assert (battle.unit(3).at, battle.seen(events.WentOff)) == (at(12), [])


def test_in_hotseat_everyone_is_asked_before_a_burrower_comes_up_and_only_then():
    quiet = Skirmish.of(put("burrower", 25), put("cc", 10), mode="hotseat")
    quiet.through(5)
    assert not must_ask(quiet, "commandos", "turn", hotseat=True)
    battle = burrowed(mode="hotseat")
    assert must_ask(battle, "commandos", "turn", hotseat=True)
    battle.through(6)
    assert not must_ask(battle, "commandos", "turn", hotseat=True)
