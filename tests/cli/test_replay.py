"""`replay --history` and `replay --verify`."""

import json

import pytest

from game.battle.battle import Battle
from game.cli import main
from game.files.saves.storage import read_save, write_save
from game.model import history
from game.model.edits import Remove, SetVitals
from tests.support.chaos import chaos_battle
from tests.support.saves import harder_hits, play_randomly, printed_history, record_of, unpacked
from tests.support.skirmish import Skirmish, put, walk


@pytest.fixture
def path(tmp_path):
    write_save(tmp_path / "save.json", record_of(play_randomly(chaos_battle(2, rules="advanced"), 13)))
    return tmp_path / "save.json"


def verified(path, capsys):
    status = main(["replay", str(path), "--verify", "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_history_has_an_entry_after_each_phase_and_none_for_an_edit(tmp_path, capsys):
    battle = Skirmish.of(put("cc", 5), put("trooper", 30), seed=1)
    battle.plan(1, steps=walk(5, 6)).advance()
    battle.edit(SetVitals(1, ip=7))
    battle.edit(Remove(2))
    battle.advance()
    write_save(tmp_path / "save.json", record_of(battle))
    trooper = {"at": "32,5", "ip": battle.unit(2).ip, "pu": 0}
    full_ip = battle.unit(1).type.ip
    assert printed_history(tmp_path / "save.json", capsys) == [
        {"turn": 0, "phase": 0, "units": {"1": {"at": "7,5", "ip": full_ip, "pu": 200}, "2": trooper}},
        {"turn": 1, "phase": 0, "units": {"1": {"at": "7,5", "ip": full_ip, "pu": 199}, "2": trooper}},
        {"turn": 1, "phase": 1, "units": {"1": {"at": "8,5", "ip": 7, "pu": 199}, "2": trooper | {"at": None}}},
    ]
    assert main(["replay", str(tmp_path / "save.json"), "--history"]) == 0
    assert capsys.readouterr().out.splitlines()[3:] == [
        "Turn 1 · Command phase",
        f"    1 Commando 1: at 7,5, {full_ip} IP, 199 PU",
        "Turn 1 · Phase 1",
        "    1 Commando 1: at 8,5, 7 IP, 199 PU",
        f"    2 Trooper 1: off the map, {trooper['ip']} IP, 0 PU",
    ]


def test_verify_exits_with_1_if_the_battle_replays_differently(path, capsys):
    assert verified(path, capsys) == (0, {"same": True, "difference": None, "taken_as_recorded": 0})
    path.write_text(path.read_text().replace('"seed":2', '"seed":3'))
    assert main(["replay", str(path), "--verify"]) == 1
    assert "differs in turn 1" in capsys.readouterr().out


@pytest.mark.parametrize(("entry", "difference"), [(0, "in turn 0, phase 0"), (-1, "in its final state")])
def test_verify_notices_a_stored_moment_that_the_rules_do_not_give(path, capsys, entry, difference):
    document = unpacked(path)
    document["history"][entry]["difference"]["set"].setdefault("1", []).append({"is": "power", "pu": 3, "full": 200})
    path.write_text(json.dumps(document))
    assert verified(path, capsys) == (1, {"same": False, "difference": difference, "taken_as_recorded": 0})


def test_phases_of_an_older_rules_version_are_taken_as_recorded(path, capsys, monkeypatch):
    monkeypatch.setattr(history, "RULES_VERSION", history.RULES_VERSION + 1)
    with harder_hits():
        write_save(path, record_of(play_randomly(Battle.resume(read_save(path)), 22)))
        assert verified(path, capsys) == (0, {"same": True, "difference": None, "taken_as_recorded": 13})
        assert main(["replay", str(path), "--verify"]) == 0
        assert "13 phases were played under an older version of the rules" in capsys.readouterr().out
    status, result = verified(path, capsys)
    assert (status, result["same"], result["taken_as_recorded"]) == (1, False, 13)
