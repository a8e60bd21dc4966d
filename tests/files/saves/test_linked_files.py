"""A save holds no path, and finds its art all the same."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.base.folders import MAPS, user_folder
from game.cli import main
from game.files.saves.linked_files import remember
from game.files.saves.storage import read_save, write_save
from game.files.scenarios import load_scenario
from game.model.seating import TableState
from game.session.match import Match
from tests.support.saves import old_save, unpacked, write_cave


def art_of(record):
    return record.scenario.settings.map_path, record.state.things[2].type.art


def art_in(folder):
    return str(folder / "cave.tmx"), str(folder / "t.png")


def on_another_machine():
    shutil.rmtree(user_folder("linked-files"), ignore_errors=True)


@pytest.fixture
def saved(tmp_path):
    """A GM's save of a scenario with its own art, which is in a folder that the game does not search."""
    source = write_cave(tmp_path / "campaign")
    match = Match.begin(load_scenario(source), 1)
    match.seating.table = TableState(source=str(source), copy=str(user_folder("table") / "cave.toml"))
    path = tmp_path / "saves" / "cave.json"
    write_save(path, match.record())
    return path


def test_a_save_holds_no_path_and_finds_its_files_on_the_same_machine(saved, tmp_path):
    text = json.dumps(unpacked(saved))
    assert tmp_path.name not in text
    assert "campaign" not in text
    record = read_save(saved)
    assert art_of(record) == art_in(tmp_path / "campaign")
    assert record.seating.table.source == str(tmp_path / "campaign" / "cave.toml")


@pytest.mark.parametrize("place", ["beside", "maps"])
def test_on_another_machine_it_looks_beside_itself_and_among_the_maps(saved, place):
    on_another_machine()
    assert [each.name for each in read_save(saved).missing_files if each.is_art] == ["cave.tmx", "t.png"]
    folder = saved.parent if place == "beside" else user_folder("maps")
    write_cave(folder)
    assert art_of(read_save(saved)) == art_in(folder)


def test_saving_again_does_not_forget_a_missing_file(saved):
    on_another_machine()
    write_save(saved, read_save(saved))
    write_cave(saved.parent)
    assert art_of(read_save(saved)) == art_in(saved.parent)


def test_a_shipped_file_is_found_wherever_the_game_is_installed(tmp_path):
    record = read_save(old_save("table", tmp_path, "C:/Games/scalezero/maps"))
    table = replace(record.seating.table, source=str(MAPS / "mirror.toml"))
    write_save(tmp_path / "new.json", replace(record, seating=replace(record.seating, table=table)))
    assert not user_folder("linked-files").exists()
    assert read_save(tmp_path / "new.json").seating.table == table


@pytest.mark.parametrize("name", ["../campaign/cave.tmx", "{tmp}/campaign/cave.tmx"])
def test_a_link_cannot_lead_to_another_folder(saved, tmp_path, name):
    on_another_machine()
    saved.write_text(saved.read_text().replace("file:cave.tmx", f"file:{name.format(tmp=tmp_path.as_posix())}"))
    assert not Path(read_save(saved).scenario.settings.map_path).exists()


def test_a_format_1_path_is_followed_only_once_the_user_agrees(tmp_path):
    write_cave(tmp_path / "campaign")
    path = old_save("own-art", tmp_path, tmp_path / "campaign")
    record = read_save(path)
    assert not any(Path(each).exists() for each in art_of(record))
    assert tuple(str(Path(each.old_path)) for each in record.missing_files) == art_in(tmp_path / "campaign")
    for missing in record.missing_files:
        remember(missing.key, Path(missing.old_path))
    assert (art_of(read_save(path)), read_save(path).missing_files) == (art_in(tmp_path / "campaign"), ())


def test_a_format_1_path_among_the_users_maps_needs_no_question(tmp_path):
    folder = user_folder("maps") / "caves"
    write_cave(folder)
    record = read_save(old_save("own-art", tmp_path, folder))
    assert (art_of(record), record.missing_files) == (art_in(folder), ())


def test_a_format_1_save_from_windows_finds_its_art_beside_itself(tmp_path):
    write_cave(tmp_path)
    path = old_save("own-art", tmp_path)
    path.write_text(path.read_text().replace("/home/ada/campaign/", "C:\\\\Users\\\\Ada\\\\"))
    assert art_of(read_save(path)) == art_in(tmp_path)


def test_commands_with_no_window_say_which_art_they_did_not_read(tmp_path, capsys):
    write_cave(tmp_path / "campaign")
    path = old_save("own-art", tmp_path / "saves", tmp_path / "campaign")

    def shows_own_art():
        assert main(["render", str(path), "-o", str(tmp_path / "out.png")]) == 0
        colours = Image.open(tmp_path / "out.png").convert("RGB").getcolors(2**24)
        (tmp_path / "out.png").unlink()
        return max(colours)[1] == (255, 0, 255)

    assert not shows_own_art()
    assert "so it was not read" in " ".join(capsys.readouterr().err.split())
    assert main(["check", str(path)]) == 0
    assert "cave.tmx: is in another folder" in capsys.readouterr().err
    write_cave(path.parent)
    assert shows_own_art()
    assert capsys.readouterr().err == ""
