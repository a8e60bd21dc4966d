"""The tutorial, played as it asks and played badly."""

from game.base.hexes import Hex
from game.files.saves.storage import autosave_path, read_save
from game.model.edits import SetVitals
from game.model.events import Acted, Leapt, Strayed
from game.session.match import Match
from game.tutorial.lessons import LESSONS
from game.ui.menu.debrief import DebriefScreen
from tests.support.battle_screens import Player, happened, shipped


def obey(player):
    """Does what the coach asks, with the mouse."""
    screen = player.battle_screen
    task = screen.task
    if task.kind == "wait":
        player.drag("Phase 2", "Phase 3")
    elif task.kind == "rehearse":
        player.click("Phase 6")
    elif task.kind == "shade":
        player.press("shift+t")
    elif task.kind == "guess":
        place = screen.course.places[task.place]
        player.drag(player.pixel(place), player.pixel(place.plus(Hex(-3, 0))))
    else:
        place = screen.course.places[task.place]
        assert player.camera.shows(place), task
        player.press(*["l"] * (task.weapon == "laser"))
        (player.point_at if task.kind == "look" else player.click_on)(place)
    assert screen.task != task


def started():
    player = Player.of(shipped("tutorial"))
    player.skip()
    return player


def test_the_tutorial_is_played_through_as_it_asks():
    player = started()
    screen, turns = player.battle_screen, {}
    while player.screen is screen:
        assert player.faults() == []
        turns.setdefault(screen.course.number, player.orders.view.clock.turn)
        if screen.task:
            obey(player)
            continue
        if screen.course.lesson is LESSONS[-1]:
            for enemy in list(player.orders.view.enemies_of(player.orders.unit))[:1]:
                player.click_on(enemy.at)
        player.run()
        player.skip()
    assert isinstance(player.screen, DebriefScreen)
    assert player.match.battle.outcome.winners == ("commandos",)
    assert list(turns.values()) == list(range(1, len(LESSONS) + 1))
    assert all(happened(player.match, kind) for kind in (Leapt, Strayed, Acted))


def test_a_turn_waits_for_its_task_which_can_be_done_for_the_player():
    player = started()
    player.press("space")
    assert player.sees("First do what the lesson asks") and player.orders
    assert player.faults_at_every_size() == []
    player.press("f3")
    player.run()
    assert player.orders.view.clock.phase == 6


def test_wandering_off_falling_and_quitting_are_no_dead_ends():
    player = started()
    player.press("f3")
    player.click_on((3, 14))
    player.run()
    player.match.battle.edit(SetVitals(player.orders.selected, ip=0))
    player.battle_screen.orders.start_draft(player.match.battle.view("commandos"))
    player.run()
    assert player.orders.unit.working and player.sees("LESSON 1 OF") and not player.match.seating.rewound
    for _ in range(3):
        player.press("f4")
        player.skip()
    player.quit()
    again = Player(Match.resume(read_save(autosave_path())))
    assert again.sees("LESSON 4 OF")
    obey(again)


def test_the_odds_show_under_a_pointer_that_was_there_before_the_trooper():
    player = Player.of(shipped("tutorial"))
    screen = player.battle_screen
    player.point_at(screen.course.places[screen.course.lesson.tasks[0].place])
    player.skip()
    player.step()
    assert player.orders.proposal.acts and player.sees("to hit")


def test_the_key_to_wait_works_after_a_click_on_the_marked_phase():
    player = started()
    screen = player.battle_screen
    while not (screen.task and screen.task.kind == "wait"):
        obey(player) if screen.task else player.run()
    player.click("Phase 3")
    player.press("w")
    assert screen.task.kind == "rehearse"


def test_each_step_of_the_lesson_on_threat_can_be_shown():
    player = started()
    screen = player.battle_screen
    while screen.course.lesson.title != "Threat":
        player.press("f4")
        player.skip()
    for _ in screen.course.lesson.tasks:
        player.press("f3")
    assert screen.task is None
    assert screen.order_map.threat_layer.is_on
    assert player.sees("Rehearsing against a guess")
