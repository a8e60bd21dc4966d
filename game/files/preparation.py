"""Reads what a GM has prepared in a scenario: its triggers, handouts and notes."""

import base64
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.quick_dataclass import dataclass
from game.files.documents import BACKSLASH_FIX, as_id, has_backslash_code, is_file, note_input, read_bytes
from game.files.hex_names import hex_written
from game.files.placements import Placements
from game.files.trigger_tables import TriggerReader, TriggerTable
from game.model.definitions import HandWritten
from game.model.scenario import Handout, Note, Preparation, ScenarioSettings, Zone
from game.model.triggers import Sort, values_of_sort

_MEGABYTE = 2**20
MOST_PICTURE_BYTES = 16 * _MEGABYTE
"""The limit on all of a scenario's handout pictures together. Every save holds them."""
MOST_PICTURE_PIXELS = 32_000_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")


@dataclass(frozen=True)
class HandoutTable(HandWritten):
    """A handout as it is written. `picture` is a path from the scenario's folder."""

    title: str
    text: str = ""
    picture: str = ""


@dataclass(frozen=True)
class NoteTable(HandWritten):
    """A note as it is written. With no `at`, it is about the whole scenario."""

    text: str
    at: str | tuple[int, int] = ""


def read_preparation(
    triggers: tuple[TriggerTable, ...],
    handouts: tuple[HandoutTable, ...],
    notes: tuple[NoteTable, ...],
    *,
    found: Placements,
    sides: Collection[str],
    file: str,
) -> Preparation:
    """What a scenario's tables describe. Faults go to `found.faults`."""
    reader = TriggerReader(file, found, sides, [each.title.strip() for each in handouts])
    return Preparation(
        triggers=reader.triggers(triggers),
        handouts=_handouts(handouts, file, found.faults),
        notes=_notes(notes, file, found),
    )


def with_trigger_zones_private(
    zones: Iterable[Zone], preparation: Preparation, settings: ScenarioSettings
) -> tuple[Zone, ...]:
    """Some zones, with each that only triggers use made private. On the map, it would give the trigger away."""
    secret = {name for clause in preparation.clauses for name in values_of_sort(clause, Sort.ZONE)}
    secret -= {objective.zone for objective in settings.objectives}
    secret -= {name for side in settings.sides.values() for name in (side.deploy, side.exit)}
    return tuple(replace(zone, private=True) if zone.name in secret else zone for zone in zones)


def encoded_picture(path: Path, file: str, place: str) -> str:
    """A handout's picture as base64. Raises a fault, at `place` in `file`, if it cannot be used."""
    if not is_file(path):
        fix = BACKSLASH_FIX if has_backslash_code(str(path)) else "Give its path from the scenario's folder."
        raise BadInputError(Fault(file, place, f'"{path.name}" was not found', fix))
    from game.files.user_pictures import UNREADABLE  # Pillow is slow to import, and most scenarios have no picture.

    note_input(path)
    status = path.stat()
    if status.st_size > MOST_PICTURE_BYTES:
        raise BadInputError(_too_large(file, place))
    try:
        return _encoded(path, status.st_mtime_ns, status.st_size)
    except UNREADABLE as error:
        fix = "Use a PNG, JPEG, WebP, BMP or GIF of at most 32 megapixels."
        raise BadInputError(Fault(file, place, f'"{path.name}" cannot be shown', fix)) from error


@lru_cache(maxsize=32)
def _encoded(path: Path, modified: int, size: int) -> str:
    """A picture file as base64, kept until it changes: the editor reads its scenario again after every edit."""
    from game.files.user_pictures import unpacked

    content = read_bytes(path)
    unpacked(content, MOST_PICTURE_PIXELS, enough=(1, 1))  # So that damage is found now, and not before the players.
    return base64.b64encode(content).decode()


def _too_large(file: str, place: str) -> Fault:
    problem = f"takes the handouts' pictures past the limit of {MOST_PICTURE_BYTES // _MEGABYTE} MB in all"
    return Fault(file, place, problem, "Use smaller pictures, such as JPEGs.")


def _handouts(tables: Iterable[HandoutTable], file: str, faults: list[Fault]) -> tuple[Handout, ...]:
    handouts: dict[str, Handout] = {}
    picture_bytes = 0
    for number, table in enumerate(tables, 1):
        place = f"handouts[{number}]"
        title = table.title.strip()
        if not title or as_id(title) in handouts:
            faults.append(Fault(file, f"{place}.title", "is empty, or is another handout's", "Give it its own."))
        picture = ""
        if table.picture:
            path = Path(file).absolute().parent / table.picture.strip().replace("\\", "/")
            try:
                picture = encoded_picture(path, file, f"{place}.picture")
                picture_bytes += path.stat().st_size
            except BadInputError as error:
                faults += error.faults
        if picture_bytes > MOST_PICTURE_BYTES:
            faults.append(_too_large(file, f"{place}.picture"))
            break
        handouts[as_id(title)] = Handout(title, table.text.strip(), picture)
    return tuple(handouts.values())


def _notes(tables: Iterable[NoteTable], file: str, found: Placements) -> tuple[Note, ...]:
    notes = []
    for number, table in enumerate(tables, 1):
        try:
            at = hex_written(found.board.grid, table.at, file, f"notes[{number}].at") if table.at else None
            notes.append(Note(table.text, at))
        except BadInputError as error:
            found.faults += error.faults
    return tuple(notes)
