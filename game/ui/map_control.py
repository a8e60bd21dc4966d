"""Steers a camera for every map screen: the wheel zooms, and a drag, a sideways scroll, keys or the minimap pan."""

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

PAN_SPEED = 900
"""In logical pixels a second."""
SIDEWAYS_NOTCH = 48
"""The logical pixels that one notch of a sideways scroll pans."""
TAP_SECONDS = 0.04
"""A tap on an arrow key pans as far as holding it for this long."""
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
    """A map's camera and its controls. Call `update` before drawing the map.

    The view starts on the hex `start` at `hex_size` or, with no `start`, on the whole map.
    """

    def __init__(self, grid: Grid, start: Hex | None = None, hex_size: float = 48) -> None:
        self.camera = Camera(grid, pygame.Rect(0, 0, 1280, 720), hex_size)
        self.hovered: Hex | None = None
        self._start = start
        self._ui_scale = 0.0
        self._drag_point = pygame.Vector2()
        self._minimap: Minimap | None = None
        self._minimap_made_for: tuple[object, ...] = ()

    def update(self, ui: Ui, box: Box, *, left_pans: bool = True) -> Touch:
        """Moves the view as the user asks, sets `hovered`, and returns what else the mouse did to the map.

        A drag that panned is not a click. Turn `left_pans` off to keep left drags for painting or moving things.
        """
        self._fit_camera_to(ui, box)
        touch = ui.area(box, "map", kind="map")
        pointer = pygame.Vector2(ui.pointer_px)
        button = touch.held or touch.released
        panning = touch.dragged and (left_pans or button != LEFT)
        if panning:
            self.camera.pan(*(pointer - self._drag_point))
            touch = Touch(touch.name, dragged=True)
        if panning or touch.pressed:
            self._drag_point = pointer
        if touch.hovered:
            if ui.input.sideways:
                self.camera.pan(-ui.input.sideways * SIDEWAYS_NOTCH * ui.scale, 0)
            if notches := int(ui.take_wheel()):
                self.camera.zoom(notches, ui.pointer_px)
        self._apply_keys(ui)
        self.hovered = self.camera.hex_under(ui.pointer_px) if touch.hovered else None
        return touch

    def minimap(
        self, ui: Ui, box: Box, board: Board, seen: NDArray[np.bool_] | None = None, art: MapArt | None = None
    ) -> Camera:
        """Draws a minimap that moves the view when clicked or dragged. Returns its camera, for drawing dots."""
        ui.panel(box, INK)
        rect = ui.px(box.inset(5))
        if not self._minimap or self._minimap_made_for != (rect, board.grid, art):
            self._minimap = Minimap(board, rect, art)
            self._minimap_made_for = (rect, board.grid, art)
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

    def _fit_camera_to(self, ui: Ui, box: Box) -> None:
        """Keeps the same part of the map in view through a change of window size or UI scale."""
        camera = self.camera
        is_first_frame = not self._ui_scale
        camera.ui_scale = ui.scale
        if ui.px(box) != camera.viewport:
            camera.resize(ui.px(box))
        if ui.scale != self._ui_scale:
            camera.zoom_to(max(2, round(camera.scale * ui.scale / (self._ui_scale or 1))))
            self._ui_scale = ui.scale
        if is_first_frame and self._start is not None:
            camera.centre_on(self._start)
        elif is_first_frame:
            camera.fit()

    def _apply_keys(self, ui: Ui) -> None:
        """Pans and zooms by the keyboard."""
        for key, (across, down) in PAN_KEYS.items():
            seconds = _seconds_to_pan(ui, key)
            if seconds:
                distance = PAN_SPEED * ui.scale * seconds
                self.camera.pan(across * distance, down * distance)
            if ui.holding(key):
                ui.animate()
        if ui.pressed(ZOOM_IN, repeats=True) or ui.pressed("+", repeats=True):
            self.camera.zoom(1)
        elif ui.pressed(ZOOM_OUT, repeats=True):
            self.camera.zoom(-1)
        if ui.pressed(WHOLE_MAP):
            self.camera.fit()


def _seconds_to_pan(ui: Ui, key: keys.KeyBinding) -> float:
    """How many seconds of panning a key gives in this frame. The keyboard's own repeats are taken, and give none."""
    is_repeat = ui.input.repeated
    if ui.pressed(key, repeats=True):
        return 0 if is_repeat else TAP_SECONDS
    return ui.dt if ui.holding(key) else 0
