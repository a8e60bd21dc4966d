"""A small live copy of the players' window, for the GM's side panel."""

import pygame

from game.draw.palette import INK, LINE
from game.ui.gm.players_screen import PlayersScreen
from game.ui.widgets import Box, Ui

REFRESH_SECONDS = 0.25
LEAST_SECONDS_APART = 0.05
"""The thumbnail is not made afresh more often than this, however often the screen is drawn."""


def draw_players_thumbnail(ui: Ui, column: Box, screen: PlayersScreen) -> None:
    """Cuts the thumbnail off the top of `column`. While the players' window is closed, it is a button to open it."""
    ui.heading(column.cut_top(22, 4), "The players see")
    box = column.cut_top(column.w * 9 / 16, 10)
    ui.plate(box, INK, LINE, radius=4)
    if screen.window is None:
        if ui.button(box.centred(210, 36), "Open the players' window", tip="Then drag it to the TV or projector."):
            screen.open_window(ui.window)
        return
    surface = screen.window.surface
    size = surface.get_rect().fit(ui.px(box.inset(2))).size
    made_at, thumbnail = ui.memory.get("players' thumbnail", (0, None))
    is_due = ui.window.now - made_at >= LEAST_SECONDS_APART and not ui.window.has_just_clicked
    if thumbnail is None or thumbnail.size != size or is_due:
        thumbnail = _shrunk(surface, size)
        ui.memory["players' thumbnail"] = (ui.window.now, thumbnail)
    ui.picture(box, thumbnail)
    ui.wake_in(REFRESH_SECONDS)


def _shrunk(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    double_size = pygame.transform.scale(surface, (2 * width, 2 * height))  # Smoothing the whole window is slower.
    return pygame.transform.smoothscale(double_size, size)
