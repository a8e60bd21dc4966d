"""A small live copy of the players' window, for the GM's side panel."""

import pygame

from game.draw.palette import INK, LINE
from game.ui.gm.players_screen import PlayersScreen
from game.ui.widgets import Box, Ui

REFRESH_SECONDS = 0.25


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
    width, height = surface.get_rect().fit(ui.px(box.inset(2))).size
    double_size = pygame.transform.scale(surface, (2 * width, 2 * height))  # Smoothing the whole window is slower.
    ui.picture(box, pygame.transform.smoothscale(double_size, (width, height)))
    ui.wake_in(REFRESH_SECONDS)
