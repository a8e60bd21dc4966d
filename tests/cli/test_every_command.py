"""No damaged save, odd name or failing output gives a traceback, and no command replaces what it reads."""

import errno
import io
import os
import subprocess
import sys

import pytest

from game.base.folders import user_folder
from game.cli import COMMANDS, main
from game.files.saves.storage import list_saves, write_save
from game.files.scenarios import load_scenario
from game.session.match import Match
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.saves import LoadScreen
from tests.support.driver import Driver
from tests.support.saves import old_save, write_cave

READERS = [
    ["play"],
    ["gm"],
    ["serve"],
    ["replay"],
    ["replay", "--verify"],
    ["replay", "--history"],
    ["check"],
    ["simulate", "-n", "1"],
    ["render", "-o", "out.png"],
    ["sheet"],
]
INFINITE_TURN = '{"scalezero_save": 1, "about": {"title": "x", "turn": Infinity, "finished": false, "people": 1}}'
ODD_NAMES = ["x" * 300 + ".toml", "x" * 300, "~no-such-user.toml", "nul\0byte.toml", "\udcff.toml"]


@pytest.fixture(autouse=True)
def no_window(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.app.launch.launch", lambda *_: pytest.fail("A window was opened."))


def with_unknown_team(folder):
    path = old_save("solo", folder)
    text = path.read_text()
    start, _, rest = text.rpartition('"team":"commandos"')
    assert start
    path.write_text(f'{start}"team":"nobody"{rest}')
    return path


@pytest.mark.parametrize("command", READERS, ids=" ".join)
def test_a_damaged_save_is_refused_by_name(command, tmp_path, capsys):
    (tmp_path / "infinite.json").write_text(INFINITE_TURN)
    for path in (tmp_path / "infinite.json", with_unknown_team(tmp_path)):
        assert main([*command, str(path)]) == 2
        assert path.name in "".join(capsys.readouterr()).replace("\n", "")


def test_a_damaged_save_does_not_break_the_menu():
    user_folder("saves").mkdir(parents=True)
    (user_folder("saves") / "infinite.json").write_text(INFINITE_TURN)
    assert list_saves()[0].fault
    assert Driver(MainMenu()).sees("Tutorial")
    assert Driver(LoadScreen(watching=False)).sees("damaged")


@pytest.mark.parametrize("command", READERS, ids=" ".join)
def test_a_name_too_long_or_odd_for_the_system_is_bad_input(command):
    assert [main([*command, name]) for name in ODD_NAMES] == [2] * len(ODD_NAMES)


@pytest.mark.parametrize(("command", "suffix"), [(["generate", "--size", "20x20"], ".tmx"), (["sheet", "cc"], ".pdf")])
def test_an_output_name_too_long_for_the_system_is_bad_input(command, suffix):
    assert main([*command, "-o", "x" * 300 + suffix]) == 2


@pytest.mark.parametrize("encoding", ["cp1252", "cp850"])
def test_a_sheet_prints_in_any_encoding_with_its_minus_signs(encoding, monkeypatch):
    def printed(encoding):
        monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding))
        assert main(["sheet", "cc"]) == 0
        return sys.stdout.buffer.getvalue().decode(encoding)

    signs = printed("utf-8").count("−")
    text = printed(encoding)
    assert signs and text.count("-") + text.count("−") >= signs and "\\u" not in text


def run_into(output, *words):
    command = [sys.executable, "-c", "import sys; from game.cli import main; sys.exit(main())", *words]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, env=environment, check=False)


@pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full")
@pytest.mark.parametrize("words", [["--help"], ["list"]])
def test_a_closed_pipe_is_quiet_and_a_full_disk_is_reported(words):
    reading, writing = os.pipe()
    os.close(reading)
    closed = run_into(writing, *words)
    os.close(writing)
    assert (closed.returncode, closed.stderr) == (141, "")
    with open("/dev/full", "w") as disk:  # noqa: PTH123
        full = run_into(disk, *words)
    assert full.returncode == 2 and len(full.stderr.splitlines()) == 1


@pytest.mark.parametrize("command", COMMANDS)
def test_ctrl_c_while_a_command_loads_is_quiet(command, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.cli.import_module", interrupted)
    try:
        assert main([command]) == 130
    except KeyboardInterrupt:
        pytest.fail("The interrupt got out.")


def test_a_folder_that_cannot_be_read_is_named(monkeypatch, capsys):
    def refuse():
        raise PermissionError(errno.EACCES, "Permission denied", "commandos")

    monkeypatch.setattr("game.files.commandos.roster", refuse)
    assert main(["sheet", "Ada"]) == 2
    assert capsys.readouterr().err.startswith("commandos: Permission denied.")


@pytest.mark.parametrize(
    ("words", "picture"),
    [
        (["render", "cave.tmx", "-o"], "cave.png"),
        (["render", "cave.tmx", "--native", "-o"], "cave.png"),
        (["render", "cave.toml", "-o"], "t.png"),
        (["simulate", "cave.toml", "-n", "1", "--jobs", "1", "--picture"], "cave.png"),
    ],
)
def test_no_command_replaces_the_art_that_it_reads(words, picture, tmp_path, capsys):
    write_cave(tmp_path)
    before = (tmp_path / picture).read_bytes()
    assert main([*words, picture]) == 2
    assert (tmp_path / picture).read_bytes() == before and "Choose another name" in capsys.readouterr().err


def test_a_save_keeps_its_art_when_their_folder_is_renamed(tmp_path, capsys):
    scenario = load_scenario(write_cave(tmp_path / "old"))
    write_save(tmp_path / "old" / "save.json", Match.begin(scenario, 1).record())
    assert main(["render", "old/save.json", "-o", "before.png"]) == 0
    (tmp_path / "old").rename(tmp_path / "new")
    assert main(["render", "new/save.json", "-o", "after.png"]) == 0
    assert (tmp_path / "after.png").read_bytes() == (tmp_path / "before.png").read_bytes()
    assert not capsys.readouterr().err
    assert [main(["render", "new/save.json", "-o", f"new/{name}"]) for name in ("cave.png", "t.png")] == [2, 2]
