"""The Command phase, and the passing of one turn into the next."""

from components.gm import Overruled, Verdicts
from components.identity import Awaited
from components.movement import Nimble, Position, Progress
from components.plan import Activity, Focus, Plan, Running
from game.base.ids import BATTLE
from game.model.clock import COMMAND, following
from game.model.events import Arrived, ProgramSwitched, TurnBegan
from game.model.unit import Unit
from game.rules.declaring import carried_over
from game.rules.movement.moves import nearest_fit
from game.rules.programs import UPKEEP, beside_power_source, program_cost, program_refusal
from game.rules.skills import PERSONAL_MOVEMENT, UNTRAINED, skill
from game.world import World
from systems.power import spend

_ARRIVES_WITHIN = 6
"""Hexes from its place at which a reinforcement may arrive, if that is taken."""


def run(world: World) -> None:
    """Each working CC pays its upkeep and starts its programs."""
    if world.clock.phase != COMMAND or world.clock.turn == 0:
        return
    world.emit(TurnBegan(world.clock.turn))
    for unit in world.scene.standing:
        if unit.working and unit.is_cc:
            _power_up(world, unit)
        score = skill(unit, *PERSONAL_MOVEMENT)
        if unit.working and score > UNTRAINED and world.check(unit.id, "personal movement", score).passed:
            world.set(unit.id, Nimble())


def bring_reinforcements(world: World) -> None:
    """Before a turn's orders are given, its wave arrives."""
    coming = following(world.clock)
    for unit in world.units_with(Awaited) if coming.phase == COMMAND else ():
        awaited = unit[Awaited]
        if awaited.turn <= coming.turn and (at := nearest_fit(world.scene, unit, awaited.at, _ARRIVES_WITHIN)):
            world.drop(unit.id, Awaited)
            world.set(unit.id, Position(at))
            world.emit(Arrived(unit.id))


def move_clock(world: World) -> None:
    """Moves on a phase. When a turn ends, its bookkeeping goes and its plans carry over."""
    coming = following(world.clock)
    scene = world.scene
    if coming.phase == COMMAND and world.clock.turn > 0:
        for unit in scene.units.values():
            world.drop(unit.id, Plan, Progress, Activity, Running, Focus, Nimble, Overruled)
            if unit.standing and (plan := carried_over(scene, unit)) != Plan():
                world.set(unit.id, plan)
    world.drop(BATTLE, Verdicts)
    world.set(BATTLE, coming)


def _power_up(world: World, unit: Unit) -> None:
    plan = unit.plan
    if plan.actions or plan.steps or plan.relative_move or not beside_power_source(world.scene, unit):
        spend(world, unit.id, UPKEEP, "upkeep")
        world.change(unit.id, Activity, paid_upkeep=True)
    running = []
    for program in dict.fromkeys(plan.programs):
        if not program_refusal(world.scene, world.unit(unit.id), program):
            spend(world, unit.id, program_cost(world.scene, program), program)
            world.emit(ProgramSwitched(unit.id, program, on=True))
            running.append(program)
    if running:
        world.set(unit.id, Running(tuple(running)))
