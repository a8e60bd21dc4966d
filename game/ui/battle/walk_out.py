"""The offer to have the walk out played at once, when no enemy is left."""

from collections.abc import Callable
from functools import partial

from game.model.scene import View
from game.session.local_session import LocalSession
from game.session.match import Match
from game.text.objectives import outcome_text
from game.ui.dialogs import Answer, Progress, Question
from game.ui.window import Window

_WALK_IT_MYSELF = Answer("Walk it myself", key="escape")


def is_walking_out(view: View) -> bool:
    """True if the view's team has no enemy left or due, and has yet to meet its objectives."""
    return view.side is not None and view.walking_out == view.settings.team_of(view.side)


def offer_walk_out(window: Window, session: LocalSession, on_end: Callable[[], object]) -> None:
    """Asks whether the computer should finish the battle, and calls `on_end` if it does."""
    text = (
        f"The objectives must still be met by the end of turn {session.watcher.view.settings.turn_limit}."
        " The computer can play the rest for you at once. The menu keeps this offer open."
    )
    play = Answer("Play it out", partial(play_walk_out, window, session, on_end), "primary", "enter")
    window.push(Question("No enemy is left", text, [_WALK_IT_MYSELF, play]))


def play_walk_out(window: Window, session: LocalSession, on_end: Callable[[], object]) -> None:
    """Has the computer finish the battle. If it would not win, the player may walk out by hand instead."""

    def accept(ended: Match) -> None:
        session.adopt(ended)
        on_end()

    def judge(ended: Match) -> None:
        assert ended.outcome
        if session.watcher.side in ended.outcome.winners:
            accept(ended)
            return
        headline, reason = outcome_text(ended.outcome, ended.settings)
        text = (
            f"Its walk out would end like this:\n{reason}. {headline}.\n\n"
            "Nothing has been played yet. You may do better by hand."
        )
        give_in = Answer("Accept that", partial(accept, ended), "danger", "y")
        window.push(Question("The computer would not make it", text, [_WALK_IT_MYSELF, give_in]))

    window.push(Progress("Walking out", session.rehearse_walk_out(), judge))
