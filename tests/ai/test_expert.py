"""The expert rehearses its plans, within a count, on battles made from its own view."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from components.plan import Plan, Program
from game.ai.appraisal import Appraisal
from game.ai.assigning import assign_squad
from game.ai.difficulty import DIFFICULTIES
from game.ai.expert import choosing
from game.ai.expert.accounts import Accountant
from game.ai.expert.guesses import guesses_at
from game.ai.expert.rehearsal import rehearse
from game.ai.player import decide
from game.ai.situation import Situation
from game.base.hexes import disc
from game.files.scenarios import load_scenario
from game.files.shipped import find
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
    """What unit 1's plan scores against the guess for each seed."""
    appraisal = appraisal_of(battle)
    guesses = guesses_at(appraisal.situation, list(seeds))
    accountant = Accountant(appraisal, assign_squad(appraisal), guesses[0].battle.view(None))
    return [rehearse(accountant, guess, {1: plan}).total for guess in guesses]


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


@pytest.mark.parametrize(("a_side", "most"), [(3, 36), (12, 25)])
def test_it_rehearses_less_as_a_battle_grows(rehearsals, a_side, most):
    ours = [put("cc", 2, row) for row in range(a_side)]
    theirs = [put("cc", 14, row, side="aliens") for row in range(a_side)]
    decide(Skirmish.of(*ours, *theirs, seed=1).view("commandos"), "expert", 1)
    assert 6 <= len(rehearsals) <= most
    assert len({guess.battle.seed for _, guess, _ in rehearsals}) == 3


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


def test_a_cycle_in_the_zone_scores_more_than_one_beside_it():
    battle = Skirmish.of(put("soldier", 8), put("breeder", 35), seed=1, **CONTEST)
    assert scores(battle, Plan(steps=walk(8, 9)))[0] > scores(battle, Plan())[0] + 100


def test_an_enemy_that_has_left_sight_is_supposed_to_be_somewhere_out_of_sight():
    cells = {at(column, 7): "building" for column in range(14, 22)}
    battle = Skirmish.of(put("cc", 20, 2), put("stalker", 23, 7), cells=cells, seed=1)
    battle.plan(2, steps=walk(23, 17, row=8)).through(10)
    situation = appraisal_of(battle).situation
    assert [enemy.in_sight for enemy in situation.enemies] == [False]
    (guess,) = guesses_at(situation, [1])
    assert not situation.team_sees(guess.battle.view(None).units[2].at)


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
