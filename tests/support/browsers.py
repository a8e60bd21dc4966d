"""Real Chromium on loopback, worked by touch as a player would."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("SCALEZERO_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
NO_BROWSER = "Chromium is not on PATH. Install it, or name it in SCALEZERO_CHROMIUM."
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
UPRIGHT = (390, 844)
PATIENCE_MS = 20_000


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        yield browser
        browser.close()


class Device:
    """One browser tab. `pump` is called while it waits, for a host that has no thread of its own."""

    def __init__(self, browser, link, grid, size=UPRIGHT, touch=True, pump=None):
        self.grid = grid
        self.errors = []
        self._pump = pump
        self._touch = touch
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch)
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.open(link)

    def open(self, link):
        self.page.goto(link, wait_until="domcontentloaded")
        self.page.evaluate("import('./main.js').then((main) => { window.main = main; })")
        self.wait_until("main.map.parts")

    def wait_until(self, condition):
        for _ in range(PATIENCE_MS // 10):
            if self._pump:
                self._pump()
            if self.page.evaluate(f"Boolean({condition})"):
                return
            self.page.wait_for_timeout(10)
        raise AssertionError(f"Never true: {condition}. Errors: {self.errors}. The page says: {self.text('body')}")

    def settle(self):
        self.wait_until("main.link.isSettled && !main.map.camera.goal")

    def text(self, selector):
        return self.page.inner_text(selector)

    def pixel_of(self, at):
        """Where a hex is in the window. The map is first slid to it, if need be."""
        point = list(self.grid.centre(at))
        self.page.evaluate("(point) => main.map.look(point, false)", point)
        self.settle()
        x, y = self.page.evaluate("(point) => main.map.camera.toPixel(point)", point)
        box = self.page.locator("#map").bounding_box()
        return box["x"] + x, box["y"] + y

    def tap(self, at):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.pixel_of(at))
        self.settle()

    def press(self, label, within="body"):
        button = self.page.locator(f"{within} button:visible", has_text=label).first
        (button.tap if self._touch else button.click)()
        self.settle()

    def touch(self, *moments):
        """Puts fingers down at the first of some lists of pixels, moves them through the others, and lifts them."""
        session = self.page.context.new_cdp_session(self.page)
        for number, pixels in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(pixels)]
            session.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if number else "touchStart", "touchPoints": points}
            )
        if len(moments) == 1:
            self.wait_until("document.querySelector('dialog[open]')")
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()

    def ready(self):
        self.press("Ready", "#run")
        if self.page.locator("dialog[open] button", has_text="Ready anyway").count():
            self.press("Ready anyway", "dialog")

    def skip_to(self, condition):
        """Skips whatever is played, until a condition holds."""
        self.wait_until(f"(main.map.phase && document.getElementById('skip').click(), !main.map.phase && {condition})")
