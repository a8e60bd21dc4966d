"""The line on a unit's card that sums up its turn."""

from typing import Literal, NamedTuple

from components.identity import Awaited
from components.plan import Program
from components.vitals import Fallen
from game.model.scene import View
from game.model.unit import Unit
from game.planning.forecast import Forecast
from game.text.labels import (
    PROGRAM_NAMES,
    action_name,
    label_of_id,
    unit_name,
)


class Status(NamedTuple):
    """A unit's turn in one line. An `idle` unit could be given orders and has none."""

    words: str
    tone: Literal["busy", "idle", "quiet", "harmed"]


def status_of(view: View, unit: Unit, ahead: Forecast | None) -> Status:
    """What is left of a unit's turn, in order; `ahead` is None for one that is not working."""
    if unit.place is None and unit.carrier is None and Awaited not in unit:
        return Status("Has left the field", "quiet")
    if Fallen in unit:
        return Status("Dead" if unit.dead else "Down, and being carried" if unit.carrier else "Down", "harmed")
    if ahead is None:
        return Status(", ".join(map(label_of_id, sorted(unit.conditions))) or "On the way", "harmed")
    relative_move = unit.plan.relative_move
    words = []
    walking = "move" if not relative_move else relative_move.mode.replace("_", " ")
    for phase in ahead.phases.values():
        if phase.action and not phase.action.skip:
            words.append(action_name(view, phase.action).lower())
        elif phase.moves and (word := "leap" if phase.moves[0].leap else walking) not in words:
            words.append(word)
    if relative_move and not words:
        words.append(
            f"{'avoid' if relative_move.mode == 'keep_away' else walking} {unit_name(view, relative_move.unit)}"
        )
    programs = [PROGRAM_NAMES[each].lower() for each in unit.plan.programs if each is not Program.AUTOPILOT]
    if words:
        words += programs
        line = " · ".join(words if len(" · ".join(words)) <= 22 else dict.fromkeys(words))
        return Status(line[0].upper() + line[1:], "busy")
    if ahead.left:
        return Status("Goes on next turn", "quiet")
    if unit.activity.done or unit.activity.skipped or unit.progress.used:
        return Status("Nothing more planned", "quiet")
    return Status(" · ".join(["No orders", *programs]) if programs else "No orders yet", "idle")
