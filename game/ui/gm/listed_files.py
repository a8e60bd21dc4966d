"""The scenarios and maps that a GM can choose from a list."""

from pathlib import Path
from typing import NamedTuple

from game.base.folders import MAPS, user_folder
from game.files.documents import read_toml
from game.files.shipped import find, is_map, shipped_scenarios


class ListedFile(NamedTuple):
    """A scenario or map in the list."""

    path: Path
    title: str

    @property
    def is_shipped(self) -> bool:
        """True if it came with the game."""
        return self.path.parent == MAPS


def shipped_files() -> list[ListedFile]:
    """The shipped scenarios, except the tutorial."""
    files = []
    for name in shipped_scenarios():
        path = find(name)
        scenario = read_toml(path)
        if scenario.get("mode") != "tutorial":
            files.append(ListedFile(path, str(scenario["title"])))
    return files


def users_files() -> list[ListedFile]:
    """The scenarios in My maps, and each map there that has no scenario of the same name."""
    folder = user_folder("maps")
    maps = {path.stem: path for path in sorted(folder.glob("*")) if is_map(path)}
    scenarios = {path.stem: path for path in folder.glob("*.toml")}
    paths = maps | scenarios
    return [ListedFile(paths[name], name) for name in sorted(paths, key=str.casefold)]
