"""Where `hard` finds each action to be its best choice: `python -m benchmarks.actions [BATTLES] [SEED] [NAME…]`."""

import sys
from collections import Counter

from game.catalogue import action_ids
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.session.simulation import Trial, play

LEAST_SHARE = 0.9


def uses_in(name: str, battles: int, seed: int) -> Counter[str]:
    """How often each action is done in some battles of one scenario, with `hard` on every side."""
    scenario = load_scenario(find(name))
    trial = Trial(scenario, levels=dict.fromkeys(scenario.settings.sides, "hard"), seed=seed)
    uses: Counter[str] = Counter()
    for number in range(battles):
        for (_, action), times in play(trial, number).usage.actions.items():
            uses[action] += times
    return uses


def main(battles: int, seed: int, names: list[str]) -> int:
    """Prints where each action is done the most, and returns 1 if too many are never done."""
    uses = {name: uses_in(name, battles, seed) for name in names}
    actions = action_ids(shipped_data())
    unused = []
    for action in actions:
        times, name = max((uses[name][action], name) for name in names)
        if times:
            print(f"{action:18} {times:4} times in {name}")
        else:
            unused.append(action)
    share = 1 - len(unused) / len(actions)
    print(f"{share:.0%} of {len(actions)} actions were done. Never: {', '.join(unused) or 'none'}")
    return int(share < LEAST_SHARE)


if __name__ == "__main__":
    numbers = [int(each) for each in sys.argv[1:3]]
    battles, seed = [*numbers, *(10, 1987)[len(numbers) :]]
    sys.exit(main(battles, seed, sys.argv[3:] or shipped_scenarios()))
