"""Run by .ci/run in a folder of its own: the installed wheel must open, draw and play with no checkout beside it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": str(Path.cwd())}

from game.base.folders import ASSETS, RULEBOOK_PAGES
from game.files.shipped import shipped_scenarios

assert "site-packages" in str(ASSETS), ASSETS
assert all(page.is_file() for page in RULEBOOK_PAGES)
assert len(shipped_scenarios()) >= 10
checkout = Path(sys.argv[1])
for folder in ("assets", "maps"):
    wanted = subprocess.check_output(["git", "ls-files", folder], cwd=checkout, text=True).splitlines()
    assert not [name for name in wanted if not (ASSETS.parent / name).is_file()]

scalezero = Path(sys.executable).with_name("scalezero")
for command in (
    "render ferry-road -o map.png",
    "generate -o made.tmx --size 30x24",
    "check made.tmx",
    "sheet cc -o sheet.pdf",
    "simulate ferry-road -n 2 --json",
):
    subprocess.run([scalezero, *command.split()], check=True)

with subprocess.Popen([scalezero, "serve", "ferry-road", "--json"], stdout=subprocess.PIPE) as host:
    try:
        link = json.loads(host.stdout.readline())["seats"]["commandos"]
        page = checkout / "game" / "devices" / "page"
        browser = build_opener(ProxyHandler({}))
        assert browser.open(link).read() == (page / "index.html").read_bytes()
        for path in (*page.rglob("*.js"), *page.rglob("*.css")):
            assert browser.open(link + path.relative_to(page).as_posix()).read() == path.read_bytes()
    finally:
        host.terminate()
assert host.returncode == 0
