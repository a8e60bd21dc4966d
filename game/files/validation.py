"""Checks data from a file against a type with pydantic, and words each mistake as a fault.

pydantic is imported inside the functions, since it is too slow to load on the way to the menu or to a battle.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin, get_type_hints

from game.base.adapters import adapter
from game.base.faults import BadInputError, Fault, suggest
from game.files.documents import as_id
from game.files.plain_values import NotPlainError, convert

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

T = TypeVar("T")
Keys = list[int | str]
"""The way to a value inside nested tables and lists."""


def validate(shape: type[T], data: object, file: object, within: str = "") -> T:
    """`data` converted to the type `shape`. Raises every mistake in it. `within` is the key that it was found under."""
    try:
        converted: T = convert(shape, data)
    except NotPlainError:
        return _validate_with_pydantic(shape, data, file, within)
    return converted


def _validate_with_pydantic(shape: type[T], data: object, file: object, within: str) -> T:
    from pydantic import ValidationError

    try:
        converted: T = adapter(shape).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        corrected = data
        for detail in error.errors():
            corrected = _correct_spelling(corrected, detail)
        if corrected is not data:
            return validate(shape, corrected, file, within)
        first_fault_at: dict[str, Fault] = {}
        for detail in error.errors():
            fault = _to_fault(shape, data, detail, str(file), within)
            first_fault_at.setdefault(fault.place, fault)
        raise BadInputError(*first_fault_at.values()) from error
    return converted


def keep_valid_keys(shape: type[T], data: object, stand_ins: dict[str, Any]) -> T:
    """A faulty table as a `shape`, without its invalid keys, so that the file's other faults can be found.

    `stand_ins` has a valid value for each key that `shape` requires.
    """
    from pydantic import ValidationError

    valid = dict(stand_ins)
    if isinstance(data, dict):
        for key, value in data.items():
            with suppress(ValidationError):
                adapter(shape).validate_python(stand_ins | {key: value})  # type: ignore[arg-type]
                valid[key] = value
    return validate(shape, valid, "")


def _correct_spelling(data: Any, detail: "ErrorDetails") -> Any:
    """A corrected copy of `data` if the mistake is only in the capitals or spaces of a choice. Otherwise `data`."""
    typed = detail["input"]
    if not isinstance(typed, str):
        return data
    corrected = as_id(typed)
    choices = detail.get("ctx", {}).get("expected", "")
    if corrected == typed or repr(corrected) not in choices:
        return data
    keys = list(_keys_to_mistake(data, detail))
    value = data
    for key in keys:
        value = value[key]
    return _with_value_at(data, keys, corrected) if value == typed else data


def _with_value_at(data: Any, keys: Keys, value: object) -> Any:
    """A copy of `data` with one value inside it replaced."""
    if not keys:
        return value
    copy = data.copy()
    copy[keys[0]] = _with_value_at(data[keys[0]], keys[1:], value)
    return copy


def _to_fault(shape: Any, data: object, detail: "ErrorDetails", file: str, within: str) -> Fault:
    """One of pydantic's errors in the game's own words, with a place such as `objectives[2].zone`."""
    keys = list(_keys_to_mistake(data, detail))
    steps = [f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys]
    place = (within + "".join(steps)).lstrip(".")
    if detail["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        fix = suggest(str(keys[-1]), _allowed_keys(shape, keys[:-1]))
        return Fault(file, place, "is not a key that belongs here", fix)
    if detail["type"] == "missing":
        return Fault(file, place, "is missing", "Add it.")
    if detail["type"] == "union_tag_invalid":
        tag = detail["ctx"]["tag"]
        known_tags = re.findall(r"\w+", detail["ctx"]["expected_tags"])
        return Fault(file, place, f'"{tag[:60]}" is unknown', suggest(tag, known_tags))
    wanted = "Input should be a table of keys" if detail["type"] == "dataclass_type" else detail["msg"]
    return Fault(file, place, f"is {repr(detail['input'])[:60]}", f"{wanted.replace('Input', 'It', 1)}.")


def _keys_to_mistake(data: Any, detail: "ErrorDetails") -> Iterator[int | str]:
    """The keys that lead to a mistake, without the names that pydantic gives to a union's members."""
    for key in detail["loc"]:
        if (isinstance(data, dict) and key in data) or (isinstance(data, list) and key in range(len(data))):
            data = data[key]  # type: ignore[index]
            yield key
        elif detail["type"] == "missing" and key == detail["loc"][-1]:
            yield key


def _allowed_keys(shape: Any, keys: Keys) -> list[str]:
    """The keys that the table reached through `keys` may hold."""
    if is_dataclass(shape):
        if not keys:
            return [field.name for field in fields(shape)]
        return _allowed_keys(get_type_hints(shape).get(str(keys[0])), keys[1:])
    is_container = get_origin(shape) in (dict, list, tuple)
    remaining = keys[1:] if is_container else keys
    return [key for inner in get_args(shape) for key in _allowed_keys(inner, remaining)]
