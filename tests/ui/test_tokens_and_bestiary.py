from dataclasses import replace

import pytest
from PIL import Image

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.cli import main
from game.draw.token_style import picture_of, token_of
from game.draw.tokens import token_picture
from game.files.bestiary import bestiary, keep_in_bestiary
from game.files.commandos import enlist, load_commando
from game.files.game_data import data_with
from game.files.handbook import handbook
from game.files.saves.storage import read_save, write_save
from game.files.token_pictures import token_from
from game.gm.gm_session import GmSession
from game.session.match import Match
from game.ui.barracks.roster import Barracks
from tests.support.driver import Driver
from tests.support.editor import Editing, write_field
from tests.support.gm_table import gm_in_battle
from tests.support.skirmish import at, put


@pytest.fixture
def face(tmp_path):
    """A picture that is red above and blue below."""
    picture = Image.new("RGB", (300, 300), "red")
    picture.paste("blue", (0, 150, 300, 300))
    picture.save(tmp_path / "face.png")
    return tmp_path / "face.png"


def test_a_picture_dropped_at_the_table_stays_upright_and_is_in_the_save(face, tmp_path):
    gm = gm_in_battle(put("cc", 3), put("trooper", 9), put("trooper", 9, 8))
    gm.drop(face, gm.pixel(at(9)))
    gm.click("Only this one")
    write_save(tmp_path / "save.json", gm.session.record())
    face.unlink()
    view = GmSession(Match.resume(read_save(tmp_path / "save.json"))).view_shown_to("commandos")
    assert [bool(picture_of(unit)) for unit in view.units.values()] == [False, True, False]
    drawn = token_picture(token_of(view, view.units[2])._replace(facing=180), 100)
    x, y = drawn.get_rect().center
    assert drawn.get_at((x, y - 20)).r > 200 and drawn.get_at((x, y + 20)).b > 200
    gm.press("ctrl+z")
    assert not picture_of(gm.view.units[2])


def test_a_bad_or_oversized_picture_is_refused_by_name(face, tmp_path):
    (tmp_path / "cut.png").write_bytes(face.read_bytes()[:200])
    (tmp_path / "words.png").write_text("not a picture")
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    for name, words in (("cut.png", "damaged"), ("words.png", "not a picture"), ("huge.png", "64 megapixels")):
        with pytest.raises(BadInputError, match=f"{name}.*{words}"):
            token_from(tmp_path / name)


def test_in_the_barracks_it_goes_to_the_card_that_it_lands_on(face):
    ada, bo = (enlist(replace(handbook().builds[0], name=name)) for name in ("Ada", "Bo"))
    user = Driver(Barracks())
    user.drop(face, user.find("Bo").center)
    token = load_commando(bo.path).look.picture
    assert token == token_from(face) and not load_commando(ada.path).look.picture and not user.faults()
    user.choose("Picture…", "Take the picture away")
    assert not load_commando(bo.path).look.picture
    bo.path.write_text(bo.path.read_text().replace("[appearance]", '[appearance]\npicture = "face.png"'))
    with pytest.raises(BadInputError, match=r"appearance\.picture"):
        load_commando(bo.path)


def test_a_type_made_in_the_editor_can_be_placed_on_another_map_and_at_the_table(face, tmp_path):
    user = Editing(write_field(tmp_path / "first.tmx"))
    user.click("Units")
    user.click("Trooper")
    user.click("New type")
    user.fill("Name", "Gribbly")
    user.click("Add")
    user.tap(4, 4)
    user.drop(face, user.px(4, 4))
    made = user.draft.game_data.units["gribbly"]
    assert made.appearance.picture and bestiary()[0]["gribbly"].game_data.units["gribbly"] == made

    user = Editing(write_field(tmp_path / "second.tmx"))
    user.click("Units")
    user.click("Gribbly")
    user.tap(4, 4)
    assert user.draft.scenario().game_data.units["gribbly"] == made

    gm = gm_in_battle()
    gm.click("Add")
    gm.click("Gribbly")
    gm.point_at(at(6, 3))
    gm.click_on(at(6, 3))
    assert gm.named("gribbly").type == made
    assert main(["check", str(user_folder("bestiary") / "gribbly.toml")]) == 0


def test_a_type_brings_its_own_weapon_and_a_broken_file_is_named(tmp_path):
    own = {
        "weapons": {"spit": {"like": "rifle"}},
        "units": {"newt": {"like": "trooper", "name": "Newt", "weapons": ["spit"]}},
    }
    keep_in_bestiary("newt", data_with(own, "scenario"))
    (user_folder("bestiary") / "broken.toml").write_text('bestiary_unit = "nothing"')
    gm = gm_in_battle()
    gm.click("Add")
    assert gm.sees("bestiary: broken.toml")
    gm.click("Newt")
    gm.click_on(at(6, 8))
    write_save(tmp_path / "save.json", gm.session.record())
    assert "spit" in read_save(tmp_path / "save.json").scenario.game_data.weapons and gm.named("newt")
