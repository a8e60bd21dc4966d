"""A tile layer's data, in every encoding that Tiled writes, to and from arrays of tile ids."""

import base64
import re
import xml.etree.ElementTree as ET
import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.base.grid import Grid
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.source import RESAVE, Source

Gids = NDArray[np.uint32]

FLIP_ACROSS = 0x80000000
FLIP_DOWN = 0x40000000
TURN_60 = 0x20000000
TURN_120 = 0x10000000
TILE_BITS = 0x0FFFFFFF
CHUNK = 16
TOO_BIG = f"is past the limit of {MOST_HEXES} × {MOST_HEXES} hexes"


@dataclass(frozen=True)
class Patch:
    """A rectangle of a layer's cells: all of a finite layer, or one chunk of an infinite one."""

    column: int
    row: int
    gids: Gids

    def painted(self) -> tuple[int, int, int, int] | None:
        """The first and last column and row that hold a tile: left, top, right, bottom."""
        columns = np.flatnonzero(self.gids.any(axis=0))
        rows = np.flatnonzero(self.gids.any(axis=1))
        if not len(rows):
            return None
        left = int(columns[0])
        top = int(rows[0])
        right = int(columns[-1])
        bottom = int(rows[-1])
        return self.column + left, self.row + top, self.column + right, self.row + bottom


def turn_of(gid: int) -> int:
    """Degrees clockwise by which a cell turns its tile, after any flips."""
    return 60 * bool(gid & TURN_60) + 120 * bool(gid & TURN_120)


def read_patches(source: Source, layer: ET.Element, place: str) -> list[Patch]:
    """A layer's cells. A patch that cannot be read is noted and left out."""
    data = layer.find("data")
    if data is None:
        return []
    chunks = data.findall("chunk")
    if not chunks and source.root.get("infinite") == "1" and not (len(data) or (data.text or "").strip()):
        return []
    patches = []
    for box, holder in [(chunk, chunk) for chunk in chunks] or [(layer, data)]:
        where = f"{place}, chunk at {box.get('x')},{box.get('y')}" if chunks else place
        noted = len(source.faults)
        columns, rows = (source.count(box, key, where, None) for key in ("width", "height"))
        column, row = (int(source.number(box, key, where)) for key in "xy")
        if max(columns, rows) > MOST_HEXES:
            source.fault(where, f"is {columns} × {rows}, which {TOO_BIG}", "Make the map smaller.")
        if len(source.faults) > noted:
            continue
        try:
            gids = _decode(holder, data.get("encoding", ""), data.get("compression", ""), columns * rows)
        except ValueError as error:
            source.fault(where, str(error), RESAVE)
        else:
            patches.append(Patch(column, row, gids.reshape(rows, columns)))
    return patches


def assemble(patches: list[Patch], grid: Grid) -> Gids:
    """The tile of each cell of `grid`, by row and column."""
    gids = np.zeros((grid.rows, grid.columns), np.uint32)
    for patch in patches:
        top = patch.row - grid.first_row
        left = patch.column - grid.first_column
        part = patch.gids[max(0, -top) : max(0, grid.rows - top), max(0, -left) : max(0, grid.columns - left)]
        top = max(0, top)
        left = max(0, left)
        gids[top : top + part.shape[0], left : left + part.shape[1]] = part
    return gids


def write_cells(layer: ET.Element, gids: Gids, grid: Grid, infinite: bool) -> None:
    """Replaces a layer's data, as CSV, which people and version control can read."""
    data = layer.find("data")
    if data is None:
        data = ET.SubElement(layer, "data")
    data.clear()
    data.set("encoding", "csv")
    for key in "xy":
        layer.attrib.pop(key, None)
    if not infinite:
        layer.attrib.update(width=str(grid.columns), height=str(grid.rows))
        data.text = _csv(gids)
        return
    whole = [Patch(grid.first_column, grid.first_row, gids)]
    for row in range(grid.first_row // CHUNK * CHUNK, grid.first_row + grid.rows, CHUNK):
        for column in range(grid.first_column // CHUNK * CHUNK, grid.first_column + grid.columns, CHUNK):
            part = assemble(whole, Grid(CHUNK, CHUNK, first_column=column, first_row=row))
            if part.any():
                chunk = ET.SubElement(data, "chunk", x=str(column), y=str(row), width=str(CHUNK), height=str(CHUNK))
                chunk.text = _csv(part)


def _csv(gids: Gids) -> str:
    return "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"


def _decode(holder: ET.Element, encoding: str, compression: str, needed: int) -> Gids:
    text = ((holder.text or "") + "".join(child.tail or "" for child in holder)).strip()
    if encoding == "base64":
        raw = _unpack(text, compression, 4 * needed)
        if len(raw) % 4:
            raise ValueError("has data that stops in the middle of a tile")
        gids = np.frombuffer(raw, "<u4")
    elif encoding == "csv":
        gids = _numbers(text.removesuffix(",").split(",", needed) if text else [], needed)
    elif not encoding:
        gids = _numbers([tile.get("gid", "0") for tile in holder.iterfind("tile")], needed)
    else:
        raise ValueError(f'has the encoding "{encoding}", where csv or base64 is needed')
    if len(gids) != needed:
        raise ValueError(f"has data for {len(gids)} tiles, where its size needs {needed}")
    return gids


def _numbers(words: list[str], needed: int) -> Gids:
    if len(words) > needed:
        raise ValueError(f"has data for more than the {needed} tiles that its size needs")
    try:
        return np.array(words, np.uint32)
    except (ValueError, OverflowError) as error:
        bad = (n for n, word in enumerate(words) if not re.fullmatch(r"\s*[0-9]{1,10}\s*", word) or int(word) >= 2**32)
        number = next(bad)
        raise ValueError(f'has "{words[number].strip()[:20]}" as tile {number + 1}, not a tile id') from error


def _unpack(text: str, compression: str, needed: int) -> bytes:
    """The bytes of base64 data, never unpacking more than one byte past `needed`."""
    import zstandard

    if compression not in ("", "zlib", "gzip", "zstd"):
        raise ValueError(f'has the compression "{compression}", where zlib, gzip or zstd is needed')
    try:
        raw = base64.b64decode(text)
        if compression == "zstd":
            raw = zstandard.ZstdDecompressor().stream_reader(raw).read(needed + 1)
        elif compression:
            unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
            raw = unpacker.decompress(raw, needed + 1)
    except (ValueError, zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"has damaged {compression or 'base64'} data") from error
    if len(raw) > needed:
        raise ValueError(f"has data that unpacks to more than its limit, the {needed // 4} tiles that its size needs")
    return raw
