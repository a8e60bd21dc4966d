"""The alert and the squad that the player has in mind. They start as the best on offer, so most need no change."""

from copy import deepcopy
from functools import cache

from game.base.folders import MAPS
from game.campaign.force.calendar import span_text
from game.campaign.force.roster import can_walk
from game.campaign.war import wording
from game.campaign.war.alerts import threatens_primary
from game.campaign.war.clock import advance
from game.campaign.war.consequences import carry_out_threat, threat_text
from game.campaign.war.missions import starting_power
from game.campaign.war.orders import send_squad, suggested_squad
from game.campaign.war.trips import Trip, plan_trip
from game.campaign.war.waiting import is_hopeless, wait_for_a_choice
from game.draw.palette import DANGER, HEALTH, MUTED, POWER, TEXT, Colour, mix
from game.files.documents import read_toml
from game.files.war_figures import war_figures
from game.mapgen.goals import GOALS
from game.model.force import Member
from game.model.war import Alert, War
from game.text.objectives import objective_text
from game.ui.war.alert_cards import Fact

LEAST_FAIR_ODDS = 0.95
LEAST_HOPEFUL_ODDS = 0.7
_LOSS = mix(DANGER, TEXT, 0.45)


class MissionChoice:
    """A choice within one state of a war. Make a new one whenever the war changes."""

    def __init__(self, war: War) -> None:
        self.war = war
        self.alerts = sorted(war.alerts, key=lambda alert: alert.deadline is None)
        """The open alerts, with those that can wait last."""
        self.squads = {alert.id: suggested_squad(war, alert) for alert in self.alerts}
        self.stops_at_base = {alert.id: self._is_better_with_a_stop(alert) for alert in self.alerts}
        self.trips = {alert.id: self._plan(alert) for alert in self.alerts}
        self._in_reach = [alert for alert in self.alerts if not self.trips[alert.id].refusal]
        self.alert = max(self._in_reach, key=self._merit, default=None)
        self._wars_if_left: dict[int, War] = {}
        self._facts: dict[object, list[Fact]] = {}

    @property
    def squad(self) -> list[int]:
        """The ids of those who would go to the chosen alert."""
        return self.squads[self.alert.id] if self.alert else []

    @property
    def trip(self) -> Trip:
        """Their way to it."""
        return self.trips[self.alert.id] if self.alert else Trip(refusal="There is no alert.")

    @property
    def is_worth_going(self) -> bool:
        """False if the trip cannot be made, or if the odds call for a rest first."""
        return self.alert is not None and self._is_worth_answering(self.alert)

    def lost_by_waiting(self) -> list[Alert]:
        """The alerts that can be reached now, and could not be once the squad had waited.

        Those that are hopeless are left out, unless a commando's life is at stake.
        """
        later = deepcopy(self.war)
        wait_for_a_choice(later)
        still_in_reach = _ids_in_reach(later)
        lost = [alert for alert in self._in_reach if alert.deadline is not None and alert.id not in still_in_reach]
        return [alert for alert in lost if alert.captives or not is_hopeless(self.war, alert)]

    def war_if_left(self, alert: Alert) -> War:
        """The war as it would be if an alert were left. Show only where hives have spread: the rest may be luck."""
        if alert.id not in self._wars_if_left:
            self._wars_if_left[alert.id] = deepcopy(self.war)
            carry_out_threat(self._wars_if_left[alert.id], alert)
        return self._wars_if_left[alert.id]

    def keep_from(self, earlier: "MissionChoice") -> None:
        """Keeps what the player chose, if no time has passed and no battle been fought since."""
        if (earlier.war.force.time, earlier.war.log) == (self.war.force.time, self.war.log):
            for alert in self.alerts:
                if earlier.alert and alert.id == earlier.alert.id:
                    self.alert = alert
                    self.squads[alert.id] = earlier.squad
                    self.set_stop(earlier.stops_at_base[alert.id])

    def send_or_leave(self, member: Member) -> None:
        """Adds a commando to the squad, or takes it out."""
        if self.alert and can_walk(member):
            self.squads[self.alert.id] = sorted(set(self.squad) ^ {member.id})
            self.trips[self.alert.id] = self._plan(self.alert)

    def set_stop(self, stops: bool) -> None:
        """Says whether the squad stops at a base on the way."""
        if self.alert:
            self.stops_at_base[self.alert.id] = stops
            self.trips[self.alert.id] = self._plan(self.alert)

    def facts_of(self, alert: Alert) -> list[Fact]:
        """The lines of an alert's card. Every card has enough to weigh it against the others."""
        key = alert.id, alert == self.alert, tuple(self.squads[alert.id]), self.stops_at_base[alert.id]
        if key not in self._facts:
            self._facts[key] = self._work_out_facts(alert)
        return self._facts[key]

    def _work_out_facts(self, alert: Alert) -> list[Fact]:
        facts = [
            self._travel_fact(alert),
            Fact("Mission", self._mission_text(alert)),
            Fact("Enemy", wording.enemy_text(self.war, alert)),
            Fact("If won", wording.reward_text(self.war, alert)),
            Fact("If left", threat_text(self.war, alert), TEXT if alert.deadline is None else _LOSS),
        ]
        if alert == self.alert and (afterwards := self._afterwards_text(alert)):
            facts.append(Fact("Then", afterwards))
        return facts

    def _afterwards_text(self, chosen: Alert) -> str:
        """Which other deadlines the squad could still meet after this mission, or "" if there are none to meet."""
        others = {number: alert for number, alert in enumerate(self.alerts, 1) if alert != chosen and alert.deadline}
        if self.trip.refusal or not others:
            return ""
        later = deepcopy(self.war)
        send_squad(later, later.alert(chosen.id), self.squad, self.stops_at_base[chosen.id])
        advance(later, war_figures().aliens.regroup_turns)
        still_in_reach = _ids_in_reach(later)
        in_reach = [str(number) for number, alert in others.items() if alert.id in still_in_reach]
        if not in_reach:
            return "There is no time for another alert."
        return f"There is still time for alert {' or '.join(in_reach)}."

    def _plan(self, alert: Alert) -> Trip:
        return plan_trip(self.war, alert, self.squads[alert.id], self.stops_at_base[alert.id])

    def _is_better_with_a_stop(self, alert: Alert) -> bool:
        direct = plan_trip(self.war, alert, self.squads[alert.id])
        stopping = plan_trip(self.war, alert, self.squads[alert.id], via_base=True)
        return not stopping.refusal and stopping.odds > direct.odds

    def _is_worth_answering(self, alert: Alert) -> bool:
        trip = self.trips[alert.id]
        least_odds = LEAST_FAIR_ODDS if alert.deadline is None else LEAST_HOPEFUL_ODDS
        return not trip.refusal and (trip.odds >= least_odds or threatens_primary(self.war, alert))

    def _merit(self, alert: Alert) -> tuple[bool, bool, bool, bool, float]:
        return (
            threatens_primary(self.war, alert),
            self._is_worth_answering(alert),
            alert.kind in ("rescue", "defence"),
            alert.deadline is not None,
            self.trips[alert.id].odds,
        )

    def _travel_fact(self, alert: Alert) -> Fact:
        trip = self.trips[alert.id]
        if trip.refusal:
            return Fact("Travel", trip.refusal, MUTED)
        turns = trip.arrival - self.war.force.time
        time = span_text(turns) if turns else "None"
        power = starting_power(self.war, alert, trip.power)
        return Fact("Travel", f"{time} · {power} PU left · {wording.odds_text(trip.odds)} odds", _colour_of(trip.odds))

    def _mission_text(self, alert: Alert) -> str:
        mission = alert.mission
        if mission.rescue:
            task = "Carry the fallen back, or destroy every alien."
        elif mission.scenario:
            task = _summary_of(mission.scenario)
        else:
            objectives = [each for each in GOALS[mission.goal].objectives if not each.optional]
            task = f"{objective_text(objectives[0]).rstrip('.')}."
        return task if alert.place in mission.title else f"At {alert.place}. {task}"


def _ids_in_reach(war: War) -> list[int]:
    """The ids of the alerts that some squad could reach in time."""
    return [alert.id for alert in war.alerts if not plan_trip(war, alert, suggested_squad(war, alert)).refusal]


@cache
def _summary_of(scenario: str) -> str:
    return str(read_toml(MAPS / f"{scenario}.toml")["summary"])


def _colour_of(odds: float) -> Colour:
    if odds >= LEAST_FAIR_ODDS:
        return HEALTH
    return POWER if odds >= LEAST_HOPEFUL_ODDS else DANGER
