"""Staged positions in which an action that seldom pays is the best that `hard` has, and like ones where it is not."""

from dataclasses import replace

import pytest

from components.actions import Special
from components.conditions import Condition
from components.networks import Avatar, Verb
from game.ai.player import decide
from game.catalogue import DEED_SPECS
from game.model.edits import SetCondition
from game.model.events import Attacked
from game.model.scenario import Objective, Zone
from tests.support.networks import HACKER, Raid, asset, do
from tests.support.skirmish import Skirmish, at, put

ROOTED = {"like": "cc", "speed": 0}
TARGET = {"like": "soldier", "speed": 0, "weapons": []}


def plan_of(battle, id=1, level="hard"):
    orders = decide(battle.view("commandos"), level, seed=1)
    return next((order.plan for order in orders if order.unit == id), battle.unit(id).plan)


def acts_of(battle, id=1, level="hard"):
    return {getattr(action, "special", None) or action.TAG for action in plan_of(battle, id, level).actions}


def wall_with(door, column):
    return {at(column, row): door if row == 5 else "building" for row in range(16) if column + row // 2 < 44}


def test_every_deed_has_a_worth_unless_an_errand_calls_for_it():
    unpriced = {id for id, spec in DEED_SPECS.items() if spec.worth is None}
    assert unpriced == {"board", "get_out", "use_battery", "pick_up", "open_door"}


def sonic_pair(target_ip):
    """Two commandos, short of power, whose sonics can hardly miss."""
    units = {
        "singer": ROOTED | {"weapons": ["sonic"]},
        "target": TARGET | {"ip": target_ip, "dv": {"sonic": 1}},
    }
    singers = (put("singer", 3, row, pu=60) for row in (4, 6))
    return Skirmish.of(*singers, put("target", 12, side="aliens"), data={"units": units}, seed=1)


def test_two_share_a_sonic_attack_on_a_target_that_one_hit_would_fell():
    battle = sonic_pair(target_ip=5)
    assert plan_of(battle, level="normal").actions[0].partner is None
    for order in decide(battle.view("commandos"), "hard", seed=1):
        assert battle.order("commandos", order) is None
    battle.through(5)
    assert battle.only(Attacked, weapon="sonic").partner is not None


def test_two_fire_their_sonics_apart_at_a_target_that_needs_both():
    battle = sonic_pair(target_ip=60)
    assert [plan_of(battle, id).actions[0].partner for id in (1, 2)] == [None, None]


def mirrored_skitters_by_a_wall(wall_ip, *others):
    data = {"units": {"gunner": ROOTED | {"weapons": ["laser"]}}, "terrain": {"wall": {"ip": wall_ip}}}
    units = (put("gunner", 3), put("skitter", 12, 4), put("skitter", 11, 6), *others)
    return Skirmish.of(*units, cells={at(12): "wall"}, data=data, switches=["positions"], seed=1)


def test_a_weak_wall_is_shot_down_on_enemies_that_a_laser_can_hardly_hurt():
    battle = mirrored_skitters_by_a_wall(10)
    assert plan_of(battle).actions[0].at == at(12)
    assert plan_of(battle, level="normal").actions[0].at is None


@pytest.mark.parametrize(("wall_ip", "others"), [(150, []), (10, [put("cc", 13)])], ids=["sound", "friend beside it"])
def test_any_other_wall_is_left_standing(wall_ip, others):
    assert plan_of(mirrored_skitters_by_a_wall(wall_ip, *others)).actions[0].at is None


@pytest.mark.parametrize(("weapons", "shuts"), [(["punch"], True), (["laser"], False)])
def test_a_door_is_shut_on_a_rifle_by_a_unit_that_cannot_shoot_back(weapons, shuts):
    units = (put("guard", 9), put("soldier", 25, side="aliens"))
    data = {"units": {"guard": ROOTED | {"weapons": weapons}}}
    battle = Skirmish.of(*units, cells=wall_with("open_door", 10), data=data, seed=1)
    assert ("shut_door" in acts_of(battle)) is shuts
    assert "shut_door" not in acts_of(battle, level="normal")


@pytest.mark.parametrize(("mass", "is_wanted", "drops"), [(200, False, True), (200, True, False), (20, False, False)])
def test_a_load_is_dropped_if_it_slows_its_bearer_and_nobody_wants_it(mass, is_wanted, drops):
    battle = Skirmish.of(
        put("cc", 3, items=("case",)),
        put("skitter", 35, turn=9),
        data={"items": {"case": {"mass": mass}}},
        switches=["loads"],
        objectives=(Objective("commandos", "retrieve", "case", "home"),) if is_wanted else (),
        zones=[Zone("home", (at(30),))],
    )
    assert ("drop" in acts_of(battle)) is drops


@pytest.mark.parametrize(
    ("neighbours", "hands_over"),
    [([put("rooted", 4)], True), ([put("jeep", 5, side="commandos"), put("rooted", 5, ip=20)], False)],
)
def test_a_hurt_bearer_hands_its_load_to_a_fit_comrade_but_not_to_a_vehicle(neighbours, hands_over):
    battle = Skirmish.of(
        put("rooted", 3, ip=30, items=("case",)),
        *neighbours,
        put("skitter", 35, turn=9),
        data={"units": {"rooted": ROOTED}},
        objectives=(Objective("commandos", "retrieve", "case", "home"),),
        zones=[Zone("home", (at(30),))],
    )
    assert ("hand_over" in acts_of(battle)) is hands_over


def test_a_fallen_friend_is_raised_with_the_kit_and_not_by_hand():
    medic = {"like": "engineer", "augments": [{"id": "repair_kit"}]}
    units = (put("medic", 3), put("cc", 4, ip=0), put("skitter", 35, turn=9))
    assert acts_of(Skirmish.of(*units, data={"units": {"medic": medic}}, switches=["augments"])) == {"kit_repair"}


@pytest.mark.parametrize(("zone_column", "pins"), [(8, True), (35, False)])
def test_a_stunned_brawler_is_pinned_only_to_keep_it_from_a_zone(zone_column, pins):
    units = {
        "wrestler": ROOTED | {"weapons": ["punch"], "skills": {"220": 21}},
        "thug": {"like": "cc", "weapons": ["punch"], "dv": {"impact": 10}},
    }
    battle = Skirmish.of(
        put("wrestler", 3),
        put("thug", 4, side="aliens"),
        data={"units": units},
        objectives=(Objective("aliens", "hold", zone="plate", count=6),),
        zones=[Zone("plate", (at(zone_column),))],
    )
    battle.edit(SetCondition(2, Condition.STUNNED, on=True))
    assert (Special.PIN in acts_of(battle)) is pins


def verbs_of(raid, level="hard"):
    return [operation.verb for operation in plan_of(raid, HACKER, level).hack]


@pytest.mark.parametrize(("others", "locks"), [([], True), ([put("cc", 14)], False)])
def test_a_hacker_locks_a_door_on_the_enemy_unless_a_friend_is_beyond_it(others, locks):
    units = [put("stalker", 25), *others]
    raid = Raid.on(asset("door", at=at(10)), units=units, cells=wall_with("open_door", 10)).hack()
    raid.hack(*(do("move", node) for node in ("hall", "store", "hall", "entry")))
    assert (Verb.LOCK in verbs_of(raid)) is locks
    assert Verb.LOCK not in verbs_of(raid, "normal")


def as_damaged(view, damage):
    """A view in which the hacker has taken some damage inside the network."""
    hacker = view.units[HACKER]
    return view.with_units([hacker.having(replace(hacker[Avatar], damage=damage))])


@pytest.mark.parametrize(("size", "mends"), [(120, True), (10, False)])
def test_a_slowed_hacker_mends_before_a_long_copy_but_not_before_a_short_one(size, mends):
    steal = (Objective("commandos", "hack", "data"),)
    raid = Raid.on(asset("data", size=size, unlocked=True), hacker={"mental": 20}, objectives=steal).hack()
    view = as_damaged(raid.view("commandos"), 165)
    first_verbs = {level: decide(view, level, 1)[0].plan.hack[0].verb for level in ("hard", "normal")}
    assert first_verbs == {"hard": Verb.MEND if mends else Verb.COPY, "normal": Verb.COPY}


@pytest.mark.parametrize(("mates_mental", "hands_over"), [(30, True), (10, False)])
def test_data_that_fills_a_hacker_goes_to_a_mate_with_far_more_room(mates_mental, hands_over):
    mate = {"like": "cc", "deck": True, "mental": mates_mental, "skills": {"510": 30}}
    units = [put("mate", 4, 4), put("skitter", 30)]
    raid = Raid.on(asset("data", "hall", size=80, unlocked=True), units=units, data={"mate": mate})
    raid.hack(do("move", "hall"), id=2).hack(do("move", "hall"), do("copy", "data"), phases=11)
    assert (Verb.HAND_OVER in verbs_of(raid)) is hands_over
    assert Verb.HAND_OVER not in verbs_of(raid, "normal")
