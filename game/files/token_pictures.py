"""Turns a user's picture into a token: a small square WebP as base64, which any save or TOML file can hold."""

import base64
import io
from collections.abc import Iterator
from pathlib import Path

from game.base.faults import BadInputError, Fault
from game.files.documents import read_bytes

TOKEN_PIXELS = 192
"""The side of a token's picture."""
MOST_SOURCE_PIXELS = 64_000_000
_QUALITY = 85
_CROP_CENTRE = (0.5, 0.3)
"""A tall picture keeps more of its top, where a face is."""


def token_from(path: Path) -> str:
    """The token for a picture file: the right way up, cut square and shrunk. Raises if it is bad or too large."""
    from PIL import ImageOps  # Pillow is slow to import, and most battles have no such token.

    from game.files.user_pictures import UNREADABLE, TooManyPixelsError, upright_rgba

    content = read_bytes(path)
    try:
        upright = upright_rgba(content, MOST_SOURCE_PIXELS, enough=(2 * TOKEN_PIXELS, 2 * TOKEN_PIXELS))
    except TooManyPixelsError as error:
        width, height = error.size
        problem = f"is {width} × {height}, which is past a token's limit of {MOST_SOURCE_PIXELS // 10**6} megapixels"
        raise BadInputError(Fault(str(path), "", problem, "Use a smaller picture.")) from error
    except UNREADABLE as error:
        fix = "Use a PNG, JPEG, WebP, BMP or GIF."
        raise BadInputError(Fault(str(path), "", "is not a picture, or is damaged", fix)) from error
    token = io.BytesIO()
    ImageOps.fit(upright, (TOKEN_PIXELS, TOKEN_PIXELS), centering=_CROP_CENTRE).save(token, "WEBP", quality=_QUALITY)
    return base64.b64encode(token.getvalue()).decode()


def token_pixels(token: str) -> bytes | None:
    """A token's pixels as RGBA, or None if the text is not a token."""
    from PIL import Image

    from game.files.user_pictures import UNREADABLE

    try:
        with Image.open(io.BytesIO(base64.b64decode(token)), formats=["WEBP"]) as image:
            return image.convert("RGBA").tobytes() if image.size == (TOKEN_PIXELS, TOKEN_PIXELS) else None
    except (*UNREADABLE, Image.DecompressionBombError):
        return None


def token_faults(token: str, file: object, place: str) -> Iterator[Fault]:
    """A fault if a file's `picture` is there, and is not a token."""
    if token and token_pixels(token) is None:
        fix = "Delete the line, and drop the picture on the unit in the Barracks or the editor."
        yield Fault(str(file), place, "is not a picture that the game wrote", fix)
