from dataclasses import replace

import pytest

from game.base.faults import BadInputError
from game.base.folders import user_folder
from game.files.commandos import enlist, is_commando_file, load_commando, roster, save_commando
from game.files.file_names import move_to_deleted
from game.files.handbook import handbook
from game.model.character import Character, Method
from game.rules.characters.conversion import convert_to_advanced
from tests.support.commandos import OKORO, OKORO_VERSION_1

BOOK = handbook()
STATS = "[stats]\nmental = 10\nneural = 10\nphysical = 15\n"


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8", newline="")
        return tmp_path / "mine.toml"

    return write


def faults_of(path):
    with pytest.raises(BadInputError) as caught:
        load_commando(path)
    return {fault.place: str(fault) for fault in caught.value.faults}


def test_a_version_1_file_still_opens():
    assert is_commando_file(OKORO_VERSION_1)
    assert load_commando(OKORO_VERSION_1) == OKORO


@pytest.mark.parametrize(
    "character",
    [
        *BOOK.builds,
        OKORO,
        convert_to_advanced(BOOK, OKORO),
        replace(OKORO, name='../"Ω" \\ [b]', notes='two\n"lines"', ip=0, skills={}),
        replace(OKORO, stats={"mental": 1, "neural": 99, "physical": 99}, typed_in=True, reserve=4),
    ],
    ids=lambda character: character.name,
)
def test_what_is_saved_loads_the_same(character):
    path = enlist(character).path
    assert (path.parent, load_commando(path)) == (user_folder("commandos"), character)


def test_several_mistakes_are_reported_at_once(written):
    faults = faults_of(
        written("""
            name = "Vega"
            colour = "red"
            equipment = ["rifel"]
            pu = "lots"
            [stats]
            mental = 5
            neural = 4
            physical = 45
            [skills]
            235 = 10
            "Unarmed Combta" = 5
            110 = 9
            120 = 2
            130 = 2
            210 = 2.5
            earned = 4
        """)
    )
    expected = {
        "colour": "is not a key that belongs here",
        "equipment": 'Did you mean "rifle"?',
        "pu": "should be a valid integer",
        "stats.neural": "Neural must be at least 5",
        "stats": "At most 50 points may go on stats",
        "skills.235": "such as 230 (Personal Weapons)",
        "skills.unarmed_combta": 'Did you mean "unarmed_combat"?',
        "skills.210": "should be a valid integer",
        "skills.earned": "Move it above the first [heading]",
        "skills": "Mental 5 allows 2 Fields, not 3",
        "points": "64 are spent. There are only 60",
    }
    assert set(faults) == set(expected)
    assert all(words in faults[place] and "mine.toml" in faults[place] for place, words in expected.items())


def test_one_mistake_does_not_invent_others(written):
    path = written('name = "Vega"\n[stats]\nmental = "ten"\nneural = 5\nphysical = 5\n[skills]\n110=2\n120=2\n130=2')
    assert list(faults_of(path)) == ["stats.mental"]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f'version = 2\nname = "V"\n{STATS}', "version"),
        (STATS, "name"),
        (f'name = "V"\nip = 231\n{STATS}', "ip"),
        (f'name = "V"\nreserve = 3\n{STATS}', "reserve"),
        (f'name = "V"\nmethod = "expert"\n{STATS}', "method"),
        (f'name = "V"\nequipment = ["rifle", "Rifle"]\n{STATS}', "equipment"),
        (f'name = "V"\n{STATS}Mental = 10', "stats.Mental"),
        (f'name = "V"\n{STATS}[skills]\n230 = 4\npersonal_weapons = 5', "skills.personal_weapons"),
        (f'name = "V"\nskills = [230]\n{STATS}', "skills"),
        (f'name = "V"\ntyped_in = true\n{STATS}[skills]\n230 = 100', "skills.230"),
    ],
)
def test_each_mistake_names_its_place(written, text, place):
    assert list(faults_of(written(text))) == [place]


def test_a_file_as_people_type_it(written):
    path = written(
        '\ufeffName = " Vega "\r\nMethod = "Basic"\r\nequipment = ["Battery Pack"]\r\n'
        '[Stats]\r\nMental = "10"\r\nNEURAL = 10\r\nPhysical = 15.0\r\n'
        '[Skills]\r\n"Personal Weapons" = 11\r\n110 = 1\r\n'
    )
    stats = {"mental": 10, "neural": 10, "physical": 15}
    assert load_commando(path) == Character("Vega", stats, skills={230: 11}, equipment=("battery_pack",))


def test_an_advanced_file_may_give_a_whole_field_and_raise_one_area_of_it(written):
    stats = "".join(f"{key} = 10\n" for key in Method.ADVANCED.stats)
    character = load_commando(written(f'name = "V"\n[stats]\n{stats}[skills]\n211 = 9\n210 = 4'))
    assert (character.method, character.skills) == (Method.ADVANCED, {211: 9, 212: 4, 213: 4})


@pytest.mark.parametrize(
    "skills", ['[Skills]\n"Personal Weapons" = 5 # kept', "skills = { 230 = 5 } # kept", "skills.230 = 5 # kept"]
)
def test_saving_keeps_what_was_written_by_hand(written, skills):
    path = written(
        f'# Sam plays her\nName = "Vega"\n{skills}\n[stats]\nMental = 10 # clever\nneural = 10\nphysical = 15'
    )
    changed = replace(load_commando(path), ip=100, skills={110: 3, 230: 6}, stats=OKORO.stats | {"mental": 11})
    save_commando(changed, path)
    assert load_commando(path) == changed
    assert all(comment in path.read_text() for comment in ("# Sam plays her", "# clever", "# kept"))


def test_namesakes_get_files_of_their_own_and_a_broken_file_hides_nobody():
    first, second = enlist(OKORO), enlist(OKORO)
    (first.path.parent / "broken.toml").write_text("name = ")
    enlisted, broken = roster()
    assert {each.path for each in enlisted} == {first.path, second.path} and first.path != second.path
    assert [path.name for path in broken] == ["broken.toml"]


def test_a_deleted_commando_can_be_fetched_back():
    path = enlist(OKORO).path
    move_to_deleted(path)
    assert roster() == ([], {})
    assert load_commando(path.parent / "deleted" / path.name) == OKORO
