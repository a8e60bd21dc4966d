"""The map of a country draws what it is given, and says what is under the pointer."""

from dataclasses import replace

from game.base.hexes import disc
from game.draw.palette import POWER
from game.draw.theatre.marks import Flag, Place
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.mapgen.theatre import generate_theatre
from game.ui.screen import Screen
from game.ui.war.country_map import CountryMap, MapContents
from tests.support.driver import Driver


class MapScreen(Screen):
    def __init__(self, seed=1):
        self.theatre = generate_theatre(seed, shipped_data())
        self.map = CountryMap.of_theatre(self.theatre)
        self.contents = MapContents()

    def frame(self, ui):
        self.map.frame(ui, ui.box.inset(170, 70), self.contents)


def full_contents(theatre):
    home = theatre.site("primary").at
    town = theatre.site("town_2").at
    return MapContents(
        places=[Place(site.at, site.kind, site.name, tip=f"About {site.name}") for site in theatre.sites],
        flags=[Flag(town, "1", "2 days", POWER, chosen=True)],
        blight=frozenset(disc(theatre.site("hive_1").at, 2)),
        threatened=frozenset(disc(theatre.site("hive_2").at, 1)),
        party=theatre.board.grid.centre(home),
        faces=[build.look for build in handbook().builds[:3]],
        route=theatre.route(home, town),
    )


def test_each_part_of_the_contents_shows_and_a_place_has_its_tip():
    screen = MapScreen()
    user = Driver(screen)
    screen.map.layer.finish(screen.map.control.camera)
    screen.contents = full = full_contents(screen.theatre)
    user.move((1, 1))
    with_everything = user.pixels()
    for step, part in enumerate(("places", "flags", "blight", "threatened", "faces", "route"), 2):
        screen.contents = replace(full, **{part: frozenset()})
        user.move((step, 1))
        assert user.pixels() != with_everything, part
    ship = screen.theatre.site("ship")
    assert user.hover(screen.map.control.camera.centre(ship.at)) == f"About {ship.name}"
    assert screen.map.hovered == ship.at
