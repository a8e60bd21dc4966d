"""The debrief calls each enemy what the log did."""

from game.session.debrief import Debrief
from game.session.match import Match
from tests.support.skirmish import put, scenario_of


def test_enemies_keep_the_numbers_by_which_the_player_met_them():
    units = put("cc", 2), put("stalker", 30), put("stalker", 20), put("stalker", 25, hidden=True)
    match = Match.begin(scenario_of(*units, mode="solo"), 1, {"commandos": "human", "aliens": "normal"})
    while match.battle.clock.turn == 0:
        match.step()
    as_met = {unit.id: unit.name for unit in match.battle.view("commandos").units.values() if unit.id != 1}
    match.concede("commandos")
    names = {unit.id: unit.name for unit in Debrief(match).forces["aliens"]}
    assert as_met == {2: "Stalker 2", 3: "Stalker 1"}
    assert names == as_met | {4: "Stalker 3"}
