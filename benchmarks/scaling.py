"""Peak memory, and what ten times the hexes or the units cost a battle: to save, to load and to run a turn."""

import multiprocessing
import random
import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.timing import Row, milliseconds
from components.actions import Attack
from components.plan import Plan, RelativeMove
from game.battle.battle import Battle
from game.catalogue import RULE_SETS
from game.files.game_data import shipped_data
from game.files.saves.storage import read_save, write_save
from game.files.shipped import shipped_scenarios
from game.mapgen.generator import generate
from game.model.clock import PHASES
from game.model.orders import SetPlan
from game.model.scenario import Placement, Scenario, ScenarioSettings, Side
from game.rules.combat.weapons import weapons_of
from game.rules.sight.unit_sight import team_sight
from game.session.match import Match
from tests.support.battle_screens import Player, shipped

SIDES = {"commandos": "cc", "aliens": "trooper"}
MATCHES_TIMED = 5


def two_armies(biome: str, side: int, units: int) -> Scenario:
    """Two equal sides, strewn over a fixed area to the left and right of the middle of a square map."""
    game_data = shipped_data()
    dice = random.Random(3)
    board = generate(biome, side, side, 7, game_data).board
    middle = side // 2
    places = []
    for (name, kind), way in zip(SIDES.items(), (-1, 1), strict=True):
        cells = ((middle + way * across, middle + down) for across in range(6, 60, 3) for down in range(-60, 60, 3))
        level = [at for at in (board.grid.hex_at(*cell) for cell in cells) if not board.terrain(at).solid]
        places += [Placement(kind, name, at) for at in dice.sample(level, units // 2)]
    sides = {"commandos": Side(player="human"), "aliens": Side()}
    return Scenario(ScenarioSettings("armies", "Armies", sides, RULE_SETS["basic"]), board, game_data, tuple(places))


def match_with_orders(scenario: Scenario) -> Match:
    """A match in which every unit is to attack once, and to pursue one of the enemies in sight."""
    match = Match.begin(replace(scenario, board=replace(scenario.board)), 1, dict.fromkeys(SIDES, "human"))
    battle = match.battle
    while battle.clock.turn == 0:
        battle.advance()
    for side in SIDES:
        view = battle.view(side)
        enemies = list(view.enemies_of(view.squad[0]))
        for number, unit in enumerate(view.squad):
            relative_move = RelativeMove(enemies[number % len(enemies)].id, "pursue") if enemies else None
            plans = (
                Plan(actions=(Attack(phase, weapon=weapons_of(unit)[0]),), relative_move=relative_move)
                for phase in PHASES
            )
            if all(battle.order(side, SetPlan(unit.id, plan)) for plan in plans):
                raise RuntimeError(f"{unit.name} refused to attack in any phase")
    return match


def _run_turn(battle: Battle) -> None:
    while battle.clock.turn == 1 and not battle.outcome:
        battle.advance()


def _times_in_a_new_match(scenario: Scenario) -> dict[str, float]:
    match = match_with_orders(scenario)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "save.json")
        return {
            "Run a turn": milliseconds(lambda: _run_turn(match.battle), 1),
            "Save a battle": milliseconds(lambda: write_save(path, match.record()), 1),
            "Load a battle": milliseconds(lambda: Match.resume(read_save(path)), 1),
        }


def turn_save_and_load_times(scenario: Scenario) -> dict[str, float]:
    """The milliseconds of one turn, and then of a first save and a load. Each is the median of a few new matches."""
    runs = [_times_in_a_new_match(scenario) for _ in range(MATCHES_TIMED)]
    return {work: median(run[work] for run in runs) for work in runs[0]}


def _zoom_in_and_out(player: Player) -> None:
    """Takes the seat, closes whatever lies over the map, and zooms as far as it goes both ways."""
    player.settle()
    while player.battle_screen.session.covered or player.screen is not player.battle_screen:
        player.step(1)
        player.press("enter")
        player.settle()
    for notches in (3, 3, 3, -4, -4, -4, -4, -4):
        scale_before = player.camera.scale
        player.wheel(notches, player.camera.viewport.center)
        player.settle()
        if notches > 0 and player.camera.scale == scale_before:
            raise RuntimeError(f"The wheel did not zoom the map; the screen shows {player.texts()}")


def peak_megabytes(name: str | None) -> float:
    """Zooms in and out and plays a cycle at 1080p, in a shipped scenario or with 100 units on 512 × 512 hills."""
    player = Player.of(shipped(name) if name else two_armies("hills", 512, 100), size=(1920, 1080), save_slot=None)
    match = player.match
    for _ in match.waiting[1:]:  # In hotseat play, each seat has a camera and may have a picture of the map of its own.
        _zoom_in_and_out(player)
        player.battle_screen.session.hand_in(())
        player.battle_screen.enter_stage()
    _zoom_in_and_out(player)
    for _ in range(6):
        if not match.battle.outcome:
            for side in tuple(match.waiting):
                match.ready(side)
            match.step()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _fog_time(scenario: Scenario) -> float:
    view = match_with_orders(scenario).battle.view("commandos")
    return milliseconds(lambda: team_sight(view), 1)


def run() -> list[Row]:
    """Each memory figure comes from a new process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        large, *small = pool.map(peak_megabytes, [None, *shipped_scenarios()])
    rows = [
        Row("Peak memory, the worst shipped scenario", max(small), "the limit", 300, 1, "MB"),
        Row("Peak memory, 512 × 512, 100 units", large, "the limit", 1024, 1, "MB"),
    ]
    few = two_armies("hills", 162, 50)
    wide = two_armies("hills", 512, 50)
    many = two_armies("hills", 162, 500)
    _times_in_a_new_match(few)
    base = turn_save_and_load_times(few)
    rows += [
        Row(f"{work}, 512 × 512", took, "162 × 162", base[work], 12)
        for work, took in turn_save_and_load_times(wide).items()
    ]
    rows.append(Row("Fog of 25 units, 512 × 512", _fog_time(wide), "162 × 162", _fog_time(few), 12))
    crowded = turn_save_and_load_times(many)
    rows.append(Row("Run a turn, 500 units", crowded["Run a turn"], "two seconds", 2000, 1))
    for work, took in crowded.items():
        rows.append(Row(f"{work}, 500 units", took, "50 units", base[work], 15 if work == "Run a turn" else 12))
    return rows
