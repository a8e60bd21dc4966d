"""The computer's time to give orders and to play whole battles and tours, beside Wesnoth's computer, in CPU time."""

import os
import re
import resource
import shutil
import subprocess
import tempfile
import time
from dataclasses import replace
from datetime import datetime
from itertools import cycle, islice

from benchmarks.launch import WESNOTH_OPTIONS
from benchmarks.timing import Row
from game.ai.player import decide
from game.campaign.war.simulation import play_tours
from game.catalogue import RULE_SETS
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.mapgen.generator import generate
from game.model.clock import COMMAND
from game.model.scenario import Placement, Scenario, ScenarioSettings, Side
from game.session.simulation import Simulation, Trial, cores

SEED = 1987
FERRY_BATTLES = 40
TOURS = 12
WESNOTH_RECORDED = 8.5, 2500
"""Milliseconds a unit a turn, and a game, on a two-core machine: for when it is not installed."""
_TURN_LINE = re.compile(r"(\d{8} [\d:.]+) debug ai/testing: TURN_(START|END)_UNITS \d+: (\d+)")


def run() -> list[Row]:
    peer = wesnoth_times()
    name = "Wesnoth" if peer else "Wesnoth (recorded)"
    a_unit, a_game = peer or WESNOTH_RECORDED
    scenarios = [load_scenario(find(each)) for each in shipped_scenarios()]
    played = [time_battles(Trial(each, seed=SEED), 1) for each in scenarios if each.settings.mode != "tutorial"]
    thought, turns, _ = map(sum, zip(*played, strict=True))
    ferry = Trial(load_scenario(find("ferry-road")), seed=SEED)
    ferry_thought, ferry_turns, ferry_time = time_battles(ferry, FERRY_BATTLES)
    a_turn = f"{name}, a unit a turn", a_unit
    rows = [
        Row("normal, a unit a turn: a first battle of each scenario", thought / turns, *a_turn, 0.35),
        Row(f"normal, a unit a turn: {FERRY_BATTLES} battles of ferry-road", ferry_thought / ferry_turns, *a_turn, 0.5),
        Row("hard, the slowest orders for 40 units against 40", slowest_orders("hard", 40), "one second", 1000, 1),
        Row("expert, the slowest orders for 12 units against 12", slowest_orders("expert", 12), "one second", 1000, 1),
        Row("One battle of ferry-road", ferry_time / FERRY_BATTLES, f"{name}, a game", a_game, 0.06),
        Row(f"A whole simulated tour, the mean of {TOURS}", tour_time(), f"{name}, a game", a_game, 4),
    ]
    if cores() > 1:
        rows.append(
            Row(
                "100 battles, --jobs 2",
                simulation_wall_time(ferry, 2),
                "--jobs 1",
                simulation_wall_time(ferry, 0),
                0.65,
            )
        )
    return rows


def time_battles(trial: Trial, battles: int) -> tuple[float, int, float]:
    """Milliseconds of thinking, the turns of all working units, and milliseconds in all."""
    thought = 0.0
    turns = 0
    began = time.process_time()
    for match in map(trial.match, range(battles)):
        while not (battle := match.battle).outcome:
            if battle.clock.phase == COMMAND and battle.clock.turn:
                turns += sum(unit.working for unit in battle.view(None).squad)
            think = match.thinking()
            start = time.process_time()
            orders = think()
            thought += time.process_time() - start
            match.step(orders)
    return 1000 * thought, turns, 1000 * (time.process_time() - began)


def tour_time() -> float:
    """Milliseconds for one tour, as `scalezero tour --simulate` plays it unless told otherwise."""
    start = time.process_time()
    wars = list(play_tours(TOURS, SEED, "normal", "careful", jobs=1))
    return 1000 * (time.process_time() - start) / len(wars)


def simulation_wall_time(trial: Trial, jobs: int) -> float:
    """Milliseconds to simulate 100 battles, from empty caches."""
    cold = replace(trial, scenario=replace(trial.scenario, board=replace(trial.scenario.board)))
    start = time.perf_counter()
    for _ in Simulation(cold, 100, jobs).steps():
        pass
    return 1000 * (time.perf_counter() - start)


def town_fight(units_a_side: int) -> Scenario:
    """Commandos and soldiers against as many aliens, across a generated town."""
    game_data = shipped_data()
    board = generate("town", 60, 44, SEED, game_data).board
    forces = {"commandos": (8, ("cc", "soldier")), "aliens": (42, ("trooper", "skitter", "mirrorback", "stalker"))}
    units = tuple(
        Placement(unit, side, board.grid.hex_at(column + 4 * (number // 10), 3 + 4 * (number % 10)))
        for side, (column, kinds) in forces.items()
        for number, unit in enumerate(islice(cycle(kinds), units_a_side))
    )
    settings = ScenarioSettings("crowd", "Crowd", dict.fromkeys(forces, Side()), RULE_SETS["basic"])
    return Scenario(settings, board, game_data, units)


def slowest_orders(level: str, units_a_side: int) -> float:
    """Milliseconds, from empty caches, for either side in any of three turns of a `town_fight`."""
    match = Trial(town_fight(units_a_side)).match(0)
    slowest = 0.0
    while match.battle.clock.turn < 4 and not match.battle.outcome:
        if match.battle.clock.phase == COMMAND:
            for side in match.settings.sides:
                view = match.battle.view(side)
                start = time.process_time()
                decide(replace(view, board=replace(view.board)), level, SEED)
                slowest = max(slowest, time.process_time() - start)
        match.step()
    return 1000 * slowest


def wesnoth_times() -> tuple[float, float] | None:
    """Milliseconds a unit a turn, and a game. Its log has clock times, which are scaled to the CPU time that it got."""
    program = shutil.which("wesnoth-1.16", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if program is None:
        return None
    with tempfile.TemporaryDirectory() as home:
        command = [program, "--userdata-dir", home, *WESNOTH_OPTIONS.split()]
        settings = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        for _ in range(2):  # The first game fills its caches.
            cpu = _children_time()
            start = time.perf_counter()
            log = subprocess.run(command, env=settings, capture_output=True, text=True, check=False).stderr
            cpu = _children_time() - cpu
            took = time.perf_counter() - start
    marks = [(datetime.strptime(when, "%Y%m%d %H:%M:%S.%f"), int(units)) for when, _, units in _TURN_LINE.findall(log)]
    turns = list(zip(marks[::2], marks[1::2], strict=False))
    thinking = sum((end - start).total_seconds() for (start, _), (end, _) in turns) * min(1, cpu / took)
    return 1000 * thinking / sum(units for (_, units), _ in turns), 1000 * min(cpu, took)


def _children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
