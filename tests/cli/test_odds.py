import json

import pytest

from game.cli import main


@pytest.mark.parametrize(
    ("options", "hit", "damage"),
    [
        ("--dv 10", 0.73, 28.55),
        ("--dv 20", 0.58, 26.29),
        ("--dv 25", 0.48, 24.11),
        ("--dv 30", 0.43, 22.76),
        ("--dv 35", 0.37, 20.92),
        ("--dv 50", 0.21, 14.35),
        ("--dv 25 --aim", 0.58, 29.19),
        ("--dv 25 --kick 20", 0.48, 24.11 + 0.48 * 20),
    ],
)
def test_the_odds_command(options, hit, damage, capsys):
    assert main(["odds", *options.split(), "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)
    assert odds == pytest.approx({"miss": 0.27, "stray": 0.73 - hit, "hit": hit, "mean_damage": damage})


def test_a_failed_called_shot_is_a_miss(capsys):
    main(["odds", "--dv", "25", "--called", "--json"])
    odds = json.loads(capsys.readouterr().out)
    assert (odds["hit"], odds["stray"], odds["miss"]) == (0.26, 0, 0.74)


@pytest.mark.parametrize("options", ["--dv -1", "--dv 20 --kick 7", "--dv 20 --kick 25", "--dv 20 --cr 101"])
def test_the_odds_command_refuses_what_the_rules_do(options, capsys):
    assert main(["odds", *options.split()]) == 2
    assert options.split()[-2] in capsys.readouterr().err
