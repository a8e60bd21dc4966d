"""Messages and handouts in solo play."""

from game.session.match import Match
from game.ui.handouts import HandoutDialog
from tests.support.battle_screens import Player
from tests.support.triggers import prepared_with_a_message


def test_a_message_and_a_picture_are_shown_once_and_can_be_read_again():
    player = Player(Match.begin(prepared_with_a_message(), 1))
    player.step()
    assert isinstance(player.screen, HandoutDialog)
    assert player.sees("A radio crackles.")
    assert (255, 0, 0, 255) in [player.window.surface.get_at((640, y)) for y in range(0, 720, 20)]
    assert player.faults() == []
    player.press("enter")
    player.finish_turn()
    assert player.screen is player.battle_screen
    player.choose("Menu", "Messages")
    assert player.sees("Remember it.")
