"""The computer's two ways of running a war, by which its balance is measured."""

from collections.abc import Callable
from typing import NamedTuple

from game.base.hexes import distance
from game.campaign.force.dice import dice_for
from game.campaign.force.education import train
from game.campaign.force.roster import can_walk, health_of
from game.campaign.war.alerts import leads_needed, threatens_primary
from game.campaign.war.country import cost_between, home_of
from game.campaign.war.orders import discover, discovery_refusal, suggested_squad
from game.campaign.war.ploys import ploy_refusal, use_ploy
from game.campaign.war.spending import Habits, habits_in, spend_for
from game.campaign.war.trips import Trip, plan_trip
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.war import LARGEST_SQUAD, Alert, PloyName, War
from game.rules.characters.building import CharacterBuilder
from game.rules.characters.random_builds import spend_at_random

_LEAST_ODDS = {"raid": 0.8, "rescue": 0.85, "defence": 0.5, "assault": 0.85}
_HEALTH_FOR_AN_ASSAULT = 0.7
_TOO_CLOSE = 3
"""In hexes, between the Primary and the edge of a hive's spread."""
_SAFE_ODDS = 1.25
"""Better odds than these add nothing to an alert's appeal."""


class Choice(NamedTuple):
    """An alert to answer, and how."""

    alert: Alert
    squad: list[int]
    via_base: bool = False


Commander = Callable[[War], Choice | None]
"""Makes its purchases, and returns what to answer, or None to wait."""


def reckless(war: War) -> Choice | None:
    """Takes the nearest alert with whoever can walk, spends points at random, and buys nothing."""
    force = war.force
    force.buys_parts = False
    for member in force.serving:
        builder = CharacterBuilder(handbook(), member.character, before_training=member.character)
        spend_at_random(builder, dice_for(force, f"{member.id} trains after {len(war.log)}"))
        train(force, member, builder.character)
    squad = [member.id for member in force.roster if can_walk(member)][:LARGEST_SQUAD]
    trips = [(plan_trip(war, alert, squad), alert) for alert in war.alerts]
    possible = [(trip, alert) for trip, alert in trips if not trip.refusal]
    return Choice(min(possible, key=lambda pair: pair[0].arrival)[1], squad) if possible else None


def careful(war: War) -> Choice | None:
    """Weighs the alerts, sends the fittest, rests before an assault, and puts its points and credits to use."""
    habits = habits_in(war)
    _make_discoveries(war)
    spend_for(war, war.force.serving)
    best = None
    best_appeal = 0.0
    for alert in war.alerts:
        squad = suggested_squad(war, alert)
        for via_base in (False, True):
            appeal = _appeal(war, alert, squad, plan_trip(war, alert, squad, via_base), habits)
            if appeal > best_appeal:
                best = Choice(alert, squad, via_base)
                best_appeal = appeal
    return _with_ploys(war, best) if best else None


COMMANDERS: dict[str, Commander] = {"careful": careful, "reckless": reckless}


def _appeal(war: War, alert: Alert, squad: list[int], trip: Trip, habits: Habits) -> float:
    """How much a trip is worth making, or 0 if it is not."""
    if trip.refusal:
        return 0
    members = [war.force.member(id) for id in squad]
    is_best_possible = all(health_of(each) == 1 for each in war.force.serving)
    if trip.odds < _LEAST_ODDS[alert.kind] and not is_best_possible:
        return 0
    if alert.kind in ("assault", "rescue") and min(map(health_of, members)) < _HEALTH_FOR_AN_ASSAULT:
        can_wait = alert.deadline is None or alert.deadline - trip.arrival > 1
        if can_wait and trip.odds < _SAFE_ODDS:
            return 0
    hurry = 1 - (trip.arrival - war.force.time) / 200
    return _stake(war, alert, habits) * min(trip.odds, _SAFE_ODDS) ** 2 * max(0.1, hurry)


def _stake(war: War, alert: Alert, habits: Habits) -> float:
    """How much an alert matters, where a plain raid is 1."""
    if alert.kind == "rescue":
        return 2 + len(alert.captives)
    if alert.kind == "assault":
        return 1.3
    if alert.kind == "defence":
        return 6 if threatens_primary(war, alert) else 1.2
    if not alert.hive:
        return 1
    hive = war.hive(alert.hive)
    by_distance = sorted(war.active_hives, key=lambda each: cost_between(war, home_of(war), each.at))
    favourite = {"nearest": by_distance[0], "farthest": by_distance[-1]}.get(habits.hive_order)
    stake = 1.0 if hive.leads < leads_needed(hive) else 0.6
    stake += 0.3 if hive.leads + 1 == leads_needed(hive) else 0
    stake += 0.4 if hive is favourite else 0
    is_closing_in = distance(hive.at, home_of(war)) - hive.reach <= _TOO_CLOSE
    stake += 0.3 if alert.threat == "spread" else 0
    stake += 0.6 if is_closing_in else 0
    return stake + (0.5 if alert.reward.recruit or alert.reward.post == "xenospecialist" else 0)


def _with_ploys(war: War, choice: Choice) -> Choice:
    """Uses ploys to better the odds of a choice, and to keep open a rescue or a defence that it puts off."""

    def use_if_possible(name: PloyName, alert: Alert) -> None:
        if not ploy_refusal(war, name, alert, choice.squad):
            use_ploy(war, name, alert.id, choice.squad)

    for other in war.alerts:
        if other.kind in ("rescue", "defence") and other.id != choice.alert.id:
            use_if_possible("decoy", other)
    if plan_trip(war, *choice).odds < _SAFE_ODDS:
        if choice.alert.kind != "raid":
            use_if_possible("lure", choice.alert)
        if min(health_of(war.force.member(id)) for id in choice.squad) < _HEALTH_FOR_AN_ASSAULT:
            use_if_possible("patch", choice.alert)
    return choice._replace(alert=war.alert(choice.alert.id))


def _make_discoveries(war: War) -> None:
    discoveries = list(war_figures().discoveries)
    for discovery in dice_for(war.force, "discoveries").sample(discoveries, len(discoveries)):
        if not discovery_refusal(war, discovery):
            discover(war, discovery)
