"""How loading and saving a map grow with its size, and the editor's frames on a large one."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame

from benchmarks.timing import Row, milliseconds
from game.draw import spare_time
from game.files.game_data import shipped_data
from game.files.tmx.loading import load_map
from game.files.tmx.writing import write_map
from game.mapgen.generator import generate
from game.model.battle_map import MapObject
from game.ui.app.game_window import GameWindow
from game.ui.editor.screen import EditorScreen

FRAMES = 400
SPARE_SECONDS = 0.006
Event = Callable[[int], list[pygame.Event]]


def _write_test_map(path: Path, side: int, units: int = 0) -> Callable[[], None]:
    """Writes a generated map with units round its middle, and returns what writes it again."""
    made = generate("hills", side, side, 11, shipped_data())
    cells = ((side // 2 - 15 + number % 10 * 3, side // 2 - 10 + number // 10 * 2) for number in range(units))
    squad = [MapObject("unit", "", (made.board.grid.hex_at(*cell),), {"unit": "soldier"}) for cell in cells]

    def write() -> None:
        write_map(path, made.board, (*made.objects, *squad))

    write()
    return write


def _load_and_save_rows(folder: Path) -> list[Row]:
    saves = []
    loads = []
    for side in (162, 512):
        path = folder / f"{side}.tmx"
        saves.append(milliseconds(_write_test_map(path, side), 3))
        loads.append(milliseconds(lambda path=path: load_map(path, shipped_data()), 3))  # type: ignore[misc]
    return [
        Row("Load a map of 512 × 512", loads[1], "a tenth of the hexes", loads[0], 12),
        Row("Save a map of 512 × 512", saves[1], "a tenth of the hexes", saves[0], 12),
    ]


def _pointer(frame: int) -> tuple[int, int]:
    return 520 + frame * 3, 500 + round(250 * np.sin(frame / 25))


def frame_times(path: Path, keys: str, button: int) -> list[float]:
    """The milliseconds of each frame at 1080p, while the pointer sweeps the map in strokes with `button` down."""
    window = GameWindow((1920, 1080))
    editor = EditorScreen(path)
    window.push(editor)
    window.step([])
    assert editor.workspace
    camera = editor.workspace.state.camera
    camera.zoom_to(48)
    editor.workspace.layer.finish(camera)
    window.step([pygame.Event(pygame.KEYDOWN, key=ord(key), mod=0, unicode=key) for key in keys])
    times = []
    for frame in range(-20, FRAMES):
        at = _pointer(max(0, frame))
        events = [pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))]
        if button and frame in (0, FRAMES - 1):
            events.append(
                pygame.Event(pygame.MOUSEBUTTONUP if frame else pygame.MOUSEBUTTONDOWN, pos=at, button=button)
            )
        start = time.thread_time()
        window.step(events)
        times.append(1000 * (time.thread_time() - start))
        spare_time.run_until(time.perf_counter() + SPARE_SECONDS)
    editor.workspace.state.session.undo()  # Or it would be left among the user's work to recover.
    window.destroy()
    return times[20:]


def run() -> list[Row]:
    """The cost of ten times the hexes, and the 99th percentile of the editor's frames on 256 × 256 with 100 units."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as scratch:
        rows = _load_and_save_rows(Path(scratch))
        path = Path(scratch, "large.tmx")
        _write_test_map(path, 256, 100)
        for activity, keys, button in (
            ("hovering", "t", 0),
            ("panning", "t", pygame.BUTTON_RIGHT),
            ("painting terrain", "t]", pygame.BUTTON_LEFT),
            ("raising ground", "e]", pygame.BUTTON_LEFT),
            ("dragging a unit", "u", pygame.BUTTON_LEFT),
        ):
            worst = float(np.percentile(frame_times(path, keys, button), 99))
            rows.append(Row(f"Editor frame, {activity} (p99)", worst, "a frame at 60 a second", 1000 / 60, 0.48))
    return rows
