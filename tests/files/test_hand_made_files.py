"""Scenarios, pictures and tours as people write, photograph and pass them on."""

import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from game.base.faults import BadInputError
from game.campaign.war.storage import tour_paths
from game.cli import main
from game.draw.photographs import load_upright
from game.editor.edit_session import EditSession
from game.files.commandos import find_commando
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.ui.editor.screen import EditorScreen
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.saves import LoadScreen
from game.ui.war.tours import Tours
from tests.support.driver import Driver
from tests.support.tiled import layer, objects, tile, tileset, write_tmx


def write_scenario(folder, text, name="raid.toml"):
    write_tmx(folder)
    (folder / name).write_text(f'map = "map.tmx"\nmode = "table"\n{text}')
    return folder / name


@pytest.mark.parametrize("name", ["map.toml", "raid.toml"])
def test_a_map_may_use_the_types_of_a_scenario_beside_it(tmp_path, name):
    scenario = write_scenario(tmp_path, '[units.boss]\nlike = "stalker"\n[terrain.lava]\nlike = "mud"', name)
    boss = objects('<object type="unit" name="boss" x="16" y="16"/>')
    path = write_tmx(tmp_path, tileset(tile(0, terrain="lava")), layer([[1] * 3] * 2), boss)
    render = ["render", "-o", str(tmp_path / "out.png")]
    for command in ["check"], render, [*render, "--native"]:
        assert main([*command, str(path)]) == 0
    assert main(["measure", str(path), "0,0", "1,1"]) == 0
    assert [each.unit for each in EditSession.open(path).scenario_to_run().units] == ["boss"]
    scenario.write_text(scenario.read_text().replace("map.tmx", "ferry-road"))
    assert main(["check", str(path)]) == 2


def test_ids_in_data_tables_ignore_case(tmp_path):
    text = '[units.CC]\nip = 5\n[units.boss]\nlike = "Stalker"\nweapons = ["Bite"]\nbody = "Humanoid"\nart = "CC"'
    units = load_scenario(write_scenario(tmp_path, text)).game_data.units
    boss = units["boss"]
    assert (units["cc"].ip, "CC" in units) == (5, False)
    assert (boss.name, boss.weapons, boss.body, boss.art) == (units["stalker"].name, ("bite",), "humanoid", "cc")


def test_a_whole_new_unit_stays_apart_from_a_shipped_one_spelt_otherwise(tmp_path):
    units = load_scenario(write_scenario(tmp_path, '[units.CC]\nlike = "trooper"\nip = 5')).game_data.units
    assert units["CC"].ip == 5 != units["cc"].ip


@pytest.mark.parametrize("path", [r"maps\town.tmx", r"maps\cave.tmx", r"C:\Users\me\a.tmx"])
def test_a_windows_path_is_told_of_its_backslash(tmp_path, path):
    (tmp_path / "raid.toml").write_text(f'map = "{path}"')
    with pytest.raises(BadInputError, match="backslash"):
        load_scenario(tmp_path / "raid.toml")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a = 1\r\nb =\xa02", "no-break space"), ("a = 1\rb = 2", "carriage return"), ("```toml\na = 1", "backticks")],
)
def test_a_character_that_is_hard_to_suspect_is_named(tmp_path, text, cause):
    (tmp_path / "raid.toml").write_bytes(text.encode())
    with pytest.raises(BadInputError, match=cause):
        load_scenario(tmp_path / "raid.toml")


def test_check_warns_of_missing_and_unreadable_art(tmp_path, capsys):
    path = write_scenario(tmp_path, '[units.cc]\nart = "gone.png"\n[units.stalker]\nart = "map.tmx"')
    assert main(["check", str(path)]) == 0
    warnings = capsys.readouterr().err
    assert 'units.cc.art: "gone.png" is missing' in warnings
    assert 'units.stalker.art: "map.tmx" cannot be read' in warnings


def test_unit_art_past_the_limit_is_refused_by_its_header(tmp_path):
    art = tmp_path / "huge.png"
    Image.new("1", (1, 1)).save(art)
    content = art.read_bytes()
    header = b"IHDR" + struct.pack(">II", 17_000, 17_000) + content[24:29]
    art.write_bytes(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])
    with pytest.raises(BadInputError, match=r"units\.cc\.art.*256 megapixels"):
        load_scenario(write_scenario(tmp_path, '[units.cc]\nart = "huge.png"'))
    with pytest.raises(ValueError, match="too many pixels"):
        load_upright(art)


def test_a_phones_photograph_opens_the_right_way_up(tmp_path):
    photograph = Image.new("RGB", (400, 200))
    photograph.paste("white", (0, 0, 100, 200))
    note = Image.Exif()
    note[ExifTags.Base.Orientation] = 6  # Its left edge is the top.
    photograph.save(tmp_path / "phone.jpg", exif=note)
    user = Driver(EditorScreen(None))
    user.drop(tmp_path / "phone.jpg")
    for picture in user.screen.picture, load_upright(tmp_path / "phone.jpg"):
        assert (picture.size, picture.get_at((150, 20)).r > 200) == ((200, 400), True)


@pytest.fixture
def tour():
    """A tour of format 1, as plain values."""
    return json.loads((Path(__file__).parents[1] / "campaign" / "files" / "version-1.tour").read_bytes())


def test_a_dropped_tour_opens_on_its_theatre_and_is_listed_once(tmp_path, tour):
    (tmp_path / "sent.tour").write_text(json.dumps(tour))
    for screen in MainMenu(), LoadScreen(), Tours():
        user = Driver(MainMenu(), screen)
        user.drop(tmp_path / "sent.tour")
        assert (type(user.screen).__name__, len(tour_paths())) == ("WarScreen", 1)


def test_check_refuses_a_tours_unknown_missions(tmp_path, tour, capsys):
    path = tmp_path / "sent.tour"
    path.write_text(json.dumps(tour))
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["kind"] == "tour"
    tour["itinerary"][1:3] = [{"title": "A", "scenario": "ferry-raod"}, {"title": "B", "biome": "moon", "goal": "x"}]
    path.write_text(json.dumps(tour))
    assert main(["check", str(path)]) == 2
    faults = capsys.readouterr().err
    assert all(place in faults for place in ("itinerary[2].scenario", "itinerary[3].biome", "itinerary[3].goal"))


def test_teams_and_tags_ignore_case(tmp_path):
    text = """
sides = {a = {team = "Blue"}, b = {team = "blue"}, c = {team = "D"}, d = {}}
place = [{unit = "cc", side = "a", at = "0,0", tag = "Boss"}, {unit = "cc", side = "b", at = "1,1", tag = "boss"}]
objectives = [{side = "c", kind = "destroy", who = "boss"}]
"""
    scenario = load_scenario(write_scenario(tmp_path, text))
    assert [scenario.settings.team_of(side) for side in "abcd"] == ["Blue", "Blue", "d", "d"]
    assert [unit.tag for unit in scenario.units] == [scenario.settings.objectives[0].who] * 2


@pytest.mark.parametrize("look_up", [find, find_commando])
def test_a_file_in_a_forbidden_folder_is_not_said_to_be_missing(look_up, tmp_path, monkeypatch):
    path = tmp_path / "locked" / "raid"
    stat = Path.stat

    def forbidding(self, **options):
        if self == path:
            raise PermissionError(13, "Permission denied")
        return stat(self, **options)

    monkeypatch.setattr(Path, "stat", forbidding)  # The system forbids an administrator nothing.
    with pytest.raises(BadInputError, match=r"cannot be read \(Permission denied\)"):
        look_up(str(path))
