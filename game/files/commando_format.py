"""Converts between a character and the tables of a commando's file, reporting every mistake in those tables."""

from dataclasses import asdict, fields, replace
from functools import cache
from typing import Any, get_type_hints

from components.cybernetics import Fitting
from game.base.faults import BadInputError, Fault, suggest
from game.files.documents import as_id
from game.files.handbook import handbook
from game.files.migrations import FileFormat
from game.files.token_pictures import token_faults
from game.files.validation import validate
from game.model.appearance import Appearance
from game.model.character import Character, Method, Score, is_field
from game.model.service import Service, ServiceEntry
from game.rules.characters.derived_stats import derived_stats
from game.rules.characters.limits import LEAST_STAT, Limit, broken_limits

FORMAT = FileFormat()

_FIELD_TYPES = get_type_hints(Character, include_extras=True)
_TABLE_KEYS = ("stats", "skills", "appearance", "service", "augments")
_TOP_LEVEL_KEYS = [field.name for field in fields(Character) if field.name not in _TABLE_KEYS]
"""The keys that are written above the first [heading]."""
_MOST_STATS_TAKEN_FOR_BASIC = 5
"""A file that gives no method is Advanced if it has more stats than this."""


def commando_table(character: Character) -> dict[str, Any]:
    """A character as plain values, without the optional keys that are at their defaults."""
    blank = Character("", {})
    table: dict[str, Any] = {"name": character.name, "method": character.method.value, "earned": character.earned}
    for key in _TOP_LEVEL_KEYS:
        value = getattr(character, key)
        if key not in ("method", "equipment") and value != getattr(blank, key):
            table[key] = value
    if character.campaigns:
        table["campaigns"] = list(character.campaigns)
    table["equipment"] = list(character.equipment)
    table["stats"] = dict(character.stats)
    table["skills"] = {str(number): rating for number, rating in character.skills.items()}
    if character.appearance.chosen:
        table["appearance"] = character.appearance.chosen
    if character.augments:
        table["augments"] = [_fitting_table(fitting) for fitting in character.augments]
    if character.appearance.picture:
        table["appearance"] = character.appearance.chosen | {"picture": character.appearance.picture}
    if character.service:
        table["service"] = [_service_table(entry) for entry in character.service]
    return table


def _fitting_table(fitting: Fitting) -> dict[str, Any]:
    """One augment as plain values, without the keys that are at their defaults."""
    defaults = asdict(Fitting(""))
    table = {key: value for key, value in asdict(fitting).items() if value != defaults[key]}
    if fitting.skills:
        table["skills"] = list(fitting.skills)
    return table


def _service_table(entry: ServiceEntry) -> dict[str, Any]:
    """One battle of a service record as plain values, without the optional keys that are empty."""
    return {key: value for key, value in asdict(entry).items() if value or key == "mission"}


def character_from(data: dict[str, Any], file: str) -> Character:
    """The character that a file's tables describe. Raises every mistake in them at once."""
    reader = _CharacterReader(file)
    character = reader.read(data)
    if reader.faults:
        raise BadInputError(*reader.faults)
    return character


def standard_key(typed: str) -> str:
    """A hand-typed key as the game writes it: an id, or for a skill its number."""
    key = as_id(typed)
    return str(_skill_numbers().get(key, key))


@cache
def _skill_numbers() -> dict[str, int]:
    """Each skill's number, by its name as an id."""
    return {as_id(skill.name): number for number, skill in handbook().skills.items()}


def _nearest_field(skill: int) -> int:
    """The Field that holds an Area, or the first Field of a Category. Categories are hundreds, and Fields are tens."""
    category = skill // 100 * 100
    return max(skill // 10 * 10, category + 10)


class _CharacterReader:
    """Reads each key by itself, so that one mistake hides no other. The mistakes are collected in `faults`."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.book = handbook()
        self.faults: list[Fault] = []

    def read(self, written: dict[str, Any]) -> Character:
        """The character, with a default in place of each value that is mistaken."""
        data = self._with_standard_keys(written, "")
        version = self._validate(int, data.pop("version", 1), "version")
        if version is not None:
            data = FORMAT.upgrade(data, version, self.file)
        stats = self._with_standard_keys(data.pop("stats", {}), "stats")
        skills = self._with_standard_keys(data.pop("skills", {}), "skills")
        appearance = self._with_standard_keys(data.pop("appearance", {}), "appearance")
        service = data.pop("service", [])
        augments = data.pop("augments", [])
        values = self._read_top_level(data)
        values["augments"] = self._read_augments(augments)
        values["appearance"] = self._read_appearance(appearance)
        values["service"] = self._read_service(service)
        implied_method = Method.ADVANCED if len(stats) > _MOST_STATS_TAKEN_FOR_BASIC else Method.BASIC
        method = values.setdefault("method", implied_method)
        character = Character(**values, stats=self._read_stats(stats, method), skills=self._read_skills(skills, method))
        character = replace(character, equipment=self._read_equipment(character.equipment))
        self._check_limits(character)
        return character

    def _fault(self, place: str, problem: str, fix: str = "") -> None:
        self.faults.append(Fault(self.file, place, problem, fix))

    def _validate(self, shape: Any, value: object, place: str) -> Any:
        """`value` converted to the type `shape`. If it is not valid, a fault is recorded and the result is None."""
        try:
            return validate(shape, value, self.file, place)
        except BadInputError as error:
            self.faults += error.faults
            return None

    def _with_standard_keys(self, table: object, place: str) -> dict[str, Any]:
        """A table with its keys spelt as ids."""
        written = self._validate(dict[str, Any], table, place) or {}
        standard: dict[str, Any] = {}
        for key, value in written.items():
            if as_id(key) in standard:
                self._fault(f"{place}.{key}".lstrip("."), "is given twice", "Keep one.")
            standard[as_id(key)] = value
        return standard

    def _read_top_level(self, data: dict[str, Any]) -> dict[str, Any]:
        """The valid values of the keys above the first [heading]."""
        values: dict[str, Any] = {"name": ""}
        if not str(data.get("name", "")).strip():
            self._fault("name", "is missing", 'Add name = "…" above the first [heading].')
        for key, written in data.items():
            if key not in _TOP_LEVEL_KEYS:
                self._fault(key, "is not a key that belongs here", suggest(key, [*_FIELD_TYPES, "version"]))
                continue
            if key == "method" and isinstance(written, str):
                written = as_id(written)
            value = self._validate(_FIELD_TYPES[key], written, key)
            if value is not None:
                values[key] = value
        if values.get("reserve") and not data.get("typed_in"):
            self._fault("reserve", "is only for a typed-in character", "Add awarded points to `earned` instead.")
        values["name"] = values["name"].strip()
        return values

    def _report_misplaced(self, key: str, heading: str) -> None:
        """Reports a top-level key that was written under a heading, as happens when it is added at the end."""
        self._fault(f"{heading}.{key}", f"is under the [{heading}] heading", "Move it above the first [heading].")

    def _read_appearance(self, table: dict[str, Any]) -> Appearance:
        """The parts that are chosen under [appearance]."""
        look = self._validate(Appearance, self._without_misplaced(table, "appearance"), "appearance") or Appearance()
        self.faults += token_faults(look.picture, self.file, "appearance.picture")
        return look

    def _read_service(self, tables: object) -> Service:
        """The battles that are written under [[service]] headings."""
        if not isinstance(tables, list):
            self._fault("service", "is not a list of battles", "Put each battle under a [[service]] heading.")
            return ()
        entries = []
        for number, written in enumerate(tables, 1):
            place = f"service[{number}]"
            table = self._without_misplaced(self._with_standard_keys(written, place), place)
            entries.append(self._validate(ServiceEntry, table, place))
        return tuple(filter(None, entries))

    def _read_augments(self, tables: object) -> tuple[Fitting, ...]:
        """The augments that are written under [[augments]] headings. If any is mistaken, there are none."""
        if not isinstance(tables, list):
            self._fault("augments", "is not a list of augments", "Put each under an [[augments]] heading.")
            return ()
        earlier_faults = len(self.faults)
        fittings = []
        for number, written in enumerate(tables, 1):
            place = f"augments[{number}]"
            table = self._without_misplaced(self._with_standard_keys(written, place), place)
            if fitting := self._validate(Fitting, table, place):
                fittings.append(replace(fitting, id=as_id(fitting.id)))
                for skill in set(fitting.skills) - self.book.skills.keys():
                    self._fault(f"{place}.skills", f"{skill} is not a skill", "Use a number from the skill tree.")
        return tuple(fittings) if len(self.faults) == earlier_faults else ()

    def _without_misplaced(self, table: dict[str, Any], heading: str) -> dict[str, Any]:
        """A table without the top-level keys that were written in it, each of which is reported."""
        for key in table:
            if key in _TOP_LEVEL_KEYS:
                self._report_misplaced(key, heading)
        return {key: value for key, value in table.items() if key not in _TOP_LEVEL_KEYS}

    def _read_stats(self, table: dict[str, Any], method: Method) -> dict[str, int]:
        """Each stat of the method. One that is missing or mistaken gets the least score."""
        for key in table:
            if key in method.stats:
                continue
            if key in _TOP_LEVEL_KEYS:
                self._report_misplaced(key, "stats")
            else:
                self._fault(f"stats.{key}", f"is not a stat of the {method.title()} method", suggest(key, method.stats))
        stats = dict.fromkeys(method.stats, LEAST_STAT)
        for key in stats:
            if key in table:
                stats[key] = self._validate(Score, table[key], f"stats.{key}") or LEAST_STAT
            else:
                self._fault(f"stats.{key}", "is missing", "Add it under [stats].")
        return stats

    def _read_skills(self, table: dict[str, Any], method: Method) -> dict[int, int]:
        """The ratings above 1, by skill. In Advanced, a Category's or Field's goes to each of its unrated Areas."""
        ratings: dict[int, int] = {}
        for key, value in table.items():
            if key in _TOP_LEVEL_KEYS:
                self._report_misplaced(key, "skills")
                continue
            number = self._skill_number(key, method)
            rating = self._validate(Score, value, f"skills.{key}")
            if number in ratings:
                self._fault(f"skills.{key}", "is given twice", "Give each skill one rating.")
            elif number and rating:
                ratings[number] = rating
        if method is Method.ADVANCED:
            ratings = {area: ratings[number] for number in sorted(ratings) for area in self.book.areas(number)}
        return {number: rating for number, rating in sorted(ratings.items()) if rating > 1}

    def _skill_number(self, key: str, method: Method) -> int | None:
        """The skill that a number or name stands for. If `method` can buy no such skill, a fault is recorded."""
        numbers_by_key = _skill_numbers() | {str(number): number for number in self.book.skills}
        number = numbers_by_key.get(key)
        if number is None:
            fix = "Use a number from the skill tree." if key.isdigit() else suggest(key, _skill_numbers())
            self._fault(f"skills.{key}", "is not a skill", fix)
        elif method is Method.BASIC and not is_field(number):
            field = _nearest_field(number)
            fix = f"A Basic character buys Fields, such as {field} ({self.book.skills[field].name})."
            self._fault(f"skills.{key}", "is not a Field", fix)
            return None
        return number

    def _read_equipment(self, written: tuple[str, ...]) -> tuple[str, ...]:
        """The ids of the known equipment, each once."""
        owned: list[str] = []
        for typed in written:
            if as_id(typed) not in self.book.equipment:
                self._fault("equipment", f'"{typed}" is unknown', suggest(typed, self.book.equipment))
            elif as_id(typed) in owned:
                self._fault("equipment", f'"{typed}" is listed twice', "A commando owns one of each.")
            else:
                owned.append(as_id(typed))
        return tuple(owned)

    def _check_limits(self, character: Character) -> None:
        """Reports the broken limits, but none that a mistake already reported may have caused."""
        faulty_places = {fault.place for fault in self.faults}
        if faulty_places & {"typed_in", "earned", "converted"}:
            return
        faulty_stats = [key for key in character.method.stats if f"stats.{key}" in faulty_places]
        skipped_limits: set[Limit] = set()
        if faulty_stats:
            skipped_limits.update((Limit.STATS_FLOOR, Limit.AUGMENTS))
        if character.method.stats[0] in faulty_stats:  # The first stat sets how many skills are allowed.
            skipped_limits.add(Limit.SKILL_COUNT)
        for breach in broken_limits(self.book, character):
            if breach.limit not in skipped_limits:
                binds_everyone = breach.limit in (Limit.SCORE, Limit.AUGMENTS)
                way_out = "" if binds_everyone else " To take it as it stands, add typed_in = true."
                self._fault(breach.place, breach.problem, breach.rule + way_out)
        if not faulty_stats:
            self._check_ip_and_pu(character)

    def _check_ip_and_pu(self, character: Character) -> None:
        """Reports IP or PU, carried over from an earlier battle, that are more than the commando's full amount."""
        stats = derived_stats(self.book, character)
        for key, carried, full in (("ip", character.ip, stats.ip), ("pu", character.pu, stats.pu)):
            if (carried or 0) > full:
                self._fault(key, f"is {carried}", f"It should be at most {full}, this commando's full {key.upper()}.")
