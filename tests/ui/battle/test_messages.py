"""Messages and handouts in solo play."""

import pytest

from game.session.match import Match
from game.ui.handouts import HandoutDialog
from tests.support.battle_screens import Player, drill
from tests.support.skirmish import put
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


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_key_puts_a_message_away_and_does_not_run_the_turn_even_if_held_or_tapped_twice(key):
    player = Player(Match.begin(prepared_with_a_message(), 1))
    player.step()
    clock = player.match.battle.clock
    player.press(key)
    player.press(key, in_haste=True)
    assert (player.screen, player.match.battle.clock) == (player.battle_screen, clock)
    player.choose("Menu", "Briefing")
    player.press(key, seconds=1)
    assert (player.screen, player.match.battle.clock) == (player.battle_screen, clock)


def test_a_test_that_plays_on_after_the_battle_has_ended_fails():
    player = drill(put("cc", 3), put("trooper", 9), mode="solo")
    player.choose("Menu", "Concede")
    player.press("y")
    with pytest.raises(AssertionError, match="The battle is over"):
        player.finish_turn()
