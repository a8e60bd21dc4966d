"""Converts hand-written data that is plainly right, without the tenth of a second that pydantic takes to start.

It finds no faults, and gives up on anything that it is not sure of. pydantic then has the last word.
"""

from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from game.base.limits import Interval, Len


class NotPlainError(Exception):
    """The data is wrong, or only pydantic can tell what it means."""


def convert(shape: Any, data: Any) -> Any:
    """What pydantic would make of `data` as the type `shape`. Raises NotPlainError if that is not certain."""
    if shape is Any or (shape in (str, int, bool, NoneType) and type(data) is shape):
        return data
    if shape is int and type(data) is str and data.isascii() and data.isdigit() and len(data) < 10:
        return int(data)  # TOML's keys and Tiled's properties are text.
    if shape is bool and data in ("true", "false"):
        return data == "true"
    if shape is float and type(data) in (int, float) and abs(data) < 2**53:
        return float(data)
    origin, arguments = _parts_of(shape)
    if origin is Annotated:
        value = convert(arguments[0], data)
        _require(all(_is_within(limit, value) for limit in arguments[1:]))
        return value
    if origin is Literal:
        _require(type(data) is str and any(type(choice) is str and choice == data for choice in arguments))
        return data
    if origin in (Union, UnionType):
        return _one_of(arguments, data)
    if origin is dict and type(data) is dict:
        return {convert(arguments[0], key): convert(arguments[1], value) for key, value in data.items()}
    if origin is tuple and type(data) in (list, tuple):
        shapes = arguments[:1] * len(data) if arguments[-1] is Ellipsis else arguments
        _require(len(shapes) == len(data))
        return tuple(map(convert, shapes, data))
    _require(isinstance(shape, type) and not hasattr(shape, "__get_pydantic_core_schema__"))
    if issubclass(shape, StrEnum):
        _require(type(data) is str and data in list(shape))
        return shape(data)
    return _table_as(shape, data)


@cache
def _parts_of(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


def _require(is_plain: bool) -> None:
    if not is_plain:
        raise NotPlainError


def _is_within(limit: object, value: Any) -> bool:
    match limit:
        case Interval(gt=None, lt=None, ge=least, le=most):
            return (least is None or value >= least) and (most is None or value <= most)
        case Len(fewest_entries, most_entries):
            return fewest_entries <= len(value) <= most_entries
    return False


def _one_of(shapes: tuple[Any, ...], data: Any) -> Any:
    """A value of a union. Where there is a real choice, one of the types must take the value just as it is."""
    choices = [shape for shape in shapes if shape is not NoneType or data is None]
    if len(choices) == 1:
        return convert(choices[0], data)
    is_numbers = type(data) is tuple and all(type(each) is int for each in data)
    _require(is_numbers or type(data) in (str, int, bool, NoneType))
    for shape in choices:
        try:
            if repr(convert(shape, data)) == repr(data):
                return data
        except NotPlainError:
            continue
    raise NotPlainError


def _table_as(shape: type, data: Any) -> Any:
    """A dataclass that refuses unknown keys, as those that people write do, from a table of its fields."""
    config = getattr(shape, "__pydantic_config__", {})
    _require(type(data) is dict and config.get("extra") == "forbid" and config.keys() <= {"extra", "allow_inf_nan"})
    shapes, required = _keys_of(shape)
    _require(required <= data.keys() <= shapes.keys())
    return shape(**{key: convert(shapes[key], value) for key, value in data.items()})


@cache
def _keys_of(shape: Any) -> tuple[dict[str, Any], set[str]]:
    """The type of each key of a dataclass, and the keys that have no default."""
    _require(is_dataclass(shape) and not hasattr(shape, "__post_init__"))
    keys = [each for each in fields(shape) if each.init]
    required = {each.name for each in keys if each.default is MISSING and each.default_factory is MISSING}
    return {each.name: each.type for each in keys}, required
