"""The Command phase, and the passing of one turn into the next."""

from components.capabilities import HasBattery
from components.conditions import Condition
from components.gm import Overruled, SuppliedResults
from components.identity import Awaited, Identity
from components.movement import Nimble, Position, Progress
from components.plan import Activity, Focus, Plan, Running
from game.base.ids import BATTLE
from game.model.clock import COMMAND, DEPLOYMENT, PHASES_A_TURN, next_clock
from game.model.events import Arrived, TurnBegan
from game.model.unit import Unit
from game.rules.declaring import plan_for_next_turn
from game.rules.movement.moves import nearest_fit
from game.rules.power import UPKEEP, beside_power_source
from game.rules.programs import DEFENCES, program_cost, program_refusal
from game.rules.skills import PERSONAL_MOVEMENT, UNTRAINED, skill_rating
from game.world import World
from systems.power import spend, start_program

_ARRIVES_WITHIN = 6
"""Hexes from its place at which a reinforcement may arrive, if that place is taken."""
_LASTS_A_TURN = (Plan, Progress, Activity, Running, Focus, Nimble, Overruled)


def begin_turn(world: World) -> None:
    """In the Command phase, units pay their upkeep, start their programs and check their footwork."""
    clock = world.clock
    if clock.phase != COMMAND or clock.turn == DEPLOYMENT.turn:
        return
    world.emit(TurnBegan(clock.turn))
    for unit in world.standing_with():
        if Condition.INERT in unit.conditions:
            continue
        if HasBattery in unit:
            _pay_upkeep(world, unit)
        _start_programs(world, unit)
        score = skill_rating(unit, *PERSONAL_MOVEMENT)
        if unit.working and score > UNTRAINED and world.check(unit.id, "personal movement", score).passed:
            world.set(unit.id, Nimble())


def bring_reinforcements(world: World) -> None:
    """Brings on the coming turn's wave, before that turn's orders are given."""
    coming = next_clock(world.clock)
    if coming.phase != COMMAND:
        return
    for unit in world.units_with(Awaited):
        if unit[Awaited].turn <= coming.turn:
            bring_on(world, unit)


def bring_on(world: World, unit: Unit) -> None:
    """Puts an awaited unit on the map, if there is room near its place. A rider comes on with its vehicle."""
    if unit.vehicle is not None:
        return
    if at := nearest_fit(world.scene, unit, unit[Awaited].at, _ARRIVES_WITHIN):
        world.drop(unit.id, Awaited)
        world.set(unit.id, Position(at))
        world.emit(Arrived(unit.id))


def end_turn(world: World) -> None:
    """After a turn's last phase, clears its bookkeeping and carries over what still makes sense of each plan."""
    if world.clock.phase != PHASES_A_TURN:
        return
    scene = world.scene
    for unit in world.units_with(Identity):
        world.drop(unit.id, *_LASTS_A_TURN)
        if unit.standing and Plan in unit and (plan := plan_for_next_turn(scene, unit)) != Plan():
            world.set(unit.id, plan)


def move_clock(world: World) -> None:
    """Moves on to the next phase. Any dice that the GM supplied were for this one alone."""
    if world.things_with(SuppliedResults):
        world.drop(BATTLE, SuppliedResults)
    world.set_clock(next_clock(world.clock))


def _pay_upkeep(world: World, unit: Unit) -> None:
    """Takes a unit's upkeep, unless it means to rest beside a power source."""
    plan = unit.plan
    if plan.actions or plan.steps or plan.relative_move or not beside_power_source(world.scene, unit):
        spend(world, unit.id, UPKEEP, "upkeep")
        world.change(unit.id, Activity, paid_upkeep=True)


def _start_programs(world: World, unit: Unit) -> None:
    """Starts each program that a unit may run and can pay for. `unit` is as it was before its upkeep."""
    for program in dict.fromkeys(unit.plan.programs):
        allowed = (unit.working or program in DEFENCES) and not program_refusal(world.scene, unit, program)
        if allowed and world.unit(unit.id).pu >= program_cost(world.scene, program):
            start_program(world, unit.id, program)
