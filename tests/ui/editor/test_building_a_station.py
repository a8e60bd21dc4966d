"""The police station of the GM's guide, built through real input from the editor's start page."""

from PIL import Image

from game.base.folders import user_folder
from game.battle.battle import Battle
from game.files.scenarios import load_scenario
from game.model.large_props import part_of
from game.rules.movement.gait import gait_of_type
from game.rules.movement.pathfinding import NO_ROUTE, distance_field
from game.rules.seating import vehicles_started_in
from systems.triggers.effects import Wake
from tests.support.editor import Editing

PAGE_OF_NOTES = "The aliens took the station at the change of shift.\n" * 40


class CountedGm(Editing):
    """Counts a drop and a typed field as one input each, as the driver does a click, a drag and a key."""

    def drop_picture(self, path):
        self.inputs += 1
        self.drop(path)

    def write(self, text):
        self.inputs += 1
        self.type(text)

    def wheel(self, notches, at=None):
        self.inputs += 1
        super().wheel(notches, at)

    def place(self, label, *cells):
        """Chooses a tile, and clicks some hexes."""
        self.click(label)
        for cell in cells:
            self.tap(*cell)


def build_rooms(gm):
    gm.press("b", "enter", "w")
    gm.stroke((2, 2), (22, 18))
    gm.stroke((2, 2), (9, 10))
    gm.stroke((2, 10), (9, 18))
    gm.stroke((15, 2), (22, 18))
    gm.click("Upstairs")
    gm.stroke((26, 2), (46, 18))
    gm.stroke((26, 2), (33, 18))
    gm.click("Cellar")
    gm.stroke((28, 22), (44, 33))
    gm.stroke((28, 22), (34, 33))
    for door in ((12, 18), (9, 6), (9, 14), (15, 10), (33, 10)):
        gm.tap(*door)
    gm.place("Locked", (34, 27))
    gm.place("Window", (5, 18), (19, 18), (22, 7), (2, 6), (29, 18), (40, 18))
    gm.place("Stairs", (11, 4), (36, 4), (13, 4), (41, 25))
    gm.press("o")
    gm.place("Police car", (19, 22))
    gm.place("Desk", (5, 13), (40, 12))
    gm.place("Shelves", (18, 3))


def add_units(gm, picture):
    gm.press("u")
    gm.place("Truck", (5, 28))
    gm.place("Commando", (5, 28), (12, 28), (13, 28))
    gm.place("Civilian", (30, 25), (31, 30), (29, 8))
    gm.click("Stalker")
    gm.click("New type")
    gm.write("Lurker")
    gm.drop_picture(picture)
    gm.click("Add")
    for cell in ((5, 6), (19, 8), (38, 28)):
        gm.tap(*cell)


def add_plot(gm):
    gm.press("g")
    gm.stroke((10, 7), (14, 11))
    gm.tap(5, 6)
    gm.tap(19, 8)
    gm.press("j")
    gm.click("The scenario")
    gm.write(PAGE_OF_NOTES)
    gm.press("escape", "ctrl+s")
    gm.write("precinct")
    gm.press("enter")


def test_a_gm_builds_a_police_station_in_under_a_hundred_inputs(tmp_path):
    Image.new("RGB", (64, 64), "green").save(tmp_path / "lurker.png")
    gm = CountedGm()
    build_rooms(gm)
    add_units(gm, tmp_path / "lurker.png")
    add_plot(gm)
    gm.press("f5")
    assert gm.inputs < 100
    assert len(gm.battles) == 1

    scenario = load_scenario(user_folder("maps") / "precinct.toml")
    board = scenario.board
    types = scenario.game_data.units
    assert board.floors == (-1, 0, 1)
    assert [len(gm.cells(terrain)) for terrain in ("door", "locked_door", "window")] == [5, 1, 6]
    assert {part.prop.name for at in board.grid if (part := part_of(board.ground(at)))} == {
        "Police car",
        "Desk",
        "Shelves",
    }
    assert [board.floor_at(unit.at) for unit in scenario.units if unit.unit == "civilian"] == [-1, -1, 1]
    assert [
        scenario.units[index].unit for index in vehicles_started_in(scenario.game_data, 1, scenario.units).values()
    ] == ["truck"]
    lurkers = [unit for unit in scenario.units if unit.unit == "lurker"]
    assert types["lurker"].appearance.picture
    assert [(unit.duty, unit.hidden) for unit in lurkers] == [("wait", True), ("wait", True), ("", False)]
    assert scenario.preparation.triggers[0].then == (Wake(lurkers[0].tag),)
    assert scenario.preparation.notes[0].text.strip() == PAGE_OF_NOTES.strip()
    walks = distance_field(board, gait_of_type(types["cc"], board), [board.grid.hex_at(12, 28)])
    assert all(walks[board.index(at)] < NO_ROUTE for at in (lurkers[2].at, board.grid.hex_at(29, 8)))
    Battle(scenario, seed=1).advance()
