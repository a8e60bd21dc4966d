"""The pictures that one page has been told of. Each is painted only when the page asks for it."""

import base64
import io
from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import blake2b

import pygame
from PIL import Image

from game.base.caches import make_room
from game.draw.body_diagram import PartLook, draw_body
from game.draw.tokens import Token, badge, portrait
from game.files.preparation import MOST_PICTURE_PIXELS
from game.files.user_pictures import UNREADABLE, upright_rgba

Picture = tuple[bytes, str]
"""A file's content and its media type."""
MOST_NAMES = 20_000
PORTRAIT_SIZE = 96
BADGE_SIZE = 48
BODY_SIZE = 320
LARGEST_HANDOUT = (1600, 1600)
JPEG_QUALITY = 82


def digest(*things: object) -> str:
    """A short name for some values, which tells nothing else."""
    hashed = blake2b(digest_size=8)
    for thing in things:
        hashed.update(thing if isinstance(thing, bytes) else repr(thing).encode())
    return hashed.hexdigest()


def as_png(surface: pygame.Surface) -> Picture:
    """A surface with its transparency."""
    return _encoded(Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")), "png")


def as_jpeg(surface: pygame.Surface) -> Picture:
    """An opaque surface, in far fewer bytes."""
    return _encoded(Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")), "jpeg")


class Pictures:
    """Names pictures after what they show, so that a name gives away nothing that its picture does not."""

    def __init__(self) -> None:
        self._painters: dict[str, Callable[[], Picture | None]] = {}

    def paint(self, name: str) -> Picture | None:
        """The picture that was given this name, if any was."""
        return self._painters[name]() if name in self._painters else None

    def name(self, paint: Callable[[], pygame.Surface], *shows: object) -> str:
        """Names the picture that `paint` would paint. `shows` is all that decides how it looks."""
        return self._add(digest(*shows), lambda: as_png(paint()))

    def portrait(self, token: Token) -> str:
        """Names a unit's picture for a card."""
        plain = token._replace(health=None, badges=(), caption="", facing=0, number=0)
        return self.name(partial(portrait, plain, PORTRAIT_SIZE), "portrait", plain)

    def badge(self, icon: str) -> str:
        """Names a status icon."""
        return self.name(partial(badge, icon, BADGE_SIZE), "badge", icon)

    def body(self, parts: list[PartLook]) -> str:
        """Names the diagram of a unit's body."""

        def paint() -> pygame.Surface:
            surface = pygame.Surface((BODY_SIZE, BODY_SIZE), pygame.SRCALPHA)
            draw_body(surface, surface.get_rect(), parts)
            return surface

        return self.name(paint, "body", parts)

    def handout(self, encoded: str) -> str:
        """Names a handout's picture. It is encoded afresh, which leaves out whatever else its file held."""
        return self._add(digest("handout", encoded), partial(_handout_picture, encoded))

    def _add(self, name: str, paint: Callable[[], Picture | None]) -> str:
        self._painters.pop(name, None)
        make_room(self._painters, MOST_NAMES)
        self._painters[name] = paint
        return name


@lru_cache(maxsize=4)
def _handout_picture(encoded: str) -> Picture | None:
    """It is slow, and every seat asks for it at the same moment."""
    try:
        upright = upright_rgba(base64.b64decode(encoded), MOST_PICTURE_PIXELS, LARGEST_HANDOUT)
    except UNREADABLE:
        return None
    upright.thumbnail(LARGEST_HANDOUT)
    pixels = Image.frombytes("RGBA", upright.size, upright.tobytes())
    return _encoded(pixels, "png") if pixels.getchannel("A").histogram()[0] else _encoded(pixels.convert("RGB"), "jpeg")


def _encoded(image: Image.Image, file_format: str) -> Picture:
    file = io.BytesIO()
    image.save(file, file_format, quality=JPEG_QUALITY, compress_level=3)
    return file.getvalue(), f"image/{file_format}"
