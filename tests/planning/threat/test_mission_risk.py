"""Which losses lose a battle, and how likely they are."""

import pytest

from game.model.scenario import Objective, Zone
from game.ordering.threat_watch import ThreatWatch
from game.planning.squad_forecast import SquadForecast
from game.planning.threat.jobs import Job
from game.planning.threat.mission_risk import worst_mission_risk
from game.planning.threat.threats import Route, Threats
from game.planning.winning import winning_phase
from tests.support.skirmish import Skirmish, at, put, walk

BOTH_BITES = 0.73**2


def chance_of(objective, *aliens, commando_ip=None):
    people = put("cc", 5, ip=commando_ip), put("civilian", 10, 9), put("civilian", 10, 11)
    options = {"objectives": (objective,), "zones": [Zone("boat", (at(0),))], "mode": "solo", "fog": False}
    view = Skirmish.of(*people, *aliens, **options).view("commandos")
    threats = Threats(view)
    risk = Job(worst_mission_risk(view, lambda unit: threats.outlook(unit, Route.staying(view, unit.at)))).finish()
    return risk.chance if risk else 0


@pytest.mark.parametrize(
    ("objective", "chance"),
    [
        (Objective("commandos", "escort", zone="boat"), 1 - (1 - BOTH_BITES) ** 2),
        (Objective("commandos", "escort", zone="boat", count=1), BOTH_BITES**2),
        (Objective("commandos", "escort", zone="boat", optional=True), 0),
        (Objective("commandos", "casualties", count=3), 0),
        (Objective("commandos", "survive", who="civilian", count=2), 1 - (1 - BOTH_BITES) ** 2),
        (Objective("aliens", "destroy", who="civilian"), BOTH_BITES**2),
        (Objective("commandos", "destroy"), 0),
    ],
)
def test_each_objective_bears_its_own_number_of_losses(objective, chance):
    assert chance_of(objective, put("skitter", 13, 9)) == pytest.approx(chance)


def test_losing_the_last_fighter_loses_any_battle():
    assert chance_of(Objective("commandos", "destroy"), put("trooper", 25), commando_ip=80) == pytest.approx(0.43**2)


@pytest.mark.parametrize(("steps", "wins_in", "chance"), [(walk(2, 0), 1, 0), ((), None, BOTH_BITES)])
def test_phases_after_the_plan_has_won_are_no_risk(steps, wins_in, chance):
    objectives = Objective("commandos", "escape", who="cc", zone="boat"), Objective("commandos", "casualties")
    options = {"objectives": objectives, "zones": [Zone("boat", (at(0),))], "mode": "solo", "fog": False}
    battle = Skirmish.of(put("cc", 2), put("civilian", 10, 9), put("skitter", 13, 9), **options)
    view = battle.plan(1, steps=steps).view("commandos")
    assert Job(winning_phase(SquadForecast(view))).finish() == wins_in
    risk = ThreatWatch(view).mission_risk(SquadForecast(view)).finish()
    assert (risk.chance if risk else 0) == pytest.approx(chance)
