"""Converts a tile layer's data, in every encoding that Tiled writes, to and from arrays of gids.

A gid is Tiled's number for a tile across all of a map's tilesets. Its top four bits flip and turn the tile.
pytmx is not used here: it reads a cell at a time, cannot read infinite maps or zstd, and misreads those bits.
"""

import base64
import re
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.base.quick_dataclass import dataclass
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.source import ANY_NUMBER, REQUIRED_WHOLE_NUMBER, SourceFile
from game.files.tmx.xml_files import RESAVE

Gids = NDArray[np.uint32]

FLIP_ACROSS = 0x80000000
FLIP_DOWN = 0x40000000
TURN_60 = 0x20000000
TURN_120 = 0x10000000
TILE_BITS = 0x0FFFFFFF
CHUNK_SIZE = 16
"""The columns and rows in each of the squares in which Tiled stores an infinite map."""

_MOST_CELLS = 128 * MOST_HEXES**2
"""The limit for all of a map's tile layers together."""
_BYTES_A_GID = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_TOO_BIG = f"is past the limit of {MOST_HEXES} × {MOST_HEXES} hexes"


@dataclass(frozen=True)
class _Patch:
    """A rectangle of a layer's cells: all of a finite layer, or one chunk of an infinite one."""

    column: int
    row: int
    gids: Gids


def degrees_turned(gid: int) -> int:
    """The degrees clockwise by which a cell turns its tile, after any flips."""
    return (60 if gid & TURN_60 else 0) + (120 if gid & TURN_120 else 0)


def read_cells(source: SourceFile, grid: Grid, places: dict[ET.Element, str]) -> tuple[Grid, dict[ET.Element, Gids]]:
    """The map's grid, and the gids of each tile layer in `places`, which also names the layer for a fault's message.

    `grid` is the one that the map states. An infinite map's is replaced by the box round its tiles.
    """
    infinite = source.root.get("infinite") == "1"
    if not infinite:
        _check_size(source, grid)
    _check_cell_count(source, sum(_stated_cell_count(source, layer) for layer in places))
    patches = {layer: _read_patches(source, layer, place) for layer, place in places.items()}
    if infinite:
        grid = _fit_to_tiles(grid, [patch for in_layer in patches.values() for patch in in_layer])
        _check_size(source, grid)
    _check_cell_count(source, len(patches) * grid.columns * grid.rows)
    return grid, {layer: _assemble(in_layer, grid) for layer, in_layer in patches.items()}


def write_cells(layer: ET.Element, gids: Gids, grid: Grid, infinite: bool) -> None:
    """Replaces a layer's data. It is written as CSV, which people and version control can read."""
    data = layer.find("data")
    if data is None:
        data = ET.SubElement(layer, "data")
    data.clear()
    data.set("encoding", "csv")
    layer.attrib.pop("x", None)
    layer.attrib.pop("y", None)
    if not infinite:
        layer.attrib.update(width=str(grid.columns), height=str(grid.rows))
        data.text = _to_csv(gids)
        return
    whole_layer = [_Patch(grid.first_column, grid.first_row, gids)]
    for row in chunk_starts(grid.first_row, grid.rows):
        for column in chunk_starts(grid.first_column, grid.columns):
            chunk = _assemble(whole_layer, Grid(CHUNK_SIZE, CHUNK_SIZE, first_column=column, first_row=row))
            if chunk.any():
                box = {"x": str(column), "y": str(row), "width": str(CHUNK_SIZE), "height": str(CHUNK_SIZE)}
                ET.SubElement(data, "chunk", box).text = _to_csv(chunk)


def chunk_starts(first: int, count: int) -> range:
    """Where each chunk starts that holds any of `count` columns, or rows, from `first` on."""
    return range(first // CHUNK_SIZE * CHUNK_SIZE, first + count, CHUNK_SIZE)


def _check_size(source: SourceFile, grid: Grid) -> None:
    if max(grid.columns, grid.rows) > MOST_HEXES:
        problem = f"is {grid.columns} × {grid.rows}, which {_TOO_BIG}"
        source.fault("map", problem, "Crop it with Map > Resize Map in Tiled.")
        source.raise_faults()


def _check_cell_count(source: SourceFile, count: int) -> None:
    if count > _MOST_CELLS:
        source.fault("map", f"its layers are past the limit of {_MOST_CELLS:,} cells in all", "Merge some layers.")
        source.raise_faults()


def _stated_cell_count(source: SourceFile, layer: ET.Element) -> int:
    """How many cells a layer says that it has, before any is decoded. Mistakes are left for `_read_patches`."""
    unreported = replace(source, faults=[])
    count = 0
    for box in layer.findall("data/chunk") or [layer]:
        columns, rows = (min(MOST_HEXES, unreported.whole_number(box, key, "")) for key in ("width", "height"))
        count += columns * rows
    return count


def _read_patches(source: SourceFile, layer: ET.Element, layer_place: str) -> list[_Patch]:
    """A layer's cells. A patch that cannot be read is recorded as a fault and left out."""
    data = layer.find("data")
    if data is None:
        return []
    is_empty = len(data) == 0 and not (data.text or "").strip()
    if is_empty and source.root.get("infinite") == "1":
        return []
    patches = []
    for box in data.findall("chunk") or [layer]:
        place = layer_place if box is layer else f"{layer_place}, chunk at {box.get('x')},{box.get('y')}"
        faults_before = len(source.faults)
        columns, rows = (source.whole_number(box, key, place, REQUIRED_WHOLE_NUMBER) for key in ("width", "height"))
        column, row = (source.whole_number(box, key, place, ANY_NUMBER) for key in ("x", "y"))
        if max(columns, rows) > MOST_HEXES:
            source.fault(place, f"is {columns} × {rows}, which {_TOO_BIG}", "Make the map smaller.")
        if len(source.faults) > faults_before:
            continue
        holder = data if box is layer else box
        try:
            gids = _decode(holder, data.get("encoding", ""), data.get("compression", ""), columns * rows)
        except ValueError as error:
            source.fault(place, str(error), RESAVE)
        else:
            patches.append(_Patch(column, row, gids.reshape(rows, columns)))
    return patches


def _fit_to_tiles(grid: Grid, patches: Iterable[_Patch]) -> Grid:
    """The smallest grid of the same kind that holds every tile in the patches, or `grid` itself if there is none."""
    columns: list[int] = []
    rows: list[int] = []
    for patch in patches:
        columns += (patch.column + np.flatnonzero(patch.gids.any(axis=0))).tolist()
        rows += (patch.row + np.flatnonzero(patch.gids.any(axis=1))).tolist()
    if not rows:
        return grid
    left = min(columns)
    top = min(rows)
    return replace(grid, columns=max(columns) - left + 1, rows=max(rows) - top + 1, first_column=left, first_row=top)


def _assemble(patches: list[_Patch], grid: Grid) -> Gids:
    """The gid of each cell of `grid`, by row and column. Whatever a patch has outside the grid is cut off."""
    gids = np.zeros((grid.rows, grid.columns), np.uint32)
    for patch in patches:
        top = patch.row - grid.first_row
        left = patch.column - grid.first_column
        rows_inside = slice(max(0, -top), max(0, grid.rows - top))
        columns_inside = slice(max(0, -left), max(0, grid.columns - left))
        inside = patch.gids[rows_inside, columns_inside]
        top = max(0, top)
        left = max(0, left)
        gids[top : top + inside.shape[0], left : left + inside.shape[1]] = inside
    return gids


def _to_csv(gids: Gids) -> str:
    lines = [",".join(map(str, row)) for row in gids.tolist()]
    return "\n" + ",\n".join(lines) + "\n"


def _decode(holder: ET.Element, encoding: str, compression: str, count: int) -> Gids:
    """The `count` gids in a <data> or <chunk> element. Raises ValueError with a fault's wording."""
    text_after_comments = "".join(child.tail or "" for child in holder)
    text = ((holder.text or "") + text_after_comments).strip()
    if encoding == "base64":
        gids = _decode_base64(text, compression, count)
    elif encoding == "csv":
        gids = _parse_gids(text.removesuffix(",").split(",", count) if text else [], count)
    elif not encoding:
        gids = _parse_gids([tile.get("gid", "0") for tile in holder.iterfind("tile")], count)
    else:
        raise ValueError(f'has the encoding "{encoding}", where csv or base64 is needed')
    if len(gids) != count:
        raise ValueError(f"has data for {len(gids)} tiles, where its size needs {count}")
    return gids


def _parse_gids(words: list[str], count: int) -> Gids:
    """At most `count` gids from their decimal text."""
    if len(words) > count:
        raise ValueError(f"has data for more than the {count} tiles that its size needs")
    try:
        return np.array(words, np.uint32)
    except (ValueError, OverflowError) as error:
        index = next(index for index, word in enumerate(words) if not _is_gid(word))
        raise ValueError(f'has "{words[index].strip()[:20]}" as tile {index + 1}, not a tile id') from error


def _is_gid(word: str) -> bool:
    return bool(re.fullmatch(r"\s*[0-9]{1,10}\s*", word)) and int(word) < 2**32


def _decode_base64(text: str, compression: str, count: int) -> Gids:
    """At most `count` gids from base64 text. Compressed data is never unpacked more than a byte past that."""
    import zstandard

    if compression not in ("", "zlib", "gzip", "zstd"):
        raise ValueError(f'has the compression "{compression}", where zlib, gzip or zstd is needed')
    most_bytes = _BYTES_A_GID * count
    try:
        raw = base64.b64decode(text)
        if compression == "zstd":
            raw = zstandard.ZstdDecompressor().stream_reader(raw).read(most_bytes + 1)
        elif compression:
            raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, most_bytes + 1)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"has damaged {compression or 'base64'} data") from error
    if len(raw) > most_bytes:
        raise ValueError(f"has data that unpacks to more than its limit, the {count} tiles that its size needs")
    if len(raw) % _BYTES_A_GID:
        raise ValueError("has data that stops in the middle of a tile")
    return np.frombuffer(raw, "<u4")
