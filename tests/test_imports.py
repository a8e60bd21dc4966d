"""What import-linter's contracts cannot check."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

OPEN_THE_MENU = """
import sys
from game.cli import main
from game.ui.app.game_window import GameWindow
GameWindow.run = lambda window: (window.step([]), print(type(window.screens[-1]).__name__, *sys.modules))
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


def test_a_shipped_battle_opens_without_the_libraries_for_users_pictures_and_for_writing_toml():
    script = OPEN_THE_MENU.replace("main([])", 'main(["play", "ferry-road"])')
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"PIL", "tomlkit", "numpy"} & set(modules) == {"numpy"}
