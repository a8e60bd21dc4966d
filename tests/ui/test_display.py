import pygame
import pytest

from game.base.faults import BadInputError
from game.ui.app.game_window import GameWindow
from game.ui.display import scale_for


@pytest.mark.parametrize(
    ("size", "percent", "scale"),
    [
        ((1280, 720), 0, 1),
        ((1920, 1080), 0, 1.2),
        ((3840, 2160), 0, 2.4),
        ((3840, 2160), 300, 3),
        ((1920, 1080), 300, 1.5),
    ],
)
def test_the_scale_leaves_room_for_1280_by_720(size, percent, scale):
    assert scale_for(size, percent) == scale


def test_with_no_display_the_game_says_so_and_does_not_run_unseen(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(BadInputError, match="no display"):
        GameWindow()
