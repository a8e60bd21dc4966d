"""How long the threat display works before it is complete, in the shipped scenario in which it takes longest."""

from dataclasses import replace

from benchmarks.timing import Row, milliseconds
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_scenarios
from game.model.clock import COMMAND
from game.ordering.order_state import OrderState
from game.session.simulation import Trial

SEED = 2
TURN = 3


def _times_in(name: str) -> tuple[float, float]:
    """Milliseconds for the outlooks of the first side's squad and then for one unit's shading, from empty caches."""
    match = Trial(load_scenario(find(name)), seed=SEED).match(0)
    while match.running and (match.battle.clock.turn, match.battle.clock.phase) != (TURN, COMMAND):
        match.step()
    view = match.battle.view(next(iter(match.settings.sides)))
    squad = [unit for unit in view.squad if unit.standing]
    if not (match.running and squad):
        return 0, 0
    orders = OrderState(replace(view, board=replace(view.board)), None)
    outlooks = [orders.watch.outlook_job(orders.squad_forecast, unit) for unit in squad]
    shading = orders.watch.threats.danger_map(squad[0]).job
    return milliseconds(lambda: [job.finish() for job in outlooks], 1), milliseconds(shading.finish, 1)


def run() -> list[Row]:
    outlooks, shadings = zip(*map(_times_in, shipped_scenarios()), strict=True)
    return [
        Row("The threat to a whole squad, the slowest scenario", max(outlooks), "three seconds", 3000, 1),
        Row("The danger shading, the slowest scenario", max(shadings), "five seconds", 5000, 1),
    ]
