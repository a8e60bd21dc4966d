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
from game.model.seating import Seating
from game.session.match import Match
from game.text.narration import log_text
from tests.support.chaos import chaos_battle, give_random_orders

MUTATIONS = int(os.environ.get("SCALEZERO_MUTATIONS", "60"))


@pytest.fixture(scope="module")
def record():
    battle, dice = chaos_battle(2, rules="advanced"), random.Random(2)
    while battle.clock < type(battle.clock)(1, 7):
        give_random_orders(battle, dice)
        battle.advance()
    return Match(battle, Seating(dict.fromkeys(battle.scenario.settings.sides, "normal"))).record()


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


def test_the_list_of_saves_marks_what_it_cannot_read(record):
    write_save(autosave_path("one"), record)
    autosave_path("one").with_name("notes.json").write_text("shopping")
    found = {info.path.stem: (info.title, info.turn, info.autosave, bool(info.fault)) for info in list_saves()}
    assert found == {"autosave-one": ("Test", 1, True, False), "notes": ("notes", 0, False, True)}


def test_verify_exits_with_1_if_the_battle_replays_differently(saved, capsys):
    assert main(["replay", str(saved), "--verify"]) == 0
    saved.write_text(saved.read_text().replace('"seed":2', '"seed":3'))
    assert main(["replay", str(saved), "--verify"]) == 1
    assert "differs in turn 1" in capsys.readouterr().out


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


def test_mutated_saves_play_on_or_give_a_clear_error(saved):
    text, refused = saved.read_text(), 0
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
