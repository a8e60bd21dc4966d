"""Reads and blanks an event's fields by their types and marks, so that no list of field names has to be kept."""

from collections.abc import Callable, Container
from dataclasses import MISSING, fields, replace
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from game.base.hexes import Hex
from game.base.ids import EntityId, UnitId
from game.catalogue import DEED_SPECS
from game.model.event_kinds import PUBLIC_MARK, Event, can_hold, fields_holding
from game.model.events import Acted

E = TypeVar("E", bound=Event)


def ids_in(event: Event) -> list[EntityId]:
    """The ids of the units and items that an event names."""
    found: list[EntityId] = []
    for name, annotation in fields_holding(event, UnitId, EntityId).items():
        _map_ids(getattr(event, name), annotation, (UnitId, EntityId), found.append)
    return found


def without_units(event: E, known: Container[UnitId], *, hexes_too: bool) -> E | None:
    """An event with None for each unit that is not `known`, or None itself if a field cannot be left blank.

    With `hexes_too`, an event that loses a unit also loses its hexes, since one may be where that unit stands.
    """
    changes = {}
    for name, annotation in fields_holding(event, UnitId).items():
        value = getattr(event, name)
        if value is None or value in known:
            continue
        blanked = _map_ids(value, annotation, (UnitId,), lambda id: id if id in known else None)
        if blanked != value:
            changes[name] = blanked
    if not changes:
        return event
    if hexes_too:
        changes |= dict.fromkeys(fields_holding(event, Hex))
    optional = fields_holding(event, type(None))
    if any(value is None and name not in optional for name, value in changes.items()):
        return None
    return replace(event, **changes)


def public_part(event: E) -> E | None:
    """An event as other teams may read it, with its default in each field that is not marked Public.

    It is None if such a field has no default.
    """
    kind: type = type(event)
    defaults = _secret_defaults(kind)
    if not defaults:
        return event
    if isinstance(event, Acted):
        defaults = {
            name: value for name, value in defaults.items() if name not in DEED_SPECS[event.deed].public_details
        }
    if MISSING in defaults.values():
        return None
    changes = {name: default for name, default in defaults.items() if getattr(event, name) != default}
    return replace(event, **changes) if changes else event


@cache
def _secret_defaults(kind: type) -> dict[str, Any]:
    marked = get_type_hints(kind, include_extras=True)
    secret = (field for field in fields(kind) if PUBLIC_MARK not in getattr(marked[field.name], "__metadata__", ()))
    return {field.name: field.default for field in secret}


def _map_ids(value: Any, annotation: Any, wanted: tuple[object, ...], change: Callable[[Any], Any]) -> Any:
    """A value with `change` applied to each id in it, however deep in tuples."""
    if value is None or not can_hold(annotation, wanted):
        return value
    if not isinstance(value, tuple):
        return change(value)
    if get_origin(annotation) is not tuple:
        annotation = next(each for each in get_args(annotation) if get_origin(each) is tuple)
    members = get_args(annotation)
    if members[-1] is Ellipsis:
        members = members[:1] * len(value)
    return tuple(_map_ids(each, member, wanted, change) for each, member in zip(value, members, strict=True))
