"""Format 1 kept the state of a tour, a tutorial or a GM's table as `notes`, a table of text. Format 2 has types."""

from game.files.migrations import Document

_FINAL_TEST = 8
"""The number of release 1's last lesson."""


def migrate_seating(seating: Document) -> Document:
    """The format-2 seating for a format-1 one. A note that release 1 would have ignored is left out."""
    migrated = dict(seating)
    notes = migrated.pop("notes", {})
    if "tour" in notes:
        migrated["tour_mission"] = notes.get("mission") or notes["tour"]
    if "lesson" in notes:
        lesson = _number(notes["lesson"]) or 0
        if lesson >= _FINAL_TEST:
            lesson += 1  # The lesson on threat has come in before it.
        migrated["tutorial"] = {"lesson": lesson, "first_report": _number(notes.get("since", ""))}
    if notes.get("screen") == "gm":
        migrated["table"] = {
            "asks_for": notes["asks"] if notes.get("asks") in ("strays", "dice") else "nothing",
            "shown_side": notes.get("shown", ""),
            "ordered_by_hand": [int(id) for id in notes.get("by_hand", "").split() if id.isdecimal()],
            "source": notes.get("source", ""),
            "copy": notes.get("copy", ""),
        }
    return migrated


def _number(note: str) -> int | None:
    return int(note) if note.isdecimal() else None
