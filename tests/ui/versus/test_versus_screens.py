from dataclasses import replace

from components.plan import Plan, Step
from game.base.folders import MAPS
from game.files.commandos import enlist
from game.files.game_data import shipped_data
from game.files.handbook import handbook
from game.model.orders import SetPlan
from game.ui.menu.main_menu import MainMenu
from game.ui.menu.setup import Setup
from game.versus.arena import generated_arena
from game.versus.buying import Buying
from game.versus.contest import Player as Entrant
from game.versus.contest import empty_scenario
from game.versus.market import offers
from tests.support.battle_screens import Player, match_of
from tests.support.driver import Driver


def versus():
    user = Driver(MainMenu())
    user.click("Versus")
    user.fill("Seed", "5")
    user.fill("Name 1", "Ann")
    user.fill("Name 2", "Bo")
    return user


def deployed(teams, seconds=0):
    """A player at the first cover of turn 1, where each person has one commando."""
    entrants = [Entrant(name, team) for name, team in zip(("Ann", "Bo", "Cy"), teams, strict=False)]
    for_sale = offers(shipped_data())
    buying = Buying(empty_scenario(generated_arena("hills", len(teams), 1), entrants), for_sale, 100, 1)
    for force in buying.forces.values():
        force.bought.append(for_sale[0])
    match = buying.begin_match(seconds)
    for side in list(match.waiting):
        match.ready(side)
    match.run()
    return Player(match)


def test_each_player_buys_behind_the_cover_and_fights_with_what_they_bought():
    enlist(replace(handbook().builds[0], name="Ada"))
    user = versus()
    user.fill("Budget", "200")
    user.choose("Clock", "1 minute")
    assert not user.faults_at_every_size()
    user.click("Buy forces")
    assert user.sees("Ann") and not user.sees("Soldier")
    user.click("I am ready")
    assert user.refusal("Done: next player")
    for name in ("Ada", "Ada", "Soldier", "Soldier", "Soldier", "Teleborg"):
        user.click(f"Buy {name}")
    user.click("Put back Soldier")
    user.window.toasts.clear()
    assert user.sees("Soldier × 2")
    assert not user.faults_at_every_size()
    user.click("Done: next player")
    user.click("Leave them")
    assert user.sees("Bo") and not user.sees("Soldier")
    user.click("I am ready")
    assert not user.sees("Soldier × 2")
    user.click("Buy Commando")
    user.click("Buy Commando")
    user.click("To battle")
    assert user.sees("I am ready")
    match = match_of(user.screen)
    assert [(place.side, place.unit) for place in match.battle.scenario.units] == [
        ("player_1", "commando_ada"),
        *[("player_1", "soldier")] * 2,
        *[("player_2", "cc")] * 2,
    ]
    assert match.seating.planning_seconds == 60

    user.click("I am ready")
    user.step(20)
    user.click("Menu")
    user.click("Save and leave")
    user.click("Continue")
    assert user.sees("Ann")
    assert 35 < user.screen.session.seconds_left <= 40


def test_going_back_asks_before_purchases_are_lost():
    user = versus()
    user.click("Buy forces")
    user.click("I am ready")
    user.click("Choose for me")
    user.press("escape")
    user.click("Go back")
    assert "Buy forces" in user.labels()


def test_two_against_one_says_that_it_is_uneven_and_one_team_is_refused():
    user = versus()
    user.choose("Team of seat 2", "Team 1")
    assert "one team" in user.refusal("Buy forces")
    user.click("3 players")
    user.step()
    assert "Ann and Bo against Player 3 is 2.0 to 1" in " ".join(user.texts())


def test_a_broken_map_says_so_and_another_can_be_chosen(tmp_path):
    (tmp_path / "broken.tmx").write_text("<map")
    user = versus()
    user.drop(tmp_path / "broken.tmx")
    assert user.refusal("Buy forces")
    user.choose("Map", "Mirror")
    user.step()
    assert not user.refusal("Buy forces")
    assert user.sees("may favour a seat")


def test_the_hotseat_set_up_says_when_sides_are_uneven():
    user = Driver(MainMenu())
    user.click("Hotseat")
    user.click("Mirror")
    assert not user.sees("Uneven sides")
    scout = next(build for build in handbook().builds if build.name == "Scout")
    user.screen.chosen.picked["east"] = [enlist(replace(scout, name=name)) for name in ("Ada", "Eve")]
    user.step()
    assert user.sees("Uneven sides")


def test_the_clock_waits_under_the_cover_and_then_hands_in_the_orders_so_far():
    player = deployed((1, 2), seconds=30)
    player.step(100)
    player.click("I am ready")
    assert player.sees("0:30")
    unit = player.orders.unit
    player.click_on(unit.at._replace(q=unit.at.q + 2))
    player.step(25)
    assert player.match.waiting == ["player_1", "player_2"]
    player.step(6)
    assert player.match.waiting == ["player_2"]
    assert player.match.battle.view("player_1").units[unit.id].plan.steps
    assert player.sees("TIME RAN OUT")
    player.click("I am ready")
    assert player.sees("0:30")


def test_allies_give_orders_one_after_another_and_watch_the_turn_once():
    player = deployed((1, 2, 1))
    session = player.battle_screen.session
    assert player.sees("with Cy beside you")
    order = []
    for _ in range(3):
        order.append(session.seat.side)
        session.hand_in([])
    assert order == ["player_1", "player_3", "player_2"]
    player.match.run()
    session.finish_watching()
    session.hand_in([])
    assert player.match.unwatched("player_3")
    assert session.seat.side == "player_1"
    session.finish_watching()
    assert not player.match.unwatched("player_3")


def test_an_allys_route_shows_on_the_map_and_an_enemys_does_not():
    def map_with_a_route_for(side):
        player = deployed((1, 2, 1))
        if side:
            (unit,) = player.match.battle.view(side).squad
            steps = tuple(Step(unit.at._replace(q=unit.at.q - away)) for away in (1, 2, 3))
            assert player.match.battle.order(side, SetPlan(unit.id, Plan(steps=steps))) is None
            player.battle_screen.enter_stage()
        player.click("I am ready")
        player.pixel(player.match.battle.view("player_3").squad[0].at)
        return player.still()

    plain = map_with_a_route_for(None)
    assert map_with_a_route_for("player_3") != plain
    assert map_with_a_route_for("player_2") == plain


def test_a_shipped_solo_scenario_is_called_uneven_only_once_it_is_changed():
    setup = Setup(path=MAPS / "thirty-mouths.toml")
    assert not setup.chosen.warning
    setup.chosen.settings = replace(setup.chosen.settings, turn_limit=30)
    assert "Uneven sides" in setup.chosen.warning
    assert "Uneven sides" in Setup(hotseat=True, path=MAPS / "thirty-mouths.toml").chosen.warning
