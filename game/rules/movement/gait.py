"""How a unit moves this turn, given its body, its programs and what it has declared."""

from components.movement import Nimble
from components.plan import Act, Deed, Program
from game.model.board import Board
from game.model.definitions import Kind, UnitType
from game.model.gait import Gait
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import limbs, lost_parts
from game.rules.characters.strength import leap_limits
from game.rules.movement.allowance import step_cap
from game.rules.programs import haste, programs_of


def gait_of_type(unit_type: UnitType, board: Board) -> Gait:
    """The gait of an unhurt unit with a fresh turn, no attacks and no programs."""
    return _gait(unit_type, unit_type.radius if board.metres_per_hex == 1 else 0)


def gait_of(scene: Scene, unit: Unit) -> Gait:
    """A unit's gait under its present plan. `buys` says that it may, not that its plan does."""
    return _gait(
        unit.type,
        unit.radius,
        legs=_share_of_base(scene, unit),
        times=haste(scene, unit),
        penalty=sum(penalty_of(scene, act) for act in unit.plan.actions if act.phase not in unit.activity.skipped),
        autopilot=Program.AUTOPILOT in programs_of(scene, unit),
        nimble=Nimble in unit,
    )


def penalty_of(scene: Scene, act: Act) -> int:
    """The allowance that declaring an action takes."""
    return scene.game_data.weapons[act.weapon].penalty if act.deed is Deed.ATTACK else 0


def _gait(
    unit_type: UnitType,
    radius: int,
    legs: float = 1,
    times: int = 1,
    penalty: int = 0,
    autopilot: bool = False,
    nimble: bool = False,
) -> Gait:
    base = int(round(10 * unit_type.speed * legs, 6))
    cc = unit_type.kind is Kind.CC
    high, long = leap_limits(unit_type.physical) if cc else (0, 0)
    return Gait(
        base=base * times,
        step_cap=step_cap(base) * times,
        penalty=penalty,
        radius=radius,
        climbs_anything=unit_type.climbs_anything,
        autopilot=autopilot,
        nimble=nimble,
        buys=cc,
        leap_high=high if unit_type.leap_high is None else unit_type.leap_high,
        leap_long=(long if unit_type.leap_long is None else unit_type.leap_long) if base else 0,
        leaps_free=not cc,
    )


def _share_of_base(scene: Scene, unit: Unit) -> float:
    """How much of its base a unit's remaining legs give it."""
    if not (lost := lost_parts(unit)) or not (legs := limbs(scene, unit, "leg")):
        return 1
    gone = sum(leg in lost for leg in legs)
    return 0 if gone == len(legs) else 0.5 if 2 * gone >= len(legs) else 1
