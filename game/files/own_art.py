"""Checks the pictures that a scenario gives its units and items."""

from collections.abc import Iterator
from pathlib import Path

from game.base.faults import Fault
from game.files.documents import BACKSLASH_FIX, LARGEST_FILE, has_backslash_code, is_file
from game.files.tmx.pictures import MOST_PIXELS, picture_size
from game.files.token_pictures import token_faults
from game.model.definitions import GameData


def art_faults(game_data: GameData, file: Path | str) -> Iterator[Fault]:
    """A fault for each picture that is past a limit, and each token that is damaged."""
    for key, unit_type in game_data.units.items():
        yield from token_faults(unit_type.appearance.picture, file, f"units.{key}.appearance.picture")
    for place, path in _art_files(game_data):
        width, height = _size_of(path) or (0, 0)
        if is_file(path) and path.stat().st_size > LARGEST_FILE:
            yield Fault(str(file), place, f'"{path.name}" is larger than the limit of 64 MB', "Use a smaller picture.")
        elif width * height > MOST_PIXELS:
            problem = f'"{path.name}" is {width} × {height}, which is past the limit of 256 megapixels'
            yield Fault(str(file), place, problem, "Use a smaller picture.")


def art_warnings(game_data: GameData, file: Path | str) -> Iterator[Fault]:
    """A warning for each picture that is missing or unreadable."""
    for place, path in _art_files(game_data):
        if not is_file(path):
            fix = BACKSLASH_FIX if has_backslash_code(str(path)) else f"Put it at {path}."
            yield Fault(str(file), place, f'"{path.name}" is missing, so the built-in art is drawn', fix)
        elif _size_of(path) is None:
            problem = f'"{path.name}" cannot be read, so the built-in art is drawn'
            yield Fault(str(file), place, problem, "Save it as PNG.")


def _art_files(game_data: GameData) -> Iterator[tuple[str, Path]]:
    """The place and the path of each `art` that names a file, rather than a built-in picture."""
    for name, table in (("units", game_data.units), ("items", game_data.items)):
        for key, entry in table.items():
            if "." in entry.art:
                yield f"{name}.{key}.art", Path(entry.art)


def _size_of(path: Path) -> tuple[int, int] | None:
    """A picture's size in pixels, or None if it cannot be read. An SVG has none: it is drawn at the size needed."""
    if path.suffix.lower() == ".svg":
        return 0, 0
    try:
        return picture_size(path)
    except (OSError, ValueError):
        return None
