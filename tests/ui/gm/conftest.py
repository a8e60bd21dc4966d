import pytest

from game.files.tmx.writing import write_map
from tests.support.boards import board_of


@pytest.fixture
def field(tmp_path):
    """The file of a level map with nothing on it."""
    path = tmp_path / "field.tmx"
    write_map(path, board_of(None, 20, 14))
    return path
