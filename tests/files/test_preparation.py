"""Triggers, duties, handouts and notes in scenario files and saves."""

import pytest
from PIL import Image

from game.base.faults import BadInputError
from game.files.saves.storage import read_save, write_save
from game.files.scenarios import load_scenario
from game.model.battle_map import MapObject
from game.session.match import Match
from systems.triggers.causes import Enters
from systems.triggers.effects import BringOn, ShowHandout
from tests.support.boards import board_of
from tests.support.scenario_files import SCENARIO, write_yard

GRID = board_of({}, 14, 10).grid
TRAP = MapObject("zone", "Trap", (GRID.hex_at(2, 2),))
PREPARED = """
[[place]]
unit = "stalker"
at = "12,1"
tag = "Late"
reserve = true
note = "Limps"

[[place]]
unit = "stalker"
at = "12,8"
patrol = ["8,8", [8, 9]]
notice = 3

[[handouts]]
title = "The Plan"
picture = "plan.png"

[[notes]]
text = "A loose flagstone"
at = "3,3"

[[triggers]]
when = { event = "Enters", who = "Commandos", zone = "trap" }
then = [
  { do = "bring on", who = "late" },
  { do = "handout", handout = "the plan" },
  { do = "objective", side = "commandos", kind = "destroy", who = "late" },
]
"""


def load(folder, text):
    Image.new("RGB", (4, 3)).save(folder / "plan.png")
    return load_scenario(write_yard(folder, SCENARIO + text, TRAP))


def test_names_are_matched_however_they_are_spelt_and_a_triggers_zone_is_private(tmp_path):
    scenario = load(tmp_path, PREPARED)
    (trigger,) = scenario.preparation.triggers
    assert (trigger.name, trigger.when) == ("Trigger 1", Enters("commandos", "Trap"))
    assert trigger.then[:2] == (BringOn("Late"), ShowHandout("The Plan"))
    assert {zone.name: zone.private for zone in scenario.zones} == {"Gate": False, "Trap": True}
    assert [place.tag for place in scenario.preparation.reserves] == ["Late"]
    assert (scenario.units[-1].duty, scenario.units[-1].patrol) == ("patrol", (GRID.hex_at(8, 8), GRID.hex_at(8, 9)))


def test_a_save_holds_it_all_and_needs_no_picture_file(tmp_path):
    match = Match.begin(load(tmp_path, PREPARED), 1)
    for _ in range(12):
        match.step()
    write_save(tmp_path / "save.json", match.record())
    (tmp_path / "plan.png").unlink()
    again = Match.resume(read_save(tmp_path / "save.json")).battle
    assert again.scenario.preparation == match.battle.scenario.preparation
    assert again.view("commandos") == match.battle.view("commandos")
    assert again.view("commandos").messages[0].picture
    assert len(again.view("commandos").settings.objectives) == 2
    assert again.rerun().snapshot() == match.battle.snapshot()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Enters"', '"entres"', 'triggers[1].when.event: there is no kind "entres". Did you mean "enters"?'),
        ('event = "Enters", ', "", 'triggers[1].when: does not say which "event" it is'),
        ('zone = "trap"', 'zone = "tarp"', 'triggers[1].when.zone: there is no zone "tarp". Did you mean "Trap"?'),
        (', zone = "trap"', "", "triggers[1].when.zone: is missing"),
        ('zone = "trap"', 'zone = "trap", woh = 1', "triggers[1].when.woh: is not a key that belongs here"),
        ('"Enters", who = "Commandos", zone = "trap"', '"turn", turn = 0', "triggers[1].when.turn: is 0"),
        ('"bring on", who = "late"', '"open", at = [6, 6]', "triggers[1].then[1].at: there is no door at 6,6"),
        ("reserve = true", "", 'triggers[1].then[1].who: none of "Late" is off the map'),
        ('handout = "the plan"', 'handout = "plans"', 'triggers[1].then[2].handout: there is no handout "plans"'),
        ('kind = "destroy"', 'kind = "hold"', "triggers[1].then[3].zone: is missing"),
        ("plan.png", "plam.png", 'handouts[1].picture: "plam.png" was not found'),
        ("plan.png", "yard.tmx", 'handouts[1].picture: "yard.tmx" cannot be shown'),
        ('"3,3"', '"30,3"', "notes[1].at: 30,3 is off the map"),
        ('"8,8"', '"80,8"', "place[4].patrol: 80,8 is off the map"),
        ('patrol = ["8,8", [8, 9]]', 'duty = "patrol"', "place[4]: is a patrol with no route"),
        ("notice = 3", 'duty = "guard"', 'place[4]: has a route, but its duty is "guard"'),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, old, new, message):
    with pytest.raises(BadInputError) as error:
        load(tmp_path, PREPARED.replace(old, new))
    assert message in str(error.value)


def test_a_handouts_picture_that_is_cut_short_is_named_before_play(tmp_path):
    Image.effect_noise((64, 64), 50).save(tmp_path / "torn.png")
    (tmp_path / "torn.png").write_bytes((tmp_path / "torn.png").read_bytes()[:1000])
    with pytest.raises(BadInputError, match="cannot be shown"):
        load(tmp_path, PREPARED.replace("plan.png", "torn.png"))
