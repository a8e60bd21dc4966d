"""Paints the main menu's picture from the game's own art: python -m assets.menu.paint_backdrop"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.base.folders import MAPS
from game.base.grid import Point
from game.draw import art
from game.draw.ground.painter import MapStyle, paint_map
from game.draw.palette import ALIEN, BACKDROP, COMMANDO, DANGER, POWER, WHITE, Colour, mix
from game.draw.strokes import bearing, between, glow, stamp, stroke, towards
from game.files.game_data import shipped_data
from game.files.tmx.loading import load_map

SIZE = 2400, 1350
SCALE = 92
CORNER = 7.6, 10.4  # Of the picture, in hex widths from the map's.
DUSK = 0.5, 0.56, 0.74  # Multiplies red, green and blue.
BULWARK = (2050, 620)
TROOPER = (1990, 1130)
GUNNER = (1310, 760)
FLANKER = (1400, 1080)
FIGURES = (
    ("bulwark", BULWARK, 640, ALIEN, GUNNER),
    ("trooper", TROOPER, 360, ALIEN, FLANKER),
    ("skitter", (1640, 400), 130, ALIEN, GUNNER),
    ("skitter", (1840, 250), 120, ALIEN, GUNNER),
    ("skitter", (2250, 1000), 120, ALIEN, FLANKER),
    ("cc", GUNNER, 170, COMMANDO, BULWARK),
    ("cc", FLANKER, 160, COMMANDO, TROOPER),
    ("cc", (1290, 400), 160, COMMANDO, (1640, 400)),
)
"""Each unit's picture, pixel, size, colour and the pixel that it faces."""
BEAMS = ((GUNNER, BULWARK, 0.74), (FLANKER, TROOPER, 0.8))
"""Each laser beam's shooter and target, and the fraction of the way between them at which it ends."""


def main() -> None:
    """Writes backdrop.jpg beside this file."""
    picture = _paint_ground()
    for name, at, size, colour, target in FIGURES:
        _draw_figure(picture, name, at, size, colour, target)
    for shooter, target, fraction in BEAMS:
        _draw_beam(picture, shooter, target, fraction)
    _with_dark_edges(picture).save(Path(__file__).with_name("backdrop.jpg"), quality=86)


def _paint_ground() -> pygame.Surface:
    """Part of the map The Ford at dusk, without its contours or the arrows of its currents."""
    board = load_map(MAPS / "the-ford.tmx", shipped_data()).board
    board = replace(board, palette=tuple(replace(ground, current=0) for ground in board.palette))
    region = pygame.Rect([round(axis * SCALE) for axis in CORNER], SIZE)
    picture = paint_map(board, SCALE, region, style=MapStyle(contours=False))
    picture.fill([round(255 * channel) for channel in DUSK], special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _draw_figure(picture: pygame.Surface, name: str, at: Point, size: int, colour: Colour, target: Point) -> None:
    """Draws a unit that faces `target`, over a glow and a shadow."""
    figure = pygame.transform.rotozoom(art.picture("units", name, name, size, colour), -bearing(at, target), 1)
    shadow = figure.copy()
    shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    glow(picture, colour, at, size * 0.8, 0.25)
    stamp(picture, pygame.transform.gaussian_blur(shadow, 8), (at[0] + size / 24, at[1] + size / 16))
    stamp(picture, figure, at)


def _draw_beam(picture: pygame.Surface, shooter: Point, target: Point, fraction: float) -> None:
    """Draws a laser beam from a commando's gun arm, with a flash where it hits."""
    start = towards(shooter, bearing(shooter, target) + 27, 88)
    end = between(shooter, target, fraction)
    for step in range(41):
        glow(picture, DANGER, between(start, end, step / 40), 46, 0.17)
    stroke(picture, mix(DANGER, WHITE, 0.3), [start, end], 9)
    stroke(picture, WHITE, [start, end], 4)
    glow(picture, POWER, end, 150, 0.7)
    glow(picture, WHITE, end, 50)


def _with_dark_edges(picture: pygame.Surface) -> Image.Image:
    """The picture faded to the backdrop's colour at the left, where the menu goes, and at the top and bottom."""
    across, down = np.meshgrid(np.linspace(0, 1, SIZE[0]), np.linspace(0, 1, SIZE[1]))
    rise = np.clip((across - 0.28) / 0.26, 0, 1)
    light = (0.13 + 0.87 * rise**2 * (3 - 2 * rise)) * (1 - 1.6 * np.abs(down - 0.52) ** 2.2)
    pixels = pygame.surfarray.array3d(picture).swapaxes(0, 1)
    faded = pixels * light[..., None] + np.array(BACKDROP) * (1 - light[..., None])
    return Image.fromarray(faded.round().astype(np.uint8))


if __name__ == "__main__":
    main()
