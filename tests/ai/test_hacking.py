from dataclasses import replace

from game.ai.player import decide, wants_to_plan
from game.catalogue import hooks_of, with_switch
from game.model.edits import Drag
from game.model.events import Attacked
from game.model.scenario import Objective
from tests.support.networks import HACKER, Raid, asset, do
from tests.support.skirmish import at, put

STEAL = {"objectives": (Objective("commandos", "hack", "data"),), "mode": "solo"}


def play(raid, side, phases):
    for _ in range(phases):
        seen = raid.reports[-1].witnessed[side]
        if wants_to_plan(raid.clock.phase, "normal", seen):
            for order in decide(raid.view(side), "normal", 1):
                assert raid.order(side, order) is None
        if not raid.outcome:
            raid.advance()
    return raid


def test_it_walks_to_a_terminal_finds_the_hidden_node_and_brings_the_data_out():
    raid = Raid.on(
        asset("data", "vault", size=20),
        units=[put("skitter", 30, turn=9)],
        seed=1,
        hacker={"skills": {"510": 60}},
        **STEAL,
    )
    raid.edit(Drag(HACKER, at(12)))
    assert play(raid, "commandos", 44).outcome.reason == "objectives"


def test_shown_the_switch_off_it_does_not_hack():
    view = Raid.on(asset("data", size=20), **STEAL).view("commandos")
    rules = with_switch(view.settings.rules, "cyberspace", False)
    ignorant = replace(view, settings=replace(view.settings, rules=rules), hooks=hooks_of(rules))
    assert any(order.plan.hack for order in decide(view, "normal", 1, [HACKER]))
    assert not any(order.plan.hack for order in decide(ignorant, "normal", 1, [HACKER]))


def test_it_stalls_a_trace_that_is_nearly_home():
    raid = Raid.on(asset("lookout", "hall"), asset("data", "store", size=10), **STEAL).hack(do("move", "hall")).wait(5)
    (order,) = decide(raid.view("commandos"), "normal", 1)
    assert order.plan.hack[0] == do("misdirect")


def test_it_comes_back_to_guard_its_hacker():
    wall = {(column, row): "building" for column in (25, 26) for row in range(16)}
    raid = Raid.on(units=[put("cc", 16), put("skitter", 35)], cells=wall, seed=1).hack(do("move", "hall"), phases=10)
    for order in decide(raid.view("commandos"), "normal", 1, [2]):
        raid.order("commandos", order)
    assert raid.wait(10).unit(2).at.q <= 8


def test_it_shoots_the_enemys_hacker_and_not_the_nearer_guard():
    raid = Raid.on(units=[put("cc", 8, 6), put("trooper", 16)], seed=1).hack(phases=10)
    play(raid, "aliens", 4)
    assert {attack.target for attack in raid.seen(Attacked, unit=3)} == {HACKER}
