"""Laying: a unit whose type `lays` another type adds one of those beside itself as each turn ends."""

from components.battlefield import Ghost
from components.identity import Identity
from game.base.ids import EntityId, UnitId
from game.model.clock import PHASES_A_TURN
from game.model.events import Arrived
from game.model.scenario import MOST_UNITS, Placement
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.guesses import unit_from_ghost
from game.rules.movement.moves import nearest_fit
from game.world import World
from systems.rule_module import PhaseStep, RuleModule
from systems.spawning import add_unit

_UNBORN = UnitId(EntityId(-1))
"""An id that no unit has."""


def _lay(world: World) -> None:
    if world.clock.phase != PHASES_A_TURN:
        return
    for unit in world.standing_with():
        if unit.type.lays and unit.working and not _has_full_brood(world, unit) and _has_room(world.scene, unit):
            world.emit(Arrived(add_unit(world, Placement(unit.type.lays, unit.side, unit.at))))


def _has_room(scene: Scene, unit: Unit) -> bool:
    """True if the battle can hold another unit, and one of a unit's young would fit beside it."""
    if len(scene.units) >= MOST_UNITS:
        return False
    identity = Identity(unit.type.lays, unit.side)
    young = unit_from_ghost(scene, Ghost(_UNBORN, identity, unit.at, radius=0, turn=0))
    return nearest_fit(scene, young, unit.at, unit.radius + young.radius + 1) is not None


def _has_full_brood(world: World, unit: Unit) -> bool:
    """True if a unit's side already has as many of its young standing as it may."""
    brood = [each for each in world.scene.standing if (each.identity.type, each.side) == (unit.type.lays, unit.side)]
    return len(brood) >= world.scene.game_data.rulings.most_laid


MODULE = RuleModule(
    id="laying",
    name="Laying",
    summary="Some aliens lay another each turn.",
    systems={PhaseStep.REINFORCEMENTS: _lay},
)
