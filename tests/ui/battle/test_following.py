"""Following a turn: watching it again, trails, the log, waves, keys, cards and the walk out."""

import pytest

from components.plan import Plan
from game.model.edits import SetVitals
from game.model.events import Stepped
from game.model.orders import SetPlan
from game.model.scenario import Objective, Zone
from game.ordering.reach import BLUE_REACH, reach_regions
from game.ui.battle.rewatch import RewatchScreen
from game.ui.menu.debrief import DebriefScreen
from tests.support.battle_screens import drill, happened
from tests.support.skirmish import Skirmish, at, put, walk
from tests.support.staging import FAR, SCREEN


def after_a_turn():
    """Ash has shot and walked, and a Skitter has moved behind the buildings."""
    units = put("cc", 2, name="Ash"), put("teleborg", 6, 11), put("skitter", 20)
    player = drill(*units, cells=SCREEN, mode="solo", pause="turn")
    player.match.battle.order("aliens", SetPlan(3, Plan(steps=walk(20, 23))))
    player.click_on(at(5))
    player.click_on("teleborg")
    player.finish_turn()
    assert {step.unit for step in happened(player.match, Stepped)} == {1, 3}
    return player


def test_trails_show_only_the_moves_that_were_seen_until_the_next_run():
    player = after_a_turn()
    (trail,) = player.battle_screen.order_map.map.trails
    assert [trail.points[0], trail.points[-1]] == [player.camera.grid.centre(at(q)) for q in (2, 5)]
    player.press("space")
    player.click("Run anyway")
    assert player.battle_screen.queue
    assert not player.battle_screen.order_map.map.trails


def test_watching_again_shows_the_seats_own_view_and_keeps_the_draft():
    player = after_a_turn()
    player.click_on(at(7))
    plan = player.plan
    journal = player.match.battle.journal
    player.click("Watch again")
    screen = player.screen
    assert isinstance(screen, RewatchScreen)
    assert screen.queue.view.units[1].at == at(2)
    while screen.queue.playing:
        assert 3 not in screen.queue.view.units
        player.step(0.2)
    assert screen.queue.view.units[1].at == at(5)
    assert player.faults_at_every_size() == []
    player.press("escape")
    assert player.screen is player.battle_screen
    assert player.plan == plan
    assert player.match.battle.journal == journal


def test_the_scrubber_takes_clicks_drags_and_keys():
    player = after_a_turn()
    player.finish_turn()
    player.press("shift+r")
    screen = player.screen
    player.click("Turn before")
    player.click("Phase 6")
    player.settle()
    assert (screen.queue.clock.turn, screen.queue.clock.phase) == (1, 6)
    player.press("[")
    assert screen.queue.clock.phase == 5
    player.drag("Phase 2", "Phase 3", "Phase 9")
    assert screen.queue.clock.phase == 9
    player.press("space")
    player.settle()
    assert (screen.queue.clock.turn, screen.queue.clock.phase) == (1, 10)


def test_the_planning_clock_runs_on_while_a_turn_is_watched_again():
    player = drill(put("cc", 2), FAR, pause="turn")
    player.match.seating.planning_seconds = 30
    player.finish_turn()
    player.step()
    player.press("shift+r")
    assert player.sees("0:30")
    player.step(31)
    player.settle(until=lambda: player.match.battle.clock.turn == 3)
    assert player.screen is player.battle_screen


def test_there_is_nothing_to_watch_again_before_the_first_turn():
    player = drill(put("cc", 2), FAR)
    player.press("shift+r")
    assert player.screen is player.battle_screen


def test_the_log_sums_up_the_turn_and_folds_its_dice_until_asked():
    player = after_a_turn()
    player.click("Enlarge")
    assert player.sees("Turn 1 in brief")
    assert player.sees("Ash's laser")
    assert not player.sees(" × ")
    player.click("Dice")
    assert player.sees(" × ")
    assert player.faults() == []


def test_a_wave_is_announced_in_the_top_bar():
    player = drill(put("cc", 9), FAR, put("skitter", 0, 8, turn=3), mode="solo", pause="turn")
    assert player.sees("More are coming")
    player.finish_turn()
    assert player.sees("Wave next turn west")
    assert player.faults_at_every_size() == []
    player.finish_turn()
    assert not player.sees("Wave next turn")
    assert not player.sees("More are coming")


def test_a_unit_keeps_its_key_when_another_dies():
    player = drill(*(put("soldier", q, side="commandos") for q in (2, 4, 6)), FAR, pause="turn")
    player.match.battle.edit(SetVitals(1, ip=0))
    player.finish_turn()
    player.press("3")
    assert player.orders.selected == 3
    player.press("2")
    assert player.orders.selected == 2


def test_cards_keep_their_figures_in_a_large_squad():
    player = drill(put("cc", 2, ip=171, pu=83), *(put("cc", q) for q in range(3, 9)), FAR)
    assert {"171", "83"} <= set(player.texts())


def test_a_large_reach_is_tinted_more_faintly_than_a_small_one():
    def tint(unit_type, **options):
        view = Skirmish.of(put(unit_type, 12, 8, side="commandos"), FAR, **options).view("commandos")
        return reach_regions(view, 1, leaping=False, onward=False)[-1].style.fill

    assert tint("cc", cells=dict.fromkeys(set(SCREEN) | {at(14, r) for r in range(16)}, "building")) == BLUE_REACH.fill
    assert tint("cc") < BLUE_REACH.fill / 2


def with_no_enemy_left(turn_limit):
    home = Zone("home", (at(1),))
    goals = (Objective("commandos", "escape", zone="home"),)
    options = {"zones": [home], "objectives": goals, "turn_limit": turn_limit, "on_time": "aliens"}
    player = drill(put("soldier", 28, side="commandos"), FAR, mode="solo", pause="turn", **options)
    player.match.battle.edit(SetVitals(2, ip=0))
    player.finish_turn()
    assert player.sees("No enemy is left")
    return player


def test_the_walk_out_can_be_played_at_once():
    player = with_no_enemy_left(turn_limit=12)
    player.click("Play it out")
    player.settle(until=lambda: isinstance(player.screen, DebriefScreen))
    assert (player.match.outcome.winners, player.match.outcome.reason) == (("commandos",), "objectives")
    assert player.match.people == ["commandos"]


def test_the_offer_is_made_once_and_stays_in_the_menu():
    player = with_no_enemy_left(turn_limit=12)
    player.click("Walk it myself")
    player.finish_turn()
    assert player.screen is player.battle_screen
    player.choose("Menu", "Play the walk out")
    player.settle(until=lambda: isinstance(player.screen, DebriefScreen))


@pytest.mark.parametrize(("answer", "winners"), [("Accept that", ("aliens",)), ("Walk it myself", None)])
def test_a_walk_out_that_would_lose_is_not_played_without_asking(answer, winners):
    player = with_no_enemy_left(turn_limit=2)
    journal = player.match.battle.journal
    player.click("Play it out")
    player.settle(until=lambda: player.sees("The computer would not make it"))
    assert player.match.battle.journal == journal
    player.click(answer)
    assert (player.match.outcome and player.match.outcome.winners) == winners
