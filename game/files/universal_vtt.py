"""Reads a Universal VTT file, as Dungeondraft and other map makers write: a picture, with its walls and doors."""

from base64 import b64decode
from itertools import pairwise
from math import dist, prod
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.grid import Point
from game.base.limits import Interval, Len
from game.base.quick_dataclass import dataclass
from game.files.documents import read_json
from game.files.tmx.pictures import MOST_PIXELS
from game.files.user_pictures import UNREADABLE, TooManyPixelsError, unpacked
from game.files.validation import validate

MOST_WALL_PIECES = 100_000
MOST_WALL_SQUARES = 200_000
"""The limit on the length of all walls together."""
MOST_PORTALS = 2_000
_FARTHEST = 100_000
_PICTURE_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_EXPORT_AGAIN = "Export the map again as Universal VTT."

Coordinate = Annotated[float, Interval(ge=-_FARTHEST, le=_FARTHEST)]
Length = Annotated[float, Interval(gt=0, le=_FARTHEST)]
PortalKind = Literal["shut", "locked", "open", "window"]


@dataclass(frozen=True)
class _Point:
    x: Coordinate
    y: Coordinate


@dataclass(frozen=True)
class _Size:
    x: Length
    y: Length


@dataclass(frozen=True)
class _Resolution:
    map_size: _Size
    map_origin: _Point = _Point(0, 0)


@dataclass(frozen=True)
class _Portal:
    bounds: Annotated[list[_Point], Len(2, 2)]
    closed: bool = True
    kind: str = ""
    """Only our own exports have it."""


@dataclass(frozen=True)
class _File:
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None
    metres_per_square: Annotated[float, Interval(ge=1, le=10)] | None = None
    """Only our own exports have it."""


class Portal(NamedTuple):
    """A door or a window."""

    kind: PortalKind
    start: Point
    end: Point


class FloorPlan(NamedTuple):
    """What a file holds. Lengths are in its squares, from the picture's top left corner."""

    size: Point
    walls: list[tuple[Point, Point]]
    portals: list[Portal]
    picture: bytes
    """Empty if the file has none."""
    picture_suffix: str
    metres_per_square: float | None


def read_floor_plan(path: Path) -> FloorPlan:
    """The plan in a file. Raises BadInputError if it is damaged, or past a limit."""
    table = read_json(path)
    if not isinstance(table, dict) or "resolution" not in table:
        raise BadInputError(Fault(str(path), "", "is not a Universal VTT map: it has no resolution", _EXPORT_AGAIN))
    file = validate(_File, table, path)
    origin = file.resolution.map_origin

    def point(each: _Point) -> Point:
        return each.x - origin.x, each.y - origin.y

    lines = [*(file.line_of_sight or []), *(file.objects_line_of_sight or [])]
    walls = [(point(start), point(end)) for line in lines for start, end in pairwise(line)]
    portals = [Portal(_kind_of(each), point(each.bounds[0]), point(each.bounds[1])) for each in file.portals or []]
    length = sum(dist(*wall) for wall in walls) + sum(dist(each.start, each.end) for each in portals)
    _check_limit(path, "line_of_sight", len(walls), MOST_WALL_PIECES, "pieces of wall")
    _check_limit(path, "line_of_sight", round(length), MOST_WALL_SQUARES, "squares of wall")
    _check_limit(path, "portals", len(portals), MOST_PORTALS, "doors and windows")
    size = file.resolution.map_size
    picture, suffix = _decode_picture(path, file.image) if file.image else (b"", "")
    return FloorPlan((size.x, size.y), walls, portals, picture, suffix, file.metres_per_square)


def _kind_of(portal: _Portal) -> PortalKind:
    """The format does not tell a window from an open door, and a doorway must not close."""
    if portal.kind == "locked":
        return "locked"
    if portal.kind == "window":
        return "window"
    return "shut" if portal.closed else "open"


def _check_limit(path: Path, place: str, number: int, most: int, what: str) -> None:
    if number > most:
        raise _past_limit(path, place, number, most, what)


def _past_limit(path: Path, place: str, number: int, most: int, what: str) -> BadInputError:
    problem = f"has {number:,} {what}, which is past the limit of {most:,}"
    return BadInputError(Fault(str(path), place, problem, "Export a smaller or simpler map."))


def _decode_picture(path: Path, text: str) -> tuple[bytes, str]:
    """The picture's file, and the ending for its name. It is unpacked, to find any damage now."""
    try:
        content = b64decode(text.rpartition(",")[2])
        return content, _PICTURE_SUFFIXES[unpacked(content, MOST_PIXELS).format or ""]
    except TooManyPixelsError as error:
        raise _past_limit(path, "image", prod(error.size), MOST_PIXELS, "pixels") from error
    except (*UNREADABLE, KeyError) as error:
        problem = "is not a whole PNG, JPEG or WebP picture in base64"
        raise BadInputError(Fault(str(path), "image", problem, _EXPORT_AGAIN)) from error
