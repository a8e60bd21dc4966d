import json

from game.cli import main
from tests.support.scenario_files import SCENARIO, write_yard


def test_check_counts_a_maps_terrain_and_exits_with_2_on_a_fault(tmp_path, capsys):
    assert main(["check", str(write_yard(tmp_path).with_suffix(".tmx")), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["columns"], facts["rows"], facts["terrain"]) == (14, 10, {"flat": 139, "wall": 1})
    assert main(["check", str(write_yard(tmp_path, SCENARIO.replace("trooper", "x"))), "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "yard.toml: place[2]" in printed.err) == ("", True)


def test_a_misspelt_name_gets_the_nearest_shipped_one(capsys):
    assert main(["check", "Ferry Raod"]) == 2
    assert '"ferry-road"' in capsys.readouterr().err
