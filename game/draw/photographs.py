"""Turns a photograph the right way up. A phone stores it as the camera lay, with a note of how to turn it."""

import io
from hashlib import blake2b
from pathlib import Path

import pygame
from PIL import ExifTags, Image, ImageOps

from game.base.folders import user_folder
from game.files.documents import read_bytes, write_whole
from game.files.tmx.pictures import MOST_PIXELS, picture_size

_ALREADY_UPRIGHT = 1
_COPY_QUALITY = 95


def load_upright(path: Path) -> pygame.Surface:
    """A picture's pixels, the right way up. Raises ValueError if it is past the limit, before unpacking any."""
    turned = _turned(path)
    return pygame.image.load(path if turned is None else io.BytesIO(turned))


def upright_file(path: Path) -> Path:
    """A picture that every program shows the right way up: this one, or a turned copy in the user's folder.

    A map needs the copy because Tiled ignores the note. A picture that cannot be read is left for the caller to report.
    """
    try:
        turned = _turned(path)
    except (OSError, ValueError):
        return path
    if turned is None:
        return path
    copy = user_folder("pictures") / blake2b(read_bytes(path), digest_size=8).hexdigest() / path.name
    write_whole(copy, turned)
    return copy


def _turned(path: Path) -> bytes | None:
    """The content of a picture's file once it is turned as its note says. None if it needs no turning."""
    width, height = picture_size(path)
    if width * height > MOST_PIXELS:
        raise ValueError("too many pixels")
    with Image.open(path) as image:
        if image.getexif().get(ExifTags.Base.Orientation, _ALREADY_UPRIGHT) == _ALREADY_UPRIGHT:
            return None
        content = io.BytesIO()
        ImageOps.exif_transpose(image).save(content, image.format, quality=_COPY_QUALITY)
        return content.getvalue()
