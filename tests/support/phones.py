"""A host on 127.0.0.1, and clients that talk to it as its page would."""

import asyncio
import json
import time
from contextlib import suppress
from threading import Thread

import aiohttp

from game.devices.addresses import listen
from game.devices.roster import Roster
from game.devices.unattended import UnattendedHost
from game.devices.venue import Venue
from game.session.autosave import Autosave

PATIENCE = 20
"""The seconds after which a test gives up waiting."""
_loop = asyncio.new_event_loop()
Thread(target=_loop.run_forever, daemon=True).start()


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop).result(PATIENCE)


def wait_until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        meanwhile()
        time.sleep(0.002)


def fetch(url, method="GET", **options):
    """The response to one request, with its `body`."""

    async def request():
        async with aiohttp.ClientSession() as session, session.request(method, url, **options) as response:
            response.body = await response.read()
            return response

    return run(request())


class Phone:
    """One WebSocket. It keeps the text of all that it is sent, and the page's parts as they stand."""

    def __init__(self, link, **options):
        self.texts = []
        self.parts = {}
        self.replies = 0
        self.close_code = None
        run(self._connect(link, options))

    def send(self, message):
        """Sends a dict as JSON, and text or bytes as they are."""
        if isinstance(message, dict):
            message = json.dumps(message)
        with suppress(ConnectionError):
            run(self.socket.send_str(message) if isinstance(message, str) else self.socket.send_bytes(message))

    def ask(self, message, meanwhile=lambda: None):
        """Sends a message, and waits for its reply."""
        replies = self.replies
        self.send(message)
        wait_until(lambda: self.replies > replies, meanwhile)

    def choose(self, label, meanwhile=lambda: None):
        """Presses the page's button with this label, once there is one."""
        wait_until(lambda: _keys_of(label, self.parts), meanwhile)
        self.ask({"type": "choose", "key": _keys_of(label, self.parts)[0]}, meanwhile)

    def wait_to_be_dropped(self, meanwhile=lambda: None):
        wait_until(lambda: self.close_code, meanwhile)
        return self.close_code

    def close(self):
        run(self.socket.close())

    async def _connect(self, link, options):
        session = aiohttp.ClientSession()
        try:
            self.socket = await session.ws_connect(f"{link}socket", max_msg_size=0, **options)
        except BaseException:
            await session.close()
            raise
        self._reading = asyncio.create_task(self._read(session))

    async def _read(self, session):
        async with session:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    message = json.loads(frame.data)
                    self.parts = self.parts | message.get("parts", {})
                    self.texts.append(frame.data)
                    if message.get("reply"):
                        self.replies += 1
        self.close_code = self.socket.close_code or aiohttp.WSCloseCode.ABNORMAL_CLOSURE


def _keys_of(label, part):
    if isinstance(part, dict):
        return [part["key"]] if part.get("label") == label and "key" in part else _keys_of(label, list(part.values()))
    return [key for each in part for key in _keys_of(label, each)] if isinstance(part, list) else []


class Hosted:
    """Hosts a match in a thread of its own, until `stop`."""

    def __init__(self, match, invitations=(), slot="hosted"):
        self.match = match
        self.roster = Roster(Venue(match, Autosave(slot)), invitations, "device")
        self.warnings = []
        self._unattended = UnattendedHost(self.roster, listen("127.0.0.1", 0), self.warnings.append)
        self.host = self._unattended.host
        self.links = [self.host.link_to(each) for each in self.roster.invitations]
        self._thread = Thread(target=self._unattended.run, daemon=True)
        self._thread.start()

    def do(self, function):
        """Runs a function on the thread that owns the match."""
        return self.host.call(function).result(PATIENCE)

    def join(self, number=0):
        """A phone that has been welcomed to a seat."""
        phone = Phone(self.links[number])
        wait_until(lambda: phone.texts)
        return phone

    def stop(self):
        if self._thread.is_alive():
            self.do(self._unattended.stop)
            self._thread.join()
