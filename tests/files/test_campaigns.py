"""A bad campaign file gets a clear error from every command that reads one."""

import json

import pytest

from game.cli import main
from tests.support.campaigns import campaign_with


def test_check_describes_a_campaign_and_warns_of_a_battle_that_has_gone(capsys):
    session = campaign_with()
    session.change("pin", lambda campaign: setattr(campaign.places[0], "scenario", "gone.toml"))
    assert main(["check", str(session.path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["kind"], facts["commandos"]) == ("campaign", ["Ada"])
    assert "has gone, and it is the battle at Home" in facts["warnings"][0]


@pytest.mark.parametrize("command", ["check", "tour", "gm"])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data.update(version=9), "newer release"),
        (lambda data: data.update(map={"scale": 7}), "map.scale"),
        (lambda data: data.update(plases=[]), "places"),
        (lambda data: data["force"].update(squad=[5]), 'force.squad: "5" is unknown'),
        (lambda data: data["force"].update(staff=["cook"]), 'force.staff: "cook" is unknown'),
        (lambda data: data["places"].append(data["places"][0]), "twice"),
        (lambda data: data["force"]["roster"][0]["character"].update(stats={}), "stats.mental"),
        (lambda data: data["links"]["1"]["agreed"].update(stats={}), "links.1.agreed"),
    ],
)
def test_a_mistake_is_named(command, spoil, words, capsys):
    path = campaign_with().path
    data = json.loads(path.read_text())
    spoil(data)
    path.write_text(json.dumps(data))
    assert main([command, str(path)]) == 2
    error = capsys.readouterr().err
    assert words in error
    assert path.name in error
