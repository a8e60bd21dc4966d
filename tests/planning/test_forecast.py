"""A forecast is what happens, unless an enemy or a die gets in the way."""

import os
import random
from dataclasses import replace

import pytest

from components.plan import Plan, Program, RelativeMove, Step
from game.base.scripted_dice import ScriptedDice
from game.battle.battle import Battle
from game.catalogue import SWITCHES
from game.model import events
from game.model.edits import Overrule, SetCondition, SetVitals
from game.model.unit import gap
from game.planning.forecast import budget, forecast
from systems.actions.pass_power import PassPower
from systems.actions.use_battery import UseBattery
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk

SEEDS = int(os.environ.get("SCALEZERO_PLAYOUTS", "2"))
RULES = [{"switches": ["-strays"]}, *({"switches": [switch]} for switch in SWITCHES), {"rules": "advanced"}]
every_switch = pytest.mark.parametrize("rules", RULES, ids=lambda rules: str(*rules.values()))


def place_and_power(unit):
    return unit.place, unit.pu


def played_as_forecast(battle, id=1):
    """Forecasts a unit's turn, plays it, checks every phase, and returns the forecast."""
    view = battle.view(battle.unit(id).side)
    ahead = forecast(view, view.units[id])
    for number, phase in ahead.phases.items():
        battle.through(number)
        assert place_and_power(battle.unit(id)) == place_and_power(phase.after), f"phase {number}"
    return ahead


def test_ultraspeed_cuts_out_in_the_forecast_as_in_the_battle():
    battle = Skirmish.of(put("cc", 2, pu=31), put("trooper", 2, 9))
    ahead = played_as_forecast(battle.plan(1, fire("laser", 2), steps=walk(2, 38), programs=(Program.ULTRASPEED,)))
    assert (ahead.end, len(ahead.left)) == (at(11), 27)


def test_a_commando_on_one_pu_pays_it_in_upkeep_and_never_moves():
    ahead = played_as_forecast(Skirmish.of(put("cc", 2, pu=1)).plan(1, steps=walk(2, 8)))
    assert (ahead.end, ahead.final.pu, ahead.free_steps) == (at(2), 0, 0)


def test_resting_by_a_generator_gains_power():
    ahead = played_as_forecast(Skirmish.of(put("cc", 2, pu=30), items=[lying("generator", 3)]))
    assert (ahead.final.pu, ahead.pu) == (31, 0)


def test_overwatch_with_no_target_frees_its_phase_but_the_budget_allows_for_the_shot():
    battle = Skirmish.of(put("cc", 2)).plan(1, fire("laser"), steps=walk(2, 6))
    most = budget(battle.view("commandos"), battle.unit(1))
    ahead = played_as_forecast(battle)
    assert [phase.at for phase in ahead.phases.values()][:4] == [at(2), at(4), at(6), at(6)]
    assert [phase.at for phase in most.phases.values()][:4] == [at(2), at(2), at(4), at(6)]
    assert (ahead.pu, most.pu) == (1, 1 + battle.scene.game_data.weapons["laser"].pu)


def test_a_battery_used_in_phase_5_pays_for_a_leap_that_the_unit_could_not_afford_before():
    battle = Skirmish.of(put("cc", 2, pu=3, items=("battery",)))
    ahead = played_as_forecast(battle.plan(1, UseBattery(5, item=2), steps=(Step(at(8), leap=True),)))
    assert [number for number, phase in ahead.phases.items() if phase.moves] == [6]


def test_friends_plans_are_played_too():
    battle = Skirmish.of(put("cc", 2, pu=40), put("cc", 3))
    battle.plan(2, PassPower(10, target=1), steps=walk(3, 9)).plan(1, relative_move=RelativeMove(2, "follow"))
    ahead = played_as_forecast(battle)
    assert (ahead.end, ahead.final.pu) == (at(8), 40)


def test_a_forecast_changes_nothing():
    battle = Skirmish.of(put("cc", 2), put("trooper", 9)).plan(1, fire("laser", 2), steps=walk(2, 6))
    before = battle.snapshot()
    forecast(battle.view("commandos"), battle.unit(1))
    assert battle.snapshot() == before
    assert battle.through(1) == Skirmish.of(put("cc", 2), put("trooper", 9)).plan(
        1, fire("laser", 2), steps=walk(2, 6)
    ).through(1)


def random_turns(seed, rules, turns=4):
    """A random battle at each of its Command phases, with its orders given and some batteries nearly flat."""
    battle = chaos_battle(seed, **rules)
    dice = random.Random(seed)
    battle.advance()
    while battle.clock.turn <= turns:
        for unit in battle.view(None).standing:
            if unit.pu and dice.random() < 0.3:
                battle.edit(SetVitals(unit.id, pu=dice.randint(1, 35)))
        give_random_orders(battle, dice)
        turn = battle.clock.turn
        yield battle
        while battle.clock.turn == turn:
            battle.advance()


@every_switch
@pytest.mark.parametrize("seed", range(SEEDS))
def test_with_the_enemy_still_and_every_check_failing_each_forecast_is_exact(rules, seed):
    compared = 0
    for chaos in random_turns(seed + 100 * RULES.index(rules), rules):
        for side in chaos.scenario.settings.sides:
            quiet = still_enemies(chaos, side)
            whole = quiet.view(None)
            forecasts = [forecast(whole, unit) for unit in whole.standing if unit.side == side]
            while forecasts and quiet.clock.turn == whole.clock.turn:
                report = quiet.advance()
                if any(isinstance(each, events.Damaged | events.Smoked | events.Collapsed) for each in report.events):
                    break  # A grenade does something even on the worst dice.
                if any(unit.out_of_control for unit in quiet.view(side).squad):
                    break  # A borg has dropped its plan.
                if others_states(quiet.view(None), side) != others_states(whole, side):
                    break  # An enemy has come round or run flat, or a civilian has moved.
                for ahead in forecasts if report.clock.phase else ():
                    unit = quiet.view(None).units[ahead.unit.id]
                    assert place_and_power(unit) == place_and_power(ahead.phases[report.clock.phase].after)
                    compared += 1
    assert compared > 80


def others_states(view, side):
    return [(unit.place, unit.conditions) for unit in view.units.values() if unit.identity.side != side]


def still_enemies(battle, side):
    """A copy of a battle with no fog, in which only one side does anything, and every check fails."""
    rulings = replace(battle.scenario.game_data.rulings, civilian_fright=0)
    scenario = replace(battle.scenario, game_data=replace(battle.scenario.game_data, rulings=rulings))
    quiet = Battle(scenario.with_settings(fog=False), 0, ScriptedDice(), battle.snapshot())
    for unit in quiet.view(None).standing:
        if unit.side != side:
            quiet.edit(Overrule(unit.id, Plan()))
            for condition in unit.conditions & {"fleeing"}:
                quiet.edit(SetCondition(unit.id, condition, on=False))
    return quiet


@every_switch
@pytest.mark.parametrize("seed", range(SEEDS))
def test_in_a_real_fight_a_unit_that_nothing_disturbs_does_as_forecast(rules, seed):
    compared = 0
    for battle in random_turns(seed + 100 * RULES.index(rules) + 50, rules):
        views = map(battle.view, battle.scenario.settings.sides)
        forecasts = {unit.id: forecast(view, unit) for view in views for unit in view.squad if unit.standing}
        start = battle.view(None)
        while battle.clock.turn == start.clock.turn:
            before = battle.view(None)
            report = battle.advance()
            after = battle.view(None)
            forecasts = {
                id: each for id, each in forecasts.items() if not disturbed(each, report, start, before, after)
            }
            for id, ahead in forecasts.items() if report.clock.phase else ():
                assert place_and_power(after.units[id]) == place_and_power(ahead.phases[report.clock.phase].after)
                compared += 1
    assert compared > 10


def disturbed(ahead, report, start, before, after):
    """True if a die or another unit may have changed what a unit did in one phase."""
    unit = before.units[ahead.unit.id]
    for event in report.events:
        struck = isinstance(event, events.Damaged | events.EffectRolled | events.Shoved | events.Joined)
        afflicted = isinstance(event, events.Afflicted | events.Recovered) and event.condition != "inert"
        lucky = isinstance(event, events.Checked) and event.passed
        raised_net = isinstance(event, events.ProgramSwitched) and event.on and report.clock.phase > 0
        if (struck or afflicted or lucky or raised_net) and event.unit == unit.id:
            return True
        if isinstance(event, events.Acted) and unit.id in (event.target, event.item) and unit.id != event.unit:
            return True
    if after.board is not start.board or not unit.standing:
        return True
    strangers = [each for view in (before, after) for each in view.standing if each.id != unit.id]
    if unit.plan.steps and any(gap(each, at) <= 1 + unit.radius for each in strangers for at in next_hexes(unit)):
        return True
    others_changed = any(each != start.units.get(each.id) for each in after.units.values() if each.id != unit.id)
    reacts = unit.action_in(report.clock.phase) or unit.plan.relative_move or "fleeing" in unit.conditions
    return bool(others_changed and (reacts or (report.clock.phase == 10 and unit.pu)))


def next_hexes(unit):
    return [step.to for step in unit.plan.steps[:10]]


def test_an_enemy_stays_in_the_way_even_in_the_gms_view_of_its_route():
    battle = Skirmish.of(put("cc", 2), put("trooper", 4)).plan(1, steps=walk(2, 6))
    before = forecast(battle.view(None), battle.unit(1))
    battle.plan(2, steps=walk(4, 9))
    assert forecast(battle.view(None), battle.unit(1)).moves == before.moves
