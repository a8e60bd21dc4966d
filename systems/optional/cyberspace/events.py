"""What happens in a network, and the log's words for it. Only a hacker's own team learns what the hacker does."""

from components.networks import Verb
from game.base.quick_dataclass import dataclass
from game.model.event_kinds import Audience, Event, UnitEvent
from game.model.presentation import EventWording
from game.rules.networks import SWITCH


@dataclass(frozen=True)
class HackChecked(UnitEvent):
    """A hacker's check. `roll` is a d10x, with any extra dice."""

    TAG = "hack_checked"
    AUDIENCE = Audience.OWN_TEAM

    skill: str
    roll: int
    score: int
    result: str
    """PASSED or FAILED."""


@dataclass(frozen=True)
class Operated(UnitEvent):
    """A hacker did something to the node or asset called `name`. `what` is a key of `_DONE`."""

    TAG = "operated"
    AUDIENCE = Audience.OWN_TEAM

    what: str
    name: str


@dataclass(frozen=True)
class ProgramHit(UnitEvent):
    """A hacker, or the flatline that it carries, damaged the program called `name`."""

    TAG = "program_hit"
    AUDIENCE = Audience.OWN_TEAM

    name: str
    amount: int
    left: int
    by: str = ""
    """BY_FLATLINE, or nothing for the hacker itself."""


@dataclass(frozen=True)
class HackerHit(UnitEvent):
    """The program called `name` filled some of a hacker's capacity."""

    TAG = "hacker_hit"
    AUDIENCE = Audience.OWN_TEAM

    name: str
    amount: int
    roll: int
    score: int


@dataclass(frozen=True)
class HackerWarned(UnitEvent):
    """Something happened that a hacker's player must answer. `what` is a key of `_WARNINGS`."""

    TAG = "hacker_warned"
    AUDIENCE = Audience.OWN_TEAM
    CALLS_FOR_ORDERS = True

    what: str
    reason: str = ""


@dataclass(frozen=True)
class HackerWaits(UnitEvent):
    """A hacker has done all that it was ordered to. It has no line in the log."""

    TAG = "hacker_waits"
    AUDIENCE = Audience.OWN_TEAM
    CALLS_FOR_ORDERS = True


@dataclass(frozen=True)
class AlarmSounded(Event):
    """A network's alarm began to sound."""

    TAG = "alarm_sounded"
    AUDIENCE = Audience.EVERYONE


@dataclass(frozen=True)
class TakenOver(UnitEvent):
    """A turret or a yoked unit changed sides."""

    TAG = "taken_over"
    AUDIENCE = Audience.ONLOOKERS

    side: str
    """The side whose orders it takes from here on."""


# The log swaps any value that equals one of these keys for its words. The dots keep them apart from users' names.
PASSED = "check.passed"
FAILED = "check.failed"
BY_FLATLINE = "by.flatline"
SAW_LINK = "did.see_link"
FOUND = "did.find"
FOUND_NOTHING = "did.find_nothing"
BROUGHT_OUT = "did.bring_out"
LOST_DATA = "did.lose"
PULLED_OUT = "did.pull_out"
TRACED = "warning.traced"
TRACE_ARRIVED = "warning.trace_arrived"
BRAIN_STRUCK = "warning.brain_struck"
SAVED_BY_FLATLINE = "warning.flatline"
PARALYSED = "warning.paralysed"
STOPPED = "warning.stopped"


def did(verb: Verb) -> str:
    """The `what` of the event for an operation that succeeded."""
    return f"did.{verb}"


def verb_shown_by(event: Event) -> Verb | None:
    """The operation that an event shows to have worked, if any."""
    match event:
        case ProgramHit(by=""):
            return Verb.ATTACK
        case Operated(what=what) if what in (FOUND, FOUND_NOTHING):
            return Verb.SEARCH
        case Operated(what=what):
            return next((verb for verb in Verb if what == did(verb)), None)
    return None


_DONE = {
    did(Verb.JACK_IN): "enters the network at",
    did(Verb.MOVE): "moves to",
    did(Verb.ATTACK): "crashes",
    did(Verb.UNLOCK): "unlocks",
    did(Verb.COPY): "copies",
    did(Verb.TAKE_OVER): "takes over",
    did(Verb.OPEN): "opens",
    did(Verb.LOCK): "locks",
    did(Verb.MISDIRECT): "stalls the trace from",
    did(Verb.MEND): "mends damage in",
    did(Verb.HAND_OVER): "hands over",
    SAW_LINK: "sees a link to",
    FOUND: "finds the hidden node",
    FOUND_NOTHING: "finds nothing hidden in",
    BROUGHT_OUT: "brings out",
    LOST_DATA: "loses hold of",
    PULLED_OUT: "is torn out of",
}
_WARNINGS = {
    TRACED: "is noticed, and a trace starts",
    TRACE_ARRIVED: "is traced to the terminal",
    BRAIN_STRUCK: "is struck in the brain",
    SAVED_BY_FLATLINE: "is pulled out by the flatline",
    PARALYSED: "is paralysed in the network",
    STOPPED: "gives up an operation",
}
_DICE = "Rolled {roll}, needing {score} or less"

WORDINGS: dict[type[Event], EventWording] = {
    HackChecked: EventWording(
        "{unit} {result} the {skill} check", "quiet", SWITCH, _DICE, {PASSED: "passes", FAILED: "fails"}
    ),
    Operated: EventWording("{unit} {what} {name}", "status", SWITCH, words=_DONE),
    ProgramHit: EventWording(
        "{unit}{by} hits {name} for {amount}", "hit", SWITCH, "{left} more will crash it", {BY_FLATLINE: "'s flatline"}
    ),
    HackerHit: EventWording("{name} fills {amount} of {unit}'s capacity", "hit", SWITCH, _DICE),
    HackerWarned: EventWording("{unit} {what}", "news", SWITCH, "{reason}", _WARNINGS),
    AlarmSounded: EventWording("a network's alarm sounds", "news", SWITCH),
    TakenOver: EventWording("{unit} changes sides", "news", SWITCH),
}
