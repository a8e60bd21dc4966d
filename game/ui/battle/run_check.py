"""Asks before orders are run that could lose the battle, or that leave a unit where a burst could catch it."""

from collections.abc import Callable

from game.ordering.order_state import OrderState
from game.ordering.risk_check import RiskCheck
from game.ui.dialogs import Answer, Question
from game.ui.window import Window


class RunCheck(RiskCheck):
    """Asks about each new risk in a dialog."""

    def run_or_ask(self, window: Window, orders: OrderState, run: Callable[[], object]) -> None:
        """Calls `run`, at once or when the player agrees."""
        risk = self.new_risk(orders)
        if risk is None:
            run()
            return

        def accept() -> None:
            risk.accept()
            run()

        answers = [Answer("Change the plan", key="escape"), Answer("Run anyway", accept, "primary", "enter")]
        window.push(Question(risk.title, risk.text, answers))
