"""Words for doors, windows, fences, ceilings, floors and links."""

from game.base.hexes import Hex
from game.model.board import Board
from game.rules.movement.terrain import DOOR_USES
from game.rules.sight.ceilings import is_roofed

_ABOUT_DOORS = {"shut": f"opened on the way for {DOOR_USES} move", "locked": "takes a key, a check or a shot"}


def floor_name(floor: int) -> str:
    """A floor's name, such as "floor 1" or "cellar 2"."""
    if floor == 0:
        return "the ground floor"
    if floor == -1:
        return "the cellar"
    return f"floor {floor}" if floor > 0 else f"cellar {-floor}"


def building_words(board: Board, at: Hex) -> list[str]:
    """A phrase for each way in which a hex is part of a building."""
    terrain = board.terrain(at)
    ground = board.ground(at)
    phrases = []
    if terrain.door in _ABOUT_DOORS:
        phrases.append(_ABOUT_DOORS[terrain.door])
    if terrain.barrier:
        phrases.append("stops walking and leaping until broken" if terrain.window else "stops walking")
    for link in board.links:
        if at in (link.a, link.b):
            end = link.b if at == link.a else link.a
            place = board.grid.name_of(end) if board.same_floor(at, end) else floor_name(board.floor_at(end))
            phrases.append(f"{link.look} to {place}")
    if is_roofed(board, at) and not (terrain.door or terrain.barrier):
        phrases.append(f"ceiling {ground.ceiling / 100:g} m")
    if ground.floor:
        phrases.append(floor_name(ground.floor).removeprefix("the "))
    return phrases
