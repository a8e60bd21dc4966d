"""Checks that every unit has room where it starts: on the ground, or in a vehicle's seat."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.base.hexes import Hex, disc
from game.model.board import Board
from game.model.definitions import GameData
from game.model.gait import Gait
from game.model.scenario import MOST_UNITS, Placement
from game.rules.movement.gait import gait_of_type
from game.rules.movement.terrain import can_stand, may_enter
from game.rules.seating import vehicles_started_in


def room_faults(board: Board, game_data: GameData, starts: Sequence[Placement]) -> Iterator[tuple[int, str, str]]:
    """The index of each start that has no room or is one too many, with the fault and its fix."""

    def described(start: Placement) -> str:
        return f"the {game_data.units[start.unit].name} at {board.grid.name_of(start.at)}"

    vehicles = vehicles_started_in(game_data, board.metres_per_hex, starts)
    seats_taken = Counter[int]()
    occupants: dict[Hex, Placement] = {}
    for index, start in enumerate(starts):
        if index == MOST_UNITS:
            yield index, f"is past the limit of {MOST_UNITS} units", "Remove some."
        if index in vehicles:
            vehicle = starts[vehicles[index]]
            seats = game_data.units[vehicle.unit].seats
            seats_taken[vehicles[index]] += 1
            if seats_taken[vehicles[index]] > seats:
                yield index, f"{described(start)} has no seat in {described(vehicle)}", f"Put at most {seats} aboard."
            continue
        unit_type = game_data.units[start.unit]
        gait = gait_of_type(unit_type, board)
        footprint = disc(start.at, gait.radius)
        occupied = footprint if start.turn == 1 and start.ip != 0 and not start.reserve else []
        overlapped = [occupants[at] for at in occupied if at in occupants]
        cannot_stand = f"the {unit_type.name} cannot stand at {board.grid.name_of(start.at)}"
        if start.ip != 0 and not may_enter(board, gait, board.ground(start.at).terrain):
            yield index, cannot_stand, f"Move it to ground that it crosses: {', '.join(gait.crosses)}."
        elif not can_stand(board, Gait(radius=gait.radius), start.at):
            yield (
                index,
                cannot_stand,
                f"Move it to where all {len(footprint)} of its hexes are on the map, with no climb.",
            )
        elif overlapped:
            yield index, f"{described(start)} overlaps {described(overlapped[0])}", "Move one of them."
        occupants |= dict.fromkeys(occupied, start)
