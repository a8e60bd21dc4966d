import inspect
from dataclasses import replace
from functools import partial
from itertools import product

import pygame
import pytest

from components.movement import Position
from components.vitals import Fallen, Integrity
from game.ai.player import decide
from game.base.folders import MAPS
from game.base.hexes import Hex
from game.battle.battle import Battle
from game.catalogue import RULE_SETS
from game.draw.animation.timeline import Timeline
from game.draw.camera import Camera
from game.draw.palette import DANGER, POWER
from game.draw.playback import Playback
from game.draw.scene import draw_scene
from game.files.game_data import shipped_data
from game.files.scenarios import load_scenario
from game.model import events as e
from game.model.clock import COMMAND
from game.model.events import Result
from game.ui.sound import SOUNDS
from tests.support.sample_views import (
    ALIEN,
    ALIEN_HEX,
    CC,
    CC_HEX,
    MATE,
    MATE_HEX,
    STRANGER,
    drawn_on_grass,
    frame_of,
    pixels,
    sample_frames,
    sample_view,
    with_components,
    without_unit,
)

FRAMES = sample_frames()
GRID = sample_view().board.grid
SHOT = e.Attacked(CC, "laser", CC_HEX, ALIEN, ALIEN_HEX, Result.HIT, (5, 10))


def start_playback(frame):
    playback = Playback()
    playback.play(frame)
    return playback


def resting_pixels(view):
    return pixels(drawn_on_grass(lambda surface, camera: draw_scene(surface, camera, view), GRID))


def play_to_end(playback, step=0.1):
    """Each picture until it is done, and the sounds."""
    pictures = []
    sounds = []
    while not playback.done:
        sounds += playback.advance(step)
        pictures.append(drawn_on_grass(playback.draw, GRID))
        assert len(pictures) * step < 4
    return pictures, sounds


def seconds_until_ready(playback):
    ticks = 0
    while not playback.ready:
        playback.advance(0.01)
        ticks += 1
    return ticks / 100


def changed_area(frame):
    """The box round every pixel that the playback changes, in hex widths."""
    rest = drawn_on_grass(lambda surface, camera: draw_scene(surface, camera, frame.after), GRID)
    changes = pygame.Mask(rest.size)
    for picture in play_to_end(start_playback(frame), 0.04)[0]:
        same = pygame.mask.from_threshold(picture, "black", (1, 1, 1), rest)
        same.invert()
        changes.draw(same, (0, 0))
    first, *others = changes.get_bounding_rects()
    return pygame.FRect([side / 30 for side in first.unionall(others)])


def test_the_sample_frames_have_every_kind_of_event():
    kinds = [kind for _, kind in inspect.getmembers(e, inspect.isclass) if issubclass(kind, e.Event)]
    shown = {type(event) for frame in FRAMES.values() for event in frame.report.events}
    only_told = {e.TriggerFired, e.TriggerDue, e.TriggerHeld, e.Told, e.ObjectiveAdded}
    assert shown == {kind for kind in kinds if not kind.__subclasses__()} - only_told


@pytest.mark.parametrize("name", FRAMES)
def test_each_animates_and_ends_on_the_after_view(name):
    frame = FRAMES[name]
    pictures, sounds = play_to_end(start_playback(frame))
    assert set(map(pixels, pictures)) - {resting_pixels(frame.before), resting_pixels(frame.after)}
    assert pixels(pictures[-1]) == resting_pixels(frame.after)
    assert all((SOUNDS / f"{sound}.wav").exists() for sound in sounds)


def test_each_way_of_attacking_looks_different():
    names = (
        "laser",
        "microwave",
        "electrostat",
        "sonic",
        "rifle",
        "throw",
        "flamer",
        "acid_spray",
        "miss",
        "reflected",
    )
    assert len({pixels(play_to_end(start_playback(FRAMES[name]), 0.25)[0][0]) for name in names}) == len(names)


def test_an_empty_phase_takes_no_time():
    playback = start_playback(frame_of(sample_view(), [e.PowerChanged(CC, -1, "upkeep")]))
    assert playback.ready and playback.done and playback.focus is None


@pytest.mark.parametrize("name", ["kill", "smoke", "leap"])
def test_skipping_goes_to_the_end_in_silence(name):
    playback = start_playback(FRAMES[name])
    playback.skip()
    assert playback.ready and playback.done and playback.view is FRAMES[name].after
    assert playback.advance(1) == []
    assert pixels(drawn_on_grass(playback.draw, GRID)) == resting_pixels(FRAMES[name].after)


def test_simultaneous_attacks_play_together_and_initiative_groups_in_order():
    second = replace(SHOT, unit=MATE, origin=MATE_HEX)
    alone, together, in_order = (
        start_playback(frame_of(sample_view(), events))
        for events in ([SHOT], [SHOT, second], [SHOT, e.VolleyBegan(), second])
    )
    assert seconds_until_ready(alone) == seconds_until_ready(together) < seconds_until_ready(in_order)


def test_sounds_fall_due_once_and_in_order():
    assert play_to_end(start_playback(FRAMES["collapse"]), 0.02)[1] == ["laser", "collapse", "hit"]


def test_the_wall_stands_until_the_shot_lands():
    playback = start_playback(FRAMES["collapse"])
    playback.advance(0.1)
    assert playback.view is FRAMES["collapse"].before
    seconds_until_ready(playback)
    assert playback.view is FRAMES["collapse"].after


def test_a_full_turn_takes_four_to_six_seconds():
    cycle = [FRAMES[name] for name in ("stray", "rifle", "walk", "leap", "bite")]
    assert 4 <= sum(seconds_until_ready(start_playback(frame)) for frame in cycle * 2) <= 6


def test_numbers_rise_on_into_the_next_phase_but_not_into_another_sides():
    for side, lingers in (("blue", True), ("red", False)):
        playback = start_playback(FRAMES["laser"])
        quiet = replace(FRAMES["laser"].after, side=side)
        seconds_until_ready(playback)
        playback.play(frame_of(quiet, []))
        assert (pixels(drawn_on_grass(playback.draw, GRID)) != resting_pixels(quiet)) is lingers


def test_a_shot_from_nowhere_shows_only_where_it_lands():
    frame = frame_of(
        without_unit(sample_view(), CC), [replace(SHOT, unit=None, origin=None), e.Damaged(ALIEN, 5, (), None)]
    )
    assert pygame.FRect(0, 0, 5, 5).move_to(center=GRID.centre(ALIEN_HEX)).contains(changed_area(frame))
    assert start_playback(frame).focus == ALIEN_HEX


def test_a_shot_at_nothing_seen_shows_only_at_the_muzzle():
    frame = frame_of(without_unit(sample_view(), ALIEN), [replace(SHOT, target=None, at=None, faces=())])
    assert pygame.FRect(0, 0, 2.5, 2.5).move_to(center=GRID.centre(CC_HEX)).contains(changed_area(frame))
    assert start_playback(frame).focus == CC_HEX


def test_a_shot_at_a_unit_that_is_gone_by_the_end_stops_where_it_stood():
    view = without_unit(sample_view(), ALIEN)
    shot = replace(SHOT, target=STRANGER, at=Hex(4, 3))
    assert changed_area(frame_of(view, [shot])).right < GRID.centre(Hex(4, 3))[0] + 1.5


def test_a_unit_seen_only_in_passing_is_shown_walking():
    path = [Hex(3, 5), Hex(4, 5), Hex(5, 5)]
    box = changed_area(frame_of(sample_view(), [e.Stepped(STRANGER, *path[:2]), e.Stepped(STRANGER, *path[1:])]))
    assert all(box.collidepoint(GRID.centre(at)) for at in path)


def test_a_unit_killed_by_a_later_group_stands_until_then():
    view = sample_view()
    events = [
        SHOT,
        e.Damaged(ALIEN, 10, (), CC),
        e.VolleyBegan(),
        replace(SHOT, weapon="throw"),
        e.Damaged(ALIEN, 80, (), CC),
    ]
    hurt = start_playback(frame_of(view, events[:2], with_components(view, ALIEN, Integrity(80, 90))))
    killed = start_playback(
        frame_of(view, [*events, e.Fell(ALIEN, CC)], with_components(view, ALIEN, Integrity(0, 90), Fallen()))
    )
    around = (
        pygame.Rect(0, 0, 110, 130).move_to(center=[30 * axis for axis in GRID.centre(ALIEN_HEX)]).clip(0, 0, 375, 160)
    )
    first, second = (pixels(play_to_end(playback, 0.3)[0][0].subsurface(around)) for playback in (hurt, killed))
    assert first == second


def test_every_weapon_plays_whatever_is_unseen_or_in_one_hex():
    view = sample_view()
    surface = pygame.Surface((60, 60))
    camera = Camera(GRID, pygame.Rect(0, 0, 60, 60), 5)
    results = list(Result)
    cases = product(
        shipped_data().weapons, ((CC, CC_HEX), (None, None), (None, ALIEN_HEX)), ((ALIEN, ALIEN_HEX), (None, None))
    )
    for number, (weapon, (shooter, origin), (target, at)) in enumerate(cases):
        events = [
            e.Attacked(shooter, weapon, origin, target, at, results[number % len(results)]),
            e.Strayed(shooter, weapon, at, origin),
            e.Lobbed(shooter, weapon, origin, at, 0),
        ]
        playback = start_playback(frame_of(view, events, with_components(view, MATE, Position(Hex(1, 5)))))
        for step in (0.07, 0.1, 0.2, 3):
            playback.advance(step)
            playback.draw(surface, camera)
        assert playback.done


def test_words_join_up_stack_or_make_way_but_never_tower():
    timeline = Timeline()
    for text in ("−40", "−80"):
        timeline.add_text(0, (5, 5), text, DANGER)
    timeline.add_text(0, (5, 5), "STUNNED", POWER)
    timeline.add_text(0, (12, 5), "MISS", POWER)
    camera = Camera.placed(GRID, (900, 600), 30)
    boxes = {word.text: box for word, _, box in timeline.lay_out_texts(camera, 0)}
    assert list(boxes) == ["−40  −80", "STUNNED", "MISS"]
    assert boxes["STUNNED"].bottom == boxes["−40  −80"].top
    assert boxes["MISS"].centery == boxes["−40  −80"].centery
    timeline.add_text(0.5, (5, 5), "−9", DANGER)
    timeline.advance_to(0.5)
    assert [word.text for word in timeline.texts] == ["STUNNED", "MISS", "−9"]


@pytest.mark.parametrize("scale", [8, 14, 23, 60])
@pytest.mark.parametrize("top", [0.2, 5])
def test_the_results_of_one_volley_never_overprint(scale, top):
    timeline = Timeline()
    for number, text in enumerate(["−120", "MISS", "KILLED", "HIT COVER", "STUNNED", "−8", "DOWN", "STRAY"]):
        timeline.add_text(number * 0.04, (5 + number % 3, top + number % 2 * 0.87), text, DANGER, 1 + number % 2 * 0.55)
    camera = Camera.placed(GRID, (900, 600), scale)
    for now in (0.1, 0.3, 0.5, 1):
        boxes = [box for _, _, box in timeline.lay_out_texts(camera, now)]
        assert len(boxes) == (3 if now == 0.1 else 8)
        assert all(box.collidelistall(boxes) == [index] for index, box in enumerate(boxes))
        assert all(camera.viewport.contains(box) for box in boxes)


@pytest.mark.parametrize("name", ["glasshouse", "scrapyard"])
def test_a_real_battle_plays_through_for_each_side_and_the_gm(name):
    scenario = load_scenario(MAPS / f"{name}.toml").with_settings(rules=RULE_SETS["advanced"])
    battle = Battle(scenario, 3)
    while not battle.outcome and battle.clock.turn < 4:
        if battle.clock.phase == COMMAND:
            for side in scenario.settings.sides:
                for order in decide(battle.view(side), "easy", 1):
                    battle.order(side, order)
        battle.advance()
    grid = scenario.board.grid
    for side in (*scenario.settings.sides, None):
        playback = Playback()
        sounds = set()
        for number in range(len(battle.reports)):
            frame = battle.frame(side, number)
            playback.play(frame)
            while not playback.ready:
                sounds.update(playback.advance(0.3))
                drawn_on_grass(playback.draw, grid, 4)
        playback.advance(2)
        assert playback.done and "hit" in sounds
        after = drawn_on_grass(partial(draw_scene, view=frame.after), grid, 12)
        assert pixels(drawn_on_grass(playback.draw, grid, 12)) == pixels(after)
