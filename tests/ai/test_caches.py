from dataclasses import replace
from math import inf

import pytest

from components.gm import Adjusted
from components.plan import Plan
from components.vitals import Power
from game.ai import deeds
from game.ai import reachable_area as areas
from game.ai.appraisal import Appraisal
from game.ai.difficulty import DIFFICULTIES
from game.ai.player import decide
from game.ai.reachable_area import reachable_area
from game.ai.situation import Situation
from game.base.hexes import ring
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.clock import COMMAND
from game.rules.movement.gait import gait_of
from game.session.simulation import Trial
from tests.support.skirmish import Skirmish, put, walk


@pytest.mark.parametrize("name", ["ferry-road", "station"])
def test_a_view_gets_the_same_orders_whatever_was_planned_before(name):
    match = Trial(load_scenario(find(name)), seed=5).match(0)
    orders_seen = 0
    while match.battle.clock.turn < 4 and match.running:
        if match.battle.clock.phase == COMMAND:
            for side in match.battle.scenario.settings.sides:
                view = match.battle.view(side)
                from_nothing = decide(replace(view, board=replace(view.board)), "normal", 1)
                decide(view, "easy", 1)
                assert decide(view, "normal", 1) == from_nothing
                orders_seen += len(from_nothing)
        match.step()
    assert orders_seen > 15


def commando():
    view = Trial(load_scenario(find("mirror"))).starting_view()
    unit = view.squad[0]
    return replace(view.board), unit, gait_of(view, unit)


def test_an_area_is_worked_out_again_only_for_a_unit_that_is_in_reach():
    board, unit, gait = commando()
    area = reachable_area(board, unit, gait, 0, frozenset())
    for away in (1, gait.base):
        assert reachable_area(board, unit, gait, 0, frozenset(ring(unit.at, away))).size < area.size
    assert reachable_area(board, unit, gait, 0, frozenset(ring(unit.at, gait.base + 1))) is area
    assert reachable_area(board, unit, gait, 2, frozenset()).size > area.size


def test_only_so_many_areas_are_kept(monkeypatch):
    monkeypatch.setattr(areas, "_MOST_AREAS_CACHED", 4)
    board, unit, gait = commando()
    for at in ring(unit.at, 2):
        reachable_area(board, unit, gait, 0, frozenset([at]))
    assert 0 < len(board.derived(areas._new_area_cache)) <= 4


def test_the_odds_of_a_supposed_unit_are_not_kept_for_the_real_one():
    view = Trial(load_scenario(find("mirror"))).starting_view()
    attacker, *_, target = view.units.values()

    def value(of_view, of_attacker):
        appraisal = Appraisal(Situation(of_view, DIFFICULTIES["normal"], attacker.side))
        return appraisal.attack_value(of_attacker, "laser", target)

    hindered = attacker.having(Adjusted(to_hit=-60))
    real = value(replace(view), attacker)
    assert value(view, hindered) < real
    assert value(view, attacker) == real
    assert value(view, hindered) < real


@pytest.mark.parametrize(
    ("scenario", "deed"), [("ferry-road", "LayMine"), ("stretcher-party", "Heave"), ("the-pit", "CommandYoke")]
)
def test_passing_over_deeds_that_cannot_pay_changes_no_order(monkeypatch, scenario, deed):
    def journal():
        match = Trial(load_scenario(find(scenario)), seed=1987).match(0)
        match.run()
        return list(match.battle.journal)

    with_shortcut = journal()
    weighed = deeds.weighed_deeds

    def unbounded(appraisal):
        return [replace(rules, most_worth=lambda *_: inf) for rules in weighed(appraisal)]

    monkeypatch.setattr(deeds, "weighed_deeds", unbounded)
    assert journal() == with_shortcut
    assert deed in repr(with_shortcut)


def test_a_deed_is_weighed_where_the_route_ends_though_none_is_offered_at_its_start():
    view = Skirmish.of(put("cc", 2), put("cc", 6), seed=1).view("commandos")
    view = view.with_units([view.units[2].having(Power(2, 200))])
    appraisal = Appraisal(Situation(view, DIFFICULTIES["hard"], "commandos"))
    plan = deeds.with_worthwhile_deeds(appraisal, view.units[1], Plan(steps=walk(2, 5)))
    assert [action.TAG for action in plan.actions] == ["pass_power"]
