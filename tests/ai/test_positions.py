"""Positions with one obviously right order."""

import pytest

from components.identity import Departed
from components.plan import Program
from game.ai.player import decide
from game.base.hexes import Hex, disc, distance, ring
from game.battle.battle import Battle
from game.model.edits import Drag
from game.model.events import Acted, Attacked, Blocked, Leapt, Lobbed, Skipped, Smoked, Stepped
from game.model.scenario import Objective, Side, Zone
from game.model.unit import gap
from game.rules.combat.attack import in_cover
from game.rules.sight.unit_sight import can_see
from tests.support.computer import advise, play
from tests.support.skirmish import Skirmish, at, fire, lying, put, scenario_of
from tests.support.staging import afflicted

SENSIBLE = ("easy", "normal", "hard")
SOUND = ("normal", "hard")


def zone(name, column, row=5, radius=1):
    return Zone(name, tuple(disc(at(column, row), radius)))


def wall(column, rows, what="wall"):
    """Hexes of one axial column."""
    return {at(column, row): what for row in rows}


def first_act(battle, unit=1):
    return min(battle.unit(unit).plan.actions, key=lambda act: act.phase)


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize(
    ("enemy", "column", "weapon"),
    [("trooper", 20, "laser"), ("mirrorback", 12, "microwave"), ("bulwark", 25, "sonic"), ("skitter", 6, "punch")],
)
def test_it_picks_the_weapon_that_the_armour_calls_for(level, enemy, column, weapon):
    act = first_act(advise(Skirmish.of(put("cc", 5), put(enemy, column)), level=level))
    assert (act.weapon, act.target) == (weapon, 2)


@pytest.mark.parametrize("level", SOUND)
def test_it_shocks_a_stalker_at_arms_length(level):
    act = first_act(advise(Skirmish.of(put("cc", 5), put("stalker", 7)), level=level))
    assert (act.weapon, act.target) == ("electrostat", 2)


@pytest.mark.parametrize("level", SOUND)
def test_it_finishes_the_wounded_before_the_nearer(level):
    battle = Skirmish.of(put("cc", 5), put("trooper", 15, 2), put("trooper", 22, 9, ip=15))
    assert first_act(advise(battle, level=level)).target == 3


def test_a_squad_focuses_its_fire_but_wastes_none_on_the_doomed():
    squad = [put("cc", 5, row) for row in (2, 5, 8)]
    fresh = advise(Skirmish.of(*squad, put("trooper", 22, 2), put("trooper", 20, 9)))
    assert len({first_act(fresh, unit).target for unit in (1, 2, 3)}) == 1
    doomed = advise(Skirmish.of(*squad, put("trooper", 22, 2, ip=10), put("trooper", 20, 9, ip=40)))
    assert {first_act(doomed, unit).target for unit in (1, 2, 3)} == {4, 5}


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_shoots_the_enemy_that_is_not_in_a_crowd(level):
    crowd = [put("civilian", column, row) for column, row in ((22, 2), (18, 2), (20, 4), (22, 0))]
    battle = Skirmish.of(put("cc", 5), put("trooper", 20, 2), put("trooper", 18, 12), *crowd)
    assert first_act(advise(battle, level=level)).target == 3


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_never_spends_its_last_power_on_a_shot(level):
    battle = play(Skirmish.of(put("cc", 5, pu=6), put("trooper", 30)), level=level)
    assert not battle.seen(Attacked, unit=1)
    assert battle.unit(1).working


def test_a_trooper_steps_out_to_fire_and_is_hidden_when_lasers_do():
    cells = wall(20, range(7), "building") | wall(19, range(8), "building")
    battle = Skirmish.of(put("cc", 4, 8), put("trooper", 23, 5), cells=cells, fog=False)
    assert not can_see(battle.scene, battle.unit(1), battle.unit(2))
    play(battle.plan(1, fire("laser"), fire("laser", cycle=2)), "aliens", turns=3)
    assert len(battle.seen(Attacked, unit=2)) > len(battle.seen(Attacked, unit=1)) + 1


def test_it_takes_cover_that_keeps_its_shot():
    battle = play(Skirmish.of(put("cc", 5), put("trooper", 25), cells={at(4, 7): "dense_woods"}))
    commando, trooper = battle.unit(1), battle.unit(2)
    assert len(battle.seen(Attacked, unit=1)) == 2
    assert in_cover(battle.scene, trooper.at, trooper.height, commando)


def test_it_stays_in_cover_from_which_it_has_a_shot():
    battle = play(Skirmish.of(put("cc", 5), put("trooper", 22), cells={at(5): "dense_woods"}), turns=3)
    assert not battle.seen(Stepped, unit=1)
    assert len(battle.seen(Attacked, unit=1)) == 6


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_goes_to_where_it_last_saw_the_enemy(level):
    cells = wall(30, range(16), "building")
    battle = Skirmish.of(put("cc", 15), put("trooper", 2, 12), cells=cells)
    battle.edit(Drag(2, at(35)))
    play(battle, level=level)
    assert distance(battle.unit(1).at, at(2, 12)) <= 6


def test_a_civilian_crosses_a_gap_between_volleys():
    cells = {at(column, 7): "building" for column in range(-3, 40) if not 12 <= column <= 14}
    battle = Skirmish.of(
        put("cc", 5, 4),
        put("civilian", 9, 6, side="commandos"),
        put("trooper", 9, 14),
        cells=cells,
        fog=False,
        zones=[zone("out", 28)],
        objectives=(Objective("commandos", "escort", zone="out"),),
    )
    battle.plan(3, *(fire("spike_gun", 2, cycle, hold=True) for cycle in (1, 2)))
    play(battle, turns=5)
    assert Departed in battle.unit(2)
    assert not battle.seen(Attacked, target=2)


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_fetches_a_civilian_and_brings_them_out(level):
    goal = Objective("commandos", "escort", zone="out")
    battle = Skirmish.of(put("cc", 5), put("civilian", 20), zones=[zone("out", 2)], objectives=(goal,))
    assert Departed in play(battle, level=level, turns=5).unit(2)


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_leaps_to_a_roof_for_a_beacon_and_brings_it_home(level):
    roof = dict.fromkeys(disc(at(16), 3), "building")
    goal = Objective("commandos", "retrieve", "beacon", "home")
    battle = Skirmish.of(
        put("cc", 5), cells=roof, items=[lying("beacon", 16)], zones=[zone("home", 4)], objectives=(goal,)
    )
    play(battle, level=level, turns=5)
    assert len(battle.seen(Leapt)) == 2
    assert battle.scene.objective_progress[0].state == "met"


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize("holder", ["commandos", "aliens"])
def test_it_makes_for_a_zone_that_either_side_must_hold_and_stays(level, holder):
    goal = Objective(holder, "hold", zone="hill", count=9)
    battle = play(Skirmish.of(put("cc", 5), zones=[zone("hill", 14)], objectives=(goal,)), level=level)
    steps = len(battle.seen(Stepped))
    assert distance(play(battle, level=level, turns=2).unit(1).at, at(14)) <= 1
    assert len(battle.seen(Stepped)) == steps


def test_an_alien_that_must_escape_walks_past_a_fight():
    goal = Objective("aliens", "escape", zone="gate")
    battle = Skirmish.of(put("cc", 30, 1), put("trooper", 25, 9), zones=[zone("gate", 3, 9)], objectives=(goal,))
    assert Departed in play(battle, "aliens", turns=3).unit(2)


def test_aliens_go_for_the_one_who_must_survive():
    goal = Objective("commandos", "survive", "doctor")
    battle = Skirmish.of(
        put("cc", 14), put("soldier", 8, 9, tag="doctor"), put("soldier", 12, 1), put("trooper", 25), objectives=(goal,)
    )
    assert first_act(advise(battle, "aliens"), 4).target == 2


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_uses_a_battery_when_low_and_leaves_it_when_not(level):
    for pu, used in ((15, True), (180, False)):
        battle = play(Skirmish.of(put("cc", 5, pu=pu), items=[lying("battery", 10)]), level=level)
        assert bool(battle.seen(Acted, deed="use_battery")) == used


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_wakes_an_inert_friend(level):
    assert play(Skirmish.of(put("cc", 5, pu=90, items=("battery",)), put("cc", 9, pu=0)), level=level).unit(3).working


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_fetches_a_pack_for_an_inert_friend_and_passes_no_power_in_vain(level):
    units = put("cc", 5, pu=90), put("cc", 9, pu=0)
    assert play(Skirmish.of(*units, items=[lying("battery", 12)]), level=level, turns=3).unit(2).working
    assert not play(Skirmish.of(*units), level=level, turns=2).seen(Acted)


def test_one_pack_is_not_promised_to_two_units():
    units = put("cc", 5, pu=30), put("cc", 5, 7, pu=30), put("cc", 9, pu=0)
    battle = advise(Skirmish.of(*units, items=[lying("battery", 7)]))
    deeds = [action.TAG for unit in (1, 2) for action in battle.unit(unit).plan.actions if action.TAG != "attack"]
    assert deeds == ["pick_up"]


@pytest.mark.parametrize("level", SENSIBLE)
def test_it_goes_up_for_a_pack_on_a_wall(level):
    cells = {at(q, r): "wall" for q in (8, 9, 10) for r in (4, 5, 6)}
    battle = play(Skirmish.of(put("cc", 5, pu=30), items=[lying("battery", 8)], cells=cells), level=level, turns=3)
    assert battle.only(Acted).deed == "use_battery"
    assert [event for event in battle.seen(Skipped) if event.action.TAG != "attack"] == []


def test_it_throws_a_block_at_a_teleborg_in_the_turn_that_it_picks_it_up_and_not_at_a_skitter():
    goal = Objective("commandos", "destroy", "teleborg")
    units = put("cc", 5), put("teleborg", 30), put("skitter", 34, 12)
    battle = play(Skirmish.of(*units, items=[lying("engine_block", 7)], objectives=(goal,)))
    assert battle.only(Attacked, weapon="throw").target == 2


def test_a_soldier_lobs_a_grenade_over_a_wall():
    cells = wall(12, range(16))
    battle = play(Skirmish.of(put("soldier", 6), put("trooper", 17), cells=cells, fog=False))
    assert battle.seen(Lobbed, weapon="grenade")


def test_a_soldier_keeps_a_grenade_that_would_catch_a_friend():
    cells = wall(12, range(16))
    battle = Skirmish.of(put("soldier", 6), put("trooper", 17), put("soldier", 19), cells=cells, fog=False)
    advise(battle, units=[1]).through(5)
    assert not battle.seen(Lobbed)


def test_a_trooper_uses_both_its_actions():
    battle = play(Skirmish.of(put("cc", 5), put("trooper", 8)), "aliens")
    assert {event.weapon for event in battle.seen(Attacked)} == {"spike_gun", "bite"}


def test_a_mortar_fires_on_what_hides_behind_a_wall():
    battle = play(
        Skirmish.of(put("cc", 5), put("bulwark", 30), cells=wall(8, range(16), "building"), fog=False), "aliens"
    )
    assert len(battle.seen(Lobbed, weapon="spore_mortar", at=at(5))) + len(battle.seen(Lobbed, scattered=True)) == 2


def test_smoke_goes_between_its_layer_and_the_lasers():
    battle = Skirmish.of(*(put("cc", 2, row) for row in (4, 5, 6)), put("bulwark", 24, 5))
    advise(battle, "aliens").through(4)
    cloud = battle.only(Smoked).hexes[0]
    assert gap(battle.unit(1), cloud) < gap(battle.unit(1), battle.unit(4))


def test_a_stalker_leaps_after_a_commando_on_a_roof():
    battle = Skirmish.of(put("cc", 10), put("stalker", 25), cells=dict.fromkeys(disc(at(10), 3), "building"), fog=False)
    play(battle, "aliens")
    assert battle.seen(Leapt, unit=2)
    assert battle.seen(Attacked, unit=2)


def test_a_climber_comes_down_off_a_wall_to_bite():
    battle = Skirmish.of(put("cc", 10), put("skitter", 11), cells=wall(11, range(16)), fog=False)
    assert play(battle, "aliens").seen(Attacked, unit=2)


@pytest.mark.parametrize(("taste", "prey"), [(3, 3), (0, 1)])
def test_temperament_decides_whom_an_alien_hunts(taste, prey):
    data = {"units": {"skitter": {"temperament": {"hunts_civilians": taste}}}}
    battle = Skirmish.of(put("cc", 12), put("skitter", 20), put("civilian", 33), data=data)
    assert advise(battle, "aliens").unit(2).plan.relative_move.unit == prey


def test_aliens_that_bar_a_way_lie_in_wait_where_they_can_hide():
    goal = Objective("commandos", "escort", "soldier", "gate")
    units = put("soldier", 1), put("skitter", 30, 5)
    setting = {"zones": [zone("gate", 38)], "objectives": (goal,), "fog": False}
    hidden = play(Skirmish.of(*units, cells=wall(28, range(2, 9)), **setting), "aliens")
    assert gap(hidden.unit(1), hidden.unit(2)) > 25
    exposed = play(Skirmish.of(*units, **setting), "aliens")
    assert gap(exposed.unit(1), exposed.unit(2)) < 15


def test_it_deploys_toward_its_objective_within_its_zone():
    sides = {"commandos": Side(deploy="camp"), "aliens": Side()}
    zones, goal = [zone("camp", 6, radius=4), zone("hill", 30)], Objective("commandos", "hold", zone="hill")
    battle = advise(Battle(scenario_of(put("cc", 3), put("cc", 4), sides=sides, zones=zones, objectives=(goal,)), 0))
    places = [unit.at for unit in battle.view(None).standing]
    assert Hex(10, 5) in places
    assert max(distance(place, at(30)) for place in places) <= 22


def test_hard_races_for_a_far_zone_at_ultraspeed_and_nets_itself_if_madmac_cannot():
    goal = Objective("commandos", "hold", zone="hill", count=9)
    racing = Skirmish.of(put("cc", 2), zones=[zone("hill", 30)], objectives=(goal,))
    assert play(racing, level="hard").scene.objective_progress[0].done == 2
    jammer = {"units": {"jammer": {"like": "cc", "weapons": ["microwave"]}}}
    for conditions, nets_itself in (([], False), (["madmac_down"], True)):
        duel = afflicted(Skirmish.of(put("cc", 5), put("jammer", 8, side="rivals"), data=jammer), 1, *conditions)
        assert (Program.EMMER_NET in advise(duel, level="hard").unit(1).plan.programs) == nets_itself


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize("turns", [[None], [[1], [2], [3]]], ids=["together", "one at a time"])
def test_squadmates_are_not_sent_into_each_other(level, turns):
    goal = Objective("commandos", "hold", zone="hill", count=9)
    battle = Skirmish.of(*(put("cc", column) for column in (5, 4, 3)), zones=[zone("hill", 11)], objectives=(goal,))
    for units in turns:
        advise(battle, level=level, units=units)
    battle.through(10)
    assert not battle.seen(Blocked)
    assert all(distance(unit.at, at(11)) <= 1 for unit in battle.scene.standing)


def test_it_looks_round_for_a_civilian_who_is_not_where_the_briefing_said():
    goal = Objective("commandos", "escort", zone="out")
    hut = dict.fromkeys(ring(at(20, 8), 2), "building") | {at(22, 8): "flat"}
    cells, units = hut | wall(8, range(2, 9), "building"), (put("cc", 2), put("civilian", 14))
    battle = Skirmish.of(*units, cells=cells, zones=[zone("out", 2)], objectives=(goal,))
    battle.edit(Drag(2, at(20, 8)))
    places = {play(battle).unit(1).at for _ in range(6)}
    assert len(places) >= 5


def test_a_far_turn_limit_is_no_trouble():
    goal = Objective("aliens", "escape", zone="gate")
    setting = {"zones": [zone("gate", 3)], "objectives": (goal,), "turn_limit": 5000, "mode": "solo"}
    assert play(Skirmish.of(put("cc", 30, 1), put("trooper", 12), **setting), "aliens", turns=2).outcome.winners == (
        "aliens",
    )


def test_advice_for_one_unit_leaves_the_others_alone():
    battle = Skirmish.of(put("cc", 5), put("cc", 5, 8), put("trooper", 20))
    assert [order.unit for order in decide(battle.view("commandos"), "normal", 0, [2])] == [2]


def test_at_hard_a_wounded_commando_takes_cover_while_a_fit_one_draws_the_fire():
    cells = {at(6, row): "building" for row in (4, 5)}

    def fires_in_second_cycle(ip):
        enemy = put("cc", 30, 7, side="aliens")
        battle = Skirmish.of(put("cc", 5, 7, ip=ip), put("cc", 5, 11), enemy, cells=cells, seed=1)
        advise(battle, level="hard").through(6)
        return 6 in battle.unit(1).activity.done

    assert fires_in_second_cycle(230)
    assert not fires_in_second_cycle(30)
