"""Whether it pays to mind a rule: `python -m benchmarks.ignoring SCENARIO SWITCH… [--battles N] [--seed N]`.

The scenario's first side is played by `normal`, and then by a `normal` that is shown a view with the switches off.
The battle itself always plays by them.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.catalogue import hooks_of, with_switches
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.orders import Order
from game.model.scene import View
from game.session.players import ComputerPlayer
from game.session.simulation import Trial

LEAST_GAP = 0.2


@dataclass(frozen=True)
class IgnorantPlayer:
    """The computer, planning as if some switches were off."""

    computer: ComputerPlayer
    switches: Sequence[str]

    def orders(self, view: View) -> list[Order]:
        rules = with_switches(view.settings.rules, dict.fromkeys(self.switches, False))
        return self.computer.orders(replace(view, settings=replace(view.settings, rules=rules), hooks=hooks_of(rules)))


def share_won(trial: Trial, battles: int, ignored: Sequence[str]) -> float:
    """How often the first side wins while it ignores some switches."""
    side = next(iter(trial.scenario.settings.sides))
    wins = 0
    for number in range(battles):
        match = trial.match(number)
        if ignored:
            match.custom_players[side] = IgnorantPlayer(ComputerPlayer(seed=match.players_seed), ignored)
        match.run()
        if side in match.outcome.winners:
            wins += 1
    return wins / battles


def main() -> int:
    """Prints both shares, and returns 1 if they are too close."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("switches", nargs="+")
    parser.add_argument("--battles", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1987)
    options = parser.parse_args()
    trial = Trial(load_scenario(find(options.scenario)), seed=options.seed)
    minding = share_won(trial, options.battles, ())
    ignoring = share_won(trial, options.battles, options.switches)
    print(f"Of {options.battles} battles, minding wins {minding:.0%} and ignoring {ignoring:.0%}")
    return int(minding - ignoring < LEAST_GAP)


if __name__ == "__main__":
    sys.exit(main())
