"""When a match stops for its players, and taking a turn back."""

from components.plan import Plan, Step
from game.model.edits import Delegate
from game.model.orders import SetPlan
from game.model.scenario import Side
from game.session.match import Match
from tests.support.skirmish import at, fire, put, scenario_of, walk

SCREEN = {at(q, r): "building" for q in range(8, 12) for r in range(6, 16)}


def begun(players, pause=None, *units, **settings):
    units = units or (put("cc", 2), put("cc", 30, side="red"))
    sides = {"commandos": Side(), "red": Side()}
    return Match.begin(scenario_of(*units, mode="solo", sides=sides, **settings), 1, players, pause)


def pauses(match, count):
    stops = []
    for _ in range(count):
        stops.append((match.battle.clock.turn, match.battle.clock.phase, *match.waiting))
        for side in match.waiting:
            match.ready(side)
        match.run()
    return stops


def test_solo_pauses_each_cycle_and_hotseat_each_turn():
    solo = begun({"commandos": "human", "red": "random"})
    assert pauses(solo, 3) == [(1, 0, "commandos"), (1, 6, "commandos"), (2, 0, "commandos")]
    hotseat = begun({"commandos": "human", "red": "human"})
    assert pauses(hotseat, 2) == [(1, 0, "commandos", "red"), (2, 0, "commandos", "red")]


def test_pausing_each_phase_runs_the_command_phase_with_the_first():
    assert [stop[1] for stop in pauses(begun({"commandos": "human", "red": "human"}, "phase"), 3)] == [0, 2, 3]


def test_a_new_enemy_pauses_solo_play_but_never_hotseat():
    units = put("cc", 6, 9), put("civilian", 14, 9, side="red"), put("skitter", 13, 5, side="red")
    for red, phase in (("random", 1), ("human", 10)):
        match = begun({"commandos": "human", "red": red}, "turn", *units, cells=SCREEN)
        match.battle.order("commandos", SetPlan(1, Plan(steps=(Step(at(2, 4), leap=True),))))
        match.seating.waiting = []
        while not match.waiting:
            report = match.step([])
        assert report.clock.phase == phase


def test_rewinding_takes_back_a_turn_keeps_its_orders_and_is_remembered():
    match = begun({"commandos": "human", "red": "random"}, "turn")
    assert not match.can_rewind
    match.battle.order("commandos", SetPlan(1, plan := Plan((fire("laser", 2),), walk(2, 6))))
    pauses(match, 1)
    match.rewind()
    unit = match.battle.view("commandos").units[1]
    assert (unit.at, unit.plan, unit.pu, match.waiting, match.seating.rewound) == (
        at(2),
        plan,
        200,
        ["commandos"],
        True,
    )


def test_conceding_ends_the_wait_and_the_battle():
    match = begun({"commandos": "human", "red": "human"})
    match.concede("red")
    assert (match.waiting, match.battle.outcome.winners, match.battle.outcome.reason) == (
        [],
        ("commandos",),
        "conceded",
    )


def test_the_computer_orders_only_the_units_handed_to_it():
    match = begun(
        {"commandos": "human", "red": "human"}, None, put("cc", 2), put("cc", 2, 8), put("cc", 20, side="red")
    )
    match.battle.edit(Delegate(2, "normal"))
    assert {order.unit for _, order in match.thinking()()} == {2}
