"""Random battles with vehicles keep the invariants, keep riders in their seats, and are saved and replayed whole."""

import random
from dataclasses import replace

import pytest

from components.riding import Aboard
from game.ai.player import decide
from game.battle.battle import Battle
from game.files.saves.storage import read_save, write_save
from game.model.scenario import Placement
from game.rules.riding import driver_of, riders_of
from tests.battle.test_playouts import SEEDS, SIX, check_phase
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.saves import logs_of, record_of

ROSTER = ("truck", "jeep", "motorcycle", "horse", "cc", "adept", "soldier", "trooper", "stalker", "skitter")
LEVEL_AT = {(1, 6): "normal", (2, 6): "hard", (3, 6): "easy", (3, 9): "expert"}
"""The turns and phases before which the computer gives the orders."""


def battle_with_riders(seed, switches):
    rules = ("basic", "advanced")[seed % 2]
    empty = chaos_battle(seed, switches=["positions", *switches], rules=rules, roster=ROSTER)
    vehicles = [unit for unit in empty.view(None).standing if unit.type.is_vehicle]
    starts = [Placement(unit.identity.type, unit.side, unit.at, ip=60) for unit in vehicles]
    for vehicle in vehicles:
        starts += [Placement(id, vehicle.side, vehicle.at) for id in ("adept", "soldier")[: vehicle.type.seats]]
    return Battle(replace(empty.scenario, units=(*starts, *empty.scenario.units[4:])), seed)


def check_seats(battle):
    view = battle.view(None)
    for vehicle in (unit for unit in view.units.values() if unit.type.is_vehicle):
        riders = riders_of(view, vehicle)
        assert len({rider[Aboard].seat for rider in riders}) == len(riders) <= vehicle.type.seats
        assert all(vehicle.standing and rider.place == vehicle.at for rider in riders)
        assert driver_of(view, vehicle) or not vehicle.working
    for side in view.settings.sides:
        known = battle.view(side)
        assert all(rider.vehicle in known.units for rider in known.units.values() if rider.vehicle)


@pytest.mark.parametrize("switches", [[], SIX], ids=["plain", "six rules"])
@pytest.mark.parametrize("seed", range(2, 2 + SEEDS))
def test_the_invariants_hold_with_vehicles(seed, switches, tmp_path):
    battle = battle_with_riders(seed, switches)
    dice = random.Random(seed)
    battle.advance()
    assert any(unit.vehicle for unit in battle.view(None).standing)
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        if level := LEVEL_AT.get((battle.clock.turn, battle.clock.phase)):
            for side in battle.scenario.settings.sides:
                for order in decide(battle.view(side), level, seed):
                    assert battle.order(side, order) is None, order
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
        check_seats(battle)
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert logs_of(record)[""]
    assert battle.rerun().reports == battle.reports
