"""Finds and measures the images that a map uses, without decoding their pixels."""

import base64
import io
import xml.etree.ElementTree as ET
from pathlib import Path

from game.base.quick_dataclass import dataclass
from game.files.documents import LARGEST_FILE, is_file
from game.files.tmx.source import SourceFile

MOST_PIXELS = 256_000_000


@dataclass(frozen=True)
class Picture:
    """An image file, or the bytes of one embedded in the XML. `content` is None if it is missing or unreadable."""

    content: Path | bytes | None
    size: tuple[int, int]
    transparent_colour: str = ""
    """The colour that stands for transparency, as RRGGBB."""


def read_picture(source: SourceFile, parent: ET.Element, place: str, measure: bool = True) -> Picture | None:
    """The image of a tileset, tile or layer, if it has one. With `measure`, its size in the XML is not trusted."""
    node = parent.find("image")
    if node is None or not (node.get("source") or node.findtext("data")):
        return None
    name = node.get("source", "")
    path = source.path_to(name)
    size = source.whole_number(node, "width", place), source.whole_number(node, "height", place)
    content: Path | bytes | None = path
    try:
        if not name:
            content = base64.b64decode(node.findtext("data", ""))
        elif not is_file(path):
            raise FileNotFoundError
        elif path.stat().st_size > LARGEST_FILE:
            source.fault(place, f'the image "{name}" is larger than the limit of 64 MB', "Use a smaller one.")
        if content and (measure or 0 in size):
            size = picture_size(content)
    except FileNotFoundError:
        source.warn(place, f'the image "{name}" is missing, so the built-in art is drawn', f"Put it at {path}.")
        content = None
    except (OSError, ValueError):
        source.warn(place, f'the image "{name}" cannot be read, so the built-in art is drawn', "Save it as PNG.")
        content = None
    width, height = size
    if width * height > MOST_PIXELS:
        problem = f'the image "{name}" is {width} × {height}, which is past the limit of 256 megapixels'
        source.fault(place, problem, "Use a smaller one.")
    return Picture(content, size, node.get("trans", "").lstrip("#"))


def picture_size(content: Path | bytes) -> tuple[int, int]:
    """An image's width and height, from its header. Raises OSError or ValueError if it is not an image."""
    if isinstance(content, Path) and content.suffix.lower() == ".svg":
        import pygame

        try:
            return pygame.image.load(content).get_size()
        except pygame.error as error:
            raise ValueError(error) from error
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # Callers hold the size against our own limit before any pixel is unpacked.
    with Image.open(content if isinstance(content, Path) else io.BytesIO(content)) as image:
        return image.size
