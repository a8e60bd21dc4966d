"""A draft being edited, and the files that it came from and goes to."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.base.faults import BadInputError
from game.base.folders import MAPS, user_folder
from game.editor.draft import Draft
from game.editor.history import History
from game.files.documents import is_file, read_toml, write_whole
from game.files.file_names import unused_path
from game.files.game_data import shipped_data
from game.files.scenarios import map_path_of
from game.files.tmx.document import MapDocument
from game.model.scenario import Scenario

Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class Home:
    """Where a draft's two files are. It has no `map` until it is saved, and no `scenario` until it needs one."""

    map: Path | None = None
    scenario: Path | None = None

    @property
    def main(self) -> Path | None:
        """The file that opens both."""
        return self.scenario or self.map


class Workbench(History):
    """A map being edited. It replaces no file but when told to; `overwrites` says when to ask first."""

    def __init__(self, draft: Draft, home: Home | None = None, *, saved: bool = True) -> None:
        super().__init__(draft)
        self.home = home or Home()
        self._saved = self.now if saved else None
        self._written: Stamps = {}
        self._seen = _stamps(self._watched())

    @classmethod
    def open(cls, path: Path) -> "Workbench":
        """A scenario with its map, or a map with the scenario of the same name if there is one for it."""
        bench = cls(*_read(path.absolute()))
        mine = user_folder("maps").resolve()
        bench._written = {file: stamp for file, stamp in bench._seen.items() if file.resolve().is_relative_to(mine)}
        return bench

    @classmethod
    def resume(cls, source: Path | None, copy: Path | None) -> "Workbench":
        """The work in `source`, with the unsaved edits that `keep_copy` kept, unless it has been saved since."""
        if source is None or not is_file(source):
            draft, _ = _read(copy or source or Path())
            return cls(replace(draft, text=""), saved=False)
        bench = cls.open(source)
        times = {
            path: stamp[0] for path, stamp in _stamps(filter(None, (copy, bench.home.map, source))).items() if stamp
        }
        if copy and copy in times and times[copy] == max(times.values()):
            bench.change(_read(copy)[0], "Changes made for the table")
        return bench

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose an edit."""
        return self._saved is None or self._saved.serial != self.now.serial

    @property
    def name(self) -> str:
        """What to call it: its file's name, or else its title."""
        return self.home.main.name if self.home.main else str(self.draft.data.get("title") or self.draft.file.stem)

    def changed_outside(self) -> list[Path]:
        """The map, scenario, tilesets and pictures that another program has written since this was last asked."""
        before = self._seen
        self._seen = _stamps(self._watched())
        return [path for path, stamp in self._seen.items() if stamp and before.get(path, stamp) != stamp]

    def reload(self) -> None:
        """Reads the files again, as a step that can be undone."""
        assert self.home.main
        draft, self.home = _read(self.home.main)
        self.change(draft, "Reload")
        self._saved, self._seen = self.now, _stamps(self._watched())

    def usual_home(self) -> Home | None:
        """Where Save puts it; None if it needs a name first, as anything new or shipped does."""
        home = self.home
        if home.main is None or home.map is None or _is_shipped(home.main):
            return None
        if home.scenario and _is_shipped(home.map) and self._map_changed():
            return Home(home.scenario.with_suffix(".tmx"), home.scenario)
        return Home(home.map, home.scenario or self.home_at(home.map).scenario)

    def home_at(self, path: Path) -> Home:
        """Where Save As puts it. A map with no units and no scenario of its own stays just a map."""
        draft = self.draft
        fought = draft.has_story or any(piece.kind == "unit" for piece in draft.pieces)
        both = self.home.scenario or fought or path.suffix.lower() == ".toml"
        return Home(
            path if path.suffix.lower() == ".tmx" else path.with_suffix(".tmx"),
            path.with_suffix(".toml") if both else None,
        )

    def overwrites(self, home: Home) -> list[Path]:
        """The files that saving there would replace, but for those that are as it wrote, or found in My maps."""
        stamps = _stamps(self._to_write(home))
        return [path for path, stamp in stamps.items() if stamp and stamp != self._written.get(path)]

    def save(self, home: Home) -> None:
        """Writes the map and the scenario, and makes that their home."""
        draft = self.draft.titled_after(home.scenario) if home.scenario else self.draft
        paths = self._to_write(home)
        try:
            if home.map in paths:
                draft.document.save(home.map, draft.board, draft.map_objects)
            if home.scenario:
                write_whole(home.scenario, draft.scenario_text(home.scenario, home.map).encode())
        finally:
            self._seen = _stamps(self._watched())
        self.now = replace(self.now, draft=draft)
        self.home = home
        self._saved = self.now
        self._written |= _stamps(paths)
        self._seen = _stamps(self._watched())
        self.end_run()

    def keep_copy(self) -> Path:
        """Writes the work as it stands among the table's files, and returns the file that opens it."""
        draft = self.draft.titled_after(self.home.main) if self.home.main else self.draft
        home = self.home_at(unused_path(user_folder("table"), Path(self.name).stem, ".tmx"))
        assert home.map and home.main
        draft.document.save(home.map, draft.board, draft.map_objects)
        if home.scenario:
            write_whole(home.scenario, draft.scenario_text(home.scenario, home.map).encode())
        return home.main

    def scenario_to_run(self) -> Scenario:
        """The battle as it stands. Pictures that are in no saved map are given one, so that the battle can name it."""
        draft = self.draft
        if main := self.home.main:
            draft = replace(draft.titled_after(main), file=draft.file.with_stem(main.stem))
        scenario = draft.scenario(self.home.map)
        if draft.document.map.own_art and (self.home.map is None or self._map_changed()):
            copy = unused_path(user_folder("table"), self.name, ".tmx")
            draft.document.save(copy, draft.board, draft.map_objects)
            return draft.scenario(copy)
        return scenario

    def _map_changed(self) -> bool:
        if self._saved is None:
            return True
        was = self._saved.draft
        now = self.draft
        return was.document is not now.document or was.board != now.board or was.map_objects != now.map_objects

    def _to_write(self, home: Home) -> list[Path]:
        """A scenario's map is left alone if it has not changed."""
        assert home.map
        untouched = home.scenario and home.map == self.home.map and is_file(home.map) and not self._map_changed()
        return [path for path in (None if untouched else home.map, home.scenario) if path]

    def _watched(self) -> Iterator[Path]:
        if self.home.map:
            yield from filter(None, (self.home.map, self.home.scenario))
            yield from self.draft.document.tiled.files - {self.draft.document.path}


def _read(path: Path) -> tuple[Draft, Home]:
    if path.suffix.lower() != ".toml" and _is_scenario_of(path.with_suffix(".toml"), path):
        path = path.with_suffix(".toml")
    if path.suffix.lower() == ".toml":
        draft = Draft.of_scenario(path)
        return draft, Home(draft.document.path, path)
    return Draft.of_map(MapDocument.open(path, shipped_data())), Home(path)


def _is_scenario_of(scenario: Path, map_file: Path) -> bool:
    with suppress(BadInputError):
        return map_path_of(read_toml(scenario), scenario).resolve() == map_file.resolve()
    return False


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(MAPS)


def _stamps(paths: Iterable[Path]) -> Stamps:
    """Each file's time and size, or None if it is not there."""
    stamps: Stamps = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except OSError:
            stamps[path] = None
    return stamps
