"""Unpacks the pictures that users bring: tokens, handouts and imported plans."""

import io

from PIL import Image, ImageOps

from game.files.tmx.pictures import picture_size

UNREADABLE = (OSError, ValueError, SyntaxError, EOFError)
"""What Pillow raises for a damaged picture."""


class TooManyPixelsError(ValueError):
    """A picture of `size` is past the limit that it was held against."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__("the picture is too large")
        self.size = size


def unpacked(content: bytes, most_pixels: int, enough: tuple[int, int] | None = None) -> Image.Image:
    """A picture file's pixels. Raises one of UNREADABLE if it is damaged or, before unpacking any, too large.

    A JPEG may be unpacked smaller, down to the size `enough`.
    """
    width, height = picture_size(content)
    if width * height > most_pixels:
        raise TooManyPixelsError((width, height))
    image = Image.open(io.BytesIO(content))
    image.draft(None, enough)
    image.load()
    return image


def upright_rgba(content: bytes, most_pixels: int, enough: tuple[int, int] | None = None) -> Image.Image:
    """The same as `unpacked`, in RGBA, and turned as a camera's note in it says."""
    return ImageOps.exif_transpose(unpacked(content, most_pixels, enough)).convert("RGBA")
