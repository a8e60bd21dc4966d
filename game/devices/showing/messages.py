"""The form of what passes between a page and its host, and the reading of what a page sends."""

from collections.abc import Iterable
from typing import Any, TypeVar

from game.base.grid import Grid, Point
from game.base.hexes import Hex

T = TypeVar("T")

Message = dict[str, Any]
"""A JSON object: a whole message, or any part of one."""
FARTHEST_POINT = 1_000_000


class Nonsense(ValueError):  # noqa: N818
    """A message that the page would never send."""


def field_of(message: Message, name: str, kind: type[T], default: T | None = None) -> T:
    """One field of a message from a page. Without a `default`, it must be there."""
    value = message.get(name, default)
    if not isinstance(value, kind):
        raise Nonsense(f"{name} is not a {kind.__name__}.")
    return value


def is_idle_work(message: Message) -> bool:
    """True if a page sent a message by itself, to have its threats worked out."""
    return message.get("type") == "work"


def turned_away(message: Message, why: str) -> list[Message]:
    """The replies to a message that the host will not act on just now. Only a deliberate one is told why."""
    is_deliberate = not is_idle_work(message) and message.get("type") != "hover"
    notices = [{"type": "notice", "words": why}] if is_deliberate else []
    return [*notices, {"type": "parts", "parts": {}, "reply": True}]


def hex_in(message: Message, grid: Grid) -> Hex | None:
    """The hex under the point `at` of a message, or None if that is off the map."""
    point = field_of(message, "at", list)
    if len(point) != 2 or not all(type(each) in (int, float) and abs(each) < FARTHEST_POINT for each in point):
        raise Nonsense("at is not a point.")
    at = grid.hex_under(*point)
    return at if at in grid else None


def rounded(numbers: Iterable[float]) -> list[float]:
    """Numbers to the two decimal places that the page needs."""
    return [round(float(number), 2) for number in numbers]


def flat(points: Iterable[Point]) -> list[float]:
    """Points as one list: x, y, x, y and so on."""
    return rounded(number for point in points for number in point)
