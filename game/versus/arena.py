"""The ground of a Versus match: a map, a start for each seat, and a centre to fight over."""

from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.base.faults import BadInputError, Fault
from game.base.hexes import Hex, disc, distance
from game.base.quick_dataclass import dataclass
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.mapgen.symmetric import CENTRE_RADIUS, START_RADIUS, symmetric_map
from game.model.board import Board
from game.model.definitions import GameData, UnitType
from game.model.scenario import Scenario
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, distance_field
from game.rules.movement.terrain import can_stand
from game.rules.movement.terrain_table import footing

WALKS_TO_CENTRE = range(8, 25, 2)
"""The lengths of walk, in steps of open ground, that are tried for the starts on a map that has none."""
LEAST_GAP = 2 * START_RADIUS + 2
"""The fewest hexes between the middles of two starts."""
CENTRES_TRIED = 12

Area = tuple[Hex, ...]


@dataclass(frozen=True)
class Arena:
    """A map made ready for some number of seats."""

    title: str
    board: Board
    game_data: GameData
    starts: tuple[Area, ...]
    """Each seat's deployment zone."""
    centre: Area
    is_symmetric: bool = False
    """True if the map is known to be the same from every seat."""
    map_path: str = ""
    """The path of the map, if it has art of its own."""


def can_field(arena: Arena, unit_type: UnitType) -> bool:
    """True if every start has ground that a type of unit can stand on. A boat needs water, for one."""
    gait = gait_of_type(unit_type, arena.board)
    return not gait.crosses or all(any(can_stand(arena.board, gait, at) for at in start) for start in arena.starts)


def generated_arena(biome: str, seats: int, seed: int) -> Arena:
    """A new map that is the same from every seat."""
    board, starts, centre = symmetric_map(biome, seats, seed, shipped_data())
    zones = tuple(tuple(disc(start, START_RADIUS)) for start in starts)
    title = biome.replace("_", " ").capitalize()
    return Arena(title, board, shipped_data(), zones, tuple(disc(centre, CENTRE_RADIUS)), is_symmetric=True)


def arena_from_file(path: Path, seats: int) -> Arena:
    """The ground and data tables of a map or a scenario, without its units and items."""
    scenario = load_scenario(path)
    zones = _written_zones(scenario, seats) or _chosen_zones(scenario.board, seats)
    if zones is None:
        fault = Fault(str(path), "", f"has no room for {seats} starts", "Choose a larger or more open map.")
        raise BadInputError(fault)
    starts, centre = zones
    settings = scenario.settings
    return Arena(settings.title, scenario.board, scenario.game_data, starts, centre, map_path=settings.map_path)


def _written_zones(scenario: Scenario, seats: int) -> tuple[tuple[Area, ...], Area] | None:
    """The starts and the centre of a scenario in which just so many sides deploy apart and contest one zone."""
    zones = {zone.name: zone.hexes for zone in scenario.zones}
    starts = list(dict.fromkeys(side.deploy for side in scenario.settings.sides.values() if side.deploy))
    held = {objective.zone for objective in scenario.settings.objectives if objective.kind == "hold"}
    if len(starts) != seats or len(held) != 1:
        return None
    return tuple(zones[name] for name in starts), zones[held.pop()]


def _chosen_zones(board: Board, seats: int) -> tuple[tuple[Area, ...], Area] | None:
    """A centre near the middle of a map, and starts that are far apart and an equal walk from it. None if none fit."""
    grid = board.grid
    middle = grid.hex_at(grid.first_column + grid.columns // 2, grid.first_row + grid.rows // 2)
    is_solid = board.spread(lambda ground: board.terrains[ground.terrain].solid).astype(bool)
    is_roomy = footing(board, 1) & ~is_solid
    untried = [at for at in disc(middle, max(WALKS_TO_CENTRE)) if at in board and is_roomy[board.index(at)]]
    gait = gait_of_type(shipped_data().units["soldier"], board)
    for _ in range(CENTRES_TRIED):
        if not untried:
            break
        centre = untried[0]
        walks = distance_field(board, gait, [centre])
        choices = []
        for walk in WALKS_TO_CENTRE:
            indices = np.flatnonzero(is_roomy & (abs(walks - walk) <= 1)).tolist()
            if indices:
                choices.append(_far_apart([board.hex_of(index) for index in indices], seats))
        starts = max(choices, key=_least_gap, default=None)
        if starts and _least_gap(starts) >= LEAST_GAP:
            is_reached = walks < NO_ROUTE
            zones = tuple(_area(board, start, START_RADIUS, is_reached) for start in starts)
            return zones, _area(board, centre, CENTRE_RADIUS, is_reached)
        untried = [at for at in untried if distance(at, centre) > START_RADIUS]
    return None


def _area(board: Board, middle: Hex, radius: int, is_reached: NDArray[np.bool_]) -> Area:
    """The hexes round `middle` from which a person can walk to the centre."""
    return tuple(at for at in disc(middle, radius) if at in board and is_reached[board.index(at)])


def _far_apart(candidates: list[Hex], count: int) -> list[Hex]:
    """Some of the candidates, well spread. Each in turn is moved to the place that is farthest from the others."""
    chosen = [candidates[0]]
    for _ in range(count**2):
        if len(chosen) == count:
            chosen.pop(0)
        chosen.append(max(candidates, key=lambda at: min(distance(at, other) for other in chosen)))
    return sorted(chosen)


def _least_gap(hexes: list[Hex]) -> int:
    return min(distance(a, b) for a, b in combinations(hexes, 2))
