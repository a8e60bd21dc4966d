"""The map in the window: painted in chunks, a few milliseconds a frame, and kept."""

import math
import time
from collections import Counter
from collections.abc import Generator, Iterator
from copy import copy
from functools import partial
from typing import NamedTuple

import numpy as np
import pygame

from game.draw import spare_time
from game.draw.camera import Camera
from game.draw.ground.built import Box, roof_over
from game.draw.ground.looks import palette_looks
from game.draw.ground.overview import overview
from game.draw.ground.painter import (
    DEFAULT_STYLE,
    MIN_TEXTURED_SCALE,
    MapArt,
    MapStyle,
    map_pixel_size,
    paint_in_steps,
    run_to_completion,
)
from game.draw.ground.patch import REACH
from game.draw.ground.patterns import prepare
from game.draw.ground.soil import grounds
from game.model.board import Board

FRAME_SECONDS = 0.0015
"""How long a frame may go on painting, if there was no spare time before it."""
FIRST_FRAME_SECONDS = 0.12
SPARE_PIXELS = 10_000_000
"""What is kept beyond twice the viewport: about 40 MB."""
ROUGH = 12
"""The scale of the chunks painted in idle moments, to stand in after a jump or a zoom."""


class Chunk(NamedTuple):
    """A square of the map at one scale."""

    scale: float
    column: int
    row: int

    @property
    def rect(self) -> pygame.Rect:
        """Its pixels, with the map's corner at (0, 0)."""
        side = _side(self.scale)
        return pygame.Rect(self.column * side, self.row * side, side, side)


def _side(scale: float) -> int:
    return 256 if scale >= 16 or scale < MIN_TEXTURED_SCALE else 160


class MapLayer:
    """Draws a board through a camera. Keep drawing frames while it is `busy`."""

    def __init__(self, board: Board, art: MapArt | None = None, style: MapStyle = DEFAULT_STYLE) -> None:
        self.board = board
        self.style = style
        self.art = art
        self.first_wait = FIRST_FRAME_SECONDS
        """How long the first frame may paint before it makes do with a stand-in."""
        self.busy = True
        """Whether the last frame showed anything unfinished."""
        self._painted: dict[Chunk, pygame.Surface] = {}
        self._stale: set[Chunk] = set()
        self._job: tuple[Chunk, Generator[None, None, pygame.Surface]] | None = None
        self._scale = 0.0
        """Of the last frame. A frame that brings a new scale or board has enough to do without painting."""
        self._settled: tuple[float, ...] | None = None
        self._pauses = 0
        """How often there has been spare time since the last frame. More than twice, and nothing is moving."""
        looks = board.derived(palette_looks) if art is None else ()
        self._unprepared = {material for look in looks for material in (look.ground, look.solid) if material}

    def set_board(self, board: Board) -> None:
        """Shows another board, repainting only round the hexes that differ."""
        old = self.board
        self.board = board
        if board is old:
            return
        self._scale = 0
        if board.grid != old.grid:
            self._painted.clear()
            self._stale.clear()
            self._spoil(None)
        else:
            self._spoil(_differences(old, board))

    def set_style(self, style: MapStyle) -> None:
        """Repaints in another style."""
        if style != self.style:
            self.style = style
            self._spoil(None)

    def finish(self, camera: Camera) -> None:
        """Paints everything in view now, however long that takes."""
        for chunk in self._in_view(camera):
            if self._needs(chunk):
                self._keep(chunk, run_to_completion(self._painting(chunk)))

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Fills the camera's viewport."""
        start = time.perf_counter()
        shown = self._in_view(camera)
        if not self._painted:
            self._work(self._wanted(camera, shown, only_shown=True), start + self.first_wait)
        elif camera.scale == self._scale and not self._pauses:
            self._work(self._wanted(camera, shown, only_shown=True), start + FRAME_SECONDS)
        self._scale = camera.scale
        self._pauses = 0
        self.busy = any(map(self._needs, shown))
        if self.busy or self._unprepared or self._settled != camera.state:
            spare_time.schedule(self, partial(self._use_spare_time, copy(camera), shown))
        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        self._blit(surface, camera, shown)
        surface.set_clip(clip)
        self._forget(2 * camera.viewport.width * camera.viewport.height + SPARE_PIXELS)

    def shown_again(self) -> None:
        """Notes a frame that showed a copy of the last one, so that it is not taken for a lull."""
        self._pauses = 0

    def _use_spare_time(self, camera: Camera, shown: list[Chunk], deadline: float) -> None:
        if camera.grid != self.board.grid:
            return
        if time.perf_counter() < deadline:
            self._pauses += 1
            if not self._work(self._wanted(camera, shown), deadline):
                self._settled = camera.state
                if self._unprepared and self._pauses > 2:
                    prepare(self._unprepared.pop())
        if self._unprepared or self._settled != camera.state:
            spare_time.schedule(self, partial(self._use_spare_time, camera, shown))

    def _blit(self, surface: pygame.Surface, camera: Camera, shown: list[Chunk]) -> None:
        origin = camera.origin
        places = [chunk.rect.move(origin) for chunk in shown]
        view = camera.viewport
        covered = places[0].unionall(places).clip(view) if places else pygame.Rect(view.topleft, (0, 0))
        for bare in (
            (view.left, view.top, view.width, covered.top - view.top),
            (view.left, covered.bottom, view.width, view.bottom - covered.bottom),
            (view.left, covered.top, covered.left - view.left, covered.height),
            (covered.right, covered.top, view.right - covered.right, covered.height),
        ):
            surface.fill(self.style.backdrop, bare)
        if missing := [chunk.rect for chunk in shown if chunk not in self._painted]:
            whole = pygame.Rect((0, 0), map_pixel_size(self.board.grid, camera.scale))
            gap = missing[0].unionall(missing).clip(surface.get_clip().move(-origin[0], -origin[1]))
            if not whole.contains(gap):
                surface.fill(self.style.backdrop, gap.move(origin))
            if gap := gap.clip(whole):
                self._stand_in(surface, camera, gap)
        for chunk, place in zip(shown, places, strict=True):
            if chunk in self._painted:
                self._painted[chunk] = self._painted.pop(chunk)
                surface.blit(self._painted[chunk], place)

    def _covering(self, scale: float, pixels: pygame.Rect) -> list[Chunk]:
        """The chunks that hold any of the map within some of its pixels. Its own art may overhang by a hex."""
        overhang = 0 if self.art is None else 2 * math.ceil(scale)
        area = pixels.clip(pygame.Rect((0, 0), map_pixel_size(self.board.grid, scale)).inflate(overhang, overhang))
        if not area:
            return []
        side = _side(scale)
        columns = range(area.left // side, (area.right - 1) // side + 1)
        rows = range(area.top // side, (area.bottom - 1) // side + 1)
        return [Chunk(scale, column, row) for row in rows for column in columns]

    def _in_view(self, camera: Camera) -> list[Chunk]:
        return self._covering(camera.scale, _view(camera))

    def _needs(self, chunk: Chunk) -> bool:
        return chunk not in self._painted or chunk in self._stale

    def _wanted(self, camera: Camera, shown: list[Chunk], only_shown: bool = False) -> Iterator[Chunk]:
        """What to paint, most urgent first: the view from its middle outward, its fringe, then a rough surround."""
        view = _view(camera)
        if self._job and self._job[0] in shown:
            yield self._job[0]
        yield from sorted(filter(self._needs, shown), key=lambda chunk: math.dist(chunk.rect.center, view.center))
        if only_shown:
            return
        yield from self._covering(camera.scale, view.inflate(256, 256))
        if camera.scale > ROUGH:
            surround = pygame.Rect(0, 0, 1280, 960)
            surround.center = round(camera.focus[0] * ROUGH), round(camera.focus[1] * ROUGH)
            yield from self._covering(ROUGH, surround)

    def _painting(self, chunk: Chunk) -> Generator[None, None, pygame.Surface]:
        return paint_in_steps(self.board, chunk.scale, chunk.rect, self.art, self.style)

    def _work(self, wanted: Iterator[Chunk], deadline: float) -> bool:
        """Paints until the deadline, and says whether there is more to do."""
        for chunk in filter(self._needs, wanted):
            if self._job is None or self._job[0] != chunk:
                self._job = chunk, self._painting(chunk)
            try:
                while True:
                    next(self._job[1])
                    if time.perf_counter() > deadline:
                        return True
            except StopIteration as end:
                self._keep(chunk, end.value)
            if time.perf_counter() > deadline:
                return True
        return False

    def _keep(self, chunk: Chunk, picture: pygame.Surface) -> None:
        self._painted[chunk] = picture
        self._stale.discard(chunk)
        self._job = None

    def _forget(self, pixels: int) -> None:
        """Drops the chunks that have gone longest unseen."""
        while len(self._painted) * 256 * 256 > pixels:
            oldest = next(iter(self._painted))
            del self._painted[oldest]
            self._stale.discard(oldest)

    def _spoil(self, boxes: list[Box] | None) -> None:
        """Marks the chunks that touch some boxes on the plane, or all of them, to be shown only until repainted."""
        self._job = None
        self._settled = None
        self.busy = True
        if boxes is None:
            self._stale.update(self._painted)
            return
        for scale in {chunk.scale for chunk in self._painted}:
            areas = [
                pygame.Rect(x * scale, y * scale, (r - x) * scale + 2, (b - y) * scale + 2) for x, y, r, b in boxes
            ]
            self._stale.update(c for c in self._painted if c.scale == scale and c.rect.collidelist(areas) >= 0)

    def _stand_in(self, surface: pygame.Surface, camera: Camera, gap: pygame.Rect) -> None:
        """Fills some of the map's pixels from the nearest well-painted scale, the rough one, or the overview."""
        counts = Counter(chunk.scale for chunk in self._painted)
        usable = [
            scale for scale in counts if MIN_TEXTURED_SCALE <= scale <= 1.6 * camera.scale and scale != camera.scale
        ]
        nearest = min(usable, key=lambda scale: (counts[scale] < 12, abs(math.log(scale / camera.scale))), default=0)
        lenders: list[Chunk] = []
        for scale in dict.fromkeys(scale for scale in (nearest, ROUGH) if scale in usable):
            parts = self._covering(scale, _scaled(gap, scale / camera.scale).inflate(2, 2))
            lenders += [part for part in parts if part in self._painted]
            if all(part in self._painted for part in parts):
                break
        else:
            coarse = overview(self.board, camera.scale, gap, self.style.backdrop, 6)
            _stretch(coarse, surface, gap.move(camera.origin))
        for part in reversed(lenders):
            rect = part.rect
            ratio = camera.scale / part.scale
            place = _scaled(rect, ratio).clip(gap)
            if source := _scaled(place, 1 / ratio).clip(rect):
                _stretch(
                    self._painted[part].subsurface(source.move(-rect.x, -rect.y)), surface, place.move(camera.origin)
                )


def _scaled(rect: pygame.Rect, ratio: float) -> pygame.Rect:
    left = round(rect.left * ratio)
    top = round(rect.top * ratio)
    return pygame.Rect(left, top, round(rect.right * ratio) - left, round(rect.bottom * ratio) - top)


def _stretch(picture: pygame.Surface, surface: pygame.Surface, place: pygame.Rect) -> None:
    """Scales straight onto `surface` where it can, since fresh memory costs more than the scaling does."""
    if picture.get_masks() == surface.get_masks():
        pygame.transform.scale(picture, place.size, surface.subsurface(place))
    else:
        surface.blit(pygame.transform.scale(picture, place.size), place)


def _view(camera: Camera) -> pygame.Rect:
    """The viewport, in pixels from the map's corner."""
    left, top = camera.origin
    return camera.viewport.move(-left, -top)


def _differences(old: Board, new: Board) -> list[Box] | None:
    """Boxes on the plane outside which two boards of one grid look the same; None if they may differ anywhere."""
    if (old.terrains, old.metres_per_hex) != (new.terrains, new.metres_per_hex):
        return None
    if new.palette[: len(old.palette)] == old.palette:
        changed = new.cell_indices[old.cells != new.cells]
    else:
        numbers = {ground: number for number, ground in enumerate((*old.palette, *new.palette))}
        was, now = (np.array([numbers[ground] for ground in board.palette])[board.cells] for board in (old, new))
        changed = new.cell_indices[was != now]
    if len(changed) > 400:
        return None
    borrowed = np.flatnonzero(old.derived(grounds) != new.derived(grounds))
    boxes: set[Box] = set()
    for index in {*changed.tolist(), *borrowed.tolist()}:
        x, y = new.grid.centre(new.hex_of(index))
        boxes.add((x - REACH, y - REACH, x + REACH, y + REACH))
        roofs = {roof_over(board, index + step) for board in (old, new) for step in (0, *new.strides)}
        boxes.update((roof[0] - 1, roof[1] - 1, roof[2] + 1, roof[3] + 1) for roof in roofs if roof)
    return list(boxes)
