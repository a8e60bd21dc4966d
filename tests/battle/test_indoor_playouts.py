"""Random battles among doors, windows, ceilings and floors keep the invariants, and are saved whole."""

import random

import pytest

from game.files.saves.storage import read_save, write_save
from game.model.events import Attacked, DoorChanged, Moved, Stepped
from game.rules.doors import all_doors
from game.rules.movement.gait import gait_of
from game.rules.movement.terrain import can_stand
from tests.battle.test_playouts import SEEDS, check_phase
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.saves import logs_of, record_of

ROSTER = ("cc", "adept", "cc", "adept", "soldier", "soldier", "civilian", "skitter", "skitter", "trooper", "warden")


def check_nothing_changed_floor_but_by_a_link(board, events):
    for event in events:
        if isinstance(event, Moved) and not board.same_floor(event.origin, event.to):
            assert isinstance(event, Stepped)
            assert event.to in board.linked_to(event.origin)
        if isinstance(event, Attacked) and not board.same_floor(event.origin, event.at):
            assert event.at in board.linked_to(event.origin)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_invariants_hold_indoors(seed, tmp_path):
    battle = chaos_battle(seed, rules="advanced", roster=ROSTER, indoors=True)
    dice = random.Random(seed)
    battle.advance()
    told_of = set()
    while battle.clock.turn <= 4:
        give_random_orders(battle, dice)
        before = battle.view(None)
        events = battle.advance().events
        after = battle.view(None)
        check_phase(before, events, after)
        check_nothing_changed_floor_but_by_a_link(before.board, events)
        assert all(can_stand(after.board, gait_of(after, unit), unit.at) for unit in after.standing if not unit.radius)
        told_of.update(event.at for event in events if isinstance(event, DoorChanged))
    assert all_doors(after.board).items() - all_doors(battle.scenario.board).items() <= {
        (at, state) for at, state in all_doors(after.board).items() if at in told_of
    }
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert logs_of(record)
    assert battle.rerun().reports == battle.reports
