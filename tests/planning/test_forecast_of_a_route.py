"""A route's forecast, against the battle that follows."""

import random

import pytest

from components.plan import Step
from game.planning.forecast import forecast
from game.planning.squad_forecast import SquadForecast
from game.rules.movement.gait import gait_of
from game.rules.movement.leap_range import leap_range
from game.rules.movement.reach import reach
from systems.actions.scan import Scan
from tests.support.boards import random_board
from tests.support.skirmish import Skirmish, fire


@pytest.mark.parametrize("seed", range(25))
def test_the_forecast_is_what_happens(seed):
    dice, board = random.Random(seed), random_board(seed, 20, 20, clutter=0.2)
    battle = Skirmish.of(("cc", None, board.grid.hex_at(10, 10), {}), board=board)
    unit = battle.unit(1)
    gait = gait_of(battle.scene, unit)
    within = reach(board, gait, unit.at, unit.progress, 8, 50)
    stop = dice.choice(sorted(within.free | within.bought))
    steps = [Step(to, not_before=dice.choice([0, 0, 0, 4])) for to in within.path_to(stop)]
    steps += [Step(dice.choice(sorted(leap_range(board, gait, stop, unit.progress, 30))), leap=True)]
    battle.plan(1, Scan(5), fire("laser", cycle=2, skip=True), steps=tuple(steps), buy=seed % 3 > 0)
    view = battle.view("commandos")
    ahead = forecast(view, view.units[1])
    for phase in range(1, 11):
        assert battle.unit(1).at == ahead.phases[phase].at == SquadForecast(view).scene(phase).units[1].at
        battle.through(phase)
    assert (battle.unit(1).at, 200 - battle.unit(1).pu) == (ahead.end, ahead.pu)
