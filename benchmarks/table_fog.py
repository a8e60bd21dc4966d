"""Frames of a stroke of fog on a map of 256 × 256, with the players' window open."""

import os
import statistics
import tempfile
import time
from dataclasses import replace

import pygame

from benchmarks.timing import Row
from game.draw import spare_time
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.shipped import first_scenario
from game.gm.gm_session import GmSession
from game.gm.table_fog import FogKind, choose_fog
from game.mapgen.generator import generate
from game.ui.app.game_window import GameWindow
from game.ui.gm.screen import TableScreen

SIDE = 256
SPARE_SECONDS = 0.006
FRAMES_TO_SETTLE = 150
STROKES = 4
FRAMES_A_STROKE = 40


def _table(window: GameWindow, kind: FogKind) -> TableScreen:
    board = generate("town", SIDE, SIDE, 11, shipped_data()).board
    session = GmSession.begin(replace(load_scenario(first_scenario()), board=board), 1)
    session.run_phase()
    choose_fog(session, kind)
    screen = TableScreen(window, session)
    window.push(screen)
    screen.players_screen.open_window(window)
    return screen


def _frame(window: GameWindow, kind: int, **details: object) -> float:
    """The milliseconds of processor time that a frame with one event takes."""
    start = time.thread_time()
    window.step([pygame.Event(kind, window=window.native, **details)], 0.001)
    taken = time.thread_time() - start
    spare_time.run_until(time.perf_counter() + SPARE_SECONDS)
    return taken * 1000


def _stroke_rows(kind: FogKind) -> list[Row]:
    """The longest frame of a stroke while the button is down, and after it is let go: each a median over strokes."""
    window = GameWindow((1280, 720))
    _table(window, kind)
    _frame(window, pygame.KEYDOWN, key=pygame.K_5, mod=pygame.KMOD_LCTRL, unicode="")
    _frame(window, pygame.KEYUP, key=pygame.K_5, mod=0)
    for _ in range(FRAMES_TO_SETTLE):
        _frame(window, pygame.MOUSEMOTION, pos=(640, 20))
    longest: dict[str, list[float]] = {"dragging": [], "letting go": []}
    for stroke in range(STROKES):
        y = 150 + 110 * stroke
        window.double_presses.forget()
        frames = [_frame(window, pygame.MOUSEBUTTONDOWN, pos=(250, y), button=1)]
        frames += [_frame(window, pygame.MOUSEMOTION, pos=(250 + 17 * x, y)) for x in range(FRAMES_A_STROKE)]
        longest["dragging"].append(max(frames))
        frames = [_frame(window, pygame.MOUSEBUTTONUP, pos=(920, y), button=1)]
        frames += [_frame(window, pygame.MOUSEMOTION, pos=(920, y)) for _ in range(30)]
        longest["letting go"].append(max(frames))
    window.destroy()
    return [
        Row(f"Longest frame, {kind} fog, {part}", statistics.median(times), "a frame at 60 a second", 1000 / 60, 0.48)
        for part, times in longest.items()
    ]


def run() -> list[Row]:
    """The frames of a stroke, under each kind of fog that can be painted."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder
        )
        return [*_stroke_rows("following"), *_stroke_rows("painted")]
