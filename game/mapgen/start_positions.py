"""Chooses the hexes on which the units of a skirmish start."""

from collections.abc import Iterator
from random import Random

from game.base.hexes import Hex, disc, distance
from game.model.battle_map import BattleMap
from game.rules.movement.terrain_table import footing
from game.rules.sight.line_of_sight import sees

HIDING_RADIUS = 8
"""The farthest that a civilian hides from the middle of the map, in hexes."""
GAP_BETWEEN_CIVILIANS = 3
GAP_BETWEEN_HAZARDS = 4
LOOKOUT_SPACING = 7
"""A hiding place is checked for sight from one in this many hexes of the aliens' zone."""
EYE_HEIGHT = 200
"""In centimetres."""


class StartPositions:
    """Hands out starting hexes on a generated map, with room for each unit to stand and a gap between units."""

    def __init__(self, battle_map: BattleMap, dice: Random) -> None:
        self._map = battle_map
        self._dice = dice
        self._taken: set[Hex] = set()

    def take_in_zone(self, zone: str, radius: int = 0) -> Hex:
        """Reserves and returns a free hex for a unit of `radius`: in a zone, or as near to it as possible."""
        board = self._map.board
        can_stand = footing(board, radius)

        def is_free(at: Hex) -> bool:
            has_room = can_stand[board.index(at)] and self._is_open(at)
            return bool(has_room) and self._taken.isdisjoint(disc(at, radius))

        chosen = next(filter(is_free, self._candidates(zone)))
        self._taken.update(disc(chosen, radius + 1))
        return chosen

    def take_hiding_place(self) -> Hex:
        """Reserves and returns the free hex near the map's centre that is least seen from the aliens' zone."""
        board = self._map.board
        centre = self._map.zone("centre")
        nearby = disc(centre[len(centre) // 2], HIDING_RADIUS)
        free = [at for at in nearby if at in board and at not in self._taken and self._is_open(at)]
        lookouts = self._map.zone("aliens")[::LOOKOUT_SPACING]

        def exposure(at: Hex) -> float:
            seen_from = [lookout for lookout in lookouts if sees(board, lookout, EYE_HEIGHT, at, EYE_HEIGHT)]
            tie_break = self._dice.random()
            return len(seen_from) + tie_break

        chosen = min(free, key=exposure)
        self._taken.update(disc(chosen, GAP_BETWEEN_CIVILIANS))
        return chosen

    def take_open_ground(self, count: int) -> list[Hex]:
        """Reserves and returns up to `count` scattered hexes of open ground, between the centre and the aliens."""
        board = self._map.board
        centre = self._map.zone("centre")
        aliens = self._map.zone("aliens")
        start = centre[len(centre) // 2]
        end = aliens[len(aliens) // 2]
        length = distance(start, end)
        between = [at for at in disc(start, length) if at in board and distance(at, end) <= length]
        self._dice.shuffle(between)
        chosen: list[Hex] = []
        for at in between:
            is_open = all(near in board and board.ground(near).terrain == "flat" for near in disc(at, 1))
            if is_open and not board.ground(at).ceiling and len(chosen) < count and self._taken.isdisjoint(disc(at, 1)):
                chosen.append(at)
                self._taken.update(disc(at, GAP_BETWEEN_HAZARDS))
        return chosen

    def _is_open(self, at: Hex) -> bool:
        """True unless a hex is solid, a door or a window."""
        terrain = self._map.board.terrain(at)
        return not (terrain.solid or terrain.door or terrain.barrier)

    def _candidates(self, zone: str) -> Iterator[Hex]:
        """Hexes in order of preference: a loose ring about the zone's middle, its other hexes, then the whole map."""
        hexes = self._map.zone(zone)
        middle = hexes[len(hexes) // 2]

        def distance_from_ring(at: Hex) -> float:
            jitter = 3 * self._dice.random()
            return abs(distance(at, middle) - 2) + jitter

        yield from sorted(hexes, key=distance_from_ring)
        yield from sorted(self._map.board.grid, key=lambda at: distance(at, middle))
