"""Loads the pictures in assets/art at any size.

Figures face up, and `currentColor` in an SVG file is replaced by the colour that is asked for.
"""

import io
from functools import cache
from pathlib import Path

import pygame

from game.base.folders import ASSETS
from game.draw.palette import TEXT, Colour
from game.draw.picture_cache import cached_pictures

ART = ASSETS / "art"
SMALLEST_MASTER = 64
LARGEST_MASTER = 1024
"""Pictures are loaded at powers of two between these sizes, in pixels, and then resized."""


def css(colour: Colour) -> str:
    """A colour as SVG writes it."""
    return "#{:02x}{:02x}{:02x}".format(*colour)


def rasterise(shapes: str, size: int, span: float) -> pygame.Surface:
    """A square picture, `size` pixels wide, of SVG elements that lie within `span` units about the origin."""
    box = f"{-span / 2} {-span / 2} {span} {span}"
    return _from_svg(f'<svg width="{size}" height="{size}" viewBox="{box}">{shapes}</svg>', size)


@cache
def shipped(folder: str) -> frozenset[str]:
    """The names of the built-in pictures in "units", "items" or "status"."""
    return frozenset(file.stem for file in (ART / folder).glob("*.svg"))


@cached_pictures(1.5)
def picture(folder: str, name: str, fallback: str, size: int, colour: Colour) -> pygame.Surface:
    """A square picture: the built-in one of that name, or else the file at that path, or else the built-in fallback."""
    next_power_of_two = 1 << (size - 1).bit_length()
    master_size = max(SMALLEST_MASTER, min(LARGEST_MASTER, next_power_of_two))
    return pygame.transform.smoothscale(_master_picture(folder, name, fallback, master_size, colour), (size, size))


@cached_pictures(0.5)
def icon(name: str, size: int, colour: Colour = TEXT) -> pygame.Surface:
    """The status icon of that name, or a question mark if there is none."""
    if name not in shipped("status"):
        name = "unknown"
    return _from_file(ART / "status" / f"{name}.svg", size, colour)


@cached_pictures(1)
def logo(size: int) -> pygame.Surface:
    """The game's emblem, for the menu and the window's icon."""
    return _from_file(ART / "logo.svg", size, TEXT)


@cached_pictures(5)
def _master_picture(folder: str, name: str, fallback: str, size: int, colour: Colour) -> pygame.Surface:
    """A picture loaded at one of a few sizes, from which `picture` shrinks it to any other."""
    if name in shipped(folder):
        return _from_file(ART / folder / f"{name}.svg", size, colour)
    try:
        return _fit_in_square(_from_file(Path(name), size, colour), size)
    except (OSError, ValueError, pygame.error):
        return _from_file(ART / folder / f"{fallback}.svg", size, colour)


def _from_file(file: Path, size: int, colour: Colour) -> pygame.Surface:
    """Loads a picture. `size` and `colour` apply only to an SVG file."""
    if file.suffix.lower() == ".svg":
        return _from_svg(file.read_text("utf-8-sig").replace("currentColor", css(colour)), size)
    from game.draw.photographs import load_upright  # Imported late, as the main menu needs only SVG.

    return load_upright(file)


def _from_svg(svg: str, size: int) -> pygame.Surface:
    loaded = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size), max(1, size)))
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.size, "BGRA")  # In blitting order.


def _in_blitting_order(loaded: pygame.Surface) -> pygame.Surface:
    """The same pixels in the screen's channel order, which blits several times as fast. It needs no display."""
    ordered = pygame.Surface(loaded.size, pygame.SRCALPHA)
    ordered.blit(loaded, (0, 0))
    return ordered


def _fit_in_square(loaded: pygame.Surface, size: int) -> pygame.Surface:
    """A picture scaled to fit a clear square, keeping its proportions."""
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    box = loaded.get_rect().fit(square.get_rect())
    square.blit(pygame.transform.smoothscale(_in_blitting_order(loaded), box.size), box)
    return square
