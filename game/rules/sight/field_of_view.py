"""Every hex that can be seen from one hex, exactly as `sees` would say of each, but far faster.

Hexes are given by their ring round the eye and their place on that ring. A hex's *bearing* is its place ÷ its ring,
from 0 to 6. A *ray* is a line from the eye to a hex, and a *blocker* is a surface, terrain or cloud that may dim it.

1. `fan.py` rules out most of the hexes that are behind hills and buildings.
2. The rays to the other hexes are sorted by bearing. A ray passes through place p of ring i just when its bearing is
   within 1/2i of p/i, so each blocker covers one unbroken run of the sorted rays.
3. Blockers are applied in bands of rings, nearest first. A ray is dropped once it has been stopped or has arrived.
4. Any ray that got through, and is high enough to meet a ceiling, is followed once more by `sees_many`.

Equal fractions divide to equal floats, and unequal ones here differ by far more than rounding, so all this is exact.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.base.caches import make_room
from game.base.hexes import Hex
from game.model.board import OFF_MAP, Board
from game.rules.sight.fan import Floats, below_horizon
from game.rules.sight.line_of_sight import sees_many
from game.rules.sight.lines import Integers, forks, polar
from game.rules.sight.obstacles import NO_SMOKE, SMOKE_OPACITY, Obstacles, obstacles

_MOST_BYTES_CACHED = 32_000_000
_FEWEST_RINGS_PER_BAND = 16
_CROSSINGS_PER_BAND = 80_000
"""A band has about this many rings ÷ the rays that are left, which bounds the size of its arrays."""
_SECTORS_PER_SIDE = 16
"""Sectors of bearing in each sixth of the view. A hex at least this far away spans no more than three sectors."""
_NUMBER_BITS = 24
"""A ray's key holds its bearing above this many bits of its target's number, so that one plain sort orders both."""
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_BEARING_SCALE = 2.0**28
"""Turns a bearing into a whole number for a key."""
_PLACE_BITS = 16
"""Enough for any place on a ring."""
_LAYERS = 3
"""A hex has up to three blockers: its surface, its terrain and its smoke."""


class _Rays(NamedTuple):
    """Lines from the eye, in order of bearing. Each field has an entry for each ray."""

    key: Integers
    length: Integers
    slope: Floats
    """Its rise in centimetres for each hex."""
    opacity_left: Floats
    """How much more opacity would stop it."""


class _Blockers(NamedTuple):
    """Things that dim rays, nearest ring first. Each field has an entry for each blocker."""

    ring: Integers
    edges: Integers
    """The two keys between which rays pass through its hex."""
    slope: Floats
    """It dims the rays whose slope is less than this."""
    opacity: Integers


def field_of_view(
    board: Board, at: Hex, eye_height: int, target_height: int, smoke: frozenset[Hex] = NO_SMOKE
) -> NDArray[np.bool_]:
    """Read-only flat array: whether an eye `eye_height` cm above `at` sees `target_height` cm above each hex."""
    ground = obstacles(board, smoke, at)
    question = (at, eye_height, target_height)
    field = ground.fields.get(question)
    if field is None:
        field = np.zeros(board.surface.size, bool)
        if at in board:
            visible = _visible_indices(board, ground, at, eye_height, target_height)
            field[visible] = True
            if ground.ceilings:
                highest = np.maximum(ground.levels(visible, target_height), board.surface_at(at) + eye_height)
                high = visible[highest >= ground.ceilings.lowest]
                field[high] = sees_many(board, board.index(at), eye_height, high, target_height, smoke)
            field[board.index(at)] = True
        field.flags.writeable = False
        make_room(ground.fields, _MOST_BYTES_CACHED // field.nbytes)
        ground.fields[question] = field
    return field


def _visible_indices(board: Board, ground: Obstacles, at: Hex, eye_height: int, target_height: int) -> Integers:
    """The flat indices of the hexes in sight."""
    index, q, r = board.derived(_map_and_rim_hexes)
    ring, place = polar(q - at.q, r - at.r)
    length = np.maximum(ring, 1)
    bearing = place / length
    start = board.index(at)
    eye = ground.level(start, eye_height)
    on_map = slice(board.cells.size)
    target_levels = ground.levels(index[on_map], target_height)
    slope = (target_levels - eye) / length[on_map]
    candidates = (~below_horizon(board, start, eye, length[on_map], bearing[on_map], slope)).nonzero()[0]
    if len(board.floors) > 1:
        candidates = candidates[board.floor[index[candidates]] == board.floor_at(at)]
    if not candidates.size:
        return candidates

    targets = index.take(candidates)
    target_levels = target_levels.take(candidates)
    opacity_limit = float(ground.limit)
    if ground.smoke_top.item(start) > eye:
        opacity_limit -= SMOKE_OPACITY
    opacity_left = opacity_limit - SMOKE_OPACITY * (ground.smoke_top.take(targets) > target_levels)
    rays = _sorted_rays(length.take(candidates), place.take(candidates), slope.take(candidates), opacity_left)

    crossed = _hexes_possibly_crossed(ring, bearing, candidates)
    lowest_level = min(eye, int(target_levels.min()))
    blockers = _blockers_in(ground, index.take(crossed), ring.take(crossed), place.take(crossed), eye, lowest_level)
    return targets.take(_targets_reached(rays, blockers))


def _targets_reached(rays: _Rays, blockers: _Blockers) -> Integers:
    """The target number of each ray that gets through."""
    arrived = []
    first_ring = 1
    while rays.key.size:
        end_ring = first_ring + max(_FEWEST_RINGS_PER_BAND, _CROSSINGS_PER_BAND // rays.key.size)
        band = slice(*blockers.ring.searchsorted(np.array([first_ring, end_ring], np.int32)))
        _dim_rays(rays, _Blockers._make(field[band] for field in blockers))
        unstopped = rays.opacity_left > 0
        ended = rays.length <= end_ring
        arrived.append(rays.key[(unstopped & ended).nonzero()[0]])
        continuing = (unstopped & ~ended).nonzero()[0]
        rays = _Rays._make(field.take(continuing) for field in rays)
        first_ring = end_ring
    numbers: Integers = np.concatenate(arrived) & _NUMBER_MASK
    return numbers


def _hexes_possibly_crossed(ring: Integers, bearing: Floats, targets: Integers) -> Integers:
    """The hexes that a ray may cross: all near the eye, and any nearer than a target in its own or the next sector."""
    sector = (bearing * _SECTORS_PER_SIDE).astype(np.intp)
    farthest = np.full(6 * _SECTORS_PER_SIDE, _SECTORS_PER_SIDE, ring.dtype)
    np.maximum.at(farthest, sector.take(targets), ring.take(targets))
    wrapped = np.concatenate([farthest[-1:], farthest, farthest[:1]])
    farthest_nearby = np.maximum(farthest, np.maximum(wrapped[:-2], wrapped[2:]))
    return np.flatnonzero(ring < farthest_nearby.take(sector))


def _bearing_key(place: Integers, ring: Integers) -> Integers:
    """The bearing part of a key. It leaves one spare bit, so that a key can lie between two neighbouring bearings."""
    return (place / ring * _BEARING_SCALE).astype(np.int64) << (_NUMBER_BITS + 1)


def _sorted_rays(length: Integers, place: Integers, slope: Floats, opacity_left: Floats) -> _Rays:
    """A ray to each target. One whose two lines differ gets a second of slightly less bearing, so ties go both ways."""
    keys = _bearing_key(place, length) + np.arange(length.size)
    second_keys = keys.take(forks(length, place).nonzero()[0]) - (1 << _NUMBER_BITS)
    keys = np.concatenate([keys, second_keys])
    keys.sort()
    number = keys & _NUMBER_MASK
    return _Rays(keys, length.take(number), slope.take(number), opacity_left.take(number))


def _blockers_in(
    ground: Obstacles, index: Integers, ring: Integers, place: Integers, eye: int, lowest_level: int
) -> _Blockers:
    """Every surface, terrain and cloud in some hexes that rises above `lowest_level`, below which no ray goes."""
    tall = ((ground.clear_above.take(index) > lowest_level) & (ring > 0)).nonzero()[0]
    ring = ring.take(tall)
    place = place.take(tall)
    on_seam = (place == 0).nonzero()[0]  # These straddle bearing 0, so they are listed again at bearing 6.
    tall = np.concatenate([tall, tall[on_seam]])
    place = np.concatenate([place, 6 * ring[on_seam]])
    ring = np.concatenate([ring, ring[on_seam]])
    order = np.argsort(ring.astype(np.int64) << _PLACE_BITS | place)
    at = index.take(tall.take(order))

    # [hex, layer]
    heights = np.stack([ground.surface.take(at), ground.top.take(at), ground.smoke_top.take(at)], axis=1)
    opacities = np.stack(np.broadcast_arrays(ground.limit, ground.opacity.take(at), SMOKE_OPACITY), axis=1)
    blocking = ((heights > lowest_level) & (opacities > 0)).ravel().nonzero()[0]
    hex_number = order.take(blocking // _LAYERS)
    ring = ring.take(hex_number)
    place = place.take(hex_number)
    edges = np.stack([_bearing_key(2 * place + side, 2 * ring) for side in (-1, 1)], axis=1)
    return _Blockers(ring, edges, (heights.take(blocking) - eye) / ring, opacities.take(blocking))


def _dim_rays(rays: _Rays, blockers: _Blockers) -> None:
    """Takes each blocker's opacity from the rays that pass through it, below its top, before they end."""
    runs = rays.key.searchsorted(blockers.edges)
    run_start, run_end = runs.T
    lowest_slope = np.minimum.reduceat(np.append(rays.slope, np.inf), runs.ravel())[::2]
    run_lengths = (run_end - run_start) * (lowest_slope < blockers.slope)  # 0 for a blocker that all its rays clear.
    running_total = run_lengths.cumsum()
    if not running_total.size or not running_total[-1]:
        return
    # From here, arrays have an entry for each crossing of a blocker by a ray.
    ray = np.arange(running_total[-1]) + (run_end - running_total).repeat(run_lengths)
    dimmed = rays.slope.take(ray) < blockers.slope.repeat(run_lengths)
    dimmed &= rays.length.take(ray) > blockers.ring.repeat(run_lengths)
    rays.opacity_left[:] -= np.bincount(ray, blockers.opacity.repeat(run_lengths) * dimmed, rays.key.size)


def _map_and_rim_hexes(board: Board) -> tuple[Integers, Integers, Integers]:
    """The flat index, q and r of every hex of the map, and then of the hexes just off it, which block sight."""
    on_map = board.surface != OFF_MAP
    rim = np.logical_or.reduce([np.roll(on_map, stride) for stride in board.strides]) & ~on_map
    index = np.concatenate([np.flatnonzero(on_map), np.flatnonzero(rim)])
    r, q = np.divmod(index.astype(np.int32), board.width)
    return index, q + board.corner.q, r + board.corner.r
