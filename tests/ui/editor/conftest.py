import pytest

from tests.support.editor import Editing, write_field


@pytest.fixture
def gm(tmp_path):
    """A user with the editor open on a small, level map."""
    return Editing(write_field(tmp_path / "field.tmx"))
