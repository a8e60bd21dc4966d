"""Saves outlive the rules that played them."""

import json

import pytest

from game.base.faults import BadInputError
from game.battle.battle import Battle
from game.cli import main
from game.files.game_data import shipped_data
from game.files.saves.storage import read_save, write_save
from game.gm.gm_session import GmSession
from game.model.clock import DEPLOYMENT
from game.model.unit import Item
from game.session.match import Match
from tests.support.chaos import chaos_battle
from tests.support.saves import (
    OLD_SAVES,
    harder_hits,
    logs_of,
    old_save,
    play_randomly,
    printed_history,
    record_of,
    shown_by_release_1,
    with_falls_apart,
)


def as_if_a_ruling_were_new(path, data_key):
    """Takes a ruling out of a save, which is how every save looks once the game has gained one."""
    document = json.loads(path.read_text())
    del document[data_key]["rulings"]["most_kick"]
    path.write_text(json.dumps(document))


@pytest.mark.parametrize("name", OLD_SAVES)
def test_a_format_1_save_shows_its_own_history_after_a_new_rule_and_ruling(name, tmp_path, capsys):
    path = old_save(name, tmp_path)
    shown = shown_by_release_1(name)
    as_if_a_ruling_were_new(path, "tables")
    with harder_hits():
        assert main(["replay", str(path), "--history"]) == 0
        assert printed_history(path, capsys) == shown["phases"]
        record = read_save(path)
    assert not all(change.exact for change in record.history.changes)
    assert with_falls_apart(logs_of(record)) == with_falls_apart(shown["logs"])
    assert record.scenario.game_data.rulings.most_kick == shipped_data().rulings.most_kick
    name_of = record.scenario.board.grid.name_of
    items = [
        {str(id): thing.place and name_of(thing.place) for id, thing in after.things.items() if isinstance(thing, Item)}
        for _, change, after in record.history.steps()
        if change.snapshot
    ]
    assert items == shown["items"]
    write_save(path, record)
    assert read_save(path) == record


def test_a_format_2_save_shows_its_own_history_after_a_new_rule_and_ruling(tmp_path, capsys):
    record = record_of(play_randomly(chaos_battle(3, rules="advanced"), 14))
    path = tmp_path / "save.json"
    write_save(path, record)
    history = printed_history(path, capsys)
    as_if_a_ruling_were_new(path, "game_data")
    with harder_hits():
        assert printed_history(path, capsys) == history
        loaded = read_save(path)
        assert loaded == record
        assert logs_of(loaded) == logs_of(record)
        assert Battle.resume(loaded).rewound_to(9).snapshot() == record.history.around_report(9)[0]
        assert main(["replay", str(path), "--verify"]) == 1


@pytest.fixture
def rebuilt(tmp_path):
    """A format-1 battle that today's rules do not play the same way."""
    with harder_hits():
        return read_save(old_save("advanced", tmp_path))


def test_a_rewind_to_a_rebuilt_moment_is_refused_and_changes_nothing(rebuilt):
    match = Match.resume(rebuilt)
    with pytest.raises(BadInputError, match=r"cannot go back to that moment.*earlier release"):
        match.take_up(20)
    assert match.record() == rebuilt
    session = GmSession(match)
    with pytest.raises(BadInputError, match="cannot go back"):
        session.rewind(session.rewind_points()[3])
    assert (session.battle.history, session.can_redo) == (rebuilt.history, False)


def test_play_goes_on_from_the_start_or_the_end_of_a_rebuilt_battle(tmp_path):
    with harder_hits():
        battle = Battle.resume(read_save(old_save("hotseat", tmp_path)))
    assert battle.rewound_to(0).clock == DEPLOYMENT
    saved = battle.snapshot()
    battle.advance()
    battle.undo()
    assert battle.snapshot() == saved


@pytest.mark.parametrize("name", ["hotseat", "advanced"])
def test_each_side_sees_afresh_in_a_rebuilt_battle(name, tmp_path):
    def units_in_view(battle, side):
        return [set(battle.frame(side, number).after.units) for number in range(len(battle.reports))]

    as_played = Battle.resume(read_save(old_save(name, tmp_path)))
    with harder_hits():
        rebuilt = Battle.resume(read_save(old_save(name, tmp_path)))
    seen = [units_in_view(rebuilt, side) for side in rebuilt.scenario.settings.sides]
    assert seen == [units_in_view(as_played, side) for side in rebuilt.scenario.settings.sides]
    assert seen[0] != units_in_view(rebuilt, None)


def test_a_unit_whose_first_place_nothing_shows_stands_where_it_fits(tmp_path):
    path = old_save("table", tmp_path)
    document = json.loads(path.read_text())
    taken = next(each["at"] for each in document["start"][1] if each["is"] == "Position")
    newcomer = len(document["start"])
    placement = {"unit": "cc", "side": "red", "at": taken, "ip": None, "pu": None, "items": [], "turn": 1}
    clock = {"turn": 0, "phase": 0}
    document["journal"] = [
        {"is": "AddUnit", "placement": placement | {"hidden": False}},
        {"is": "Remove", "thing": newcomer},
    ]
    nobody = dict.fromkeys(document["terms"]["sides"], ())
    document["reports"] = [
        {"clock": clock, "events": [{"is": tag, "unit": newcomer}], "witnessed": nobody} for tag in ("Arrived", "Left")
    ]
    document["state"] = [*document["start"], [each for each in document["start"][1] if each["is"] != "Position"]]
    path.write_text(json.dumps(document))
    history = read_save(path).history
    standing = [thing for thing in history.snapshot_at(1).things.values() if getattr(thing, "standing", False)]
    covered = [at for unit in standing for at in unit.footprint]
    assert not history.changes[0].exact
    assert standing[-1].id == newcomer
    assert len(covered) == len(set(covered))
