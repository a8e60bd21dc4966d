"""The threat that is shown bounds what known enemies do, holds nothing that they cannot do, and reads no secret."""

import random
from dataclasses import replace
from functools import cache

import pytest

from components.conditions import Affliction, Afflictions, Condition
from components.movement import Progress
from components.plan import Plan, RelativeMove, Step
from game.base.hexes import disc, neighbours
from game.battle.battle import Battle
from game.model.events import Attacked, Fell, Lobbed
from game.model.orders import SetPlan
from game.model.unit import gap
from game.ordering.threat_watch import SHADING, ThreatWatch
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.guesses import Guess
from game.planning.threat.jobs import Job
from game.planning.threat.threats import Route, Threats
from game.planning.threat.turn_reach import turn_reach
from game.rules.combat.attack import in_cover
from game.rules.combat.blast import blast_radius
from game.rules.movement.gait import gait_of
from game.rules.movement.moves import fits, try_move
from systems.abilities.burrowing import Burrow
from tests.support.boards import random_board
from tests.support.chaos import ROSTER, chaos_battle, give_random_orders
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of, walk

ALIENS = ("skitter", "trooper", "mirrorback", "stalker", "bulwark", "teleborg")
HELPED_ROSTER = ("cc", "adept", "cc", "adept", "soldier", "trooper", "bulwark", "warden", "spotter", "burrower")


def outlook_of(view, id, guesses=()):
    unit = view.units[id]
    return Threats(view).outlook(unit, Route.of(SquadForecast(view).forecast(unit)), guesses).finish()


def danger_of(threats, unit, phase=None, enemy=None):
    danger = threats.danger_map(unit, phase, enemy)
    danger.job.finish()
    return danger.harms


def phases_of(outlook):
    return sorted(attack.phase for attack in outlook.attacks)


def summary_of(outlook):
    return outlook.falls, [(each.enemy.id, each.enemy.at, each.attack, each.harm) for each in outlook.attacks]


@cache
def routes_by_phase(board, gait, start, phases, blocked=()):
    """For each count of phases, a route to every hex in reach. It tries each move in turn, by the battle's rules."""
    states = {(start, None): (Progress(), ())}
    found = [{start: ()}]
    tried = set()

    def extend(sources, into, phase, leap):
        for (here, _), (progress, route) in list(sources.items()):
            if (here, progress, leap) in tried:
                continue
            tried.add((here, progress, leap))
            for to in disc(here, gait.leap_long) if leap else neighbours(here):
                step = Step(to, leap, not_before=phase)
                move = to in board and to not in blocked and try_move(board, gait, here, progress, step, 999, False)
                if move and move.progress.used < into.get((to, move.progress.modifier), (Progress(999),))[0].used:
                    into[to, move.progress.modifier] = (move.progress, (*route, step))

    for phase in range(1, phases + 1):
        after = dict(states)
        for _ in range(gait.step_cap):
            extend(after, after, phase, leap=False)
        extend(states, after, phase, leap=True)
        states = after
        found.append({here: route for (here, _), (_, route) in states.items()})
    return found


def duel(seed, alien, switches=()):
    """A commando and one alien, somewhere on rough ground, with the commando's view."""
    dice = random.Random(seed)
    board = random_board(seed, 20, 18, clutter=0.2, hills=seed % 2)
    hexes = disc(board.grid.hex_at(10, 9), 7)
    data = {"units": {"stalker": {"leap_long": 2, "speed": 1.2}}}
    units = [(unit, None, dice.choice(hexes), {}) for unit in ("cc", alien)]
    scenario = scenario_of(*units, board=board, fog=False, data=data, switches=switches)

    def begin():
        battle = Battle(scenario, seed)
        battle.advance()
        return battle

    return begin


@pytest.mark.parametrize(("seed", "alien"), list(enumerate(["skitter", "stalker", "trooper", "stalker", "soldier"])))
def test_the_search_finds_just_the_hexes_that_the_rules_allow(seed, alien):
    view = duel(seed, alien)().view(None)
    unit = view.units[2]
    gait = gait_of(view, unit)
    reach = Job(turn_reach(view.board, gait, unit.at, 6)).finish()
    for penalty in (0, 3):
        for phases, routes in enumerate(routes_by_phase(view.board, replace(gait, penalty=penalty), unit.at, 6)):
            assert set(map(view.board.hex_of, reach.after(phases, penalty).tolist())) == set(routes)


@pytest.mark.parametrize(("seed", "roster"), list(enumerate([ROSTER] * 4 + [HELPED_ROSTER] * 2)))
def test_no_aimed_attack_by_a_known_enemy_falls_outside_the_threat(seed, roster):
    switches = ("positions",) if seed % 2 or roster is HELPED_ROSTER else ()
    battle = chaos_battle(seed, switches, "advanced" if seed % 3 == 0 else "basic", roster)
    battle.advance()
    dice = random.Random(seed)
    checked = 0
    for _ in range(2):
        threats = {side: Threats(battle.view(side)) for side in battle.scenario.settings.sides}
        give_random_orders(battle, dice)
        scenes = []
        attacks = []
        for _ in range(11):
            scenes.append(battle.view(None))
            aimed = [event for event in battle.advance().events if isinstance(event, Attacked) and not event.blast]
            attacks += [event for event in aimed if event.target]
            for event in aimed:
                if event.target:
                    checked += _check_attack(threats, scenes, battle.view(None), event, attacks)
    assert checked


def _check_attack(threats_by_side, scenes, after, event, attacks):
    """Asserts that an attack was foreseen, and returns 1. It returns 0 for one that is known to escape the threat."""
    before = scenes[-1]
    target = before.units[event.target]
    threats = threats_by_side.get(target.side)
    if threats is None or event.unit not in threats.view.units or not before.hostile(target, before.units[event.unit]):
        return 0
    view = threats.view
    known = view.units[event.unit]
    unit = view.units.get(target.id)
    is_changed = view.board is not after.board or not unit or not known.standing or event.weapon == "throw"
    if is_changed or unit.radius != target.radius or known.radius != before.units[known.id].radius:
        return 0
    phase = before.clock.phase
    earlier = [(each.clock.phase, each.units[unit.id].at) for each in scenes[1:-1] if each.units[unit.id].standing]
    outlook = threats.outlook(unit, Route((*earlier, (phase, event.at)))).finish()
    in_phase = outlook.in_phase(phase)
    foreseen = [each for each in in_phase if (each.enemy.id, each.attack.weapon) == (event.unit, event.weapon)]
    assert foreseen, event
    has_unseen_help = any(each.target == unit.id and each.unit not in view.units for each in attacks)
    escapes = ["Surprise", "Crossfire"] if has_unseen_help else ["Surprise"]
    is_as_it_was = target.afflictions == unit.afflictions and after.units[unit.id].working == unit.working
    if is_as_it_was and all(part.label not in escapes for part in event.to_hit):
        has_cover = in_cover(before, event.origin, known.height, target)
        assert has_cover or foreseen[0].odds.hit >= event.chance - 1e-6, event
    return 1


@pytest.mark.parametrize(("seed", "alien"), list(enumerate([*ALIENS * 2, "trooper", "stalker", "warden", "burrower"])))
def test_each_threat_has_a_lawful_plan_that_makes_it_at_those_odds(seed, alien):
    begin = duel(seed, alien, ("positions",) if seed >= 2 * len(ALIENS) else ())
    view = begin().view("commandos")
    commando = view.units[1]
    attacks = Threats(view).outlook(commando, Route.staying(view, commando.at)).finish().attacks
    for threat in attacks:
        battle = begin()
        _play(battle, threat)
        events = [event for report in battle.reports for event in report.events if isinstance(event, Attacked | Lobbed)]
        if threat.odds.shot.blast:
            assert events[0].origin == threat.enemy.at
            assert events[0].scattered or (events[1].target, events[1].chance) == (1, threat.odds.hit)
        else:
            assert (events[0].origin, events[0].target, events[0].chance) == (threat.enemy.at, 1, threat.odds.hit)


def _play(battle, threat):
    """Has the alien go to a threat's hex and make its attack."""
    view = battle.view("aliens")
    enemy = view.units[2]
    attack = replace(threat.attack, target=1, stray_limit=100)
    weapon = threat.odds.shot.weapon
    if threat.odds.shot.blast:
        near = disc(threat.target.at, blast_radius(view, weapon))
        attack = replace(attack, target=None, at=min(near, key=lambda there: gap(threat.enemy, there)))
    blocked = frozenset(disc(threat.target.at, enemy.radius))
    gait = gait_of(view, enemy)
    routes = routes_by_phase(view.board, replace(gait, penalty=weapon.penalty), enemy.at, attack.phase - 1, blocked)[-1]
    assert battle.order("aliens", SetPlan(2, Plan((attack,), routes[threat.enemy.at]))) is None
    for _ in range(attack.phase + 1):
        battle.advance()


@pytest.mark.parametrize(("seed", "alien"), list(enumerate(ALIENS)))
def test_the_shading_agrees_with_the_outlook_of_standing_in_each_hex(seed, alien):
    view = duel(seed, alien, ("positions",))().view("commandos")
    threats = Threats(view)
    unit = view.units[1]
    harms = danger_of(threats, unit)
    assert harms.any()
    free = [
        there for there in disc(view.board.grid.hex_at(10, 9), 9) if there in view.board and fits(view, unit, there)
    ]
    for there in random.Random(seed).sample(free, 25):
        outlook = threats.outlook(unit, Route.staying(view, there)).finish()
        assert harms[view.board.index(there)] == pytest.approx(outlook.damage, rel=1e-4)


@pytest.mark.parametrize(("seed", "alien"), [(0, "skitter"), (1, "trooper"), (2, "mirrorback")])
def test_the_shading_is_the_same_in_steps_of_any_size(seed, alien, monkeypatch):
    view = duel(seed, alien, ("positions",))().view("commandos")
    expected = danger_of(Threats(view), view.units[1])
    monkeypatch.setattr("game.planning.threat.line_search._LINES_IN_A_BLOCK", 1500)
    monkeypatch.setattr("game.planning.threat.attack_lines._MOST_LINES_AT_ONCE", 30)
    assert danger_of(Threats(view), view.units[1]) == pytest.approx(expected)


def test_the_shading_waits_for_the_outlooks_though_it_was_asked_for_first():
    view = Skirmish.of(put("cc", 2), put("trooper", 12)).view("commandos")
    watch = ThreatWatch(view)
    shading = watch.threats.danger_map(view.units[1]).job
    squad_forecast = SquadForecast(view)
    outlook = watch.outlook_job(squad_forecast, view.units[1])
    watch.is_ready(SHADING, shading)
    watch.outlook(squad_forecast, view.units[1])
    assert watch.take_unfinished() == [outlook, shading]


def test_the_shading_is_lighter_just_where_a_warden_shields_the_unit():
    view = Skirmish.of(put("cc", 2), put("trooper", 12), put("warden", 20), fog=False).view("aliens")
    threats = Threats(view)
    unit = view.units[2]
    harms = danger_of(threats, unit, phase=1)
    shown = {column: harms[view.board.index(at(column))] for column in (14, 15, 16, 17)}
    for column, harm in shown.items():
        outlook = threats.outlook(unit, Route(((1, at(column)),))).finish()
        assert harm == pytest.approx(max(each.harm for each in outlook.attacks), rel=1e-4)
    assert shown[17] < shown[14]


def test_the_shading_of_a_large_map_is_worked_out_on_a_part_of_it_to_the_same_result():
    board = random_board(3, 150, 130, clutter=0.1)
    middle = board.grid.hex_at(75, 61)
    units = [("cc", None, middle, {}), ("trooper", None, middle.plus(at(9, 0)), {})]
    view = Skirmish.of(*units, board=board, fog=False).view("commandos")
    threats = Threats(view)
    harms = danger_of(threats, view.units[1], phase=2)
    shown = [(there, harms[view.board.index(there)]) for there in random.Random(1).sample(disc(middle, 45), 80)]
    assert any(harm for _, harm in shown)
    for there, harm in shown:
        assert harm == pytest.approx(threats.outlook(view.units[1], Route(((2, there),))).finish().damage, rel=1e-4)


def test_the_threat_is_the_same_whatever_is_hidden():
    def shown(*hidden_units, pu, plan):
        units = put("cc", 5), put("cc", 20, side="red", pu=pu), put("stalker", 25, 9), *hidden_units
        battle = Skirmish.of(*units, switches=("positions",), seed=1)
        battle.plan(2, *plan.actions, steps=plan.steps)
        battle.plan(3, *[fire("claws", 1)] * len(plan.actions))
        view = battle.view("commandos")
        return summary_of(outlook_of(view, 1)), danger_of(Threats(view), view.units[1], phase=1).tolist()

    plain = shown(pu=200, plan=Plan())
    assert plain[0][0] > 0
    lurker = put("trooper", 8, 12, hidden=True)
    assert shown(lurker, pu=30, plan=Plan((fire("laser", 1),), walk(20, 28))) == plain


def test_it_warned_when_a_stalker_takes_a_commando_from_190_ip_to_down():
    battle = Skirmish.of(put("cc", 5, ip=190), put("stalker", 25))
    outlook = outlook_of(battle.view("commandos"), 1)
    battle.plan(2, fire("claws", 1), fire("claws", 1, cycle=2), steps=(Step(at(14), True), Step(at(6), True)))
    battle.script(attack=[(8, 8)] * 4).through(10)
    assert battle.only(Fell).unit == 1
    assert phases_of(outlook) == [5, 10]
    assert 0.02 < outlook.falls < 0.1


def test_it_warned_when_a_skitter_three_hexes_away_kills_a_civilian():
    battle = Skirmish.of(put("cc", 5, 12), put("civilian", 10, side="commandos"), put("skitter", 13))
    outlook = outlook_of(battle.view("commandos"), 2)
    battle.plan(3, fire("mandibles", 2), fire("mandibles", 2, cycle=2), relative_move=RelativeMove(2))
    battle.script(attack=[(5, 6)] * 2).through(10)
    assert battle.only(Fell).unit == 2
    assert outlook.falls == pytest.approx(0.73**2)


@pytest.mark.parametrize("rules", ["basic", "advanced"])
def test_the_chance_to_be_killed_is_about_how_often_it_happens(rules):
    def begin(seed):
        units = put("cc", 5, ip=90), put("stalker", 6)
        return Skirmish.of(*units, seed=seed, rules=rules, switches=("-special_effects",))

    deaths = 0
    for seed in range(150):
        battle = begin(seed).plan(2, fire("claws", 1), fire("claws", 1, cycle=2))
        battle.through(10)
        deaths += len(battle.seen(Fell))
    assert outlook_of(begin(0).view("commandos"), 1).falls == pytest.approx(deaths / 150, abs=0.08)


def test_a_route_is_threatened_only_in_the_phases_that_it_spends_in_reach():
    wall = {at(8, row): "building" for row in range(-1, 9)}
    battle = Skirmish.of(put("cc", 6, 2), put("trooper", 25, 2), cells=wall, fog=False)
    assert phases_of(outlook_of(battle.view("commandos"), 1)) == []
    battle.plan(1, steps=tuple(Step(at(6, row)) for row in range(3, 13)))
    assert phases_of(outlook_of(battle.view("commandos"), 1)) == [7]


def test_a_stunned_enemy_is_a_threat_from_the_phase_in_which_it_wakes():
    battle = Skirmish.of(put("cc", 5), put("trooper", 15))
    view = battle.view("commandos")
    stunned = view.units[2].having(Afflictions((Affliction(Condition.STUNNED, until=4),)))
    assert phases_of(outlook_of(view.with_units([stunned]), 1)) == [7, 10]


def test_a_guess_binds_an_enemy_only_once_it_could_be_there():
    view = Skirmish.of(put("cc", 2), put("trooper", 30)).view("commandos")
    assert phases_of(outlook_of(view, 1)) == [2, 7]
    assert phases_of(outlook_of(view, 1, [Guess(2, at(36), 4)])) == [2]


def test_an_enemy_commando_is_supposed_to_use_ultraspeed_unless_it_is_seen_not_to():
    battle = Skirmish.of(put("cc", 2), put("cc", 40, side="red"))
    assert "punch" in {
        each.attack.weapon for each in outlook_of(battle.view("commandos"), 1).attacks if each.phase == 5
    }
    battle.through(0)
    assert "punch" not in {each.attack.weapon for each in outlook_of(battle.view("commandos"), 1).attacks}


def test_a_mortar_reaches_past_its_own_range_only_where_a_spotter_could_see():
    wall = {at(20, row): "building" for row in range(16)}
    data = {"weapons": {"spore_mortar": {"range": 5}}}

    def mortar_phases(spotter_column):
        units = put("cc", 2), put("bulwark", 35, 7), put("spotter", spotter_column, 12)
        view = Skirmish.of(*units, cells=wall, data=data, fog=False).view("commandos")
        shaded = [phase for phase in (4, 9) if danger_of(Threats(view), view.units[1], phase)[view.board.index(at(2))]]
        assert phases_of(outlook_of(view, 1)) == shaded
        return shaded

    assert mortar_phases(10) == [4, 9]
    assert mortar_phases(32) == [9]


def test_a_tremor_threatens_whoever_ends_the_cycle_on_it():
    battle = Skirmish.of(put("cc", 5, ip=50), put("burrower", 20), seed=1).plan(2, Burrow(5, at=at(5)))
    battle.through(5)
    view = battle.view("commandos")
    outlook = outlook_of(view, 1)
    assert [(each.name, each.phase) for each in outlook.attacks] == [("Erupting ground", 10)]
    assert outlook.falls == 1
    assert danger_of(Threats(view), view.units[1])[view.board.index(at(6))] == 50
    assert not outlook_of(battle.plan(1, steps=walk(5, 7)).view("commandos"), 1).attacks
