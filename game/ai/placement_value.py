"""How much more or less an attack is worth from other hexes, under rules that reward height or closeness."""

import numpy as np

from game.ai.appraisal import Floats
from game.ai.fighting_figures import UnitWeapon
from game.model.scene import View
from game.rules.combat.placement import BY_PLACEMENT, Placement

_VALUE_PER_POINT_TO_HIT = 0.025
"""About how much of an ordinary attack's value each point to hit adds."""
_LEAST_FACTOR = 0.2


def placement_factors(view: View, weapon: UnitWeapon, placements: Placement, present: Placement, start: int) -> Floats:
    """[enemy, hex]: an attack's value at each of `placements`, as a share of its value where both units stand now.

    `present` has the placements with the enemies where they are, and `start` is the number of the unit's own hex.
    """
    to_hit = _to_hit(view, weapon, placements)
    to_hit_at_present = to_hit if placements is present else _to_hit(view, weapon, present)
    factors: Floats = np.maximum(
        1 + _VALUE_PER_POINT_TO_HIT * (to_hit - to_hit_at_present[:, start, None]), _LEAST_FACTOR
    )
    return factors


def _to_hit(view: View, weapon: UnitWeapon, placements: Placement) -> Floats:
    """[enemy, hex]: the sum of the modifiers to hit."""
    total = np.zeros(placements.gap.shape, np.float32)
    for rule in view.hooks[BY_PLACEMENT]:
        total += rule.value(view, weapon.stats, weapon.range, placements)
    return total
