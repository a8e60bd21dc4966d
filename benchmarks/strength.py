"""Each level against the one below on `mirror`, from both ends: `python -m benchmarks.strength [BATTLES] [SEED]`."""

import sys

from game.draw.ground.painter import run_to_completion
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.session.simulation import Simulation, Trial

MATCHES = (("normal", "random", 0.95), ("normal", "easy", 0.7), ("hard", "normal", 0.65))


def main(battles: int = 200, seed: int = 1987) -> int:
    """Prints each score, a draw counting half, and returns 1 if any falls short."""
    mirror = load_scenario(find("mirror"))
    short = False
    west, east = mirror.settings.sides
    for stronger, weaker, least in MATCHES:
        scores = []
        for end, (ours, theirs) in enumerate(((west, east), (east, west))):
            trial = Trial(mirror, levels={ours: stronger, theirs: weaker}, seed=seed + end)
            tally = run_to_completion(Simulation(trial, battles // 2).steps())
            scores.append((tally.wins(ours) + tally.draws / 2) / tally.battles)
        score = sum(scores) / 2
        short |= score < least
        ends = f"{scores[0]:.0%} from the {west}, {scores[1]:.0%} from the {east}"
        print(f"{stronger} against {weaker}: {score:.1%} ({ends}); at least {least:.0%} is wanted", flush=True)
    return int(short)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3])))
