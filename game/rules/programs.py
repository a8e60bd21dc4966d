"""The programs that a commando runs for a turn."""

from components.capabilities import RunsPrograms
from components.conditions import Condition
from components.plan import Program, Running
from game.model.clock import COMMAND
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit

ULTRASPEED_PU = 20
ULTRASPEED_TIMES = 5
ULTRASPEED_CUTS_OUT_UNDER = 10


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
    """Why a unit cannot start a program now, or None if it can."""
    if RunsPrograms not in unit:
        return Refusal.NO_PROGRAMS
    if scene.clock.phase != COMMAND:
        return Refusal.PROGRAMS_FIXED
    if program is Program.ULTRASPEED and Condition.MADMAC_DOWN in unit.conditions:
        return Refusal.NEEDS_MADMAC
    return Refusal.NO_POWER if unit.pu < program_cost(scene, program) else None


def programs_of(scene: Scene, unit: Unit) -> tuple[Program, ...]:
    """The programs that a unit runs this turn. In the Command phase, they are those that it means to run."""
    if scene.clock.phase == COMMAND:
        return unit.plan.programs
    running = unit.get(Running)
    return running.programs if running else ()


def speed_multiplier(scene: Scene, unit: Unit) -> int:
    """What a unit's base movement, Actions and steps a phase are multiplied by: more than 1 only in ultraspeed."""
    return ULTRASPEED_TIMES if Program.ULTRASPEED in programs_of(scene, unit) else 1


def ultraspeed_cuts_out(unit: Unit) -> bool:
    """True if a unit in ultraspeed must drop out of it."""
    if Condition.MADMAC_DOWN in unit.conditions:
        return True
    return unit.pu < ULTRASPEED_CUTS_OUT_UNDER and not unit.plan.reckless
