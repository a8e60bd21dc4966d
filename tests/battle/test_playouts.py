"""Random battles under each switch alone and all together keep the invariants."""

import os
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from components.capabilities import HasBattery
from components.networks import Avatar
from components.vitals import Integrity, Power
from game.battle.battle import Battle
from game.catalogue import SWITCHES
from game.files.saves.storage import read_save, write_save
from game.model.events import Acted, Leapt, Stepped
from game.model.scenario import Preparation
from game.model.seating import Seating
from game.model.triggers import Trigger
from game.rules.movement.allowance import allowance
from game.rules.movement.gait import gait_of
from game.session.match import Match
from game.text.narration import narrate
from systems.optional.psychogenics import Psychons
from systems.triggers.causes import Falls, IsSeen, TurnComes
from systems.triggers.effects import AddObjective, BringOn, Reveal, ShowMessage, Wake
from tests.support.chaos import ROSTER, chaos_battle, give_random_orders
from tests.support.saves import logs_of, record_of
from tests.text.test_narration import TOPICS

SEEDS = int(os.environ.get("SCALEZERO_PLAYOUTS", "3"))
SETS = [{"switches": ["-strays"]}, *({"switches": [switch]} for switch in SWITCHES), {"rules": "advanced"}]


def check_phase(before, events, after):
    phase = before.clock.phase
    covered = Counter(at for unit in after.standing if unit.vehicle is None for at in unit.footprint)
    assert max(covered.values()) == 1
    assert all(at in after.board for at in covered)
    steps = Counter(event.unit for event in events if isinstance(event, Stepped))
    leaps = Counter(event.unit for event in events if isinstance(event, Leapt))
    for unit in after.units.values():
        assert 0 <= unit.ip <= unit[Integrity].full
        assert Power not in unit or (0 <= unit[Power].pu <= unit[Power].full and unit[Power].pack >= 0)
        assert Psychons not in unit or unit[Psychons].left >= 0
        assert not unit.standing or unit.ip > 0
    for id in steps + leaps:
        was, unit = before.units.get(id, after.units[id]), after.units[id]
        fastest = gait_of(before, was)
        assert (steps[id], leaps[id]) == (0, 1) or (steps[id] <= fastest.step_cap and not leaps[id])
        if phase < 10:
            assert phase not in unit.activity.done
            progress, first_step = unit.progress, was.progress.used == 0 and steps[id] == 1
            gait = replace(fastest, penalty=gait_of(after, unit).penalty)
            assert first_step or progress.used <= min(2 * gait.base, allowance(gait, progress) + progress.bought)
            assert (HasBattery in unit) or progress.bought == 0


@pytest.mark.parametrize("rules", SETS, ids=lambda rules: str(*rules.values()))
@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_invariants_hold(rules, seed):
    seed += 100 * SETS.index(rules)
    battle, dice = chaos_battle(seed, **rules), random.Random(seed)
    battle.advance()
    while battle.clock.turn <= 4:
        give_random_orders(battle, dice)
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
    scenario = battle.scenario
    for side in (None, *scenario.settings.sides):
        lines = [
            line
            for each in battle.side_reports(side)
            for line in narrate(each, scenario.settings, scenario.game_data, scenario.board)
        ]
        assert {line.rule for line in lines} - {""} <= TOPICS
    assert battle.rerun().reports == battle.reports


@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_event_that_a_side_gets_names_only_units_that_it_knew(seed):
    battle, dice = chaos_battle(seed, rules="advanced"), random.Random(seed)
    while battle.clock.turn <= 4:
        give_random_orders(battle, dice)
        battle.advance()
        for side in battle.scenario.settings.sides:
            frame = battle.frame(side, len(battle.reports) - 1)
            assert frame.report.cast.keys() <= frame.before.units.keys() | frame.after.units.keys()


def test_saving_and_loading_at_every_phase_changes_nothing(tmp_path):
    straight, dice, path = chaos_battle(11, rules="advanced"), random.Random(11), tmp_path / "save.json"
    reloaded, same_dice = chaos_battle(11, rules="advanced"), random.Random(11)
    seating = Seating(dict.fromkeys(straight.scenario.settings.sides, "human"))
    while straight.clock.turn <= 3:
        give_random_orders(straight, dice)
        give_random_orders(reloaded, same_dice)
        write_save(path, Match(reloaded, seating).record())
        reloaded = Battle.resume(read_save(path))
        assert straight.advance() == reloaded.advance()
    assert Match(reloaded, seating).record() == Match(straight, seating).record()
    assert reloaded.frame("red", 12) == straight.frame("red", 12)


def test_the_same_battle_under_any_hash_seed():
    script = (
        "import random; from tests.support.chaos import *\n"
        "battle, dice = chaos_battle(3, rules='advanced'), random.Random(3)\n"
        "while battle.clock.turn <= 3: give_random_orders(battle, dice); print(battle.advance())"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert runs[0] == runs[1]
    assert b"Damaged" in runs[0]


@pytest.mark.parametrize("seed", range(3, 2 + SEEDS))  # Seed 4 has 10 m hexes.
def test_aliens_with_abilities_keep_the_invariants_and_are_saved_whole(seed, tmp_path):
    roster = (*ROSTER, "breeder", "warden", "spotter", *["burrower"] * 4)
    battle = chaos_battle(seed, switches=["positions"], rules="advanced", roster=roster)
    dice = random.Random(seed)
    battle.advance()
    deeds = set()
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        before = battle.view(None)
        events = battle.advance().events
        check_phase(before, events, battle.view(None))
        deeds.update(event.deed for event in events if isinstance(event, Acted))
        for side in battle.scenario.settings.sides:
            frame = battle.frame(side, len(battle.reports) - 1)
            assert frame.report.cast.keys() <= frame.before.units.keys() | frame.after.units.keys()
    assert "burrow" in deeds or battle.scenario.board.metres_per_hex == 10
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert ("goes underground" in logs_of(record)[""]) == ("burrow" in deeds)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_triggers_and_duties_keep_the_invariants_and_are_saved_whole(seed, tmp_path):
    dice = random.Random(seed)
    scenario = chaos_battle(seed, switches=["positions"]).scenario
    duties = [{"duty": "wait"}, {"duty": "guard", "notice": 3}, {"duty": "patrol", "patrol": (scenario.units[0].at,)}]
    units = [replace(place, **dice.choice(duties)) for place in scenario.units]
    triggers = (
        Trigger("a", IsSeen("commandos"), (ShowMessage("Seen", "red"), Wake("aliens"))),
        Trigger("b", Falls("aliens"), (BringOn("aliens"), AddObjective("red", "destroy", "stalker"))),
        Trigger("c", TurnComes(3), (BringOn("aliens"), Reveal("aliens"))),
    )
    preparation = Preparation(triggers, tuple(replace(place, reserve=True, hidden=True) for place in units[-3:]))
    battle = Battle(replace(scenario, units=tuple(units[:-3]), preparation=preparation), seed)
    battle.advance()
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
    assert len(battle.view(None).units) >= len(units)
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert 'The trigger "c" fires' in logs_of(record)[""]
    assert battle.rerun().reports == battle.reports


@pytest.mark.parametrize("seed", range(SEEDS))
def test_hackers_keep_the_invariants_and_are_saved_whole(seed, tmp_path):
    battle = chaos_battle(seed, switches=["cyberspace", "positions"], rules="advanced")
    dice = random.Random(seed)
    battle.advance()
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
        hackers = [unit for unit in battle.view(None).units.values() if Avatar in unit]
        carried = [each.id for each in battle.view(None).networks[0].assets if each.carried]
        assert sorted(id for unit in hackers for id in unit[Avatar].carrying) == sorted(carried)
        assert all(unit.jacked_in == bool(unit[Avatar].route) for unit in hackers)
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert Battle.resume(read_save(tmp_path / "save.json")).rerun().reports == battle.reports
    assert "jacks in" in logs_of(record)[""]


SIX = ["augments", "strain", "wounds", "loads", "mobs", "cyberspace"]


@pytest.mark.parametrize("switches", [["strain"], ["mobs"], SIX], ids="+".join)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_borgs_and_mobs_keep_the_invariants_and_are_saved_whole(switches, seed, tmp_path):
    battle = chaos_battle(
        seed, switches=switches, roster=(*ROSTER[:-1], "thrall", "full_conversion", *["swarmling"] * 8)
    )
    dice = random.Random(seed)
    battle.advance()
    while battle.clock.turn <= 3:
        give_random_orders(battle, dice)
        before = battle.view(None)
        check_phase(before, battle.advance().events, battle.view(None))
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert Battle.resume(read_save(tmp_path / "save.json")).rerun().reports == battle.reports
    assert ("strain" in logs_of(record)[""]) == ("strain" in switches)
