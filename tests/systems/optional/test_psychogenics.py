"""Deflect, Hold, Calm and Clairvoyance."""

import pytest

from components.actions import Deed
from game.base.hexes import disc
from game.model.edits import Drag, SetVitals
from game.model.events import Acted, Afflicted, Joined, StructureDamaged
from game.model.modifiers import Modifier, total
from game.model.orders import Refusal
from game.rules.combat.attack import line_up
from game.rules.deeds import Cost, deed_cost, deed_refusal
from game.rules.unit_figures import extra_figures
from systems.actions.scan import Scan
from systems.optional.psychogenics import NO_PSYCHONS, Calm, Clairvoyance, Deflect, Hold, Psychons
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, lying, put, walk
from tests.support.staging import SCREEN, afflicted, offered, refusal_of, shot

PSYCHIC = {"units": {"cc": {"neural": 30, "skills": {"300": 30, "460": 30}}}, "rulings": {"civilian_fright": 0}}


def psychic(*others, act, cells=None, **script):
    battle = Skirmish.of(put("cc", 2), *others, switches=["psychogenics"], data=PSYCHIC, cells=cells)
    battle.plan(1, act).script(**script).through(5)
    return battle


def psychics(*others, **options):
    return Skirmish.of(put("cc", 2), *others, **{"switches": ["psychogenics"], "data": PSYCHIC, **options})


@pytest.mark.parametrize(("check", "situation"), [(PASSES, -12), (FAILS, 0)])
def test_deflect_lasts_ten_phases_and_costs_its_psychons_either_way(check, situation):
    battle = psychic(put("trooper", 12), act=Deflect(5, target=1, amount=12), deflect=[check])
    assert battle.unit(1)[Psychons].left == 18
    for phase, expected in ((4, situation), (5, 0)):
        battle.through(phase)
        assert total(line_up(battle.scene, battle.unit(2), fire("spike_gun"), battle.unit(1)).to_hit) == expected


@pytest.mark.parametrize(
    ("victim", "resists", "column"), [("stalker", [], 12), ("cc", [FAILS], 12), ("cc", [PASSES], 14)]
)
def test_hold_roots_a_victim_who_does_not_resist(victim, resists, column):
    battle = psychic(put(victim, 12, side="red"), act=Hold(5, target=2), hold=[PASSES], resist_hold=resists)
    battle.plan(2, steps=walk(12, 14)).through(10)
    assert (battle.unit(2).at.q, battle.unit(1)[Psychons].left) == (column, 20)
    assert victim != "cc" or battle.unit(2)[Psychons].left == 25


def test_calm_puts_civilians_under_orders_for_ten_phases():
    battle = psychic(put("civilian", 12), put("civilian", 14), act=Calm(5, target=3, amount=1), calm=[PASSES])
    assert (battle.unit(2).side, battle.unit(3).side, battle.unit(1)[Psychons].left) == ("", "commandos", 29)
    battle.through(5)
    assert battle.unit(3).side == ""


def test_clairvoyance_sees_within_half_its_psychons_in_metres():
    walls = {at(q, r): "building" for q in (5, 6) for r in range(12)}
    act = Clairvoyance(5, at=at(20), amount=8)
    battle = psychic(put("skitter", 24), put("skitter", 25), act=act, cells=walls, clairvoyance=[PASSES])
    assert list(battle.view("commandos").units) == [1, 2]
    battle.through(5)
    assert list(battle.view("commandos").units) == [1]


def test_an_enemy_who_watches_clairvoyance_learns_neither_its_place_nor_its_psychons():
    battle = psychic(put("cc", 12, side="red"), act=Clairvoyance(5, at=at(30), amount=8), clairvoyance=[PASSES])
    assert battle.only(Acted, "commandos") == Acted(1, "clairvoyance", at=at(30), amount=8)
    assert battle.only(Acted, "red") == Acted(1, "clairvoyance")
    assert list(battle.view("red").knowledge) == ["red"]
    assert Psychons not in battle.view("red").units[1]


def test_each_power_is_offered_on_those_in_sight_whom_it_suits():
    battle = psychics(put("skitter", 6), put("civilian", 2, 9), put("skitter", 20), put("cc", 22), cells=SCREEN)
    assert offered(battle, Deflect, 10) == [Deflect(10, target=id, amount=10) for id in (1, 3)]
    assert offered(battle, Hold | Calm | Clairvoyance, 10) == [
        Hold(10, target=2),
        Calm(10, amount=30),
        Clairvoyance(10, at=at(2), amount=10),
    ]


@pytest.mark.parametrize(
    ("power", "refusal"),
    [
        (Deflect(5, target=1, amount=30), None),
        (Deflect(5, target=1, amount=1), None),
        (Deflect(5, target=1, amount=31), NO_PSYCHONS),
        (Deflect(5, target=1, amount=0), NO_PSYCHONS),
        (Hold(5, target=2), Refusal.NO_SIGHT),
        (Hold(5), Refusal.NO_SIGHT),
        (Calm(5, amount=1), Refusal.NO_TARGET),
        (Clairvoyance(5, amount=4), Refusal.NO_TARGET),
        (Clairvoyance(5, at=at(99), amount=4), Refusal.NO_TARGET),
    ],
)
def test_a_power_needs_its_psychons_and_its_subject(power, refusal):
    assert refusal_of(psychics(put("skitter", 20), cells=SCREEN), power) is refusal


@pytest.mark.parametrize(
    ("skill", "powers"),
    [
        ("311", {Deflect}),
        ("315", set()),
        ("321", {Deflect}),
        ("330", {Hold, Calm}),
        ("331", set()),
        ("332", {Calm}),
        ("333", {Hold}),
        ("334", {Calm}),
        ("461", {Clairvoyance}),
        ("465", set()),
        ("562", set()),
    ],
)
def test_each_power_needs_training_in_its_own_skill(skill, powers):
    battle = psychics(put("skitter", 30), put("civilian", 6), data={"units": {"cc": {"skills": {skill: 2}}}})
    assert {type(deed) for deed in offered(battle, Deed)} - {Scan} == powers


def test_a_commando_alone_has_psychons_and_its_card_shows_them_to_its_own_side():
    battle = psychics(put("soldier", 4), put("cc", 9, side="red"))
    view = battle.view("commandos")
    assert [extra_figures(view, unit) for unit in view.standing] == [["30 Psychons"], [], []]
    assert deed_cost(view, view.units[1], Hold(5, target=3)) == Cost(points=10, point_name="Psychon", check=30)


@pytest.mark.parametrize(("psychons", "held"), [(5, False), (4, True), (None, False)])
def test_a_victim_resists_a_hold_only_if_it_can_pay_half_or_has_no_psychons_to_pay(psychons, held):
    victim = {"like": "soldier" if psychons is None else "cc", "neural": psychons or 10, "skills": {"330": 30}}
    battle = psychics(put("victim", 9, side="red"), data={"units": PSYCHIC["units"] | {"victim": victim}})
    battle.plan(1, Hold(5, target=2)).script(hold=[PASSES], resist_hold=[PASSES]).through(5)
    assert battle.only(Acted) == Acted(1, "hold", target=2, at=at(9), amount=10, success=held)
    assert battle.seen(Afflicted) == ([Afflicted(2, "held", 10)] if held else [])


def test_deflect_is_labelled_and_onlookers_see_whom_it_shields():
    battle = psychic(put("trooper", 12), act=Deflect(5, target=1, amount=12), deflect=[PASSES])
    assert battle.only(Acted, "aliens") == Acted(1, "deflect", target=1, at=at(2))
    assert shot(battle, fire("spike_gun"), target=1, unit=2).situation == (Modifier("Deflected", -12, "psychogenics"),)


@pytest.mark.parametrize(("check", "calmed"), [(PASSES, [3, 4]), (FAILS, [])])
def test_calm_stops_the_nearest_civilians_fleeing_and_costs_one_psychon_each_either_way(check, calmed):
    battle = afflicted(psychics(put("civilian", 14), put("civilian", 6), put("civilian", 8)), 3, "fleeing")
    battle.plan(1, Calm(5, amount=2)).script(calm=[check]).through(5)
    assert battle.seen(Joined) == [Joined(id, "commandos") for id in calmed]
    assert (bool(battle.unit(3).conditions), battle.unit(1)[Psychons].left) == (not calmed, 28)


def test_clairvoyance_shows_that_an_item_has_been_moved():
    battle = psychics(items=[lying("case", 30), lying("case", 32)], cells=SCREEN)
    battle.edit(Drag(2, at(24)))
    battle.edit(Drag(3, at(25)))
    battle.plan(1, Clairvoyance(5, at=at(20), amount=8)).script(clairvoyance=[PASSES]).through(5)
    assert [item.at for item in battle.view("commandos").items.values()] == [at(24), at(32)]


def test_clairvoyance_rounds_its_reach_down_to_whole_hexes():
    battle = psychic(act=Clairvoyance(5, at=at(20), amount=9), clairvoyance=[PASSES])
    assert len(disc(at(20), battle.scene.knowledge["commandos"].visions[0].radius)) == len(disc(at(20), 4))


def test_a_fallen_friend_is_no_target_rather_than_out_of_sight():
    battle = psychics(put("soldier", 4, side="commandos"), put("trooper", 30))
    battle.edit(SetVitals(2, ip=0))
    assert deed_refusal(battle.scene, battle.unit(1), Deflect(5, target=2, amount=1)) is Refusal.NO_TARGET


@pytest.mark.parametrize(
    ("skill", "deflected"), [("322", ["laser"]), ("320", ["laser", "microwave"]), ("310", ["sonic"])]
)
def test_deflect_works_on_the_forms_of_the_casters_own_areas(skill, deflected):
    battle = psychics(put("cc", 9, side="red"), data={"units": {"cc": {"skills": {skill: 30}}}})
    battle.plan(1, Deflect(5, target=1, amount=5)).script(deflect=[PASSES]).through(5)
    weapons = ("laser", "microwave", "sonic")
    assert [weapon for weapon in weapons if shot(battle, fire(weapon), target=1, unit=2).situation] == deflected


@pytest.mark.parametrize(("skill", "calmed"), [("332", 1), ("334", 2)])
def test_only_the_area_of_groups_calms_more_than_one(skill, calmed):
    battle = psychics(put("civilian", 6), put("civilian", 8), data={"units": {"cc": {"skills": {skill: 30}}}})
    battle.plan(1, Calm(5, amount=5)).script(calm=[PASSES]).through(5)
    assert len(battle.seen(Joined)) == calmed


def test_a_weak_deflect_does_not_replace_a_strong_one():
    battle = Skirmish.of(put("cc", 2), put("cc", 3), switches=["psychogenics"], data=PSYCHIC)
    battle.plan(1, Deflect(5, target=1, amount=25)).plan(2, Deflect(5, target=1, amount=1))
    battle.script(deflect=[PASSES] * 2).through(5)
    assert [each.amount for each in battle.unit(1).afflictions] == [25]


def test_clairvoyance_tells_of_damage_to_a_wall_within_it():
    units = put("cc", 2), put("cc", 24, side="red")
    battle = Skirmish.of(*units, cells=SCREEN | {at(20): "wall"}, switches=["psychogenics"], data=PSYCHIC)
    battle.plan(1, Clairvoyance(5, at=at(20), amount=4)).plan(2, fire("laser", at=at(20), cycle=2))
    battle.script(clairvoyance=[PASSES], attack=[(5, 8)]).through(6)
    assert battle.only(StructureDamaged, "commandos").amount == 40
