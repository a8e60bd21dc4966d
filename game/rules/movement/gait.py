"""How a unit moves this turn, given its body, its programs and what it has declared."""

from collections.abc import Callable
from functools import lru_cache

from components.actions import Action, Attack
from components.capabilities import CanLeap, HasBattery
from components.conditions import Condition
from components.movement import Nimble
from components.plan import Program
from game.base.quick_dataclass import replace
from game.model.board import Board
from game.model.definitions import UnitType
from game.model.gait import Gait
from game.model.hooks import Hook
from game.model.modifiers import Modifier
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.body import lost_parts, parts_with_role
from game.rules.capabilities import capabilities_of
from game.rules.movement.allowance import step_cap
from game.rules.programs import programs_of, speed_multiplier

HEXES_A_TURN_AT_SPEED_1 = 10

ADJUST_GAIT = Hook[Callable[[Scene, Unit, Gait], Gait]]("adjust gait")
"""Changes how a unit moves, after the core rules have worked that out."""


def gait_of_type(unit_type: UnitType, board: Board) -> Gait:
    """The gait of an unhurt unit with a fresh turn, no attacks and no programs."""
    capabilities = capabilities_of(unit_type)
    leap = next((each for each in capabilities if isinstance(each, CanLeap)), None)
    radius = unit_type.radius if board.metres_per_hex == 1 else 0
    gait = _gait(unit_type.speed, radius, unit_type.climbs_anything, leap, HasBattery() in capabilities)
    return _kept_to_its_ground(gait, unit_type)


def _kept_to_its_ground(gait: Gait, unit_type: UnitType) -> Gait:
    """A gait that enters only the terrains that a type `crosses` and, for a vehicle, never climbs."""
    if unit_type.is_vehicle or unit_type.crosses:
        return replace(gait, crosses=unit_type.crosses, climbs=gait.climbs and not unit_type.is_vehicle)
    return gait


def gait_of(scene: Scene, unit: Unit) -> Gait:
    """A unit's gait under its present plan. Its `buys` says that it may buy movement, not that its plan does."""
    skipped = unit.activity.skipped
    share_of_speed = _share_of_speed(scene, unit)
    crawls = Condition.CRAWLING in unit.conditions
    if crawls:
        share_of_speed = min(share_of_speed, scene.game_data.rulings.crawl_percent / 100)
    gait = _gait(
        unit.type.speed * share_of_speed,
        unit.radius,
        unit.type.climbs_anything,
        unit.get(CanLeap),
        HasBattery in unit,
        speed_multiplier(scene, unit),
        sum([penalty_of(scene, action) for action in unit.plan.actions if action.phase not in skipped]),
        Program.AUTOPILOT in programs_of(scene, unit),
        Nimble in unit,
    )
    if crawls or not share_of_speed:
        gait = replace(gait, climbs=False, climbs_anything=False, leap_high=0, leap_long=0)
    gait = _kept_to_its_ground(gait, unit.type)
    for adjust in scene.hooks[ADJUST_GAIT]:
        gait = adjust(scene, unit, gait)
    return gait


def slowed(gait: Gait, share: float, label: str, topic: str) -> Gait:
    """A gait with a share of its base and its leaps, rounded down. `label` and `topic` explain the loss."""
    if share >= 1:
        return gait
    base, high, long = (int(round(figure * share, 6)) for figure in (gait.base, gait.leap_high, gait.leap_long))
    slowed_by = (*gait.slowed_by, Modifier(label, base - gait.base, topic))
    return replace(gait, base=base, leap_high=high, leap_long=long if base else 0, slowed_by=slowed_by)


def penalty_of(scene: Scene, action: Action) -> int:
    """The hexes of allowance that it takes to declare an action."""
    return scene.game_data.weapons[action.weapon].penalty if isinstance(action, Attack) else 0


@lru_cache(maxsize=4096)
def _gait(
    speed: float,
    radius: int,
    climbs_anything: bool,
    leap: CanLeap | None,
    has_battery: bool,
    multiplier: int = 1,
    penalty: int = 0,
    autopilot: bool = False,
    nimble: bool = False,
) -> Gait:
    base = int(round(HEXES_A_TURN_AT_SPEED_1 * speed, 6))
    return Gait(
        base=base * multiplier,
        step_cap=step_cap(base) * multiplier,
        penalty=penalty,
        radius=radius,
        climbs_anything=climbs_anything,
        autopilot=autopilot,
        nimble=nimble,
        buys=has_battery,
        leap_high=leap.high if leap else 0,
        leap_long=leap.long if leap and base else 0,
        leaps_free=not has_battery,
    )


def _share_of_speed(scene: Scene, unit: Unit) -> float:
    """How much of its Speed a unit keeps: none with no legs, half with half of them gone, and otherwise all."""
    lost = lost_parts(unit)
    if not lost:
        return 1
    legs = parts_with_role(scene, unit, "leg")
    legs_lost = len([leg for leg in legs if leg in lost])
    if not legs_lost:
        return 1
    if legs_lost == len(legs):
        return 0
    return 0.5 if 2 * legs_lost >= len(legs) else 1
