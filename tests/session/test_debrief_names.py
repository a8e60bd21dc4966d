"""The debrief lists every enemy that took part, and calls each what the log did."""

from components.plan import Plan
from game.model.orders import SetPlan
from game.session.debrief import Debrief
from game.session.match import Match
from systems.abilities.burrowing import Burrow
from tests.support.skirmish import at, put, scenario_of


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


def test_a_burrower_that_is_underground_at_the_end_is_listed():
    match = Match.begin(
        scenario_of(put("cc", 2), put("burrower", 12), mode="hotseat"), 1, {"commandos": "human", "aliens": "human"}
    )
    while match.battle.clock.turn == 0:
        match.step()
    match.battle.order("aliens", SetPlan(2, Plan((Burrow(5, at=at(2)),))))
    while match.battle.clock.phase < 6:
        match.step()
    assert match.battle.view(None).units[2].place is None
    match.concede("commandos")
    assert [unit.id for unit in Debrief(match).forces["aliens"]] == [2]
