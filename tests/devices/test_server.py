"""What the server refuses. After each refusal, the battle must go on for everyone else."""

import json
import socket
import stat
import sys
from urllib.parse import urlsplit

import aiohttp
import pytest

from game.devices.connection import LARGEST_MESSAGE, LINK_CANCELLED, MOST_MESSAGES_A_SECOND
from game.devices.server import MOST_CONNECTIONS, MOST_PLAIN_CONNECTIONS
from game.files.saves.storage import autosave_path, seats_path
from game.session.match import Match
from tests.support.phones import Hosted, Phone, fetch, wait_until
from tests.support.skirmish import put, scenario_of

READY = {"type": "ready"}
HARMLESS = {"type": "close"}


@pytest.fixture
def hosted():
    scenario = scenario_of(put("cc", 1), put("soldier", 15, side="aliens"))
    hosted = Hosted(Match.begin(scenario, 1, {"commandos": "human", "aliens": "human"}))
    yield hosted
    hosted.stop()


def assert_the_battle_goes_on(hosted, *phones):
    for phone in phones or (hosted.join(0), hosted.join(1)):
        phone.send(READY)
    wait_until(lambda: hosted.match.battle.clock.turn == 2)


def token_in(link):
    return link.split("/")[-2]


def plain_socket(link):
    return socket.create_connection(("127.0.0.1", urlsplit(link).port), timeout=30)


def test_without_a_link_every_path_is_not_found(hosted):
    link = hosted.links[0]
    site = hosted.host.site
    token = token_in(link)
    wrong = f"{site}/s/{token[:-1]}{'A' if token[-1] != 'A' else 'B'}/"
    paths = ["/", "/s/", "/s//", "/index.html", "/s/é/", f"/x/{token}/", f"/s/{token[:-1]}/"]
    for url in (wrong, f"{wrong}socket", f"{wrong}index.html", f"{wrong}pictures/a", *(site + path for path in paths)):
        assert [fetch(url, method).status for method in ("GET", "POST", "OPTIONS")] == [404] * 3, url
    with pytest.raises(aiohttp.WSServerHandshakeError, match="404"):
        Phone(wrong)
    assert_the_battle_goes_on(hosted)


def test_a_link_reads_only_the_pages_own_files(hosted):
    link = hosted.links[0]
    hosted.join()
    assert fetch(link).content_type == "text/html"
    assert fetch(link.removesuffix("/")).body == fetch(link).body
    for name in ("..%2Fserver.py", "%2E%2E/host.py", "pictures/..%2F..%2Fserver.py", "pictures/"):
        assert fetch(link + name).status == 404, name


def test_every_answer_has_the_strict_headers(hosted):
    for url in (hosted.links[0], hosted.host.site):
        headers = fetch(url).headers
        assert headers["Referrer-Policy"] == "no-referrer"
        assert headers["X-Content-Type-Options"] == "nosniff"
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_site_is_refused(hosted, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        Phone(hosted.links[0], origin=origin)
    assert_the_battle_goes_on(hosted, Phone(hosted.links[0], origin=hosted.host.site), hosted.join(1))


def test_a_cancelled_link_is_dropped_and_never_works_again(hosted):
    phone = hosted.join()
    invitation = hosted.roster.invitations[0]
    hosted.do(lambda: hosted.host.cancel_links(invitation))
    assert phone.wait_to_be_dropped() == LINK_CANCELLED
    old_link = hosted.links[0]
    hosted.links[0] = hosted.do(lambda: hosted.host.link_to(invitation))
    assert fetch(old_link).status == 404
    assert_the_battle_goes_on(hosted)


@pytest.mark.parametrize(
    "message", ["", "{", "[]", "7", "[" * 60_000, b"{}", {}, {"type": []}, {"type": "edit"}], ids=type
)
def test_nonsense_drops_its_sender(hosted, message, caplog):
    other = hosted.join(1)
    phone = hosted.join()
    phone.send(message)
    assert phone.wait_to_be_dropped() == aiohttp.WSCloseCode.POLICY_VIOLATION
    assert_the_battle_goes_on(hosted, hosted.join(), other)
    assert not caplog.text


def test_a_message_may_be_64_kb_and_no_more(hosted):
    phone = hosted.join()
    phone.send(json.dumps(READY).ljust(LARGEST_MESSAGE + 1))
    assert phone.wait_to_be_dropped()
    assert hosted.match.waiting == ["commandos", "aliens"]
    hosted.join().send(json.dumps(READY).ljust(LARGEST_MESSAGE))
    assert_the_battle_goes_on(hosted, hosted.join(1))


def test_a_flood_is_counted_over_all_of_a_seats_connections(hosted, monkeypatch):
    monkeypatch.setattr("game.devices.connection.monotonic", lambda: 0)
    first = hosted.join()
    second = hosted.join()
    for _ in range(MOST_MESSAGES_A_SECOND):
        first.ask(HARMLESS)
    second.send(HARMLESS)
    assert second.wait_to_be_dropped() == aiohttp.WSCloseCode.POLICY_VIOLATION
    other = hosted.join(1)
    other.ask(HARMLESS)
    monkeypatch.setattr("game.devices.connection.monotonic", lambda: 1)
    assert_the_battle_goes_on(hosted, first, other)


def test_the_host_takes_32_connections_and_one_seat_cannot_keep_another_out(hosted):
    phones = [hosted.join() for _ in range(MOST_CONNECTIONS)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        hosted.join()
    other = hosted.join(1)
    assert phones[-1].wait_to_be_dropped() == aiohttp.WSCloseCode.TRY_AGAIN_LATER
    assert_the_battle_goes_on(hosted, phones[0], other)


def test_idle_connections_do_not_pile_up(hosted):
    phone = hosted.join()
    idle = []
    for _ in range(MOST_PLAIN_CONNECTIONS + 1):
        idle.append(plain_socket(hosted.links[0]))
        idle[-1].sendall(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert b"404" in idle[-1].recv(4096)
    assert idle[0].recv(1) == b""
    assert_the_battle_goes_on(hosted, phone, hosted.join(1))
    for each in idle:
        each.close()


@pytest.mark.parametrize(("limit", "value"), [("MOST_UNREAD", 1_000_000), ("LONGEST_SEND", 0.05)])
def test_a_stalled_reader_is_dropped_and_delays_nobody(hosted, monkeypatch, limit, value):
    phones = [hosted.join(0), hosted.join(1)]
    monkeypatch.setattr(f"game.devices.connection.{limit}", value)
    monkeypatch.setattr("game.devices.connection.LONGEST_GOODBYE", 0.05)
    invitation = hosted.roster.invitations[0]
    with plain_socket(hosted.links[0]) as stalled:
        headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        stalled.sendall(
            f"GET {urlsplit(hosted.links[0]).path}socket HTTP/1.1\r\nHost: x\r\n{headers}{key}\r\n".encode()
        )
        wait_until(lambda: len(hosted.host.devices_at(invitation)) == 2)
        hosted.host.devices_at(invitation)[1].send([{"filler": "x" * 100_000}] * 120)
        assert_the_battle_goes_on(hosted, *phones)
        wait_until(lambda: len(hosted.host.devices_at(invitation)) == 1)
    assert not phones[0].close_code


def test_an_error_in_one_page_drops_only_its_device(hosted, monkeypatch, caplog):
    phone = hosted.join()
    with monkeypatch.context() as patch:
        patch.setattr(hosted.host.page_of(hosted.roster.invitations[0]), "receive", lambda _: 1 / 0)
        phone.send(HARMLESS)
        assert phone.wait_to_be_dropped() == aiohttp.WSCloseCode.INTERNAL_ERROR
    assert "ZeroDivisionError" in caplog.text
    assert_the_battle_goes_on(hosted)


def test_no_link_reaches_a_file_or_a_log(hosted, tmp_path, caplog, capfd):
    caplog.set_level("DEBUG")
    with plain_socket(hosted.links[0]) as malformed:
        malformed.sendall(f"GET {urlsplit(hosted.links[0]).path} HTTP/9 x\r\n\r\n".encode())
        assert b"400" in malformed.recv(4096)
    assert_the_battle_goes_on(hosted)
    hosted.stop()
    written = [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
    for link in hosted.links:
        assert not [text for text in (*written, caplog.text, *capfd.readouterr()) if token_in(link) in text]
    private = seats_path(autosave_path("hosted"))
    assert json.loads(private.read_text())["port"] == hosted.host.port
    if sys.platform != "win32":  # Windows has no such modes; the user's own folder keeps others out.
        assert stat.S_IMODE(private.stat().st_mode) == 0o600
