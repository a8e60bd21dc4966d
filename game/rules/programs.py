"""The programs that a CC runs for a turn, and the rest of what power costs."""

from components.conditions import Condition
from components.plan import Program, Running
from game.model.clock import COMMAND
from game.model.definitions import Kind
from game.model.orders import Refusal
from game.model.scene import Scene
from game.model.unit import Unit, gap

UPKEEP = 1
RECHARGE = 1
WAKES_ABOVE = 20
IMPACT_PER_PU = 10
ULTRASPEED_PU = 20
ULTRASPEED_TIMES = 5
ULTRASPEED_CUTS_OUT_UNDER = 10


def program_cost(scene: Scene, program: Program) -> int:
    """PU for the turn."""
    rulings = scene.game_data.rulings
    return {
        Program.AUTOPILOT: rulings.autopilot_pu,
        Program.ULTRASPEED: ULTRASPEED_PU,
        Program.EMMER_NET: rulings.emmer_pu,
        Program.DAMPING: rulings.damping_pu,
    }[program]


def program_refusal(scene: Scene, unit: Unit, program: Program) -> Refusal | None:
    """Why a unit cannot start a program now."""
    if not unit.is_cc:
        return Refusal.NO_PROGRAMS
    if scene.clock.phase != COMMAND:
        return Refusal.PROGRAMS_FIXED
    if program is Program.ULTRASPEED and Condition.MADMAC_DOWN in unit.conditions:
        return Refusal.NEEDS_MADMAC
    return Refusal.NO_POWER if unit.pu < program_cost(scene, program) else None


def programs_of(scene: Scene, unit: Unit) -> tuple[Program, ...]:
    """The programs that a unit runs this turn; in the Command phase, those that it means to."""
    if scene.clock.phase == COMMAND:
        return unit.plan.programs
    running = unit.get(Running)
    return running.programs if running else ()


def haste(scene: Scene, unit: Unit) -> int:
    """What ultraspeed multiplies a unit's base, Actions and step cap by."""
    return ULTRASPEED_TIMES if Program.ULTRASPEED in programs_of(scene, unit) else 1


def ultraspeed_cuts_out(unit: Unit) -> bool:
    """Whether ultraspeed must stop."""
    return Condition.MADMAC_DOWN in unit.conditions or (unit.pu < ULTRASPEED_CUTS_OUT_UNDER and not unit.plan.reckless)


def beside_power_source(scene: Scene, unit: Unit) -> bool:
    """Whether a CC is next to something that it can recharge from."""
    sources = [item for item in scene.items.values() if item.type.power_source and item.place is not None]
    corpses = [other for other in scene.units.values() if other.type.kind is Kind.ALIEN and other.dead and other.place]
    return any(gap(unit, source) <= 1 for source in sources) or any(gap(unit, corpse) <= 1 for corpse in corpses)
