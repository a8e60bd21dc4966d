"""With hit locations, a hurt arm or leg works at the share of its IP that is left."""

from math import fsum

from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.movement.gait import slowed
from game.rules.unit_states import UnitState
from game.rules.wounds import working_shares


def arm_share(scene: Scene, unit: Unit) -> float:
    """A unit throws and punches with its better arm."""
    return max(working_shares(scene, unit, "arm"), default=1)


def _leg_share(scene: Scene, unit: Unit) -> float:
    """The mean of the legs that are in use. The core rules see to those that are not."""
    shares = working_shares(scene, unit, "leg") or [1]
    return fsum(shares) / len(shares)


def limp(scene: Scene, unit: Unit, gait: Gait) -> Gait:
    """Slows a unit whose legs are hurt."""
    return slowed(gait, _leg_share(scene, unit), "Hurt legs", "wounds")


def states(scene: Scene, unit: Unit) -> list[UnitState]:
    """Says how well a standing unit's hurt limbs work."""
    if not unit.standing:
        return []
    shares = {"Throws and punches": arm_share(scene, unit), "Legs work": _leg_share(scene, unit)}
    return [UnitState(f"{what} at {share:.0%}") for what, share in shares.items() if share < 1]
