from dataclasses import replace
from random import Random

import pytest

from game.base.faults import BadInputError
from game.battle.battle import Battle
from game.files.commandos import enlist
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.files.scenarios import load_scenario
from game.files.shipped import find, shipped_maps
from game.files.tmx.writing import write_map
from game.mapgen.generator import generate
from game.model.scenario import Recruit, with_recruits
from game.versus.arena import arena_from_file, generated_arena
from game.versus.buying import Buying
from game.versus.contest import Player, empty_scenario, players_refusal, with_forces
from game.versus.evenness import points_by_side, uneven_warning
from game.versus.market import MOST_UNITS, Force, offers, random_force

GAME_DATA = shipped_data()
FOR_SALE = offers(GAME_DATA)
OFFERS = {offer.id: offer for offer in FOR_SALE}


def rivals(seats, played_by="human"):
    return [Player(f"P{number}", number, played_by) for number in range(seats)]


def force_of(*ids):
    return Force(1500, [OFFERS[id] for id in ids])


def test_every_fighter_is_for_sale_under_a_name_of_its_own():
    assert {"cc", "soldier", "breeder", "warden", "burrower", "spotter", "build_scout"} <= OFFERS.keys()
    assert "civilian" not in OFFERS
    assert len({offer.type.name for offer in FOR_SALE}) == len(FOR_SALE)


def test_an_own_commando_costs_what_it_is_worth_comes_whole_and_can_be_bought_once():
    scout = next(build for build in handbook().builds if build.name == "Scout")
    own = offers(GAME_DATA, [enlist(replace(scout, name="Ada", ip=5))])[-1]
    assert own.price == OFFERS["build_scout"].price > OFFERS["cc"].price
    force = Force(1000, [own])
    assert force.refusal(own) == "There is only one Ada."
    empty = empty_scenario(generated_arena("hills", 2, 1), rivals(2))
    (ada,) = Battle(with_forces(empty, [*FOR_SALE, own], [force, force_of("cc")], 1), 1).view("player_1").squad
    assert (ada.name, ada.ip) == ("Ada", own.type.ip)


def test_a_force_keeps_to_its_budget_and_its_size_and_must_be_armed():
    assert not Force(100).refusal(OFFERS["cc"])
    assert Force(99).refusal(OFFERS["cc"]) == "It costs 100, and you have 99 left."
    assert "at most" in force_of(*["skitter"] * MOST_UNITS).refusal(OFFERS["skitter"])
    assert force_of("spotter").unready_reason
    assert not force_of("spotter", "soldier").unready_reason


@pytest.mark.parametrize("budget", [100, 350, 1500])
def test_a_random_force_spends_nearly_all_its_budget(budget):
    for seed in range(20):
        force = random_force(FOR_SALE, budget, Random(seed))
        assert 0.96 * budget <= force.cost <= budget
        assert not force.unready_reason


def test_a_view_is_the_same_whatever_the_enemy_bought():
    empty = empty_scenario(generated_arena("town", 2, 1), rivals(2))
    first, second = (
        Battle(with_forces(empty, FOR_SALE, [force_of("cc"), theirs], 1), 1).view("player_1")
        for theirs in (force_of("build_scout"), force_of("bulwark", "cc", "skitter"))
    )
    assert (first.game_data, first.settings, first.ghosts) == (second.game_data, second.settings, ())
    assert [unit.name for unit in first.units.values()] == [unit.name for unit in second.units.values()]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("name", shipped_maps())
def test_every_shipped_map_seats_everyone(name, seats):
    arena = arena_from_file(find(name), seats)
    hexes = [at for area in (*arena.starts, arena.centre) for at in area]
    assert len(hexes) == len(set(hexes))
    forces = [force_of("cc", "trooper", "soldier", "bulwark")] * seats
    view = Battle(with_forces(empty_scenario(arena, rivals(seats)), FOR_SALE, forces, 1), 1).view(None)
    assert len(view.standing) == 4 * seats


def test_a_map_with_no_room_is_refused(tmp_path):
    write_map(tmp_path / "tiny.tmx", generate("hills", 6, 6, 1, GAME_DATA).board)
    with pytest.raises(BadInputError, match="has no room for 4 starts"):
        arena_from_file(tmp_path / "tiny.tmx", 4)


def test_computers_buy_and_fight_to_an_end_with_positions_on():
    empty = empty_scenario(generated_arena("forest", 3, 1), rivals(3, "easy"))
    match = Buying(empty, FOR_SALE, 100, 1).begin_match(0)
    match.run()
    assert "positions" in match.settings.rules
    assert len(match.outcome.winners) == 1


def test_players_need_names_and_an_enemy():
    assert not players_refusal(rivals(2))
    assert "a name" in players_refusal([Player(" ", 1), Player("Bo", 2)])
    assert "same name" in players_refusal([Player("bo ", 1), Player("Bo", 2)])
    assert "one team" in players_refusal([Player("Ann", 1), Player("Bo", 1)])


def test_a_quick_commando_makes_mirror_uneven():
    mirror = load_scenario(find("mirror"))
    assert not uneven_warning(mirror.settings, points_by_side(mirror))
    quick = Recruit(replace(GAME_DATA.units["cc"], neural=40, actions=4, speed=4))
    uneven = with_recruits(mirror, "east", {"quick": quick})
    assert uneven_warning(uneven.settings, points_by_side(uneven)).startswith("Uneven sides: East against West is 1.")


def test_every_seat_has_the_same_name_for_a_unit_and_a_name_does_not_depend_on_other_purchases():
    def names(*forces):
        empty = empty_scenario(generated_arena("hills", 2, 1), rivals(2), fog=False)
        battle = Battle(with_forces(empty, FOR_SALE, forces, 1), 1)
        while battle.clock.turn == 0:
            battle.advance()
        return [[unit.name for unit in battle.view(side).standing] for side in ("player_1", "player_2")]

    west, east = names(force_of("trooper", "trooper"), force_of("trooper"))
    assert west == east
    assert len(set(west)) == 3
    assert names(force_of("trooper"), force_of("trooper"))[0] == [west[0], west[2]]
