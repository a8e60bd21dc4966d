"""The log shows the dice, and the rulebook has what it points to."""

import re
from pathlib import Path

from components.actions import Attack
from components.plan import Step
from game.base.folders import RULEBOOK_PAGES
from game.catalogue import DEED_SPECS
from game.files.game_data import shipped_data
from game.model.scenario import Objective
from game.ordering.battle_log import BattleLog
from game.text import phrases
from game.text.narration import log_text, narrate
from systems.abilities.burrowing import Burrow
from systems.actions.pass_power import PassPower
from tests.support.skirmish import Skirmish, at, fire, put
from tests.support.staging import lasered

RULES = "\n".join(page.read_text("utf-8") for page in RULEBOOK_PAGES)
TOPICS = {heading.lower().replace(" ", "-") for heading in re.findall(r"^#+ (.*)", RULES, re.MULTILINE)}


def log(battle, side="commandos"):
    scenario = battle.scenario
    lines = (
        line
        for each in battle.side_reports(side, 1)
        for line in narrate(each, scenario.settings, scenario.game_data, scenario.board)
    )
    return [(line.text, line.detail) for line in lines]


def test_a_hit_shows_its_dice_and_each_modifier():
    battle = Skirmish.of(put("cc", 2, name="Vega"), put("trooper", 4), switches=["boosts"])
    battle.plan(1, fire("laser", 2, aim=True, kick=10)).plan(2, fire("bite", 1)).script(
        attack=[(7, 8), (9, 7)]
    ).through(5)
    assert log(battle) == [
        (
            "Vega's laser hits the Trooper for 71",
            "7 × 8 = 56 + 5 aiming program = 61 against defence 25; damage 56 + 5 aiming program + 10 kick",
        ),
        ("The Trooper's bite hits Vega for 63", "9 × 7 = 63 against defence 30 + 10 dodge"),
        ("Vega draws 6 PU from the impact", ""),
    ]


def test_a_stray_shows_who_the_die_picked():
    battle = Skirmish.of(put("cc", 2, name="{Vega}"), put("trooper", 12), put("soldier", 14, name="Ana", ip=9))
    battle.plan(1, fire("laser", 2)).script(attack=[(3, 6)], stray=[1]).through(1)
    assert log(battle) == [
        ("{Vega}'s laser strays past the Trooper", "3 × 6 = 18 against defence 25"),
        ("The stray hits Ana for 18", "A d10 of 1 picks Ana"),
        ("Ana is killed", "by a stray shot"),
    ]


def test_the_rulebook_has_every_topic_that_a_modifier_or_a_link_names():
    source = "".join(path.read_text("utf-8") for folder in ("game", "systems") for path in Path(folder).rglob("*.py"))
    named = set(re.findall(r'Modifier\(.*, "([a-z-]+)"\)', source)) | set(re.findall(r"\]\(#(.*?)\)", RULES))
    named |= {each.topic for each in phrases.EVENTS.values()} | {spec.wording.topic for spec in DEED_SPECS.values()}
    assert len(named) > 15
    assert named - TOPICS == set()


def rows(first_heading):
    table = RULES[RULES.index(f"| {first_heading} |") :].split("\n\n")[0]
    return {
        cells[0]: cells[1:] for line in table.splitlines()[2:] if (cells := [c.strip() for c in line.split("|")[1:-1]])
    }


def test_the_rulebooks_tables_are_the_shipped_data():
    game_data = shipped_data()
    bursts = {entry.bursts for entry in (*game_data.terrain.values(), *game_data.items.values())}
    assert {name: [float(cell) for cell in row] for name, row in rows("Unit").items()} == {
        unit.name: [unit.ip, unit.speed, unit.height, (1, 7, 19)[unit.radius], *vars(unit.dv).values()]
        for unit in game_data.units.values()
    }
    assert {name: (int(row[0]), row[1], int(row[5])) for name, row in rows("Weapon").items()} == {
        weapon.name: (weapon.phase, weapon.form, weapon.penalty)
        for id, weapon in game_data.weapons.items()
        if id not in bursts
    }
    assert {
        name: [float(cell.replace("−", "-") or 0) for cell in row[:3]] for name, row in rows("Terrain").items()
    } == {terrain.name: [terrain.modifier, terrain.height, terrain.opacity] for terrain in game_data.terrain.values()}


def test_a_skipped_deed_is_called_by_its_name():
    battle = Skirmish.of(put("cc", 2, name="Vega"), put("cc", 9), put("trooper", 30))
    battle.plan(1, PassPower(5, target=2, amount=5)).through(5)
    assert ('Vega skips "Pass power"', "It must be adjacent") in log(battle)


def test_losses_say_who_was_lost():
    assert phrases.progress_text(Objective("commandos", "casualties"), 2, shipped_data()) == "2 civilians lost"


def test_an_alien_that_is_killed_is_not_also_said_to_divide():
    def said(ip):
        data = {"units": {"trooper": {"ip": ip}}}
        return str(log(lasered("trooper", "special_effects", data=data, attack=[(6, 6)], special_effect=[1])))

    assert "is killed" in said(5) and "divides" not in said(5)
    assert "is killed" not in said(99) and "divides" in said(99)


def test_a_level_leap_has_no_height():
    battle = Skirmish.of(put("cc", 2)).plan(1, steps=(Step(at(12), leap=True),))
    battle.through(1)
    scene = battle.scene
    assert log_text(battle.side_reports(None), scene.settings, scene.game_data, scene.board).endswith("leaps 10 m\n")


def test_a_crowd_comes_into_view_in_one_line():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9, 9), *(put("swarmling", column) for column in range(10, 18)))
    scenario = battle.scenario
    log = log_text(battle.side_reports("commandos"), scenario.settings, scenario.game_data, scenario.board)
    assert "8 Swarmlings come into view" in log
    assert log.count("into view") == 2


def test_a_fall_is_told_after_every_attack_of_its_phase_on_the_unit_or_by_it():
    battle = Skirmish.of(put("cc", 4, name="Vega"), put("cc", 6, name="Okoro"), put("skitter", 5))
    battle.plan(1, fire("punch", 3)).plan(2, fire("punch", 3)).plan(3, fire("mandibles", 1))
    battle.script(attack=[(9, 8), (9, 8), (1, 2)]).through(5)
    said = [text for text, _ in log(battle)]
    assert sum("hits the Skitter" in text for text in said) == 2
    assert said[-2:] == ["The Skitter's mandibles miss Vega", "The Skitter is killed"]


def test_a_structure_that_is_missed_is_named_even_once_it_has_collapsed():
    battle = Skirmish.of(put("cc", 2, name="Vega"), put("trooper", 30, 9), cells={at(12): "fuel_drum"})
    battle.plan(1, Attack(1, "laser", at=at(12)), Attack(6, "laser", at=at(12)))
    battle.script(attack=[(1, 2), (9, 8)]).through(6)
    view = battle.view("commandos")
    reports = battle.side_reports("commandos")
    shown = BattleLog()
    shown.add(reports, view)
    for text in (str(shown.lines), log_text(reports, view.settings, view.game_data, view.board)):
        assert "Vega's laser misses a fuel drum" in text and "A fuel drum collapses" in text


def test_a_burrower_comes_up_and_does_not_arrive():
    battle = Skirmish.of(put("cc", 5), put("burrower", 20)).plan(2, Burrow(5, at=at(5)))
    battle.through(10)
    assert ("The Burrower comes up", "") in log(battle)
