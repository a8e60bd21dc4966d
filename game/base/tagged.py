"""Stable words for the kinds of value that are saved or sent, so that renaming a class changes no file."""

from typing import ClassVar, TypeVar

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


def kinds_of(family: type[T]) -> dict[str, type[T]]:
    """The classes of one family, such as every event, by tag. Only classes that have been imported are known."""
    return {kind.TAG: kind for kind in _tagged_classes.values() if issubclass(kind, family)}
