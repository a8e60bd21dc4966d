"""The screen on which a hex grid is lined up with a picture."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.base.faults import BadInputError, Fault
from game.base.grid import Grid, Point
from game.draw.camera import cells_within
from game.draw.palette import ACCENT, INK, POWER
from game.draw.strokes import stroke
from game.draw.tiled_stamps import pixels_of
from game.editor.grid_alignment import GridAlignment
from game.files.documents import read_bytes
from game.files.tmx.document import Box as Placing
from game.files.tmx.pictures import MOST_PIXELS, Picture, picture_size
from game.ui.editor import forms
from game.ui.map_control import MapControl
from game.ui.screen import Screen
from game.ui.widgets import LEFT, Box, Ui

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")
SPAN = 24
"""The picture's longer side, in the units that the view zooms by."""
MOST_DRAWN = 9000


class PictureGrid(Screen):
    """Passes the alignment to `done`. Given a map's grid and its picture's place, it keeps the columns and rows."""

    def __init__(self, path: Path, done: Callable[[GridAlignment], object], fixed: tuple[Grid, Placing] | None = None):
        self.path = path
        self.done = done
        self.fixed = fixed is not None
        self.picture = _read(path)
        size = self.picture.size
        self.alignment = GridAlignment.from_picture_box(size, *fixed) if fixed else GridAlignment.first_guess(size)
        self._unit = max(size) / SPAN
        self.control = MapControl(
            Grid(max(1, round(size[0] / self._unit)), max(1, round(size[1] / self._unit / 0.866)))
        )
        self._held: Point = (0, 0)
        self._backdrop: tuple[object, pygame.Surface] | None = None

    def frame(self, ui: Ui) -> None:
        body, bar, back = ui.page("Line the grid up", self.path.name)
        if back:
            ui.window.close(self)
        if ui.button(bar.cut_right(150), "Use this grid", style="primary", key="enter", tip="Go on to the editor."):
            self.done(self.alignment)
            ui.window.close(self)
        side = body.cut_left(290)
        ui.fill(side)
        ui.rule(side, "right")
        self._controls(ui, side.inset(16))
        self._drag(ui, body)
        if not self.fixed:
            self.alignment = self.alignment.covering_picture()
        with ui.clipped(body):
            self._draw(ui)

    def _controls(self, ui: Ui, box: Box) -> None:
        forms.note(ui, box, "1. Drag a hex of the grid onto one of the picture's. It turns amber, and stays put.")
        forms.note(ui, box, "2. Change the size until the far hexes fit too, or Shift-drag a far hex into place.")
        forms.note(ui, box, "If the picture has no hexes, just choose a size.")
        now = self.alignment
        if not self.fixed:
            flat = ui.choice(
                forms.row(ui, box, "Hex tops", box.w - 124), {False: "Point", True: "Flat"}, now.grid.flat_top
            )
            now = now.covering_picture(flat)
        size = forms.number(
            ui, box, "Hex size, px", round(now.hex_size, 2), 2.0, 4000.0, 0.25, "From flat side to flat side."
        )
        stretch = forms.number(
            ui, box, "Height, %", round(now.stretch * 100, 1), 25.0, 400.0, 0.5, "For squashed hexes."
        )
        if (size, stretch) != (round(now.hex_size, 2), round(now.stretch * 100, 1)):
            now = now.with_hex_size(size, stretch / 100)
        x, y = (round(each, 1) for each in now.pivot)
        across = forms.number(ui, box, "Across, px", x, -1e6, 1e6, 1.0, "The middle of the amber hex.") - x
        self.alignment = now.moved_by(across, forms.number(ui, box, "Down, px", y, -1e6, 1e6, 1.0) - y)
        ui.pair(box.cut_top(30, 8), "The map will be", f"{now.grid.columns} × {now.grid.rows} hexes")
        forms.note(ui, box, "The wheel zooms, and the right button pans.")

    def _drag(self, ui: Ui, box: Box) -> None:
        touch = self.control.update(ui, box, left_pans=False)
        now = self.alignment
        x, y = (each * self._unit for each in self.control.camera.to_plane(ui.pointer_px))
        if touch.pressed == LEFT and not ui.shift:
            self.alignment = now.with_pivot_at((x, y))
        elif touch.held == LEFT and not touch.pressed and (x, y) != self._held:
            was, reach = (pygame.Vector2(point).distance_to(now.pivot) for point in (self._held, (x, y)))
            if not ui.shift:
                self.alignment = now.moved_by(x - self._held[0], y - self._held[1])
            elif min(was, reach) > now.hex_size / 2:
                self.alignment = now.with_hex_size(max(2, now.hex_size * reach / was), now.stretch)
            ui.window.redraw()
        self._held = x, y

    def _draw(self, ui: Ui) -> None:
        camera = self.control.camera
        now = self.alignment
        if self._backdrop is None or self._backdrop[0] != camera.state:
            self._backdrop = camera.state, self._view_of_picture()
        ui.surface.blit(self._backdrop[1], camera.viewport)

        def on_screen(point: Point, corner: Point) -> Point:
            x, y = now.pixel_of((point[0] + corner[0], point[1] + corner[1]))
            return camera.to_screen((x / self._unit, y / self._unit))

        grid = now.grid
        view = camera.viewport
        corners = ([each * self._unit for each in camera.to_plane(at)] for at in (view.topleft, view.bottomright))
        first, last = (now.point_of((x, y)) for x, y in corners)
        columns, rows = cells_within(grid, first, last)
        every = 1 + len(columns) * len(rows) // MOST_DRAWN
        for row in rows[::every]:
            for column in columns:
                centre = grid.centre(grid.hex_at(column, row))
                outline = [on_screen(centre, corner) for corner in grid.corners[:4]]
                pygame.draw.lines(ui.surface, INK, False, outline, 3)
                pygame.draw.aalines(ui.surface, ACCENT, False, outline)
        stroke(ui.surface, POWER, [on_screen(now.point_of(now.pivot), each) for each in grid.corners * 2][:7], 3)

    def _view_of_picture(self) -> pygame.Surface:
        camera = self.control.camera
        view = camera.viewport
        zoom = camera.scale / self._unit
        (left, top) = camera.origin
        wanted = pygame.Rect((view.x - left) / zoom, (view.y - top) / zoom, view.w / zoom, view.h / zoom).inflate(4, 4)
        shown = pygame.Surface(view.size)
        part = wanted.clip(self.picture.get_rect())
        shown.fill(INK)
        if part:
            scale = pygame.transform.smoothscale if zoom < 1 else pygame.transform.scale
            scaled = scale(self.picture.subsurface(part), (round(part.w * zoom), round(part.h * zoom)))
            shown.blit(scaled, (round(left + part.x * zoom - view.x), round(top + part.y * zoom - view.y)))
        return shown


def _read(path: Path) -> pygame.Surface:
    try:
        width, height = picture_size(read_bytes(path))
    except (OSError, ValueError):
        width = height = 0
    if width * height > MOST_PIXELS:
        problem = f"is {width} × {height}, which is past the limit of 256 megapixels"
        raise BadInputError(Fault(str(path), "", problem, "Use a smaller picture."))
    if not (width and (pixels := pixels_of(Picture(path, (width, height))))):
        raise BadInputError(Fault(str(path), "", "cannot be read as a picture", "Save it as PNG or JPEG."))
    return pixels
