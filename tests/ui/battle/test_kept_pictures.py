"""The ground, fog and reach are kept as one picture, which must never outlast what it shows."""

import pygame

from game.ui.battle.panel_cache import Backdrop
from tests.support.battle_screens import Player, shipped


def test_the_kept_map_is_what_would_be_drawn_afresh():
    player = Player.of(shipped("ferry-road"), save_slot=None)
    map_view = player.battle_screen.order_map.map

    def redrawn():
        for _ in range(3):
            player.window.redraw()
            player.step()
        return pygame.image.tobytes(player.window.surface.subsurface(player.camera.viewport), "RGB")

    changes = (
        lambda: player.press("shift+s"),
        lambda: player.press("tab"),
        lambda: setattr(player.orders, "phase", 2),
        lambda: player.camera.pan(40, 0),
        lambda: player.camera.zoom_to(player.camera.scale + 3),
        player.run,
    )
    for change in changes:
        change()
        map_view.layer.finish(player.camera)
        player.window.redraw()
        player.settle()
        player.window.toasts.clear()
        kept = redrawn()
        map_view._backdrop = Backdrop()
        assert kept == redrawn()
