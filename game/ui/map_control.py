"""Steers a camera for every map screen: the wheel zooms, and a drag, the arrow keys or the minimap pan."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.hexes import Hex
from game.draw.camera import Camera
from game.draw.ground.painter import MapArt
from game.draw.minimap import Minimap
from game.draw.palette import INK
from game.model.board import Board
from game.ui import keys
from game.ui.widgets import LEFT, Box, Touch, Ui

PAN_SPEED = 900  # Logical pixels a second.
PAN_KEYS = {
    keys.bind("map.left", "Pan left", "left"): (1, 0),
    keys.bind("map.right", "Pan right", "right"): (-1, 0),
    keys.bind("map.up", "Pan up", "up"): (0, 1),
    keys.bind("map.down", "Pan down", "down"): (0, -1),
}
ZOOM_IN = keys.bind("map.zoom_in", "Zoom in", "=")
ZOOM_OUT = keys.bind("map.zoom_out", "Zoom out", "-")
WHOLE_MAP = keys.bind("map.whole", "Show the whole map", "home")


class MapControl:
    """Call `update` before drawing the map. It starts on the whole map, or else on `start` at `hex_size`."""

    def __init__(self, grid: Grid, start: Hex | None = None, hex_size: float = 48) -> None:
        self.camera = Camera(grid, pygame.Rect(0, 0, 1280, 720), hex_size)
        self.hovered: Hex | None = None
        self._start = start
        self._ui_scale = 0.0
        self._pointer = pygame.Vector2()
        self._wheel = 0.0
        self._minimap: Minimap | None = None
        self._minimap_of: tuple[object, ...] = ()

    def update(self, ui: Ui, box: Box, *, left_pans: bool = True) -> Touch:
        """Moves the view and sets `hovered`. A drag that panned is no click. Turn `left_pans` off to paint or drag."""
        self._place(ui, box)
        touch = ui.area(box, "map", kind="map")
        pointer = pygame.Vector2(ui.pointer_px)
        button = touch.held or touch.released
        panning = touch.dragged and (left_pans or button != LEFT)
        if panning:
            self.camera.pan(*(pointer - self._pointer))
            touch = Touch(touch.name, dragged=True)
        if panning or touch.pressed:
            self._pointer = pointer
        if touch.hovered:
            notches, self._wheel = _whole_and_rest(self._wheel + ui.take_wheel())
            if notches:
                self.camera.zoom(notches, ui.pointer_px)
        self._follow_keys(ui)
        self.hovered = self.camera.hex_under(ui.pointer_px) if touch.hovered else None
        return touch

    def minimap(
        self, ui: Ui, box: Box, board: Board, seen: NDArray[np.bool_] | None = None, art: MapArt | None = None
    ) -> Camera:
        """Draws a minimap that moves the view when clicked or dragged. Returns its camera, for drawing dots."""
        ui.panel(box, INK)
        rect = ui.px(box.inset(5))
        if not self._minimap or self._minimap_of != (rect, board.grid, art):
            self._minimap = Minimap(board, rect, art)
            self._minimap_of = (rect, board.grid, art)
        self._minimap.set_board(board)
        if ui.area(box, "minimap", tip="Click or drag to move the view.").held:
            before = self.camera.state
            self.camera.look_at(self._minimap.camera.to_plane(ui.pointer_px))
            if self.camera.state != before:
                ui.window.redraw()
        self._minimap.draw(ui.surface, self.camera, seen)
        if self._minimap.busy:
            ui.animate()
        return self._minimap.camera

    def _place(self, ui: Ui, box: Box) -> None:
        """Keeps the same part of the map in view through a change of window size or UI scale."""
        camera = self.camera
        first = not self._ui_scale
        camera.ui_scale = ui.scale
        if ui.px(box) != camera.viewport:
            camera.resize(ui.px(box))
        if ui.scale != self._ui_scale:
            camera.zoom_to(max(2, round(camera.scale * ui.scale / (self._ui_scale or 1))))
            self._ui_scale = ui.scale
        if first and self._start is not None:
            camera.centre_on(self._start)
        elif first:
            camera.fit()

    def _follow_keys(self, ui: Ui) -> None:
        for key, (across, down) in PAN_KEYS.items():
            tapped = not ui.input.repeated
            seconds = 0.04 * tapped if ui.pressed(key, repeats=True) else ui.dt * ui.holding(key)
            if seconds:
                distance = PAN_SPEED * ui.scale * seconds
                self.camera.pan(across * distance, down * distance)
            if ui.holding(key):
                ui.animate()
        if steps := (ui.pressed(ZOOM_IN, True) or ui.pressed("+", True)) - ui.pressed(ZOOM_OUT, True):
            self.camera.zoom(steps)
        if ui.pressed(WHOLE_MAP):
            self.camera.fit()


def _whole_and_rest(notches: float) -> tuple[int, float]:
    """A touchpad turns the wheel by fractions, which add up to whole steps."""
    return int(notches), notches - int(notches)
