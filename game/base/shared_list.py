"""An unchanging list that is cheap to lengthen and to shorten."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")


class SharedList(Sequence[T]):
    """The first items of a Python list that only ever grows, and that longer and shorter versions share."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T] | None = None, length: int = 0) -> None:
        self._items = [] if items is None else items
        self._length = length

    def with_item(self, item: T) -> "SharedList[T]":
        """This list with one more item at its end. It copies the items only if a longer version already exists."""
        items = self._items
        if len(items) > self._length:
            items = items[: self._length]
        items.append(item)
        return SharedList(items, self._length + 1)

    def first(self, count: int) -> "SharedList[T]":
        """The first `count` items, without copying them."""
        return SharedList(self._items, min(count, self._length))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> list[T]: ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        places = range(self._length)
        if isinstance(index, slice):
            return [self._items[place] for place in places[index]]
        return self._items[places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
