"""pydantic's converters. pydantic is imported when the first is made, since it is slow to load."""

from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@cache
def adapter(shape: Any) -> "TypeAdapter[Any]":
    """pydantic's converter for a type, made only once."""
    from pydantic import TypeAdapter

    return TypeAdapter(shape)
