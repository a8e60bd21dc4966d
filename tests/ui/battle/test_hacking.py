"""Cyberspace in the window: for a player, a GM and an editor."""

from components.networks import Avatar
from game.files.scenarios import load_scenario
from game.ui.battle.log_panel import LogPanel
from game.ui.gm.network_dialog import NetworkDialog
from tests.support.battle_screens import Player
from tests.support.editor import Editing
from tests.support.gm_table import Gm
from tests.support.networks import HACKER, Raid, asset, do, network_scenario
from tests.support.scenario_files import SCENARIO, write_yard
from tests.support.skirmish import PASSES, fire, put


def test_a_click_on_a_device_shows_its_odds_and_space_carries_it_out():
    units = [put("skitter", 30), put("cc", 1), put("trooper", 34)]
    scenario = network_scenario(asset("turret", who="skitter"), units=units, mode="solo")
    player = Player.of(scenario, 1, {"commandos": "human"}, "turn")
    player.match.thinking = lambda: list
    player.skip()
    player.step(1)
    player.move("Turret")
    player.step()
    assert player.sees("Take over Turret")
    assert player.sees("81%")
    player.click("Turret")
    player.run()
    assert player.match.battle.clock.phase < 10
    assert player.orders.view.units[2].side == "commandos"
    assert player.sees("Jacked in · no orders")
    assert not player.faults(may_shorten=["Commando 1"])
    player.step(1)
    player.press("shift+j")
    player.run()
    assert player.orders.view.units[HACKER].working
    player.press("tab")
    assert not player.sees("NET")


def test_the_gm_sets_the_alarm_a_program_and_a_node():
    gm = Gm(network_scenario(asset("sentry", "hall")))
    gm.menu("Networks…")
    assert isinstance(gm.screen, NetworkDialog)
    gm.click("Alarm")
    gm.click("Sentry")
    gm.set_number("Damage, of 484", 84)
    gm.click("Vault")
    gm.click("Found by Commandos")
    assert not gm.faults()
    (network,) = gm.view.networks
    assert (network.alarm, network.asset("sentry").damage) == (True, 84)
    assert network.node("vault").found_by == ("commandos",)


def test_the_editor_draws_a_network_that_then_loads(tmp_path):
    path = write_yard(tmp_path, SCENARIO + '[[place]]\nitem = "terminal"\nat = "3,2"\n')
    user = Editing(path)
    user.click("Scenario")
    user.click("Networks")
    user.click("Add a network")
    user.click("Add a node")
    user.click("Hidden until searched for")
    user.choose("Links…", "Node 3")
    user.choose("Add data, a device or a program…", "Device: Turret")
    user.choose("Works", "Every Trooper")
    assert not user.faults()
    user.click("Node 2")
    user.click("Remove node")
    user.click("Done")
    user.press("ctrl+s")
    user.click("Replace")
    scenario = load_scenario(path)
    (network,) = scenario.networks
    assert "cyberspace" in scenario.settings.rules
    assert {node.id: node.links for node in network.nodes} == {
        "node_1": ("node_4",),
        "node_3": ("node_4",),
        "node_4": ("node_1", "node_3"),
    }
    assert (network.node("node_4").hidden, network.assets[0].who) == (True, "trooper")


def test_a_units_shots_are_ours_from_the_phase_after_it_is_taken_over():
    raid = Raid.on(asset("turret", who="trooper"), units=[put("trooper", 20), put("stalker", 38), put("cc", 9)])
    raid.script(network_neutralisation=[PASSES])
    raid.through(10)
    raid.plan(2, fire("spike_gun", 4), fire("spike_gun", 4, cycle=2))
    raid.hack(do("take_over", "turret"), phases=10)
    log = LogPanel(sums_up=True)
    log.add(raid.side_reports("commandos"), raid.view("commandos"))
    assert "We hit 0 of 1; they hit 0 of 1" in log.lines[-1].detail


def hacking_player(*units):
    scenario = network_scenario(
        asset("sentry"),
        asset("sentry", "hall", id="second"),
        units=[put("skitter", 30), *units],
        mode="solo",
        fog=False,
    )
    player = Player.of(scenario, 1, {"commandos": "human"}, "turn")
    player.match.thinking = lambda: list
    player.skip()
    player.step(1)
    return player


def test_the_network_moves_to_a_corner_where_it_hides_no_enemy():
    player = hacking_player()
    before = player.find("Entry")
    under_it = player.camera.hex_under(before.center)
    player = hacking_player(put("skitter", under_it.q, under_it.r))
    assert player.find("Entry") != before
    assert not player.sees("Hides")


def test_the_gauge_and_obsolescence_are_put_into_words():
    player = hacking_player()
    player.click("Entry")
    player.run()
    avatar = player.match.battle.view(None).units[HACKER][Avatar]
    assert avatar.wear
    player.step(1)
    player.move("Hall")
    player.step()
    assert player.sees("Capacity")
    assert player.sees("Obsolete: each use")
