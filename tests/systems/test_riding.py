"""Vehicles and mounts: boarding, driving, shelter, ramming, wrecks, throwing and leaving the map."""

from components.actions import Special
from components.conditions import Condition
from components.identity import Departed
from components.plan import RelativeMove
from game.model.edits import AddUnit, Drag, Remove, SetCondition, SetVitals
from game.model.events import Attacked, Checked, Damaged, Skipped
from game.model.modifiers import total
from game.model.orders import Refusal
from game.model.scenario import Objective, Placement, Zone
from game.model.unit import gap
from game.rules.combat.attack import line_up
from game.rules.combat.unarmed import special_refusal
from game.rules.riding import ENEMY_ABOARD, NO_SEAT, driver_of
from systems.actions.get_in import GetIn
from systems.actions.get_out import GetOut
from systems.actions.pick_up import PickUp
from tests.support.boards import board_of
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

HITS = (9, 10)
TRAINED = {"units": {"driver": {"like": "soldier", "skills": {"131": 40}}}}


def shot(battle, attacker, weapon, target):
    return line_up(battle.scene, battle.unit(attacker), fire(weapon, target), battle.unit(target))


def test_a_vehicle_goes_nowhere_until_it_is_boarded_and_then_carries_its_rider():
    battle = Skirmish.of(put("jeep", 5), put("cc", 3))
    battle.plan(1, steps=walk(5, 30)).plan(2, GetIn(5, target=1)).through(4)
    assert battle.unit(1).at == at(5)
    battle.through(10)
    assert battle.unit(1).at == battle.unit(2).at == at(23)
    assert battle.scene.occupants[at(23)].id == 1
    assert battle.unit(2).pu == 199


def test_a_rider_gets_out_on_the_side_that_it_chose_and_the_vehicle_stops():
    battle = Skirmish.of(put("jeep", 5), put("cc", 5))
    battle.plan(1, steps=walk(5, 30)).plan(2, GetOut(5, at=at(0))).through(10)
    assert (battle.unit(1).at, battle.unit(2).at, battle.unit(2).radius) == (at(17), at(15), 0)
    assert Condition.DRIVERLESS in battle.unit(1).conditions


def test_boarding_needs_a_seat_a_rider_and_no_enemy_aboard():
    battle = Skirmish.of(put("horse", 5), put("cc", 5), put("cc", 4), put("soldier", 6, side="aliens"))
    battle.plan(3, GetIn(5, target=1)).plan(4, GetIn(5, target=1)).through(5)
    assert [Refusal.named(each.why).value for each in battle.seen(Skipped)] == [NO_SEAT.value, ENEMY_ABOARD.value]
    battle = Skirmish.of(put("horse", 5), put("skitter", 4))
    battle.plan(2, GetIn(5, target=1)).through(5)
    assert battle.unit(2).vehicle is None


def test_an_empty_vehicle_is_taken_over_and_a_civilian_may_ride():
    battle = Skirmish.of(put("jeep", 5, side="aliens"), put("civilian", 3, side="commandos"))
    battle.plan(2, GetIn(5, target=1)).through(5)
    assert battle.unit(1).side == "commandos"
    assert battle.unit(1).working


def test_the_best_driver_drives_and_another_takes_over():
    battle = Skirmish.of(put("jeep", 5), put("cc", 5), put("driver", 5), data=TRAINED)
    assert driver_of(battle.scene, battle.unit(1)).id == 3
    battle.edit(SetCondition(3, Condition.STUNNED, True))
    assert driver_of(battle.scene, battle.unit(1)).id == 2
    battle.edit(SetVitals(2, ip=0))
    assert not battle.unit(1).working


def test_each_keeps_to_the_ground_that_it_crosses():
    river = board_of({(column, row): "water" for column in range(10, 16) for row in range(16)}, 44, 16)
    wet = next(at(column) for column in range(30) if river.ground(at(column)).terrain == "water").q
    for vehicle, start, end, refusal in [
        ("jeep", wet - 2, wet, Refusal.BAD_ROUTE),
        ("horse", wet - 2, wet + 8, None),
        ("boat", wet + 2, wet, None),
        ("boat", wet + 2, wet - 1, Refusal.BAD_ROUTE),
    ]:
        battle = Skirmish.of(put(vehicle, start), put("cc", start), board=river)
        assert battle.try_plan(1, steps=walk(start, end)) is refusal


def test_riders_of_an_open_vehicle_shoot_and_are_shot_but_never_hit_their_own():
    battle = Skirmish.of(put("jeep", 5), put("cc", 5), put("trooper", 8))
    assert shot(battle, 2, "punch", 3).target.id == 3
    assert shot(battle, 3, "bite", 2).target.id == 2
    assert shot(battle, 2, "laser", 1) is Refusal.NO_TARGET
    battle.plan(2, fire("laser", stray_limit=0)).through(1)
    assert battle.seen(Attacked, unit=2, target=3)


def test_riders_of_a_closed_vehicle_are_unseen_unhurt_and_unarmed():
    battle = Skirmish.of(put("truck", 5), put("cc", 5), put("soldier", 12, side="aliens"), fog=False)
    assert set(battle.view("aliens").units) == {1, 3}
    assert shot(battle, 2, "laser", 3) is Refusal.ENCLOSED
    assert shot(battle, 3, "rifle", 2) is Refusal.NO_TARGET
    battle.script(lob=[HITS], attack=[HITS]).plan(3, fire("grenade", at=at(5))).through(4)
    assert [each.unit for each in battle.seen(Damaged)] == [1]


def test_a_unit_seen_to_board_a_closed_vehicle_leaves_no_last_sighting():
    battle = Skirmish.of(put("truck", 5), put("cc", 8), put("trooper", 20))
    battle.plan(2, GetIn(5, target=1)).through(5)
    assert set(battle.view("aliens").units) == {1, 3}
    assert not battle.view("aliens").ghosts


def test_a_passed_check_adds_10_to_the_vehicle_and_its_riders_while_it_moves():
    for roll, bonus in ((PASSES, 10), (FAILS, 0)):
        battle = Skirmish.of(put("jeep", 5), put("driver", 5), put("trooper", 25), data=TRAINED)
        battle.script(driving=[roll]).plan(1, steps=walk(5, 11)).through(2)
        assert [total(shot(battle, 3, "spike_gun", id).defence) for id in (1, 2)] == [25 + bonus, 10 + bonus]
        battle.through(3)
        assert total(shot(battle, 3, "spike_gun", 1).defence) == 25
        assert len(battle.seen(Checked, purpose="driving")) == 1


def test_a_ram_does_half_its_damage_without_a_run_up():
    for start, damage in ((5, 60), (6, 30)):
        battle = Skirmish.of(put("jeep", start), put("cc", start), put("trooper", 11))
        battle.script(attack=[HITS]).plan(1, fire("ram", 3), relative_move=RelativeMove(3)).through(5)
        assert battle.only(Damaged).amount == damage


def test_a_wreck_throws_its_riders_out_and_gives_cover():
    battle = Skirmish.of(put("truck", 8, ip=10), put("cc", 8), put("cc", 8), put("trooper", 20))
    battle.script(attack=[HITS], **{"thrown out": [(7,), (2,)]}).plan(4, fire("spike_gun", 1)).through(2)
    riders = [battle.unit(2), battle.unit(3)]
    assert [(rider.vehicle, gap(rider, battle.unit(1)), rider.ip) for rider in riders] == [
        (None, 1, 223),
        (None, 1, 228),
    ]
    assert riders[0].at != riders[1].at
    assert shot(battle, 4, "spike_gun", 2).cover
    battle.edit(Drag(2, at(13)))
    assert not shot(battle, 4, "spike_gun", 2).cover


def test_a_commando_throws_a_vehicle_that_is_within_its_throw():
    battle = Skirmish.of(put("cc", 5), put("motorcycle", 6), put("trooper", 15))
    battle.script(attack=[HITS]).plan(1, PickUp(5, item=2), fire("throw", 3, cycle=2)).through(8)
    assert battle.only(Damaged).amount == 115
    assert (battle.unit(2).dead, battle.unit(2).at) == (True, at(15))
    battle = Skirmish.of(put("cc", 5), put("jeep", 7), put("trooper", 15))
    battle.plan(1, PickUp(5, item=2), fire("throw", 3, cycle=2)).through(8)
    assert battle.only(Skipped).why == Refusal.NOTHING_TO_THROW.name


def escape(who):
    goal = Objective("commandos", "escape", who, "gate")
    units = (put("truck", 5), put("cc", 5), put("soldier", 5), put("trooper", 30, 12))
    battle = Skirmish.of(*units, zones=[Zone("gate", (at(9),))], objectives=(goal,), mode="solo")
    battle.plan(1, steps=walk(5, 9)).through(2)
    return battle


def test_riders_who_are_driven_into_their_exit_get_away_and_leave_the_vehicle():
    battle = escape("")
    assert battle.outcome.winners == ("commandos",)
    assert [Departed in battle.unit(id) for id in (1, 2, 3)] == [False, True, True]


def test_a_vehicle_that_leaves_takes_its_riders():
    battle = escape("truck")
    assert [Departed in battle.unit(id) for id in (1, 2, 3)] == [True, True, True]


def test_a_side_with_only_vehicles_left_is_wiped_out():
    battle = Skirmish.of(put("cc", 5), put("jeep", 20, side="aliens"), put("skitter", 10), mode="solo")
    battle.script(attack=[HITS]).plan(1, fire("laser", 3)).through(1)
    assert battle.outcome.winners == ("commandos",)


def test_reinforcements_arrive_aboard_whichever_is_listed_first():
    battle = Skirmish.of(put("soldier", 6, turn=2), put("jeep", 5, turn=2), put("trooper", 30))
    assert battle.unit(1).place is None
    battle.through(10)
    assert (battle.unit(1).vehicle, battle.unit(1).at, battle.unit(2).working) == (2, at(5), True)


def test_the_gm_seats_moves_and_unseats():
    battle = Skirmish.of(put("motorcycle", 5), put("cc", 10), put("cc", 12))
    assert battle.edit(AddUnit(Placement("soldier", "commandos", at(5)))) is None
    assert battle.edit(Drag(2, at(5))) is None
    assert battle.edit(Drag(3, at(5))) is NO_SEAT
    battle.edit(Drag(1, at(20)))
    assert [battle.unit(id).at for id in (2, 4)] == [at(20), at(20)]
    battle.edit(Drag(2, at(8)))
    battle.edit(Remove(1))
    assert [(battle.unit(id).vehicle, battle.unit(id).standing) for id in (2, 4)] == [(None, True)] * 2


def test_a_rider_is_no_bigger_for_its_vehicle_when_it_grapples():
    battle = Skirmish.of(put("jeep", 5), put("cc", 5), put("trooper", 8))
    assert special_refusal(battle.scene, battle.unit(2), Special.GRAPPLE, battle.unit(3)) is Refusal.TOO_BIG
