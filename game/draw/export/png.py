"""Exports a map as a PNG file, a strip at a time, so that a huge one needs little memory and can be cancelled."""

import struct
import zlib

import numpy as np
import pygame

from game.draw.export.source import ExportJob, ExportOptions, ExportSource, draw_in_steps, scale_progress
from game.draw.export.tabletops import Layout
from game.draw.palette import BACKDROP, WHITE

STRIP_HEIGHT = 384
BYTES_PER_STEP = 400_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_RGB_COLOUR_TYPE = 2
_SUB_FILTER = 1


def make_png(source: ExportSource, options: ExportOptions, layout: Layout) -> ExportJob[bytes]:
    """Draws the picture, and returns the content of its file."""
    rect = layout.rect
    header = struct.pack(">IIBBBBB", *rect.size, _BIT_DEPTH, _RGB_COLOUR_TYPE, 0, 0, 0)
    chunks = [_SIGNATURE, _chunk(b"IHDR", header)]
    compressor = zlib.compressobj(level=3)
    for top in range(0, rect.height, STRIP_HEIGHT):
        strip = pygame.Rect(rect.left, rect.top + top, rect.width, STRIP_HEIGHT).clip(rect)
        start = top / rect.height
        fraction = strip.height / rect.height
        job = draw_in_steps(source, options, layout.size, strip, WHITE if options.ink else BACKDROP)
        surface = yield from scale_progress(job, start, start + fraction / 2)
        rows_per_step = max(1, BYTES_PER_STEP // (3 * rect.width))
        for row in range(0, strip.height, rows_per_step):
            rows = surface.subsurface((0, row, rect.width, min(rows_per_step, strip.height - row)))
            chunks.append(_chunk(b"IDAT", compressor.compress(_filter_rows(rows))))
            yield start + fraction * (1 + row / strip.height) / 2
    return b"".join([*chunks, _chunk(b"IDAT", compressor.flush()), _chunk(b"IEND", b"")])


def _filter_rows(rows: pygame.Surface) -> bytes:
    """Applies PNG's Sub filter, which stores each pixel as its difference from that to its left, to compress better."""
    plain = np.frombuffer(pygame.image.tobytes(rows, "RGB"), np.uint8).reshape(rows.height, -1)
    lines = np.hstack([np.full((rows.height, 1), _SUB_FILTER, np.uint8), plain])
    lines[:, 4:] -= plain[:, :-3]
    return lines.tobytes()


def _chunk(kind: bytes, content: bytes) -> bytes:
    """A PNG chunk: its length, its type, its content and a checksum."""
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
