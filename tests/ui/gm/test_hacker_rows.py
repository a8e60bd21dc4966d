"""A GM sets everything about a hacker in the window, and the battle goes on from there."""

from dataclasses import replace

import pytest

from components.networks import Avatar, LastSeen
from game.battle.verification import verify
from game.files.saves.storage import read_save, write_save
from game.model.edits import SetAvatar, SetCondition, SetNetwork
from game.model.orders import Refusal, SetPlan
from game.session.match import Match
from systems.optional.cyberspace.hacker import hacker_of
from tests.support.gm_table import Gm
from tests.support.networks import HACKER, Raid, asset, do, network_scenario
from tests.support.skirmish import put

MATE = 2
ASSETS = (asset("data", "vault", size=30), asset("data", "hall", id="huge", size=100), asset("sentry", "hall"))


def gm_with_two_hackers():
    """Ada and Bo are jacked in, and the Networks dialog is open."""
    scenario = network_scenario(*ASSETS, units=[put("hacker", 5, name="Bo"), put("skitter", 30)])
    ada, *others = scenario.units
    gm = Gm(replace(scenario, units=(replace(ada, name="Ada"), *others)))
    gm.run()
    assert gm.session.edit(SetCondition(HACKER, "jacked_in", True), SetCondition(MATE, "jacked_in", True)) is None
    gm.menu("Networks…")
    return gm


def avatar(gm, id=HACKER):
    return gm.view.units[id][Avatar]


def data(gm):
    return gm.view.networks[0].asset("data")


def test_data_is_given_moved_taken_away_and_brought_out():
    gm = gm_with_two_hackers()
    gm.choose("Is in", "Hall")
    gm.choose("Is in", "Hall", nth=1)
    gm.click("Data")
    gm.choose("Carried by", "Ada")
    assert (avatar(gm).carrying, data(gm).carried) == (("data",), True)
    theirs = gm.session.view_of("commandos")
    assert hacker_of(theirs, theirs.units[HACKER]).speed == 90
    gm.choose("Carried by", "Bo")
    assert (avatar(gm).carrying, avatar(gm, MATE).carrying, data(gm).carried) == ((), ("data",), True)
    gm.choose("Carried by", "Nobody")
    assert (avatar(gm, MATE).carrying, data(gm).carried, data(gm).holder) == ((), False, "")
    gm.choose("Carried by", "Ada")
    gm.choose("Is in", "Entry")
    gm.click("Damage, of 100 +")
    assert (avatar(gm).carrying, avatar(gm).damage, data(gm).holder) == ((), 1, "commandos")


def test_what_would_break_a_hacker_is_refused_with_the_reason():
    gm = gm_with_two_hackers()
    gm.choose("Is in", "Store")
    before = gm.view.networks
    gm.click("Huge")
    gm.choose("Carried by", "Ada")
    assert gm.sees("It would fill the hacker's capacity")
    gm.click("Store")
    gm.click("Found by Commandos")
    assert gm.sees("Ada came that way")
    assert gm.view.networks == before


def test_a_chosen_operation_goes_ahead_of_the_other_orders_and_is_carried_out():
    gm = gm_with_two_hackers()
    gm.session.order(SetPlan(HACKER, replace(gm.view.units[HACKER].plan, hack=(do("search"),))))
    gm.choose("Working on", "Move to Hall")
    assert avatar(gm).doing == do("move", "hall")
    assert gm.view.units[HACKER].plan.hack == (do("move", "hall"), do("search"))
    gm.choose("Working on", "Nothing")
    assert (avatar(gm).doing, gm.view.units[HACKER].plan.hack) == (None, (do("search"),))
    gm.choose("Working on", "Move to Hall")
    gm.click("Close")
    gm.run()
    assert avatar(gm).visited == ("entry", "hall")


def test_the_computer_leaves_alone_an_operation_that_the_gm_chose():
    gm = gm_with_two_hackers()
    gm.session.set_side_player("commandos", "normal")
    gm.choose("Working on", "Search for hidden nodes")
    gm.click("Close")
    gm.wait()
    assert gm.view.units[HACKER].plan.hack[0] == do("search")


def test_each_change_is_one_step_of_undo_and_is_saved_and_replayed(tmp_path):
    gm = gm_with_two_hackers()
    states = []

    def step(act, *labels):
        states.append((gm.view.units, gm.view.networks))
        act(*labels)
        assert (gm.view.units, gm.view.networks) != states[-1]

    step(gm.choose, "Is in", "Hall")
    step(gm.choose, "Working on", "Attack Sentry")
    gm.click("Data")
    step(gm.choose, "Carried by", "Ada")
    gm.click("Store")
    step(gm.click, "Entered by Ada")
    step(gm.click, "Searched by Ada")
    step(gm.click, "Being traced")
    assert (avatar(gm).trace_nodes, avatar(gm).trace_wait) == (2, 5)
    step(gm.set_number, "Nodes left to cross", 3)
    step(gm.set_number, "Phases until it moves", 2)
    assert gm.faults() == []
    route = ("entry", "hall")
    wanted = Avatar(route, carrying=("data",), doing=do("attack", "sentry"), traced=True, trace_nodes=3, trace_wait=2)
    assert avatar(gm) == replace(wanted, visited=(*route, "store"), searched=("store",), trace_skill=15)
    write_save(tmp_path / "table.json", gm.session.record())
    record = read_save(tmp_path / "table.json")
    assert Match.resume(record).battle.view(None).units[HACKER][Avatar] == avatar(gm)
    assert verify(record).difference is None
    gm.click("Close")
    for state in reversed(states):
        gm.press("ctrl+z")
        assert (gm.view.units, gm.view.networks) == state


def test_where_a_hacker_has_been_can_be_set_while_it_is_out():
    gm = Gm(network_scenario())
    gm.menu("Networks…")
    gm.click("Hall")
    gm.click(f"Entered by {gm.view.units[HACKER].name}")
    assert avatar(gm) == Avatar(visited=("hall",))


def test_a_tally_that_has_not_begun_can_be_added():
    gm = gm_with_two_hackers()
    gm.click("Close")
    gm.press("ctrl+2")
    gm.click_on("Ada")
    gm.click("Optional rules…")
    gm.choose("Add a tally…", "Obsolete: Attack against sentries")
    gm.set_number("Obsolete: Attack against sentries", 7)
    hacker = hacker_of(gm.view, gm.view.units[HACKER]).in_node("hall")
    assert hacker.check_for(do("attack", "sentry")).score == 30 - 7


@pytest.mark.parametrize(
    "change",
    [
        {"carrying": ("sentry",)},
        {"carrying": ("data", "data")},
        {"visited": ("nowhere",)},
        {"searched": ("data",)},
        {"doing": do("attack", "sentry")},
        {"route": ()},
    ],
)
def test_an_avatar_that_makes_no_sense_is_refused(change):
    raid = Raid.on(*ASSETS).hack()
    before = raid.avatar()
    assert isinstance(raid.edit(SetAvatar(HACKER, replace(before, **change))), Refusal)
    assert raid.avatar() == before


def test_a_team_can_be_misled_about_an_asset_and_put_right():
    gm = gm_with_two_hackers()
    gm.choose("Is in", "Hall")
    gm.click("Sentry")
    gm.choose("Set it", "As last seen by Commandos")
    gm.click("Attack lost to obsolescence +", times=2)
    assert gm.faults() == []
    truth, believed = (view.networks[0].asset("sentry") for view in (gm.view, gm.session.view_of("commandos")))
    assert (truth.wear, believed.wear) == (0, 2)
    gm.click("Bring up to date")
    assert gm.view.networks[0].last_seen == ()


def test_a_hacker_finds_out_that_a_program_is_not_where_its_team_thought():
    gm = gm_with_two_hackers()
    network = gm.view.networks[0]
    phantom = replace(network.asset("sentry"), node=avatar(gm).route[-1])
    assert gm.session.edit(SetNetwork(replace(network, last_seen=(LastSeen("commandos", phantom),)))) is None
    gm.press("escape")
    gm.run()
    assert gm.view.networks[0].last_seen == ()
