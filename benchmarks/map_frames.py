"""Frames of the map and its fog at 1080p, and how exports grow with the map."""

import time
from collections.abc import Callable

import numpy as np
import pygame

from benchmarks.timing import Row, milliseconds
from game.draw import spare_time
from game.draw.camera import Camera
from game.draw.export.png import make_png
from game.draw.export.source import ExportOptions, ExportSource
from game.draw.export.tabletops import PLAIN_PICTURE
from game.draw.fog import Fog
from game.draw.ground.current_streaks import draw_current_streaks
from game.draw.ground.layer import MapLayer
from game.draw.ground.painter import run_to_completion
from game.files.game_data import shipped_data
from game.mapgen.generator import generate
from game.model.board import Board, Ground
from game.rules.sight.field_of_view import field_of_view

SCREEN = pygame.Rect(0, 0, 1920, 1080)
FRAMES = 600
SPARE_SECONDS = 0.006
"""What is left of a frame at 60 a second, once the rest of a screen has been drawn and shown."""
Move = Callable[[Camera, MapLayer, int], None]


def _board(biome: str, columns: int, rows: int) -> Board:
    return generate(biome, columns, rows, 11, shipped_data()).board


def _pan(camera: Camera, layer: MapLayer, frame: int) -> None:
    camera.pan(-16 if frame // 200 % 2 else 16, 7 if frame // 300 % 2 else -7)


def _zoom(camera: Camera, layer: MapLayer, frame: int) -> None:
    if frame % 6 == 0:
        camera.zoom(1 if (frame // 6 + 9) // 18 % 2 else -1, (700, 400))


def _edit(camera: Camera, layer: MapLayer, frame: int) -> None:
    if frame % 3 == 0:
        at = camera.hex_under((100 + frame * 2.8, 300 + frame % 400))
        layer.set_board(layer.board.changed({at: Ground("wall")} if at else {}))


def frame_times(board: Board, move: Move) -> list[float]:
    """The milliseconds of each frame of ground and fog while something moves."""
    surface = pygame.Surface(SCREEN.size)
    camera = Camera(board.grid, SCREEN)
    layer = MapLayer(board)
    fog = Fog()
    seen = field_of_view(board, board.grid.hex_under(*camera.focus), 300, 300)
    layer.finish(camera)
    times = []
    for frame in range(FRAMES):
        start = time.thread_time()
        move(camera, layer, frame)
        layer.draw(surface, camera)
        draw_current_streaks(surface, camera, layer.board, frame / 60)
        fog.draw(surface, camera, board, seen, gradual=True)
        times.append(1000 * (time.thread_time() - start))
        spare_time.run_until(time.perf_counter() + SPARE_SECONDS)
    return times


def _export_time(board: Board) -> float:
    return milliseconds(
        lambda: run_to_completion(
            make_png(ExportSource("", board), ExportOptions(), PLAIN_PICTURE.layout(board.grid, 32))
        ),
        3,
    )


def run() -> list[Row]:
    """The 99th percentile of each kind of frame on a 256 × 256 map, and the cost of exporting ten times the hexes."""
    rows = []
    for biome in ("town", "hills"):
        board = _board(biome, 256, 256)
        for activity, move in (("panning", _pan), ("zooming", _zoom), ("editing", _edit)):
            worst = float(np.percentile(frame_times(board, move), 99))
            rows.append(Row(f"Map frame, {biome}, {activity} (p99)", worst, "a frame at 60 a second", 1000 / 60, 0.48))
    small = _export_time(_board("town", 40, 30))
    large = _export_time(_board("town", 125, 96))
    return [*rows, Row("Export ten times the hexes", large, "40 × 30 hexes", small, 12)]
