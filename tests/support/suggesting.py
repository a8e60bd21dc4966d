"""An escort in which the computer's own plan walks a civilian into reach of an enemy."""

from game.model.scenario import Objective, Zone
from tests.support.skirmish import at, put

ESCORT = {
    "objectives": (Objective("commandos", "escort", zone="boat"),),
    "zones": [Zone("boat", (at(38),))],
    "mode": "solo",
    "fog": False,
}


def ambushed_escort():
    return put("cc", 5, 3, name="Vega"), put("civilian", 6, side="commandos", name="Ana"), put("stalker", 30)
