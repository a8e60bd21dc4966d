import json

from game.cli import main


def test_list_names_what_is_shipped_with_ferry_road_first(capsys):
    main(["list", "--json"])
    listed = json.loads(capsys.readouterr().out)
    assert listed["scenarios"][0] == "ferry-road"
    assert "mirror" in listed["maps"]
