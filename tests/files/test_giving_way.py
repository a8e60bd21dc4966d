"""What a user made under release 1 keeps its meaning under every id that the game has shipped since."""

import json
from dataclasses import replace

import pytest

from game.files.game_data import data_with, shipped_data
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from tests.support.saves import VERSION_1, old_save, write_cave

SHIPPED = shipped_data()
RELEASE_1 = json.loads((VERSION_1 / "save.json").read_text())["tables"]
OWN = {
    "terrain": {"name": "Mine", "modifier": -7},
    "weapons": {"name": "Mine", "phase": 2, "form": "sonic", "delivery": "beam"},
    "items": {"name": "Mine"},
    "units": {"like": "civilian", "name": "Mine"},
    "bodies": {"lump": {"role": "trunk", "faces": list(range(1, 11))}},
}
MODELS = {"terrain": "mud", "weapons": "rifle", "items": "case", "units": "civilian", "bodies": "teleborg"}
LATER = {name: [id for id in getattr(SHIPPED, name) if id not in RELEASE_1[name]] for name in OWN}


def referred_to(game_data, skipped=()):
    """What each shipped entry refers to, by name where it has one."""

    def names(table, ids):
        return [getattr(game_data, table)[id].name for id in ids if id]

    found = {}
    for id in set(SHIPPED.units) - set(skipped):
        unit = game_data.units[id]
        found["units", id] = (
            *(names("weapons", unit.weapons), names("items", unit.items), names("terrain", unit.crosses)),
            *(names("units", [unit.lays]), game_data.bodies[unit.body]),
        )
    for id in set(SHIPPED.terrain) - set(skipped):
        terrain = game_data.terrain[id]
        found["terrain", id] = names("weapons", [terrain.bursts]) + names("terrain", [terrain.collapses_into])
    for id in set(SHIPPED.items) - set(skipped):
        found["items", id] = names("weapons", [game_data.items[id].bursts])
    return found | {("augments", id): names("weapons", each.weapons) for id, each in game_data.augments.items()}


@pytest.mark.parametrize("name", OWN)
def test_in_a_scenario_each_later_id_is_the_users_and_what_we_ship_keeps_ours(name):
    expected = getattr(data_with({name: {"unheard_of": OWN[name]}}, "test"), name)["unheard_of"]
    assert LATER[name]
    for id in LATER[name]:
        game_data = data_with({name: {id: OWN[name]}}, "test")
        assert getattr(game_data, name)[id] == expected, id
        assert referred_to(game_data, [id]) == referred_to(SHIPPED, [id]), id


@pytest.mark.parametrize("name", OWN)
def test_so_it_is_in_a_save_from_release_1(name, tmp_path):
    path = old_save("tutorial", tmp_path)
    save = json.loads(path.read_text())
    table = save["tables"][name]
    table |= dict.fromkeys(LATER[name], table[MODELS[name]])
    path.write_text(json.dumps(save))
    game_data = read_save(path).scenario.game_data
    entries = getattr(game_data, name)
    for id in LATER[name]:
        entry = replace(entries[id], art="") if name == "units" else entries[id]
        assert entry == entries[MODELS[name]], id
    in_the_save = [*LATER[name], "wall", "building"]
    assert referred_to(game_data, in_the_save) == referred_to(SHIPPED, in_the_save)


def test_a_type_that_is_like_the_users_own_takes_nothing_from_ours():
    units = data_with({"units": {"warden": OWN["units"], "chief": {"like": "warden"}}}, "test").units
    assert units["chief"] == units["warden"]


def test_a_users_human_warden_is_not_drawn_as_our_alien():
    own = {key: value for key, value in RELEASE_1["units"]["civilian"].items() if key != "art"}
    assert data_with({"units": {"warden": own}}, "test").units["warden"].art == "human"


def test_a_change_to_one_part_of_a_later_body_keeps_the_rest():
    part = next(iter(SHIPPED.bodies["quadruped"]))
    body = data_with({"bodies": {"quadruped": {part: {"share": 0.05}}}}, "test").bodies["quadruped"]
    assert list(body) == list(SHIPPED.bodies["quadruped"])


def test_release_1s_advanced_rules_bring_none_of_the_later_switches(tmp_path):
    path = write_cave(tmp_path)
    path.write_text('rules = "advanced"\n' + path.read_text())
    switches = {"strays", "boosts", "special_effects", "hit_locations", "part_condition", "final_blow", "psychogenics"}
    assert set(load_scenario(path).settings.rules.switches) == switches
    assert set(read_save(old_save("advanced", tmp_path)).scenario.settings.rules.switches) == switches
