"""Draws a view's ground, fog and minimap, under a camera that the player steers and that can glide to a hex."""

import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.base.hexes import Hex, distance
from game.draw.camera import Camera
from game.draw.fog import Fog
from game.draw.ground.current_streaks import draw_current_streaks
from game.draw.ground.layer import MapLayer
from game.draw.palette import HEALTH
from game.draw.roofs import board_with_roofs
from game.draw.strokes import stamp
from game.draw.tiled_art import art_at
from game.draw.token_style import side_number
from game.draw.tokens import side_mark
from game.draw.trails import Trail, draw_trails
from game.model.scene import View
from game.planning.view_cache import ViewCache
from game.rules.doors import has_doors
from game.rules.sight.unit_sight import team_sight
from game.ui.battle.background_sight import BackgroundSight, Seen, is_sight_slow
from game.ui.battle.panel_cache import Backdrop
from game.ui.battle.waves import mark_wave_edges
from game.ui.floor_key import step_through_floors
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Touch, Ui

LEAST_HEX_SIZE = 23
MOST_HEX_SIZE = 36
"""The range of logical pixels per hex in which the camera frames things."""
FRAME_MARGIN_X = 7
FRAME_MARGIN_Y = 5
"""The hex widths that framing leaves round its hexes, both sides together."""
GLIDE_RATE = 9
"""How fast the camera closes on its goal: the gap shrinks by e this many times a second."""
ARRIVED_PIXELS = 2
MISCLICK_DISTANCE = 1.0
"""Hex widths from its goal beyond which the camera moves too fast for a click to land where it was aimed."""
VIEWS_IN_A_TURN = 26
"""Enough for the views before and after each phase of a turn."""


class _GroundMarks(NamedTuple):
    """Something to draw on the ground, and what it depends on."""

    depends: object
    draw: Callable[[], object]


class MapView:
    """Call `steer`, then `draw_ground`, then draw on `camera`. Each side keeps a camera of its own."""

    def __init__(self, view: View) -> None:
        self.art = art_at(Path(view.settings.map_path), view.game_data) if view.settings.map_path else None
        self.layer = MapLayer(board_with_roofs(view), self.art)
        self.layer.first_frame_seconds = 0  # The battle opens at once, and its ground sharpens as after a zoom.
        self._layers = {view.side: self.layer}
        self.control = MapControl(view.board.grid)
        self.trails: Sequence[Trail] = ()
        """The trails to draw on the ground."""
        self._fog = Fog()
        self._backdrop = Backdrop()
        self._marked_backdrop = Backdrop()
        """The same with the marks on it. Those change more often than the ground and the fog."""
        self._marks: list[_GroundMarks] = []
        self._controls: dict[str | None, MapControl] = {}
        self.sight = ViewCache(team_sight, size=VIEWS_IN_A_TURN)
        """What a view's team sees, kept for a whole turn's playback."""
        self._minimap_marks = ViewCache(_minimap_marks)
        self._background_sight = BackgroundSight()
        self._goal: Point | None = None
        self._ui_scale = 1.0
        self._pressed_while_gliding = False
        """True if the last press was on a map that was sliding past, so that its click is ignored."""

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
        """True while the camera is on its way somewhere."""
        return self._goal is not None

    def steer(self, ui: Ui, box: Box, view: View, *, left_pans: bool = True) -> Touch:
        """Takes the pointer and the panning keys for `view`'s side, and returns what was done to the map."""
        self._ui_scale = ui.scale
        is_new_side = view.side not in self._controls
        if is_new_side:
            self._controls[view.side] = MapControl(view.board.grid)
        if self.control is not self._controls[view.side]:
            self.control = self._controls[view.side]
            self._goal = None
        if ui.input.press:
            distance_left = math.dist(self.camera.focus, self._goal) if self._goal else 0
            self._pressed_while_gliding = distance_left > MISCLICK_DISTANCE
        if self._goal and ui.dt and not ui.window.buttons:
            self._glide(self._goal, ui.dt)
        before = self.camera.state
        touch = self.control.update(ui, box, left_pans=left_pans)
        step_through_floors(ui, self.camera, view.board)
        if is_new_side:
            self._frame_squad(view)
        if self.camera.state != before:
            self._goal = None
        if self.gliding:
            ui.animate()
        if self._pressed_while_gliding:
            touch.clicked = False
        return touch

    def show(self, at: Hex, *, centred: bool = False) -> None:
        """Glides until a hex is well in view, or is in the middle."""
        camera = self.camera
        hexes_from_edge = min(2, camera.viewport.height / camera.scale / 5)
        if centred or not camera.shows(at, -hexes_from_edge):
            focus = camera.focus
            camera.centre_on(at)
            self._goal = camera.focus
            camera.focus = focus

    def return_to(self, focus: Point) -> None:
        """Puts the camera straight back where it was."""
        self.camera.focus = focus
        self._goal = None

    def mark_ground(self, depends: object, draw: Callable[[], object]) -> None:
        """Has the next `draw_ground` lay marks on the ground. They are kept with it for as long as `depends` holds."""
        self._marks.append(_GroundMarks(depends, draw))

    def draw_ground(self, ui: Ui, view: View) -> None:
        """Fills the viewport with the ground, dimmed where the view's team cannot see."""
        marks = self._marks
        self._marks = []
        if ui.has_key_or_click:
            return
        board = board_with_roofs(view)
        if board.has_ceilings or board.derived(has_doors):
            # Sides know different doors and rooms, and a layer shows its old picture while it repaints.
            if view.side not in self._layers:
                self._layers[view.side] = MapLayer(board, self.art, self.layer.style)
            self.layer = self._layers[view.side]
        self.layer.set_board(board)
        camera = self.camera
        moving = ui.window.animating
        seen = self._clear_hexes(ui, view)
        fog_key = None if seen is None else seen.tobytes()
        ground_depends = (camera.state, ui.scale, fog_key, self.layer.board, self.trails)
        depends = (ground_depends, [each.depends for each in marks])
        if not self.layer.busy and self._marked_backdrop.show(ui.surface, depends):
            self.layer.shown_again()
        else:
            is_sharp = self._draw_bare_ground(ui, view, seen, ground_depends)
            for each in marks:
                each.draw()
            self._marked_backdrop.remember(ui.surface, camera.viewport, depends if is_sharp and marks else None)
        if moving:
            draw_current_streaks(ui.surface, camera, view.board, ui.window.now, seen)

    def minimap(self, ui: Ui, box: Box, view: View) -> None:
        """Draws the whole map, with the goals and the units that the view has."""
        before = self.camera.state
        minimap = self.control.minimap(ui, box, board_with_roofs(view), self._clear_hexes(ui, view), self.art)
        if self.camera.state != before:
            self._goal = None
        for zone in {goal.zone for goal in view.settings.objectives}:
            if hexes := view.hexes_of(zone):
                pygame.draw.rect(ui.surface, HEALTH, _bounding_rect(map(minimap.centre, hexes)).inflate(4, 4), 1)
        mark_wave_edges(ui, minimap.viewport, view.waves)
        for mark, pixel in self._minimap_marks(view, minimap, ui.scale):
            stamp(ui.surface, mark, pixel)

    def take_cameras_from(self, other: "MapView") -> None:
        """Takes over another's cameras, for when the map has been edited."""
        self._controls = other._controls
        self.control = other.control

    def frame_hexes(self, hexes: Sequence[Hex]) -> None:
        """Frames as many of `hexes`, from the first on, as fit at a size that can be played at."""
        camera = self.camera
        for count in range(len(hexes), 0, -1):
            xs, ys = zip(*map(camera.grid.centre, hexes[:count]), strict=True)
            width = max(xs) - min(xs) + FRAME_MARGIN_X
            height = max(ys) - min(ys) + FRAME_MARGIN_Y
            scale_to_fit = min(camera.viewport.width / width, camera.viewport.height / height)
            if scale_to_fit >= LEAST_HEX_SIZE * self._ui_scale or count == 1:
                camera.scale = round(min(scale_to_fit, MOST_HEX_SIZE * self._ui_scale))
                self._goal = None
                camera.centre_on(camera.grid.hex_under((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
                return

    def prepare(self, view: View) -> None:
        """Works out a view's fog ahead of its showing, if that is quick."""
        if not is_sight_slow(view):
            self.sight(view)

    def _draw_bare_ground(self, ui: Ui, view: View, seen: Seen, depends: object) -> bool:
        """Draws the ground, fog and trails. Returns False if they have yet to sharpen."""
        camera = self.camera
        if not self.layer.busy and self._backdrop.show(ui.surface, depends):
            self.layer.shown_again()
            return True
        was_rough = self.layer.busy
        self.layer.draw(ui.surface, camera)
        if seen is not None:
            self._fog.draw(ui.surface, camera, view.board, seen, gradual=True)
        draw_trails(ui.surface, camera, self.trails)
        is_rough = self.layer.busy or (seen is not None and self._fog.busy)
        if is_rough:
            ui.animate()
        is_sharp = not (is_rough or was_rough)
        self._backdrop.remember(ui.surface, camera.viewport, depends if is_sharp else None)
        return is_sharp

    def _clear_hexes(self, ui: Ui, view: View) -> Seen:
        """The hexes that are clear of fog. Where that is slow to work out, it may lag behind the view."""
        if not is_sight_slow(view):
            return self.sight(view)
        seen, is_current = self._background_sight.of(view)
        if not is_current:
            ui.animate()
        return seen

    def _frame_squad(self, view: View) -> None:
        """Frames the squad, and then the nearest others that it sees and the places that it is fighting for."""
        # The GM's squad is every side's, and the first side is the players'.
        squad = sorted(view.squad, key=lambda unit: unit.side != next(iter(view.settings.sides)))
        own = [unit.at for unit in squad if unit.place is not None]
        if not own:
            return
        units = {*own, *(unit.at for unit in view.standing)}
        zones = [view.hexes_of(objective.zone) for objective in view.settings.objectives]
        middles_of_zones = [zone[len(zone) // 2] for zone in zones if zone]
        self.frame_hexes([*in_framing_order(own, units), *middles_of_zones])

    def _glide(self, goal: Point, seconds: float) -> None:
        """Moves the camera part of the way to its goal."""
        camera = self.camera
        share = 1 - math.exp(-GLIDE_RATE * seconds)
        x, y = camera.focus
        goal_x, goal_y = goal
        camera.focus = x + (goal_x - x) * share, y + (goal_y - y) * share
        if math.dist(camera.focus, goal) * camera.scale < ARRIVED_PIXELS:
            camera.focus = goal
            self._goal = None


def _minimap_marks(view: View, minimap: Camera, ui_scale: float) -> list[tuple[pygame.Surface, Point]]:
    """The picture and the pixel of each standing unit's mark. A minimap's camera never moves."""
    marks = []
    for unit in view.standing:
        size = 7 if unit.type.civilian else 9 + 2 * unit.radius
        marks.append((side_mark(side_number(view, unit.side), round(size * ui_scale)), minimap.centre(unit.at)))
    return marks


def _bounding_rect(points: Iterable[Point]) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def in_framing_order(own: Sequence[Hex], hexes: Iterable[Hex]) -> list[Hex]:
    """Hexes in the order in which to get them into the picture: the squad's, and then the nearest others."""
    return sorted(hexes, key=lambda at: (at not in own, distance(own[0], at), at))
