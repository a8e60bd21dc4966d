"""Turns a Universal VTT plan into one of our maps: its picture, over hexes that say where its walls and doors are."""

from dataclasses import replace
from math import floor
from pathlib import Path
from typing import NamedTuple

from game.base.faults import BadInputError, Fault
from game.base.grid import ROW_PITCH, Grid, Point
from game.editor.grid_alignment import FEWEST_HEXES
from game.editor.wall_laying import LaidWalls
from game.files.documents import write_whole
from game.files.file_names import unused_path
from game.files.game_data import shipped_data
from game.files.tmx.document import MapDocument
from game.files.tmx.layout import MOST_HEXES
from game.files.tmx.writing import blank_board
from game.files.universal_vtt import FloorPlan, Portal, PortalKind
from game.model.board import Board, Ground
from game.model.definitions import centimetres

USUAL_SQUARE = 1.5
"""The metres in a square of the plan, unless the user or the file says otherwise."""
SMALLEST_SQUARE = 0.1
LARGEST_SQUARE = 30.0
_TERRAIN_OF: dict[PortalKind, str] = {"shut": "door", "locked": "locked_door", "open": "open_door", "window": "window"}


class ImportedPlan(NamedTuple):
    """A plan's board, the size of its picture in metres, and a warning for each way that could not be kept open."""

    board: Board
    size: Point
    warnings: list[Fault]


def square_of(plan: FloorPlan) -> float:
    """The metres in a square of a plan, unless the user says otherwise."""
    return plan.metres_per_square or USUAL_SQUARE


def grid_for(plan: FloorPlan, square: float, file: Path) -> Grid:
    """The 1 m hexes that fit a plan whose squares are `square` metres wide. Raises BadInputError if too many."""
    columns = max(FEWEST_HEXES, floor(plan.size[0] * square))
    rows = max(FEWEST_HEXES, floor(plan.size[1] * square / ROW_PITCH))
    if max(columns, rows) > MOST_HEXES:
        problem = f"makes {columns:,} x {rows:,} hexes, which is past the limit of {MOST_HEXES} x {MOST_HEXES}"
        raise BadInputError(Fault(str(file), "resolution.map_size", problem, "Export less of it, or shrink a square."))
    return Grid(columns, rows)


def lay_out(plan: FloorPlan, square: float, file: Path) -> ImportedPlan:
    """Lays a plan onto hexes. Rooms that are shut off from the edge of the map get a ceiling, so none is leapt into."""

    def in_metres(point: Point) -> Point:
        return point[0] * square, point[1] * square

    grid = grid_for(plan, square, file)
    walls = [(in_metres(start), in_metres(end)) for start, end in plan.walls]
    portals = [Portal(kind, in_metres(start), in_metres(end)) for kind, start, end in plan.portals]
    laid = LaidWalls(grid, walls, portals)

    game_data = shipped_data()
    grounds = dict.fromkeys(laid.walls, Ground("wall"))
    grounds |= {at: Ground(_TERRAIN_OF[kind]) for at, kind in laid.portals.items()}
    ceiling = centimetres(game_data.terrain["wall"].height)
    for at in laid.indoors():
        grounds[at] = replace(grounds.get(at, Ground(look="floor")), ceiling=ceiling)
    board = blank_board(grid, game_data).changed(dict(sorted(grounds.items())))
    problem = "has a doorway or a passage that is too cramped for hexes of 1 m"
    fix = "Open it in the editor, or import the plan with larger squares."
    warnings = [Fault(str(file), f"hex {grid.name_of(at)}", problem, fix) for at in laid.closed_ways]
    return ImportedPlan(board, in_metres(plan.size), warnings)


def document_for(plan: FloorPlan, imported: ImportedPlan, folder: Path, name: str) -> MapDocument:
    """The map of an imported plan. Any picture is first written to `folder`, under a name that is not yet taken."""
    grid = imported.board.grid
    if not plan.picture:
        return MapDocument.empty(grid, shipped_data()).edited(imported.board, ())
    picture = unused_path(folder, name, plan.picture_suffix)
    write_whole(picture, plan.picture)
    return MapDocument.on_picture(picture, grid, (0, 0, *imported.size), shipped_data()).edited(imported.board, ())
