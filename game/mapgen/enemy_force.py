"""Chooses aliens whose price matches a squad's."""

from collections.abc import Mapping, Sequence
from random import Random

from game.model.definitions import GameData, Kind, UnitType
from game.rules.prices import price, total_price

MOST_ALIENS = 24
MOST_ALIEN_TYPES = 3
LEAST_IP = 6
"""A frailer alien is a threat only in greater numbers than a force can have."""
LARGEST_SHARE = 0.7
"""The most of the whole force's price that one alien may cost."""
CLOSE_ENOUGH = 0.95
"""The share of the wanted price at which no more aliens are added."""
FORCES_TRIED = 6


def armed_aliens(game_data: GameData) -> dict[str, UnitType]:
    """The types that a force may be made of, by id."""
    return {key: unit for key, unit in game_data.units.items() if _is_fit_to_field(unit)}


def choose_enemy_force(
    game_data: GameData, squad: Sequence[UnitType], ratio: float, dice: Random, weights: Mapping[str, int] | None = None
) -> list[str]:
    """The type id of each alien in a random force of armed ones worth `ratio` times the squad, largest first.

    If there are `weights`, only the types that they name are chosen, each as often as its weight says.
    """
    aliens = {key: unit for key, unit in armed_aliens(game_data).items() if weights is None or key in weights}
    prices = {key: price(game_data, alien) for key, alien in aliens.items()}
    wanted = ratio * total_price(game_data, squad)
    squad_ip = sum(member.ip for member in squad)  # An alien with more may be cheap, but cannot be killed in time.
    suitable = [key for key in aliens if prices[key] <= wanted * LARGEST_SHARE and aliens[key].ip <= squad_ip]
    if not suitable:
        suitable = [min(prices, key=lambda key: prices[key])]
    if weights:
        suitable = [key for key in suitable for _ in range(weights[key])]
    forces = [_random_force(suitable, prices, wanted, dice) for _ in range(FORCES_TRIED)]
    nearest = min(forces, key=lambda force: abs(_total(force, prices) - wanted))
    return sorted(nearest, key=lambda key: (-aliens[key].radius, key))


def _is_fit_to_field(unit: UnitType) -> bool:
    return unit.kind is Kind.ALIEN and bool(unit.weapons) and unit.ip >= LEAST_IP


def _random_force(suitable: Sequence[str], prices: Mapping[str, float], wanted: float, dice: Random) -> list[str]:
    """Picks a few alien types, then adds one of each and then more at random until the force is strong enough."""
    types = dice.sample(suitable, min(MOST_ALIEN_TYPES, len(suitable)))
    force: list[str] = []
    while len(force) < MOST_ALIENS and _total(force, prices) < wanted * CLOSE_ENOUGH:
        if len(force) < len(types):
            force.append(types[len(force)])
        else:
            force.append(dice.choice(types))
    return force


def _total(force: Sequence[str], prices: Mapping[str, float]) -> float:
    return sum(prices[key] for key in force)
