"""The computer under the `wounds` and `loads` switches."""

from components.identity import Departed
from game.ai.difficulty import DIFFICULTIES
from game.ai.objective_points import objective_points
from game.ai.situation import Situation
from game.model.edits import SetFigure
from game.model.events import Acted
from game.model.scenario import Objective, Zone
from game.rules.wounds import is_bleeding
from systems.actions.pick_up import PickUp
from tests.support.computer import play
from tests.support.skirmish import PASSES, Skirmish, at, put

DATA = {"units": {"frail": {"like": "soldier", "constitution": 6}}}


def evacuation(*units, switches=("wounds", "loads"), who="hurt", kind="escort"):
    goal = Objective("commandos", kind, who=who, zone="safety")
    zone = Zone("safety", (at(30), at(31), at(30, 6)))
    battle = Skirmish.of(*units, switches=switches, data=DATA, objectives=(goal,), zones=[zone])
    return battle.script(first_aid=[PASSES], heave=[PASSES])


def deeds(battle):
    return [(event.unit, event.deed) for event in battle.seen(Acted)]


def test_it_walks_over_to_treat_the_one_with_least_time_first():
    units = (put("cc", 10), put("soldier", 12, ip=0), put("frail", 5, ip=0))
    battle = Skirmish.of(*units, switches=["wounds"], data=DATA).script(first_aid=[PASSES, PASSES])
    play(battle, turns=3)
    assert [event.target for event in battle.seen(Acted, deed="first_aid")] == [3, 2]
    assert not any(unit.dead or is_bleeding(battle.scene, unit) for unit in battle.scene.units.values())


def test_it_treats_someone_who_would_die_on_the_way_and_carries_them_out():
    battle = play(evacuation(put("cc", 3), put("frail", 5, ip=0, tag="hurt")), turns=5)
    assert deeds(battle) == [(1, "first_aid"), (1, "pick_up")]
    assert Departed in battle.unit(2)


def test_the_nearer_soldier_leaves_a_load_to_the_commando_only_if_loads_count():
    units = (put("cc", 3), put("soldier", 6, 6), put("soldier", 7, ip=0, tag="hurt"))
    assert (1, "pick_up") in deeds(play(evacuation(*units), turns=2))
    assert (2, "pick_up") in deeds(play(evacuation(*units, switches=["wounds"]), turns=2))


def test_it_heaves_a_load_that_slows_it():
    battle = play(evacuation(put("cc", 3), put("cc", 4, ip=0, tag="hurt"), kind="retrieve"), turns=2)
    assert deeds(battle) == [(1, "pick_up"), (1, "heave")]


def test_it_puts_down_someone_who_has_died():
    battle = evacuation(put("cc", 3), put("soldier", 4, ip=0, tag="hurt"))
    battle.plan(1, PickUp(5, item=2)).through(10)
    battle.edit(SetFigure(2, "life.ended", True))
    assert deeds(play(battle))[-1] == (1, "drop")


def test_it_would_rather_shoot_an_enemy_who_is_beside_the_dying():
    units = (put("trooper", 20), put("soldier", 10, 3), put("soldier", 10, 8), put("soldier", 9, 8, ip=0))
    view = Skirmish.of(*units, switches=["wounds"]).view("aliens")
    points = objective_points(Situation(view, DIFFICULTIES["normal"], "aliens"))
    assert points[3] - points[2] == 50
