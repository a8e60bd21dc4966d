"""Battles from their first pause to their result, alone and in hotseat."""

import threading
from dataclasses import replace

import pytest

from components.plan import Plan
from game.base.hexes import disc
from game.battle.visibility.spectators import spectator_report
from game.files.saves.storage import autosave_path, read_save
from game.model.events import Attacked
from game.model.orders import SetPlan
from game.model.scenario import Objective, Side, Zone
from game.session.match import Match
from game.ui.menu.debrief import DebriefScreen
from systems.actions.pass_power import PassPower
from tests.support.battle_screens import Player, drill, happened, shipped
from tests.support.skirmish import Skirmish, at, fire, put, scenario_of, walk

BOTH = {"west": "human", "east": "human"}
WALL = {at(14, row): "wall" for row in range(16)}


def duel(east=(20, 5), **options):
    units = put("cc", 5, side="west", name="Ash", ip=40), put("cc", *east, side="east", name="Eve", ip=40)
    return scenario_of(*units, mode="hotseat", **{"sides": {"west": Side(), "east": Side()}, **options})


def test_ferry_road_is_played_to_its_end():
    player = Player.of(shipped("ferry-road"), seed=3)
    while player.screen is player.battle_screen:
        view = player.orders.view
        for number, unit in enumerate(player.orders.squad if view.clock.phase == 0 else (), 1):
            enemy = next(view.enemies_of(unit), None)
            civilians = [each.at for each in (*view.ghosts, *view.standing) if each.identity.type == "civilian"]
            if not unit.working:
                continue
            player.press(str(number))
            if unit.type.civilian:
                player.click_on(view.hexes_of("ferry")[number])
            elif enemy:
                player.click_on(enemy.at)
            elif civilians and not unit.plan.steps and not any(each.type.civilian for each in view.squad):
                player.click_on(civilians[0])
        player.run()
    assert isinstance(player.screen, DebriefScreen)
    assert any(each.weapon == "laser" for each in happened(player.match, Attacked))
    assert Match.resume(read_save(autosave_path())).battle.outcome == player.match.battle.outcome


def test_a_hotseat_battle_is_played_from_deployment_to_its_end():
    zones = [Zone("w", tuple(disc(at(5), 2))), Zone("e", tuple(disc(at(20), 2)))]
    player = Player.of(duel(zones=zones, sides={"west": Side(deploy="w"), "east": Side(deploy="e")}), players=BOTH)
    screen, seats = player.battle_screen, []
    while player.screen is screen:
        if screen.session.covered:
            seats.append(screen.session.seat.side)
            player.press("enter")
            player.skip()
        elif player.orders.deploying:
            player.click_on(at(12))
            assert player.sees("outside the deployment zone")
            player.click_on(player.orders.unit.at.plus(at(1, 0)))
            player.run()
        else:
            player.click_on(next(player.orders.view.enemies_of(player.orders.unit)).at)
            player.run()
    assert isinstance(player.screen, DebriefScreen)
    assert {each.origin for each in happened(player.match, Attacked)} <= {at(6), at(21)}
    assert seats[:3] == ["west", "east", "west"]
    assert not any(map(player.match.unwatched, BOTH))


def test_the_hand_over_shows_nothing_of_the_battle_even_after_a_resize_or_a_load():
    covers = []
    for east, orders in (((20, 5), ("p",)), ((9, 9), ("l", "u"))):
        player = Player.of(duel(east), players=BOTH)
        player.press("enter", *orders, "space")
        player.move((640, 200))
        first = player.still()
        player.resize((1500, 800))
        resized = player.still()
        assert player.faults_at_every_size() == []
        player.quit()
        loaded = Player(Match.resume(read_save(autosave_path())))
        assert loaded.battle_screen.session.seat.side == "east"
        covers.append((first, resized, loaded.still()))
    assert covers[0] == covers[1]
    assert covers[0][0] == covers[0][2]


def test_one_sides_secrets_change_nothing_that_the_other_sees():
    def seen_by_west(east, pu, plan, more):
        scenario = duel(east, cells=WALL)
        hidden = tuple(replace(scenario.units[1], at=at(22, 2 + number), name="") for number in range(more))
        scenario = replace(scenario, units=(scenario.units[0], replace(scenario.units[1], pu=pu), *hidden))
        match = Match.begin(scenario, 1, BOTH)
        match.battle.order("east", SetPlan(2, plan))
        match.ready("east")
        player, seen = Player(match, save_slot=None), []
        player.press("enter")
        for act in (
            lambda: player.point_at(at(16)),
            lambda: player.point_at(at(20)),
            lambda: player.click_on(at(9)),
            lambda: player.press("tab", "l", "s", "home"),
            lambda: player.hover("Phase 2"),
            player.run,
        ):
            act()
            player.battle_screen.order_map.map.layer.finish(player.camera)
            player.window.redraw()
            seen.append((player.still(), player.texts(), player.orders.view.units[1].plan))
        return seen

    busy = Plan((fire("laser"),), walk(16, 20))
    assert seen_by_west((20, 5), 200, Plan(), 0) == seen_by_west((16, 5), 60, busy, 2)


def test_without_fog_everyone_watches_once_and_sees_no_secrets():
    player = Player.of(duel(fog=False), players=BOTH)
    player.press("enter", "p", "space", "enter", "u", "space")
    player.click("Do nothing")
    assert player.sees("Watch together")
    player.press("enter")
    assert player.sees("Ash") and player.sees("Eve")
    assert not any(map(player.sees, ("PU", "Punch", "Ultraspeed")))
    player.skip()
    assert player.battle_screen.session.covered and not any(map(player.match.unwatched, BOTH))
    player.press("enter")
    assert (player.orders.view.side, player.orders.view.clock.turn) == ("west", 2)


def test_each_player_keeps_a_camera_and_a_log_of_their_own():
    player = Player.of(duel(cells=WALL), players=BOTH)
    player.press("enter", "l", "=", "=")
    player.click_on(at(14))
    west_camera = player.camera.state
    player.press("space", "enter")
    assert player.camera.state != west_camera
    player.press("l")
    player.run()
    assert not player.sees("Ash")
    player.press("space", "enter")
    assert player.camera.state == west_camera and player.battle_screen.queue
    player.skip()
    assert player.sees("Ash's laser")


def test_a_stray_space_does_not_throw_away_a_hotseat_turn():
    player = Player.of(duel(), players=BOTH)
    player.press("enter", "space")
    assert player.sees("Hand in no orders?") and player.match.waiting == ["west", "east"]
    player.click("Do nothing")
    assert player.match.waiting == ["east"]


def test_a_save_reopens_in_the_seat_that_made_it():
    player = Player.of(duel(), players=BOTH)
    player.press("enter", "p", "space", "enter", "p")
    player.run()
    assert player.orders.view.side == "east"
    player.quit()
    assert Player(Match.resume(read_save(autosave_path()))).battle_screen.session.seat.side == "east"


def test_the_battle_pauses_as_often_as_any_player_asks():
    player = Player.of(duel(), players=BOTH)
    player.press("enter", "p")
    player.click("phase")
    player.press("space", "enter", "p")
    player.run()
    assert player.orders.view.clock.phase == 2


def test_the_pointer_does_not_show_the_next_player_where_the_last_one_clicked():
    player = Player.of(duel(), players=BOTH)
    player.press("enter")
    player.click_on(at(9))
    player.press("space", "enter")
    assert player.battle_screen.order_map.map.hovered is None


def test_the_shared_log_keeps_how_much_power_was_passed():
    battle = Skirmish.of(put("cc", 2), put("cc", 3, pu=50)).plan(1, PassPower(5, target=2, amount=60))
    battle.through(5)
    frame = battle.frame(None, len(battle.reports) - 1)
    (told,) = spectator_report(battle.reports[-1], frame.before, frame.after).events
    assert (told.deed, told.amount) == ("pass_power", 0)


def test_a_player_can_concede():
    player = Player.of(duel(), players=BOTH)
    player.press("enter", "escape")
    player.click("Concede")
    player.press("y")
    player.settle()
    player.press("enter")
    player.settle()
    assert isinstance(player.screen, DebriefScreen)
    assert player.match.battle.outcome.winners == ("east",)


def test_the_window_keeps_drawing_while_the_computer_thinks():
    player, made_up = drill(put("cc", 5)), threading.Event()
    player.match.thinking = lambda: lambda: made_up.wait(10) and []
    player.press("space")
    player.settle(until=lambda: player.sees("The computer is thinking"))
    assert player.match.battle.clock.phase == 0
    made_up.set()
    player.skip()
    assert player.orders.view.clock.phase == 6


def test_the_computer_can_be_watched_against_itself_and_paused():
    player = Player.of(duel(turn_limit=2), players={"west": "easy", "east": "easy"})
    player.press("space")
    player.settle()
    held_at = player.match.battle.clock
    player.step(1)
    assert player.match.battle.clock == held_at and player.sees("Carry on")
    player.press("space", "shift+f", "shift+f")
    player.settle(until=lambda: isinstance(player.screen, DebriefScreen))


@pytest.mark.parametrize(("pause", "phases"), [("turn", [0]), ("cycle", [6, 0]), ("phase", [2, 3, 4])])
def test_the_battle_pauses_as_often_as_the_player_asks(pause, phases):
    player = drill(put("cc", 5))
    player.click(pause)
    for phase in phases:
        player.run()
        assert player.orders.view.clock.phase == phase


def test_a_turn_can_be_rewound_with_its_orders():
    player = drill(put("cc", 5), put("trooper", 20), pause="turn")
    player.click_on("trooper")
    given = player.plan
    player.run()
    player.press("ctrl+r")
    assert (player.orders.view.clock.turn, player.plan, player.match.seating.rewound) == (1, given, True)
    assert not player.sees("against defence") and not happened(player.match, Attacked)


def test_quitting_and_a_crash_keep_the_orders_drafted_so_far():
    player = drill(put("cc", 5), save_slot="mine")
    player.click_on(at(9))
    path = player.battle_screen.rescue()
    assert Match.resume(read_save(path)).battle.view("commandos").units[1].plan.steps == walk(5, 9)
    player.press("ctrl+z")
    assert player.plan == Plan()
    player.click_on(at(7))
    player.quit()
    assert not player.window.is_open
    assert Player(Match.resume(read_save(path))).plan.steps == walk(5, 7)


def test_a_save_that_fails_is_shown_and_quitting_asks():
    player = drill(put("cc", 5), save_slot="mine")
    autosave_path("mine").unlink()
    autosave_path("mine").mkdir()
    player.run()
    player.step(0.2)
    assert player.sees("The battle was not saved")
    player.press("enter")
    assert player.sees("Not saved")
    player.quit()
    assert player.window.is_open and player.sees("Leave without saving")
    player.press("y")
    assert not player.window.is_open


def test_an_objective_shows_where_it_is_and_the_title_opens_the_briefing():
    player = Player.of(shipped("ferry-road"))
    player.wheel(4, player.pixel("Vega"))
    assert {"Look at Ana", "Look at Tomas"} & set(player.labels())
    player.click(player.orders.view.settings.objectives[0].text)
    player.settle()
    assert any(player.camera.shows(ghost.at) for ghost in player.orders.view.ghosts)
    player.click("Briefing")
    assert player.sees(player.orders.view.settings.briefing.split(".")[0])


def test_several_objectives_fit_in_the_top_bar():
    kinds = ("destroy", "survive", "casualties")
    player = drill(
        put("cc", 5),
        put("skitter", 20),
        put("civilian", 3, 9),
        objectives=tuple(Objective("commandos", k) for k in kinds),
        mode="solo",
    )
    assert player.faults_at_every_size() == []


def test_four_people_in_two_teams_take_the_seat_in_turn_and_win_together():
    sides = {name: Side(team=team) for name, team in zip("abcd", "xyxy", strict=True)}
    units = [put("cc", 5 + 12 * (n % 2), 3 + 2 * n, side=side, ip=(230, 20)[n % 2]) for n, side in enumerate(sides)]
    player = Player.of(scenario_of(*units, mode="hotseat", sides=sides), players=dict.fromkeys(sides, "human"))
    screen, seats = player.battle_screen, []
    while player.screen is screen:
        if screen.session.covered:
            seats.append(screen.session.seat.side)
            player.press("enter")
            player.skip()
        else:
            player.click_on(next(player.orders.view.enemies_of(player.orders.unit)).at)
            player.run()
    assert seats[:4] == ["a", "c", "b", "d"]  # Allies follow one another.
    assert player.sees("Victory for A and C")
