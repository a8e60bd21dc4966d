"""Chooses the art for each kind of ground, from assets/data/looks.toml."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache

from components.battlefield import DoorState
from game.base.folders import ASSETS
from game.base.quick_dataclass import dataclass
from game.draw.palette import Colour, mix
from game.files.documents import as_id, read_toml
from game.model.board import Board, Ground
from game.model.definitions import Terrain
from game.model.large_props import part_named

SOLID_EDGES = ("wall", "parapet", "gable", "crag")
PAVED_EDGES = ("verge", "kerb", "sill", "deck")
_FITTINGS = ("door", "locked_door", "open_door", "window", "fence")


@dataclass(frozen=True, eq=False)
class Material:
    """An entry of the file's [surfaces] table. Where two materials meet, that of higher `rank` lies on top."""

    name: str
    rank: int
    pattern: str
    colour: Colour
    accent: Colour
    edge: str = "lip"
    """The style of its border."""
    rough: float = 1
    """How much its border wanders."""
    mottle: float = 1
    """How patchy its light is."""
    firm: bool = False
    """True if it may spread under a neighbouring prop that has no ground of its own."""
    on: str = ""
    """The name of a material that it lies on, and which shows round its border."""

    @property
    def built(self) -> bool:
        """True if it is paving or a solid, which have straight sides, unlike soil and water."""
        return self.edge in SOLID_EDGES + PAVED_EDGES


@dataclass(frozen=True, eq=False)
class Look:
    """What one hex is drawn with. With no `ground`, it is drawn on the same ground as its neighbours."""

    ground: Material | None
    solid: Material | None
    prop: str
    colour: Colour
    """The colour of its prop."""

    @property
    def is_opening(self) -> bool:
        """True for a door or a window, which is drawn on top of its wall."""
        return self.prop.endswith(("door", "window"))

    @property
    def overview_colour(self) -> Colour:
        """The one colour that stands for it when a hex is only a few pixels wide."""
        under = self.solid or self.ground
        if under is None:
            return self.colour
        return mix(under.colour, self.colour, 0.4) if self.prop and not self.solid else under.colour


def parse_colour(code: str) -> Colour:
    """Reads a colour that is written as #rrggbb."""
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


@cache
def _load_looks_file() -> tuple[dict[str, Material], dict[str, dict[str, Look]]]:
    """The file's materials by name, and its looks by terrain and then by name."""
    data = read_toml(ASSETS / "data" / "looks.toml")
    surfaces = {}
    for rank, (name, keys) in enumerate(data["surfaces"].items()):
        colours = {"colour": parse_colour(keys["colour"]), "accent": parse_colour(keys["accent"])}
        surfaces[name] = Material(name, rank, **keys | colours)

    def make_look(ground: str = "", solid: str = "", prop: str = "", colour: str = "#808080") -> Look:
        ground_material = surfaces[ground] if ground else None
        solid_material = surfaces[solid] if solid else None
        return Look(ground_material, solid_material, prop, parse_colour(colour))

    terrain_looks = {}
    for terrain, entries in data["looks"].items():
        terrain_looks[terrain] = {name: make_look(**keys) for name, keys in entries.items()}
    return surfaces, terrain_looks


def materials() -> dict[str, Material]:
    """Every material by name, lowest rank first."""
    return _load_looks_file()[0]


def looks() -> dict[str, dict[str, Look]]:
    """Every look, by terrain and then by name. A terrain's first is its default."""
    return _load_looks_file()[1]


def looks_for(terrain_id: str, terrain: Terrain) -> dict[str, Look]:
    """The looks that a terrain may have, its default first. A GM's own terrain borrows those of a shipped one."""
    borrowed = as_id(terrain.look) or terrain_id
    if not terrain.look and terrain_id in _FITTINGS and not (terrain.door or terrain.barrier):
        return looks()[_most_similar_terrain(terrain)]  # It is a user's own, and would look like what it is not.
    if borrowed in looks():
        return looks()[borrowed]
    default_family = looks().get(terrain_id) or looks()[_most_similar_terrain(terrain)]
    for family in (default_family, *looks().values()):
        if borrowed in family:
            return {borrowed: family[borrowed]} | family
    return default_family


def look_of(terrains: Mapping[str, Terrain], ground: Ground) -> Look:
    """The art for a hex. A look that its terrain does not have is replaced by the default, so art never misleads."""
    return _cached_look(ground.terrain, terrains[ground.terrain], ground.look, ground.door)


def palette_looks(board: Board) -> tuple[Look, ...]:
    """The look of each entry of a board's palette. Call it through `board.derived`, which caches it."""
    return tuple(look_of(board.terrains, ground) for ground in board.palette)


@lru_cache(maxsize=1024)
def _cached_look(terrain_id: str, terrain: Terrain, name: str, door: DoorState | None) -> Look:
    """A terrain's look of that name, or else its default look. A door is drawn in its state."""
    if part := part_named(terrain_id, name):
        return Look(None, None, "", part.prop.colour)  # `paint_large_props` draws the prop as a whole.
    family = looks_for(terrain_id, terrain)
    look = family.get(as_id(name)) or next(iter(family.values()))
    state = door or terrain.door
    return replace(look, prop=f"{state}_door", solid=None) if state else look


def _most_similar_terrain(terrain: Terrain) -> str:
    """The id of the shipped terrain whose rules are most like this one's."""
    if terrain.door:
        return "door"
    if terrain.barrier:
        return "window" if terrain.window else "fence"
    if terrain.solid:
        return "building" if terrain.height > 4 else "wall"
    if terrain.stairs:
        return "stairs"
    if terrain.ip or terrain.opacity >= 10:
        return "barricade"
    if terrain.cover:
        return "dense_woods"
    if terrain.height or terrain.opacity:
        return "thin_woods" if terrain.height > 2 else "foliage"
    if terrain.modifier >= 0:
        return "flat"
    return {-1: "shallow_mud", -2: "mud"}.get(terrain.modifier, "broken")
