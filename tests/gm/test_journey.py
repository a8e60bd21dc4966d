from dataclasses import replace

import pytest

from components.conditions import Affliction, Afflictions
from components.duty import Duty
from components.vitals import Integrity, Power
from game.base.faults import BadInputError, Fault
from game.battle.verification import verify
from game.files.bestiary import bestiary, keep_in_bestiary
from game.files.saves.storage import list_saves, read_save, write_save
from game.gm.gm_session import GmSession
from game.gm.journey import OpenTable, go_back, go_to_new_map
from game.gm.party import Member, Party, bring_party, possible_travellers
from game.model.edits import Drag, Remove, SetCondition, SetVitals
from game.model.scenario import Objective, Zone
from game.session.autosave import Autosave
from game.session.match import Match
from systems.optional.hit_locations import Wounds
from systems.triggers.causes import Falls
from systems.triggers.effects import Wake
from systems.triggers.kinds import tag_of
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import at, put, scenario_of
from tests.support.triggers import prepared

CELLAR = scenario_of(put("cc", 5, 2, name="Stock"), put("skitter", 12), title="Cellar")


def street():
    units = put("cc", 3, name="Ada", items=("battery",)), put("cc", 4, name="Bo"), put("trooper", 9)
    session = GmSession.begin(scenario_of(*units, title="Street", switches=["hit_locations"]), 1)
    session.run_phase()
    session.run_phase()
    edits = (
        SetVitals(1, ip=20, pu=33),
        SetCondition(3, "blind", True),
        SetVitals(4, ip=5),
    )
    assert session.edit(*edits) is None
    return OpenTable(session, Autosave("street"))


def party(table):
    return {unit.name: unit for unit in possible_travellers(table.session)}


def state(table, name):
    unit = party(table)[name]
    items = [item.name for item in table.session.view.items_of(unit)]
    return unit[Integrity], unit[Power], unit[Wounds], unit.conditions, items


def everyone(table):
    return [unit.id for unit in party(table).values()]


def reopened():
    save = list_saves()[0].path
    assert verify(read_save(save)).difference is None
    return OpenTable(GmSession(Match.resume(read_save(save))), Autosave(save.stem.removeprefix("autosave-")))


def test_the_party_arrives_as_it_stood_and_finds_the_first_map_as_it_was_left():
    first = street()
    go_to_new_map(first, [1, 3], CELLAR)
    cellar = reopened()
    assert list(party(cellar)) == ["Ada", "Bo"] and party(cellar)["Ada"].at == at(5, 2)
    assert [state(cellar, name) for name in ("Ada", "Bo")] == [state(first, name) for name in ("Ada", "Bo")]
    assert not cellar.session.can_undo
    ada, bo = party(cellar).values()
    battery = cellar.session.view.items_of(ada)[0]
    cellar.session.edit(SetVitals(ada.id, pu=7), Remove(battery.id), SetCondition(bo.id, "blind", False))
    go_back(cellar, everyone(cellar), cellar.session.stops[0])
    again = reopened()
    assert [state(again, name) for name in ("Ada", "Bo")] == [state(cellar, name) for name in ("Ada", "Bo")]
    view, left = again.session.view, first.session.view
    assert (view.clock, view.units[4], view.units[1].at) == (left.clock, left.units[4], left.units[1].at)
    assert view.knowledge["commandos"].explored == left.knowledge["commandos"].explored
    assert [stop.title for stop in again.session.stops] == ["Cellar"] and not again.session.rewind_points()


def test_nobody_is_in_two_places_when_the_party_splits():
    cellar = go_to_new_map(street(), [1, 3], CELLAR)
    again = go_back(cellar, [party(cellar)["Ada"].id], cellar.session.stops[0])
    assert list(party(again)) == ["Ada"]
    cellar = go_back(again, everyone(again), again.session.stops[0])
    assert list(party(cellar)) == ["Ada", "Bo"]
    again = go_back(cellar, everyone(cellar), cellar.session.stops[0])
    assert {name: unit.id for name, unit in party(again).items()} == {"Ada": 1, "Bo": 3}


def test_a_stun_has_as_long_to_run_on_the_new_map():
    session = GmSession.begin(CELLAR, 1)
    stunned = Member("k", session.view.units[1].identity, (Afflictions((Affliction("stunned", until=4),)),), (), False)
    assert bring_party(session, Party("Street", (stunned,), CELLAR.game_data), None) is None
    assert session.view.units[3].affliction("stunned").until == 4


def test_a_type_that_the_other_side_uses_there_keeps_both_meanings():
    first = street()
    tough = replace(CELLAR.game_data.units["cc"], ip=999)
    rivals = scenario_of(put("cc", 12, side="aliens"))
    rivals = replace(rivals, game_data=replace(rivals.game_data, units=rivals.game_data.units | {"cc": tough}))
    there = go_to_new_map(first, [1], rivals)
    assert (there.session.view.units[1].type, party(there)["Ada"].type) == (tough, party(first)["Ada"].type)


@pytest.mark.parametrize("writes_before_the_stop", [0, 1])
def test_a_stop_at_either_write_leaves_the_party_in_the_newest_save(writes_before_the_stop, monkeypatch):
    cellar = go_to_new_map(street(), [1, 3], CELLAR)
    cellar.session.edit(SetVitals(party(cellar)["Ada"].id, pu=7))
    cellar.autosave.save_now(cellar.session.record())
    written = []

    def write_until_stopped(path, record):
        if len(written) == writes_before_the_stop:
            raise BadInputError(Fault(str(path), "", "cannot be written"))
        written.append(path)
        write_save(path, record)

    monkeypatch.setattr("game.session.autosave.write_save", write_until_stopped)
    with pytest.raises(BadInputError, match="stays where it is"):
        go_back(cellar, everyone(cellar), cellar.session.stops[0])
    assert party(reopened())["Ada"].pu == 7 and reopened().session.stops == cellar.session.stops


def test_a_map_whose_save_has_gone_is_named():
    first = street()
    cellar = go_to_new_map(first, [1], CELLAR)
    first.autosave.path.unlink()
    with pytest.raises(BadInputError, match="held Street"):
        go_back(cellar, everyone(cellar), cellar.session.stops[0])


def test_there_and_back_in_the_window():
    gm = gm_in_battle(put("cc", 3, name="Ada"), put("trooper", 9), title="Street")
    gm.press("ctrl+p", "ctrl+j")
    assert not gm.faults_at_every_size()
    gm.press("enter")
    assert gm.view.settings.title != "Street" and gm.named("Ada").standing
    assert gm.table_screen.players_screen.curtain_is_drawn and len(list_saves()) == 2
    gm.press("ctrl+b", "ctrl+j", "enter")
    assert (gm.view.settings.title, gm.named("Ada").at, len(list_saves())) == ("Street", at(3), 2)


def table_of(scenario):
    session = GmSession.begin(scenario, 1)
    session.run_phase()
    return OpenTable(session, Autosave("first"))


def rides(table):
    units = table.session.view.units
    return {name: unit.vehicle and units[unit.vehicle].name for name, unit in party(table).items()}


def test_riders_keep_to_their_vehicle_there_and_back():
    units = put("cc", 4, name="Ada"), put("jeep", 4, name="Jeep"), put("cc", 9, name="Bo"), put("trooper", 20)
    go_to_new_map(table_of(scenario_of(*units)), [1, 2, 3], CELLAR)
    cellar = reopened()
    assert rides(cellar) == {"Ada": "Jeep", "Jeep": None, "Bo": None}
    ada, jeep, bo = party(cellar).values()
    assert ada.at == jeep.at and not jeep.conditions
    assert cellar.session.edit(Drag(ada.id, at(20)), Drag(bo.id, jeep.at)) is None
    go_back(cellar, everyone(cellar), cellar.session.stops[0])
    again = reopened()
    assert rides(again) == {"Ada": None, "Jeep": None, "Bo": "Jeep"}
    assert party(again)["Ada"].standing and party(again)["Bo"].at == at(4)


def test_those_who_drove_off_by_an_exit_arrive_aboard():
    units = put("cc", 4, name="Ada"), put("jeep", 4, name="Jeep"), put("cc", 12, name="Bo"), put("trooper", 30)
    escape = Objective("commandos", "escape", "jeep", "out")
    first = table_of(scenario_of(*units, zones=[Zone("out", (at(4),))], objectives=(escape,)))
    for _ in range(11):
        first.session.run_phase()
    assert party(first)["Ada"].place is None
    assert rides(go_to_new_map(first, everyone(first), CELLAR)) == {"Ada": "Jeep", "Jeep": None, "Bo": None}


def test_the_party_takes_the_seats_of_stock_commandos():
    convoy = scenario_of(put("jeep", 5, name="Jeep"), put("cc", 5), put("trooper", 20))
    assert rides(go_to_new_map(street(), [1], convoy)) == {"Jeep": None, "Ada": "Jeep"}


def test_a_tag_and_a_duty_stay_on_their_own_map():
    def with_tag(tag, **options):
        units = put("cc", 3, name="Ada", tag=tag, **options), put("trooper", 30)
        return prepared(*units, triggers=[(Falls(tag), Wake())])

    there = go_to_new_map(table_of(with_tag("bait", duty="wait")), [1], with_tag("leader"))
    assert tag_of(party(there)["Ada"]) == "leader" and Duty not in party(there)["Ada"]
    assert tag_of(party(go_back(there, everyone(there), there.session.stops[0]))["Ada"]) == "bait"


def test_a_vehicle_that_crosses_its_own_maps_terrain_can_travel_and_join_the_bestiary():
    data = {"terrain": {"rails": {"name": "Rails"}}, "units": {"tram": {"like": "jeep", "crosses": ["rails", "flat"]}}}
    first = table_of(scenario_of(put("tram", 4, name="Tram"), put("cc", 4), put("trooper", 20), data=data))
    go_to_new_map(first, [1, 2], CELLAR)
    assert party(reopened())["Tram"].type.crosses == ("rails", "flat")
    keep_in_bestiary("tram", first.session.view.game_data)
    assert list(bestiary()[0]) == ["tram"]


def test_a_newcomer_on_foot_takes_no_seat_from_those_who_ride_back():
    units = put("motorcycle", 4, name="Bike"), put("cc", 4, name="Ada"), put("trooper", 20)
    farm = scenario_of(put("cc", 5), put("soldier", 9, side="commandos", name="Cy"), put("trooper", 20))
    there = go_to_new_map(table_of(scenario_of(*units)), [1, 2], farm)
    again = go_back(there, everyone(there), there.session.stops[0])
    assert rides(again) == {"Bike": None, "Ada": "Bike", "Cy": None}
