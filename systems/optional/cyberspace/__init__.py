"""Cyberspace: a unit with a deck jacks in at a terminal, and works a network in every phase while its body is helpless.

`figures`, `check` and `hacker` are the pure rules. `operations` carries out a hacker's orders, `security` answers
them, and `devices` reaches the ground.
"""

from components.conditions import Condition
from components.cybernetics import Deck
from game.model.clock import COMMAND
from game.model.presentation import ConditionWording
from game.model.unit import HELPLESS, Unit
from game.rules.networks import SWITCH
from game.world import World
from systems.conditions import lift
from systems.optional.cyberspace import events, gm_figures, triggers
from systems.optional.cyberspace.devices import point_cameras
from systems.optional.cyberspace.hacker import hacker_of
from systems.optional.cyberspace.operations import is_at_terminal, operate
from systems.optional.cyberspace.security import defend
from systems.optional.cyberspace.state import catch_up, leave_network
from systems.rule_module import PhaseStep, RuleModule

__all__ = ["MODULE", "triggers"]


def _run_networks(world: World) -> None:
    """Each hacker works for a phase, and then each network answers."""
    networks = world.scene.networks
    if not networks:
        return
    ids = [unit.id for unit in world.units_with(Deck)]
    for id in ids:
        _cut_off_if_disturbed(world, world.unit(id))
        if world.unit(id).plan.hack and world.clock.phase != COMMAND:
            operate(world, world.unit(id))
    if world.clock.phase != COMMAND:
        for network in networks:
            defend(world, network.id, ids)
        for id in ids:
            _cut_off_if_disturbed(world, world.unit(id))
            if hacker := hacker_of(world.scene, world.unit(id)):
                catch_up(world, hacker)
    point_cameras(world)


def _cut_off_if_disturbed(world: World, unit: Unit) -> None:
    """Pulls out a hacker who has fallen, been knocked senseless, or been taken from the terminal."""
    hacker = hacker_of(world.scene, unit)
    if hacker is None:
        lift(world, unit.id, Condition.JACKED_IN)
        return
    is_only_jacked_in = unit.conditions & HELPLESS == {Condition.JACKED_IN}
    if not (is_only_jacked_in and is_at_terminal(world.scene, unit, hacker.avatar.route[0])):
        leave_network(world, hacker)


MODULE = RuleModule(
    id=SWITCH,
    name="Cyberspace",
    summary="A unit with a deck can break into a scenario's networks, and is helpless while it does.",
    systems={PhaseStep.BURSTS: _run_networks},
    conditions={Condition.JACKED_IN: ConditionWording("jacks in", "jacks out", badge="jacked_in")},
    figures=gm_figures.FIGURES,
    events=events.WORDINGS,
)
