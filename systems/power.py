"""Power: spending and gaining it, going inert and waking, recharging, and ultraspeed cutting out."""

from components.conditions import Condition
from components.plan import Program, Running
from components.vitals import Power
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.events import PowerChanged, ProgramSwitched
from game.model.unit import Unit
from game.rules.power import RECHARGE, UPKEEP, WAKES_ABOVE, beside_power_source
from game.rules.programs import ultraspeed_cuts_out
from game.world import World
from systems.conditions import afflict, lift


def spend(world: World, unit: UnitId, pu: int, why: str) -> None:
    """Takes PU from a unit, if it has a battery. At 0 it goes inert."""
    gain(world, unit, -pu, why)


def gain(world: World, unit: UnitId, pu: int, why: str) -> None:
    """Gives PU to a unit, if it has a battery, up to full. With enough, an inert unit wakes."""
    power = world.unit(unit).get(Power) if pu else None
    if power is None:
        return
    now = max(0, min(power.full, power.pu + pu))
    if now == power.pu:
        return
    world.set(unit, Power(now, power.full))
    world.emit(PowerChanged(unit, now - power.pu, why))
    if now == 0:
        afflict(world, unit, Condition.INERT)
    elif now > WAKES_ABOVE:
        lift(world, unit, Condition.INERT)


def update_power(world: World) -> None:
    """Stops any ultraspeed that cannot go on. As a turn ends, recharges whoever rested beside a power source."""
    for unit in world.standing_with(Running):
        programs = unit[Running].programs
        if Program.ULTRASPEED in programs and ultraspeed_cuts_out(unit):
            world.set(unit.id, Running(tuple(each for each in programs if each is not Program.ULTRASPEED)))
            world.emit(ProgramSwitched(unit.id, Program.ULTRASPEED, on=False))
    if world.clock.phase == PHASES_A_TURN:
        for unit in world.standing_with(Power):
            _settle_turn(world, unit)


def _settle_turn(world: World, unit: Unit) -> None:
    """A turn of rest by a source costs no upkeep, so this puts right what the Command phase took or waived."""
    activity = unit.activity
    if unit.progress.used or activity.attacked:
        if not activity.paid_upkeep:
            spend(world, unit.id, UPKEEP, "upkeep")
    elif beside_power_source(world.scene, unit):
        refund = UPKEEP if activity.paid_upkeep else 0
        gain(world, unit.id, RECHARGE + refund, "recharge")
