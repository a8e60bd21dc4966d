"""Finds the hexes, ids and names in a value by the types of its fields, so that a save's checks cover new classes."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from game.base.hex_set import HexSet
from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.base.tagged import Tagged

Sort = Hashable
"""What a reference is to: Hex, UnitId or EntityId. For a plain string or number, it is the field's name and type."""

References = defaultdict[Sort, set[Any]]
_Finder = Callable[[Any, References], None]


def find_references(value: object, found: References) -> None:
    """Adds to `found` every reference in a dataclass, however deep."""
    kind: type = type(value)
    for name, find in _field_finders(kind):
        field_value = getattr(value, name)
        if field_value is not None:
            find(field_value, found)


@cache
def _field_finders(kind: type) -> list[tuple[str, _Finder]]:
    """The name of each field of a dataclass that can hold references, with the function that finds them."""
    shapes = get_type_hints(kind)
    finders = [(each.name, _finder(shapes[each.name], each.name)) for each in fields(kind)]
    return [(name, finder) for name, finder in finders if finder is not None]


def _finder(shape: Any, field_name: str) -> _Finder | None:
    """The function that finds the references in a value of the type `shape`; None if it can hold none."""
    if shape in (Hex, UnitId, EntityId):
        return lambda value, found: found[shape].add(value)
    if shape is HexSet:  # Its size is limited, so its first hex is enough to show that it lies about the map.
        return lambda value, found: found[Hex].update(islice(value, 1))
    if shape in (str, int):
        sort = (field_name, shape)
        return lambda value, found: found[sort].add(value)
    origin = get_origin(shape)
    arguments = [each for each in get_args(shape) if each is not NoneType]
    if origin in (Union, UnionType):
        return _finder(arguments[0], field_name) if len(arguments) == 1 else None
    if origin is tuple and arguments[-1] is Ellipsis:
        return _each_item(_finder(arguments[0], field_name))
    if origin is tuple:
        return _by_position([_finder(each, "") for each in arguments])
    if origin is dict:
        find_pairs = _each_item(_by_position([_finder(each, "") for each in arguments]))
        return find_pairs and (lambda value, found: find_pairs(value.items(), found))
    if is_dataclass(shape) or (isinstance(shape, type) and issubclass(shape, Tagged)):
        return find_references
    return None


def _each_item(find: _Finder | None) -> _Finder | None:
    """Makes a finder for a sequence from the finder for one item."""
    if find is None:
        return None

    def find_in_items(items: Any, found: References) -> None:
        for item in items:
            find(item, found)

    return find_in_items


def _by_position(finders: list[_Finder | None]) -> _Finder:
    """Makes a finder for a tuple of fixed length from the finders for its items."""

    def find_in_tuple(items: Any, found: References) -> None:
        for find, item in zip(finders, items, strict=True):
            if find is not None and item is not None:
                find(item, found)

    return find_in_tuple
