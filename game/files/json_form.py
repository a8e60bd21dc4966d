"""The one JSON form of components, actions, events, orders and edits, for saves and for other devices.

A dataclass is an object with a key for each field, and a hex is `[q, r]`. Where a place may hold one of several
classes, the object also has the class's `TAG` under the key "is". A field whose type is a family (`Component`, `Event`)
takes any class of that family, including those that rule modules define.
"""

import json
from contextlib import suppress
from typing import Annotated, Any

from pydantic import ValidationError

import game.catalogue  # noqa: F401 - Imports every rule module, so that the classes which they define are known.
from game.base.adapters import adapter
from game.base.faults import BadInputError, Fault
from game.base.tagged import BY_TAG
from game.files.validation import validate
from game.model.orders import Order

AnyOrder = Annotated[Order, BY_TAG]
"""The shape to use for an order of any kind."""


def to_json(shape: Any, value: object) -> Any:
    """A value of the type `shape` as plain JSON values, ready for `json.dumps`."""
    return adapter(shape).dump_python(value, mode="json")


def from_json(shape: Any, data: object, source: str, place: str = "") -> Any:
    """The value of the type `shape` that plain JSON values describe.

    Bad data raises a BadInputError that names `source`, the file or device it came from, and the `place` in it.
    """
    return validate(shape, data, source, place)


def from_json_text(shape: Any, text: bytes, source: str, place: str = "") -> Any:
    """The same as `from_json`, but from JSON that has yet to be parsed. It is quicker than parsing it first."""
    with suppress(ValidationError):
        return adapter(shape).validate_json(text)
    try:
        data = json.loads(text)  # Describing a fault needs the plain values. This also reads any text that Python can.
    except (ValueError, RecursionError) as error:
        raise BadInputError(Fault(source, place, f"is not JSON ({error})")) from error
    return from_json(shape, data, source, place)
