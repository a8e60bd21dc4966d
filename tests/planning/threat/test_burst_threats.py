"""The threat counts the drums and cables that somebody could set off."""

import pytest

from components.actions import Attack
from game.model.events import Attacked
from game.planning.threat.burst_threats import ordered_at_hazards
from game.planning.threat.threats import Route, Threats
from tests.planning.threat.test_threats import danger_of, outlook_of
from tests.support.skirmish import Skirmish, at, put, walk

CABLE = at(7, 6)


def by_a_cable(*others, terrain="live_cable", cells=None, switches=("positions",), seed=1):
    cells = {CABLE: terrain, **(cells or {})}
    return Skirmish.of(put("cc", 5), *others, cells=cells, switches=switches, fog=False, seed=seed)


def test_a_cable_that_an_enemy_could_shoot_threatens_a_stun_at_the_odds_that_the_battle_gives():
    battle = by_a_cable(put("trooper", 30), seed=None)
    (burst,) = outlook_of(battle.view("commandos"), 1).bursts
    assert (burst.name, burst.phase, burst.enemy.id) == ("Live cable, if shot", 2, 2)
    assert burst.odds.stun > 0
    battle.plan(2, Attack(2, "spike_gun", at=CABLE)).script(attack=[(9, 9)] * 2).through(2)
    shot, arc = battle.seen(Attacked)
    assert (shot.chance, arc.target, arc.chance) == (pytest.approx(burst.chance), 1, burst.odds.hit)


def test_a_cable_is_no_threat_out_of_its_reach_out_of_the_enemys_sight_or_without_the_switch():
    wall = {at(12, row): "building" for row in range(16)}
    assert not outlook_of(by_a_cable(put("trooper", 30), cells=wall).view("commandos"), 1).bursts
    assert not outlook_of(by_a_cable(put("trooper", 30), switches=()).view("commandos"), 1).bursts
    assert not outlook_of(by_a_cable(put("trooper", 30)).plan(1, steps=walk(5, 2)).view("commandos"), 1).bursts


def test_a_friends_order_to_shoot_a_cable_is_a_threat_too():
    view = by_a_cable(put("cc", 20, side="commandos")).plan(2, Attack(1, "laser", at=CABLE)).view("commandos")
    unit = view.units[1]
    outlook = Threats(view).outlook(unit, Route.staying(view, unit.at), (), ordered_at_hazards(view)).finish()
    assert [(each.enemy.id, each.phase) for each in outlook.bursts] == [(2, 1)]


def test_the_shading_is_deeper_round_a_drum_and_agrees_with_the_outlook():
    view = by_a_cable(put("trooper", 30), terrain="fuel_drum").view("commandos")
    threats = Threats(view)
    harms = danger_of(threats, view.units[1])
    for there in (at(5), at(2)):
        outlook = threats.outlook(view.units[1], Route.staying(view, there)).finish()
        assert harms[view.board.index(there)] == pytest.approx(outlook.damage, rel=1e-4)
    assert harms[view.board.index(at(5))] > 1.5 * harms[view.board.index(at(2))]
