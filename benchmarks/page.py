"""A phone's first picture, and its tap to the preview, in Chromium on loopback while eight seats are connected."""

import json
import random
import statistics
import subprocess
import sys
import time
from os import environ
from tempfile import TemporaryDirectory

from benchmarks.timing import Row
from game.files.scenarios import load_scenario
from game.files.shipped import find
from tests.support.browsers import Device, chromium
from tests.support.phones import Phone

SCENARIO = "thirty-mouths"
SEATS = 8
TAPS = 60
PHONE_DENSITY = 3
PICTURE_IS_WHOLE = "document.getElementById('map').ariaBusy == 'false'"
BYTES_SO_FAR = """performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)
    + JSON.stringify(main.map.parts).length"""
TIME_A_TAP = """(at) => new Promise((resolve) => {
    const hear = main.link.onMessage;
    const start = performance.now();
    main.link.onMessage = (message) => {
        hear(message);
        if (!message.reply) return;
        main.link.onMessage = hear;
        requestAnimationFrame(() => resolve(performance.now() - start));
    };
    main.link.send({ type: "tap", at });
})"""
"""It stops once the preview has been drawn on the map."""


def run() -> list[Row]:
    """Serves a battle from another process, and taps hexes round the first seat's unit."""
    command = [sys.executable, "main.py", "serve", SCENARIO, "--seed", "1", "--hotseat", "--json"]
    scenario = load_scenario(find(SCENARIO))
    command += [word for side in scenario.settings.sides for word in ("--share", side)]
    with TemporaryDirectory() as folder, chromium() as browser:
        settings = {**environ, "XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=settings) as server:
            try:
                links = list(json.loads(server.stdout.readline())["seats"].values())
                others = [Phone(link) for link in links[1:SEATS]]
                assert len(others) == SEATS - 1
                phone = Device(browser, links[0], scenario.board.grid, density=PHONE_DENSITY)
                phone.wait_until(PICTURE_IS_WHOLE)
                first_picture = phone.page.evaluate("performance.now()")
                kilobytes = phone.page.evaluate(BYTES_SO_FAR) / 1000
                phone.press("Close", "#dialog")
                taps = _time_taps(phone)
            finally:
                server.terminate()
    return [
        Row("A phone's first picture", first_picture, "one second", 1000, 1),
        Row("The same, in bytes", kilobytes, "1 MB", 1000, 1, "KB"),
        Row("A tap to its preview, 95th percentile", statistics.quantiles(taps, n=20)[-1], "50 ms", 50, 1),
    ]


def _time_taps(phone: Device) -> list[float]:
    dice = random.Random(1)
    x, y = phone.page.evaluate("main.map.parts.home[0]")
    taps = []
    for number in range(TAPS):
        way = 1 if number % 2 else -1  # Two taps on one hex would give an order.
        taps.append(phone.page.evaluate(TIME_A_TAP, [x + dice.uniform(-6, 12), y + way * dice.uniform(1, 7)]))
        phone.wait_until("!main.map.parts.busy")
        time.sleep(0.03)
    return taps
