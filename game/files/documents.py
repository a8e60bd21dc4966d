"""Reads and writes users' files, turning everything that can go wrong into faults."""

import os
import re
import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin, get_type_hints
from unicodedata import normalize

from game.base.faults import BadInputError, Fault, suggest

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails

T = TypeVar("T")

LARGEST_FILE = 64 * 2**20


@lru_cache(maxsize=4096)
def as_id(typed: str) -> str:
    """A hand-typed id in its one spelling: `Dense Woods` and `dense-woods` are `dense_woods`."""
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", typed).strip().casefold())


def is_file(path: Path) -> bool:
    """True if there is a file at `path`. Unlike `Path.is_file`, it does not raise on a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def read_bytes(path: Path) -> bytes:
    """A file's content, if it is readable and within the size limit."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInputError(Fault(str(path), "", f"cannot be read ({error.strerror})", "Check the path.")) from error
    if len(content) > LARGEST_FILE:
        raise BadInputError(Fault(str(path), "", "is larger than the limit of 64 MB"))
    return content


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's tables."""
    try:
        return tomllib.loads(read_bytes(path).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise BadInputError(Fault(str(path), f"byte {error.start}", "is not UTF-8", "Save it as UTF-8.")) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        fix = 'Write each line as key = value, with text in "straight quotes".'
        raise BadInputError(Fault(str(path), "", f"is not valid TOML: {error}", fix)) from error


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file in one step, making its folder if need be. A failure leaves the earlier file as it was."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as scratch:
            draft = Path(scratch, path.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        fix = "Free some space or choose another folder; any earlier file is untouched."
        raise BadInputError(Fault(str(path), "", f"cannot be written ({error.strerror})", fix)) from error


@cache
def adapter(shape: Any) -> "TypeAdapter[Any]":
    """pydantic's converter for a type. Imported here, since it is too slow to load on the way to the menu."""
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def validate(shape: type[T], data: object, file: object, within: str = "") -> T:
    """`data` as a `shape`, or every way in which it is not one. `within` is the key that `data` was found under."""
    from pydantic import ValidationError

    try:
        made: T = adapter(shape).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        respelt = reduce(_respelt, error.errors(), data)
        if respelt is not data:
            return validate(shape, respelt, file, within)
        faults: dict[str, Fault] = {}
        for detail in error.errors():
            fault = _fault(shape, data, detail, str(file), within)
            faults.setdefault(fault.place, fault)
        raise BadInputError(*faults.values()) from error
    return made


def salvage(shape: type[T], data: object, spare: dict[str, Any]) -> T:
    """A table's sound keys as a `shape`, with `spare` for the rest: for finding a faulty file's other faults."""
    from pydantic import ValidationError

    sound = dict(spare)
    for key, value in data.items() if isinstance(data, dict) else ():
        with suppress(ValidationError):
            adapter(shape).validate_python(spare | {key: value})  # type: ignore[arg-type]
            sound[key] = value
    return validate(shape, sound, "")


def _respelt(data: Any, detail: "ErrorDetails") -> Any:
    """`data`, with a word that is one of the choices but for its capitals or spaces spelt as the choice is."""
    typed = detail["input"]
    if not isinstance(typed, str) or repr(as_id(typed)) not in detail.get("ctx", {}).get("expected", ""):
        return data

    def put(holder: Any, keys: list[int | str]) -> Any:
        if not keys:
            return as_id(typed)
        changed = holder.copy()
        changed[keys[0]] = put(holder[keys[0]], keys[1:])
        return changed

    keys = list(_written_keys(data, detail))
    return put(data, keys) if reduce(getitem, keys, data) == typed != as_id(typed) else data


def _fault(shape: Any, data: object, detail: "ErrorDetails", file: str, within: str) -> Fault:
    keys = list(_written_keys(data, detail))
    place = (within + "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys)).lstrip(".")
    if detail["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return Fault(file, place, "is not a key that belongs here", suggest(str(keys[-1]), _keys_of(shape, keys[:-1])))
    if detail["type"] == "missing":
        return Fault(file, place, "is missing", "Add it.")
    if detail["type"] == "union_tag_invalid":
        tag = detail["ctx"]["tag"]
        known_tags = re.findall(r"\w+", detail["ctx"]["expected_tags"])
        return Fault(file, place, f'"{tag[:60]}" is unknown', suggest(tag, known_tags))
    wanted = "Input should be a table of keys" if detail["type"] == "dataclass_type" else detail["msg"]
    return Fault(file, place, f"is {repr(detail['input'])[:60]}", f"{wanted.replace('Input', 'It', 1)}.")


def _written_keys(data: Any, detail: "ErrorDetails") -> Iterator[int | str]:
    """The keys that lead to a fault, without the names that pydantic gives to a union's members."""
    for key in detail["loc"]:
        if (isinstance(data, dict) and key in data) or (isinstance(data, list) and key in range(len(data))):
            data = data[key]  # type: ignore[index]
            yield key
        elif detail["type"] == "missing" and key == detail["loc"][-1]:
            yield key


def _keys_of(shape: Any, keys: list[int | str]) -> list[str]:
    """The keys that the table reached through `keys` may hold."""
    if is_dataclass(shape):
        if not keys:
            return [each.name for each in fields(shape)]
        return _keys_of(get_type_hints(shape).get(str(keys[0])), keys[1:])
    rest = keys[1:] if get_origin(shape) in (dict, list, tuple) else keys
    return [key for inner in get_args(shape) for key in _keys_of(inner, rest)]
