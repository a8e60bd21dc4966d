"""Turns what is on the map into shapes that the page can draw at any zoom. Places and sizes are in hex widths."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from game.base.grid import Grid, Point
from game.base.hexes import Hex
from game.base.ids import UnitId
from game.devices.showing.messages import Message, flat, rounded
from game.devices.showing.pictures import Pictures
from game.draw import art
from game.draw.art import css
from game.draw.draw_list import DrawList, PlacedToken
from game.draw.overlays import arc_point
from game.draw.palette import DANGER, HEALTH, INK, POWER, TEXT, Colour
from game.draw.regions import RegionStyle, outlines
from game.draw.smoke import cloud_picture, variant_at
from game.draw.strokes import bearing, between, towards
from game.draw.tokens import MOST_BADGES, Token, item_picture, token_picture
from game.ordering.map_painter import ASIDE_BEARING, ASIDE_HEXES

PICTURE_SCALE = 96
"""The pixels per hex of a token's picture."""
SMOKE_SCALE = 32
ITEM_SIZE = 0.74
FACING_STEP = 30
"""Degrees between the angles at which a token is sent. Each is a picture to fetch."""
ARC_POINTS = 16
LINE_INSET = 0.45
"""How far short of a hex's centre a line to or from a token stops."""


def token_shape(pictures: Pictures, grid: Grid, token: Token) -> Message:
    """A token, without its place."""
    facing = round(token.facing / FACING_STEP) * FACING_STEP % 360
    plain = token._replace(facing=facing, health=None, badges=(), caption="", number=0)
    has_bar = token.health is not None and not (token.dead or token.down)
    return {
        "shape": "token",
        "picture": pictures.name(partial(token_picture, plain, PICTURE_SCALE, grid.flat_top), plain, grid.flat_top),
        "perHex": PICTURE_SCALE,
        "radius": token.radius,
        "health": round(token.health or 0, 3) if has_bar else None,
        "caption": token.caption,
        "number": 0 if token.dead else token.number,
        "badges": [pictures.badge(icon) for icon in token.badges[:MOST_BADGES]],
    }


def drawing_order(placed: PlacedToken) -> tuple[bool, bool, int, Point]:
    """The fallen go first, then big units, and riders last. Ids play no part, since their order could be a secret."""
    token = placed.token
    return token.riding, not (token.dead or token.down), -token.radius, placed.point


class Shapes:
    """A `MapPainter` that lists its marks, and can list a view's ground marks and tokens too."""

    def __init__(self, grid: Grid, pictures: Pictures) -> None:
        self.listed: list[Message] = []
        self._grid = grid
        self._pictures = pictures

    def draw_scene_without_units(self, draw_list: DrawList) -> None:
        """Lists the zones, labels, cracks, items, smoke and last sightings."""
        for hexes, style in draw_list.areas:
            self.draw_region(hexes, style)
        for at, health in sorted(draw_list.cracks.items()):
            size = round(PICTURE_SCALE * (0.55 if health > 0.5 else 0.85))
            name = self._pictures.name(partial(art.icon, "cracked", size, INK), "cracked", size)
            self._add_picture(self._grid.centre(at), name, PICTURE_SCALE, 0.7)
        for point, words, colour in draw_list.labels:
            self.listed.append({"shape": "text", "at": rounded(point), "words": words, "colour": css(colour)})
        for point, item, opacity in draw_list.items:
            name = self._pictures.name(partial(item_picture, item, round(PICTURE_SCALE * ITEM_SIZE)), "item", item)
            self._add_picture(point, name, PICTURE_SCALE, opacity)
        for point, _ in draw_list.goal_items:
            self._add_ring(point, 0.5, HEALTH)
        for patch in draw_list.smoke:
            for at in sorted(patch.hexes):
                cloud = (patch.kind, variant_at(at), SMOKE_SCALE)
                name = self._pictures.name(partial(cloud_picture, *cloud), *cloud)
                self._add_picture(self._grid.centre(at), name, SMOKE_SCALE, patch.opacity)
        self.draw_units(draw_list.ghosts)

    def draw_units(self, units: Mapping[UnitId, PlacedToken]) -> None:
        """Lists some tokens."""
        for placed in sorted(units.values(), key=drawing_order):
            shape = token_shape(self._pictures, self._grid, placed.token)
            self.listed.append(shape | {"at": rounded(placed.point), "opacity": placed.opacity})

    def draw_region(self, hexes: frozenset[Hex], style: RegionStyle) -> None:
        """Lists a set of hexes as one shape."""
        if hexes:
            self.listed.append(_region_shape(self._grid, hexes, style))

    def draw_halo(self, placed: PlacedToken) -> None:
        """Lists the ring round the selected unit."""
        self._add_ring(placed.point, 0.64 + 0.98 * placed.token.radius, TEXT)

    def draw_hex(self, at: Hex, colour: Colour, fill: float) -> None:
        self.draw_region(frozenset([at]), RegionStyle(colour, fill))

    def draw_walk(self, hexes: Sequence[Hex], colour: Colour, bought_from: int | None) -> None:
        points = [self._grid.centre(at) for at in hexes]
        points[0] = between(points[0], points[1], 0.5)
        first_bought = len(points) if bought_from is None else max(1, bought_from)
        self._add_line(points[:first_bought], colour, arrow=first_bought >= len(points))
        self._add_line(points[first_bought - 1 :], POWER, dashed=True, arrow=True)

    def draw_later_step(self, start: Hex, end: Hex) -> None:
        self._add_line(self._centres(start, end), TEXT, thin=True)

    def draw_arrowhead(self, start: Hex, end: Hex, colour: Colour) -> None:
        self._add_line(self._centres(start, end), colour, thin=True, arrow=True)

    def draw_link(self, start: Hex, end: Hex, colour: Colour) -> None:
        self._add_line(self._centres(start, end), colour, thin=True, dashed=True)
        for point in self._centres(start, end):
            self._add_ring(point, 0.5, colour)

    def draw_leap(self, start: Hex, end: Hex, colour: Colour) -> None:
        first, last = self._centres(start, end)
        arc = [arc_point(first, last, step / ARC_POINTS) for step in range(1, ARC_POINTS + 1)]
        self._add_line(arc, colour, dashed=True, arrow=True)

    def draw_thin_line(self, start: Hex, end: Hex, colour: Colour) -> None:
        self._add_line(self._between_rims(start, end), colour, thin=True)

    def draw_sight_line(
        self, start: Hex, end: Hex, colour: Colour, blocked_at: Hex | None = None, beyond: int = 0, dashed: bool = False
    ) -> None:
        self._add_line(self._between_rims(start, end), colour, dashed=dashed, arrow=blocked_at is None)
        if blocked_at is not None:
            self.draw_hex(blocked_at, DANGER, 0.3)
        elif beyond and start != end:
            first, last = self._centres(start, end)
            self._add_line([last, towards(last, bearing(first, last), beyond)], colour, thin=True, dashed=True)

    def draw_reticle(self, at: Hex, radius: int, colour: Colour) -> None:
        self._add_ring(self._grid.centre(at), 0.68 + radius, colour, dashed=True)

    def draw_pip(self, at: Hex, number: int, colour: Colour, *, aside: bool) -> None:
        point = towards(self._grid.centre(at), ASIDE_BEARING, ASIDE_HEXES if aside else 0)
        self.listed.append({"shape": "pip", "at": rounded(point), "words": str(number), "colour": css(colour)})

    def draw_token(self, at: Hex, token: Token) -> None:
        shape = token_shape(self._pictures, self._grid, token)
        self.listed.append(shape | {"at": rounded(self._grid.centre(at)), "opacity": 0.85})

    def label_leap(self, start: Hex, end: Hex, words: str, colour: Colour) -> None:
        first, last = self._centres(start, end)
        self._add_label(arc_point(first, last, 0.5), 0, words, colour, below=False)

    def label_hex(
        self, at: Hex, radius: int, words: str, colour: Colour, below: bool = False, is_optional: bool = False
    ) -> None:
        self._add_label(self._grid.centre(at), 0.6 + radius, words, colour, below)

    def _centres(self, start: Hex, end: Hex) -> list[Point]:
        return [self._grid.centre(start), self._grid.centre(end)]

    def _between_rims(self, start: Hex, end: Hex) -> list[Point]:
        first, last = self._centres(start, end)
        heading = bearing(first, last)
        return [] if start == end else [towards(first, heading, LINE_INSET), towards(last, heading, -LINE_INSET)]

    def _add_line(
        self, points: Sequence[Point], colour: Colour, *, thin: bool = False, dashed: bool = False, arrow: bool = False
    ) -> None:
        if len(points) > 1:
            style = {"colour": css(colour), "thin": thin, "dashed": dashed, "arrow": arrow}
            self.listed.append({"shape": "line", "points": flat(points), **style})

    def _add_ring(self, point: Point, radius: float, colour: Colour, *, dashed: bool = False) -> None:
        style = {"radius": round(radius, 2), "colour": css(colour), "dashed": dashed}
        self.listed.append({"shape": "ring", "at": rounded(point), **style})

    def _add_picture(self, point: Point, name: str, per_hex: int, opacity: float) -> None:
        look = {"picture": name, "perHex": per_hex, "opacity": opacity}
        self.listed.append({"shape": "picture", "at": rounded(point), **look})

    def _add_label(self, point: Point, radius: float, words: str, colour: Colour, below: bool) -> None:
        look = {"radius": radius, "words": words, "colour": css(colour), "below": below}
        self.listed.append({"shape": "label", "at": rounded(point), **look})


@lru_cache(maxsize=128)
def _region_shape(grid: Grid, hexes: frozenset[Hex], style: RegionStyle) -> Message:
    """Each loop starts at its least point, so that the order in which a set gave up its hexes does not show."""
    loops = []
    for outline in outlines(grid, hexes):
        points = [(x, y) for x, y in outline[:-1].round(2).tolist()]
        start = points.index(min(points))
        loops.append(flat(points[start:] + points[:start]))
    return {
        "shape": "region",
        "loops": sorted(loops),
        "colour": css(style.colour),
        "fill": round(style.fill + style.hatch / 4, 2),
        "outline": style.outline,
        "dashed": style.dashed,
    }
