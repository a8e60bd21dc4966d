"""The pause rules: before which phases a battle stops for orders, and for whom."""

from collections.abc import Iterable, Sequence

from components.battlefield import Clock
from game.battle.battle import Battle
from game.model.clock import COMMAND, DEPLOYMENT, PHASES, PHASES_A_CYCLE, next_clock
from game.model.event_kinds import Event
from game.model.events import Sighted, Told
from game.model.seating import Pause
from game.rules.combat.bursts import warning_marks
from game.session.players import plans_before

_PHASES_PAUSED_BEFORE: dict[Pause, tuple[int, ...]] = {
    "turn": (COMMAND,),
    "cycle": (COMMAND, PHASES_A_CYCLE + 1),
    "phase": (COMMAND, *PHASES[1:]),  # Phase 1 always follows the Command phase without a pause.
}


def pauses_before(clock: Clock, pause: Pause) -> bool:
    """True if a battle that pauses each turn, cycle or phase stops before it runs the phase at `clock`."""
    return clock.phase in _PHASES_PAUSED_BEFORE[pause]


def next_pause(clock: Clock, pause: Pause) -> Clock:
    """The first clock after `clock` at which the battle stops."""
    later = next_clock(clock)
    while not pauses_before(later, pause):
        later = next_clock(later)
    return later


def most_frequent(pauses: Iterable[Pause]) -> Pause:
    """The one of several players' choices that stops the battle most often."""
    return max(pauses, key=lambda pause: len(_PHASES_PAUSED_BEFORE[pause]))


def last_seen_by(battle: Battle, side: str) -> Sequence[Event]:
    """The events of the battle's latest report that a side's team witnessed."""
    if not battle.reports:
        return ()
    return battle.reports[-1].witnessed[battle.scenario.settings.team_of(side)]


def is_due_to_plan(battle: Battle, side: str, level: str) -> bool:
    """True if a computer of some level gives a side's orders before the next phase.

    What the side witnessed is slow to work out, so that is left until nothing else settles the question.
    """
    phase = battle.clock.phase
    reports = battle.reports
    if not plans_before(phase, level, reports[-1].events if reports else ()):
        return False
    return plans_before(phase, level, ()) or plans_before(phase, level, last_seen_by(battle, side))


def first_sightings(events: Iterable[Event]) -> list[Sighted]:
    """The events in which an enemy was seen for the first time."""
    return [event for event in events if isinstance(event, Sighted) and event.first]


def must_ask(battle: Battle, side: str, pause: Pause, *, hotseat: bool) -> bool:
    """True if the person who plays `side` must be asked for orders before the next phase.

    A lone player is also asked when a new enemy comes into view, a message is shown, a hacker needs orders or a burst
    is marked for the turn's end. In hotseat, that pause would give a secret away, so only a marked burst brings
    one: for every side, whether or not it sees the mark, so that it tells nobody where anyone is.
    """
    settings = battle.scenario.settings
    if battle.clock == DEPLOYMENT:
        return bool(settings.sides[side].deploy)
    scheduled = pauses_before(battle.clock, pause)
    if settings.mode == "table":
        return scheduled
    if not scheduled and not (_ground_shakes(battle) if hotseat else _has_news(battle, side)):
        return False
    return can_give_orders(battle, side)


def _ground_shakes(battle: Battle) -> bool:
    return battle.clock.phase == PHASES_A_CYCLE + 1 and bool(warning_marks(battle.view(None)))


def _has_news(battle: Battle, side: str) -> bool:
    if battle.clock.phase == PHASES_A_CYCLE + 1 and warning_marks(battle.view(side)):
        return True
    seen = last_seen_by(battle, side)
    return bool(first_sightings(seen)) or any(isinstance(event, Told) or event.CALLS_FOR_ORDERS for event in seen)


def can_give_orders(battle: Battle, side: str) -> bool:
    """True if a side has a unit that is able to take orders."""
    return any(unit.takes_orders for unit in battle.view(side).squad)
