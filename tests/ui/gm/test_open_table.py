import pygame

from game.cli import main
from game.files.saves.storage import list_saves, write_save
from game.session.match import Match
from tests.support.battle_screens import shipped
from tests.support.gm_table import Gm, gm_after_a_shot_on


def test_a_players_save_opens_as_a_copy(tmp_path):
    path = tmp_path / "solo.json"
    write_save(path, Match.begin(shipped("ferry-road"), 1).record())
    written = path.read_bytes()
    gm = Gm(path)
    gm.run()
    assert gm.view.clock.phase > 0
    assert path.read_bytes() == written
    assert [save.table for save in list_saves()] == [True]


def test_a_bad_file_costs_nothing(tmp_path, field, capsys):
    bad = tmp_path / "bad.tmx"
    bad.write_text("<map")
    assert main(["gm", str(bad)]) == 2
    assert "bad.tmx" in capsys.readouterr().err
    gm = gm_after_a_shot_on(field)
    session = gm.session
    gm.drop(bad)
    assert gm.sees("That did not work")
    gm.press("enter")
    assert gm.screen.session is session
    gm.drop(field)
    assert gm.session is not session and len(list_saves()) == 1


def test_a_foreign_map_says_that_its_tiles_mean_nothing_yet(tmp_path):
    pygame.image.save(pygame.Surface((28, 32)), tmp_path / "tile.png")
    path = tmp_path / "theirs.tmx"
    path.write_text(
        '<map orientation="hexagonal" width="3" height="2" tilewidth="28" tileheight="32" hexsidelength="16" '
        'staggeraxis="y" staggerindex="odd"><tileset firstgid="1" name="t" tilewidth="28" tileheight="32" '
        'tilecount="1" columns="1"><image source="tile.png" width="28" height="32"/></tileset>'
        '<layer name="l" width="3" height="2"><data encoding="csv">1,1,1,1,1,1</data></layer></map>'
    )
    assert Gm(path).sees("all open ground")
