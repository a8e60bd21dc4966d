"""When a battle is over, and who has won."""

import pytest

from components.battlefield import Outcome
from game.model.scenario import Objective
from tests.support.skirmish import put, walk
from tests.support.staging import FAR, fight, kill


def test_the_last_unit_to_escape_wins_and_is_not_wiped_out():
    battle = fight(put("cc", 2), FAR, objectives=[Objective("commandos", "escape", zone="home")])
    battle.plan(1, steps=walk(2, 1)).through(1)
    assert battle.outcome.winners == ("commandos",)


def test_a_casualty_limit_loses_even_with_every_enemy_dead():
    limit = Objective("commandos", "casualties", count=2)
    battle = fight(put("cc", 2), put("civilian", 9), put("civilian", 12), FAR, objectives=[limit])
    kill(battle, 2)
    assert battle.outcome is None
    kill(battle, 3, 4)
    assert battle.outcome == Outcome(("aliens",), "failed", 0)


@pytest.mark.parametrize(
    ("settings", "winners"),
    [
        ({}, ()),
        ({"on_time": "aliens"}, ("aliens",)),
        ({"on_time": "aliens", "objectives": [Objective("commandos", "survive")]}, ("commandos",)),
        (
            {"objectives": [Objective(side, "hold", zone="home", count=9) for side in ("commandos", "aliens")]},
            ("commandos",),
        ),
    ],
)
def test_the_turn_limit(settings, winners):
    battle = fight(put("cc", 1), FAR, turn_limit=1, **settings)
    battle.through(9)
    assert battle.outcome is None
    battle.through(10)
    assert battle.outcome.winners == winners
