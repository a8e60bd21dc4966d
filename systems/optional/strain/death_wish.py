"""A death wish: the unit takes no cover, and gives no ground."""

from dataclasses import replace
from itertools import takewhile

from components.plan import Plan
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, UnitEvent
from game.model.presentation import EventWording
from game.model.scene import Scene
from game.model.unit import Unit, gap
from game.rules.combat.shot import Shot
from game.rules.strain import DEATH_WISH, STRAIN
from game.world import World


@dataclass(frozen=True)
class HeldGround(UnitEvent):
    """The unit dropped the part of its move that would have given ground."""

    TAG = "held_ground"
    AUDIENCE = Audience.OWN_TEAM


WORDING = EventWording("{unit} will not give ground", "status", STRAIN)


def without_cover(scene: Scene, shot: Shot) -> Shot:
    """A shot as it is, but that a target with a death wish has no cover."""
    if shot.cover and shot.target and DEATH_WISH in shot.target.conditions:
        return shot._replace(cover=False)
    return shot


def hold_ground(world: World) -> None:
    """Before anyone moves, cuts each such unit's route where it leads away from the nearest enemy on its floor."""
    for unit in world.standing_with(Plan):
        if DEATH_WISH in unit.conditions and (plan := _without_retreat(world.scene, unit)) != unit.plan:
            world.set(unit.id, plan)
            world.emit(HeldGround(unit.id))


def _without_retreat(scene: Scene, unit: Unit) -> Plan:
    plan = unit.plan
    enemies = [enemy for enemy in scene.enemies_of(unit) if scene.board.same_floor(unit.at, enemy.at)]
    if not enemies:
        return plan

    def gives_no_ground(to: Hex) -> bool:
        if not scene.board.same_floor(unit.at, to):
            return False
        return min(gap(enemy, to) for enemy in enemies) <= min(gap(enemy, unit.at) for enemy in enemies)

    steps = tuple(takewhile(lambda step: gives_no_ground(step.to), plan.steps))
    move = plan.relative_move
    other = scene.unit(move.unit) if move else None
    follows_back = other and other.standing and other.side == unit.side and not gives_no_ground(other.at)
    if move and (move.mode == "keep_away" or follows_back):
        move = None
    return replace(plan, steps=steps, relative_move=move)
