"""Steering the players' window: whose view, where it looks, and how large."""

import math

import pygame

from game.draw.camera import Camera
from game.draw.palette import ACCENT, FAINT, INK, LINE, MUTED, POWER
from game.files.settings import save_settings
from game.ui.battle.floor_plan import FloorPlan
from game.ui.dialogs import Dialog
from game.ui.editor import forms
from game.ui.gm import shortcuts
from game.ui.gm.players_screen import PlayersScreen, Steering
from game.ui.gm.tool_context import ToolContext
from game.ui.keys import Key
from game.ui.widgets import LEFT, Box, Ui
from game.ui.window import Window

STEERINGS: dict[Steering, str] = {"action": "Follows the action", "mine": "Follows my view", "still": "Stays put"}
CLOSED = "Open the players' window first."
HINT = "Click or drag on the map to move their view. Put the window on the TV, then make it full screen."
USUAL_INCH = 96.0
LEAST_INCH = 10.0
MOST_INCH = 400.0
MONITOR_SECONDS = 0.25


class PlayersTool:
    """The frame on the map is what the players' window shows."""

    label = "Players"
    icon = "M3 4h18v12H3zM8 20h8M12 16v4"
    tip = "A second window for the players, on a TV or projector."
    key: Key = shortcuts.PLAYERS

    def frame(self, ui: Ui, floor: FloorPlan, context: ToolContext) -> None:
        players = context.players
        camera = context.map.camera
        touch = context.point(ui, floor.map, drags=False, left_pans=players.window is None)
        if touch.held == LEFT and players.window:
            players.map.camera.look_at(camera.to_plane(ui.pointer_px))
            players.steering = "action" if players.steering == "action" else "still"
        with context.on_the_ground(ui, floor.map):
            if players.window:
                _draw_frame(ui, context.map.camera, players.map.camera)
        context.describe_hex(ui, floor.map)
        context.draw_roster(ui, floor)
        _draw_window_controls(ui, floor.bar, context)
        _draw_camera_controls(ui, Box(floor.sums.x, floor.sums.y + 12, floor.sums.w, 32), players)
        ui.text(floor.track.cut_bottom(22), HINT, 13, MUTED)
        draw_monitor(ui, floor.side, context)
        tip = "The clock, the squad's IP and PU, and the last lines of their log."
        players.captions = ui.toggle(
            floor.side.cut_top(28), "Clock, squad and news", players.captions, tip=tip, key="n"
        )
        players.numbered = ui.toggle(
            floor.side.cut_top(28, 8), "Hex numbers", players.numbered, tip="COL,ROW.", key="h"
        )


def draw_monitor(ui: Ui, side: Box, context: ToolContext) -> None:
    """Cuts a small live copy of the players' window off `side`."""
    ui.heading(side.cut_top(22, 4), "The players see")
    box = side.cut_top(side.w * 9 / 16, 10)
    window = context.players.window
    ui.plate(box, INK, LINE, 4)
    if window is None:
        if ui.button(box.centred(210, 36), "Open the players' window", tip="Then drag it to the TV or projector."):
            context.players.open(ui.window)
        return
    width, height = window.surface.get_rect().fit(ui.px(box.inset(2))).size
    rough = pygame.transform.scale(window.surface, (2 * width, 2 * height))
    ui.picture(box, pygame.transform.smoothscale(rough, (width, height)))
    ui.wake_in(MONITOR_SECONDS)


def _draw_frame(ui: Ui, mine: Camera, theirs: Camera) -> None:
    corners = (theirs.viewport.topleft, theirs.viewport.bottomright)
    (left, top), (right, bottom) = (ui.logical(mine.to_screen(theirs.to_plane(corner))) for corner in corners)
    for inset, colour in ((-1, INK), (0, POWER), (1, POWER), (2, INK)):
        ui.plate(Box(left, top, right - left, bottom - top).inset(inset), None, colour, 2)


def _draw_window_controls(ui: Ui, row: Box, context: ToolContext) -> None:
    players = context.players
    settings = context.view.settings
    window = players.window
    closed = "" if players.window else CLOSED
    label = "Close the window" if window else "Open the window"
    tip = "It shows only what the players may see."
    if ui.button(row.cut_left(150, 6), label, key=shortcuts.WINDOW, style="plain" if window else "primary", tip=tip):
        if window:
            players.close()
        else:
            players.open(ui.window)
    full = bool(window and window.is_full_screen)
    tip = "Fill the display that their window is on."
    if ui.button(row.cut_left(130, 6), "Full screen", key="f", cap=True, selected=full, tip=tip, disabled=closed):
        assert window
        window.set_full_screen(not full)
    tip = "Blank their window while you get something ready."
    players.curtain ^= ui.button(
        row.cut_left(96, 24), "Curtain", key=shortcuts.CURTAIN, selected=players.curtain, tip=tip
    )
    ui.text(row.cut_left(72), "They play", colour=MUTED)
    sides = {side: settings.title_of(side) for side in settings.sides}
    tip = "The side whose view is shown."
    shown = context.table.shown_side
    chosen = ui.dropdown(row.cut_left(190), "They play", sides, shown, tip=tip, key="s")
    if chosen != shown:
        context.table.shown_side = chosen


def _draw_camera_controls(ui: Ui, row: Box, players: PlayersScreen) -> None:
    closed = "" if players.window else CLOSED
    camera = players.map.camera
    tip = "How their view moves. With miniatures on the screen, let it stay put."
    players.steering = ui.choice(row.cut_left(388, 24), STEERINGS, players.steering, tip=tip, key="c")
    fixed = closed or (
        "Their zoom is set by true size or by your view." * (players.true_size or players.steering == "mine")
    )
    for label, icon, key, steps in (("Zoom out", "minus", ",", -1), ("Zoom in", "plus", ".", 1)):
        if ui.button(row.cut_left(34, 4), label, icon=icon, key=key, tip=f"{label}, for the players.", disabled=fixed):
            camera.zoom(steps)
    if ui.button(row.cut_left(104, 24), "Whole map", key="w", tip="Fit the map to their window.", disabled=fixed):
        camera.fit()
    tip = "Hexes one inch across, for miniatures."
    if ui.toggle(row.cut_left(112, 4), "True size", players.true_size, tip=tip, key="t", disabled=closed):
        if not ui.window.settings.table_pixels_per_inch:
            ui.window.push(ScreenSizeDialog(ui.window, players))
        elif not players.true_size:
            players.take_true_size()
    else:
        players.true_size = False
    if ui.button(row.cut_left(160), "Measure the screen…", key="m", tip="Say how large it is.", disabled=closed):
        ui.window.push(ScreenSizeDialog(ui.window, players))


class ScreenSizeDialog(Dialog):
    """Finds how many pixels make an inch on the players' screen, which shows a ruler meanwhile."""

    title = "Measure the players' screen"
    size = (560, 350)

    def __init__(self, window: Window, players: PlayersScreen) -> None:
        self.settings = window.settings
        self.players = players
        self._before: tuple[float, bool] | None = self.settings.table_pixels_per_inch, players.true_size
        self.settings.table_pixels_per_inch = self.settings.table_pixels_per_inch or USUAL_INCH
        players.measuring = players.true_size = True

    def body(self, ui: Ui, box: Box) -> None:
        inch = self.settings.table_pixels_per_inch
        pixels = _display_of(self.players.window)
        if self.footer(ui, box, "Use true size", tip="Show hexes one inch across. The size is remembered."):
            save_settings(self.settings)
            self._before = None
            self.players.take_true_size()
            ui.window.close(self)
            return
        ui.heading(box.cut_top(22, 2), "A TV or monitor", ACCENT)
        if pixels:
            across = math.hypot(*pixels)
            forms.note(ui, box, f"Type the size that it was sold as. It has {pixels[0]} × {pixels[1]} pixels.")
            diagonal = forms.number_row(ui, box, "Diagonal in inches", round(across / inch, 1), 5.0, 300.0, 0.5)
            inch = inch if diagonal == round(across / inch, 1) else across / diagonal
        else:
            ui.paragraph(box, "Make the players' window full screen, and you can type the diagonal here.", 13, FAINT)
        box.cut_top(14)
        ui.heading(box.cut_top(22, 2), "A projector, or to check", ACCENT)
        forms.note(ui, box, "Hold a ruler to the one on their screen, and change this until the two agree.")
        inch = forms.number_row(ui, box, "Pixels to the inch", round(inch, 1), LEAST_INCH, MOST_INCH, 0.2)
        if abs(inch - self.settings.table_pixels_per_inch) > 0.05:
            self.settings.table_pixels_per_inch = min(MOST_INCH, max(LEAST_INCH, inch))

    def closed(self) -> None:
        self.players.measuring = False
        if self._before:
            self.settings.table_pixels_per_inch, self.players.true_size = self._before


def _display_of(window: Window | None) -> tuple[int, int] | None:
    """The pixels of the display that a window is on, if there is no doubt which that is."""
    if window is None:
        return None
    if window.is_full_screen:
        return window.surface.size
    (first, *others) = set(pygame.display.get_desktop_sizes())
    density = window.surface.width / window.native.size[0]
    return None if others else (round(first[0] * density), round(first[1] * density))
