"""Draws the map in the window. It is painted in chunks, a few milliseconds at a time, and the chunks are cached."""

import math
import time
from collections import Counter
from collections.abc import Generator, Iterator
from copy import copy
from functools import partial

import pygame

from game.draw import spare_time
from game.draw.camera import Camera
from game.draw.ground.chunks import CHUNK_SIDE, Chunk, changed_areas, chunks_covering
from game.draw.ground.looks import Material, palette_looks
from game.draw.ground.overview import paint_overview
from game.draw.ground.painter import (
    DEFAULT_STYLE,
    MIN_TEXTURED_SCALE,
    MapArt,
    MapStyle,
    map_pixel_size,
    paint_in_steps,
    run_to_completion,
)
from game.draw.ground.structures import Box
from game.draw.ground.textures import prepare_texture
from game.draw.strokes import clipped
from game.model.board import Board

FRAME_SECONDS = 0.0015
"""How long a frame may go on painting, if there was no spare time before it."""
FIRST_FRAME_SECONDS = 0.12
EXTRA_CACHED_PIXELS = 4_000_000
"""How much is cached beyond twice the area of the viewport: about 16 MB."""
PLACEHOLDER_SCALE = 12
"""The scale of the chunks that are painted in spare time, to be stretched as placeholders after a jump or a zoom."""
PLACEHOLDER_AREA = (1280, 960)
"""How many pixels of those chunks are painted, centred on the camera."""


class MapLayer:
    """Draws a board through a camera. Keep drawing frames while it is `busy`."""

    def __init__(self, board: Board, art: MapArt | None = None, style: MapStyle = DEFAULT_STYLE) -> None:
        self.board = board
        self.style = style
        self.art = art
        self.first_frame_seconds = FIRST_FRAME_SECONDS
        """How long the first frame may paint before it shows a placeholder for the rest."""
        self._is_first_frame = True
        self.busy = True
        """True if the last frame showed anything unfinished."""
        self._pictures: dict[Chunk, pygame.Surface] = {}
        """The cached chunks, from the least recently shown to the most."""
        self._stale: set[Chunk] = set()
        """The cached chunks that are out of date, and are shown only until they are repainted."""
        self._in_progress: tuple[Chunk, Generator[None, None, pygame.Surface]] | None = None
        self._last_scale = 0.0
        """The last frame's scale. A frame that brings a new scale or board has enough to do without painting."""
        self._finished_for: tuple[float, ...] | None = None
        """The state of the camera for which spare time has nothing more to paint."""
        self._idle_spells = 0
        """How often there has been spare time since the last frame. More than twice means that nothing is moving."""
        self._unprepared_materials: set[Material] = set()
        if art is None:
            for look in board.derived(palette_looks):
                self._unprepared_materials.update(material for material in (look.ground, look.solid) if material)

    def set_board(self, board: Board) -> None:
        """Shows another board, repainting only round the hexes that differ."""
        old = self.board
        self.board = board
        if board is old:
            return
        self._last_scale = 0
        if board.grid != old.grid:
            self._is_first_frame = True
            self._pictures.clear()
            self._stale.clear()
            self._mark_stale(None)
        else:
            self._mark_stale(changed_areas(old, board))

    def repaint_as(self, board: Board) -> None:
        """Shows another board of the same grid by repainting it all, which spares this frame the search for changes."""
        if board is not self.board:
            self.board = board
            self._last_scale = 0
            self._mark_stale(None)

    def set_style(self, style: MapStyle) -> None:
        """Repaints the map in another style."""
        if style != self.style:
            self.style = style
            self._mark_stale(None)

    def finish(self, camera: Camera) -> None:
        """Paints everything in view now, however long that takes."""
        for chunk in self._chunks_in(camera.scale, camera.map_viewport):
            if self._needs_painting(chunk):
                self._store(chunk, run_to_completion(self._start_painting(chunk)))

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        """Fills the camera's viewport with the map, using placeholders for any part that is not painted yet."""
        start = time.perf_counter()
        visible = self._chunks_in(camera.scale, camera.map_viewport)
        if self._is_first_frame and self.first_frame_seconds:
            self._paint_until(start + self.first_frame_seconds, self._visible_by_urgency(camera, visible))
        elif camera.scale == self._last_scale and not self._idle_spells:
            self._paint_until(start + FRAME_SECONDS, self._visible_by_urgency(camera, visible))
        self._is_first_frame = False
        self._last_scale = camera.scale
        self._idle_spells = 0
        self.busy = any(map(self._needs_painting, visible))
        if self.busy or self._has_spare_time_work(camera):
            spare_time.schedule(self, partial(self._use_spare_time, copy(camera), visible))
        with clipped(surface, camera.viewport):
            self._draw_chunks(surface, camera, visible)
        self._shrink_cache(2 * camera.viewport.width * camera.viewport.height + EXTRA_CACHED_PIXELS)

    def shown_again(self) -> None:
        """Notes a frame that showed a copy of the last one, so that the window is not taken to be idle."""
        self._idle_spells = 0

    def _has_spare_time_work(self, camera: Camera) -> bool:
        return bool(self._unprepared_materials) or self._finished_for != camera.state

    def _use_spare_time(self, camera: Camera, visible: list[Chunk], deadline: float) -> None:
        """Paints in and around the view until the deadline. Once that is done and nothing moves, prepares a texture."""
        if camera.grid != self.board.grid:
            return
        if time.perf_counter() < deadline:
            self._idle_spells += 1
            if self._paint_until(deadline, self._all_by_urgency(camera, visible)):
                self._finished_for = camera.state
                if self._unprepared_materials and self._idle_spells > 2:
                    prepare_texture(self._unprepared_materials.pop())
        if self._has_spare_time_work(camera):
            spare_time.schedule(self, partial(self._use_spare_time, camera, visible))

    def _chunks_in(self, scale: float, pixels: pygame.Rect) -> list[Chunk]:
        """The chunks that hold any of the map within some of its pixels. A map's own art may overhang it by a hex."""
        overhang = 0 if self.art is None else 2 * math.ceil(scale)
        whole_map = pygame.Rect((0, 0), map_pixel_size(self.board.grid, scale)).inflate(overhang, overhang)
        return chunks_covering(scale, pixels.clip(whole_map))

    def _needs_painting(self, chunk: Chunk) -> bool:
        return chunk not in self._pictures or chunk in self._stale

    def _visible_by_urgency(self, camera: Camera, visible: list[Chunk]) -> Iterator[Chunk]:
        """The visible chunks to paint: any that is half done, then the rest from the middle of the view outward."""
        middle = camera.map_viewport.center
        if self._in_progress and self._in_progress[0] in visible:
            yield self._in_progress[0]
        yield from sorted(filter(self._needs_painting, visible), key=lambda chunk: math.dist(chunk.rect.center, middle))

    def _all_by_urgency(self, camera: Camera, visible: list[Chunk]) -> Iterator[Chunk]:
        """The visible chunks, then those just out of view, then the placeholders for a wide area round the camera."""
        yield from self._visible_by_urgency(camera, visible)
        yield from self._chunks_in(camera.scale, camera.map_viewport.inflate(CHUNK_SIDE, CHUNK_SIDE))
        if camera.scale > PLACEHOLDER_SCALE:
            surroundings = pygame.Rect((0, 0), PLACEHOLDER_AREA)
            surroundings.center = round(camera.focus[0] * PLACEHOLDER_SCALE), round(camera.focus[1] * PLACEHOLDER_SCALE)
            yield from self._chunks_in(PLACEHOLDER_SCALE, surroundings)

    def _start_painting(self, chunk: Chunk) -> Generator[None, None, pygame.Surface]:
        return paint_in_steps(self.board, chunk.scale, chunk.rect, self.art, self.style)

    def _paint_until(self, deadline: float, chunks: Iterator[Chunk]) -> bool:
        """Paints those of the chunks that need it, in order. Returns True if it got through them by the deadline."""
        for chunk in filter(self._needs_painting, chunks):
            if self._in_progress is None or self._in_progress[0] != chunk:
                self._in_progress = chunk, self._start_painting(chunk)
            try:
                while True:
                    next(self._in_progress[1])
                    if time.perf_counter() > deadline:
                        return False
            except StopIteration as finished:
                self._store(chunk, finished.value)
            if time.perf_counter() > deadline:
                return False
        return True

    def _store(self, chunk: Chunk, picture: pygame.Surface) -> None:
        self._pictures[chunk] = picture
        self._stale.discard(chunk)
        self._in_progress = None

    def _shrink_cache(self, most_pixels: int) -> None:
        """Drops the least recently shown chunks until the rest fit in `most_pixels`."""
        while len(self._pictures) * CHUNK_SIDE * CHUNK_SIDE > most_pixels:
            oldest = next(iter(self._pictures))
            del self._pictures[oldest]
            self._stale.discard(oldest)

    def _mark_stale(self, boxes: list[Box] | None) -> None:
        """Marks for repainting the chunks that touch some boxes on the plane, or with None, all chunks."""
        self._in_progress = None
        self._finished_for = None
        self.busy = True
        if boxes is None:
            self._stale.update(self._pictures)
            return
        for scale in {chunk.scale for chunk in self._pictures}:
            areas = [
                pygame.Rect(left * scale, top * scale, (right - left) * scale + 2, (bottom - top) * scale + 2)
                for left, top, right, bottom in boxes
            ]
            for chunk in self._pictures:
                if chunk.scale == scale and chunk.rect.collidelist(areas) >= 0:
                    self._stale.add(chunk)

    def _draw_chunks(self, surface: pygame.Surface, camera: Camera, visible: list[Chunk]) -> None:
        """Draws the backdrop round the visible chunks, placeholders for the unpainted ones, and then the rest."""
        origin = camera.origin
        places = [chunk.rect.move(origin) for chunk in visible]
        view = camera.viewport
        covered = places[0].unionall(places).clip(view) if places else pygame.Rect(view.topleft, (0, 0))
        for margin in (
            (view.left, view.top, view.width, covered.top - view.top),
            (view.left, covered.bottom, view.width, view.bottom - covered.bottom),
            (view.left, covered.top, covered.left - view.left, covered.height),
            (covered.right, covered.top, view.right - covered.right, covered.height),
        ):
            surface.fill(self.style.backdrop, margin)
        if missing := [chunk.rect for chunk in visible if chunk not in self._pictures]:
            whole_map = pygame.Rect((0, 0), map_pixel_size(self.board.grid, camera.scale))
            gap = missing[0].unionall(missing).clip(surface.get_clip().move(-origin[0], -origin[1]))
            if not whole_map.contains(gap):
                surface.fill(self.style.backdrop, gap.move(origin))
            if gap_on_map := gap.clip(whole_map):
                self._draw_placeholder(surface, camera, gap_on_map)
        for chunk, place in zip(visible, places, strict=True):
            if chunk in self._pictures:
                self._pictures[chunk] = self._pictures.pop(chunk)  # Makes it the most recently shown.
                surface.blit(self._pictures[chunk], place)

    def _draw_placeholder(self, surface: pygame.Surface, camera: Camera, gap: pygame.Rect) -> None:
        """Fills the map's pixels `gap` by stretching chunks of other scales, over the overview if they leave holes."""
        substitutes: list[Chunk] = []
        for scale in self._placeholder_scales(camera.scale):
            needed = self._chunks_in(scale, _scale_rect(gap, scale / camera.scale).inflate(2, 2))
            substitutes += [chunk for chunk in needed if chunk in self._pictures]
            if all(chunk in self._pictures for chunk in needed):
                break
        else:
            overview = paint_overview(self.board, camera.scale, gap, self.style.backdrop, coarseness=6)
            _blit_stretched(overview, surface, gap.move(camera.origin))
        for chunk in reversed(substitutes):
            rect = chunk.rect
            ratio = camera.scale / chunk.scale
            place = _scale_rect(rect, ratio).clip(gap)
            if chunk.scale != substitutes[0].scale and self._covers(substitutes[0].scale, place, camera):
                continue
            if source := _scale_rect(place, 1 / ratio).clip(rect):
                part = self._pictures[chunk].subsurface(source.move(-rect.x, -rect.y))
                _blit_stretched(part, surface, place.move(camera.origin))

    def _covers(self, scale: float, pixels: pygame.Rect, camera: Camera) -> bool:
        """True if the cached chunks of some scale hold all of the map's `pixels` at the camera's scale."""
        needed = self._chunks_in(scale, _scale_rect(pixels, scale / camera.scale).inflate(2, 2))
        return all(chunk in self._pictures for chunk in needed)

    def _placeholder_scales(self, wanted: float) -> list[float]:
        """The cached scales to stretch to `wanted`: the nearest that has many chunks, and then PLACEHOLDER_SCALE."""
        counts = Counter(chunk.scale for chunk in self._pictures)
        usable = [scale for scale in counts if MIN_TEXTURED_SCALE <= scale <= 1.6 * wanted and scale != wanted]
        if not usable:
            return []
        best = min(usable, key=lambda scale: (counts[scale] < 12, abs(math.log(scale / wanted))))
        if best != PLACEHOLDER_SCALE and PLACEHOLDER_SCALE in usable:
            return [best, PLACEHOLDER_SCALE]
        return [best]


def _scale_rect(rect: pygame.Rect, ratio: float) -> pygame.Rect:
    """A rectangle with each edge multiplied by `ratio` and rounded, so that adjacent ones stay adjacent."""
    left = round(rect.left * ratio)
    top = round(rect.top * ratio)
    return pygame.Rect(left, top, round(rect.right * ratio) - left, round(rect.bottom * ratio) - top)


def _blit_stretched(picture: pygame.Surface, surface: pygame.Surface, place: pygame.Rect) -> None:
    """Stretches a picture over `place`: straight onto `surface` if possible, as new memory costs more than scaling."""
    if picture.get_masks() == surface.get_masks():
        pygame.transform.scale(picture, place.size, surface.subsurface(place))
    else:
        surface.blit(pygame.transform.scale(picture, place.size), place)
