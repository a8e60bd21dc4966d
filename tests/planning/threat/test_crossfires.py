"""The threat supposes a crossfire just where a second known enemy could give it."""

import random
from dataclasses import replace

import pytest

from components.actions import Attack
from components.movement import Position
from components.plan import Plan
from game.base.hexes import degrees_between, disc, distance
from game.battle.battle import Battle
from game.model.clock import cycle_of
from game.model.events import Attacked
from game.model.orders import SetPlan
from game.model.unit import gap
from game.planning.threat.guesses import Guess
from game.planning.threat.threats import Route, Threats
from game.rules.combat.attack import path_refusal
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits
from tests.planning.threat.test_threats import danger_of, outlook_of, routes_by_phase
from tests.support.boards import random_board
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of

PAIRS = [("trooper", "trooper"), ("trooper", "skitter"), ("mirrorback", "trooper"), ("trooper", "stalker")]
SLOW = {"units": {"stalker": {"leap_long": 2, "speed": 1.2}, "skitter": {"speed": 1}}}


def crossed_phases(view, enemy=2, guesses=()):
    attacks = outlook_of(view, 1, guesses).attacks
    return sorted({each.phase for each in attacks if each.enemy.id == enemy and each.is_crossed})


def with_positions(*units, **options):
    return Skirmish.of(*units, switches=("positions",), **options)


def two_against_one(seed):
    """A commando and two aliens, well apart on rough ground."""
    dice = random.Random(seed)
    board = random_board(seed, 26, 20, clutter=0.15, hills=0)
    places = [board.grid.hex_at(6, 10), board.grid.hex_at(14, dice.randint(5, 8)), board.grid.hex_at(15, 13)]
    units = [(unit, None, place, {}) for unit, place in zip(("cc", *PAIRS[seed % len(PAIRS)]), places, strict=True)]
    battle = Battle(scenario_of(*units, board=board, fog=False, data=SLOW, switches=("positions",)), seed)
    battle.advance()
    return battle


def routes_for(view, unit, attack):
    gait = replace(gait_of(view, unit), penalty=view.game_data.weapons[attack.weapon].penalty)
    blocked = frozenset(disc(view.units[1].at, unit.radius))
    return routes_by_phase(view.board, gait, unit.at, attack.phase - 1, blocked)[-1]


def plans_that_cross(view, ally, threat):
    """By the battle's own rules, each plan by which an ally would put a threat in a crossfire, the widest first."""
    target = view.units[1]
    found = []
    for weapon_id in ally.type.weapons:
        attack = fire(weapon_id, 1, cycle=cycle_of(threat.phase))
        for there, route in routes_for(view, ally, attack).items() if attack.phase <= threat.phase else ():
            degrees = degrees_between(target.at, there, threat.enemy.at)
            if degrees >= 60 and not path_refusal(view, ally.having(Position(there)), attack, target):
                found.append((-degrees, Plan((replace(attack, stray_limit=100),), route)))
    return [plan for _, plan in sorted(found, key=lambda each: each[0])]


def routes_meet(plan, other, radii):
    return any(distance(step.to, each.to) <= radii for step in plan.steps for each in other.steps)


def is_made(seed, threat, plans):
    """Plays some plans, and says whether a threat came just as it was shown."""
    battle = two_against_one(seed)
    for id, plan in plans.items():
        assert battle.order("aliens", SetPlan(id, plan)) is None
    for _ in range(threat.phase + 1):
        report = battle.advance()
    made = [(each.unit, each.origin, each.chance) for each in report.events if isinstance(each, Attacked)]
    return (threat.enemy.id, threat.enemy.at, threat.odds.hit) in made


@pytest.mark.parametrize("seed", range(4))
def test_each_threat_of_two_enemies_has_lawful_plans_that_make_it_and_no_crossfire_is_missed(seed):
    battle = two_against_one(seed)
    view = battle.view("aliens")
    threats = outlook_of(battle.view("commandos"), 1).attacks
    made = []
    for threat in threats:
        enemy = view.units[threat.enemy.id]
        ally = view.units[5 - enemy.id]
        attack = replace(threat.attack, target=1, stray_limit=100)
        own = {enemy.id: Plan((attack,), routes_for(view, enemy, attack)[threat.enemy.at])}
        helping = plans_that_cross(view, ally, threat)
        assert threat.is_crossed == bool(helping)
        idle = routes_for(view, ally, Attack(4, ally.type.weapons[0])).values()
        plans = helping or [Plan(steps=route) for route in idle]
        if any(is_made(seed, threat, own | {ally.id: plan}) for plan in plans):
            made.append(threat)
        else:  # The threat supposes that nobody is in an enemy's way, not even its ally.
            assert helping
            assert all(routes_meet(own[enemy.id], plan, enemy.radius + ally.radius) for plan in helping)
    assert {threat.is_crossed for threat in made} == {True, False}
    assert len(made) >= len(threats) - 1


@pytest.mark.parametrize("seed", range(4))
def test_the_shading_supposes_the_same_crossfires_as_the_outlook(seed):
    view = two_against_one(seed).view("commandos")
    threats = Threats(view)
    unit = view.units[1]
    harms = danger_of(threats, unit)
    free = [
        there for there in disc(view.board.grid.hex_at(10, 9), 9) if there in view.board and fits(view, unit, there)
    ]
    for there in random.Random(seed).sample(free, 12):
        outlook = threats.outlook(unit, Route.staying(view, there)).finish()
        assert harms[view.board.index(there)] == pytest.approx(outlook.damage, rel=1e-4)


def test_a_crossfire_needs_an_ally_that_is_known_and_far_enough_round():
    commando = put("cc", 20)
    trooper = put("trooper", 38)
    assert crossed_phases(with_positions(commando, trooper).view("commandos")) == []
    assert crossed_phases(with_positions(commando, trooper, put("trooper", 35, 8)).view("commandos")) == []
    assert crossed_phases(with_positions(commando, trooper, put("trooper", 2, hidden=True)).view("commandos")) == []
    assert crossed_phases(with_positions(commando, trooper, put("trooper", 2)).view("commandos")) == [2, 7]
    assert crossed_phases(Skirmish.of(commando, trooper, put("trooper", 2)).view("commandos")) == []


def test_an_ally_that_is_guessed_to_go_out_of_range_gives_no_crossfire():
    data = {"weapons": {"spike_gun": {"range": 12}}}
    view = with_positions(put("cc", 20), put("trooper", 33), put("trooper", 7), data=data).view("commandos")
    assert crossed_phases(view) == [2, 7]
    assert crossed_phases(view, guesses=[Guess(3, at(3), 5)]) == [2]


def test_in_mid_cycle_an_ally_whose_phase_has_run_may_have_set_one_up():
    battle = with_positions(put("cc", 20), put("mirrorback", 28), put("trooper", 2))
    battle.through(2)
    view = battle.view("commandos")
    assert gap(view.units[1], view.units[2]) <= 8
    assert 4 in crossed_phases(view)
