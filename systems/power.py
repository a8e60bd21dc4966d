"""Power: spending and gaining it, going inert and waking, recharging, and ultraspeed cutting out."""

from components.conditions import Condition
from components.plan import Program, Running
from components.vitals import Power
from game.model.clock import PHASES_A_TURN
from game.model.events import PowerChanged, ProgramSwitched
from game.model.unit import Unit
from game.rules.programs import RECHARGE, UPKEEP, WAKES_ABOVE, beside_power_source, ultraspeed_cuts_out
from game.world import World
from systems.status import afflict, lift


def spend(world: World, unit: int, pu: int, why: str) -> None:
    """Takes PU from a unit that has a battery, never below 0."""
    gain(world, unit, -pu, why)


def gain(world: World, unit: int, pu: int, why: str) -> None:
    """Gives PU to a unit that has a battery, never past full."""
    power = world.unit(unit).get(Power)
    if power is None or (now := max(0, min(power.full, power.pu + pu))) == power.pu:
        return
    world.set(unit, Power(now, power.full))
    world.emit(PowerChanged(unit, now - power.pu, why))
    if now == 0:
        afflict(world, unit, Condition.INERT)
    elif now > WAKES_ABOVE:
        lift(world, unit, Condition.INERT)


def run(world: World) -> None:
    """Stops ultraspeed that cannot go on and, as a turn ends, recharges whoever rested by a source."""
    for unit in world.units_with(Running):
        programs = unit[Running].programs
        if Program.ULTRASPEED in programs and ultraspeed_cuts_out(unit):
            world.set(unit.id, Running(tuple(each for each in programs if each is not Program.ULTRASPEED)))
            world.emit(ProgramSwitched(unit.id, Program.ULTRASPEED, on=False))
    if world.clock.phase == PHASES_A_TURN:
        for unit in world.units_with(Power):
            if unit.standing:
                _settle(world, unit)


def _settle(world: World, unit: Unit) -> None:
    """A turn of rest by a source costs no upkeep, so what the Command phase took or waived is put right here."""
    activity = unit.activity
    active = bool(unit.progress.used or activity.attacked)
    if not active and beside_power_source(world.scene, unit):
        gain(world, unit.id, RECHARGE + UPKEEP * activity.paid_upkeep, "recharge")
    elif active and not activity.paid_upkeep:
        spend(world, unit.id, UPKEEP, "upkeep")
