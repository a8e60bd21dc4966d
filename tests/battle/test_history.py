"""Watching, undo and rewind read what was stored, and run no rule."""

import random

import pytest

from game.base.hexes import Hex
from game.battle.battle import Battle
from game.files.saves.storage import read_save, write_save
from game.model.edits import Drag, SetVitals
from game.world import World
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.saves import record_of

STEP = Hex(1, 0)


@pytest.fixture(params=["as played", "saved and loaded"])
def played(request, tmp_path):
    """A battle of orders, edits and phases, and the whole world after each phase and edit, by journal length."""
    battle = chaos_battle(2, rules="advanced")
    dice = random.Random(2)
    moments = {0: battle.snapshot()}
    for phase in range(14):
        give_random_orders(battle, dice)
        moments[len(battle.journal)] = battle.snapshot()
        battle.edit(SetVitals(1, ip=phase + 1) if phase % 2 else Drag(1, battle.view(None).units[2].at.plus(STEP)))
        moments[len(battle.journal)] = battle.snapshot()
        battle.advance()
        moments[len(battle.journal)] = battle.snapshot()
    if request.param == "saved and loaded":
        write_save(tmp_path / "save.json", record_of(battle))
        battle = Battle.resume(read_save(tmp_path / "save.json"))
    return battle, moments


def test_every_moment_is_read_without_running_a_phase(played, monkeypatch):
    battle, moments = played
    monkeypatch.delattr(World, "run_phase")
    for entries, snapshot in moments.items():
        assert battle.truncated(entries).snapshot() == snapshot
    for number, moment in enumerate(battle.history.report_moments):
        frame = battle.frame(None, number)
        assert frame.before.units[1] == moments[moment].things[1]
        assert frame.after.units[1] == moments[moment + 1].things[1]
    while battle.journal:
        battle.undo()
        assert battle.snapshot() == moments.get(len(battle.journal), battle.snapshot())
    assert (battle.snapshot(), len(battle.reports)) == (moments[0], 0)


def test_playing_on_from_an_earlier_moment_leaves_the_battle_as_it_was(played):
    battle, _ = played
    journal = list(battle.journal)
    reports = list(battle.reports)
    earlier = battle.rewound_to(5)
    assert earlier.reports == reports[:5]
    earlier.edit(SetVitals(2, ip=1))
    earlier.advance()
    assert (battle.journal, battle.reports, len(earlier.reports)) == (journal, reports, 7)
    assert earlier.rerun().history == earlier.history != battle.history
