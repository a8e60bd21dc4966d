"""What a team is told of the reinforcements that are coming against it."""

from components.identity import Awaited, Concealed
from components.vitals import Fallen
from game.base.grid import Grid
from game.base.hexes import Hex
from game.model.scene import Edge, Scene, Waves
from game.model.unit import Unit
from systems.abilities.burrowing import Underground

_EDGE_DEPTH = 1 / 3
"""A hex belongs to an edge if it is no more than this share of the way across the map from it."""


def waves_against(scene: Scene, team: str) -> Waves:
    """What is announced to a team. A GM's table announces nothing, and no battle tells of a hidden unit."""
    if not scene.settings.announce_waves or scene.settings.mode == "table":
        return Waves()
    coming = [unit[Awaited] for unit in scene.units.values() if Awaited in unit and _is_announced(scene, unit, team)]
    next_turn = max(1, scene.clock.turn) + 1
    edges = {edge_nearest(scene.board.grid, each.at) for each in coming if each.turn <= next_turn}
    return Waves(more_coming=bool(coming), next_turn=tuple(sorted(edges)))


def edge_nearest(grid: Grid, at: Hex) -> Edge:
    """The edge of the map that a hex is nearest to, or the middle if it is near none."""
    column, row = grid.cell_of(at)
    across = (column - grid.first_column + 0.5) / grid.columns
    down = (row - grid.first_row + 0.5) / grid.rows
    depths: dict[Edge, float] = {"west": across, "east": 1 - across, "north": down, "south": 1 - down}
    nearest = min(depths, key=lambda edge: depths[edge])
    return nearest if depths[nearest] <= _EDGE_DEPTH else "middle"


def _is_announced(scene: Scene, unit: Unit, team: str) -> bool:
    """True if a unit that has yet to arrive is one of a wave that this team is told of."""
    if Concealed in unit or Underground in unit or Fallen in unit or unit.type.civilian:
        return False
    return scene.team_of(unit) != team
