from dataclasses import replace

import pytest

from components.conditions import Affliction, Afflictions
from components.vitals import Integrity, Power
from game.base.faults import BadInputError, Fault
from game.battle.verification import verify
from game.files.saves.storage import list_saves, read_save, write_save
from game.gm.gm_session import GmSession
from game.gm.journey import OpenTable, go_back, go_to_new_map
from game.gm.party import Member, Party, bring_party, possible_travellers
from game.model.orders import Remove, SetCondition, SetVitals
from game.session.autosave import Autosave
from game.session.match import Match
from systems.optional.hit_locations import Wounds
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import at, put, scenario_of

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
