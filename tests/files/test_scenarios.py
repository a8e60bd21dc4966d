"""Scenario files as people write them, right and wrong."""

import random
import re
from functools import partial
from pathlib import Path

import pytest

from game.base.faults import BadInputError
from game.base.folders import MAPS
from game.battle.battle import Battle
from game.catalogue import SWITCHES
from game.files.scenarios import load_scenario
from game.model.battle_map import MapObject
from tests.support.boards import board_of
from tests.support.scenario_files import SCENARIO, write_yard


@pytest.fixture
def write(tmp_path):
    return partial(write_yard, tmp_path)


def faults_of(path):
    with pytest.raises(BadInputError) as caught:
        load_scenario(path)
    return {fault.place: f"{fault.problem}. {fault.fix}" for fault in caught.value.faults}


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace('"trooper"', '" Trooper"').replace('side = "commandos"', 'side = "Commandos"'),
        lambda text: text.replace('"9,5"', '"9, 5"').replace('"2,2"', "[2, 2]"),
        lambda text: text.replace('"yard.tmx"', r"'.\yard.tmx'"),
        lambda text: text.replace('"hold"', '"Hold"').replace('"human"', '"Human"'),
    ],
)
def test_a_scenario_as_people_type_it_is_the_clean_one(write, retype):
    assert load_scenario(write(retype(SCENARIO))) == load_scenario(write())


def test_every_fault_is_reported_at_once_with_its_place_and_fix(write):
    broken = SCENARIO.replace('"trooper"', '"tropper"').replace('"2,2"', '"2,22"').replace('"gate"', '"gaet"')
    faults = faults_of(write("turn_limt = 9\nrules = 'expert'\n" + broken))
    assert faults.keys() == {"turn_limt", "rules", "place[1].at", "place[2]", "objectives[1].zone"}
    assert '"turn_limit"' in faults["turn_limt"]
    assert '"trooper"' in faults["place[2]"]
    assert '"Gate"' in faults["objectives[1].zone"]


def test_faults_in_data_do_not_hide_those_in_places_or_make_up_others(write):
    more = """
    [[objectives]]
    side = "commandos"
    kind = "destroy"
    who = "queeen"
    [[objectives]]
    kind = "win"
    [[place]]
    unit = "queen"
    at = "99,1"
    turn = "two"
    [[place]]
    unit = "imp"
    [units.queen]
    like = "stalker"
    hp = 200
    weapons = ["web", "bight"]
    [units.imp]
    like = "skiter"
    [weapons.web]
    name = "Web"
    phase = 9
    form = "impact"
    """
    faults = faults_of(write(SCENARIO + more))
    assert faults.keys() == {
        *("units.queen.hp", "units.queen.weapons", "units.imp.like", "weapons.web.phase", "weapons.web.delivery"),
        *("objectives[2].who", "objectives[3].side", "objectives[3].kind"),
        *("place[3].at", "place[3].turn", "place[4].at"),
    }
    assert '"queen"' in faults["objectives[2].who"]


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ('"9,5"', '"7,6"', "place[2]", "cannot stand"),
        ('"9,5"', '"3,2"', "place[2]", "overlaps the Commando"),
        ('"yard.tmx"', '"lost.tmx"', "map", "not found"),
        ('unit = "trooper"', 'unit = "trooper"\nside = "commandos"', "sides.aliens", "no units"),
        ('zone = "gate"', "", "objectives[1].zone", "missing"),
        ('title = "Yard"', "format = 2", "format", "newer release"),
        ("[sides.aliens]", "[sides.aliens]\n[switches]\nbosts = true", "switches.bosts", '"boosts"'),
        ("[sides.aliens]", '[sides.aliens]\n[units.cc]\nweapons = ["lazer"]', "units.cc.weapons", '"laser"'),
        ("[sides.aliens]", '[sides.aliens]\n[units.imp]\nlike = "skiter"', "units.imp.like", '"skitter"'),
        ("[sides.aliens]", "[sides.aliens]\n[units.cc]\nspeed = nan", "units.cc.speed", "finite"),
    ],
)
def test_a_fault_names_its_place(write, old, new, place, words):
    assert words in faults_of(write(SCENARIO.replace(old, new)))[place]


def test_a_file_that_is_not_utf_8_is_named_as_such(write):
    assert "UTF-8" in str(faults_of(write(SCENARIO.encode("utf-16"))))


def test_map_objects_place_units_with_hand_typed_properties(write):
    at = board_of().grid.hex_at
    ana = MapObject("unit", "Ana", (at(1, 1),), {"unit": "Civilian", "side": "civilians", "ip": "7"})
    wave = MapObject("unit", "Skitter", (at(12, 1),), {"turn": "3", "hidden": "true", "colour": "red"})
    civilian, skitter, *_ = load_scenario(write(SCENARIO, ana, wave)).units
    assert (civilian.name, civilian.side, civilian.ip) == ("Ana", "", 7)
    assert (skitter.unit, skitter.name, skitter.side, skitter.turn, skitter.hidden) == (
        "skitter",
        "",
        "aliens",
        3,
        True,
    )


def test_switches_flip_alone(write):
    rules = load_scenario(write('rules = "advanced"\n' + SCENARIO + "[switches]\nhit_locations = false")).settings.rules
    in_no_rule_set = {"positions", "augments", "wounds", "loads", "cyberspace", "strain", "mobs"}
    assert set(SWITCHES) - set(rules.switches) == {"hit_locations", "part_condition", *in_no_rule_set}


def test_the_documented_data_examples_load_and_play(write):
    (example, *_) = re.findall(r"```toml\n(.*?)```", Path("docs/data.md").read_text("utf-8"), re.DOTALL)
    scenario = load_scenario(write(SCENARIO.replace('unit = "trooper"', 'unit = "weaver"') + example))
    weaver = Battle(scenario, 1).view(None).units[2]
    assert (weaver.ip, weaver.type.dv.laser, weaver.type.dv.impact, weaver.type.art) == (80, 30, 45, "stalker")
    assert (scenario.board.terrains["tar"].modifier, scenario.board.rulings.scatter) == (-6, 2)


JUNK = [
    "0",
    "-1",
    "1e99",
    "99999999999999999999",
    '""',
    '"x"',
    "[]",
    "{}",
    "true",
    "[[1]]",
    '"\\u0000"',
    "1979-05-27",
    "0.5",
]


@pytest.mark.parametrize("seed", range(4))
def test_mutated_scenarios_load_and_start_or_give_a_clear_error(seed, tmp_path):
    dice, refused = random.Random(seed), 0
    source = MAPS / ("ferry-road.toml", "ice-station.toml")[seed % 2]
    example = re.findall(r"```toml\n(.*?)```", Path("docs/data.md").read_text("utf-8"), re.DOTALL)[0]
    text = source.read_text("utf-8").replace(f'"{source.stem}.tmx"', f'"{source.stem}"') + example
    for _ in range(15):
        lines = text.splitlines()
        number = dice.choice([n for n, line in enumerate(lines) if " = " in line or line.startswith("[")])
        key = lines[number].split(" = ")[0].strip("[]").split(".")[0]
        lines[number] = dice.choice(["", f"{key} = {dice.choice(JUNK)}", f"{key} = {dice.choice(JUNK)}"])
        (path := tmp_path / "mutant.toml").write_text("\n".join(lines), "utf-8")
        try:
            Battle(load_scenario(path), 1).advance()
        except BadInputError as error:
            refused += 1
            assert all(fault.file for fault in error.faults)
    assert refused
