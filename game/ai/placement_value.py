"""How much more or less an attack is worth from other hexes, under rules that reward height or closeness."""

import numpy as np

from game.ai.appraisal import Floats
from game.model.scene import View
from game.model.unit import Unit
from game.rules.combat.placement import Placement, placement_of, placement_total

_VALUE_PER_POINT_TO_HIT = 0.025
"""About how much of an ordinary attack's value each point to hit adds."""
_LEAST_FACTOR = 0.2


def placement_factor(view: View, attacker: Unit, weapon_id: str, target: Unit, placements: Placement) -> Floats:
    """[hex]: an attack's value from each placement, as a share of its value where the two units stand now."""
    now = placement_total(view, attacker, weapon_id, placement_of(view, attacker, target))
    gained = np.asarray(placement_total(view, attacker, weapon_id, placements) - now, np.float32)
    factor: Floats = np.maximum(1 + _VALUE_PER_POINT_TO_HIT * gained, _LEAST_FACTOR)
    return factor
