"""What import-linter's contracts cannot check."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from game.ui.app.late_modules import LATE_MODULES

OPEN_THE_MENU = """
import os, sys
from game.cli import main
from game.ui.app.game_window import GameWindow
def run(window):
    window.step([])
    print(type(window.screens[-1]).__name__, *sys.modules, flush=True)
    os._exit(0)
GameWindow.run = run
main([])
"""


def test_no_modules_import_one_another_in_a_circle():
    """The contract for siblings misses a circle that passes through a package's own `__init__.py`."""
    graph = grimp.build_graph("game", "systems", "components", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()  # Raises CycleError, which names the circle.


def test_the_main_menu_opens_without_the_slow_libraries():
    screen, *modules = subprocess.check_output([sys.executable, "-c", OPEN_THE_MENU], text=True).split()
    assert screen == "MainMenu"
    assert {"pydantic", "numpy", "pytmx"} & set(modules) == set()


def test_a_battle_shows_its_first_picture_without_what_can_wait():
    script = OPEN_THE_MENU.replace("main([])", 'main(["play"])')
    screen, *modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert screen == "BattleScreen"
    libraries = {"pydantic", "PIL", "tomlkit", "rich", "aiohttp", "reportlab", "numpy.ma", "numpy.random", "statistics"}
    libraries |= {"annotated_types", "typing_extensions"}
    packages = {"game.ai", "game.tutorial", "game.campaign", "game.gm", "game.editor", "game.devices", "game.mapgen"}
    assert {*libraries, *packages, *LATE_MODULES} & set(modules) == set()


def test_spare_time_loads_the_rest_and_then_lets_the_first_autosave_start():
    script = """
import sys, time
from game.draw import spare_time
from game.session import autosave
from game.ui.app.late_modules import LATE_MODULES, load_in_spare_time
load_in_spare_time()
spare_time.run_until(0)
assert LATE_MODULES[0] not in sys.modules, "a frame with no time over loads nothing"
for name in LATE_MODULES:
    assert not autosave._released.is_set()
    spare_time.run_until(time.perf_counter() + 60)
    assert name in sys.modules
spare_time.run_until(time.perf_counter() + 60)
assert autosave._released.is_set()
"""
    subprocess.run([sys.executable, "-c", script], check=True)
