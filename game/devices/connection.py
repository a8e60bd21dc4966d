"""One device's WebSocket, and the limits on what it may send and leave unread."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from game.devices.invitations import Invitation
from game.devices.showing.messages import Message, is_idle_work

LARGEST_MESSAGE = 64 * 1024
"""Bytes."""
MOST_MESSAGES_A_SECOND = 50
MOST_UNANSWERED = 100
"""The messages of one connection that may wait for the host."""
MOST_UNREAD = 16 * 1024 * 1024
"""The bytes that may wait for a device to read them."""
LONGEST_SEND = 20.0
"""The seconds that a device may take to read one message."""
LONGEST_GOODBYE = 2.0
HEARTBEAT_SECONDS = 20.0
LINK_CANCELLED = 4401
"""The close code after which the page does not come back."""

Act = Callable[[Message | None], Awaitable[None]]


class Goodbye(NamedTuple):
    """Why a connection is closed."""

    code: int
    reason: str


NONSENSE = Goodbye(WSCloseCode.POLICY_VIOLATION, "That is not a message of this game.")
TOO_FAST = Goodbye(WSCloseCode.POLICY_VIOLATION, "Too many messages.")
TOO_SLOW = Goodbye(WSCloseCode.POLICY_VIOLATION, "Too much was left unread.")
CROWDED = Goodbye(WSCloseCode.TRY_AGAIN_LATER, "Too many connections.")
CANCELLED = Goodbye(LINK_CANCELLED, "The host has cancelled this link.")
START_AGAIN = Goodbye(WSCloseCode.SERVICE_RESTART, "The seat has changed.")
HOST_FAULT = Goodbye(WSCloseCode.INTERNAL_ERROR, "The host could not do that.")
HOST_LEFT = Goodbye(WSCloseCode.GOING_AWAY, "The host has stopped.")


class RateLimit:
    """Counts the messages of one seat, over all of its connections."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=MOST_MESSAGES_A_SECOND)

    def allows_another(self) -> bool:
        """Counts a message, unless it is one too many for the last second."""
        now = monotonic()
        if len(self._times) == MOST_MESSAGES_A_SECOND and now - self._times[0] < 1:
            return False
        self._times.append(now)
        return True


class Connection:
    """It runs on the server's thread. Any thread may call `send`, `hold_until` and `close`, and none waits."""

    def __init__(self, invitation: Invitation, token: str, rate_limit: RateLimit) -> None:
        self.invitation = invitation
        self.token = token
        self._rate_limit = rate_limit
        self._loop = asyncio.get_running_loop()
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._idle_inbox: asyncio.Queue[Message] = asyncio.Queue()
        """The messages that nobody is waiting for, which a tap may overtake."""
        self._outbox: asyncio.Queue[str | Future[Any]] = asyncio.Queue()
        self._unread = 0
        self._goodbye: asyncio.Future[Goodbye] = self._loop.create_future()

    def send(self, messages: Sequence[Message]) -> None:
        """Has the messages sent in order."""
        for message in messages:
            self._on_server_thread(self._queue, json.dumps(message, separators=(",", ":")))

    def hold_until(self, done: Future[Any]) -> None:
        """Keeps back whatever is sent from here on, until something is done."""
        self._on_server_thread(self._outbox.put_nowait, done)

    def close(self, goodbye: Goodbye) -> None:
        """Drops the device, and whatever it has yet to be sent."""
        self._on_server_thread(self._end, goodbye)

    async def run(self, request: web.Request, act: Act) -> web.StreamResponse:
        """Talks to the device until either end closes. `act` gets None first, and then each message in turn."""
        socket = web.WebSocketResponse(
            max_msg_size=LARGEST_MESSAGE + 1,  # aiohttp refuses a message of the very size that it is given.
            compress=False,
            autoping=False,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=LONGEST_GOODBYE,
        )
        await socket.prepare(request)
        transport = request.transport
        jobs = (self._read(socket), self._write(socket), self._greet_and_answer(act), _answer(self._idle_inbox, act))
        tasks = [asyncio.create_task(each) for each in jobs]
        for task in tasks:
            task.add_done_callback(lambda _: self._end(HOST_FAULT))
        try:
            goodbye = await self._goodbye
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(socket.close(code=goodbye.code, message=goodbye.reason.encode()), LONGEST_GOODBYE)
        if transport and transport.get_write_buffer_size():
            transport.abort()  # Closing would wait for ever for a device that does not read.
        return socket

    async def _read(self, socket: web.WebSocketResponse) -> None:
        async for frame in socket:
            unanswered = self._inbox.qsize() + self._idle_inbox.qsize()
            if not self._rate_limit.allows_another() or unanswered >= MOST_UNANSWERED:
                self._end(TOO_FAST)
                return
            if frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                message = _message_in(frame)
                if message is None:
                    self._end(NONSENSE)
                    return
                inbox = self._idle_inbox if is_idle_work(message) else self._inbox
                inbox.put_nowait(message)

    async def _greet_and_answer(self, act: Act) -> None:
        await act(None)
        await _answer(self._inbox, act)

    async def _write(self, socket: web.WebSocketResponse) -> None:
        while True:
            item = await self._outbox.get()
            if isinstance(item, Future):
                await asyncio.shield(asyncio.wrap_future(item))
                continue
            try:
                async with asyncio.timeout(LONGEST_SEND):
                    await socket.send_str(item)
            except TimeoutError:
                self._end(TOO_SLOW)
                return
            self._unread -= len(item)

    def _queue(self, text: str) -> None:
        if self._unread > MOST_UNREAD:
            self._end(TOO_SLOW)
        else:
            self._unread += len(text)
            self._outbox.put_nowait(text)

    def _end(self, goodbye: Goodbye) -> None:
        if not self._goodbye.done():
            self._goodbye.set_result(goodbye)

    def _on_server_thread(self, function: Callable[[Any], object], argument: object) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(function, argument)


async def _answer(inbox: asyncio.Queue[Message], act: Act) -> None:
    """Passes on one message at a time, so that a busy seat cannot push ahead of the others."""
    while True:
        await act(await inbox.get())


def _message_in(frame: WSMessage) -> Message | None:
    """The JSON object in a frame, or None if it holds anything else."""
    if frame.type is not WSMsgType.TEXT:
        return None
    try:
        message = json.loads(frame.data)
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None
