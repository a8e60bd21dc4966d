"""Copies of unsaved work, from which it can be had back after a crash."""

import json
import tomllib
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.base.folders import user_folder
from game.editor.draft import Draft
from game.editor.workbench import Home, Workbench
from game.files.documents import read_bytes, write_whole
from game.files.scenarios import tables_of
from game.files.tmx.document import MapDocument
from game.files.tmx.xml_files import parse_xml


@dataclass(frozen=True)
class Leftover:
    """Work that an editor did not get to save."""

    path: Path
    name: str
    home: Home
    written: float

    def open(self) -> Workbench:
        """The work as it stood, still unsaved."""
        try:
            kept = json.loads(read_bytes(self.path).splitlines()[1])
            base = Path(kept["map_base"])
            file = Path(kept["scenario_base"])
            game_data = tables_of(tomllib.loads(kept["scenario"]), file)
            document = MapDocument(parse_xml(kept["map"].encode(), self.path, "map"), base, game_data)
            draft = Draft.joining(document, file, kept["scenario"])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadInputError(Fault(str(self.path), "", "is damaged, and cannot be recovered")) from error
        home = self.home
        return Workbench(replace(draft, text=draft.text if home.scenario else ""), home, saved=False)

    def discard(self) -> None:
        """Deletes the copy."""
        with suppress(OSError):
            self.path.unlink()


def leftovers() -> list[Leftover]:
    """What there is to recover, newest first."""
    found = []
    for path in user_folder("recovery").glob("*.jsonl"):
        with suppress(OSError, ValueError, LookupError, TypeError), path.open("rb") as file:
            head = json.loads(file.readline())
            home = Home(*(Path(each) if each else None for each in head["home"]))
            found.append(Leftover(path, str(head["name"]), home, path.stat().st_mtime))
    return sorted(found, key=lambda each: -each.written)


class Keeper:
    """Keeps one workbench's copy up to date, in the background. Its file is a heading line and then the work."""

    def __init__(self, bench: Workbench, path: Path | None = None) -> None:
        self.bench = bench
        self.path = path or user_folder("recovery") / f"{uuid.uuid4().hex}.jsonl"
        self._kept = bench.now.serial if path else None
        self._writer = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None

    @property
    def behind(self) -> bool:
        """Whether the copy is not what it should be: the unsaved work, or nothing."""
        return self._kept != (self.bench.now.serial if self.bench.unsaved else None)

    def catch_up(self) -> None:
        """Starts writing or deleting the copy. Raises what went wrong with the write before, if anything did."""
        bench = self.bench
        earlier = self._job
        if self.behind and bench.unsaved:
            self._kept, self._job = (
                bench.now.serial,
                self._writer.submit(self._write, bench.draft, bench.name, bench.home),
            )
        elif self.behind:
            self.discard()
        if earlier and earlier.done() and earlier is not self._job:
            earlier.result()

    def finish(self) -> Path | None:
        """Brings the copy up to date and waits for that; returns where it is, if there is one."""
        self.catch_up()
        if self._job:
            self._job.result()
        return self.path if self.bench.unsaved else None

    def discard(self) -> None:
        """Deletes the copy."""
        self._kept = None
        self._job = None
        self._writer.submit(Leftover(self.path, "", Home(), 0).discard).result()

    def _write(self, draft: Draft, name: str, home: Home) -> None:
        head = {"name": name, "home": [path and str(path) for path in (home.map, home.scenario)]}
        work = {
            "map_base": str(draft.document.path),
            "map": draft.document.text_with(draft.board, draft.map_objects),
            "scenario_base": str(draft.file),
            "scenario": draft.scenario_text(draft.file, None),
        }
        write_whole(self.path, f"{json.dumps(head)}\n{json.dumps(work)}\n".encode())
