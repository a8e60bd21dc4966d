"""A name with a control character in it cannot act on the terminal."""

import pytest

from game.cli import main

COMMANDO = 'name = "\\u001b[31mRed"\nmethod = "basic"\n[stats]\nmental = 10\nneural = 20\nphysical = 15\n'
SCENARIO = """format = 1
title = "\\u001b[31mRed"
map = "mirror"
turn_limit = 1
[sides.west]
title = "\\u001b[31mRed"
[sides.east]
[[place]]
unit = "cc"
side = "west"
at = "3,10"
[[place]]
unit = "cc"
side = "east"
at = "3,18"
"""


@pytest.mark.parametrize(
    ("command", "content"),
    [
        (["sheet"], COMMANDO),
        (["check"], COMMANDO),
        (["check"], COMMANDO.replace("mental", '"\\u001b[31mRed"')),
        (["simulate", "-n", "1", "--jobs", "1"], SCENARIO),
    ],
)
def test_control_characters_are_printed_as_their_codes(command, content, tmp_path, capsys):
    path = tmp_path / "escape.toml"
    path.write_text(content, encoding="utf-8")
    main([*command, str(path)])
    printed = "".join(capsys.readouterr())
    assert "\x1b" not in printed
    assert "\\x1b[31mred" in printed.lower()
