import pytest

from game.base.folders import MAPS
from game.editor.edit_session import EditSession
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from tests.support.editor import write_field


@pytest.mark.parametrize("name", shipped_scenarios())
def test_each_shipped_scenario_goes_through_the_editor_unchanged(name, tmp_path):
    session = EditSession.open(MAPS / f"{name}.toml")
    session.save(session.paths_for_save_as(tmp_path / f"{name}.tmx"))
    assert load_scenario(tmp_path / f"{name}.toml") == session.draft.scenario() == load_scenario(MAPS / f"{name}.toml")


def test_a_file_that_is_removed_and_written_again_counts_as_changed(tmp_path):
    path = write_field(tmp_path / "field.tmx")
    session = EditSession.open(path)
    path.unlink()
    assert session.poll_changed_files() == []
    write_field(path, terrain="ice")
    assert session.poll_changed_files() == [path]
    assert session.poll_changed_files() == []
