import json
from dataclasses import replace

import pytest

from components.cybernetics import Fitting
from game.base.faults import BadInputError
from game.cli import main
from game.files.commandos import load_commando, save_commando
from game.files.game_data import data_with

ADA = 'name = "Ada"\n[stats]\nmental = 10\nneural = 10\nphysical = 15\n'
FITTINGS = (Fitting("armour", 5, True), Fitting("brain_implant"), Fitting("speciality_module", skills=(231, 235)))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "ada.toml").write_text(f"# Mine\n{ADA}")
    return tmp_path / "ada.toml"


def test_augments_are_saved_changed_and_removed_and_comments_are_kept(path):
    plain = load_commando(path)
    for fittings in (FITTINGS, FITTINGS[1:], FITTINGS[::-1], ()):
        save_commando(replace(plain, augments=fittings), path)
        assert load_commando(path) == replace(plain, augments=fittings)
    assert "# Mine" in path.read_text()
    assert "augments" not in path.read_text()


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ('[[augments]]\nid = "armor"', "augments[1].id", "armour"),
        ('[[augments]]\nid = "armour"\nlevle = 2', "augments[1].levle", "level"),
        ('[[augments]]\nid = "armour"\nlevel = 16', "augments[1].level", "15"),
        ('[[augments]]\nid = "skill_module"\nskills = [990]', "augments[1].skills", "not a skill"),
        ('[[augments]]\nid = "Raise Neural"\nlevel = 20', "augments", "Borg Index of 4"),
        ('[augments]\nid = "armour"', "augments", "[[augments]]"),
        ('[[augments]]\nid = "armour"\nearned = 3', "augments[1].earned", "above the first"),
    ],
)
def test_a_mistake_in_a_commandos_augments_is_named(path, text, place, words):
    path.write_text(ADA + text)
    with pytest.raises(BadInputError) as raised:
        load_commando(path)
    (fault,) = raised.value.faults
    assert fault.place == place
    assert words in str(fault)


def test_a_scenario_changes_the_catalogue_and_its_mistakes_are_named():
    assert data_with({"augments": {"legs": {"speed": 2}}}, "file").augments["legs"].speed == 2
    tables = {"augments": {"legs": {"weapons": ["spurs"]}}, "units": {"cc": {"augments": [{"id": "lgs"}]}}}
    with pytest.raises(BadInputError) as raised:
        data_with(tables, "file")
    assert {fault.place for fault in raised.value.faults} == {"augments.legs.weapons", "units.cc.augments[1].id"}


def test_the_sheet_lists_augments_apart_from_the_natural_figures(path, capsys):
    save_commando(replace(load_commando(path), augments=FITTINGS), path)
    main(["sheet", str(path), "--json"])
    sheet = json.loads(capsys.readouterr().out)
    assert (sheet["dv"]["laser"], sheet["borg_index"], len(sheet["augments"])) == (20, 0.5, 3)
    assert main(["sheet", str(path), "-o", str(path.with_suffix(".pdf"))]) == 0
    main(["sheet", str(path)])
    text = " ".join(capsys.readouterr().out.split())
    assert "Armour +5, biological" in text
    assert "Mental 10 + 2 · Laser DV 25" in text
