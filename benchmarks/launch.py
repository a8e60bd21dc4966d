"""From starting the process to the first picture of the menu, and of turn 1, beside Wesnoth reaching its turn 1."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.timing import Row

REPEATS = 7
WESNOTH_RECORDED = 780  # Milliseconds on a two-core machine, for when it is not installed.
WESNOTH_OPTIONS = (
    "--nogui --nosound --nomusic --nodelay --multiplayer --scenario multiplayer_The_Freelands --controller 1:ai "
    "--controller 2:ai --ignore-map-settings --turns 20 --exit-at-end --rng-seed 1 --log-precise --log-debug=ai/testing"
)
LAUNCH_SCRIPT = """
import sys
from game.cli import main
from game.ui.app.game_window import GameWindow
step = GameWindow.step
GameWindow.step = lambda *given: (step(*given), print("SHOWN", flush=True))
main(sys.argv[1:])
"""


def time_until_output(word: str, command: list[str], home: str) -> float:
    """Milliseconds from starting a command to a line of its output that holds `word`."""
    settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"} | settings
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment) as process:
        said = any(word.encode() in line for line in process.stdout or ())
        took = 1000 * (time.perf_counter() - start)
        process.kill()
    if not said:
        raise RuntimeError(f"{command[0]} ended without saying {word}")
    return took


def run() -> list[Row]:
    """Launches each in turn, so that all meet the same load; the first round only warms the caches."""
    launches = {
        "menu": ("SHOWN", [sys.executable, "-c", LAUNCH_SCRIPT]),
        "turn": ("SHOWN", [sys.executable, "-c", LAUNCH_SCRIPT, "play", "--seed", "1"]),
    }
    with tempfile.TemporaryDirectory() as home:
        if wesnoth := shutil.which("wesnoth-1.16", path=f"{os.environ['PATH']}{os.pathsep}/usr/games"):
            launches["peer"] = "TURN_START", [wesnoth, "--userdata-dir", home, *WESNOTH_OPTIONS.split()]
        rounds = [
            {name: time_until_output(*launch, home) for name, launch in launches.items()} for _ in range(REPEATS + 1)
        ]
    times = {name: median(each[name] for each in rounds[1:]) for name in launches}
    peer = "Wesnoth to turn 1" if wesnoth else "Wesnoth to turn 1 (recorded)"
    theirs = times.get("peer", WESNOTH_RECORDED)
    return [
        Row("Launch to the menu", times["menu"], peer, theirs, 0.5),
        Row("Launch to turn 1 of ferry-road", times["turn"], peer, theirs, 0.5),
    ]
