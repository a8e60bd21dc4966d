"""Chooses the aliens of a mission, and weighs them against a squad."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

from game.base.folders import MAPS
from game.campaign.force.roster import health_of, recruit_for
from game.campaign.war.optional_rules import rules_for
from game.catalogue import RULE_SETS
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.war_figures import war_figures
from game.mapgen.corridors import INTERIORS
from game.mapgen.enemy_force import armed_aliens, choose_enemy_force
from game.mapgen.goals import GOALS
from game.model.force import Member
from game.model.scenario import HUMAN, Scenario
from game.model.war import LARGEST_SQUAD, SMALLEST_SQUAD, Alert, War
from game.rules.prices import price, price_under, total_price

_WEIGHT_OF_A_BREED = 2
"""What a hive adds to the weight of the type that it breeds. Any type has a weight of 1."""
_WEIGHT_OF_HARM = 8
"""This much more weight is shared among the types by the damage that they have done."""
_POWER_OF_HEALTH = 0.7
"""A damaged commando's worth falls as this power of the share of its IP that it has."""
ENOUGH_POWER = 140
"""With this many PU, a commando is worth its whole price."""
_WORTH_WITHOUT_POWER = 0.6
_USUAL_ACTIONS = 2
_WORTH_OF_AN_EXTRA_ACTION = 0.09


def squad_side(scenario: Scenario) -> str:
    """The side that the squad fights on: the first that a human plays."""
    return next(name for name, side in scenario.settings.sides.items() if side.player == HUMAN)


def strength_now(war: War, share: float) -> int:
    """The price of an alien force that is `share` of the usual one, at this difficulty and this stage of the war."""
    level = war_figures().levels[war.level]
    best = sorted((_whole_price(war, member) for member in war.force.serving), reverse=True)[:LARGEST_SQUAD]
    par = war.par + war_figures().aliens.matching * max(0, mean(best or [0]) - war.par)
    return round(SMALLEST_SQUAD * par * share * (level.strength + level.growth * war.bursts**2))


def with_enemy(war: War, alert: Alert, share: float) -> Alert:
    """An alert with the aliens that will be there. A set piece has its own."""
    game_data = handbook().game_data
    stock_squad = [game_data.units["cc"]] * SMALLEST_SQUAD
    stock_price = total_price(game_data, stock_squad)
    if alert.mission.scenario:
        return replace(
            alert, enemy=dict(set_piece_enemy(alert.mission.scenario)), strength=war_figures().aliens.set_piece_price
        )
    if "lure" in alert.ploys:
        share *= 1 - war_figures().ploys["lure"].amount / 100
    strength = strength_now(war, share)
    fixed = GOALS[alert.mission.goal].fixed_aliens
    spent = total_price(game_data, [game_data.units[alien] for alien in fixed])
    spent += sum(price(game_data, recruit_for(war.force, war.force.member(id)).type) for id in alert.thralls)
    budget = strength * war_figures().goals[alert.mission.goal]
    if alert.mission.biome == "ship":
        budget *= war_figures().aliens.share_aboard_ship
    ratio = (budget - spent) / stock_price
    aliens = choose_enemy_force(game_data, stock_squad, ratio, Random(f"enemy {alert.seed}"), _weights(war, alert))
    return replace(alert, enemy=dict(Counter([*fixed, *aliens])), strength=strength)


def extinct_types(war: War) -> set[str]:
    """The type ids of the aliens whose hives have been destroyed."""
    return {hive.breeds for hive in war.hives if hive.destroyed}


def remember_harm(war: War, harm: dict[str, int]) -> None:
    """Adds a battle's damage to what the aliens have learnt. Earlier battles count for half as much each time."""
    faded = Counter({alien: damage // 2 for alien, damage in war.harm.items()})
    war.harm = dict(faded + Counter(harm))


def worth_of(war: War, member: Member, power: int) -> float:
    """A commando's price, less for its damage and for the power that it would arrive with."""
    for_damage = math.pow(health_of(member), _POWER_OF_HEALTH)
    for_power = _WORTH_WITHOUT_POWER + (1 - _WORTH_WITHOUT_POWER) * min(1, power / ENOUGH_POWER)
    return _whole_price(war, member) * for_damage * for_power


def odds_of(war: War, alert: Alert, members: Sequence[Member], power: int) -> float:
    """A squad's worth over a mission's strength. At 1, the computer wins about three times in four."""
    return sum(worth_of(war, member, power) for member in members) / max(1, alert.strength)


def _whole_price(war: War, member: Member) -> float:
    """A commando's price. Against aliens, and on the march, many Actions and their Speed are worth more than that."""
    unit_type = recruit_for(war.force, member).type
    rules = rules_for(war, RULE_SETS["basic"])
    extra_actions = max(0, unit_type.actions - _USUAL_ACTIONS)
    return price_under(rules, handbook().game_data, unit_type) * (1 + _WORTH_OF_AN_EXTRA_ACTION * extra_actions)


def _weights(war: War, alert: Alert) -> dict[str, int]:
    """How often each type is chosen. Not at all, if it is extinct, the mission's target, or too large for its doors."""
    left_out = extinct_types(war) | GOALS[alert.mission.goal].target_types
    largest = 1 if alert.mission.biome in INTERIORS else 2
    total_harm = max(1, sum(war.harm.values()))
    weights = {}
    for alien, unit_type in armed_aliens(handbook().game_data).items():
        if alien not in left_out and unit_type.radius <= largest:
            weights[alien] = 1 + round(_WEIGHT_OF_HARM * war.harm.get(alien, 0) / total_harm)
            if alert.hive and war.hive(alert.hive).breeds == alien:
                weights[alien] += _WEIGHT_OF_A_BREED
    return weights


@cache
def set_piece_enemy(name: str) -> Counter[str]:
    """The enemies of shipped types that a scenario places in the open."""
    scenario = load_scenario(MAPS / f"{name}.toml")
    own_team = scenario.settings.team_of(squad_side(scenario))
    enemies = [unit for unit in scenario.units if unit.side and scenario.settings.team_of(unit.side) != own_team]
    return Counter(unit.unit for unit in enemies if unit.unit in handbook().game_data.units and not unit.hidden)
