"""A map of a country, with places, a party and its route. It knows nothing of a war, so any campaign can show one."""

from collections.abc import Sequence

import pygame

from game.base.grid import Point
from game.base.hexes import Hex
from game.base.quick_dataclass import dataclass
from game.draw.ground.layer import MapLayer
from game.draw.ground.painter import MapArt, MapStyle
from game.draw.palette import COMMANDO, WHITE, Colour
from game.draw.theatre import marks
from game.draw.theatre.country import CountryArt
from game.draw.theatre.marks import Flag, Place
from game.mapgen.theatre import Theatre
from game.model.appearance import Appearance
from game.model.board import Board
from game.ui.map_control import MapControl
from game.ui.widgets import Box, Touch, Ui

_STYLE = MapStyle(grid=0.8, contours=False)


@dataclass(frozen=True)
class MapContents:
    """Everything that is drawn over the ground."""

    places: Sequence[Place] = ()
    flags: Sequence[Flag] = ()
    blight: frozenset[Hex] = frozenset()
    """The hexes that hives have taken."""
    threatened: frozenset[Hex] = frozenset()
    """The hexes that they are about to take."""
    party: Point | None = None
    """Where the party is, as a point of the grid's plane: `grid.centre(hex)`, or between two of those."""
    faces: Sequence[Appearance] = ()
    route: Sequence[Hex] = ()
    """The hexes that the party would go through, without the one that it is in."""
    route_colour: Colour = COMMANDO
    other_routes: Sequence[Sequence[Hex]] = ()
    """Any more routes, each with the hex in which it starts."""
    chosen: Hex | None = None
    """A hex to outline."""


class CountryMap:
    """Draws a board of any scale, which the user can pan and zoom. It starts on the whole map."""

    def __init__(self, board: Board, art: MapArt | None = None) -> None:
        self.control = MapControl(board.grid)
        self.layer = MapLayer(board, art, _STYLE)
        self._fitted_to: pygame.Rect | None = None

    @classmethod
    def of_theatre(cls, theatre: Theatre) -> "CountryMap":
        """The map of a generated theatre."""
        return cls(theatre.board, CountryArt(theatre))

    @property
    def hovered(self) -> Hex | None:
        """The hex under the pointer."""
        return self.control.hovered

    def frame(self, ui: Ui, box: Box, contents: MapContents) -> Touch:
        """Draws the map, and returns what the mouse did to it. `hovered` is where."""
        touch = self.control.update(ui, box)
        camera = self.control.camera
        if camera.viewport != self._fitted_to:
            self._fitted_to = camera.viewport.copy()
            camera.fit()
        self.layer.draw(ui.surface, camera)
        if self.layer.busy:
            ui.animate()
        with ui.clipped(box):
            self._draw_contents(ui.surface, contents)
        tips = [place.tip for place in contents.places if place.at == self.hovered and place.tip]
        ui.tip(Box(*ui.pointer, 0, 0).centred(32, 32), "\n".join(tips))
        return touch

    def _draw_contents(self, surface: pygame.Surface, contents: MapContents) -> None:
        camera = self.control.camera
        marks.draw_blight(surface, camera, contents.blight)
        marks.draw_threatened(surface, camera, contents.threatened)
        if self.hovered is not None:
            marks.draw_hex_outline(surface, camera, self.hovered, WHITE, 1.5)
        if contents.chosen is not None:
            marks.draw_hex_outline(surface, camera, contents.chosen, WHITE, 3)
        if contents.party and contents.route:
            points = [contents.party, *map(camera.grid.centre, contents.route)]
            marks.draw_route(surface, camera, points, contents.route_colour)
        for route in contents.other_routes:
            marks.draw_route(surface, camera, list(map(camera.grid.centre, route)), contents.route_colour)
        for flag in contents.flags:
            marks.draw_flag_ring(surface, camera, flag)
        marks.draw_places(surface, camera, contents.places)
        if contents.party:
            is_at_flag = any(flag.words and camera.grid.centre(flag.at) == contents.party for flag in contents.flags)
            marks.draw_party(surface, camera, contents.party, contents.faces, is_at_flag)
        for flag in contents.flags:
            if flag.words:
                marks.draw_flag(surface, camera, flag)
