"""Arithmetic on turns, cycles and phases."""

from components.battlefield import Clock

COMMAND = 0
PHASES = range(1, 11)
CYCLES = (1, 2)
PHASES_A_CYCLE = 5
PHASES_A_TURN = 10
DEED_PHASES = (5, 10)
PHASE_NAMES = ("Zap", "Fast", "Slow", "Lobbed", "Melee")
DEPLOYMENT = Clock(0, COMMAND)


def tick(clock: Clock) -> int:
    """The number of phases since the battle began, counting this one."""
    return (clock.turn - 1) * PHASES_A_TURN + clock.phase


def phases_run(next_up: Clock) -> int:
    """The number of phases that have been run, at the pause before a phase. Command is not one of them."""
    return max(0, tick(next_up) - (next_up.phase != COMMAND))


def clock_at(tick: int) -> Clock:
    """The turn, and the phase from 1 to 10, that a tick stands for."""
    turns_gone, phases_gone = divmod(tick - 1, PHASES_A_TURN)
    return Clock(turns_gone + 1, phases_gone + 1)


def cycle_of(phase: int) -> int:
    """The cycle that a phase belongs to: 1 or 2. The Command phase counts as the first."""
    return 1 if phase <= PHASES_A_CYCLE else 2


def within_cycle(phase: int) -> int:
    """A phase's place in its cycle, 1-5; 0 for the Command phase."""
    return phase if phase <= PHASES_A_CYCLE else phase - PHASES_A_CYCLE


def in_cycle(place: int, cycle: int) -> int:
    """The phase at `place`, 1-5, in a cycle."""
    return place + (cycle - 1) * PHASES_A_CYCLE


def next_clock(clock: Clock) -> Clock:
    """The phase after this one."""
    if clock.turn == DEPLOYMENT.turn or clock.phase == PHASES_A_TURN:
        return Clock(clock.turn + 1, COMMAND)
    return Clock(clock.turn, clock.phase + 1)
