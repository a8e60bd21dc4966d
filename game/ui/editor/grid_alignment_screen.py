"""The screen on which a hex grid is lined up with a picture.

Three frames of reference meet here: the grid's plane, the picture's pixels, and the screen. The camera knows nothing of
the grid. It looks at a plane of its own, on which the picture is `PICTURE_SPAN` units long.
"""

import math
from collections.abc import Callable
from pathlib import Path

import pygame

from game.base.faults import BadInputError, Fault
from game.base.grid import ROW_PITCH, Grid, Point
from game.draw.camera import cells_within
from game.draw.palette import ACCENT, INK, POWER
from game.draw.strokes import stroke
from game.draw.tiled_stamps import pixels_of
from game.editor.grid_alignment import GridAlignment
from game.files.documents import read_bytes
from game.files.tmx.document import Box as PictureBox
from game.files.tmx.pictures import MOST_PIXELS, Picture, picture_size
from game.ui.editor import forms
from game.ui.map_control import MapControl
from game.ui.screen import Screen
from game.ui.widgets import LEFT, Box, Ui

PICTURE_SPAN = 24
MOST_HEXES_DRAWN = 9000
"""With more hexes than this in view, only some of the rows are drawn."""
SMALLEST_HEX = 2.0
LARGEST_HEX = 4000.0
FARTHEST_PIVOT = 1e6


class GridAlignmentScreen(Screen):
    """Lets the user move and size a grid over the picture at `path`, and passes the result to `done`."""

    def __init__(
        self, path: Path, done: Callable[[GridAlignment], object], existing: tuple[Grid, PictureBox] | None = None
    ) -> None:
        """To realign a map, give its grid and its picture's place as `existing`. Its columns and rows are kept."""
        self.path = path
        self.done = done
        self.keeps_grid = existing is not None
        self.picture = _load_picture(path)
        size = self.picture.size
        if existing:
            self.alignment = GridAlignment.from_picture_box(size, *existing)
        else:
            self.alignment = GridAlignment.first_guess(size)
        self._pixels_per_unit = max(size) / PICTURE_SPAN
        columns = max(1, round(self.picture.width / self._pixels_per_unit))
        rows = max(1, round(self.picture.height / self._pixels_per_unit / ROW_PITCH))
        self.map_control = MapControl(Grid(columns, rows))
        self._last_pointer: Point = (0, 0)
        """The pixel of the picture that was under the pointer in the frame before."""
        self._backdrop: pygame.Surface | None = None
        self._backdrop_camera_state: object = None

    def frame(self, ui: Ui) -> None:
        body, bar, went_back = ui.page("Line the grid up", self.path.name)
        if went_back:
            ui.window.close(self)
        if ui.button(bar.cut_right(150), "Use this grid", style="primary", key="enter", tip="Go on to the editor."):
            self.done(self.alignment)
            ui.window.close(self)
        panel = body.cut_left(290)
        ui.fill(panel)
        ui.rule(panel, "right")
        self._controls(ui, panel.inset(16))
        self._handle_mouse(ui, body)
        if not self.keeps_grid:
            self.alignment = self.alignment.covering_picture()
        with ui.clipped(body):
            self._draw_picture(ui)
            self._draw_grid(ui)

    def _controls(self, ui: Ui, box: Box) -> None:
        """Draws the instructions, and the fields in which the alignment can be typed."""
        forms.note(ui, box, "1. Drag a hex of the grid onto one of the picture's. It turns amber, and stays put.")
        forms.note(ui, box, "2. Change the size until the far hexes fit too, or Shift-drag a far hex into place.")
        forms.note(ui, box, "If the picture has no hexes, just choose a size.")
        alignment = self.alignment
        if not self.keeps_grid:
            row = forms.labelled_row(ui, box, "Hex tops", box.w - forms.STEPPER_WIDTH)
            alignment = alignment.covering_picture(ui.choice(row, forms.HEX_TOPS, alignment.grid.flat_top))

        size = round(alignment.hex_size, 2)
        percent = round(alignment.stretch * 100, 1)
        tip = "From flat side to flat side."
        new_size = forms.number_row(ui, box, "Hex size, px", size, SMALLEST_HEX, LARGEST_HEX, step=0.25, tip=tip)
        new_percent = forms.number_row(ui, box, "Height, %", percent, 25.0, 400.0, step=0.5, tip="For squashed hexes.")
        if new_size != size or new_percent != percent:
            alignment = alignment.with_hex_size(new_size, new_percent / 100)

        x = round(alignment.pivot[0], 1)
        y = round(alignment.pivot[1], 1)
        tip = "The middle of the amber hex."
        new_x = forms.number_row(ui, box, "Across, px", x, -FARTHEST_PIVOT, FARTHEST_PIVOT, step=1.0, tip=tip)
        new_y = forms.number_row(ui, box, "Down, px", y, -FARTHEST_PIVOT, FARTHEST_PIVOT, step=1.0)
        self.alignment = alignment.moved_by(new_x - x, new_y - y)
        ui.pair(box.cut_top(30, 8), "The map will be", f"{alignment.grid.columns} × {alignment.grid.rows} hexes")
        forms.note(ui, box, "The wheel zooms, and the right button pans.")

    def _handle_mouse(self, ui: Ui, box: Box) -> None:
        """A press picks the pivot, a drag moves the grid, and a drag with Shift scales it about the pivot."""
        touch = self.map_control.update(ui, box, left_pans=False)
        alignment = self.alignment
        pointer = self._picture_pixel_at(ui.pointer_px)
        last_pointer = self._last_pointer
        self._last_pointer = pointer
        if touch.pressed == LEFT and not ui.shift:
            self.alignment = alignment.with_pivot_at(pointer)
        elif touch.held == LEFT and not touch.pressed and pointer != last_pointer:
            old_distance = math.dist(last_pointer, alignment.pivot)
            new_distance = math.dist(pointer, alignment.pivot)
            if not ui.shift:
                self.alignment = alignment.moved_by(pointer[0] - last_pointer[0], pointer[1] - last_pointer[1])
            elif min(old_distance, new_distance) > alignment.hex_size / 2:
                hex_size = max(SMALLEST_HEX, alignment.hex_size * new_distance / old_distance)
                self.alignment = alignment.with_hex_size(hex_size, alignment.stretch)
            ui.window.redraw()

    def _picture_pixel_at(self, on_screen: Point) -> Point:
        x, y = self.map_control.camera.to_plane(on_screen)
        return x * self._pixels_per_unit, y * self._pixels_per_unit

    def _draw_picture(self, ui: Ui) -> None:
        """Draws the picture, which is scaled again only when the camera moves."""
        camera = self.map_control.camera
        if self._backdrop is None or self._backdrop_camera_state != camera.state:
            self._backdrop = self._visible_part_of_picture()
            self._backdrop_camera_state = camera.state
        ui.surface.blit(self._backdrop, camera.viewport)

    def _draw_grid(self, ui: Ui) -> None:
        """Draws the hexes in view, and the pivot's hex in amber."""
        camera = self.map_control.camera
        alignment = self.alignment
        grid = alignment.grid

        def corner_on_screen(centre: Point, corner: Point) -> Point:
            x, y = alignment.pixel_of((centre[0] + corner[0], centre[1] + corner[1]))
            return camera.to_screen((x / self._pixels_per_unit, y / self._pixels_per_unit))

        top_left = alignment.point_of(self._picture_pixel_at(camera.viewport.topleft))
        bottom_right = alignment.point_of(self._picture_pixel_at(camera.viewport.bottomright))
        columns, rows = cells_within(grid, top_left, bottom_right)
        row_step = 1 + len(columns) * len(rows) // MOST_HEXES_DRAWN
        three_sides = grid.corners[:4]  # A hex's neighbours draw its other three.
        for row in rows[::row_step]:
            for column in columns:
                centre = grid.centre(grid.hex_at(column, row))
                outline = [corner_on_screen(centre, corner) for corner in three_sides]
                pygame.draw.lines(ui.surface, INK, False, outline, 3)
                pygame.draw.aalines(ui.surface, ACCENT, False, outline)
        pivot = alignment.point_of(alignment.pivot)
        all_sides = (*grid.corners, grid.corners[0])
        stroke(ui.surface, POWER, [corner_on_screen(pivot, corner) for corner in all_sides], 3)

    def _visible_part_of_picture(self) -> pygame.Surface:
        """A surface the size of the viewport, with the picture on it as the camera sees it."""
        camera = self.map_control.camera
        view = camera.viewport
        zoom = camera.scale / self._pixels_per_unit
        left, top = camera.origin
        in_view = pygame.Rect((view.x - left) / zoom, (view.y - top) / zoom, view.w / zoom, view.h / zoom)
        part = in_view.inflate(4, 4).clip(self.picture.get_rect())
        backdrop = pygame.Surface(view.size)
        backdrop.fill(INK)
        if part:
            scale = pygame.transform.smoothscale if zoom < 1 else pygame.transform.scale
            scaled = scale(self.picture.subsurface(part), (round(part.w * zoom), round(part.h * zoom)))
            backdrop.blit(scaled, (round(left + part.x * zoom - view.x), round(top + part.y * zoom - view.y)))
        return backdrop


def _load_picture(path: Path) -> pygame.Surface:
    """Reads a picture. Raises BadInputError if it is too large or cannot be read."""
    try:
        width, height = picture_size(read_bytes(path))
    except (OSError, ValueError):
        width = height = 0
    if width * height > MOST_PIXELS:
        problem = f"is {width} × {height}, which is past the limit of 256 megapixels"
        raise BadInputError(Fault(str(path), "", problem, "Use a smaller picture."))
    picture = pixels_of(Picture(path, (width, height))) if width else None
    if picture is None:
        raise BadInputError(Fault(str(path), "", "cannot be read as a picture", "Save it as PNG or JPEG."))
    return picture
