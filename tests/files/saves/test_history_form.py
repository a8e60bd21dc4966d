"""A history is written a piece at a time, and always reads back whole."""

import json
from dataclasses import replace

import pytest

from components.identity import Departed
from game.base.faults import BadInputError
from game.base.hexes import Hex
from game.battle.battle import Battle
from game.files.saves import history_form
from game.files.saves.storage import read_save, write_save
from game.model.edits import PaintFog, Ping, SetVitals
from game.model.record import Report, Snapshot
from tests.support.chaos import chaos_battle
from tests.support.saves import play_randomly, record_of


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(history_form, "CHUNK_BYTES", 8000)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def calls_to(name, monkeypatch):
    """A list that gains an item whenever a function of history_form is called."""
    calls = []
    function = getattr(history_form, name)
    monkeypatch.setattr(history_form, name, lambda *arguments: calls.append(name) or function(*arguments))
    return calls


@pytest.mark.parametrize("reload", [False, True])
def test_saving_again_encodes_only_what_is_new(path, monkeypatch, reload):
    battle = play_randomly(chaos_battle(1), 12)
    write_save(path, record_of(battle))
    assert len(json.loads(path.read_text())["history"]) > 3
    if reload:
        battle = Battle.resume(read_save(path))
    encoded = calls_to("saved_change", monkeypatch)
    packed = calls_to("pack", monkeypatch)
    battle.edit(SetVitals(1, ip=3))
    write_save(path, record_of(battle))
    assert (len(encoded), len(packed)) == (1, 2 if reload else 1)
    assert read_save(path) == record_of(battle)


def test_two_battles_that_share_a_past_are_each_saved_whole(path):
    battle = play_randomly(chaos_battle(1), 12)
    write_save(path, record_of(battle))
    for entries in range(0, len(battle.journal), 9):
        branch = play_randomly(battle.truncated(entries), 2, seed=entries)
        write_save(path, record_of(branch))
        assert read_save(path) == record_of(branch)
    write_save(path, record_of(battle))
    assert read_save(path) == record_of(battle)


def test_the_loss_of_a_chunk_is_noticed(path):
    write_save(path, record_of(play_randomly(chaos_battle(1), 12)))
    document = json.loads(path.read_text())
    document["history"].pop()
    path.write_text(json.dumps(document))
    with pytest.raises(BadInputError, match=r"history: has \d+ of \d+ entries"):
        read_save(path)


def test_a_history_past_the_limit_is_neither_written_nor_read(path, monkeypatch):
    record = record_of(play_randomly(chaos_battle(1), 12))
    write_save(path, record)
    monkeypatch.setattr(history_form, "MOST_UNPACKED_BYTES", 20_000)
    for attempt in (lambda: read_save(path), lambda: write_save(path, record)):
        with pytest.raises(BadInputError, match="past the limit"):
            attempt()


def with_a_hex_off_the_map(record):
    state = record.state
    after = Snapshot({**state.things, 1: state.things[1].having(Departed(Hex(900, 900)))}, state.board)
    report = Report(record.reports[-1].clock, (), dict.fromkeys(record.scenario.settings.teams, ()))
    return replace(record, history=record.history.extended(Ping(Hex(1, 1)), report, after))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (with_a_hex_off_the_map, r"hex \(900, 900\) is not in this battle. Such a save would not load"),
        (lambda record: replace(record, seating=replace(record.seating, waiting=["nobody"])), "seating"),
        (lambda record: replace(record, scenario=record.scenario.with_settings(on_time="nobody")), "settings"),
    ],
)
def test_a_save_that_would_be_refused_is_not_written(path, spoil, words):
    record = record_of(play_randomly(chaos_battle(1), 3))
    write_save(path, record)
    with pytest.raises(BadInputError, match=words):
        write_save(path, spoil(record))
    assert read_save(path) == record


def test_a_save_past_the_limit_on_files_is_not_written(path, monkeypatch):
    monkeypatch.setattr("game.files.saves.record_form.LARGEST_FILE", 1000)
    with pytest.raises(BadInputError, match="larger than the limit"):
        write_save(path, record_of(chaos_battle(1)))
    assert not path.exists()


def test_odd_but_lawful_input_is_saved(path):
    scenario = chaos_battle(1).scenario
    first, *others = scenario.units
    battle = Battle(replace(scenario, units=(replace(first, name="Zoë \udcff \n 😀"), *others)), 1)
    battle.advance()
    assert battle.edit(PaintFog((Hex(3, 3), Hex(-90, 900)), reveal=True)) is None
    write_save(path, record_of(battle))
    assert read_save(path) == record_of(battle)
