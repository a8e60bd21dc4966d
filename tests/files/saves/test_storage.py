"""Saves open whole, fail safely, and refuse damage clearly."""

import errno
import json
import os
import random
import shutil

import pytest

from game.base.faults import BadInputError
from game.base.folders import MAPS
from game.cli import main
from game.files.saves.storage import autosave_path, list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.session.match import Match
from game.text.narration import log_text
from tests.support.chaos import chaos_battle
from tests.support.saves import old_save, play_randomly, record_of, unpacked

MUTATIONS = int(os.environ.get("SCALEZERO_MUTATIONS", "40"))


@pytest.fixture(scope="module")
def record():
    return record_of(play_randomly(chaos_battle(2, rules="advanced"), 8, seed=2))


@pytest.fixture
def saved(record, tmp_path):
    write_save(tmp_path / "battle.json", record)
    return tmp_path / "battle.json"


def test_a_save_opens_after_its_map_and_scenario_are_gone(tmp_path):
    folder = shutil.copytree(MAPS, tmp_path / "mine")
    match = Match.begin(load_scenario(folder / "ferry-road.toml"), 3)
    write_save(tmp_path / "battle.json", match.record())
    shutil.rmtree(folder)
    assert read_save(tmp_path / "battle.json") == match.record()


def test_a_full_disk_leaves_the_earlier_save_whole(record, saved, monkeypatch):
    before = saved.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        write_save(saved, record)
    assert (saved.read_bytes(), list(saved.parent.glob(".*"))) == (before, [])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text.replace('"scalezero_save":2', '"scalezero_save":3'), "newer release"),
        (lambda text: text[:5000], "not a whole save"),
        (lambda text: "[1, 2]", "not a Scale Zero save"),
        (lambda text: text.replace('"history":["', '"history":["AAAA'), "history, chunk 1: cannot be unpacked"),
    ],
)
def test_a_spoilt_save_is_refused_plainly(saved, spoil, words):
    saved.write_text(spoil(saved.read_text()))
    with pytest.raises(BadInputError, match=words):
        read_save(saved)


def test_a_save_reformatted_by_an_editor_is_the_same(record, saved):
    text = json.dumps(json.loads(saved.read_text()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    saved.write_bytes(text.encode("utf-8-sig"))
    assert read_save(saved) == record


def test_a_save_with_its_keys_sorted_is_the_same(record, saved):
    saved.write_text(json.dumps(json.loads(saved.read_text()), sort_keys=True))
    loaded = read_save(saved)
    assert loaded == record
    assert list(loaded.scenario.settings.sides) == list(loaded.seating.players) == ["commandos", "aliens", "red"]
    assert list(loaded.scenario.game_data.units) == list(record.scenario.game_data.units)
    assert list(loaded.scenario.game_data.bodies["humanoid"]) == list(record.scenario.game_data.bodies["humanoid"])
    assert main(["replay", str(saved), "--verify"]) == 0


def test_data_that_a_save_lacks_takes_its_default(record, saved):
    document = json.loads(saved.read_text())
    data = document["game_data"]
    del data["bodies"], data["terrain"]["flat"], data["weapons"]["laser"]["form"], data["units"]["cc"]["civilian"]
    saved.write_text(json.dumps(document))
    assert read_save(saved) == record


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"set": {"0": [{"is": "clok"}]}}, '"clok" is unknown. Did you mean "clock"'),
        ({"set": {"1": [{"is": "carried", "by": 77}]}}, "unit 77 is not in this battle"),
        ({"set": {"1": [{"is": "departed", "at": [99, 99]}]}}, r"hex \(99, 99\) is not in this battle"),
        ({"set": {"1": [{"is": "escorted", "side": "x"}]}}, "side 'x' is not in this battle"),
        ({"set": {"1": [{"is": "integrity", "ip": 9, "full": 8}]}}, "entity 1 has IP that it cannot have"),
        ({"set": {"999": [{"is": "fallen"}]}}, "entity 999 is not in this battle"),
        ({"dropped": {"0": ["clock"]}}, "entity 0 lacks a part of the battle"),
        ({"cells": [[99, 0, 0]]}, "changes ground that is not on the map"),
    ],
)
def test_a_change_that_leads_nowhere_is_refused_with_its_place(saved, change, words):
    document = unpacked(saved)
    document["history"][2]["difference"] = change
    saved.write_text(json.dumps(document))
    with pytest.raises(BadInputError, match=rf"battle.json: history\[3\].*{words}"):
        read_save(saved)


def test_the_list_of_saves_marks_what_it_cannot_read(record):
    write_save(autosave_path("one"), record)
    autosave_path("one").with_name("notes.json").write_text("shopping")
    autosave_path("one").with_name("endless.json").write_text('{"about": {"title": "x", "turn": 1e999}}')
    found = {info.path.stem: (info.title, info.turn, info.autosave, bool(info.fault)) for info in list_saves()}
    assert found == {
        "autosave-one": ("Test", 1, True, False),
        "notes": ("notes", 0, False, True),
        "endless": ("endless", 0, False, True),
    }


def test_a_save_that_would_replay_differently_plays_on_from_its_own_state(saved):
    saved.write_text(saved.read_text().replace('"seed":2', '"seed":3'))
    record = read_save(saved)
    battle = Match.resume(record).battle
    battle.advance()
    battle.undo()
    assert battle.snapshot() == record.state != battle.rerun().snapshot()


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


@pytest.mark.parametrize("form", ["packed", "unpacked", "format 1"])
def test_mutated_saves_play_on_or_give_a_clear_error(saved, form):
    if form == "format 1":
        text = old_save("table", saved.parent).read_text()
    else:
        text = saved.read_text() if form == "packed" else json.dumps(unpacked(saved))
    refused = 0
    for seed in range(MUTATIONS):
        dice, document = random.Random(seed), json.loads(text)
        part = dice.choice([key for key, value in document.items() if isinstance(value, dict | list) and value])
        holder, key = dice.choice(list(_slots(document[part])))
        if dice.random() < 0.2:
            del holder[key]
        else:
            holder[key] = dice.choice([0, -1, 3, 77, 10**12, "", "x", None, [], {}, True, 0.5])
        saved.write_text(json.dumps(document))
        try:
            match = Match.resume(read_save(saved))
        except BadInputError:
            refused += 1
            continue
        battle, scenario = match.battle, match.battle.scenario
        for side in (None, *scenario.settings.sides):
            assert log_text(battle.side_reports(side), scenario.settings, scenario.game_data, scenario.board)
        battle.frame(None, 2)
        for _ in range(6):
            battle.advance()
    assert refused > MUTATIONS / 3
