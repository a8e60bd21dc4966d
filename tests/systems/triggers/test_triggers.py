"""When triggers fire, what they do, and who may know."""

import json

import pytest

from components.battlefield import Clock
from components.duty import Duty
from components.identity import Concealed
from game.model import events
from game.model.board import Ground
from game.model.edits import FireTrigger, HoldTrigger, SetVitals
from game.model.orders import Refusal
from game.model.scenario import Handout, Preparation, Zone
from game.rules.doors import door_at
from systems.actions.pick_up import PickUp
from systems.triggers.causes import Enters, Falls, IsAlerted, IsSeen, IsTaken, TurnComes
from systems.triggers.doors import DoorOpens, LockDoor, OpenDoor, UnlockDoor
from systems.triggers.effects import AddObjective, BringOn, Reveal, ShowHandout, ShowMessage, Wake
from tests.support.boards import board_of
from tests.support.seat_json import report_json, scenario_json, view_json
from tests.support.skirmish import at, lying, put, walk
from tests.support.triggers import skirmish_with

HELLO = ShowMessage("Hello")
YARD = Zone("yard", (at(7),), private=True)


def fired(battle):
    return [event.name for event in battle.seen(events.TriggerFired)]


def test_a_turn_trigger_fires_once_before_that_turns_orders():
    battle = skirmish_with(put("cc", 5), put("stalker", 30), triggers=[(TurnComes(2), HELLO)])
    battle.through(9)
    assert not fired(battle)
    battle.through(10)
    assert (fired(battle), battle.clock) == (["T1"], Clock(2, 0))
    battle.through(10)
    assert fired(battle) == ["T1"]


def test_passing_through_a_zone_counts_but_only_for_those_named():
    triggers = [(Enters("commandos", "yard"), HELLO), (Enters("aliens", "yard"), HELLO)]
    battle = skirmish_with(put("cc", 5), put("stalker", 30), zones=[YARD], triggers=triggers)
    battle.plan(1, steps=walk(5, 15)).through(10)
    assert fired(battle) == ["T1"]


def test_being_seen_depends_on_how_far_the_guard_notices():
    guard = put("stalker", 20, duty="guard", notice=8)
    battle = skirmish_with(put("cc", 5), guard, triggers=[(IsSeen("commandos"), HELLO)])
    battle.plan(1, steps=walk(5, 11)).through(10)
    assert not fired(battle)
    assert 1 not in battle.view("aliens").units
    battle.plan(1, steps=walk(11, 12)).through(10)
    assert fired(battle) == ["T1"]


def test_a_guard_that_is_felled_in_time_raises_no_alarm():
    def alarms(felled):
        guard = put("stalker", 20, duty="guard", tag="sentry")
        battle = skirmish_with(put("cc", 5), guard, triggers=[(IsAlerted("sentry", 5), HELLO)])
        battle.through(3)
        assert not fired(battle)
        if felled:
            battle.edit(SetVitals(2, ip=0))
        battle.through(10)
        return fired(battle)

    assert (alarms(felled=False), alarms(felled=True)) == (["T1"], [])


def test_reserves_come_on_once_and_in_time_to_keep_their_side_fighting():
    units = put("cc", 5), put("stalker", 30, name="Boss"), put("stalker", 35, reserve=True, tag="late")
    triggers = [(Falls("Boss"), BringOn("late")), (Falls("aliens", 5), BringOn("late"))]
    battle = skirmish_with(*units, triggers=triggers, mode="solo")
    assert len(battle.view(None).units) == 2
    assert not battle.view("commandos").waves.more_coming
    battle.edit(SetVitals(2, ip=0))
    battle.through(1)
    assert [unit.at for unit in battle.scene.standing] == [at(5), at(35)]
    assert battle.outcome is None


def test_a_later_wave_can_be_brought_on_early():
    battle = skirmish_with(put("cc", 5), put("stalker", 30, turn=9), triggers=[(TurnComes(1), BringOn("stalker"))])
    assert battle.unit(2).at == at(30)


def test_taking_an_item_reveals_and_wakes_and_sets_off_the_next_trigger():
    units = put("cc", 5), put("stalker", 30, duty="wait", hidden=True, tag="ambush")
    triggers = [(IsSeen("ambush"), HELLO), (IsTaken("battery", "commandos"), Reveal("ambush"), Wake("ambush"))]
    battle = skirmish_with(*units, items=[lying("battery", 6)], triggers=triggers)
    battle.plan(1, PickUp(5, item=max(battle.scene.items))).through(4)
    assert not fired(battle)
    battle.through(5)
    assert fired(battle) == ["T2", "T1"]
    assert Duty not in battle.unit(2)
    assert Concealed not in battle.unit(2)
    assert 2 in battle.view("commandos").units


def test_an_added_objective_is_scored_and_can_win_and_an_undo_takes_it_back():
    units = put("cc", 5), put("stalker", 30, tag="boss"), put("stalker", 35)
    triggers = [(TurnComes(2), AddObjective("commandos", "destroy", "boss"))]
    battle = skirmish_with(*units, triggers=triggers, mode="solo")
    battle.through(10)
    assert battle.view("commandos").units[2].identity.tag == "boss"
    battle.undo()
    assert battle.view("commandos").settings.objectives == ()
    battle.advance()
    battle.edit(SetVitals(2, ip=0))
    battle.through(1)
    assert (battle.outcome.winners, battle.outcome.reason) == (("commandos",), "objectives")


def test_a_message_or_a_handout_reaches_only_its_side():
    handout = Handout("Map", "X marks it")
    triggers = [(TurnComes(1), ShowHandout("Map", "aliens"), HELLO)]
    battle = skirmish_with(put("cc", 5), put("stalker", 30), triggers=triggers, handouts=[handout])
    assert battle.view("commandos").messages == (Handout("", "Hello"),)
    assert battle.view("aliens").messages == (handout, Handout("", "Hello"))
    assert battle.seen(events.Told, "commandos") == [events.Told("", "Hello")]


def test_the_gm_holds_arms_and_fires():
    triggers = [(TurnComes(2), HELLO), (TurnComes(9), HELLO)]
    battle = skirmish_with(put("cc", 5), put("stalker", 30), triggers=triggers)
    battle.edit(HoldTrigger("T1", True))
    battle.through(10)
    battle.through(3)
    assert (fired(battle), len(battle.seen(events.TriggerDue))) == ([], 1)
    battle.edit(HoldTrigger("T1", False))
    battle.through(4)
    assert battle.edit(FireTrigger("T2")) is None
    assert fired(battle) == ["T1", "T2"]
    assert battle.edit(FireTrigger("T2")) is not None
    assert battle.edit(FireTrigger("T3")) is Refusal.UNKNOWN
    assert battle.rerun().snapshot() == battle.snapshot()


def test_no_side_is_sent_a_word_of_what_has_not_fired():
    units = (
        put("cc", 5, note="SECRET note"),
        put("stalker", 30, duty="wait", tag="SECRET_tag"),
        put("stalker", 35, reserve=True, name="SECRET reserve"),
    )
    then = Wake("SECRET_tag"), ShowMessage("SECRET words"), AddObjective("commandos", "destroy", text="SECRET goal")
    battle = skirmish_with(*units, triggers=[(TurnComes(5), *then)], handouts=[Handout("SECRET handout")])
    battle.edit(HoldTrigger("T1", True))
    battle.through(10)
    sent = {}
    for side in ("commandos", "aliens"):
        view = battle.view(side)
        assert view.preparation == Preparation()
        log = [report_json(report, view) for report in battle.side_reports(side)]
        sent[side] = json.dumps([scenario_json(view), view_json(view), log])
    assert not [word for word in ("SECRET", "T1", "duty") if word in sent["commandos"]]
    assert not [word for word in ("SECRET ", "T1") if word in sent["aliens"]]


def test_a_door_that_a_trigger_opens_sets_off_another_and_only_a_locked_door_is_unlocked():
    board = board_of({}, 44, 16)
    first, second, third = at(10, 2), at(12, 2), at(14, 2)
    board = board.changed({first: Ground("locked_door"), second: Ground("open_door"), third: Ground("open_door")})
    triggers = [
        (DoorOpens(third), HELLO),
        (DoorOpens(first), LockDoor(second), UnlockDoor(third)),
        (TurnComes(2), OpenDoor(first)),
    ]
    battle = skirmish_with(put("cc", 5), put("stalker", 30), board=board, triggers=triggers)
    battle.through(10)
    assert fired(battle) == ["T3", "T2"]
    assert [door_at(battle.scene.board, each) for each in (first, second, third)] == ["open", "locked", "open"]


@pytest.mark.parametrize("waiting", [{"reserve": True}, {"turn": 9}])
def test_a_vehicle_is_brought_on_with_its_crew_aboard_and_driving(waiting):
    crewed = [put(unit, 20, side="aliens", tag="relief", **waiting) for unit in ("soldier", "jeep")]
    battle = skirmish_with(put("cc", 3), put("trooper", 30), *crewed, triggers=[(TurnComes(2), BringOn("relief"))])
    battle.through(10)
    soldier, jeep = battle.unit(3), battle.unit(4)
    assert (soldier.vehicle, soldier.place, jeep.place, jeep.conditions) == (jeep.id, at(20), at(20), frozenset())


def test_a_rider_who_is_driven_through_a_zone_has_entered_it():
    units = put("motorcycle", 4), put("cc", 4, tag="vip"), put("trooper", 35)
    battle = skirmish_with(*units, zones=[Zone("yard", (at(5),))], triggers=[(Enters("vip", "yard"), HELLO)])
    battle.plan(1, steps=walk(4, 30)).through(10)
    assert fired(battle) == ["T1"]
