"""Files that carry a map's walls and doors to another tabletop: a Foundry scene, and Universal VTT."""

import json
from base64 import b64encode
from dataclasses import replace
from itertools import pairwise
from math import ceil
from pathlib import Path

from game.base.grid import Point
from game.draw.export.picture_formats import make_picture
from game.draw.export.source import ExportJob, ExportOptions, ExportSource
from game.draw.export.tabletops import TABLETOPS, Layout, Tabletop, starts_shifted
from game.draw.export.walls import OpeningKind, wall_plan
from game.files.documents import is_file, write_export
from game.files.file_names import numbered_names

UNIVERSAL_VTT = ".uvtt"
_BLOCKS = 20
"""Foundry's value for a wall that stops sight, light, sound or movement. 0 lets it through."""
_SEE_THROUGH = {"sight": 0, "light": 0}
_FOUNDRY_WALLS: dict[OpeningKind, dict[str, int]] = {
    "shut": {"door": 1, "ds": 0},
    "open": {"door": 1, "ds": 1},
    "locked": {"door": 1, "ds": 2},
    "window": _SEE_THROUGH,
    "fence": _SEE_THROUGH | {"sound": 0},
}
_FOUNDRY_GRID_TYPES = {(False, True): 2, (False, False): 3, (True, True): 4, (True, False): 5}
"""By whether the hexes have flat tops, and whether the first column or row is shifted."""
_OUR_MARK = b'{"flags": {"scalezero": {"exported": true}}'
"""How each scene that we write begins."""
_UVTT_FORMAT = 0.3


def make_map_file(source: ExportSource, options: ExportOptions, layout: Layout, suffix: str) -> ExportJob[bytes]:
    """The content of a picture or of a Universal VTT file, as the ending of its name asks."""
    if suffix == UNIVERSAL_VTT:
        return _make_universal_vtt(source, options, layout)
    return make_picture(source, options, layout, suffix)


def write_map_file(
    path: Path, content: bytes, source: ExportSource, options: ExportOptions, layout: Layout, tabletop: Tabletop
) -> Path | None:
    """Writes what `make_map_file` made. For Foundry, also writes a scene beside a picture, and returns its path."""
    write_export(path, content)
    if has_scene_file(tabletop, path.suffix.lower()):
        return _write_foundry_scene(source, options, layout, path)
    return None


def has_scene_file(tabletop: Tabletop, suffix: str) -> bool:
    """True if a Foundry scene is written beside an export of this kind."""
    return tabletop is TABLETOPS["foundry"] and suffix != UNIVERSAL_VTT


def scene_advice(scene: Path) -> str:
    """What to do with a Foundry scene."""
    return f"{scene.name} has the grid, walls and doors. Choose Import Data on a new scene, then pick its picture."


def _write_foundry_scene(source: ExportSource, options: ExportOptions, layout: Layout, picture: Path) -> Path:
    """Writes the scene for a picture beside it, and returns its path. It replaces only a scene that we wrote."""
    paths = (picture.with_name(f"{stem}.json") for stem in numbered_names(picture.stem))
    path = next(each for each in paths if not each.exists() or _is_our_scene(each))
    write_export(path, json.dumps(_foundry_scene(source, options, layout, picture.name)).encode())
    return path


def _make_universal_vtt(source: ExportSource, options: ExportOptions, layout: Layout) -> ExportJob[bytes]:
    """Draws the picture, and returns the content of a `.uvtt` file. Its squares are as wide as a hex."""
    rect = layout.rect.copy()
    columns = ceil(rect.width / layout.size)
    rows = ceil(rect.height / layout.size)
    rect.size = columns * layout.size, rows * layout.size
    picture = yield from make_picture(source, options, replace(layout, rect=rect), ".png")

    def in_squares(point: Point) -> dict[str, float]:
        x, y = _pixel_of(layout, point)
        return {"x": round(x / layout.size, 4), "y": round(y / layout.size, 4)}

    plan = wall_plan(source.board_shown(options))
    portals = []
    for kind, start, end in plan.openings:
        if kind != "fence":
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
            bounds = [in_squares(start), in_squares(end)]
            closed = kind in ("shut", "locked")
            portals.append({"position": in_squares(middle), "bounds": bounds, "closed": closed, "kind": kind})
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": columns, "y": rows}, "pixels_per_grid": layout.size}
    content = {
        "format": _UVTT_FORMAT,
        "resolution": resolution,
        "metres_per_square": source.board.metres_per_hex,
        "line_of_sight": [list(map(in_squares, outline)) for outline in plan.outlines],
        "objects_line_of_sight": [],
        "portals": portals,
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": b64encode(picture).decode(),
    }
    return json.dumps(content).encode()


def _is_our_scene(path: Path) -> bool:
    if not is_file(path):
        return False
    with path.open("rb") as file:
        return file.read(len(_OUR_MARK)) == _OUR_MARK


def _pixel_of(layout: Layout, point: Point) -> Point:
    return point[0] * layout.size - layout.rect.x, point[1] * layout.size - layout.rect.y


def _foundry_scene(
    source: ExportSource, options: ExportOptions, layout: Layout, picture_name: str
) -> dict[str, object]:
    """Foundry 13 reads the picture from `background`, and 14 from `levels`."""

    def wall(start: Point, end: Point, **details: int) -> dict[str, object]:
        pixels = [round(length) for point in (start, end) for length in _pixel_of(layout, point)]
        return {"c": pixels, **dict.fromkeys(("sight", "light", "sound", "move"), _BLOCKS), **details}

    plan = wall_plan(source.board_shown(options))
    walls = [wall(start, end) for outline in plan.outlines for start, end in pairwise(outline)]
    walls += [wall(start, end, **_FOUNDRY_WALLS[kind]) for kind, start, end in plan.openings]
    grid_type = _FOUNDRY_GRID_TYPES[layout.grid.flat_top, starts_shifted(layout.grid)]
    return {
        "flags": {"scalezero": {"exported": True}},
        "name": source.title.strip() or "Map",
        "width": layout.rect.width,
        "height": layout.rect.height,
        "padding": 0,
        "background": {"src": picture_name},
        "levels": [{"name": "Level", "background": {"src": picture_name}}],
        "grid": {"type": grid_type, "size": layout.size, "distance": source.board.metres_per_hex, "units": "m"},
        "tokenVision": True,
        "environment": {"globalLight": {"enabled": True}},
        "walls": walls,
    }
