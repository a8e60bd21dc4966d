"""Keeps copies of unsaved work, so that it can be recovered after a crash.

A copy is two lines of JSON: a short heading, which is enough to list it, and then the map and the scenario.
"""

import json
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import tomli

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.base.quick_dataclass import dataclass
from game.editor.edit_session import EditSession, SavePaths
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import is_file, read_bytes, write_whole
from game.files.scenarios import game_data_of
from game.files.tmx.document import MapDocument
from game.files.tmx.xml_files import parse_xml


@dataclass(frozen=True)
class RecoveryCopy:
    """A file of work that was not saved before the editor ended."""

    path: Path
    name: str
    """The name that the editor showed for the work."""
    save_paths: SavePaths
    """The files that the work belongs in."""
    written_at: float
    """In seconds since the epoch."""

    def open(self) -> EditSession:
        """Opens the work as it was when the copy was written. It counts as unsaved."""
        try:
            work = json.loads(read_bytes(self.path).splitlines()[1])
            map_file = Path(work["map_base"])
            scenario_file = Path(work["scenario_base"])
            game_data = game_data_of(tomli.loads(work["scenario"]), scenario_file)
            document = MapDocument(parse_xml(work["map"].encode(), self.path, "map"), map_file, game_data)
            draft = ScenarioDraft.from_scenario_text(document, scenario_file, work["scenario"])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadInputError(Fault(str(self.path), "", "is damaged, and cannot be recovered")) from error
        if self.save_paths.scenario is None:
            draft = replace(draft, original_text="")
        return EditSession(draft, self.save_paths, saved=False)

    def delete(self) -> None:
        """Deletes the copy's file."""
        _delete(self.path)


def recovery_copies() -> list[RecoveryCopy]:
    """The copies in the user's recovery folder, newest first. Any whose heading cannot be read is left out."""
    copies = []
    for path in user_folder("recovery").glob("*.jsonl"):
        with suppress(OSError, ValueError, LookupError, TypeError), path.open("rb") as file:
            heading = json.loads(file.readline())
            save_paths = SavePaths(*(Path(text) if text else None for text in heading["home"]))
            copies.append(RecoveryCopy(path, str(heading["name"]), save_paths, path.stat().st_mtime))
    return sorted(copies, key=lambda copy: copy.written_at, reverse=True)


class RecoveryWriter:
    """Keeps the recovery copy of one session up to date, writing it on a background thread."""

    def __init__(self, session: EditSession, existing_copy: Path | None = None) -> None:
        """`existing_copy` is the file that the session was recovered from, if it was.

        It is renamed, since the window that wrote it may still be open, and two must not share a copy.
        """
        self.session = session
        self.path = user_folder("recovery") / f"{uuid.uuid4().hex}.jsonl"
        self._copied_serial: int | None = None
        self._has_written = False
        if existing_copy:
            with suppress(OSError):
                existing_copy.rename(self.path)
                self._copied_serial = session.current.serial
                self._has_written = True
        self._thread = ThreadPoolExecutor(1)
        self._last_write: Future[None] | None = None

    @property
    def out_of_date(self) -> bool:
        """True if there are unsaved edits that the copy lacks, or there is a copy of work that has been saved."""
        wanted_serial = self.session.current.serial if self.session.unsaved else None
        was_taken_by_another_window = self._has_written and not is_file(self.path)
        return self._copied_serial != wanted_serial or was_taken_by_another_window

    def update(self) -> None:
        """Starts writing the copy, or deletes it, if it is out of date. Raises any error from the previous write."""
        if not self.out_of_date:
            return
        session = self.session
        previous_write = self._last_write
        self._has_written = False
        if session.unsaved:
            self._copied_serial = session.current.serial
            self._last_write = self._thread.submit(self._write, session.draft, session.name, session.paths)
        else:
            self.delete_copy()
        if previous_write and previous_write.done():
            previous_write.result()

    def update_and_wait(self) -> Path | None:
        """Brings the copy up to date before returning. Returns its path, or None if nothing is unsaved."""
        self.update()
        if self._last_write:
            self._last_write.result()
        return self.path if self.session.unsaved else None

    def delete_copy(self) -> None:
        """Deletes the copy, after any write that is under way."""
        self._copied_serial = None
        self._last_write = None
        self._thread.submit(_delete, self.path).result()
        self._has_written = False

    def _write(self, draft: ScenarioDraft, name: str, paths: SavePaths) -> None:
        heading = {"name": name, "home": [str(path) if path else None for path in (paths.map, paths.scenario)]}
        work = {
            "map_base": str(draft.document.path),
            "map": draft.document.text_with(draft.board, draft.map_objects),
            "scenario_base": str(draft.file),
            "scenario": draft.scenario_text(draft.file, None),
        }
        write_whole(self.path, f"{json.dumps(heading)}\n{json.dumps(work)}\n".encode())
        self._has_written = True


def _delete(path: Path) -> None:
    """Deletes a file, if that is possible."""
    with suppress(OSError):
        path.unlink()
