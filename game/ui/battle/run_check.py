"""Asks before orders are run that could lose the battle."""

from collections.abc import Callable

from game.planning.threat.words import mission_risk_words
from game.ui.battle.order_state import OrderState
from game.ui.dialogs import Answer, Question
from game.ui.window import Window

TITLE = "This plan risks the mission"
LEAST_RISK = 0.05
"""A smaller chance than this is left to the cards."""
WORTH_ASKING_AGAIN = 0.15
"""How much more than the player has already accepted in a turn the chance must be, for them to be asked again."""


class RunCheck:
    """Remembers the risk that each side has accepted: for a turn or, if it takes several losses, until one is lost."""

    def __init__(self) -> None:
        self._accepted: dict[object, float] = {}

    def run_or_ask(self, window: Window, orders: OrderState, run: Callable[[], object]) -> None:
        """Calls `run`, at once or when the player agrees."""
        risk = None if orders.deploying else orders.watch.mission_risk(orders.squad_forecast).finish()
        occasion: object = (orders.view.side, orders.view.clock.turn)
        if risk and risk.stake.losses > 1:
            occasion = (orders.view.side, risk.stake.objective, risk.stake.losses)
        accepted = self._accepted.get(occasion)
        least = LEAST_RISK if accepted is None else accepted + WORTH_ASKING_AGAIN
        if risk is None or risk.chance < least:
            run()
            return

        def accept() -> None:
            self._accepted[occasion] = risk.chance
            run()

        answers = [Answer("Change the plan", key="escape"), Answer("Run anyway", accept, "primary", "enter")]
        window.push(Question(TITLE, mission_risk_words(risk), answers))
