"""Sets the deadlines of a burst, so that any one of its alerts can be answered, but not all."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from game.campaign.force.bases import benefit
from game.campaign.force.travel import slowest_speed, walking_turns
from game.campaign.war.country import cost_between, home_of, slowest_march
from game.files.war_figures import war_figures
from game.model.war import SMALLEST_SQUAD, Alert, War


def set_deadlines(war: War, alerts: Sequence[Alert], dice: Random) -> None:
    """Gives each alert a day or two, and then takes time from those with most to spare until one must be left."""
    figures = war_figures().aliens
    marches = [slowest_march(war, alert.at) for alert in alerts]
    turns = [max(dice.randint(*figures.deadline_turns), march + figures.spare_turns) for march in marches]
    turns = [each + benefit(war.force, "alert_turns") for each in turns]
    schedules = [_arrivals(war, alerts, order) for order in permutations(range(len(alerts)))]
    while any(all(arrival <= turns[index] for index, arrival in schedule.items()) for schedule in schedules):
        loosest = max(range(len(alerts)), key=lambda index: turns[index] - marches[index])
        if turns[loosest] == marches[loosest]:
            break
        turns[loosest] -= 1
    for alert, allowed in zip(alerts, turns, strict=True):
        alert.deadline = war.force.time + allowed


def _arrivals(war: War, alerts: Sequence[Alert], order: Sequence[int]) -> dict[int, int]:
    """The soonest that each alert could be reached if they were taken in some order, by their indices."""
    speeds = sorted((slowest_speed([member]) for member in war.force.serving), reverse=True)
    speed = min(speeds[:SMALLEST_SQUAD], default=1)
    arrivals = {}
    time = 0
    starts = [home_of(war)]
    for index in order:
        at = alerts[index].at
        arrivals[index] = time + walking_turns(min(cost_between(war, start, at) for start in starts), speed)
        time = arrivals[index] + war_figures().aliens.regroup_turns
        starts = [home_of(war), at]
    return arrivals
