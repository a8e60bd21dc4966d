"""The trails that show how units came to be where they are."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.base.grid import Point
from game.base.hexes import distance
from game.base.ids import UnitId
from game.draw import art
from game.draw.camera import Camera
from game.draw.overlays import arc_point
from game.draw.palette import INK, Colour
from game.draw.picture_cache import cached_pictures
from game.draw.strokes import between, stamp
from game.draw.token_style import side_number
from game.draw.tokens import side_colour
from game.model.events import Leapt, Moved
from game.model.record import SideReport
from game.model.scene import View

DOTS_A_HEX = 2


class Trail(NamedTuple):
    """An unbroken stretch of one unit's movement, as the places of its dots on the plane."""

    points: list[Point]
    colour: Colour


def trails_in(reports: Iterable[SideReport], view: View) -> list[Trail]:
    """The moves in some reports. A unit's trail breaks off wherever the side lost sight of it, and at a link."""
    grid = view.board.grid
    trails = []
    latest: dict[UnitId, Trail] = {}
    for report in reports:
        for move in report.events:
            if not isinstance(move, Moved):
                continue
            if move.to in view.board.linked_to(move.origin) and not isinstance(move, Leapt):
                continue
            start = grid.centre(move.origin)
            end = grid.centre(move.to)
            if move.unit not in latest or latest[move.unit].points[-1] != start:
                colour = side_colour(side_number(view, report.cast[move.unit].side))
                latest[move.unit] = Trail([start], colour)
                trails.append(latest[move.unit])
            point_along = arc_point if isinstance(move, Leapt) else between
            dots = DOTS_A_HEX * max(1, distance(move.origin, move.to))
            latest[move.unit].points.extend([*(point_along(start, end, dot / dots) for dot in range(1, dots)), end])
    return trails


def draw_trails(surface: pygame.Surface, camera: Camera, trails: Iterable[Trail]) -> None:
    """Draws each trail as a row of dots, which cannot be taken for a route or a reach. The first dot is larger."""
    size = max(4, round(camera.scale / 4.5))
    for points, colour in trails:
        dot = _dot(size, colour)
        pixels = map(camera.to_screen, points[1:])
        surface.fblits([(dot, (x - size / 2, y - size / 2)) for x, y in pixels])
        stamp(surface, _dot(round(size * 1.8), colour), camera.to_screen(points[0]))


@cached_pictures(0.1)
def _dot(size: int, colour: Colour) -> pygame.Surface:
    paint = f'fill="{art.css(colour)}" stroke="{art.css(INK)}" stroke-opacity=".7" stroke-width="16"'
    return art.rasterise(f'<circle r="40" {paint}/>', size, 100)
