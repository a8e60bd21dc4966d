import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import segno

from components.plan import Plan
from game.cli import main
from game.cli.serve import qr_code_lines
from game.devices.addresses import listen
from game.files.saves.storage import autosave_path, read_save, seats_path, write_save
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.session.match import Match
from tests.support.phones import Phone, fetch, wait_until


@contextmanager
def serving(*words):
    """Runs the command until the block ends, and then kills it. Gives what it printed."""
    command = [sys.executable, "-c", "import sys; from game.cli import main; sys.exit(main())", "serve", "--json"]
    with subprocess.Popen([*command, *words], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.kill()


@pytest.fixture
def printed(monkeypatch, capsys):
    """Runs the command as far as its links."""
    monkeypatch.setattr("game.devices.unattended.UnattendedHost.run", lambda self: self.close())

    def printed(*words):
        assert main(["serve", *words]) == 0
        return capsys.readouterr().out

    return printed


def battle_in(save):
    return Match.resume(read_save(Path(save))).battle


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME keeps the command out of the user's saves")
def test_a_host_killed_in_mid_turn_comes_back_with_its_links_its_orders_and_who_was_ready():
    with serving("ferry-road", "--seed", "3", "--share", "commandos") as first_run:
        links = list(first_run["seats"].values())
        phones = [Phone(link) for link in links]
        for phone in phones:
            phone.choose("Suggest")
        phones[0].ask({"type": "ready"})
    plans = [unit.plan for unit in battle_in(first_run["save"]).view("commandos").squad]
    assert len(plans) == 3 and Plan() not in plans

    with serving(first_run["save"]) as second_run:
        assert second_run["save"] == first_run["save"]
        assert [unit.plan for unit in battle_in(first_run["save"]).view("commandos").squad] == plans
        assert fetch(second_run["seats"]["commandos/2"]).status == 200
        phones = [Phone(link) for link in links[1:]]
        for phone in phones:
            phone.ask({"type": "ready"})
        wait_until(lambda: any('"type":"phase"' in text for text in phones[0].texts))


def test_it_prints_one_line_of_links_on_this_computer_only(printed):
    text = printed("ferry-road", "--json", "--hotseat", "--watch", "aliens")
    assert text.count("\n") == 1
    links = json.loads(text)
    assert list(links["seats"]) == ["commandos", "aliens"] and list(links["watchers"]) == ["aliens"]
    for link in links["seats"].values():
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/s/[\w-]{22}/", link)


def test_new_links_cancels_the_old_ones(printed):
    save = json.loads(printed("ferry-road", "--json"))["save"]

    def hashes():
        return set(json.loads(seats_path(Path(save)).read_text())["invitations"][0]["hashes"])

    first = hashes()
    assert "Commandos: http://" in printed(save)
    assert first < hashes()
    printed(save, "--new-links")
    assert len(hashes()) == 1 and not first & hashes()


def test_a_named_save_is_left_as_it_is(printed, tmp_path):
    write_save(tmp_path / "mine.json", Match.begin(load_scenario(find("ferry-road")), 1).record())
    before = (tmp_path / "mine.json").read_bytes()
    assert json.loads(printed(str(tmp_path / "mine.json"), "--json"))["save"] != str(tmp_path / "mine.json")
    assert (tmp_path / "mine.json").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["--port", "70000"], "--port"),
        (["--host", ""], "--host"),
        (["--share", "aliens"], "no person plays"),
        (["--watch", "all"], "no view"),
    ],
)
def test_bad_options_are_refused(words, fault, capsys):
    assert main(["serve", "ferry-road", *words]) == 2
    assert fault in capsys.readouterr().err


def test_a_port_in_use_is_bad_input(capsys):
    with listen("127.0.0.1", 0) as taken:
        assert main(["serve", "ferry-road", "--port", str(taken.getsockname()[1])]) == 2
    assert "cannot be listened on" in capsys.readouterr().err


@pytest.mark.parametrize("text", ["", "[]", '{"port": -1}', '{"invitations": [{"side": null}]}'])
def test_a_damaged_file_of_seats_is_named(text, capsys):
    write_save(autosave_path("old"), Match.begin(load_scenario(find("ferry-road")), 1).record())
    seats_path(autosave_path("old")).write_text(text)
    assert main(["serve", str(autosave_path("old"))]) == 2
    assert "autosave-old.seats" in capsys.readouterr().err


def test_the_code_in_a_terminal_has_every_square():
    link = "http://127.0.0.1:8400/s/0123456789012345678901/"
    rows = [[int(each in dark) for each in line] for line in qr_code_lines(link) for dark in ("▀█", "▄█")]
    assert rows[:-1] == [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]
