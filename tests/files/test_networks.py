import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.base.faults import BadInputError
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.scenario import Recruit, with_recruits
from tests.support.scenario_files import SCENARIO, write_yard

NETWORK = """
[[place]]
item = "terminal"
at = "3,2"
tag = "Front Desk"

[networks.yard]
side = "Aliens"
nodes.front_desk = { links = ["Hall"], holds.eye = { kind = "camera", at = "8,5" } }
nodes.hall = { holds.gun = { kind = "turret", who = "trooper" } }
nodes.store = { links = ["hall"], hidden = true, holds.plans = { kind = "data", size = 30 } }
"""
HACK = '[[objectives]]\nside = "commandos"\nkind = "hack"\nwho = "{}"\n[networks.yard]'
TRIGGER = '[[triggers]]\nwhen = { event = "hacked", what = "plan" }\nthen = { do = "sound_alarm" }\n[networks.yard]'


def test_links_go_both_ways_and_names_are_respelt(tmp_path):
    scenario = load_scenario(write_yard(tmp_path, SCENARIO + NETWORK.replace("[networks.yard]", HACK.format("Plans"))))
    (network,) = scenario.networks
    assert (network.side, network.node("hall").links) == ("aliens", ("front_desk", "store"))
    assert (scenario.items[0].tag, network.nodes[0].name) == ("front_desk", "Front desk")
    assert scenario.settings.objectives[-1].who == "plans"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('["Hall"]', '["Hal"]', 'front_desk.links: there is no other node "Hal". Did you mean "hall"?'),
        ('links = ["hall"], ', "", "nodes.store: cannot be reached"),
        ("nodes.store", "# ", "networks.yard.nodes: has 2. A network has 3 to 8 nodes"),
        ('tag = "Front Desk"', "", "terminal at 3,2: leads to no node"),
        ('item = "terminal"', 'item = "case"', "networks.yard: has no terminal"),
        ('"Aliens"', '"bugs"', 'there is no side "bugs"'),
        ("holds.plans", "holds.hall", "has the same id as networks.yard.nodes.hall"),
        ('"data"', '"datum"', "holds.plans.kind"),
        ("size = 30", "size = 0", "holds.plans.size"),
        ("size = 30", "radius = 3", 'radius: does not belong to the kind "data"'),
        ("hidden", "hiden", 'Did you mean "hidden"?'),
        ('"camera"', '"door"', "there is no door at 8,5"),
        (', at = "8,5"', "", "holds.eye.at: is missing"),
        ('"8,5"', '"80,5"', "holds.eye.at"),
        ('who = "trooper"', 'who = "troper"', 'Did you mean "trooper"?'),
        ('"turret"', '"yoke"', '"trooper" has no yoke'),
        ("[networks.yard]", HACK.format("trooper"), "objectives[2].who: is not in any network"),
        ("[networks.yard]", TRIGGER, 'when.what: there is no data, device or program "plan". Did you mean "plans"?'),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, words, tmp_path):
    with pytest.raises(BadInputError) as caught:
        load_scenario(write_yard(tmp_path, SCENARIO + NETWORK.replace(old, new)))
    assert words in str(caught.value)


def test_the_example_in_the_manual_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "networks.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert len(load_scenario(write_yard(tmp_path, SCENARIO + example)).networks[0].nodes) == 3


def test_a_players_own_commandos_do_not_take_the_hackers_place():
    scenario = load_scenario(find("switchboard"))
    recruit = Recruit(replace(scenario.game_data.units["cc"], name="Ada"))
    units = with_recruits(scenario, "commandos", dict.fromkeys("abcdef", recruit)).units
    assert sorted(place.name for place in units if place.side == "commandos") == [*["Ada"] * 6, "Lindqvist"]
