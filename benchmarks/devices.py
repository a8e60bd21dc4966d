"""A phone's first picture, and its tap to its preview, while seven other seats plan too. All is on 127.0.0.1.

The phone is real Chromium. The other seats send what their pages would, so that they do not crowd it off the processor.
"""

import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import aiohttp

from benchmarks.timing import Row
from tests.support.browsers import CHROMIUM, NO_BROWSER, UPRIGHT, chromium

SCENARIO = "ferry-road"
SEATS = 8
TAPS = 80
SECONDS_BETWEEN_TAPS = 0.25
OTHERS_SECONDS_BETWEEN_TAPS = 1.0
SECONDS_BETWEEN_WORK = 0.045
REACH = 6
"""How many hexes from its unit a seat taps."""

_FIRST_PICTURE = """() => {
    const loaded = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const bytes = loaded.reduce((sum, each) => sum + each.transferSize, 0);
    return [Math.max(...loaded.map((each) => each.responseEnd)), bytes];
}"""
_COUNT_MESSAGES = """async () => {
    const { link, map } = await import("./main.js");
    const send = link.send.bind(link);
    const hear = link.onMessage;
    let unanswered = 0;
    let onPreview;
    link.send = (message) => { unanswered += 1; send(message); };
    link.onMessage = (message) => {
        if (message.reply) unanswered -= 1;
        const isPreview = message.reply && (unanswered <= 0 || "panel" in message.parts);
        hear(message);
        if (isPreview) onPreview?.();
    };
    link.send({ type: "close" });
    window.tap = async (across, down) => {
        const [x, y] = map.parts.home[0];
        const start = performance.now();
        link.send({ type: "tap", at: [x + across, y + down] });
        await new Promise((resolve) => { onPreview = resolve; });
        await new Promise((drawn) => requestAnimationFrame(drawn));
        return performance.now() - start;
    };
}"""


@contextmanager
def _links() -> Iterator[list[str]]:
    """Runs `serve` with a seat for every unit."""
    program = [sys.executable, "-c", "import sys; from game.cli import main; sys.exit(main())"]
    words = f"serve {SCENARIO} --json --seed 1 --hotseat --share commandos --share aliens".split()
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"XDG_DATA_HOME": folder}
        with subprocess.Popen([*program, *words], stdout=subprocess.PIPE, env=environment) as host:
            try:
                links = list(json.loads(host.stdout.readline())["seats"].values())
                assert len(links) >= SEATS
                yield links[:SEATS]
            finally:
                host.terminate()


async def _plan(link: str, number: int, is_over: Event) -> None:
    """Taps round a seat's unit, and asks for its threats to be worked out in between, as the page does."""
    dice = random.Random(number)
    parts = {}
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{link}socket") as socket:

        async def ask(message: dict[str, object]) -> None:
            await socket.send_json(message)
            answer = {}
            while not answer.get("reply"):
                answer = await socket.receive_json()
                parts.update(answer.get("parts", {}))

        await ask({"type": "close"})
        while not is_over.is_set():
            x, y = parts["home"][0] if parts["home"] else (REACH, REACH)
            await ask({"type": "tap", "at": [x + dice.uniform(-REACH, REACH), y + dice.uniform(-REACH, REACH)]})
            for _ in range(round(dice.uniform(0.5, 1.5) * OTHERS_SECONDS_BETWEEN_TAPS / SECONDS_BETWEEN_WORK)):
                await asyncio.sleep(SECONDS_BETWEEN_WORK)
                if parts["busy"]:
                    await ask({"type": "work"})


@contextmanager
def _others_planning(links: list[str]) -> Iterator[None]:
    is_over = Event()

    async def plan_all() -> None:
        await asyncio.gather(*(_plan(link, number, is_over) for number, link in enumerate(links)))

    thread = Thread(target=lambda: asyncio.run(plan_all()))
    thread.start()
    try:
        yield
        assert thread.is_alive(), "A seat was dropped."
    finally:
        is_over.set()
        thread.join()


def run() -> list[Row]:
    """The three budgets of a phone."""
    assert CHROMIUM, NO_BROWSER
    dice = random.Random(0)
    viewport = {"width": UPRIGHT[0], "height": UPRIGHT[1]}
    with _links() as links, chromium() as browser, _others_planning(links[1:]):
        page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True, device_scale_factor=2)
        socket_bytes = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: socket_bytes.append(len(text))))
        page.wait_for_timeout(2000)
        page.goto(links[0], wait_until="networkidle")
        first_picture, file_bytes = page.evaluate(_FIRST_PICTURE)
        kilobytes = (file_bytes + sum(socket_bytes)) / 1000
        page.evaluate(_COUNT_MESSAGES)
        taps = []
        for _ in range(TAPS):
            page.wait_for_timeout(1000 * SECONDS_BETWEEN_TAPS)
            taps.append(page.evaluate("(by) => tap(...by)", [dice.uniform(-REACH, REACH) for _ in range(2)]))
    print(f"The median tap took {statistics.median(taps):.0f} ms.", file=sys.stderr)
    return [
        Row(f"Tap to preview, {SEATS} seats, 95th percentile", statistics.quantiles(taps, n=20)[-1], "50 ms", 50, 1),
        Row("A phone's first picture, whole", first_picture, "one second", 1000, 1),
        Row("All that is sent for it", kilobytes, "1 MB", 1000, 1, "kB"),
    ]
