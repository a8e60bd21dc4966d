"""A campaign's map, as it is drawn on the screen and in the journal's page."""

from dataclasses import replace
from pathlib import Path

import pygame

from game.base.faults import BadInputError
from game.campaign.gm.places import Country, country_of
from game.draw.camera import Camera
from game.draw.ground.painter import MapArt, map_pixel_size, paint_map
from game.draw.palette import COMMANDO, POWER, TEXT
from game.draw.theatre import marks
from game.draw.theatre.country import CountryArt
from game.draw.tiled_art import art_for
from game.model.campaign import BASE_KINDS, Campaign, CampaignMap, Place
from game.ui.campaign.place_dialog import battle_line
from game.ui.war.country_map import CountryMap

EXPORTED_WIDTH = 1400
"""The pixels along the longer side of the map in the journal's page."""


class MapView:
    """The map that was `chosen`. With none, or with one that has a `fault`, there is no `country` and no `widget`."""

    def __init__(self, chosen: CampaignMap | None, folder: Path) -> None:
        self.chosen = chosen
        self.fault = ""
        self.country: Country | None = None
        self.widget: CountryMap | None = None
        self._art: MapArt | None = None
        try:
            self.country = country_of(chosen, folder) if chosen else None
        except BadInputError as error:
            self.fault = str(error.faults[0])
        if self.country:
            self._art = CountryArt(self.country.theatre) if self.country.theatre else art_for(self.country.map)
            self.widget = CountryMap(self.country.board, self._art)

    def marks_of(self, places: list[Place]) -> list[marks.Place]:
        """How the places that are on the map are drawn. One with a battle to come has its name in amber."""
        drawn = []
        for place in places:
            if self.country and place.at in self.country.board.grid:
                colour = POWER if place.kind == "pin" and place.has_battle_to_come else COMMANDO
                ink = POWER if place.has_battle_to_come else TEXT
                drawn.append(marks.Place(place.at, place.kind, place.name, colour, ink, battle_line(place)))
        return drawn

    def picture_for_players(self, campaign: Campaign) -> pygame.Surface | None:
        """The map with its bases, its towns and the places that the party has been to. The rest may be secret."""
        if not self.country:
            return None
        grid = self.country.board.grid
        hex_pixels = min(120, max(4, round(EXPORTED_WIDTH / max(grid.extent))))
        picture = paint_map(self.country.board, hex_pixels, art=self._art)
        camera = Camera.placed(grid, map_pixel_size(grid, hex_pixels), hex_pixels)
        camera.ui_scale = 1.4
        known = [place for place in campaign.places if place.visited or place.kind in (*BASE_KINDS, "town")]
        marks.draw_places(picture, camera, self.marks_of([replace(place, scenario="") for place in known]))
        return picture
