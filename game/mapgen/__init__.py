"""Makes a map from a biome, a size and a seed."""

from collections.abc import Callable

from game.base.faults import BadInputError, Fault, suggest
from game.base.grid import Grid
from game.files.documents import as_id
from game.files.tmx.layout import MOST_HEXES
from game.mapgen import country, town
from game.mapgen.sketch import Sketch
from game.model.battle_map import BattleMap
from game.model.definitions import GameData

FEWEST_HEXES = 6
USUAL_SIZE = 48, 36
BIOMES: dict[str, Callable[[Sketch], None]] = {
    "town": town.town,
    "forest": country.forest,
    "swamp": country.swamp,
    "hills": country.hills,
    "river_crossing": country.river_crossing,
    "arctic": country.arctic,
}


def generate(biome: str, columns: int, rows: int, seed: int, game_data: GameData) -> BattleMap:
    """A map with zones `commandos` and `aliens` at the ends of its longer side, and `centre` between them.

    Every hex that is not solid can be walked to. From 20 × 12 up, so can each zone by the largest unit.
    """
    name = {"river": "river_crossing"}.get(as_id(biome), as_id(biome))
    if name not in BIOMES:
        raise BadInputError(Fault("", "biome", f'"{biome}" is unknown', suggest(name, BIOMES)))
    if not all(FEWEST_HEXES <= length <= MOST_HEXES for length in (columns, rows)):
        fix = f"The limit is from {FEWEST_HEXES} × {FEWEST_HEXES} to {MOST_HEXES} × {MOST_HEXES} hexes."
        raise BadInputError(Fault("", "size", f"{columns} × {rows} cannot be made", fix))
    sketch = Sketch(Grid(columns, rows), f"{name} {seed}", game_data)
    BIOMES[name](sketch)
    return sketch.finish()
