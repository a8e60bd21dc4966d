"""Runs a saved battle's journal again under today's rules, to see whether it comes out as recorded."""

from components.battlefield import Clock
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.battle.battle import Battle
from game.model import history
from game.model.history import Record
from game.model.record import Advanced


@dataclass(frozen=True)
class Verification:
    """What came of running a journal again."""

    difference: str | None
    """Where the battle first came out differently, such as "in turn 2, phase 5"; None if it never did."""
    phases_taken_as_recorded: int
    """How many phases were played under an older version of the rules, and so were not run."""


def verify(record: Record) -> Verification:
    """Runs every entry that today's rules played, and compares its report and its result with the record."""
    older_changes = [each for each in record.history.changes if each.rules_version < history.RULES_VERSION]
    older_phases = [each for each in older_changes if isinstance(each.entry, Advanced)]
    return Verification(_first_difference(record), len(older_phases))


def _first_difference(record: Record) -> str | None:
    last_moment = len(record.history.journal)
    battle = None
    for moment, (before, change, after) in enumerate(record.history.steps(), 1):
        if change.rules_version < history.RULES_VERSION:
            battle = None
            continue
        if battle is None:
            battle = Battle(record.scenario, record.seed, start=before)
        battle.replay([change.entry])
        same_report = battle.history.changes[-1].report == change.report
        if same_report and (not change.exact or battle.snapshot() == after):
            continue
        if same_report and moment == last_moment:
            return "in its final state"
        clock = before.things[BATTLE][Clock]
        return f"in turn {clock.turn}, phase {clock.phase}"
    return None
