"""Limits on the values in files, as in `Annotated[int, Interval(ge=0, le=9)]`.

Each stands for its namesake in annotated-types, which takes a fiftieth of a launch to import. pydantic unpacks it into
that, as it does any "grouped metadata".
"""

from collections.abc import Iterator

from game.base.quick_dataclass import dataclass


@dataclass(frozen=True, kw_only=True)
class Interval:
    """A number must be greater than `gt`, at least `ge`, less than `lt` and at most `le`, where those are given."""

    __is_annotated_types_grouped_metadata__ = True

    gt: float | None = None
    ge: float | None = None
    lt: float | None = None
    le: float | None = None

    def __iter__(self) -> Iterator[object]:
        import annotated_types

        return iter(annotated_types.Interval(gt=self.gt, ge=self.ge, lt=self.lt, le=self.le))


@dataclass(frozen=True)
class Len:
    """A text or a list must be from `least` to `most` long."""

    __is_annotated_types_grouped_metadata__ = True

    least: int
    most: int

    def __iter__(self) -> Iterator[object]:
        import annotated_types

        return iter(annotated_types.Len(self.least, self.most))
