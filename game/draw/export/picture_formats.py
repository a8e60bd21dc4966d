"""The kinds of picture that a map can be exported as: PNG, and the smaller JPEG and WebP."""

from io import BytesIO
from typing import NamedTuple

import pygame
from PIL import Image

from game.base.faults import BadInputError, Fault
from game.draw.export.png import STRIP_HEIGHT, make_png
from game.draw.export.source import ExportJob, ExportOptions, ExportSource, draw_in_steps, scale_progress
from game.draw.export.tabletops import Layout
from game.draw.palette import BACKDROP, WHITE

_QUALITY = 88
_WEBP_EFFORT = 2
"""From 0 to 6. More takes several times as long, for a file that is only a little smaller."""


class PictureFormat(NamedTuple):
    """A format's name, and the most pixels that it can hold along one side."""

    name: str
    longest_side: int


_JPEG = PictureFormat("JPEG", 65_500)
PICTURE_FORMATS = {
    ".png": PictureFormat("PNG", 2**31 - 1),
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".webp": PictureFormat("WebP", 16_383),
}
"""By the ending of a file's name."""


def check_fits(suffix: str, size: tuple[int, int]) -> None:
    """Raises BadInputError if a picture is too wide or too tall for its format."""
    name, longest_side = PICTURE_FORMATS[suffix]
    if max(size) > longest_side:
        problem = f"{max(size):,} pixels along one side is past {name}'s limit of {longest_side:,}"
        raise BadInputError(Fault("", "The picture", problem, "Use smaller hexes, or PNG."))


def make_picture(source: ExportSource, options: ExportOptions, layout: Layout, suffix: str) -> ExportJob[bytes]:
    """Draws the picture, and returns the content of its file, whose name ends with `suffix`."""
    if suffix == ".png":
        return (yield from make_png(source, options, layout))
    rect = layout.rect
    check_fits(suffix, rect.size)
    whole = Image.new("RGB", rect.size)
    for top in range(0, rect.height, STRIP_HEIGHT):
        strip = pygame.Rect(rect.left, rect.top + top, rect.width, STRIP_HEIGHT).clip(rect)
        job = draw_in_steps(source, options, layout.size, strip, WHITE if options.ink else BACKDROP)
        surface = yield from scale_progress(job, top / rect.height, (top + strip.height) / rect.height)
        whole.paste(Image.frombytes("RGB", strip.size, pygame.image.tobytes(surface, "RGB")), (0, top))
    return _compress(whole, suffix)


def encode_picture(picture: pygame.Surface, suffix: str) -> bytes:
    """The content of a file for a picture with transparency. JPEG has none, so there it is laid on black."""
    check_fits(suffix, picture.size)
    if suffix == ".png":
        content = BytesIO()
        pygame.image.save(picture, content, "png")
        return content.getvalue()
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    if PICTURE_FORMATS[suffix] is _JPEG:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("RGB")
    return _compress(image, suffix)


def _compress(image: Image.Image, suffix: str) -> bytes:
    content = BytesIO()
    image.save(content, PICTURE_FORMATS[suffix].name, quality=_QUALITY, method=_WEBP_EFFORT)
    return content.getvalue()
