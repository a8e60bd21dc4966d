"""Warns of orders that could lose the battle, or that leave a unit where a burst could catch it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.model.scene import View
from game.ordering.order_state import OrderState
from game.planning.threat.jobs import Job
from game.planning.threat.mission_risk import MissionRisk
from game.planning.threat.possible_bursts import PossibleBurst
from game.planning.threat.words import burst_risk_words, mission_risk_words

TITLE = "This plan risks the mission"
BURST_TITLE = "This plan risks a burst"
LEAST_RISK = 0.05
"""A smaller chance than this is left to the cards."""
WORTH_ASKING_AGAIN = 0.15
"""How much more than the player has already accepted in a turn the chance must be, for them to be asked again."""


class Risk(NamedTuple):
    """A warning about some orders. After `accept`, it is not given again."""

    title: str
    text: str
    accept: Callable[[], object]


class RiskCheck:
    """Remembers the risks that each side has accepted, so as not to ask about them again."""

    def __init__(self) -> None:
        self._accepted: dict[object, float] = {}

    def new_risk(self, orders: OrderState) -> Risk | None:
        """What to ask the player about before some orders are run, if anything."""
        if orders.deploying:
            return None
        view = orders.view
        chances: dict[object, float] = {}
        paragraphs = []
        title = BURST_TITLE
        risk = orders.watch.mission_risk(orders.squad_forecast).finish()
        if risk and self._is_news(_occasion_of_risk(view, risk), risk.chance):
            title = TITLE
            chances[_occasion_of_risk(view, risk)] = risk.chance
            paragraphs.append(mission_risk_words(risk))
        bursts = orders.watch.bursts_on_squad(orders.squad_forecast)
        bursts = [burst for burst in bursts if orders.commands(burst.target)]
        bursts = [burst for burst in bursts if burst.target.type.speed]  # No plan could move a turret away.
        bursts = [burst for burst in bursts if self._is_news(_occasion_of_burst(view, burst), burst.lands)]
        if bursts:
            chances.update({_occasion_of_burst(view, burst): burst.lands for burst in bursts})
            paragraphs.append(burst_risk_words(bursts))
        return Risk(title, "\n\n".join(paragraphs), partial(self._accepted.update, chances)) if paragraphs else None

    def _is_news(self, occasion: object, chance: float) -> bool:
        accepted = self._accepted.get(occasion)
        return chance >= (LEAST_RISK if accepted is None else accepted + WORTH_ASKING_AGAIN)


def jobs_for_risks(orders: OrderState) -> list[Job[Any]]:
    """The work that `RiskCheck.new_risk` would wait for."""
    if orders.deploying:
        return []
    forecast = orders.squad_forecast
    return [orders.watch.mission_risk(forecast), *orders.watch.burst_jobs(forecast)]


def _occasion_of_risk(view: View, risk: MissionRisk) -> object:
    """A risk to the mission is accepted for a turn or, if it takes several losses, until one is lost."""
    if risk.stake.losses > 1:
        return (view.side, risk.stake.objective, risk.stake.losses)
    return (view.side, view.clock.turn)


def _occasion_of_burst(view: View, burst: PossibleBurst) -> object:
    """A unit's place by a drum or a cable is accepted for good, and one by a mark for that burst alone."""
    when = (view.clock.turn, burst.phase) if burst.source.is_marked else None
    return (burst.target.id, burst.source, when)
