"""Picks the screen that a match is played on."""

from collections.abc import Callable

from game.session.match import Match
from game.ui.battle.screen import BattleScreen
from game.ui.tutorial.course import PUPIL, suits
from game.ui.tutorial.screen import TutorialScreen
from game.ui.window import Window


def screen_for(
    window: Window, match: Match, on_end: Callable[[Match], object] | None = None, save_slot: str | None = "battle"
) -> BattleScreen:
    """The screen closes itself before it calls `on_end`, which by default opens the debrief."""
    coached = (
        match.battle.scenario.settings.mode == "tutorial" and match.people == [PUPIL] and suits(match.battle.scenario)
    )
    return (TutorialScreen if coached else BattleScreen)(window, match, on_end, save_slot)
