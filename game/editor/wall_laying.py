"""Lays a plan's thin walls and doors onto hexes, so that no room leaks and no doorway closes.

A line *cuts* each step between two hexes that it crosses. No room leaks as long as each cut step has a wall at one of
its ends. The nearer end is taken first. Where that closes a way which the plan has open, the wall moves to the other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from heapq import heappop, heappush
from math import dist

from game.base.grid import Grid, Point
from game.base.hexes import Hex, disc, neighbours
from game.editor.wall_crossings import Crossing, crossings
from game.files.universal_vtt import Portal, PortalKind

_OVERSHOOT = 0.15
"""Lines are made this much longer, in hexes, which closes the hairline gaps that drawing programs leave."""
_SMALLEST_ROOM = 3
"""A pocket of fewer hexes than this is not worth moving a wall for, unless it has a door."""
_DOOR_SEARCH_RADIUS = 2


class LaidWalls:
    """The hexes of a plan's `walls` and `portals`. Points are on the grid's plane."""

    def __init__(self, grid: Grid, walls: Sequence[tuple[Point, Point]], portals: Sequence[Portal]) -> None:
        self.grid = grid
        self._hexes = frozenset(grid)
        self.walls: set[Hex] = set()
        self.portals: dict[Hex, PortalKind] = {}
        self.closed_ways: list[Hex] = []
        """A hex beside each doorway or passage that is too cramped to be kept open."""
        self._cut: dict[Hex, set[Hex]] = defaultdict(set)
        """For each hex, the neighbours that a wall or a portal parts it from."""
        self._doorways: set[frozenset[Hex]] = set()
        """The cut steps that lead through a portal's hex."""
        self._kept_open: set[Hex] = set()
        self._cut_by_walls = {frozenset(step) for start, end in walls for step in crossings(grid, start, end)}

        portal_lines = [(portal.start, portal.end) for portal in portals]
        cut_by_portals = {frozenset(step) for line in portal_lines for step in crossings(grid, *line)}
        steps = [step for line in (*walls, *portal_lines) for step in crossings(grid, *line, _OVERSHOOT)]
        self._set_cut(steps)
        self._rooms = _regions(grid, self._steps_from)
        """The hexes of each room, with every portal shut. The outdoors is one too."""
        self._room_of = {at: number for number, room in enumerate(self._rooms) for at in room}

        # An overshoot that closes no gap would only narrow the room that it pokes into.
        truly_cut = self._cut_by_walls | cut_by_portals
        steps = [step for step in steps if frozenset(step) in truly_cut or self._parts_rooms(step)]
        self._set_cut(steps)
        solid = self._insides_of_walls({at for step in cut_by_portals - self._cut_by_walls for at in step})
        self.walls = solid | {step.near for step in steps if step.far not in solid}
        self._clear_passages(solid)
        for portal in portals:
            self._lay_portal(portal)
        self._reopen_ways()

    def indoors(self) -> set[Hex]:
        """The hexes of the rooms that walls and portals shut off from the edge of the map, with those round them."""
        rooms: set[Hex] = set()
        for room in self._rooms:
            if all(to in self._room_of for at in room for to in neighbours(at)):
                rooms |= room
        around = {to for at in rooms for to in neighbours(at) if to in self.walls or to in self.portals}
        return rooms | around

    def _set_cut(self, steps: list[Crossing]) -> None:
        self._cut.clear()
        for near, far in steps:
            self._cut[near].add(far)
            self._cut[far].add(near)

    def _parts_rooms(self, step: Crossing) -> bool:
        return self._room_of[step.near] != self._room_of[step.far]

    def _beside(self, at: Hex) -> list[Hex]:
        return [to for to in neighbours(at) if to in self._hexes]

    def _steps_from(self, at: Hex) -> list[Hex]:
        """The neighbours that can be reached on the plan itself, whatever hexes its walls have taken."""
        cut = self._cut.get(at, ())
        return [to for to in self._beside(at) if to not in cut or frozenset((at, to)) in self._doorways]

    def _insides_of_walls(self, beside_portals: set[Hex]) -> set[Hex]:
        """The hexes that are taken to lie inside thick walls, since they are in a room that no portal leads to.

        They are those that face a room which has a portal, and all of any sliver with no hex clear of every line.
        """
        entered = {self._room_of[at] for at in beside_portals}
        sealed = [room for number, room in enumerate(self._rooms) if number not in entered]
        slivers = {at for room in sealed if room <= self._cut.keys() for at in room}
        facing = {to for at, across in self._cut.items() if self._room_of[at] in entered for to in across}
        return slivers | {at for at in facing if self._room_of[at] not in entered}

    def _clear_passages(self, solid: set[Hex]) -> None:
        """Keeps open each hex of a passage so narrow that a line runs beside it and all its neighbours."""
        beside_lines = self._cut.keys() - solid
        narrow = {at for at in beside_lines if beside_lines.issuperset(self._steps_from(at))}
        for passage in _regions(sorted(narrow), lambda at: narrow.intersection(self._steps_from(at))):
            for at in sorted(passage):
                if len(passage) >= _SMALLEST_ROOM and self._can_open(at):
                    self._open(at)

    def _lay_portal(self, portal: Portal) -> None:
        """Makes a way between the rooms on either side of a portal, near its middle, and widens that to its width."""
        middle = ((portal.start[0] + portal.end[0]) / 2, (portal.start[1] + portal.end[1]) / 2)
        under_middle = self.grid.hex_under(*middle)

        def distance_of(step: Crossing) -> float:
            return 2 * dist(self.grid.centre(step.near), middle) + dist(self.grid.centre(step.far), middle)

        around = disc(under_middle, _DOOR_SEARCH_RADIUS)
        steps = sorted((Crossing(at, to) for at in around for to in sorted(self._cut.get(at, ()))), key=distance_of)
        own_steps = sorted(crossings(self.grid, portal.start, portal.end), key=distance_of)
        # A step that cuts a corner as well leads to the wrong room. A narrow portal may cut no step at all.
        telling = [step for step in own_steps if frozenset(step) not in self._cut_by_walls]
        telling += [step for step in steps if self._parts_rooms(step)] + steps
        if not telling:
            return
        rooms = {self._room_of[at] for at in telling[0]}
        between_rooms = (step for step in steps if {self._room_of[at] for at in step} == rooms)
        if not any(self._try_doorway(step, portal) for step in between_rooms):
            self.closed_ways.append(under_middle)
        for step in own_steps:
            through = self._ways_through(step)
            is_between_rooms = {self._room_of[at] for at in step} == rooms and through == self._cut[step.near]
            if step.near in self.walls and is_between_rooms and self.portals.keys().isdisjoint(through):
                self._make_portal(step.near, portal.kind, through)

    def _ways_through(self, step: Crossing) -> set[Hex]:
        """The hexes to which a portal on a step's near hex would lead: those in the same room as its far one."""
        return {to for to in self._cut[step.near] if self._room_of[to] == self._room_of[step.far]}

    def _try_doorway(self, step: Crossing, portal: Portal) -> bool:
        """Puts a portal on a step's near hex, with a clear hex before and behind it. False if there is no room."""
        door, beyond = step
        through = self._ways_through(step)
        to_be_walled = (self._cut[door] - through) | (set(self._across_walls_from(beyond)) - {door})
        if door in self.portals or to_be_walled & self._kept_open:
            return False
        clear = [to for to in self._steps_from(door) if to not in to_be_walled | through and self._can_open(to)]
        if not clear:
            return False
        before = max(clear, key=lambda at: (at not in self.walls, _distance_from_line(self.grid.centre(at), portal)))
        self._make_portal(door, portal.kind, through)
        for at in (door, beyond, before):
            self._open(at)
        return True

    def _make_portal(self, at: Hex, kind: PortalKind, through: Iterable[Hex]) -> None:
        self.portals[at] = kind
        self._doorways.update(frozenset((at, to)) for to in through)
        self.walls.discard(at)
        self._kept_open.add(at)

    def _across_walls_from(self, at: Hex) -> list[Hex]:
        return [to for to in self._cut.get(at, ()) if frozenset((at, to)) not in self._doorways]

    def _can_open(self, at: Hex) -> bool:
        return self._kept_open.isdisjoint(self._across_walls_from(at))

    def _open(self, at: Hex) -> None:
        """Clears a hex for good, and moves any wall that it held to the other side of the line."""
        self.walls.discard(at)
        self._kept_open.add(at)
        self.walls.update(self._across_walls_from(at))

    def _reopen_ways(self) -> None:
        """Joins up again whatever is joined on the plan, and has been parted by the width of the walls."""
        for region in _regions(self.grid, self._steps_from):
            parts = self._parts_of(region)
            while len(parts) > 1 and self._join_smallest(parts):
                parts = self._parts_of(region)
            self.closed_ways += [min(part) for part in parts[:-1]]

    def _parts_of(self, region: set[Hex]) -> list[set[Hex]]:
        """The parts of a region that walls have parted from each other, smallest first, leaving out mere pockets."""
        clear = sorted(region - self.walls)
        parts = _regions(clear, lambda at: (to for to in self._steps_from(at) if to not in self.walls))
        worth_joining = (part for part in parts if len(part) >= _SMALLEST_ROOM or part & self._kept_open)
        return sorted(worth_joining, key=len)

    def _join_smallest(self, parts: list[set[Hex]]) -> bool:
        """Opens a way from each part but the largest to another. False if not one could be opened."""
        has_opened = False
        for part in parts[:-1]:
            others = [other for other in parts if other is not part]
            for at in self._cheapest_way(part, others):
                if self._can_open(at):
                    has_opened = has_opened or at not in self._kept_open
                    self._open(at)
        return has_opened

    def _cheapest_way(self, part: set[Hex], others: list[set[Hex]]) -> list[Hex]:
        """The fewest hexes that must be clear for a part to join any of the others. None if there is no way."""
        came_from: dict[Hex, Hex | None] = dict.fromkeys(part - self.walls)
        waiting = sorted((0, at) for at in came_from)
        while waiting:
            length, at = heappop(waiting)
            if at not in self.walls and any(at in other for other in others):
                way = [at]
                while (earlier := came_from[way[-1]]) is not None:
                    way.append(earlier)
                return way
            for to in self._steps_from(at):
                if to not in came_from and (to not in self.walls or self._can_open(to)):
                    came_from[to] = at
                    heappush(waiting, (length + 1, to))
        return []


def _distance_from_line(point: Point, portal: Portal) -> float:
    """In proportion to how far a point is from the line on which a portal lies."""
    (x1, y1), (x2, y2) = portal.start, portal.end
    return abs((x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1))


def _regions(hexes: Iterable[Hex], steps_from: Callable[[Hex], Iterable[Hex]]) -> list[set[Hex]]:
    """The groups into which some hexes fall, when each is joined to those that it can step to."""
    seen: set[Hex] = set()
    regions = []
    for start in hexes:
        if start in seen:
            continue
        region = {start}
        waiting = [start]
        while waiting:
            for to in steps_from(waiting.pop()):
                if to not in region:
                    region.add(to)
                    waiting.append(to)
        seen |= region
        regions.append(region)
    return regions
