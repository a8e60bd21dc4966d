"""Which losses lose a battle, and how likely they are."""

import pytest

from game.model.scenario import Objective, Zone
from game.planning.threat.jobs import Job
from game.planning.threat.mission_risk import worst_mission_risk
from game.planning.threat.threats import Route, Threats
from tests.support.skirmish import Skirmish, at, put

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
