"""Turns a format-1 save into format 2.

Format 1 held the start, the journal, the events and the final state, and made the moments between by running the
rules again. Format 2 holds every moment, so this rebuilds them from the events.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from game.base.faults import BadInputError, Fault
from game.files.migrations import Document
from game.files.saves.format_1.entities import Entities
from game.files.saves.format_1.key_order import recover_key_order
from game.files.saves.format_1.rebuilding import Rebuilder
from game.files.saves.format_1.seating import migrate_seating
from game.files.saves.format_1.spelling import Entity, respell_entity, respell_entry, respell_report
from game.files.saves.format_1.timeline import JournalItem
from game.files.saves.packing import DAMAGED

_RULES_VERSION = 1
"""Every format-1 save was played under release 1's rules."""
_UNCHANGED_KEYS = ("seed", "board", "units", "items", "zones", "labels")


def migrate_format_1(save: Document, file: str) -> Document:
    """The format-2 document for a format-1 save. What it copies unread is checked when format 2 is read."""
    with _reading(file, ""):
        document = {key: save[key] for key in _UNCHANGED_KEYS}
        document["settings"] = save["terms"]
        document["game_data"] = save["tables"]
    with _reading(file, "seating"):
        document["seating"] = migrate_seating(save["seating"])
    with _reading(file, "start"):
        start = [respell_entity(each, save["tables"]["units"]) for each in save["start"]]
    with _reading(file, "state"):
        state = [respell_entity(each, save["tables"]["units"]) for each in save["state"]]
    journal = _read_journal(save, file)
    with _reading(file, ""):
        document["key_order"] = recover_key_order(save, journal)
        for entities in (start, state):
            _put_teams_in_order(entities[0], save["terms"]["sides"], document["key_order"]["sides"])
        world = Entities(document, start if journal else state)
        document["start"] = world.take_difference()
        rebuilder = Rebuilder(world, journal, state)
    document["history"] = _rebuild_changes(rebuilder, journal, file)
    document["entries"] = len(journal)
    document["to_reconstruct"] = rebuilder.guessed_places
    return document


@contextmanager
def _reading(file: str, place: str) -> Iterator[None]:
    """Reports JSON of the wrong shape as a fault at `place`, since nothing has checked its shape yet."""
    try:
        yield
    except KeyError as error:
        raise BadInputError(Fault(file, place, f"{str(error)[:60]} is missing or unknown", DAMAGED)) from error
    except (IndexError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise BadInputError(Fault(file, place, f"is not as the game wrote it ({error})", DAMAGED)) from error


def _read_journal(save: Document, file: str) -> list[JournalItem]:
    """Each journal entry with its report. Plans and deployments have none."""
    with _reading(file, "reports"):
        reports = [respell_report(each) for each in reversed(save["reports"])]
    with _reading(file, "journal"):
        entries = [respell_entry(each) for each in save["journal"]]
    is_reported = [entry["is"] != "ordered" or entry["order"]["is"] == "concede" for entry in entries]
    if is_reported.count(True) != len(reports):
        raise BadInputError(Fault(file, "reports", "does not fit the rest of the save", DAMAGED))
    journal = []
    for entry, has_report in zip(entries, is_reported, strict=True):
        journal.append(JournalItem(entry, reports.pop() if has_report else None))
    return journal


def _put_teams_in_order(battle: Entity, sides: Document, side_order: list[str]) -> None:
    """Lists the teams' knowledge in the order of their sides, which is the order in which they look about."""
    knowledge = battle["intelligence"]["teams"]
    teams = [sides[name].get("team") or name for name in side_order]
    battle["intelligence"]["teams"] = {team: knowledge[team] for team in [*teams, *knowledge]}


def _rebuild_changes(rebuilder: Rebuilder, journal: list[JournalItem], file: str) -> list[Document]:
    """The history. Only the last moment, and those before anything was reported, are known exactly."""
    last_visible = _last_visible_entry(journal)
    only_orders_so_far = True
    changes = []
    for number, (entry, report) in enumerate(journal):
        with _reading(file, f"journal[{number + 1}]"):
            if number <= last_visible:
                rebuilder.apply(number)
            if number == last_visible:
                rebuilder.jump_to_final_state()
            difference = rebuilder.world.take_difference()
        if report is not None:
            only_orders_so_far = False
        exact = only_orders_so_far or number == len(journal) - 1
        changes.append(
            {
                "entry": entry,
                "rules_version": _RULES_VERSION,
                "report": report,
                "difference": difference,
                "exact": exact,
            }
        )
    return changes


def _last_visible_entry(journal: list[JournalItem]) -> int:
    """The number of the entry after which the saved state can be shown, since only plans were given later."""
    if all(item.report is None for item in journal):
        return len(journal) - 1
    return max(number for number, (entry, report) in enumerate(journal) if report or entry["order"]["is"] != "set_plan")
