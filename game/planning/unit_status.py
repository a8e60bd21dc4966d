"""The line on a unit's card that sums up the rest of its turn."""

from typing import Literal, NamedTuple

from components.conditions import Condition
from components.identity import Awaited
from components.networks import Avatar
from components.plan import Program
from components.vitals import Fallen
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import Forecast
from game.planning.hacking import verb_word
from game.rules.unit_states import state_of_fallen
from game.text.labels import PROGRAM_NAMES, action_name, label_of_id, unit_name
from game.text.naming import capitalised
from game.text.phrases import words
from game.text.riding import seat_words
from systems.optional.cyberspace.hacker import phases_until_struck

LONGEST_LINE_WITH_REPEATS = 22
"""A line with more characters than this names each action only once."""


class Status(NamedTuple):
    """A unit's turn in one line. An `idle` unit could be given orders and has none."""

    words: str
    tone: Literal["busy", "idle", "quiet", "harmed"]
    falls: float = 0
    """The chance that the unit loses all its IP this turn, if every known enemy turns on it."""
    burst: tuple[str, str] | None = None
    """Where a burst could catch the unit and what that would do, such as "By a live cable" and "stun"."""
    fall_words: str = "can be killed"
    """What a fall would mean for the unit."""

    @property
    def has_warning(self) -> bool:
        """True if the unit could be killed, or be caught in a burst."""
        return bool(self.falls or self.burst)


def status_of(view: View, unit: Unit, forecast: Forecast | None) -> Status:
    """What a unit will do in the rest of its turn, or why it will do nothing. Only a working unit has a forecast."""
    if unit.place is None and unit.carrier is None and Awaited not in unit:
        return Status("Has left the field", "quiet")
    if unit.dead:
        return Status("Wrecked" if unit.type.is_vehicle and not unit.type.animal else "Dead", "harmed")
    if Fallen in unit and (state := state_of_fallen(view, unit)):
        return Status(f"Carried · {state.caption}" if unit.carrier else state.words, "harmed")
    if Fallen in unit:
        return Status("Down, and being carried" if unit.carrier else "Down", "harmed")
    if unit.carrier:
        return Status("Being carried", "harmed")
    if unit.jacked_in:
        return _status_of_hacker(unit)
    if Condition.DRIVERLESS in unit.conditions and unit.standing:
        return Status("No driver", "quiet")
    if forecast is None or unit.out_of_control:
        return Status(", ".join(map(label_of_id, sorted(unit.conditions))) or "On the way", "harmed")

    programs = [PROGRAM_NAMES[program].lower() for program in unit.plan.programs if program is not Program.AUTOPILOT]
    if planned := _planned_words(view, unit, forecast):
        line = " · ".join(planned + programs)
        if len(line) > LONGEST_LINE_WITH_REPEATS:
            line = " · ".join(dict.fromkeys(planned + programs))
        return Status(capitalised(line), "busy")
    if unit.vehicle is not None:
        has_had_orders = unit.activity.done or unit.activity.skipped
        could_attack = unit.type.weapons and not unit.enclosed
        return Status(seat_words(view, unit), "idle" if could_attack and not has_had_orders else "quiet")
    if forecast.left:
        return Status("Goes on next turn", "quiet")
    if unit.activity.done or unit.activity.skipped or unit.progress.used:
        return Status("Nothing more planned", "quiet")
    return Status(" · ".join(["No orders", *programs]) if programs else "No orders yet", "idle")


def _status_of_hacker(unit: Unit) -> Status:
    """The line of a unit that is jacked in."""
    avatar = unit.get_or_default(Avatar)
    state = f"Trace in {phases_until_struck(avatar)}" if avatar.traced else "Jacked in"
    if not unit.plan.hack:
        return Status(f"{state} · no orders", "idle")
    return Status(f"{state} · {verb_word(unit.plan.hack[0].verb).lower()}", "harmed" if avatar.traced else "busy")


def _planned_words(view: View, unit: Unit, forecast: Forecast) -> list[str]:
    """A word for each action to come, and one for each kind of move, in the order in which they happen."""
    relative_move = unit.plan.relative_move
    walk_word = words(relative_move.mode) if relative_move else "move"
    planned = []
    for phase in forecast.phases.values():
        if phase.action and not phase.action.skip:
            planned.append(action_name(view, phase.action).lower())
        elif phase.moves:
            move_word = "leap" if phase.moves[0].leap else walk_word
            if move_word not in planned:
                planned.append(move_word)
    if unit.plan.hack:
        planned.append("jack in")
    if relative_move and not planned:
        verb = "avoid" if relative_move.mode == "keep_away" else walk_word
        planned.append(f"{verb} {unit_name(view, relative_move.unit)}")
    return planned
