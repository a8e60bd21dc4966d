"""The programs that a commando runs for a turn."""

from components.capabilities import RunsPrograms
from components.conditions import Condition
from components.plan import Program, Running
from game.model.clock import COMMAND
from game.model.definitions import Form, Weapon
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit
from game.rules.power import UPKEEP

ULTRASPEED_PU = 20
ULTRASPEED_TIMES = 5
ULTRASPEED_CUTS_OUT_UNDER = 10
RUN_BY_MADMAC = (Program.AUTOPILOT, Program.ULTRASPEED)
"""The programs that cannot run while MadMac is down."""
DEFENCES = (Program.EMMER_NET, Program.DAMPING)
"""The programs that go on while their unit is stunned."""


def program_cost(scene: Scene, program: Program) -> int:
    """The PU that a program costs for a turn."""
    rulings = scene.game_data.rulings
    return {
        Program.AUTOPILOT: rulings.autopilot_pu,
        Program.ULTRASPEED: ULTRASPEED_PU,
        Program.EMMER_NET: rulings.emmer_pu,
        Program.DAMPING: rulings.damping_pu,
    }[program]


def program_refusal(scene: Scene, unit: Unit, program: Program) -> Refusal | None:
    """Why a unit that has yet to pay for its turn cannot start a program, or None if it can."""
    if RunsPrograms not in unit:
        return Refusal.NO_PROGRAMS
    if scene.clock.phase != COMMAND:
        return Refusal.PROGRAMS_FIXED
    if program in RUN_BY_MADMAC and Condition.MADMAC_DOWN in unit.conditions:
        return Refusal.NEEDS_MADMAC
    if unit.pu < program_cost(scene, program):
        return Refusal.NO_POWER
    if program is Program.ULTRASPEED and not unit.plan.reckless:
        cost_of_turn = UPKEEP + sum(program_cost(scene, each) for each in {program, *unit.plan.programs})
        if unit.pu - cost_of_turn < ULTRASPEED_CUTS_OUT_UNDER:
            return Refusal.LOW_POWER
    return None


def programs_of(scene: Scene, unit: Unit) -> tuple[Program, ...]:
    """The programs that a unit runs this turn. In the Command phase, they are those that it means to run."""
    if scene.clock.phase == COMMAND:
        return unit.plan.programs
    running = unit.get(Running)
    return running.programs if running else ()


def speed_multiplier(scene: Scene, unit: Unit) -> int:
    """What a unit's base movement, Actions and steps a phase are multiplied by: more than 1 only in ultraspeed."""
    return ULTRASPEED_TIMES if Program.ULTRASPEED in programs_of(scene, unit) else 1


def cuts_out(unit: Unit, program: Program) -> bool:
    """True if a program that a unit is running must stop."""
    if program in RUN_BY_MADMAC and Condition.MADMAC_DOWN in unit.conditions:
        return True
    return program is Program.ULTRASPEED and unit.pu < ULTRASPEED_CUTS_OUT_UNDER and not unit.plan.reckless


def has_madmac(unit: Unit) -> bool:
    """True if a unit's MadMac is at work. A stun does not affect it."""
    return RunsPrograms in unit and unit.conditions.isdisjoint((Condition.MADMAC_DOWN, Condition.INERT))


def madmac_raises_net(unit: Unit, weapon: Weapon) -> bool:
    """True if a unit meets a weapon with its Emmer net, whether or not it declared one."""
    return weapon.form is Form.ELECTROMAGNETIC and unit.standing and has_madmac(unit)
