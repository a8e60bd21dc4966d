"""Everything that one hex sees, exactly as `sees` would say of each.

A hex's bearing is its place on its ring ÷ its distance, from 0 to 6. A line passes through place p of ring i just when
its bearing is within 1/2i of p/i. So, with the lines sorted by bearing, an obstacle shades one run of them. Obstacles
are taken in bands, nearest first, and a line is dropped once it has been stopped or has arrived.

Equal fractions divide to equal floats, and unequal ones here differ by far more than rounding, so all this is exact.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import OFF_MAP, Board
from game.rules.sight.fan import Floats, below_horizon
from game.rules.sight.lines import Integers, forks, polar
from game.rules.sight.obstacles import NO_SMOKE, SMOKE_OPACITY, Obstacles, obstacles

_BYTES_KEPT = 32_000_000
_NARROWEST_BAND = 16
_CROSSINGS_AT_ONCE = 80_000
_SLICES = 16
"""To a sextant. A hex at least this far away lies within its own slice of bearings and the two beside it."""
_NUMBER_BITS = 24
"""A ray's key is its bearing above this many bits of its hex's number, so that one plain sort orders both."""
_BEARING_SCALE = 2.0**28


class _Rays(NamedTuple):
    """Lines from the eye, in order of bearing. `slope` is centimetres a hex; `clear` is the opacity it can yet bear."""

    key: Integers
    length: Integers
    slope: Floats
    clear: Floats


class _Screens(NamedTuple):
    """Things that add `opacity` to the rays that pass below `slope` between the two keys of `edges`."""

    ring: Integers
    edges: Integers
    slope: Floats
    opacity: Integers


def field_of_view(
    board: Board, at: Hex, eye_height: int, target_height: int, smoke: frozenset[Hex] = NO_SMOKE
) -> NDArray[np.bool_]:
    """Read-only flat array: whether an eye `eye_height` cm above `at` sees `target_height` cm above each hex."""
    ground = obstacles(board, smoke)
    look = (at, eye_height, target_height)
    field = ground.fields.get(look)
    if field is None:
        field = np.zeros(board.surface.size, bool)
        if at in board:
            field[_seen(board, ground, *look)] = field[board.index(at)] = True
        field.flags.writeable = False
        make_room(ground.fields, _BYTES_KEPT // field.nbytes)
        ground.fields[look] = field
    return field


def _seen(board: Board, ground: Obstacles, at: Hex, eye_height: int, target_height: int) -> Integers:
    """The flat indices of the hexes in sight."""
    index, q, r = board.derived(_map_then_rim)
    ring, place = polar(q - at.q, r - at.r)
    length = np.maximum(ring, 1)
    bearing = place / length
    start = board.index(at)
    eye = board.surface_at(at) + eye_height
    on_map = slice(board.cells.size)
    levels = ground.surface.take(index[on_map]) + target_height
    slope = (levels - eye) / length[on_map]
    hopeful = (~below_horizon(board, start, eye, length[on_map], bearing[on_map], slope)).nonzero()[0]
    if not hopeful.size:
        return hopeful
    targets = index.take(hopeful)
    levels = levels.take(hopeful)
    clear = float(ground.limit - SMOKE_OPACITY * (ground.smoke_top.item(start) > eye))
    clears = clear - SMOKE_OPACITY * (ground.smoke_top.take(targets) > levels)
    rays = _rays(length.take(hopeful), place.take(hopeful), slope.take(hopeful), clears)
    crossed = _crossed(ring, bearing, hopeful)
    lowest = min(eye, int(levels.min()))
    screens = _screens(ground, index.take(crossed), ring.take(crossed), place.take(crossed), eye, lowest)
    return targets.take(_arriving(rays, screens))


def _arriving(rays: _Rays, screens: _Screens) -> Integers:
    """The numbers of the rays that get through."""
    arrived = []
    near = 1
    while rays.key.size:
        far = near + max(_NARROWEST_BAND, _CROSSINGS_AT_ONCE // rays.key.size)
        band = slice(*screens.ring.searchsorted(np.array([near, far], np.int32)))
        _shade(rays, _Screens._make(field[band] for field in screens))
        lit = rays.clear > 0
        ended = rays.length <= far
        arrived.append(rays.key[(lit & ended).nonzero()[0]])
        going = (lit & ~ended).nonzero()[0]
        rays = _Rays._make(field.take(going) for field in rays)
        near = far
    numbers: Integers = np.concatenate(arrived) & ((1 << _NUMBER_BITS) - 1)
    return numbers


def _crossed(ring: Integers, bearing: Floats, targets: Integers) -> Integers:
    """The hexes that lines to the targets may cross: the nearest, and those short of a target near their bearing."""
    slices = (bearing * _SLICES).astype(np.intp)
    farthest = np.full(6 * _SLICES, _SLICES, ring.dtype)
    np.maximum.at(farthest, slices.take(targets), ring.take(targets))
    around = np.concatenate([farthest[-1:], farthest, farthest[:1]])
    return np.flatnonzero(ring < np.maximum(farthest, np.maximum(around[:-2], around[2:])).take(slices))


def _key(place: Integers, ring: Integers) -> Integers:
    return (place / ring * _BEARING_SCALE).astype(np.int64) << (_NUMBER_BITS + 1)


def _rays(length: Integers, place: Integers, slope: Floats, clear: Floats) -> _Rays:
    """A ray to each hex and, where its two lines differ, a second a hair before it, so that ties go both ways."""
    keys = _key(place, length) + np.arange(length.size)
    keys = np.concatenate([keys, keys.take(forks(length, place).nonzero()[0]) - (1 << _NUMBER_BITS)])
    keys.sort()
    number = keys & ((1 << _NUMBER_BITS) - 1)
    return _Rays(keys, length.take(number), slope.take(number), clear.take(number))


def _screens(ground: Obstacles, index: Integers, ring: Integers, place: Integers, eye: int, lowest: int) -> _Screens:
    """Every surface, top and cloud that stands above `lowest`, ring by ring."""
    tall = ((ground.ceiling.take(index) > lowest) & (ring > 0)).nonzero()[0]
    ring = ring.take(tall)
    place = place.take(tall)
    seam = (place == 0).nonzero()[0]  # These straddle bearing 0, so they stand at bearing 6 too.
    tall = np.concatenate([tall, tall[seam]])
    place = np.concatenate([place, 6 * ring[seam]])
    ring = np.concatenate([ring, ring[seam]])
    order = np.argsort(ring.astype(np.int64) << 16 | place)
    at = index.take(tall.take(order))

    heights = np.stack([ground.surface.take(at), ground.top.take(at), ground.smoke_top.take(at)], axis=1)
    opacities = np.stack(np.broadcast_arrays(ground.limit, ground.opacity.take(at), SMOKE_OPACITY), axis=1)
    real = ((heights > lowest) & (opacities > 0)).ravel().nonzero()[0]
    owner = order.take(real // 3)
    ring = ring.take(owner)
    place = place.take(owner)
    edges = np.stack([_key(2 * place + side, 2 * ring) for side in (-1, 1)], axis=1)
    return _Screens(ring, edges, (heights.take(real) - eye) / ring, opacities.take(real))


def _shade(rays: _Rays, screens: _Screens) -> None:
    """Takes the screens' opacity from the rays that they shade, passing over a screen that all its rays clear."""
    edges = rays.key.searchsorted(screens.edges)
    first, last = edges.T
    lowest = np.minimum.reduceat(np.append(rays.slope, np.inf), edges.ravel())[::2]
    counts = (last - first) * (lowest < screens.slope)
    ends = counts.cumsum()
    if not ends.size or not ends[-1]:
        return
    ray = np.arange(ends[-1]) + (last - ends).repeat(counts)
    shaded = rays.slope.take(ray) < screens.slope.repeat(counts)
    shaded &= rays.length.take(ray) > screens.ring.repeat(counts)
    rays.clear[:] -= np.bincount(ray, screens.opacity.repeat(counts) * shaded, rays.key.size)


def _map_then_rim(board: Board) -> tuple[Integers, Integers, Integers]:
    """The flat index, q and r of every hex of the map, and then of the hexes just off it."""
    on_map = board.surface != OFF_MAP
    rim = np.logical_or.reduce([np.roll(on_map, stride) for stride in board.strides]) & ~on_map
    index = np.concatenate([np.flatnonzero(on_map), np.flatnonzero(rim)])
    r, q = np.divmod(index.astype(np.int32), board.width)
    return index, q + board.corner.q, r + board.corner.r
