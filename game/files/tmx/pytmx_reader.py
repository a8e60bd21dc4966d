"""pytmx, with the faults mended that normalising the XML cannot avoid. No other module imports pytmx."""

import sys
from collections import defaultdict
from typing import Any

# pytmx imports pygame if it can, for a loader that we do not use. A command with no window should not wait for that.
_hidden = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    import pytmx
finally:
    for _name in _hidden:
        del sys.modules[_name]


class PytmxReader(pytmx.TiledMap):  # type: ignore[misc]
    """Reads a normalised map with `parse_xml`. It keeps Tiled's own gids, and loads no images."""

    def __init__(self) -> None:
        super().__init__(invert_y=False, allow_duplicate_names=True)
        self.listed_tiles: dict[int, list[dict[str, Any]]] = defaultdict(list)
        """What pytmx read from each <tile> element, by its tileset's position in `tilesets`."""

    def register_gid(self, tiled_gid: int, flags: object = None) -> int:
        """Keeps a gid as it is. pytmx would renumber it."""
        return tiled_gid

    def register_gid_check_flags(self, tiled_gid: int) -> int:
        """Keeps a gid's flips and turns. pytmx misreads those of a hexagonal map."""
        return tiled_gid

    def set_tile_properties(self, gid: int, properties: dict[str, Any]) -> None:
        """Files a tile under the tileset being read. pytmx files it by gid, and two tilesets' gids may overlap."""
        self.listed_tiles[len(self.tilesets)].append(properties)

    def add_layer(self, layer: Any) -> None:
        """Converts two attributes that pytmx leaves as text in an image layer."""
        layer.visible = pytmx.convert_to_bool(layer.visible)
        layer.opacity = float(layer.opacity)
        super().add_layer(layer)

    def reload_images(self) -> None:
        """Does nothing. pytmx would go through every tile of every sheet, whether or not the map uses it."""

    @staticmethod
    def set_shape(tiled_object: Any, corners: list[tuple[float, float]]) -> None:
        """Replaces an object's shape. The corners are measured from the object's position, before it is turned."""
        tiled_object.points = [pytmx.pytmx.Point(tiled_object.x + x, tiled_object.y + y) for x, y in corners]
