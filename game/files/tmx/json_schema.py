"""How the keys of Tiled's JSON correspond to the elements and attributes of its XML."""

from typing import NamedTuple

UNKNOWN_KEYS = "json"
"""The attribute that holds, as JSON text, those keys of a table that Tiled's XML has no place for."""

LAYER_TAGS_BY_TYPE = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
IMAGE_ATTRIBUTES = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
"""The attribute of an <image> that holds each of these keys of the image's owner."""
FLAG_SHAPES = ("point", "ellipse", "capsule")
"""The shapes that are an empty element in XML, and `true` in JSON."""
POINT_SHAPES = ("polygon", "polyline")
SINGLE_TABLES = (
    *("tileoffset", "grid", "transformations", "objectgroup", "text"),
    *("editorsettings", "chunksize", "export", "object", "tileset"),
)
"""The keys that hold one table, which is an element of the same name."""

TRUE_OR_FALSE_KEYS = frozenset(
    (
        *("infinite", "visible", "locked", "repeatx", "repeaty", "hflip", "vflip", "rotate", "preferuntransformed"),
        *("wrap", "bold", "italic", "underline", "strikeout", "kerning"),
    )
)
NUMBER_KEYS = frozenset(
    (
        *("id", "gid", "firstgid", "tileid", "tile", "nextlayerid", "nextobjectid", "compressionlevel"),
        *("x", "y", "width", "height", "rotation", "opacity", "offsetx", "offsety", "startx", "starty"),
        *("tilewidth", "tileheight", "hexsidelength", "imagewidth", "imageheight", "margin", "spacing"),
        *("tilecount", "columns", "probability", "duration", "pixelsize", "skewx", "skewy"),
        *("parallaxx", "parallaxy", "parallaxoriginx", "parallaxoriginy"),
    )
)


class TableList(NamedTuple):
    """A key that holds a list of tables: the tag of each, and that of any element which is wrapped round them all."""

    tag: str
    wrapper: str = ""


TABLE_LISTS = {
    "tilesets": TableList("tileset"),
    "tiles": TableList("tile"),
    "objects": TableList("object"),
    "animation": TableList("frame", wrapper="animation"),
    "wangsets": TableList("wangset", wrapper="wangsets"),
    "colors": TableList("wangcolor"),
    "wangtiles": TableList("wangtile"),
}
