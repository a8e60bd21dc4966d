"""The expert rehearses its plans, within a count, on battles made from its own view."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from components.battlefield import ObjectiveProgress
from components.identity import Carried, Departed
from components.movement import Position
from components.plan import Plan, Program
from components.vitals import Armament
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.assignment import Assignment
from game.ai.danger_map import DangerMap
from game.ai.difficulty import DIFFICULTIES
from game.ai.engagement import Engagement
from game.ai.expert import choosing, guesses
from game.ai.expert.accounts import Accountant, Accounts
from game.ai.expert.guesses import guesses_at
from game.ai.expert.prospects import prospect_of
from game.ai.expert.rehearsal import rehearse
from game.ai.player import decide
from game.ai.situation import Situation
from game.base.hexes import disc
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.events import Attacked, Lobbed
from game.model.scenario import Objective, Zone
from game.session.player_file import PlayerFile
from game.session.simulation import Trial, play
from tests.support.skirmish import Skirmish, at, fire, lying, put, walk

TRICKS = Path(__file__).parents[2] / "benchmarks" / "one_tricks"
CONTEST = {
    "zones": [Zone("dais", tuple(disc(at(10), 1)))],
    "objectives": tuple(Objective(side, "hold", "", "dais", 6) for side in ("commandos", "aliens")),
}


def appraisal_of(battle, level="expert"):
    return Appraisal(Situation(battle.view("commandos"), DIFFICULTIES[level], "commandos"))


def scores(battle, plan, seeds=(1,)):
    """What unit 1's plan scores against the first guess of each seed."""
    appraisal = appraisal_of(battle)
    guessed = [guesses_at(appraisal.situation, Random(seed))[0] for seed in seeds]
    accountant = Accountant(appraisal, assign_squad(appraisal), guessed[0].battle.view(None))
    return [rehearse(accountant, guess, {1: plan}).total for guess in guessed]


def points_for_phase(battle, phase):
    """What the accounts make of one phase of the battle itself."""
    accountant = Accountant(appraisal_of(battle), {}, battle.scene)
    battle.through(phase - 1)
    before = battle.scene
    accounts = Accounts()
    accountant.count_phase(accounts, before, battle.advance().events)
    return accounts.total


def points_for_ending(battle, end, assignments=None):
    accounts = Accounts()
    Accountant(appraisal_of(battle), assignments or {}, battle.scene).count_ending(accounts, end)
    return accounts.total


@pytest.fixture(scope="module")
def melee_on_mirror():
    match = Trial(load_scenario(find("mirror"))).match(0)
    while match.battle.clock.turn < 3:
        match.step()
    return match.battle.view("west")


@pytest.fixture
def rehearsals(monkeypatch):
    made = []

    def counted(*arguments):
        made.append(arguments)
        return rehearse(*arguments)

    monkeypatch.setattr(choosing, "rehearse", counted)
    return made


def test_its_choices_vary_with_its_seed(melee_on_mirror):
    assert len({tuple(decide(melee_on_mirror, "expert", seed)) for seed in range(4)}) > 1


def test_one_view_and_seed_get_the_same_orders_cold_warm_and_in_threads(melee_on_mirror):
    warm = decide(melee_on_mirror, "expert", 1)
    cold = replace(melee_on_mirror, board=replace(melee_on_mirror.board))
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: decide(cold, "expert", 1), range(2))) == [warm] * 2


@pytest.mark.parametrize(("a_side", "most"), [(3, 30), (12, 10)])
def test_it_rehearses_less_as_a_battle_grows(rehearsals, a_side, most):
    ours = [put("cc", 2, row) for row in range(a_side)]
    theirs = [put("cc", 14, row, side="aliens") for row in range(a_side)]
    decide(Skirmish.of(*ours, *theirs, seed=1).view("commandos"), "expert", 1)
    assert 6 <= len(rehearsals) <= most
    assert len({guess.battle.seed for _, guess, _ in rehearsals}) == 2


def test_one_guess_is_that_enemies_with_a_target_stand_and_fire_at_ultraspeed():
    battle = Skirmish.of(put("cc", 2), put("cc", 16, side="aliens"), put("skitter", 20), seed=1, **CONTEST)
    moving, standing = (
        guess.battle.view(None).units for guess in guesses_at(appraisal_of(battle).situation, Random(1))
    )
    assert moving[2].plan.steps
    assert not standing[2].plan.steps
    assert standing[2].plan.programs == (Program.ULTRASPEED,)
    assert sorted(attack.weapon for attack in standing[2].plan.actions) == ["laser", "laser", "sonic", "sonic"]
    assert standing[3].plan.steps or standing[3].plan.relative_move  # It has no target within its reach.


def test_an_enemy_that_sees_nobody_is_not_guessed_to_stand_still():
    wall = {at(9, row): "building" for row in range(3, 8)}
    battle = Skirmish.of(put("cc", 2), put("cc", 16, side="aliens"), cells=wall, fog=False, seed=1, **CONTEST)
    _, standing = guesses_at(appraisal_of(battle).situation, Random(1))
    assert standing.battle.view(None).units[2].plan.steps


@pytest.mark.parametrize(("expects_ultraspeed", "phases"), [(False, [1]), (True, [1, 5])])
def test_a_style_that_expects_ultraspeed_fears_sonics_as_well_as_lasers(expects_ultraspeed, phases):
    battle = Skirmish.of(put("cc", 2), put("cc", 16, side="aliens"), seed=1)
    style = replace(DIFFICULTIES["expert"], expects_ultraspeed=expects_ultraspeed)
    situation = Situation(battle.view("commandos"), style, "commandos")
    danger = DangerMap(Engagement(Appraisal(situation), situation.squad[0], Assignment(), situation.enemies))
    assert [phase for phase in range(1, 6) if danger.in_phase(phase) is not None] == phases


def test_it_plans_a_very_large_battle_without_rehearsing(rehearsals):
    ours = [put("soldier", column, row) for column in (2, 3) for row in range(12)]
    theirs = [put("skitter", column, row) for column in (20, 21) for row in range(12)]
    assert decide(Skirmish.of(*ours, *theirs, seed=1).view("commandos"), "expert", 1)
    assert not rehearsals


def test_a_shot_scores_its_odds_whatever_the_dice_do():
    battle = Skirmish.of(put("cc", 2), put("teleborg", 30), seed=1, data={"units": {"teleborg": {"weapons": []}}})
    shooting = scores(battle, Plan((fire("laser", 2),)), seeds=range(6))
    (idle,) = scores(battle, Plan())
    assert min(shooting) > idle + 2
    assert max(shooting) - min(shooting) < 1


def test_a_called_shot_that_turns_on_another_target_scores_as_a_plain_one():
    def points(**options):
        units = put("cc", 2), put("soldier", 40, side="aliens"), put("skitter", 6)
        cells = {at(30, row): "building" for row in range(3, 8)}
        battle = Skirmish.of(*units, cells=cells, switches=["hit_locations"], fog=False, seed=1)
        total = points_for_phase(battle.plan(1, fire("laser", 2, **options)), fire("laser").phase)
        assert battle.only(Attacked).target == 3
        return total

    assert points(called="right_arm") == points() > 0


def test_a_mob_scores_for_all_of_its_members():
    def points(switches):
        squad = [put("soldier", 2, row) for row in (4, 5, 6)]
        battle = Skirmish.of(*squad, put("breeder", 8), switches=switches, seed=1)
        attack = fire(battle.unit(1).type.weapons[0], 4)
        for id in (1, 2, 3):
            battle.plan(id, attack)
        return points_for_phase(battle, attack.phase)

    three_apart = points([])
    assert points(["mobs"]) > three_apart * 2 / 3 > 0


def test_shots_fired_together_cannot_score_more_than_their_target_is_worth():
    battle = Skirmish.of(*(put("cc", 2, row) for row in range(3, 8)), put("skitter", 6, ip=1), seed=1)
    appraisal = appraisal_of(battle)
    for id in range(1, 6):
        battle.plan(id, fire("laser", 6))
    worth = appraisal.damage_value(appraisal.view.units[6], 1)
    assert worth / 2 < points_for_phase(battle, fire("laser").phase) <= worth


def test_a_grenade_that_hits_nobody_costs_its_round():
    data = {"units": {"cc": {"weapons": ["grenade"]}}}
    battle = Skirmish.of(put("cc", 2), put("breeder", 40), data=data, seed=1)
    wasted = Plan((fire("grenade", at=at(14)),))
    assert scores(battle, wasted)[0] < scores(battle, Plan())[0] - 5
    battle.plan(1, *wasted.actions).through(5)
    assert battle.only(Lobbed)


def test_a_weapon_whose_last_round_is_gone_promises_nothing():
    battle = Skirmish.of(put("cc", 2), put("trooper", 10), data={"units": {"cc": {"weapons": ["grenade"]}}}, seed=1)
    loaded = battle.unit(1)
    empty = loaded.having(Armament(("grenade",), fired={"grenade": 2}))
    for order in ([loaded, empty], [empty, loaded]):
        appraisal = appraisal_of(battle)
        for unit in order:
            assert bool(prospect_of(appraisal, battle.scene.with_units([unit]), unit)) == (unit is loaded)


def test_only_a_unit_that_left_by_an_exit_has_arrived():
    battle = Skirmish.of(put("soldier", 2), put("breeder", 40), seed=1)
    unit = battle.unit(1)
    off_the_map = unit.having_only(each for each in unit.components.values() if type(each) is not Position)

    def points(how):
        end = battle.scene.with_units([off_the_map.having(how)])
        return points_for_ending(battle, end, {1: Assignment((at(12),), step_value=10)})

    assert points(Departed(at(12))) - points(Carried(2)) == pytest.approx(100)


def test_cycles_held_in_several_zones_add_up_for_the_enemy_as_they_do_for_us():
    zones = [Zone("west", (at(5),)), Zone("east", (at(25),))]
    objectives = tuple(Objective(side, "hold", "", zone.name, 6) for side in ("commandos", "aliens") for zone in zones)
    battle = Skirmish.of(put("soldier", 2), put("breeder", 40), zones=zones, objectives=objectives, seed=1)
    level = battle.scene.changed(objective_progress=(ObjectiveProgress(done=2),) * 4)
    assert points_for_ending(battle, level) == points_for_ending(battle, battle.scene)


def test_a_cycle_in_the_zone_scores_more_than_one_beside_it():
    battle = Skirmish.of(put("soldier", 8), put("breeder", 35), seed=1, **CONTEST)
    assert scores(battle, Plan(steps=walk(8, 9)))[0] > scores(battle, Plan())[0] + 100


def test_an_enemy_that_has_left_sight_is_supposed_to_be_somewhere_out_of_sight():
    cells = {at(column, 7): "building" for column in range(14, 22)}
    battle = Skirmish.of(put("cc", 20, 2), put("stalker", 23, 7), cells=cells, seed=1)
    battle.plan(2, steps=walk(23, 17, row=8)).through(10)
    situation = appraisal_of(battle).situation
    assert [enemy.in_sight for enemy in situation.enemies] == [False]
    guess, _ = guesses_at(situation, Random(1))
    assert not situation.team_sees(guess.battle.view(None).units[2].at)


def test_enemies_that_left_sight_side_by_side_are_each_given_a_place():
    cells = {at(column, 7): "building" for column in range(14, 22)}
    battle = Skirmish.of(put("cc", 20, 2), put("stalker", 23, 7), put("stalker", 24, 7), cells=cells, seed=1)
    battle.plan(2, steps=walk(23, 16, row=8)).plan(3, steps=walk(24, 17, row=8)).through(10)
    situation = appraisal_of(battle).situation
    assert [enemy.in_sight for enemy in situation.enemies] == [False, False]
    guess, _ = guesses_at(situation, Random(1))
    assert [unit.id for unit in guess.battle.view(None).standing] == [1, 2, 3]


def test_the_enemy_is_supposed_to_know_how_few_turns_are_left(monkeypatch):
    turns_left = []
    monkeypatch.setattr(
        guesses, "planned", lambda appraisal, _: turns_left.append(appraisal.situation.turns_left) or {}
    )
    battle = Skirmish.of(put("cc", 2), put("trooper", 20), mode="solo", turn_limit=2, seed=1)
    guesses_at(appraisal_of(battle).situation, Random(1))
    assert turns_left == [2, 2]


def test_it_fights_at_ultraspeed_when_it_has_power_to_spare():
    def programs(level, pu):
        battle = Skirmish.of(put("cc", 2, pu=pu), put("cc", 20, side="aliens"), seed=1)
        (order,) = decide(battle.view("commandos"), level, 1)
        return order.plan.programs

    assert Program.ULTRASPEED in programs("expert", 200)
    assert Program.ULTRASPEED not in programs("expert", 50)
    assert Program.ULTRASPEED not in programs("hard", 200)


def test_its_commandos_race_to_a_zone_together():
    match = Trial(load_scenario(find("mirror"))).match(0)
    match.step()

    def runners(level):
        return sum(Program.ULTRASPEED in order.plan.programs for order in decide(match.battle.view("west"), level, 1))

    assert (runners("hard"), runners("expert")) == (1, 3)


def test_it_does_not_leave_a_contested_zone_for_a_far_battery():
    battle = Skirmish.of(put("cc", 10, pu=30), put("trooper", 30), items=[lying("battery", 25)], seed=1, **CONTEST)
    assert assign_squad(appraisal_of(battle, "hard"))[1].action
    assert assign_squad(appraisal_of(battle, "expert"))[1].rewards_staying


@pytest.mark.parametrize("trick", ["camp", "rush", "kite", "all_in"])
def test_a_one_trick_player_gives_lawful_orders_and_beats_random_ones(trick):
    files = {"west": PlayerFile.read(TRICKS / f"{trick}.py")}
    result = play(Trial(load_scenario(find("mirror")), levels={"east": "random"}, player_files=files), 0)
    assert result.winners == ("west",)
    assert not result.refusals
