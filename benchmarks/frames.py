"""Frames of the real battle screen at 1080p, driven by mouse and key events, and the CPU that it uses at rest."""

import math
import os
import random
import sys
import time
from collections.abc import Callable, Iterator

import numpy as np
import pygame

from benchmarks.opponent import town_fight
from benchmarks.timing import Row
from game.catalogue import RULE_SETS
from game.draw import spare_time
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.model.gait import Gait
from game.model.scenario import Placement, Scenario, ScenarioSettings, Side
from game.rules.movement.terrain import can_stand
from game.ui.app.game_window import FRAME_SECONDS, LEAST_SPARE_SECONDS
from game.ui.app.launch import SECONDS_A_THREAD
from tests.support.battle_screens import Player, shipped

FRAMES = 400
ALIENS = ("skitter", "trooper", "stalker", "mirrorback")
IDLE_SECONDS = 2
PAUSES = 4
Activity = Callable[[Player], Iterator[None]]


def crowded_scenario() -> Scenario:
    """Fifty commandos and fifty aliens, facing each other across the middle of a 256 × 256 town."""
    game_data = shipped_data()
    rng = random.Random(5)
    board = generate("town", 256, 256, 11, game_data).board
    places = []
    for side, columns in (("commandos", range(96, 124, 3)), ("aliens", range(132, 164, 3))):
        hexes = [board.grid.hex_at(column, row) for column in columns for row in range(104, 152, 3)]
        level = [at for at in hexes if can_stand(board, Gait(radius=1), at) and not board.terrain(at).solid]
        kinds = ["cc"] * 50 if side == "commandos" else rng.choices(ALIENS, k=50)
        places += [Placement(kind, side, at) for kind, at in zip(kinds, rng.sample(level, 50), strict=True)]
    sides = {"commandos": Side(player="human"), "aliens": Side()}
    return Scenario(ScenarioSettings("crowded", "Crowded", sides, RULE_SETS["basic"]), board, game_data, tuple(places))


def _sweep_pointer(player: Player, frame: int) -> None:
    """Sweeps the pointer over the map, a new hex every frame or two."""
    view = player.camera.viewport
    point = view.centerx + view.w * 0.45 * math.sin(frame / 23), view.centery + view.h * 0.45 * math.sin(frame / 37)
    player.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))


def _hovering(player: Player) -> Iterator[None]:
    for frame in range(FRAMES):
        _sweep_pointer(player, frame)
        yield


def _panning(player: Player) -> Iterator[None]:
    centre = player.camera.viewport.center
    player.move(centre)
    player.post(pygame.MOUSEBUTTONDOWN, pos=centre, button=pygame.BUTTON_MIDDLE)
    yield from _hovering(player)
    player.move(centre)
    player.post(pygame.MOUSEBUTTONUP, pos=centre, button=pygame.BUTTON_MIDDLE)


def _zooming(player: Player) -> Iterator[None]:
    player.move(player.camera.viewport.center)
    for frame in range(FRAMES // 60 * 60):
        if frame % 6 == 0:
            notch = -1 if (frame // 6 + 3) // 5 % 2 else 1
            player.post(pygame.MOUSEWHEEL, x=0, y=notch, precise_y=notch)
        yield


def _animating(player: Player) -> Iterator[None]:
    """Yields for each frame of the playback of whole cycles."""
    screen = player.battle_screen
    frames = 0
    while frames < 2 * FRAMES and screen.orders:
        player.step(1)
        player.press("space")
        while screen.queue:
            if screen.queue.playback.done or (screen.queue.playback.ready and not screen.queue.backlog):
                player.step()
            else:
                frames += 1
                yield


def _resolving(player: Player) -> Iterator[None]:
    """Yields for each frame from a press of the run key until the first motion, over some pauses."""
    screen = player.battle_screen
    for _ in range(PAUSES):
        if screen.orders:
            player.step(1)
            player.press("space")
        while screen.session.running:
            yield
        player.skip()


def frame_times(player: Player, activity: Activity) -> list[float]:
    """The milliseconds that the window's thread works in each frame. The rest of the frame is spare, as in play."""
    times = []
    for _ in activity(player):
        began = time.perf_counter()
        start = time.thread_time()
        player.step()
        times.append(1000 * (time.thread_time() - start))
        spare_time.run_until(max(began + FRAME_SECONDS - 0.001, time.perf_counter() + LEAST_SPARE_SECONDS))
    return times


def ready_player(scenario: Scenario) -> Player:
    """A player whose whole squad has orders, with the map painted."""
    player = Player.of(scenario, size=(1920, 1080), save_slot=None)
    player.press("shift+s")
    player.settle(until=lambda: player.screen is player.battle_screen)
    player.settle()
    return player


def idle_cpu_percent(player: Player) -> float:
    """The percentage of one core that the window's own loop takes while nothing happens."""
    player.settle()
    player.window.toasts.clear()
    pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, loops=1)
    start = time.process_time()
    player.window.run()
    return 100 * (time.process_time() - start) / IDLE_SECONDS


def longest_gap_while_expert_thinks() -> float:
    """The most milliseconds, by the clock, from one frame to the next while the expert plays 12 units against 12."""
    sys.setswitchinterval(SECONDS_A_THREAD)
    sides = {"commandos": Side(player="human"), "aliens": Side(player="expert")}
    player = ready_player(town_fight(12).with_settings(sides=sides))
    gaps = []
    for _ in _resolving(player):
        began = time.perf_counter()
        player.step()
        time.sleep(max(0, began + FRAME_SECONDS - time.perf_counter()))
        gaps.append(1000 * (time.perf_counter() - began))
    return max(gaps)


def _frame_row(player: Player, name: str, activity: Activity) -> Row:
    worst = float(np.percentile(frame_times(player, activity), 99))
    work = f"Battle frame, {name}, {activity.__name__.lstrip('_')} (p99)"
    return Row(work, worst, "a frame at 60 a second", 1000 / 60, 0.48)


def run() -> list[Row]:
    """The 99th percentile of each kind of frame, on the first scenario and on a crowded map."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    rows = []
    for name, scenario in (("Ferry Road", shipped("ferry-road")), ("256 × 256, 100 units", crowded_scenario())):
        rows.append(_frame_row(ready_player(scenario), name, _resolving))
        player = ready_player(scenario)
        rows += [_frame_row(player, name, activity) for activity in (_hovering, _panning, _zooming, _animating)]
        player = ready_player(scenario)
        player.press("shift+t")
        rows += [_frame_row(player, f"{name}, danger shaded", activity) for activity in (_hovering, _panning, _zooming)]
        rows.append(
            Row(f"Battle screen at rest, {name}", idle_cpu_percent(ready_player(scenario)), "one core", 100, 0.03, "%")
        )
    gap = longest_gap_while_expert_thinks()
    return [*rows, Row("The longest gap between frames while the expert thinks", gap, "a felt pause", 100, 1)]
