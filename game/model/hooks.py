"""How rule modules reach the pure rules: a rule declares a hook, and a battle's scene carries what fills it."""

from collections.abc import Iterable
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class HookEntry(NamedTuple):
    """Something that a rule module adds to a hook."""

    hook_name: str
    value: Any


class Hook(Generic[T]):
    """A place in the rules to which modules can add values of type T, which are usually functions."""

    def __init__(self, name: str) -> None:
        self.name = name

    def add(self, value: T) -> HookEntry:
        """An entry for a rule module's list of hooks."""
        return HookEntry(self.name, value)


class Hooks:
    """What the modules of one battle have added to each hook."""

    def __init__(self, entries: Iterable[HookEntry] = ()) -> None:
        self._values: dict[str, tuple[Any, ...]] = {}
        for name, value in entries:
            self._values[name] = (*self._values.get(name, ()), value)

    def __getitem__(self, hook: Hook[T]) -> tuple[T, ...]:
        """The values added to a hook, in the order of their modules."""
        return self._values.get(hook.name, ())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hooks) and self._values == other._values
