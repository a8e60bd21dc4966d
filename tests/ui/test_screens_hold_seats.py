"""import-linter keeps screens from importing a battle. This keeps them from reaching one through what they hold."""

import ast
from pathlib import Path

import game

BACK_DOORS = {"battle", "_match", "_session", "_record"}


def reaches_in(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Attribute) and node.attr in BACK_DOORS and ast.unparse(node.value) != "self":
            yield f"{path.name}:{node.lineno}: {ast.unparse(node)}"


def test_no_screen_reaches_through_to_a_battle():
    sources = [path for name in ("ui", "draw") for path in (Path(game.__file__).parent / name).rglob("*.py")]
    assert sources
    assert [found for path in sources for found in reaches_in(path)] == []
