"""How often the stronger player wins: `python -m benchmarks.strength [BATTLES] [SEED] [ladder|versus|tricks]...`."""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.draw.ground.painter import run_to_completion
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.mapgen.generator import BIOMES
from game.session.player_file import PlayerFile
from game.session.simulation import Simulation, Trial, cores, play
from game.versus.arena import generated_arena
from game.versus.contest import Player, empty_scenario, side_id, with_forces
from game.versus.market import offers, random_force

LADDER = (("normal", "random", 0.95), ("normal", "easy", 0.7), ("hard", "normal", 0.65), ("expert", "hard", 0.65))
TRICKS = ("camp", "rush", "kite", "all_in")
LEAST_AGAINST_A_TRICK = 0.75
VERSUS_BUDGET = 300


class Score(NamedTuple):
    """The stronger player's share of a match, a draw counting half, and the least that is wanted."""

    match: str
    share: float
    least: float


def ladder(battles: int, seed: int) -> Iterator[Score]:
    """Each level against the one below it, on `mirror`."""
    for stronger, weaker, least in LADDER:
        yield Score(f"{stronger} against {weaker}", _on_mirror(stronger, weaker, battles, seed), least)


def tricks(battles: int, seed: int) -> Iterator[Score]:
    """The expert against each one-trick player, on `mirror`."""
    for trick in TRICKS:
        file = PlayerFile.read(Path(__file__).parent / "one_tricks" / f"{trick}.py")
        yield Score(f"expert against {trick}", _on_mirror("expert", file, battles, seed), LEAST_AGAINST_A_TRICK)


def versus(battles: int, seed: int) -> Iterator[Score]:
    """The top two levels with equal random forces. Each pair of battles has a new map, and they change ends."""
    stronger, weaker, least = LADDER[-1]
    with ProcessPoolExecutor(cores()) as pool:
        shares = list(pool.map(_on_new_map, range(seed, seed + battles // 2)))
    yield Score(f"{stronger} against {weaker} in Versus", sum(shares) / len(shares), least)


def _on_mirror(level: str, opponent: str | PlayerFile, battles: int, seed: int) -> float:
    """A level's share of some battles, half from each end."""
    mirror = load_scenario(find("mirror"))
    west, east = mirror.settings.sides
    shares = []
    for end, (ours, theirs) in enumerate(((west, east), (east, west))):
        if isinstance(opponent, str):
            trial = Trial(mirror, levels={ours: level, theirs: opponent}, seed=seed + end)
        else:
            trial = Trial(mirror, levels={ours: level}, seed=seed + end, player_files={theirs: opponent})
        tally = run_to_completion(Simulation(trial, battles // 2).steps())
        shares.append((tally.wins(ours) + tally.draws / 2) / tally.battles)
    return sum(shares) / len(shares)


def _on_new_map(seed: int) -> float:
    """The top level's share of two battles on one generated map."""
    stronger, weaker, _ = LADDER[-1]
    for_sale = [offer for offer in offers(shipped_data()) if not offer.type.is_vehicle]
    force = random_force(for_sale, VERSUS_BUDGET, Random(seed))
    arena = generated_arena(list(BIOMES)[seed % len(BIOMES)], 2, seed)
    empty = empty_scenario(arena, [Player("West", 1), Player("East", 2)])
    scenario = with_forces(empty, for_sale, [force, force], seed)
    shares = []
    for end in (0, 1):
        winners = play(
            Trial(scenario, levels={side_id(end): stronger, side_id(1 - end): weaker}, seed=seed), end
        ).winners
        shares.append(float(side_id(end) in winners) if winners else 0.5)
    return sum(shares) / len(shares)


def main(battles: str = "200", seed: str = "1987", *parts: str) -> int:
    """Prints each score, and returns 1 if any falls short."""
    by_name = {"ladder": ladder, "versus": versus, "tricks": tricks}
    falls_short = False
    for name in parts or by_name:
        for score in by_name[name](int(battles), int(seed)):
            falls_short |= score.share < score.least
            print(f"{score.match}: {score.share:.1%}; at least {score.least:.0%} is wanted", flush=True)
    return int(falls_short)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
