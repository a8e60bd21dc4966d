"""Commandos on disk: one TOML file each, which people also write by hand."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, get_type_hints

import tomlkit
from tomlkit.items import Table

from game.base.faults import BadInputError, Fault, suggest
from game.base.folders import user_folder
from game.files.documents import as_id, read_bytes, read_toml, validate, write_whole
from game.files.file_names import unused_path
from game.files.handbook import handbook
from game.files.migrations import FileFormat
from game.files.toml_editing import update
from game.model.character import Character, Method, Score, is_field
from game.rules.characters.building import untrained_character
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.limits import LEAST_STAT, Limit, broken_limits

FORMAT = FileFormat()

_SHAPES = get_type_hints(Character, include_extras=True)
_PLAIN_KEYS = [each.name for each in fields(Character) if each.name not in ("stats", "skills")]


@dataclass(frozen=True)
class Enlisted:
    """A commando and the file that it is kept in."""

    path: Path
    character: Character


def is_commando_file(path: Path) -> bool:
    """Whether a file is meant as a commando, mistakes or not. Raises if it is a .toml that cannot be read."""
    return path.suffix.casefold() == ".toml" and bool({"stats", "method"} & set(map(as_id, read_toml(path))))


def load_commando(path: Path) -> Character:
    """The commando in a file, or every mistake in it."""
    return character_from(read_toml(path), str(path))


def roster() -> tuple[list[Enlisted], dict[Path, BadInputError]]:
    """The user's commandos by name, and what is wrong with each file that would not load."""
    enlisted = []
    broken = {}
    for path in sorted(user_folder("commandos").glob("*.[tT][oO][mM][lL]")):
        try:
            enlisted.append(Enlisted(path, load_commando(path)))
        except BadInputError as error:
            broken[path] = error
    return sorted(enlisted, key=lambda each: each.character.name.casefold()), broken


def find_commando(named: str) -> Character:
    """The commando at a path, or else the stock `cc`, a ready-made build or one of the user's, by name."""
    if Path(named).suffix.casefold() == ".toml" or Path(named).exists():
        return load_commando(Path(named))
    book = handbook()
    known = {as_id(each.name): each for each in (*book.builds, *(each.character for each in roster()[0]))}
    known["cc"] = untrained_character(book, book.game_data.units["cc"].name)
    if as_id(named) not in known:
        raise BadInputError(Fault(named, "", "is neither a file nor a commando's name", suggest(named, known)))
    return known[as_id(named)]


def enlist(character: Character) -> Enlisted:
    """Saves a new commando in the user's folder, under a file name that nothing else has."""
    path = unused_path(user_folder("commandos"), character.name, ".toml")
    save_commando(character, path)
    return Enlisted(path, character)


def import_commando(path: Path) -> Enlisted:
    """Copies a commando's file, as it is written, to the user's folder, unless that commando is there already."""
    character = load_commando(path)
    if known := next((each for each in roster()[0] if each.character == character), None):
        return known
    copy = unused_path(user_folder("commandos"), character.name, ".toml")
    write_whole(copy, read_bytes(path))
    return Enlisted(copy, character)


def save_commando(character: Character, path: Path) -> None:
    """Writes a commando. The comments and layout of an earlier file are kept."""
    document = tomlkit.document()
    if path.exists():
        read_toml(path)
        document = tomlkit.parse(read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n"))
    else:
        document.add(tomlkit.comment("A Scale Zero commando. After editing it, run: scalezero check FILE"))
    update(document, {"version": FORMAT.version, **commando_table(character)}, _meaning)
    if isinstance(skills := document.get("skills"), Table):
        for key, rating in skills.value.body:
            if key and key.key.isdigit() and not rating.trivia.comment:
                rating.comment(handbook().skills[int(key.key)].name)
    write_whole(path, tomlkit.dumps(document).encode())


def commando_table(character: Character) -> dict[str, Any]:
    """A character as plain values, without the keys that are at their defaults."""
    blank = Character("", {})
    changed = {key: value for key in _PLAIN_KEYS if (value := getattr(character, key)) != getattr(blank, key)}
    return {
        "name": character.name,
        "method": character.method.value,
        "earned": character.earned,
        **{key: value for key, value in changed.items() if key not in ("method", "equipment")},
        "equipment": list(character.equipment),
        "stats": dict(character.stats),
        "skills": {str(number): rating for number, rating in character.skills.items()},
    }


@cache
def _skill_numbers() -> dict[str, int]:
    """Each skill's number, by its name as an id."""
    return {as_id(skill.name): number for number, skill in handbook().skills.items()}


def _meaning(key: str) -> str:
    """A hand-typed key as we write it: an id, or for a skill its number."""
    return str(_skill_numbers().get(as_id(key), as_id(key)))


def character_from(data: dict[str, Any], file: str) -> Character:
    """The character that a file's tables describe, or every mistake in them."""
    reading = _Reading(file)
    character = reading.character(data)
    if reading.faults:
        raise BadInputError(*reading.faults)
    return character


class _Reading:
    """Reads each key by itself, so that one mistake hides no other."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.book = handbook()
        self.faults: list[Fault] = []

    def character(self, written: dict[str, Any]) -> Character:
        data = self._table(written, "")
        version = self._value(int, data.pop("version", 1), "version")
        if version is not None:
            data = FORMAT.upgrade(data, version, self.file)
        stats, skills = (self._table(data.pop(key, {}), key) for key in ("stats", "skills"))
        plain = self._plain(data)
        method = plain.setdefault("method", Method.ADVANCED if len(stats) > 5 else Method.BASIC)
        character = Character(**plain, stats=self._stats(stats, method), skills=self._skills(skills, method))
        character = replace(character, equipment=self._equipment(character.equipment))
        self._check_limits(character)
        return character

    def _fault(self, place: str, problem: str, fix: str = "") -> None:
        self.faults.append(Fault(self.file, place, problem, fix))

    def _value(self, shape: Any, value: object, place: str) -> Any:
        """`value` as a `shape`, or None with a fault."""
        try:
            return validate(shape, value, self.file, place)
        except BadInputError as error:
            self.faults += error.faults
            return None

    def _table(self, table: object, place: str) -> dict[str, Any]:
        """A table with its keys in their one spelling."""
        tidied: dict[str, Any] = {}
        for key, value in (self._value(dict[str, Any], table, place) or {}).items():
            if as_id(key) in tidied:
                self._fault(f"{place}.{key}".lstrip("."), "is given twice", "Keep one.")
            tidied[as_id(key)] = value
        return tidied

    def _plain(self, data: dict[str, Any]) -> dict[str, Any]:
        plain: dict[str, Any] = {"name": ""}
        if not str(data.get("name", "")).strip():
            self._fault("name", "is missing", 'Add name = "…" above the first [heading].')
        for key, value in data.items():
            spelt = as_id(value) if key == "method" and isinstance(value, str) else value
            if key not in _PLAIN_KEYS:
                self._fault(key, "is not a key that belongs here", suggest(key, [*_SHAPES, "version"]))
            elif (read := self._value(_SHAPES[key], spelt, key)) is not None:
                plain[key] = read
        if plain.get("reserve") and not data.get("typed_in"):
            self._fault("reserve", "is only for a typed-in character", "Add awarded points to `earned` instead.")
        return plain | {"name": plain["name"].strip()}

    def _misplaced(self, key: str, table: str) -> bool:
        """Reports a top-level key that was written under a heading, as happens when it is added at the end."""
        if key in _PLAIN_KEYS:
            self._fault(f"{table}.{key}", f"is under the [{table}] heading", "Move it above the first [heading].")
        return key in _PLAIN_KEYS

    def _stats(self, table: dict[str, Any], method: Method) -> dict[str, int]:
        for key in table:
            if key not in method.stats and not self._misplaced(key, "stats"):
                self._fault(f"stats.{key}", f"is not a stat of the {method.title()} method", suggest(key, method.stats))
        stats = dict.fromkeys(method.stats, LEAST_STAT)
        for key in stats:
            if key in table:
                stats[key] = self._value(Score, table[key], f"stats.{key}") or LEAST_STAT
            else:
                self._fault(f"stats.{key}", "is missing", "Add it under [stats].")
        return stats

    def _skills(self, table: dict[str, Any], method: Method) -> dict[int, int]:
        """In Advanced, a Category's or Field's rating goes to each of its Areas that has none of its own."""
        given: dict[int, int] = {}
        for key, value in table.items():
            if self._misplaced(key, "skills"):
                continue
            number = self._number(key, method)
            rating = self._value(Score, value, f"skills.{key}")
            if number in given:
                self._fault(f"skills.{key}", "is given twice", "Give each skill one rating.")
            elif number and rating:
                given[number] = rating
        if method is Method.ADVANCED:
            given = {area: given[number] for number in sorted(given) for area in self.book.areas(number)}
        return {number: rating for number, rating in sorted(given.items()) if rating > 1}

    def _number(self, key: str, method: Method) -> int | None:
        """The skill that a number or name stands for, if `method` can buy it."""
        number = (_skill_numbers() | {str(number): number for number in self.book.skills}).get(key)
        if number is None:
            fix = "Use a number from the skill tree." if key.isdigit() else suggest(key, _skill_numbers())
            self._fault(f"skills.{key}", "is not a skill", fix)
        elif method is Method.BASIC and not is_field(number):
            field = max(number // 10 * 10, number // 100 * 100 + 10)
            fix = f"A Basic character buys Fields, such as {field} ({self.book.skills[field].name})."
            self._fault(f"skills.{key}", "is not a Field", fix)
            return None
        return number

    def _equipment(self, typed: tuple[str, ...]) -> tuple[str, ...]:
        owned: list[str] = []
        for each in typed:
            if as_id(each) not in self.book.equipment:
                self._fault("equipment", f'"{each}" is unknown', suggest(each, self.book.equipment))
            elif as_id(each) in owned:
                self._fault("equipment", f'"{each}" is listed twice', "A commando owns one of each.")
            else:
                owned.append(as_id(each))
        return tuple(owned)

    def _check_limits(self, character: Character) -> None:
        """Reports the broken limits, but none that a mistake already reported may have caused."""
        unread = {fault.place for fault in self.faults}
        if unread & {"typed_in", "earned", "converted"}:
            return
        doubted = {f"stats.{key}" for key in character.method.stats} & unread
        unsure = {Limit.STATS_FLOOR} if doubted else set()
        unsure |= {Limit.SKILL_COUNT} if f"stats.{character.method.stats[0]}" in doubted else set()
        for breach in broken_limits(self.book, character):
            if breach.limit not in unsure:
                escape = "" if breach.limit is Limit.SCORE else " To take it as it stands, add typed_in = true."
                self._fault(breach.place, breach.problem, breach.rule + escape)
        for key, carried, full in () if doubted else self._carried(character):
            if carried > full:
                self._fault(key, f"is {carried}", f"It should be at most {full}, this commando's full {key.upper()}.")

    def _carried(self, character: Character) -> Iterator[tuple[str, int, int]]:
        full = derived_stats(self.book, character)
        yield "ip", character.ip or 0, full.ip
        yield "pu", character.pu or 0, full.pu
