"""The positions switch: surprise, height, crossfire, range and hiding."""

import pytest

from components.plan import Plan
from game.ai.player import decide
from game.base.hexes import Hex, degrees_between
from game.model import events
from game.model.board import Ground
from game.model.orders import SetPlan
from game.planning.squad_forecast import SquadForecast
from game.rules.combat.attack import line_up, possible_modifiers
from game.rules.combat.odds import odds_of
from tests.support.skirmish import FAILS, PASSES, Skirmish, at, fire, put, walk

ON = {"switches": ["positions", "-strays"]}
SNEAK = {"units": {"cc": {"skills": {"621": 40}}}}
WALL = {at(4, row): "building" for row in (4, 5, 6)}


def to_hit(battle, weapon="laser", id=1, target=2):
    shot = line_up(battle.scene, battle.unit(id), fire(weapon, target), battle.unit(target))
    return {modifier.label: modifier.value for modifier in shot.to_hit}


def rolled(battle, unit):
    return [{each.label: each.value for each in event.to_hit} for event in battle.seen(events.Attacked, unit=unit)]


def previews(battle, id):
    view = battle.view("commandos")
    return SquadForecast(view).action_previews(view.units[id])


@pytest.mark.parametrize(("metres", "expected"), [(1, {}), (2, {"From above": 5}), (-2, {})])
def test_two_metres_of_height_give_five(metres, expected):
    battle = Skirmish.of(put("cc", 2), put("stalker", 3), cells={at(2): Ground("flat", elevation=100 * metres)}, **ON)
    assert to_hit(battle) == expected


def test_a_shot_from_above_clears_low_cover_but_not_woods():
    def has_cover(terrain, where, **options):
        cells = {at(2): Ground("flat", elevation=200), at(where): terrain}
        battle = Skirmish.of(put("cc", 2), put("soldier", 20, side="aliens"), cells=cells, **options)
        return line_up(battle.scene, battle.unit(1), fire("laser", 2), battle.unit(2)).cover

    assert has_cover("barricade", 19)
    assert not has_cover("barricade", 19, **ON)
    assert has_cover("dense_woods", 20, **ON)


@pytest.mark.parametrize(("hexes", "penalty"), [(10, None), (11, -5), (20, -5), (21, -10), (30, -10)])
def test_bullets_lose_five_for_each_third_of_their_range_and_beams_lose_nothing(hexes, penalty):
    data = {"weapons": {"rifle": {"range": 30}}}
    battle = Skirmish.of(put("soldier", 2), put("stalker", 2 + hexes), put("cc", 2, row=6), data=data, **ON)
    assert to_hit(battle, "rifle").get("Range") == penalty
    assert to_hit(battle, "laser", id=3) == {}


def test_angles_between_hex_directions_are_exact():
    assert [degrees_between(Hex(0, 0), Hex(3, 0), to) for to in (Hex(0, 2), Hex(-1, 0), Hex(1, 1), Hex(2, -2))] == [
        60,
        180,
        30,
        60,
    ]


def pincer(column, row):
    return Skirmish.of(put("cc", 4), put("teleborg", 10), put("cc", column, row), **ON)


@pytest.mark.parametrize(("column", "row", "expected"), [(4, 11, {"Crossfire": 10}), (4, 10, {})])
def test_two_who_fire_together_from_sixty_degrees_apart_both_gain(column, row, expected):
    battle = pincer(column, row).plan(1, fire("laser", 2)).plan(3, fire("laser", 2))
    battle.through(1)
    assert rolled(battle, 1) == rolled(battle, 3) == [expected]


def test_an_earlier_attack_counts_from_where_it_was_made_and_only_for_its_cycle():
    battle = pincer(4, 11).plan(1, fire("laser"), steps=walk(4, 3))
    battle.plan(3, fire("laser", 2, cycle=2, skip=True))
    battle.through(1)
    assert to_hit(battle, id=3) == {"Crossfire": 10}
    assert to_hit(battle, id=1) == {}
    battle.through(5)
    assert to_hit(battle, id=3) == {}


def test_an_ally_whose_shot_is_blocked_gives_no_crossfire():
    battle = Skirmish.of(put("cc", 3), put("teleborg", 10), put("cc", 16), cells=WALL, **ON)
    battle.plan(1, fire("laser", 2, hold=True)).plan(3, fire("laser", 2)).through(1)
    assert rolled(battle, 3) == [{}]


def test_the_preview_of_a_later_phase_has_the_crossfire_that_the_battle_gives():
    battle = Skirmish.of(put("cc", 4), put("teleborg", 10), put("soldier", 4, 11), **ON)
    battle.plan(1, fire("laser", 2), steps=walk(4, 1)).plan(3, fire("rifle", 2))
    (preview,) = previews(battle, 3)
    battle.through(2)
    attack = battle.seen(events.Attacked, unit=3)[0]
    assert "Crossfire" in dict(each[:2] for each in attack.to_hit)
    assert odds_of(preview.scene, preview.shot).hit == attack.chance


def ambush(check, cells=WALL):
    """A commando steps out from behind a wall, and fires in the second cycle."""
    battle = Skirmish.of(put("cc", 3), put("stalker", 12), cells=cells, **ON).script(surprise=[check], attack=[(9, 8)])
    steps = tuple(step for row in range(6, 11) for step in walk(2, 3, row))
    return battle.plan(1, fire("laser", cycle=2), steps=steps)


@pytest.mark.parametrize(("check", "cells", "damage"), [(PASSES, WALL, 82), (FAILS, WALL, 72), (PASSES, None, 72)])
def test_surprise_needs_both_being_unseen_and_a_check_and_adds_ten_damage(check, cells, damage):
    battle = ambush(check, cells)
    battle.through(6)
    assert battle.only(events.Damaged).amount == damage


def test_the_preview_offers_surprise_whether_or_not_a_hidden_enemy_is_watching():
    def offered(*others):
        cells = WALL | {at(2, 8): "dense_woods"}
        data = {"units": {"skitter": {"skills": {"621": 100}}}}
        battle = Skirmish.of(put("cc", 3), put("stalker", 12), put("cc", 12, 12), *others, cells=cells, data=data, **ON)
        steps = tuple(step for row in range(6, 11) for step in walk(2, 3, row))
        (preview,) = previews(battle.plan(1, fire("laser", 2, cycle=2), steps=steps), 1)
        return possible_modifiers(preview.scene, preview.shot)

    assert [each.label for each in offered()] == ["Surprise, if unseen (27%)"]
    assert offered(put("skitter", 1, 5, hidden=True)) == offered()
    assert offered(put("skitter", 1, 5)) == ()


def lurker(check=PASSES, watcher=12):
    battle = Skirmish.of(put("cc", 2), put("stalker", watcher), cells={at(3): "dense_woods"}, data=SNEAK, **ON)
    battle.script(stealth=[check]).plan(1, steps=walk(2, 3)).through(10)
    assert 1 in battle.view("aliens").units, "It moved, so it cannot hide yet."
    battle.through(10)
    return battle


@pytest.mark.parametrize(("check", "watcher", "seen"), [(PASSES, 7, False), (PASSES, 6, True), (FAILS, 7, True)])
def test_a_still_unit_in_cover_that_passes_is_unseen_beyond_three_metres(check, watcher, seen):
    assert (1 in lurker(check, watcher).view("aliens").units) == seen


@pytest.mark.parametrize("plan", [Plan((fire("laser", 2),)), Plan(steps=walk(3, 2))])
def test_moving_or_firing_ends_hiding(plan):
    battle = lurker()
    assert battle.order("commandos", SetPlan(1, plan)) is None
    battle.through(2)
    assert "hiding" not in battle.unit(1).conditions
    assert 1 in battle.view("aliens").units


def test_nothing_of_it_shows_with_the_switch_off():
    battle = Skirmish.of(
        put("cc", 4), put("teleborg", 10), put("cc", 4, 11), cells={at(4): Ground("dense_woods", elevation=200)}
    )
    battle.plan(1, fire("laser", 2)).plan(3, fire("laser", 2)).through(1)
    assert rolled(battle, 1) == rolled(battle, 3) == [{}]


def test_the_computer_takes_high_ground_only_when_it_pays():
    def ends_on_the_hill(**options):
        hill = {at(column, row): Ground("flat", elevation=100) for column in range(2, 7) for row in range(6, 11)}
        hill |= {at(column, row): Ground("flat", elevation=200) for column in (3, 4, 5) for row in (7, 8, 9)}
        data = {"units": {"trooper": {"weapons": [], "speed": 0, "ip": 200}}}
        battle = Skirmish.of(put("cc", 4), put("trooper", 30), cells=hill, data=data, **options)
        for order in decide(battle.view("commandos"), "normal", 1):
            battle.order("commandos", order)
        battle.through(6)
        return battle.scene.board.surface_at(battle.unit(1).at) == 200

    assert ends_on_the_hill(**ON)
    assert not ends_on_the_hill()


def test_before_the_turn_runs_a_shot_is_quoted_with_the_crossfire_of_its_own_phase():
    battle = pincer(4, 11).plan(1, fire("laser", 2, cycle=2))
    scene = battle.scene
    quoted = [line_up(scene, battle.unit(3), fire("laser", 2, cycle), battle.unit(2)).to_hit for cycle in (1, 2)]
    assert [[each.label for each in modifiers] for modifiers in quoted] == [[], ["Crossfire"]]
