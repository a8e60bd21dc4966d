"""Which art each kind of ground gets, from assets/data/looks.toml."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from game.base.folders import ASSETS
from game.draw.palette import Colour, mix
from game.files.documents import as_id, read_toml
from game.model.board import Board, Ground
from game.model.definitions import Terrain

SOLID_EDGES = ("wall", "parapet", "gable", "crag")
PAVED_EDGES = ("verge", "kerb", "sill", "deck")


@dataclass(frozen=True, eq=False)
class Material:
    """One of the file's surfaces. Where two meet, the higher `rank` lies on top."""

    name: str
    rank: int
    pattern: str
    colour: Colour
    accent: Colour
    edge: str = "lip"
    rough: float = 1
    mottle: float = 1
    firm: bool = False
    on: str = ""

    @property
    def built(self) -> bool:
        """Whether it has straight sides, unlike soil and water."""
        return self.edge in SOLID_EDGES + PAVED_EDGES


@dataclass(frozen=True, eq=False)
class Look:
    """What one hex is drawn with. With no `ground`, it takes its neighbours'."""

    ground: Material | None
    solid: Material | None
    prop: str
    colour: Colour

    @property
    def from_afar(self) -> Colour:
        """Its colour when a hex is a pixel or two."""
        under = self.solid or self.ground
        if under is None:
            return self.colour
        return mix(under.colour, self.colour, 0.4) if self.prop and not self.solid else under.colour


def colour_of(code: str) -> Colour:
    """The colour written #rrggbb."""
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


@cache
def _tables() -> tuple[dict[str, Material], dict[str, dict[str, Look]]]:
    written = read_toml(ASSETS / "data" / "looks.toml")
    made = {
        name: Material(name, rank, **keys | {"colour": colour_of(keys["colour"]), "accent": colour_of(keys["accent"])})
        for rank, (name, keys) in enumerate(written["surfaces"].items())
    }

    def look(ground: str = "", solid: str = "", prop: str = "", colour: str = "#808080") -> Look:
        return Look(made[ground] if ground else None, made[solid] if solid else None, prop, colour_of(colour))

    return made, {
        terrain: {name: look(**keys) for name, keys in own.items()} for terrain, own in written["looks"].items()
    }


def materials() -> dict[str, Material]:
    """Every material by name, lowest rank first."""
    return _tables()[0]


def looks() -> dict[str, dict[str, Look]]:
    """Every look, by terrain and then by name. A terrain's first is its default."""
    return _tables()[1]


def looks_for(terrain_id: str, terrain: Terrain) -> dict[str, Look]:
    """The looks that a terrain may have, its default first. A GM's own terrain borrows those of a shipped one."""
    borrowed = as_id(terrain.look) or terrain_id
    if borrowed in looks():
        return looks()[borrowed]
    alike = looks().get(terrain_id) or looks()[_most_like(terrain)]
    for family in (alike, *looks().values()):
        if borrowed in family:
            return {borrowed: family[borrowed]} | family
    return alike


def look_of(terrains: Mapping[str, Terrain], ground: Ground) -> Look:
    """The art for a hex. A look that its terrain does not have gives the default, so that art never misleads."""
    return _look(ground.terrain, terrains[ground.terrain], ground.look)


def palette_looks(board: Board) -> tuple[Look, ...]:
    """The look of each entry of a board's palette. Ask through `board.derived`."""
    return tuple(look_of(board.terrains, ground) for ground in board.palette)


@lru_cache(maxsize=1024)
def _look(terrain_id: str, terrain: Terrain, name: str) -> Look:
    family = looks_for(terrain_id, terrain)
    return family.get(as_id(name)) or next(iter(family.values()))


def _most_like(terrain: Terrain) -> str:
    """The shipped terrain that plays most like this one."""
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
    return "flat" if terrain.modifier >= 0 else {-1: "shallow_mud", -2: "mud"}.get(terrain.modifier, "broken")
