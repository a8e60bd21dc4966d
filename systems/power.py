"""Power: spending and gaining it, going inert and waking, recharging, and programs starting and cutting out."""

from components.conditions import Condition
from components.plan import Program, Running
from components.vitals import Power
from game.base.ids import UnitId
from game.model.clock import PHASES_A_TURN
from game.model.definitions import Weapon
from game.model.events import PowerChanged, ProgramSwitched
from game.model.unit import Unit
from game.rules.power import RECHARGE, UPKEEP, WAKES_ABOVE, beside_power_source
from game.rules.programs import cuts_out, madmac_raises_net, program_cost
from game.world import World
from systems.conditions import afflict, lift


def spend(world: World, unit: UnitId, pu: int, why: str) -> None:
    """Takes PU from a unit, if it has a battery: first from any pack. With none left, it goes inert."""
    power = world.unit(unit).get(Power) if pu else None
    if power is None or not (power.pu or power.pack):
        return
    from_pack = min(pu, power.pack)
    from_battery = min(pu - from_pack, power.pu)
    world.set(unit, Power(power.pu - from_battery, power.full, power.pack - from_pack))
    world.emit(PowerChanged(unit, -from_pack - from_battery, why))
    if pu >= power.pu + power.pack:
        afflict(world, unit, Condition.INERT)


def gain(world: World, unit: UnitId, pu: int, why: str) -> None:
    """Puts PU into a unit's own battery, if it has one, up to full. With enough, an inert unit wakes."""
    power = world.unit(unit).get(Power) if pu else None
    if power is None or power.pu == power.full:
        return
    now = min(power.full, power.pu + pu)
    world.change(unit, Power, pu=now)
    world.emit(PowerChanged(unit, now - power.pu, why))
    if now > WAKES_ABOVE:
        lift(world, unit, Condition.INERT)


def plug_in(world: World, unit: UnitId, pu: int, why: str) -> None:
    """Gives a unit a pack's PU as a separate supply, which runs it even if it was inert."""
    power = world.unit(unit)[Power]
    world.set(unit, Power(power.pu, power.full, power.pack + pu))
    world.emit(PowerChanged(unit, pu, why))
    lift(world, unit, Condition.INERT)


def start_program(world: World, unit: UnitId, program: Program) -> None:
    """Pays for a program, and runs it for the rest of the turn."""
    spend(world, unit, program_cost(world.scene, program), program.value)
    world.emit(ProgramSwitched(unit, program, on=True))
    world.set(unit, Running((*_running(world, unit), program)))


def raise_emmer_net(world: World, target: UnitId, weapon: Weapon) -> None:
    """Has MadMac start a unit's Emmer net, if an electromagnetic attack is coming and the net is not up."""
    if madmac_raises_net(world.unit(target), weapon) and Program.EMMER_NET not in _running(world, target):
        start_program(world, target, Program.EMMER_NET)


def update_power(world: World) -> None:
    """Stops any program that cannot go on. As a turn ends, recharges whoever rested beside a power source."""
    for unit in world.standing_with(Running):
        for program in unit[Running].programs:
            if cuts_out(unit, program):
                world.set(unit.id, Running(tuple(each for each in _running(world, unit.id) if each is not program)))
                world.emit(ProgramSwitched(unit.id, program, on=False))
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
        charge = 0 if activity.recharged else RECHARGE
        gain(world, unit.id, charge + refund, "recharge")


def _running(world: World, unit: UnitId) -> tuple[Program, ...]:
    running = world.unit(unit).get(Running)
    return running.programs if running else ()
