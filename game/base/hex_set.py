"""A set of hexes that may cover most of a large map, kept as one bit a hex.

NumPy is imported inside the methods, since components hold these sets, and the main menu imports components.
"""

import base64
import operator
import zlib
from collections.abc import Callable, Iterable, Iterator, Set
from typing import TYPE_CHECKING, Any, TypeAlias

from game.base.hexes import ORIGIN, Hex

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from pydantic import GetCoreSchemaHandler
    from pydantic_core import CoreSchema

Mask: TypeAlias = "NDArray[np.bool_]"
"""True for each member, by r and then by q, counting from some corner."""

LONGEST_SIDE = 2048
"""The most rows or columns that a set in a file may span."""


class HexSet(Set[Hex]):
    """An unchanging set of hexes. Joining or comparing two takes no time for each hex, and JSON holds one as text."""

    __slots__ = ("_bits", "_corner", "_height", "_width")

    def __init__(self, mask: "Mask | None" = None, corner: Hex = ORIGIN) -> None:
        self._corner = ORIGIN
        self._width = 0
        self._height = 0
        self._bits = b""
        if mask is None or not mask.any():
            return
        import numpy as np

        rows = np.flatnonzero(mask.any(axis=1)).tolist()
        columns = np.flatnonzero(mask.any(axis=0)).tolist()
        trimmed = mask[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        self._corner = Hex(corner.q + columns[0], corner.r + rows[0])
        self._height, self._width = trimmed.shape
        self._bits = np.packbits(trimmed, bitorder="little").tobytes()

    @classmethod
    def of(cls, hexes: Iterable[Any]) -> "HexSet":
        """The set of some hexes, or of an array of their q and r."""
        if isinstance(hexes, HexSet):
            return hexes
        import numpy as np

        places = np.array(hexes if isinstance(hexes, np.ndarray) else list(hexes), int).reshape(-1, 2)
        if not len(places):
            return NO_HEXES
        corner = places.min(axis=0)
        q, r = (places - corner).T
        _refuse_if_too_large(q.max() + 1, r.max() + 1)
        mask = np.zeros((r.max() + 1, q.max() + 1), bool)
        mask[r, q] = True
        return cls(mask, Hex(*corner.tolist()))

    def mask(self, corner: Hex, width: int, height: int) -> Mask:
        """A mask of so many columns and rows from `corner`. Members outside it are left out."""
        import numpy as np

        mask = np.zeros((height, width), bool)
        shift = self._corner.minus(corner)
        left = max(0, shift.q)
        top = max(0, shift.r)
        right = min(width, shift.q + self._width)
        bottom = min(height, shift.r + self._height)
        if left < right and top < bottom:
            own = self._own_mask()
            mask[top:bottom, left:right] = own[top - shift.r : bottom - shift.r, left - shift.q : right - shift.q]
        return mask

    def __contains__(self, at: Any) -> bool:
        if at is None:
            return False
        column = at[0] - self._corner.q
        row = at[1] - self._corner.r
        if not (0 <= column < self._width and 0 <= row < self._height):
            return False
        byte, bit = divmod(row * self._width + column, 8)
        return bool(self._bits[byte] >> bit & 1)

    def __iter__(self) -> Iterator[Hex]:
        for r, row in enumerate(self._own_mask(), self._corner.r):
            for column in row.nonzero()[0].tolist():
                yield Hex(self._corner.q + column, r)

    def __len__(self) -> int:
        return int.from_bytes(self._bits).bit_count()

    def __bool__(self) -> bool:
        return bool(self._bits)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, HexSet):
            return (self._corner, self._width, self._bits) == (other._corner, other._width, other._bits)
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self._bits)

    def __repr__(self) -> str:
        return f"HexSet({self._as_text()!r})"

    def __or__(self, other: Iterable[Any]) -> "HexSet":
        other = HexSet.of(other)
        return self._joined(other, operator.or_) if self and other else self or other

    def __and__(self, other: Iterable[Any]) -> "HexSet":
        other = HexSet.of(other)
        return self._joined(other, operator.and_) if self and other else NO_HEXES

    def __sub__(self, other: Iterable[Any]) -> "HexSet":
        other = HexSet.of(other)
        return self._joined(other, operator.gt) if self and other else self

    @classmethod
    def _from_iterable(cls, hexes: Iterable[Any]) -> Any:
        """How the operators that `Set` supplies make their results."""
        return cls.of(hexes)

    def _own_mask(self) -> Mask:
        import numpy as np

        bits = np.unpackbits(np.frombuffer(self._bits, np.uint8), count=self._width * self._height, bitorder="little")
        return bits.view(bool).reshape(self._height, self._width)

    def _joined(self, other: "HexSet", join: Callable[[Mask, Mask], Mask]) -> "HexSet":
        both = (self, other)
        corner = Hex(min(each._corner.q for each in both), min(each._corner.r for each in both))
        width = max(each._corner.q + each._width for each in both) - corner.q
        height = max(each._corner.r + each._height for each in both) - corner.r
        return HexSet(join(self.mask(corner, width, height), other.mask(corner, width, height)), corner)

    def _as_text(self) -> str:
        """The corner's q and r, the width, the height, and then the bits through zlib and base64."""
        if not self:
            return ""
        bits = base64.b64encode(zlib.compress(self._bits)).decode()
        return f"{self._corner.q} {self._corner.r} {self._width} {self._height} {bits}"

    @classmethod
    def _from_json(cls, value: object) -> "HexSet":
        """The set that `_as_text` wrote, or that of a list of hexes."""
        import numpy as np

        try:
            if not isinstance(value, str):
                return cls.of(value)  # type: ignore[arg-type]
            if not value:
                return NO_HEXES
            *numbers, text = value.split()
            q, r, width, height = map(int, numbers)
            _refuse_if_too_large(width, height)
            bits = zlib.decompressobj().decompress(base64.b64decode(text), width * height)
            unpacked = np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little")[: width * height]
            corner = Hex(*np.array([q, r], np.int32).tolist())
            return cls(unpacked.view(bool).reshape(height, width), corner)
        except (TypeError, ValueError, OverflowError, zlib.error) as error:
            raise ValueError("it should be a set of hexes") from error

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: "GetCoreSchemaHandler") -> "CoreSchema":
        from pydantic_core import core_schema

        writer = core_schema.plain_serializer_function_ser_schema(cls._as_text)
        return core_schema.no_info_plain_validator_function(cls._from_json, serialization=writer)


def _refuse_if_too_large(width: int, height: int) -> None:
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise ValueError("the hexes are too far apart")


NO_HEXES = HexSet()
