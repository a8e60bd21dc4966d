"""A subject as a PNG file, made a strip at a time so that a huge one needs little memory and can be cancelled."""

import struct
import zlib

import numpy as np
import pygame

from game.draw.export.source import ExportJob, ExportOptions, ExportSource, draw_in_steps, scale_progress
from game.draw.export.tabletops import Layout
from game.draw.palette import BACKDROP, WHITE

STRIP = 384
BYTES_A_STEP = 400_000
_SUB_FILTER = 1


def make_png(subject: ExportSource, contents: ExportOptions, layout: Layout) -> ExportJob[bytes]:
    """The file's content."""
    rect = layout.rect
    header = struct.pack(">IIBBBBB", *rect.size, 8, 2, 0, 0, 0)
    chunks = [b"\x89PNG\r\n\x1a\n", _chunk(b"IHDR", header)]
    packer = zlib.compressobj(3)
    for top in range(0, rect.height, STRIP):
        strip = pygame.Rect(rect.left, rect.top + top, rect.width, STRIP).clip(rect)
        start = top / rect.height
        share = strip.height / rect.height
        work = draw_in_steps(subject, contents, layout.size, strip, WHITE if contents.ink else BACKDROP)
        surface = yield from scale_progress(work, start, start + share / 2)
        batch = max(1, BYTES_A_STEP // (3 * rect.width))
        for row in range(0, strip.height, batch):
            rows = surface.subsurface((0, row, rect.width, min(batch, strip.height - row)))
            chunks.append(_chunk(b"IDAT", packer.compress(_filtered(rows))))
            yield start + share * (1 + row / strip.height) / 2
    return b"".join([*chunks, _chunk(b"IDAT", packer.flush()), _chunk(b"IEND", b"")])


def _filtered(rows: pygame.Surface) -> bytes:
    """Each row as differences from the pixel to the left, which pack better."""
    plain = np.frombuffer(pygame.image.tobytes(rows, "RGB"), np.uint8).reshape(rows.height, -1)
    lines = np.hstack([np.full((rows.height, 1), _SUB_FILTER, np.uint8), plain])
    lines[:, 4:] -= plain[:, :-3]
    return lines.tobytes()


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
