"""The web server. It has a thread of its own, knows nothing of the battle, and answers only those who have a link."""

import asyncio
import logging
import socket
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum, auto
from functools import partial
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, Protocol, TypeVar

from aiohttp import web

from game.devices.connection import CROWDED, HOST_LEFT, LARGEST_MESSAGE, Connection, RateLimit
from game.devices.invitations import Invitation
from game.devices.showing.messages import Message, is_idle_work

T = TypeVar("T")

PAGE_FOLDER = Path(__file__).with_name("page")
MOST_CONNECTIONS = 32
MOST_PLAIN_CONNECTIONS = 128
"""Of those that are not a seat's WebSocket, of which a browser keeps several open. Past this, the oldest is closed."""
_MOST_PICTURES_QUEUED = 4
"""For one seat."""
LONGEST_PUTTING_OFF = 4.0
"""The seconds after which the rest of a message's slow work is done at once, before its page gives up waiting."""
_SECONDS_TO_STOP = 0.2
_SECONDS_TO_ASK_AGAIN = 0.005
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self';"
        " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Server": "scalezero",
}
_NO_LOG = logging.Logger("unused", logging.CRITICAL + 1)
"""aiohttp would log a malformed request, and with it the link."""


class Urgency(IntEnum):
    """The order in which the host takes up what is waiting for it."""

    TAP = auto()
    PICTURE = auto()
    IDLE_WORK = auto()


class NotYet:
    """The host has begun some slow work for a message, and is to be given that message again in a moment."""


class Desk(Protocol):
    """What the server asks of the host. It calls the first two on its own thread, and the others through `call`."""

    def invitation_for(self, token: str) -> Invitation | None:
        """The seat that a link opens."""

    def call(self, function: Callable[[], T], urgency: Urgency = Urgency.TAP) -> Future[T]:
        """Has a function run on the thread that owns the match."""

    def join(self, connection: Connection) -> None:
        """Welcomes a device."""

    def receive(self, connection: Connection, message: Message, may_put_off: bool) -> Future[Any] | NotYet | None:
        """Acts on a message. If that changed the battle, returns the saving of it."""

    def leave(self, connection: Connection) -> None:
        """Forgets a device."""

    def picture(self, invitation: Invitation, name: str) -> tuple[bytes, str] | None:
        """The content and media type of one of a seat's pictures."""


class Server:
    """Serves on a socket that is already listening, from when it is made until `stop`."""

    def __init__(self, listener: socket.socket, desk: Desk) -> None:
        self._desk = desk
        self._files = {
            path.relative_to(PAGE_FOLDER).as_posix(): path
            for path in PAGE_FOLDER.rglob("*")
            if path.suffix in _MEDIA_TYPES
        }
        self._connections: dict[Connection, web.RequestHandler] = {}
        self._rate_limits: defaultdict[Invitation, RateLimit] = defaultdict(RateLimit)
        self._picture_turns: defaultdict[Invitation, asyncio.Semaphore] = defaultdict(
            partial(asyncio.Semaphore, _MOST_PICTURES_QUEUED)
        )
        self._stopping: Future[None] = Future()
        self._thread = Thread(target=lambda: asyncio.run(self._serve(listener)), name="server", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Drops every device, and returns once the port is free."""
        self._stopping.set_result(None)
        self._thread.join()

    async def _serve(self, listener: socket.socket) -> None:
        application = web.Application(client_max_size=LARGEST_MESSAGE, logger=_NO_LOG)
        application.router.add_route("*", "/{path:.*}", self._answer)
        application.on_response_prepare.append(_add_headers)
        runner = web.AppRunner(application, access_log=None, logger=_NO_LOG, shutdown_timeout=_SECONDS_TO_STOP)
        await runner.setup()
        assert runner.server
        accepting = await asyncio.get_running_loop().create_server(partial(self._accept, runner.server), sock=listener)
        await asyncio.wrap_future(self._stopping)
        accepting.close()
        for connection in self._connections:
            connection.close(HOST_LEFT)
        await runner.cleanup()

    def _accept(self, server: web.Server) -> web.RequestHandler:
        """Makes room for a new TCP connection, so that idle ones can neither pile up nor keep a player out."""
        seated = set(self._connections.values())
        plain = [handler for handler in server.connections if handler.transport and handler not in seated]
        for handler in plain[: 1 - MOST_PLAIN_CONNECTIONS]:
            assert handler.transport
            handler.transport.abort()
        return server()

    async def _answer(self, request: web.Request) -> web.StreamResponse:
        prefix, _, after_prefix = request.path.removeprefix("/").partition("/")
        token, slash, name = after_prefix.partition("/")
        invitation = self._desk.invitation_for(token)
        if prefix != "s" or invitation is None or request.method not in ("GET", "HEAD"):
            raise web.HTTPNotFound
        if request.headers.get("Origin") not in (None, f"http://{request.host}", f"https://{request.host}"):
            raise web.HTTPForbidden
        if not slash:
            raise web.HTTPFound(f"/s/{token}/")
        if name == "socket":
            return await self._talk(request, invitation, token)
        if name.startswith("pictures/"):
            return await self._picture(invitation, name.removeprefix("pictures/"))
        path = self._files.get(name or "index.html")
        if path is None:
            raise web.HTTPNotFound
        return web.Response(body=path.read_bytes(), headers={"Content-Type": _MEDIA_TYPES[path.suffix]})

    async def _picture(self, invitation: Invitation, name: str) -> web.Response:
        async with self._picture_turns[invitation]:
            paint = partial(self._desk.picture, invitation, name)
            picture = await asyncio.wrap_future(self._desk.call(paint, Urgency.PICTURE))
        if picture is None:
            raise web.HTTPNotFound
        content, media_type = picture
        return web.Response(body=content, headers={"Content-Type": media_type})

    async def _talk(self, request: web.Request, invitation: Invitation, token: str) -> web.StreamResponse:
        if not web.WebSocketResponse().can_prepare(request):
            raise web.HTTPBadRequest
        if not self._make_room_for(invitation):
            raise web.HTTPServiceUnavailable(text=CROWDED.reason)
        connection = Connection(invitation, token, self._rate_limits[invitation])
        self._connections[connection] = request.protocol
        try:
            return await connection.run(request, partial(self._act, connection))
        finally:
            self._connections.pop(connection, None)
            self._desk.call(partial(self._desk.leave, connection))

    def _make_room_for(self, invitation: Invitation) -> bool:
        """False if the host is full. A seat with no connection takes one from a seat that has several."""
        if len(self._connections) < MOST_CONNECTIONS:
            return True
        counts = Counter(each.invitation for each in self._connections)
        greediest, most = counts.most_common(1)[0]
        if counts[invitation] or most == 1:
            return False
        newest = next(each for each in reversed(self._connections) if each.invitation is greediest)
        newest.close(CROWDED)
        del self._connections[newest]
        return True

    async def _act(self, connection: Connection, message: Message | None) -> None:
        desk = self._desk
        if message is None:
            await asyncio.wrap_future(desk.call(partial(desk.join, connection)))
            return
        urgency = Urgency.IDLE_WORK if is_idle_work(message) else Urgency.TAP
        deadline = monotonic() + LONGEST_PUTTING_OFF
        while True:
            receive = partial(desk.receive, connection, message, monotonic() < deadline)
            saving = await asyncio.wrap_future(desk.call(receive, urgency))
            if not isinstance(saving, NotYet):
                break
            await asyncio.sleep(_SECONDS_TO_ASK_AGAIN)
        if saving:
            await asyncio.shield(asyncio.wrap_future(saving))


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
