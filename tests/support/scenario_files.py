"""A small scenario file and its map."""

from game.files.tmx.writing import write_map
from game.model.battle_map import MapObject
from tests.support.boards import board_of

SCENARIO = """
title = "Yard"
map = "yard.tmx"

[sides.commandos]
player = "human"
[sides.aliens]

[[objectives]]
side = "commandos"
kind = "hold"
zone = "gate"

[[place]]
unit = "cc"
at = "2,2"

[[place]]
unit = "trooper"
at = "9,5"
"""


def write_yard(folder, text=SCENARIO, *objects):
    """Writes yard.toml, and yard.tmx with a wall, a zone and any other objects. Returns the scenario's path."""
    board = board_of({(6, 6): "wall"}, 14, 10)
    write_map(folder / "yard.tmx", board, [MapObject("zone", "Gate", (board.grid.hex_at(4, 4),)), *objects])
    (folder / "yard.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / "yard.toml"
