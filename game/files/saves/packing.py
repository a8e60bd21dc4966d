"""Packs lines of JSON into a short string and back, so that a long battle's save stays small and quick to write."""

import base64

import zstandard

from game.base.faults import BadInputError, Fault

DAMAGED = "The save is damaged; load another."
"""The advice that goes with most faults in a save."""

MOST_UNPACKED_BYTES = 2**30
"""The limit on a save's history, once it is unpacked."""


def pack(lines: list[bytes]) -> bytes:
    """Some lines, through Zstandard with a checksum and then through base64."""
    return base64.b64encode(zstandard.ZstdCompressor(write_checksum=True).compress(b"\n".join(lines)))


def unpack(packed: str, most_bytes: int, file: str, place: str) -> list[bytes]:
    """The lines that `pack` was given. They are refused unread if they come to more than `most_bytes`."""
    try:
        frame = base64.b64decode(packed, validate=True)
        size = zstandard.frame_content_size(frame)
        if not 0 <= size <= most_bytes:
            raise BadInputError(Fault(file, place, "takes the history past the limit of 1 GB", DAMAGED))
        return zstandard.decompress(frame).splitlines()
    except (ValueError, zstandard.ZstdError) as error:
        raise BadInputError(Fault(file, place, "cannot be unpacked", DAMAGED)) from error
