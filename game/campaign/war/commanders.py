"""The computer's two ways of running a war, by which its balance is measured."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from components.cybernetics import Fitting
from game.base.faults import BadInputError
from game.base.hexes import distance
from game.base.quick_dataclass import dataclass
from game.campaign.force.bases import is_at_primary
from game.campaign.force.dice import dice_for
from game.campaign.force.education import train
from game.campaign.force.purchases import buy_parts, fit_augments
from game.campaign.force.roster import can_walk, health_of
from game.campaign.war.alerts import leads_needed
from game.campaign.war.country import cost_between, home_of
from game.campaign.war.orders import discover, discovery_refusal, suggested_squad
from game.campaign.war.trips import Trip, plan_trip
from game.files.handbook import handbook
from game.files.war_figures import war_figures
from game.model.force import Member
from game.model.war import LARGEST_SQUAD, Alert, War
from game.rules.characters.augmenting import character_body
from game.rules.characters.building import CharacterBuilder, with_skill, with_stat
from game.rules.characters.points import points_left
from game.rules.characters.random_builds import spend_at_random

BUILDS = ("neural", "physical", "weapons")
PURCHASES = ("armour", "raise_neural", "raise_physical")
HIVE_ORDERS = ("nearest", "farthest", "any")

_WEAPONS = 230
_HIGHEST_SAFE_INDEX = 2
_PARTS_KEPT = 40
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


@dataclass(frozen=True)
class Habits:
    """What a careful commander favours. They differ from war to war, so that no one of them sets the balance."""

    build: str
    purchase: str
    hive_order: str


def habits_in(war: War) -> Habits:
    """The careful commander's habits in one war."""
    dice = dice_for(war.force, "habits")
    return Habits(dice.choice(BUILDS), dice.choice(PURCHASES), dice.choice(HIVE_ORDERS))


def reckless(war: War) -> Choice | None:
    """Takes the nearest alert with whoever can walk, spends points at random, and buys nothing."""
    force = war.force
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
    for member in war.force.serving:
        _train(war, member, habits.build)
    _shop(war, habits.purchase)
    best = None
    best_appeal = 0.0
    for alert in war.alerts:
        squad = suggested_squad(war, alert)
        for via_base in (False, True):
            appeal = _appeal(war, alert, squad, plan_trip(war, alert, squad, via_base), habits)
            if appeal > best_appeal:
                best = Choice(alert, squad, via_base)
                best_appeal = appeal
    return best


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
        return 6 if war.force.base(alert.site).kind == "primary" else 1.2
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


def _train(war: War, member: Member, build: str) -> None:
    """Spends a commando's points on the favoured score while that can rise, and any others at random."""
    book = handbook()
    builder = CharacterBuilder(book, member.character, before_training=member.character)
    while points_left(book, builder.character) > 0:
        character = builder.character
        if build == "weapons":
            wanted = with_skill(book, character, _WEAPONS, character.rating(_WEAPONS) + 1)
        else:
            stat = next(key for key in character.stats if key.startswith(build))
            wanted = with_stat(character, stat, character.stats[stat] + 1)
        if builder.change_to(wanted):
            spend_at_random(builder, dice_for(war.force, f"{member.id} trains after {len(war.log)}"))
            break
    train(war.force, member, builder.character)


def _shop(war: War, augment: str) -> None:
    """Makes any discovery that it can, keeps some spare parts, and raises one augment on everyone in turn."""
    force = war.force
    discoveries = list(war_figures().discoveries)
    wanted = dice_for(force, "discoveries").sample(discoveries, len(discoveries))
    for discovery in wanted:
        if not discovery_refusal(war, discovery):
            discover(war, discovery)
    parts_to_buy = min(_PARTS_KEPT - force.parts, force.credits // war_figures().force.part_price)
    if parts_to_buy > 0:
        buy_parts(force, parts_to_buy)
    shoppers = [member for member in force.serving if is_at_primary(force, member) and "augments" in war.rules]
    for each in (augment, *(other for other in PURCHASES if other != augment)):
        buyers = shoppers
        while buyers:
            buyers = [member for member in buyers if _raise_augment(war, member, each)]


def _raise_augment(war: War, member: Member, augment: str) -> bool:
    """Buys one more level of an augment, if that is affordable and safe. Returns True if it did."""
    body = character_body(handbook(), member.character)
    old = next((fitting for fitting in body.fittings if fitting.id == augment), None)
    raised = body.with_fitted(replace(old, level=old.level + 1) if old else Fitting(augment))
    if raised.index > _HIGHEST_SAFE_INDEX:
        return False
    try:
        fit_augments(war.force, member, raised.fittings)
    except BadInputError:
        return False
    return True
