"""A commando's file keeps its appearance and its service record."""

import shutil
from dataclasses import replace

import pytest

from game.base.faults import BadInputError
from game.files.commandos import enlist, load_commando, save_commando
from game.files.handbook import handbook
from game.model.appearance import Appearance
from game.model.service import ServiceEntry
from tests.support.saves import VERSION_1

PLAIN = 'name = "Ada"\n[stats]\nmental = 10\nneural = 10\nphysical = 15\n'


def written(tmp_path, text):
    path = tmp_path / "ada.toml"
    path.write_text(PLAIN + text)
    return path


def test_a_growing_record_comes_back_as_it_was_saved():
    character = handbook().builds[0]
    path = enlist(character).path
    path.write_text(path.read_text() + "# My own note\n")
    service = ()
    for kills in ({}, {"Zoë's pet": 1, "Skitter": 3}, {"Skitter": 1, "skitter": 2}):
        service = (*service, ServiceEntry('The "Ford"', "won", kills, 1, str(len(service))))
        for changed in (service, (*service[:-1], replace(service[-1], kills=kills | {"Stalker": 1})), service):
            save_commando(replace(character, service=changed), path)
            assert load_commando(path) == replace(character, service=changed)
    assert "# My own note" in path.read_text()


def test_a_file_with_no_appearance_gains_none_by_being_saved(tmp_path):
    path = shutil.copyfile(VERSION_1 / "basic-commando.toml", tmp_path / "old.toml")
    character = load_commando(path)
    save_commando(character, path)
    assert "appearance" not in path.read_text()
    assert "service" not in path.read_text()
    assert None not in vars(character.look).values()


def test_parts_may_be_typed_loosely_and_left_out(tmp_path):
    character = load_commando(written(tmp_path, '[appearance]\n"Hair colour" = "Ginger"\n'))
    assert character.appearance == Appearance(hair_colour="ginger")
    assert character.look == replace(character, appearance=Appearance()).look.having(hair_colour="ginger")


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ('[appearance]\nhair = "mullet"', "appearance.hair", "mohawk"),
        ("[appearance]\nskin = 3", "appearance.skin", "olive"),
        ('[appearance]\ncolor = "red"', "appearance.color", "colour"),
        ("[appearance]\nip = 3", "appearance.ip", "Move it above"),
        ('[[service]]\nmission = "A"\nresult = "victory"', "service[1].result", "won"),
        ('[[service]]\nresult = "won"', "service[1].mission", "Add it"),
        ('[[service]]\nmission = "A"\nresult = "won"\nkills = { Skitter = -1 }', "service[1].kills.Skitter", "0"),
        ('[[service]]\nmission = "A"\nresult = "won"\nip = 3', "service[1].ip", "Move it above"),
        ("[service]\nbattles = 3", "service", "[[service]]"),
    ],
)
def test_a_mistake_is_named_with_its_fix(tmp_path, text, place, advice):
    with pytest.raises(BadInputError) as raised:
        load_commando(written(tmp_path, text))
    (fault,) = raised.value.faults
    assert fault.place == place
    assert advice in fault.fix
