"""Asks about the threats of one pause, and has the answers worked out between frames, so that no frame waits."""

import time
from collections.abc import Hashable
from functools import partial
from typing import Any

from game.model.scene import View
from game.model.unit import Unit
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.burst_threats import ordered_at_hazards
from game.planning.threat.guesses import Guess
from game.planning.threat.jobs import Job, Jobs, Work
from game.planning.threat.mission_risk import MissionRisk, worst_mission_risk
from game.planning.threat.possible_bursts import PossibleBurst
from game.planning.threat.threats import Outlook, Route, Threats
from game.planning.winning import winning_phase
from game.rules.movement.relative_moves import may_move_relatively

NO_THREAT = Outlook()
"""The outlook of a unit that has none yet."""
SHADING = "shading"
"""The purpose of the job that shades the map by danger."""
_LEAST_SECONDS = 0.003
"""The work gets this long after each frame, even if painting has used up the spare time."""
_LONGEST_STEP = 0.003
"""The seconds before a deadline at which the work stops, so that its last step does not run past."""


class ThreatWatch:
    """The threats in a pause's view. An answer that is not ready yet is stood in for by the last one of its kind."""

    def __init__(self, view: View) -> None:
        self.threats = Threats(view)
        self.guesses: tuple[Guess, ...] = ()
        self.revision = 0
        """It goes up whenever the outlook of a unit under its own orders is ready."""
        self._squad_forecast: SquadForecast | None = None
        self._jobs = Jobs(most=400)
        """The jobs that depend on the squad's plans."""
        self._last_outlooks: dict[Hashable, Outlook] = {}
        self._urgent: dict[Hashable, Job[Any]] = {}
        self._waiting: dict[Hashable, Job[Any]] = {}

    def outlook(self, squad_forecast: SquadForecast, unit: Unit) -> Outlook:
        """What could happen to a unit of the forecast's view, or to a copy of one with another plan."""
        if not unit.standing:
            return NO_THREAT
        is_ordered = unit is squad_forecast.view.units[unit.id]
        purpose = (unit.id, is_ordered)
        job = self.outlook_job(squad_forecast, unit)
        if self.is_ready(purpose, job, urgent=not is_ordered):
            self._last_outlooks[purpose] = job.result
        return self._last_outlooks.get(purpose, NO_THREAT)

    def mission_risk(self, squad_forecast: SquadForecast) -> Job[MissionRisk | None]:
        """The likeliest way for the squad's plans to lose the battle this turn."""
        return self._jobs_of(squad_forecast).get("mission", self._work_out_mission_risk(squad_forecast))

    def bursts_on_squad(self, squad_forecast: SquadForecast) -> list[PossibleBurst]:
        """The bursts that could catch the squad's working units on their plans. It waits for the answer."""
        return [burst for job in self.burst_jobs(squad_forecast) for burst in job.finish().bursts]

    def burst_jobs(self, squad_forecast: SquadForecast) -> list[Job[Outlook]]:
        """The work that `bursts_on_squad` waits for."""
        if not self.threats.bursts.could_be_any:
            return []
        return [self.outlook_job(squad_forecast, unit) for unit in squad_forecast.view.squad if unit.working]

    def is_ready(self, purpose: Hashable, job: Job[Any], *, urgent: bool = False) -> bool:
        """True if a job is done. If not, it is worked on in place of any other for the same purpose.

        An `urgent` job goes first, and is dropped unless it is asked for again in the next frame.
        """
        queue = self._urgent if urgent else self._waiting
        if not job.is_done:
            queue[purpose] = job
        return job.is_done

    def drop(self, purpose: Hashable) -> None:
        """Stops working on the job for a purpose, if there is one."""
        self._waiting.pop(purpose, None)

    def take_unfinished(self) -> list[Job[Any]]:
        """The jobs to work on next, the urgent ones first. The shading takes longest, so it goes last."""
        self._waiting = {purpose: job for purpose, job in self._waiting.items() if not job.is_done}
        purposes = sorted(self._waiting, key=lambda purpose: purpose == SHADING)
        jobs = [*self._urgent.values(), *(self._waiting[purpose] for purpose in purposes)]
        self._urgent = {}
        return jobs

    def _jobs_of(self, squad_forecast: SquadForecast) -> Jobs:
        """The jobs for the squad's present plans. Those for any earlier plans are dropped."""
        if squad_forecast is not self._squad_forecast:
            self._squad_forecast = squad_forecast
            self._jobs = Jobs(most=400)
            self._waiting.clear()
        return self._jobs

    def _work_out_mission_risk(self, squad_forecast: SquadForecast) -> Work[MissionRisk | None]:
        last_phase = yield from winning_phase(squad_forecast)
        outlook_of = partial(self.outlook_job, squad_forecast, last_phase=last_phase)
        return (yield from worst_mission_risk(squad_forecast.view, outlook_of))

    def outlook_job(self, squad_forecast: SquadForecast, unit: Unit, last_phase: int | None = None) -> Job[Outlook]:
        """The working out of what could happen to a unit of the forecast's view, or to a copy with another plan."""
        work = self._work_out_outlook(squad_forecast, unit, self.guesses, last_phase)
        return self._jobs_of(squad_forecast).get((unit.id, unit.plan, last_phase), work)

    def _work_out_outlook(
        self, squad_forecast: SquadForecast, unit: Unit, guesses: tuple[Guess, ...], last_phase: int | None
    ) -> Work[Outlook]:
        view = squad_forecast.view
        if unit.side and unit.working and (unit.plan.steps or may_move_relatively(unit)):
            forecast = squad_forecast.forecast(unit)
            yield
            route = Route.of(forecast, squad_forecast.budget(unit))
        else:
            route = Route.staying(view, unit.at)
        if last_phase is not None:
            route = route.until(last_phase)
        outlook = yield from self.threats.outlook(unit, route, guesses, ordered_at_hazards(view)).wait()
        if unit.plan == view.units[unit.id].plan:
            self.revision += 1
        return outlook


def work_until(jobs: list[Job[Any]], deadline: float) -> None:
    """Works on jobs in order, until a `time.perf_counter` time."""
    stop_at = max(deadline - _LONGEST_STEP, time.perf_counter() + _LEAST_SECONDS)
    for job in jobs:
        while not job.is_done:
            job.step()
            if time.perf_counter() > stop_at:
                return
