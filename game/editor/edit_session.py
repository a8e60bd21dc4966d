"""A scenario that is open in the editor: its history, the files that it came from, and saving it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from game.base.folders import MAPS, user_folder
from game.base.quick_dataclass import dataclass
from game.editor.history import History
from game.editor.scenario_draft import ScenarioDraft
from game.files.documents import is_file, write_whole
from game.files.file_names import unused_path
from game.files.game_data import shipped_data
from game.files.scenarios import scenario_to_open_for
from game.files.sharing import FileStamp, stamp_of
from game.files.shipped import MAP_SUFFIXES
from game.files.tmx.document import MapDocument
from game.model.scenario import Scenario


@dataclass(frozen=True)
class SavePaths:
    """The paths of a draft's two files."""

    map: Path | None = None
    """None until the draft is first saved."""
    scenario: Path | None = None
    """None while the draft is only a map."""

    @property
    def main(self) -> Path | None:
        """The file to open to get the whole draft: the scenario if there is one, or else the map."""
        return self.scenario or self.map


_Stamps = dict[Path, FileStamp | None]
"""The stamp of each of some files, or None for one that does not exist."""


class EditSession(History):
    """A draft being edited, and its files. Only `save` replaces a file; call `files_to_confirm` before it."""

    def __init__(self, draft: ScenarioDraft, paths: SavePaths | None = None, *, saved: bool = True) -> None:
        super().__init__(draft)
        self.paths = paths or SavePaths()
        self._saved_revision = self.current if saved else None
        self._replaceable: _Stamps = {}
        """The files that may be replaced without asking, for as long as they keep these stamps."""
        self._last_seen = self._stamps_of_watched_files()

    @classmethod
    def open(cls, path: Path) -> "EditSession":
        """Opens a scenario with its map, or a map with any scenario that belongs with it."""
        session = cls(*_read_draft(path.absolute()))
        my_maps = user_folder("maps").resolve()
        for file, stamp in session._last_seen.items():
            if file.resolve().is_relative_to(my_maps):
                session._replaceable[file] = stamp
        return session

    @classmethod
    def resume(cls, source: Path | None, table_copy: Path | None) -> "EditSession":
        """Opens `source`, and applies the edits in `table_copy` (from `save_table_copy`) if that file is newer.

        If `source` is None or has gone, the copy is opened as work that has never been saved.
        """
        if source is None or not is_file(source):
            draft, _ = _read_draft(table_copy or source or Path())
            return cls(replace(draft, original_text=""), saved=False)
        session = cls.open(source)
        if table_copy and _is_newest(table_copy, among=(session.paths.map, source)):
            draft, _ = _read_draft(table_copy)
            session.change(draft, "Changes made for the table")
        return session

    @property
    def unsaved(self) -> bool:
        """True if closing now would lose an edit."""
        return self._saved_revision is None or self._saved_revision.serial != self.current.serial

    @property
    def name(self) -> str:
        """The name to show for the work: its file's name, or its title if it has no file."""
        if self.paths.main:
            return self.paths.main.name
        return str(self.draft.data.get("title") or self.draft.file.stem)

    @property
    def map_suffix(self) -> str:
        """The ending of the map's file, which says whether it is saved as XML or as JSON."""
        suffix = self.paths.map.suffix.lower() if self.paths.map else ""
        return suffix if suffix in MAP_SUFFIXES else ".tmx"

    def poll_changed_files(self) -> list[Path]:
        """The map, scenario, tilesets and pictures that another program has written since the last call."""
        before = self._last_seen
        self._last_seen = self._stamps_of_watched_files()
        return [path for path, stamp in self._last_seen.items() if stamp and path in before and before[path] != stamp]

    def reload(self) -> None:
        """Reads the files again, as an edit that can be undone."""
        assert self.paths.main
        draft, self.paths = _read_draft(self.paths.main)
        saved = self._saved_revision or self.current
        self.change(replace(draft, shift=saved.draft.shift), "Reload")
        self._saved_revision = self.current
        self._last_seen = self._stamps_of_watched_files()

    def paths_for_save(self) -> SavePaths | None:
        """Where Save writes the work. None if it must be given a name first, because it is new or shipped."""
        paths = self.paths
        if paths.main is None or paths.map is None or _is_shipped(paths.main):
            return None
        if paths.scenario and _is_shipped(paths.map) and self._map_has_changed():
            return SavePaths(paths.scenario.with_suffix(".tmx"), paths.scenario)
        return SavePaths(paths.map, paths.scenario or self.paths_for_save_as(paths.map).scenario)

    def paths_for_save_as(self, path: Path) -> SavePaths:
        """Where Save As writes the work, given the name chosen. A map with no units or settings gets no scenario."""
        suffix = path.suffix.lower()
        map_path = path if suffix in MAP_SUFFIXES else path.with_suffix(self.map_suffix)
        is_more_than_a_map = self.draft.has_own_settings or bool(self.draft.pieces_of_kind("unit"))
        if self.paths.scenario or is_more_than_a_map or suffix == ".toml":
            return SavePaths(map_path, path.with_suffix(".toml"))
        return SavePaths(map_path)

    def files_to_confirm(self, paths: SavePaths) -> list[Path]:
        """The existing files that saving to `paths` would replace, and that the user should be asked about.

        That leaves out any that is unchanged since this session wrote it, or opened it from the user's maps folder.
        """
        stamps = _stamps_of(self._files_to_write(paths))
        return [path for path, stamp in stamps.items() if stamp and stamp != self._replaceable.get(path)]

    def save(self, paths: SavePaths) -> None:
        """Writes the map and the scenario to `paths`, which become the session's own."""
        draft = self.draft.with_title_from(paths.scenario) if paths.scenario else self.draft
        files = self._files_to_write(paths)
        try:
            if paths.map in files:
                _write_map(draft, paths.map)
            _write_scenario(draft, paths)
        finally:
            self._last_seen = self._stamps_of_watched_files()  # Half a save is not another program's change.
        self.current = replace(self.current, draft=draft)
        self.paths = paths
        self._saved_revision = self.current
        self._replaceable |= _stamps_of(files)
        self._last_seen = self._stamps_of_watched_files()
        self.end_undo_group()

    def save_table_copy(self) -> Path:
        """Writes a copy of the work to the folder of the GM's table, and returns the file that opens it."""
        draft = self.draft.with_title_from(self.paths.main) if self.paths.main else self.draft
        paths = self.paths_for_save_as(unused_path(user_folder("table"), Path(self.name).stem, ".tmx"))
        assert paths.map and paths.main
        _write_map(draft, paths.map)
        _write_scenario(draft, paths)
        return paths.main

    def scenario_to_run(self) -> Scenario:
        """The scenario to start a battle from, unsaved edits included. Raises BadInputError if it has faults.

        A battle reads a map's own art from a file, so an unsaved map with such art is copied to the table's folder.
        """
        draft = self.draft
        if self.paths.main:
            file = draft.file.with_stem(self.paths.main.stem)
            draft = replace(draft.with_title_from(self.paths.main), file=file)
        scenario = draft.scenario(self.paths.map)
        if draft.document.map.own_art and (self.paths.map is None or self._map_has_changed()):
            map_copy = unused_path(user_folder("table"), self.name, ".tmx")
            _write_map(draft, map_copy)
            return draft.scenario(map_copy)
        return scenario

    def _map_has_changed(self) -> bool:
        """True if the map, leaving the scenario aside, differs from the one last opened or saved."""
        if self._saved_revision is None:
            return True
        saved = self._saved_revision.draft
        draft = self.draft
        same_map = saved.document is draft.document and saved.board == draft.board
        return not (same_map and saved.map_objects == draft.map_objects)

    def _files_to_write(self, paths: SavePaths) -> list[Path]:
        """The files that saving to `paths` writes. A scenario's map is left alone if it has not changed or moved."""
        assert paths.map
        if paths.scenario is None:
            return [paths.map]
        if paths.map == self.paths.map and is_file(paths.map) and not self._map_has_changed():
            return [paths.scenario]
        return [paths.map, paths.scenario]

    def _stamps_of_watched_files(self) -> _Stamps:
        """The stamps of the map, the scenario, and the tilesets and pictures that the map uses."""
        if self.paths.map is None:
            return {}
        document = self.draft.document
        linked_files = document.tiled.files - {document.path}
        return _stamps_of([self.paths.map, self.paths.scenario, *linked_files])


def _read_draft(path: Path) -> tuple[ScenarioDraft, SavePaths]:
    """Reads a scenario or a map. For a map, any scenario that belongs with it is read instead."""
    if path.suffix.lower() != ".toml":
        path = scenario_to_open_for(path) or path
    if path.suffix.lower() == ".toml":
        draft = ScenarioDraft.from_scenario_file(path)
        return draft, SavePaths(draft.document.path, path)
    return ScenarioDraft.from_map(MapDocument.open(path, shipped_data())), SavePaths(path)


def _write_map(draft: ScenarioDraft, path: Path) -> None:
    draft.document.save(path, draft.board, draft.map_objects)


def _write_scenario(draft: ScenarioDraft, paths: SavePaths) -> None:
    """Writes the scenario's file, if `paths` has one."""
    if paths.scenario:
        write_whole(paths.scenario, draft.scenario_text(paths.scenario, paths.map).encode())


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(MAPS)


def _is_newest(path: Path, among: Iterable[Path | None]) -> bool:
    """True if `path` exists, and none of the other files was written after it."""
    times = {file: stamp.modified_ns for file, stamp in _stamps_of([path, *among]).items() if stamp}
    return path in times and times[path] == max(times.values())


def _stamps_of(paths: Iterable[Path | None]) -> _Stamps:
    return {path: stamp_of(path) for path in filter(None, paths)}
