"""Writing a user's file harms nothing else, and every way in which it can fail is a fault with a message."""

import os
import stat

import pytest

from game.base.faults import BadInputError
from game.files.documents import read_bytes, write_whole

needs_posix = pytest.mark.skipif(os.name != "posix", reason="uses links or permissions")


def test_a_read_only_file_is_left_alone(tmp_path):
    path = tmp_path / "kept.txt"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(BadInputError, match="read-only"):
        write_whole(path, b"new")
    assert path.read_text() == "old"


@needs_posix
def test_a_link_stays_and_its_target_is_written_with_the_same_permissions(tmp_path):
    target, link = tmp_path / "target.txt", tmp_path / "link.txt"
    target.write_text("old")
    target.chmod(0o600)
    link.symlink_to(target)
    write_whole(link, b"new")
    assert link.is_symlink() and target.read_text() == "new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


@needs_posix
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.png")
    with pytest.raises(BadInputError, match="not a file"):
        write_whole(pipe, b"new")
    assert pipe.is_fifo()


def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        assert all(path.is_file() for path in tmp_path.iterdir())
        raise OSError(28, "No space left on device")

    write_whole(path := tmp_path / "save.json", b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadInputError, match="No space left"):
        write_whole(path, b"new")
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_a_draft_left_by_a_kill_is_cleared_away_but_not_one_being_written(tmp_path):
    abandoned, in_use = (tmp_path / f".saving-{digit * 16}.tmp" for digit in "ab")
    abandoned.touch()
    in_use.touch()
    os.utime(abandoned, (1e9, 1e9))
    write_whole(tmp_path / "save.json", b"new")
    assert in_use.exists() and not abandoned.exists()


@pytest.mark.parametrize("name", ["x" * 300, "nul\0byte"])
def test_a_name_that_the_system_refuses_is_a_fault(name, tmp_path):
    with pytest.raises(BadInputError, match="cannot be written"):
        write_whole(tmp_path / name, b"new")
    with pytest.raises(BadInputError, match="cannot be read"):
        read_bytes(tmp_path / name)
