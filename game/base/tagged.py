"""Stable words for the kinds of value that are saved or sent, so that renaming a class changes no file."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, get_args

from game.base.adapters import adapter

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema

TAG_KEY = "is"
"""The key under which JSON gives a value's tag."""

T = TypeVar("T", bound="Tagged")

_tagged_classes: dict[tuple[str, str], type["Tagged"]] = {}
"""By module and name, since `dataclass(slots=True)` defines its class twice."""


class Tagged:
    """A dataclass that JSON names by its `TAG`. A tag is unique in its family, and never changes once released."""

    __slots__ = ()
    TAG: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "TAG" in vars(cls):
            _tagged_classes[cls.__module__, cls.__name__] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        """Tells pydantic that a class with no tag of its own is a family, and stands for any of its members."""
        if "TAG" in vars(cls):
            return handler(source)
        return _union_schema(kinds_of(cls).values(), handler)


def kinds_of(family: type[T]) -> dict[str, type[T]]:
    """The classes of one family, such as every event, by tag. Only classes that have been imported are known."""
    return {kind.TAG: kind for kind in _tagged_classes.values() if issubclass(kind, family)}


class _ByTag:
    """The type of BY_TAG."""

    def __get_pydantic_core_schema__(self, union: Any, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        return _union_schema(get_args(union), handler)


BY_TAG = _ByTag()
"""Marks a union of tagged classes whose JSON goes by their tags, as in `Annotated[A | B, BY_TAG]`."""


def _union_schema(kinds: Iterable[type[Tagged]], handler: "GetCoreSchemaHandler") -> "CoreSchema":
    """pydantic's discriminated union of some classes, which reads and writes their tags under TAG_KEY."""
    from pydantic_core import core_schema

    choices = {kind.TAG: handler.generate_schema(kind) for kind in kinds}
    writer = core_schema.plain_serializer_function_ser_schema(_fields_with_tag)
    return core_schema.tagged_union_schema(choices, discriminator=TAG_KEY, serialization=writer)


def _fields_with_tag(value: Tagged) -> dict[str, Any]:
    kind: type = type(value)
    return {TAG_KEY: value.TAG, **adapter(kind).dump_python(value, mode="json")}
