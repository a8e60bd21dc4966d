"""Makes a map from a biome, a size and a seed."""

from collections.abc import Callable
from dataclasses import replace

from game.base.faults import BadInputError, Fault, suggest
from game.base.grid import Grid
from game.files.documents import as_id
from game.files.tmx.layout import MOST_HEXES
from game.mapgen import country_biomes
from game.mapgen.canvas import Canvas
from game.mapgen.finishing import finished_map
from game.mapgen.interiors import with_cars_at_true_size, with_houses_opened
from game.mapgen.town_biome import paint_town
from game.model.battle_map import BattleMap
from game.model.definitions import GameData

FEWEST_HEXES = 6
"""The fewest columns, and the fewest rows, that a generated map can have."""
DEFAULT_SIZE = 48, 36
BIOMES: dict[str, Callable[[Canvas], None]] = {
    "town": paint_town,
    "forest": country_biomes.paint_forest,
    "swamp": country_biomes.paint_swamp,
    "hills": country_biomes.paint_hills,
    "river_crossing": country_biomes.paint_river_crossing,
    "arctic": country_biomes.paint_arctic,
}
_BIOME_ALIASES = {"river": "river_crossing"}


def generate(
    biome: str, columns: int, rows: int, seed: int, game_data: GameData, *, interiors: bool = True
) -> BattleMap:
    """Makes a map with the zones `commandos` and `aliens` at the ends of its longer side, and `centre` between them.

    The same arguments give the same map. A person can walk to every hex that is not solid or a window. On a map of
    20 × 12 or more, the largest unit can walk to every zone. Without `interiors`, a town's houses are solid.
    """
    name = as_id(biome)
    name = _BIOME_ALIASES.get(name, name)
    if name not in BIOMES:
        raise BadInputError(Fault("", "biome", f'"{biome}" is unknown', suggest(name, BIOMES)))
    if not all(FEWEST_HEXES <= length <= MOST_HEXES for length in (columns, rows)):
        fix = f"The limit is from {FEWEST_HEXES} × {FEWEST_HEXES} to {MOST_HEXES} × {MOST_HEXES} hexes."
        raise BadInputError(Fault("", "size", f"{columns} × {rows} cannot be made", fix))
    canvas = Canvas(Grid(columns, rows), f"{name} {seed}", game_data)
    paint_biome = BIOMES[name]
    paint_biome(canvas)
    battle_map = finished_map(canvas)
    if name != "town" or not interiors:
        return battle_map
    zones = {at for zone in battle_map.objects for at in zone.hexes}
    board = with_cars_at_true_size(with_houses_opened(battle_map.board, canvas.dice), keep_clear=zones)
    return replace(battle_map, board=board)
