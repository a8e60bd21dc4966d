"""The `wounds` switch. A soldier has 30 IP and 65 Constitution."""

import random
from collections import Counter

import pytest

from components.conditions import Condition
from components.cybernetics import Biomonitor
from components.identity import Departed
from components.wounds import Bleeding, Constitution
from game.base.dice import D10X
from game.battle.visibility.views import known_to
from game.files.saves.storage import read_save, write_save
from game.model.edits import SetFigure, SetVitals
from game.model.events import Died, Fell
from game.model.orders import Refusal
from game.model.scenario import Objective, Zone
from game.rules.combat.attack import shot_at
from game.rules.combat.weapons import range_of
from game.rules.deeds import deed_chance, deed_refusal
from game.rules.movement.allowance import allowance_parts
from game.rules.movement.gait import gait_of
from game.rules.wounds import chance_to_stay_awake, is_bleeding, turns_to_live
from game.text.descriptions import state_words
from systems.actions.pick_up import PickUp
from systems.optional.hit_locations import Wounds
from systems.optional.wounds.bleeding import IN_SHOCK, Bled
from systems.optional.wounds.first_aid import FirstAid
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.saves import logs_of, record_of
from tests.support.skirmish import PASSES, Skirmish, at, fire, lying, put, walk

FRAIL = {
    "units": {"frail": {"like": "soldier", "constitution": 7}, "medic": {"like": "soldier", "skills": {"520": 30}}}
}
SAFETY = Zone("safety", (at(8),))


def field(*units, switches=(), **options):
    return Skirmish.of(*units, switches=["wounds", *switches], data=FRAIL, **options)


def shot_soldier(faces, **options):
    """Unit 2 is hit by a laser in phase 1."""
    battle = field(put("cc", 3), put("soldier", 9, side="aliens"), **options).script(attack=[faces])
    battle.plan(1, fire("laser", 2))
    return battle


def test_at_0_ip_a_human_is_dying_and_an_alien_is_dead():
    battle = shot_soldier((7, 8))
    battle.through(1)
    assert (battle.unit(2).dying, battle.unit(2).dead, battle.only(Fell).dying) == (True, False, True)
    assert field(put("skitter", 3, ip=0), put("cc", 9)).unit(1).dead
    assert Skirmish.of(put("soldier", 3, ip=0), put("cc", 9)).unit(1).dead


def test_each_turn_takes_a_tenth_of_the_whole_wound_and_they_die_in_the_turn_shown():
    battle = shot_soldier((9, 10))
    battle.through(1)
    assert turns_to_live(battle.scene, battle.unit(2)) == 8
    for turns_left in range(8, 1, -1):
        assert state_words(battle.scene, battle.unit(2))[0] == f"Dying: {turns_left} turns left"
        battle.through(10)
    assert [event.left for event in battle.seen(Bled)] == [56, 47, 38, 29, 20, 11, 2]
    assert state_words(battle.scene, battle.unit(2))[0] == "Dying: last turn"
    battle.through(10)
    assert battle.unit(2).dead
    battle.through(10)
    assert battle.only(Died, "commandos").unit == 2


def test_a_scratch_does_not_bleed():
    battle = field(put("soldier", 3, ip=21), put("soldier", 5, ip=20))
    assert [is_bleeding(battle.scene, battle.unit(id)) for id in (1, 2)] == [False, True]


def test_the_shown_chance_to_stay_conscious_is_that_of_every_face_of_the_d100():
    battle = field(put("soldier", 3, ip=10))
    shown = chance_to_stay_awake(battle.scene, battle.unit(1))
    battle.through(9)
    results = Counter()
    for face in range(1, 101):
        battle.script(constitution=[face]).advance()
        results[battle.unit(1).conditions] += 1
        battle.undo()
    assert results == {frozenset(): 61, frozenset({IN_SHOCK}): 2, frozenset({IN_SHOCK, Condition.UNCONSCIOUS}): 37}
    assert shown == 0.63


def test_the_fainted_go_on_bleeding_and_wake_on_a_later_roll():
    battle = field(put("soldier", 3, ip=10)).script(constitution=[100, 62, 59])
    working = []
    for _ in range(3):
        battle.through(10)
        working.append(battle.unit(1).working)
    assert working == [False, False, True]
    assert battle.unit(1)[Constitution].left == 59


def test_shock_and_infection_add_up_by_the_turn_and_by_the_wound():
    battle = shot_soldier((3, 4)).script(attack=[(3, 4)], constitution=[1, 1])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).through(10)
    battle.plan(1).through(10)
    constitution = battle.unit(2)[Constitution]
    assert (constitution.shock, constitution.infection) == (8, 4)


def test_shock_spoils_attacks_and_checks_until_first_aid():
    battle = field(put("soldier", 3, ip=10), put("skitter", 9)).script(constitution=[63], first_aid=[PASSES])
    battle.through(10)
    soldier = battle.unit(1)
    assert shot_at(battle.scene, soldier, fire("rifle", 2), battle.unit(2)).roll.situation == -10
    assert deed_chance(battle.scene, soldier, FirstAid(5, target=1)) == 0.61
    battle.plan(1, FirstAid(5, target=1)).through(5)
    assert not battle.unit(1).conditions


@pytest.mark.parametrize(("helper", "chance"), [("cc", 0.72), ("medic", 0.92)])
def test_first_aid_stops_the_loss_as_often_as_its_preview_says(helper, chance):
    battle = field(put(helper, 3), put("soldier", 4, ip=0))
    assert deed_chance(battle.view("commandos"), battle.unit(1), FirstAid(5, target=2)) == chance
    battle.plan(1, FirstAid(5, target=2)).through(4)
    stopped = 0
    for faces in D10X:
        battle.script(first_aid=[faces]).advance()
        stopped += not is_bleeding(battle.scene, battle.unit(2))
        battle.undo()
    assert stopped == round(100 * chance)


def test_a_treated_unit_lives_and_only_a_new_wound_bleeds():
    battle = shot_soldier((4, 5)).script(first_aid=[PASSES], attack=[(2, 7)])
    battle.plan(1, fire("laser", 2), fire("laser", 2, cycle=2)).plan(2, FirstAid(5, target=2)).through(10)
    assert battle.only(Bled).lost == 1


def test_first_aid_needs_a_bleeding_patient_at_hand():
    battle = field(put("cc", 3), put("soldier", 4), put("soldier", 6, ip=0), put("skitter", 7))
    refusals = [
        deed_refusal(battle.scene, battle.unit(by), FirstAid(5, target=on)) for by, on in ((1, 2), (1, 3), (4, 3))
    ]
    assert refusals[0].value == "It is not bleeding"
    assert refusals[1:] == [Refusal.NOT_ADJACENT, Refusal.UNSKILLED]


def rescue(patient, kind="escort", **objective):
    goal = Objective("commandos", kind, who=patient, **objective)
    units = (put("cc", 3), put(patient, 4, ip=0), put("skitter", 30))
    return field(*units, objectives=(goal,), zones=[SAFETY], mode="solo")


def test_the_dying_who_are_carried_out_count_as_saved():
    battle = rescue("frail", zone="safety")
    battle.plan(1, PickUp(5, item=2)).through(10)
    assert state_words(battle.scene, battle.unit(1))[0] == "Soldier 1 is bleeding: 2 turns left"
    battle.plan(1, steps=walk(3, 8)).through(3)
    assert battle.outcome.winners == ("commandos",)
    assert (Departed in battle.unit(2), battle.unit(1).place) == (True, at(8))
    assert turns_to_live(battle.scene, battle.unit(2)) is None


def test_a_body_that_is_carried_off_the_map_is_not_saved():
    goals = (
        Objective("commandos", "escort", who="frail", zone="safety", count=1),
        Objective("commandos", "escape", who="cc", zone="safety"),
    )
    battle = field(put("cc", 3), put("frail", 4, ip=0), put("frail", 20), objectives=goals, zones=[SAFETY])
    battle.edit(SetFigure(2, "life.ended", True))
    battle.plan(1, PickUp(5, item=2)).through(10)
    battle.plan(1, steps=walk(3, 8)).through(10)
    assert [each.done for each in battle.scene.objective_progress] == [0, 1]


@pytest.mark.parametrize("objective", [{"kind": "casualties"}, {"kind": "survive"}, {"zone": "safety"}])
def test_the_dying_are_lost_only_when_they_die(objective):
    battle = rescue("frail", **objective)
    battle.through(10)
    battle.through(10)
    assert battle.outcome is None
    battle.through(10)
    assert battle.outcome.reason == "failed"


def test_losing_the_head_kills_outright():
    battle = shot_soldier((9, 10), switches=["hit_locations"]).script(location=[1])
    battle.through(1)
    assert battle.unit(2).dead


def with_parts_hurt(battle, id, **taken):
    unit = battle.unit(id)
    return unit.having(Wounds(unit[Wounds].full, taken))


def test_a_hurt_arm_throws_and_punches_at_the_share_of_its_ip():
    battle = field(
        put("cc", 3), put("skitter", 4), put("soldier", 9), switches=["hit_locations"], items=[lying("boulder", 3)]
    )
    full = dict.fromkeys(battle.unit(1)[Wounds].full, 100)
    one_arm = battle.unit(1).having(Wounds(full, {"left_arm": 35}))
    both_arms = battle.unit(1).having(Wounds(full, {"left_arm": 35, "right_arm": 60}))

    def figures(unit):
        damages = [
            shot_at(battle.scene, unit, fire(weapon), battle.unit(2)).fixed_damage for weapon in ("throw", "punch")
        ]
        return [*damages, range_of(battle.scene, unit, "throw")]

    assert figures(one_arm) == [115, 12, 115]
    assert figures(both_arms) == [75, 8, 75]  # 65% of 115.
    assert range_of(battle.scene, with_parts_hurt(battle, 3, left_arm=2, right_arm=2), "grenade") == 10


def test_hurt_legs_slow_a_commando_and_not_an_alien():
    battle = field(put("cc", 3), put("trooper", 9), switches=["hit_locations"])
    commando = with_parts_hurt(battle, 1, left_leg=17)
    parts = allowance_parts(gait_of(battle.scene, commando), commando.progress)
    assert [(part.label, part.value) for part in parts] == [("Base", 10), ("Hurt legs", -3)]
    assert gait_of(battle.scene, with_parts_hurt(battle, 2, left_legs=6)).base == 10


def test_another_team_sees_how_long_the_dying_have_and_no_figures():
    battle = field(put("cc", 3), put("soldier", 9, side="aliens", ip=0), put("soldier", 11, side="aliens", ip=10))
    battle.script(constitution=[1]).through(10)
    view = battle.view("commandos")
    assert [state_words(view, view.units[id]) for id in (2, 3)] == [["Dying: 21 turns left"], ["Bleeding"]]
    assert not any(Constitution in view.units[id] for id in (2, 3))
    assert not battle.seen(Bled, "commandos")
    assert Bleeding not in battle.unit(2)


def test_a_gm_can_wound_a_unit_set_its_clock_and_raise_it_from_the_dead():
    battle = field(put("soldier", 3), put("cc", 9))
    battle.edit(SetVitals(1, ip=0))
    battle.edit(SetFigure(1, "constitution.left", 3))
    battle.through(10)
    assert battle.unit(1).dead
    battle.edit(SetVitals(1, ip=5))
    battle.through(10)
    assert battle.unit(1).working
    battle.edit(SetVitals(1, ip=0))
    assert battle.unit(1).dying


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_a_random_battle_of_people_is_saved_whole_and_replays(rules, tmp_path):
    roster = ("cc", "adept", "soldier", "soldier", *["soldier", "civilian"] * 4, "skitter", "trooper")
    battle = chaos_battle(3, switches=["wounds", "loads"], rules=rules, roster=roster)
    dice = random.Random(3)
    for id in range(3, 13):
        battle.edit(SetVitals(id, ip=id - 3))
    while battle.clock.turn <= 4:
        give_random_orders(battle, dice)
        battle.advance()
    record = record_of(battle)
    write_save(tmp_path / "save.json", record)
    assert read_save(tmp_path / "save.json") == record
    assert battle.rerun().reports == battle.reports
    log = logs_of(record)[""]
    assert [words for words in ("is dying", "Constitution", "first aid") if words not in log] == []


def test_a_biomonitor_reads_the_constitution_of_strangers():
    battle = field(put("cc", 3), put("soldier", 9, side="aliens", ip=10))
    whole = battle.scene
    monitored = whole.with_units([whole.units[1].having(Biomonitor())])
    assert Constitution not in known_to(whole, "commandos").units[2]
    view = known_to(monitored, "commandos")
    assert state_words(view, view.units[2]) == [
        "Bleeding: 33 turns left",
        "Constitution 65/65, −2 a turn",
        "63% to be conscious next turn",
    ]
