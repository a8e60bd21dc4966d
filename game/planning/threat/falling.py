"""The chance that a series of attacks takes all of a unit's IP."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.model.unit import Unit
from game.planning.threat.jobs import Work
from game.planning.threat.possible_attack import PossibleAttack
from game.rules.body import INJURY, dies_without
from game.rules.combat.odds import Odds

Chances = NDArray[np.float64]
"""[IP]: the chance of losing just so many. The last entry is for losing all."""


def chance_to_fall(unit: Unit, attacks: Iterable[PossibleAttack]) -> Work[float]:
    """The chance that a unit falls if all the attacks are made, before special effects."""
    standing = np.zeros(unit.ip)
    standing[0] = 1
    spared = 0.0  # The chance that a rule has saved it once, on its last IP.
    fallen = 0.0
    hits_so_far: dict[str, float] = defaultdict(float)
    for attack in attacks:
        for _ in range(attack.rolls):
            losses, outright = _losses(unit, attack, hits_so_far)
            after = np.convolve(standing, losses)
            felled = float(after[unit.ip :].sum())
            killed_outright = outright * float(standing.sum())
            saved = (felled - killed_outright) * (1 - attack.odds.falls_at_no_ip)
            fallen += felled - saved + spared * float(losses[1:].sum())
            spared = spared * losses[0] + saved
            standing = after[: unit.ip]
            yield
    return min(1, float(fallen))


def _losses(unit: Unit, attack: PossibleAttack, hits_so_far: dict[str, float]) -> tuple[Chances, float]:
    """What one roll takes from a unit, and the chance that it kills outright. It adds to each part's `hits_so_far`.

    A limb that may have been hit already is supposed, with that chance, to absorb nothing more.
    """
    odds = attack.odds
    losses = np.zeros(unit.ip + 1)
    outright = 0.0
    shares = odds.exposed_locations if odds.scene.hooks[INJURY] else {"": 1 - odds.covered}
    for part, share in shares.items():
        worn_out = min(1, hits_so_far[part])
        for damage, chance in odds.distribution.damages:
            weight = attack.on_target * share * chance
            to_trunk, is_fatal = _injury(unit, odds, part, damage)
            if is_fatal:
                outright += weight
                losses[-1] += weight
            else:
                losses[min(damage, unit.ip)] += weight * worn_out
                losses[min(to_trunk, unit.ip)] += weight * (1 - worn_out)
        hits_so_far[part] += attack.on_target * share * odds.hit
    losses[0] += 1 - losses.sum()
    return losses, outright


def _injury(unit: Unit, odds: Odds, part: str, damage: int) -> tuple[int, bool]:
    """The IP that a hit on a part takes from the trunk, and whether it kills by taking the part."""
    if not part:
        return damage, False
    injury = odds.scene.hooks[INJURY][0](odds.scene, unit, part, damage, False)
    return injury.to_trunk, injury.loss is not None and dies_without(odds.scene, unit, part)
