"""Says when the teams of a battle are not an even match."""

from collections.abc import Mapping
from dataclasses import replace

from game.model.scenario import Scenario, ScenarioSettings
from game.rules.prices import price_under

UNEVEN_RATIO = 1.15
"""Teams are uneven if one is worth this many times another."""


def points_by_side(scenario: Scenario) -> dict[str, int]:
    """What each side's fighters are worth, with their wounds, and with those who arrive later."""
    points = dict.fromkeys(scenario.settings.sides, 0)
    for place in scenario.units:
        unit = scenario.game_data.units[place.unit]
        if place.side and place.ip != 0 and not unit.civilian:
            wounded = replace(unit, ip=min(unit.ip, place.ip or unit.ip))
            points[place.side] += price_under(scenario.settings.rules, scenario.game_data, wounded)
    return points


def uneven_warning(settings: ScenarioSettings, points: Mapping[str, int]) -> str:
    """A sentence that compares the richest team with the poorest, or "" if they are about even."""
    totals: dict[str, int] = {}
    for side, amount in points.items():
        totals[side] = amount + sum(points[ally] for ally in settings.allies_of(side))
    fighting = [side for side in totals if totals[side]]
    if not fighting:
        return ""
    richest = max(fighting, key=totals.__getitem__)
    poorest = min(fighting, key=totals.__getitem__)
    ratio = totals[richest] / totals[poorest]
    if ratio < UNEVEN_RATIO:
        return ""
    teams = f"{settings.team_title(richest)} against {settings.team_title(poorest)}"
    return f"Uneven sides: {teams} is {ratio:.1f} to 1 in points."
