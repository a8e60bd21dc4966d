"""Laying: a unit whose type `lays` another type adds one of those beside itself as each turn ends."""

from game.model.clock import PHASES_A_TURN
from game.model.events import Arrived
from game.model.scenario import Placement
from game.model.unit import Unit
from game.world import World
from systems.rule_module import PhaseStep, RuleModule
from systems.spawning import add_unit


def _lay(world: World) -> None:
    if world.clock.phase != PHASES_A_TURN:
        return
    for unit in world.standing_with():
        if unit.type.lays and unit.working and not _has_full_brood(world, unit):
            young = add_unit(world, Placement(unit.type.lays, unit.side, unit.at))
            if world.unit(young).standing:
                world.emit(Arrived(young))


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
