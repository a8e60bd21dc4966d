"""A view's ground, fog and minimap under a camera that the player steers and the action can draw along."""

import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame

from game.base.grid import Point
from game.base.hexes import Hex, distance
from game.draw.camera import Camera
from game.draw.fog import Fog
from game.draw.ground.current_streaks import draw_current_streaks
from game.draw.ground.layer import MapLayer
from game.draw.palette import HEALTH
from game.draw.strokes import stamp
from game.draw.tiled_art import art_at
from game.draw.token_style import side_number
from game.draw.tokens import side_mark
from game.model.scene import View
from game.planning.memo import Memo
from game.rules.sight.unit_sight import team_sight
from game.ui.battle.panel_cache import Backdrop
from game.ui.battle.sight import Seen, TrailingSight, is_slow
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Touch, Ui

HEX_SIZES = (23, 36)
"""The least and the most logical pixels per hex that a battle opens at."""
GLIDE_RATE = 9
"""How fast the camera closes on its goal: the gap shrinks by e this many times a second."""

SLIP = 1.0
"""Hex widths from its goal beyond which the camera moves too fast for a click to land where it was aimed."""


class MapView:
    """Call `steer`, then `draw_ground`, then draw on `camera`. Each side keeps a camera of its own."""

    def __init__(self, view: View) -> None:
        self.art = art_at(Path(view.settings.map_path), view.game_data) if view.settings.map_path else None
        self.layer = MapLayer(view.board, self.art)
        self.control = MapControl(view.board.grid)
        self._fog = Fog()
        self._backdrop = Backdrop()
        self._marks: tuple[object, Callable[[], object]] | None = None
        self._controls: dict[str | None, MapControl] = {}
        self.sight = Memo(team_sight, kept=26)
        """What a view's team sees, kept for a whole turn's playback."""
        self._trailing = TrailingSight()
        self._goal: Point | None = None
        self._ui_scale = 1.0
        self._slipped = False
        """The last press was on a map that was sliding past."""

    @property
    def camera(self) -> Camera:
        """The present side's camera."""
        return self.control.camera

    @property
    def hovered(self) -> Hex | None:
        """The hex under the pointer."""
        return self.control.hovered

    @property
    def gliding(self) -> bool:
        """Whether the camera is on its way somewhere."""
        return self._goal is not None

    def steer(self, ui: Ui, box: Box, view: View, *, left_pans: bool = True) -> Touch:
        """Takes the pointer and the panning keys for `view`'s side, and returns what was done to the map."""
        self._ui_scale = ui.scale
        fresh = view.side not in self._controls
        if fresh:
            self._controls[view.side] = MapControl(view.board.grid)
        if self.control is not self._controls[view.side]:
            self.control = self._controls[view.side]
            self._goal = None
        if ui.input.press:
            self._slipped = self._goal is not None and math.dist(self.camera.focus, self._goal) > SLIP
        if self._goal and ui.dt and not ui.window.buttons:
            self._glide(self._goal, ui.dt)
        before = self.camera.state
        touch = self.control.update(ui, box, left_pans=left_pans)
        if fresh:
            self._open_on(view)
        if self.camera.state != before:
            self._goal = None
        if self._goal:
            ui.animate()
        touch.clicked &= not self._slipped
        return touch

    def show(self, at: Hex, *, centred: bool = False) -> None:
        """Glides until a hex is well in view, or is in the middle."""
        camera = self.camera
        if centred or not camera.shows(at, -min(2, camera.viewport.height / camera.scale / 5)):
            focus = camera.focus
            camera.centre_on(at)
            self._goal = camera.focus
            camera.focus = focus

    def mark_ground(self, depends: object, draw: Callable[[], object]) -> None:
        """Has the next `draw_ground` lay marks on the ground. They are kept with it for as long as `depends` holds."""
        self._marks = depends, draw

    def draw_ground(self, ui: Ui, view: View) -> None:
        """Fills the viewport with the ground, dimmed where the view's team cannot see."""
        self.layer.set_board(view.board)
        camera = self.camera
        moving = ui.window.animating
        seen = self._clear(ui, view)
        marks = self._marks
        self._marks = None
        depends = camera.state, ui.scale, None if seen is None else seen.tobytes(), marks and marks[0]
        if not self.layer.busy and self._backdrop.show(ui.surface, depends):
            self.layer.shown_again()
        else:
            unfinished = self.layer.busy
            self.layer.draw(ui.surface, camera)
            if seen is not None:
                self._fog.draw(ui.surface, camera, view.board, seen, gradual=True)
            if marks:
                marks[1]()
            if rough := self.layer.busy or (seen is not None and self._fog.busy):
                ui.animate()
            self._backdrop.drawn(ui.surface, camera.viewport, None if rough or unfinished else depends)
        if moving:
            draw_current_streaks(ui.surface, camera, view.board, ui.window.now, seen)

    def minimap(self, ui: Ui, box: Box, view: View) -> None:
        """Draws the whole map, with the goals and the units that the view has."""
        before = self.camera.state
        small = self.control.minimap(ui, box, view.board, self._clear(ui, view), self.art)
        if self.camera.state != before:
            self._goal = None
        for zone in {goal.zone for goal in view.settings.objectives}:
            if hexes := view.hexes_of(zone):
                pygame.draw.rect(ui.surface, HEALTH, _bounds(map(small.centre, hexes)).inflate(4, 4), 1)
        for unit in view.standing:
            size = round((7 if unit.type.civilian else 9 + 2 * unit.radius) * ui.scale)
            stamp(ui.surface, side_mark(side_number(view, unit.side), size), small.centre(unit.at))

    def look_like(self, other: "MapView") -> None:
        """Takes over another's cameras, for when the map has been edited."""
        self._controls = other._controls
        self.control = other.control

    def take_in(self, hexes: Sequence[Hex]) -> None:
        """Frames as many of the first of some hexes as fit at a size that can be played at."""
        camera = self.camera
        grid = self.camera.grid
        least, most = (size * self._ui_scale for size in HEX_SIZES)
        for number in range(len(hexes), 0, -1):
            xs, ys = zip(*map(grid.centre, hexes[:number]), strict=True)
            width = max(xs) - min(xs) + 7
            height = max(ys) - min(ys) + 5
            if (fitting := min(camera.viewport.width / width, camera.viewport.height / height)) >= least or number == 1:
                camera.scale = round(min(fitting, most))
                self._goal = None
                camera.centre_on(grid.hex_under((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
                return

    def prepare(self, view: View) -> None:
        """Works out a view's fog ahead of its showing, if that is quick."""
        if not is_slow(view):
            self.sight(view)

    def _clear(self, ui: Ui, view: View) -> Seen:
        if not is_slow(view):
            return self.sight(view)
        seen, fresh = self._trailing.of(view)
        if not fresh:
            ui.animate()
        return seen

    def _open_on(self, view: View) -> None:
        """Frames the squad, and then the nearest others that it sees and the places that it is fighting for."""
        if own := [unit.at for unit in view.squad if unit.place is not None]:
            goals = (zone[len(zone) // 2] for goal in view.settings.objectives if (zone := view.hexes_of(goal.zone)))
            hexes = {*own, *(unit.at for unit in view.standing)}
            self.take_in([*own_first(own, hexes), *goals])

    def _glide(self, goal: Point, seconds: float) -> None:
        camera = self.camera
        share = 1 - math.exp(-GLIDE_RATE * seconds)
        (x, y) = camera.focus
        (goal_x, goal_y) = goal
        camera.focus = x + (goal_x - x) * share, y + (goal_y - y) * share
        if math.dist(camera.focus, goal) * camera.scale < 2:
            camera.focus = goal
            self._goal = None


def _bounds(points: Iterable[Point]) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def own_first(own: Sequence[Hex], hexes: Iterable[Hex]) -> list[Hex]:
    """Hexes in the order in which to get them into the picture: the squad's, and then the nearest others."""
    return sorted(hexes, key=lambda at: (at not in own, distance(own[0], at), at))
