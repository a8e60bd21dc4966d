"""The store of a battle's entities: its queries, its frozen copies, and several worlds at once."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from esper import switch_world

from components.component import Component
from components.identity import ItemIdentity
from components.movement import Position
from components.vitals import Fallen
from game.base.ids import BATTLE
from game.base.quick_dataclass import dataclass
from game.planning.forecast import forecast
from tests.support.chaos import chaos_battle, give_random_orders
from tests.support.skirmish import Skirmish, at, fire, put, walk
from tests.support.staging import world_of


@dataclass(frozen=True)
class Mark(Component):
    count: int = 0


def random_battle(seed):
    """Yields the report and the state after deployment, and after each phase of a random first turn."""
    battle = chaos_battle(seed, rules="advanced")
    dice = random.Random(seed)
    for _ in range(12):
        give_random_orders(battle, dice)
        yield battle.advance(), battle.snapshot()


def test_queries_answer_in_order_of_id_whatever_the_order_of_writing():
    world = world_of(put("cc", 2, items=("case",)), put("cc", 4, ip=0), *(put("cc", 6 + n) for n in range(20)))
    ids = list(range(1, 24))
    for id in random.Random(1).sample(ids, len(ids)):
        world.set(id, Mark())
    assert [thing.id for thing in world.things_with(Mark)] == ids
    assert [unit.id for unit in world.units_with(Mark)] == [1, *ids[2:]]
    assert [unit.id for unit in world.standing_with(Mark)] == [1, *ids[3:]]
    assert list(world.snapshot().things) == [BATTLE, *ids]


def test_a_write_shows_at_once_and_leaves_earlier_copies_as_they_were():
    world = world_of(put("cc", 2), put("cc", 4))
    scene = world.scene
    snapshot = world.snapshot()
    assert world.things_with(Mark) == []
    world.change(1, Mark, count=3)
    world.set(1, Position(at(9)))
    assert [unit[Mark] for unit in world.units_with(Mark)] == [Mark(3)]
    assert world.scene.occupants.keys() == {at(9), at(4)}
    assert (scene.units[1].at, snapshot.things[1].at) == (at(2), at(2))
    assert world.snapshot().things[2] is snapshot.things[2]
    world.drop(1, Mark, Fallen)
    assert world.things_with(Mark) == []


def test_a_new_entity_takes_the_next_id():
    world = world_of(put("cc", 2, items=("case",)), put("cc", 4))
    assert world.spawn(ItemIdentity("battery"), Position(at(7))) == 4
    assert world.scene.items[4].at == at(7)


def test_each_asker_hears_once_of_a_change_to_the_kinds_that_it_asks_about():
    world = world_of(put("cc", 2))
    assert [world.has_changed("a", [Mark]) for _ in range(2)] == [True, False]
    assert world.has_changed("b", [Mark])
    world.set(1, Position(at(3)))
    assert not world.has_changed("a", [Mark])
    world.set(1, Mark())
    assert [world.has_changed(asker, [Mark]) for asker in "aba"] == [True, True, False]
    world.drop(1, Mark)
    assert world.has_changed("a", [Mark])


def test_two_worlds_share_neither_entities_nor_systems():
    ran = []
    first = world_of(put("cc", 2), systems=[ran.append])
    second = world_of(put("cc", 4), put("cc", 6))
    first.set(1, Mark(1))
    second.set(2, Mark(2))
    second.run_phase()
    first.run_phase()
    assert [(unit.id, unit[Mark]) for unit in first.units_with(Mark)] == [(1, Mark(1))]
    assert [(unit.id, unit[Mark]) for unit in second.units_with(Mark)] == [(2, Mark(2))]
    assert ran == [first]


def test_two_battles_played_phase_about_come_out_as_they_do_alone():
    alone = list(zip(list(random_battle(1)), list(random_battle(2)), strict=True))
    assert list(zip(random_battle(1), random_battle(2), strict=True)) == alone


def test_forecasts_in_another_thread_and_a_running_battle_do_not_disturb_each_other(monkeypatch):
    view = Skirmish.of(put("cc", 2), put("trooper", 30)).plan(1, fire("laser", 2), steps=walk(2, 9)).view("commandos")
    alone = list(random_battle(1))
    started = threading.Event()
    finished = threading.Event()

    def forecast_until_finished():
        results = []
        while not results or not finished.is_set():
            started.set()
            ahead = forecast(view, view.units[1])
            results.append((ahead.end, ahead.pu))
        return results

    def switch_and_let_the_other_thread_run(name):
        switch_world(name)
        time.sleep(0.001)

    monkeypatch.setattr("esper.switch_world", switch_and_let_the_other_thread_run)
    with ThreadPoolExecutor(1) as pool:
        forecasts = pool.submit(forecast_until_finished)
        try:
            started.wait()
            together = list(random_battle(1))
        finally:
            finished.set()
    assert together == alone
    assert set(forecasts.result()) == {(at(9), 1 + 5)}


def test_a_query_follows_each_gain_and_loss_of_its_component():
    world = world_of(put("cc", 2), put("cc", 4))
    assert world.things_with(Mark) == []
    world.set(2, Mark(1))
    assert [thing[Mark].count for thing in world.things_with(Mark)] == [1]
    world.set(2, Mark(2))
    world.set(1, Mark(3))
    assert [thing[Mark].count for thing in world.things_with(Mark)] == [3, 2]
    world.drop(1, Mark)
    assert [thing.id for thing in world.things_with(Mark)] == [2]
    spawned = world.spawn(Mark())
    assert [thing.id for thing in world.things_with(Mark)] == [2, spawned]
