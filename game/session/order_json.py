"""Reads orders that come from a user's program, and checks their form."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from game.base.faults import BadInputError, Fault, suggest
from game.base.tagged import TAG_KEY
from game.files.json_form import AnyOrder, from_json, to_json
from game.model.orders import Order


def orders_from_json(data: object, source: str) -> list[Order]:
    """The orders in a JSON list. If any is malformed, a BadInputError names `source` and the place."""
    if not isinstance(data, list):
        fix = "Give a list of orders, even for one order or for none."
        raise BadInputError(Fault(source, "orders", f"is {repr(data)[:60]}, not a list", fix))
    orders: list[Order] = from_json(list[AnyOrder], data, source, "orders")
    if faults := list(_unknown_keys(data, to_json(list[AnyOrder], orders), source, "orders")):
        raise BadInputError(*faults)
    return orders


def checked_orders(returned: object, source: str) -> list[Order]:
    """The orders that a user's program returned, with every field of the right type, or else a BadInputError."""
    if not isinstance(returned, list | tuple):
        return orders_from_json(returned, source)
    return orders_from_json(_as_json(returned), source)


def _as_json(value: object) -> object:
    """Dataclasses as JSON objects and tuples as lists, whatever their fields hold."""
    if is_dataclass(value) and not isinstance(value, type):
        entries = {field.name: _as_json(getattr(value, field.name)) for field in fields(value)}
        return entries | {TAG_KEY: getattr(value, "TAG", "")}
    if isinstance(value, list | tuple):
        return [_as_json(each) for each in value]
    return value


def _unknown_keys(given: Any, understood: Any, source: str, place: str) -> Iterator[Fault]:
    """A fault for each key that was `given` but not `understood`, so that a misspelt one is not passed over."""
    if isinstance(given, list) and isinstance(understood, list):
        for number, pair in enumerate(zip(given, understood, strict=True), 1):
            yield from _unknown_keys(pair[0], pair[1], source, f"{place}[{number}]")
    elif isinstance(given, dict) and isinstance(understood, dict):
        for key, value in given.items():
            if key in understood:
                yield from _unknown_keys(value, understood[key], source, f"{place}.{key}")
            elif key != TAG_KEY:
                yield Fault(source, f"{place}.{key}", "is not a key that belongs here", suggest(str(key), understood))
