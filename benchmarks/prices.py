"""Fits the prices to battles between random forces, and checks them. docs/versus.md has the method and the figures.

python -m benchmarks.prices play LOG FIRST_SEED BATTLES [RATIO]   adds battles to LOG; one force has RATIO × the points
python -m benchmarks.prices fit LOG...                            prints the table for game/rules/price_weights.py
python -m benchmarks.prices check LOG...                          prints the win rates, and fails if any is amiss
"""

import json
import math
import sys
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.game_data import shipped_data
from game.mapgen.generator import BIOMES
from game.rules.prices import price, traits
from game.session.match import Match
from game.versus.arena import generated_arena
from game.versus.contest import Player, empty_scenario, side_id, with_forces
from game.versus.market import Force, Offer, offers, random_force

BUDGETS = (200, 250, 300)
LEAST_FEATURED_PRICE = 50
"""Each force is drawn until it has one type, chosen from those that cost this much. Cheaper ones turn up anyway."""
MOST_DRAWS = 200
BATTLES_A_MAP = 20
EVEN_BOUNDS = (0.42, 0.58)
LEAST_RICHER_WINS = 0.65
STOCK_PRICE = 100
FIRST_GUESS = {
    "damage": 0.25,
    "ranged_damage": 0.2,
    "ip": 0.5,
    "great_ip": 0.2,
    "armour": 0.6,
    "laser_armour": 0.2,
    "speed": 0.15,
    "actions": 0.1,
    "weapon_skill": 0.2,
    "items": 0.03,
    "lays": 0.4,
    "ward": 0.2,
    "burrows": 0.2,
}
"""The fit starts from these weights, and from 0 for the rest. It leaves them only as far as the battles justify."""
DOUBT = 0.2
"""The standard deviation of the first guess at each weight."""
MAY_BE_NEGATIVE = ("size", "commando")
"""Any other trait is a plain advantage, so more of it must never lower a price."""
FITTING_STEPS = 200

Values = NDArray[np.float64]
QUICK = replace(shipped_data().units["cc"], name="Neural 40", art="cc", neural=40, actions=4, speed=4)
"""No shipped type has four Actions and Speed 4, but a user's commando may."""
FOR_SALE = [offer for offer in offers(shipped_data()) if not offer.type.is_vehicle]
FOR_SALE.append(Offer("quick", QUICK, price(shipped_data(), QUICK)))
cached_arena = cache(generated_arena)


class Fight(NamedTuple):
    """One line of a log."""

    seed: int
    ratio: float
    forces: list[list[str]]
    """The type ids of two forces. The first had `ratio` times the budget of the second."""
    score: float
    """The first force's: 1 for a win, a half for a draw and 0 for a loss."""


def fight(seed: int, ratio: float) -> Fight:
    """Plays `normal` against `normal` on a generated map. The forces change ends from one seed to the next."""
    dice = Random(f"prices {seed}")
    budget = dice.choice(BUDGETS)
    forces = [_featuring_force(round(budget * ratio), dice), _featuring_force(budget, dice)]
    map_seed = seed // BATTLES_A_MAP
    arena = cached_arena(list(BIOMES)[map_seed % len(BIOMES)], 2, map_seed)
    first_seat = seed % 2
    empty = empty_scenario(arena, [Player("West", 1, "normal"), Player("East", 2, "normal")])
    match = Match.begin(with_forces(empty, FOR_SALE, forces[::-1] if first_seat else forces, seed), seed)
    match.run()
    assert match.outcome
    score = float(side_id(first_seat) in match.outcome.winners) if match.outcome.winners else 0.5
    return Fight(seed, ratio, [[offer.id for offer in force.bought] for force in forces], score)


def _featuring_force(budget: int, dice: Random) -> Force:
    """A random force with a type that was chosen first, so that dear types fight about as often as cheap ones."""
    featured = dice.choice([offer for offer in FOR_SALE if LEAST_FEATURED_PRICE <= offer.price <= budget])
    for _ in range(MOST_DRAWS):
        force = random_force(FOR_SALE, budget, dice)
        if featured in force.bought:
            break
    return force


def play(log: Path, first_seed: int, battles: int, ratio: float) -> None:
    """Adds a line to the log as each battle ends."""
    for seed in range(first_seed, first_seed + battles):
        line = json.dumps(fight(seed, ratio))
        with log.open("a") as file:
            print(line, file=file)


def fit(fights: list[Fight]) -> dict[str, float]:
    """The likeliest weights, if the odds of winning are a power of the ratio of the two forces' prices."""
    by_type = {offer.id: traits(shipped_data(), offer.type) for offer in FOR_SALE}
    names = [name for name in by_type["cc"] if name != "base"]
    figures = np.array([[each[name] - by_type["cc"][name] for name in names] for each in by_type.values()])
    counts = np.array([[[force.count(id) for id in by_type] for force in each.forces] for each in fights])
    scores = np.array([each.score for each in fights])
    guess = np.array([*(FIRST_GUESS.get(name, 0) for name in names), 3])  # The last is the power.
    stiffness = np.array([DOUBT**-2] * len(names) + [0.1])
    lowest = np.array([-np.inf if name in MAY_BE_NEGATIVE else 0.02 for name in names] + [0])
    values = guess.copy()
    for _ in range(FITTING_STEPS):
        chances, slopes = _chances_and_slopes(values, figures, counts)
        gradient = slopes.T @ (scores - chances) - stiffness * (values - guess)
        curvature = slopes.T * (chances * (1 - chances)) @ slopes + np.diag(stiffness)
        free = (values > lowest) | (gradient > 0)
        values[free] += 0.3 * np.linalg.solve(curvature[np.ix_(free, free)], gradient[free])
        values = np.maximum(values, lowest)
    _even_out(values, names.index("lays"), figures, counts, scores)
    print(f"# {len(fights)} battles; the odds go with the ratio of prices to the power {values[-1]:.1f}")
    weights = {name: round(float(value), 3) for name, value in zip(names, values, strict=False)}
    base = math.log(STOCK_PRICE) - sum(weight * by_type["cc"][name] for name, weight in weights.items())
    return {"base": round(base, 3), **weights}


def _even_out(values: Values, trait: int, figures: Values, counts: Values, scores: Values) -> None:
    """Changes one weight until the forces that have any of its trait win as often as their prices say.

    A second Breeder adds less than the first, so the likeliest weight alone would make one Breeder a bargain.
    """
    has_trait = np.sign(counts @ figures[:, trait])
    which_force = has_trait[:, 0] - has_trait[:, 1]
    for _ in range(FITTING_STEPS):
        chances, _ = _chances_and_slopes(values, figures, counts)
        values[trait] += which_force @ (scores - chances) / abs(which_force).sum()


def _chances_and_slopes(values: Values, figures: Values, counts: Values) -> tuple[Values, Values]:
    """Each first force's chance of winning, and how the logarithm of its odds changes with each of `values`."""
    power = values[-1]
    spent = counts * np.exp(figures @ values[:-1])
    totals = spent.sum(axis=2)
    mean_figures = (spent / totals[:, :, None]) @ figures
    log_ratio = np.log(totals[:, 0] / totals[:, 1])
    slopes = np.column_stack([power * (mean_figures[:, 0] - mean_figures[:, 1]), log_ratio])
    return 1 / (1 + np.exp(-power * log_ratio)), slopes


def check(fights: list[Fight]) -> bool:
    """Prints the win rate of the even forces that have each type, and of richer forces. True if all are in bounds."""
    scores = defaultdict(list)
    for each in fights:
        if each.ratio == 1:
            for force, score in zip(each.forces, (each.score, 1 - each.score), strict=True):
                for id in set(force):
                    scores[id].append(score)
    rows = [(f"{offer.type.name} ({offer.price})", scores[offer.id], EVEN_BOUNDS) for offer in FOR_SALE]
    rows.append(("More points", [each.score for each in fights if each.ratio > 1], (LEAST_RICHER_WINS, 1)))
    all_hold = True
    for label, results, (least, most) in rows:
        if results:
            rate = sum(results) / len(results)
            holds = least <= rate <= most
            all_hold &= holds
            error = 0.5 / math.sqrt(len(results))
            print(f"{label:26}{rate:4.0%} ± {error:3.0%} of {len(results):4}", "" if holds else "out of bounds")
    return all_hold


def main(command: str, *arguments: str) -> int:
    """Runs one of the three commands, and returns the exit status."""
    if command == "play":
        log, first_seed, battles, *ratio = arguments
        play(Path(log), int(first_seed), int(battles), float(ratio[0]) if ratio else 1)
        return 0
    fights = [Fight(*json.loads(line)) for log in arguments for line in Path(log).read_text().splitlines()]
    if command == "fit":
        print("WEIGHTS =", json.dumps(fit(fights), indent=4))
        return 0
    return 0 if check(fights) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
