"""Finds, loads and saves commandos. Each is one TOML file, which people also write by hand."""

from dataclasses import replace
from pathlib import Path

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import user_folder
from game.base.quick_dataclass import dataclass
from game.files.commando_format import FORMAT, character_from, commando_table
from game.files.documents import as_id, is_file, read_bytes, read_toml, refuse_if_forbidden, write_whole
from game.files.file_names import unused_path
from game.files.handbook import handbook
from game.files.sharing import locked
from game.model.character import Character
from game.model.service import entries_beyond, with_entries
from game.rules.characters.building import untrained_character
from game.rules.characters.merging import merged


@dataclass(frozen=True)
class SavedCommando:
    """A commando and the file that it is kept in."""

    path: Path
    character: Character


def is_commando_file(path: Path) -> bool:
    """True if a file is meant as a commando, mistakes or not. Raises if it is a .toml that cannot be read."""
    if path.suffix.casefold() != ".toml":
        return False
    return any(as_id(key) in ("stats", "method") for key in read_toml(path))


def load_commando(path: Path) -> Character:
    """The commando in a file. Raises every mistake in it at once."""
    return character_from(read_toml(path), str(path))


def roster() -> tuple[list[SavedCommando], dict[Path, BadInputError]]:
    """The user's commandos, sorted by name, and what is wrong with each file that would not load."""
    loaded = []
    broken = {}
    for path in sorted(user_folder("commandos").glob("*.[tT][oO][mM][lL]")):
        try:
            loaded.append(SavedCommando(path, load_commando(path)))
        except BadInputError as error:
            broken[path] = error
    return sorted(loaded, key=lambda commando: commando.character.name.casefold()), broken


def find_commando(name: str) -> Character:
    """The commando at a path, or else the stock `cc`, a ready-made build or one of the user's, by name."""
    if Path(name).suffix.casefold() == ".toml" or is_file(Path(name)):
        return load_commando(Path(name))
    book = handbook()
    saved, _ = roster()
    characters = [*book.builds, *(commando.character for commando in saved)]
    known = {as_id(character.name): character for character in characters}
    known["cc"] = untrained_character(book, book.game_data.units["cc"].name)
    if as_id(name) not in known:
        refuse_if_forbidden(Path(name))
        raise BadInputError(Fault(name, "", "is neither a file nor a commando's name", suggest(name, known)))
    return known[as_id(name)]


def enlist(character: Character) -> SavedCommando:
    """Saves a new commando in the user's folder, under a file name that nothing else has."""
    with locked("commandos"):
        path = unused_path(user_folder("commandos"), character.name, ".toml")
        save_commando(character, path)
    return SavedCommando(path, character)


def update_commando(opened: SavedCommando, changed: Character) -> Path:
    """Saves a change to a commando, keeping any made to its file since it was `opened`. Returns where it was saved.

    If the two changes clash, the file is left as it is and this one is saved as a new commando.
    """
    with locked("commandos"):
        in_file = load_commando(opened.path) if is_file(opened.path) else opened.character
        if both := merged(opened.character, changed, in_file):
            save_commando(both, opened.path)
            return opened.path
    return enlist(changed).path


def replace_commando(path: Path, character: Character) -> None:
    """Saves a commando over another copy of it, keeping the battles that only that copy has in its service record."""
    with locked("commandos"):
        in_file = load_commando(path) if is_file(path) else replace(character, service=())
        service = with_entries(in_file.service, entries_beyond(character.service, in_file.service))
        save_commando(replace(character, service=service, campaigns=in_file.campaigns), path)


def import_commando(path: Path) -> SavedCommando:
    """Copies a commando's file, as it is written, to the user's folder, unless that commando is there already."""
    character = load_commando(path)
    saved, _ = roster()
    for commando in saved:
        if commando.character == character:
            return commando
    with locked("commandos"):
        copy = unused_path(user_folder("commandos"), character.name, ".toml")
        write_whole(copy, read_bytes(path))
    return SavedCommando(copy, character)


def save_commando(character: Character, path: Path) -> None:
    """Writes a commando. The comments and layout of an earlier file are kept."""
    from game.files.commando_writing import commando_text

    wanted = {"version": FORMAT.version, **commando_table(character)}
    write_whole(path, commando_text(wanted, path).encode())
