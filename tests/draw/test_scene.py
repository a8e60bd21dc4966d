from dataclasses import replace

import pygame
import pytest

from components.actions import Attack
from components.battlefield import Clock, Cloud, Ghost
from components.conditions import Affliction, Afflictions, Condition
from components.identity import Carried, Escorted, Identity, ItemIdentity
from components.plan import Plan, Program, Running, Step
from components.vitals import Fallen, Integrity, Stature
from game.base.hexes import Hex
from game.battle.visibility.table_fog import without_covered_marks
from game.draw.camera import Camera
from game.draw.draw_list import draw_list_of
from game.draw.scene import draw_scene, placed_labels
from game.draw.token_style import resting_facings, token_of
from game.files.scenarios import load_scenario
from game.files.shipped import find
from game.model.scenario import Label, Side, Zone
from game.session.simulation import Trial
from tests.support.sample_views import (
    ALIEN,
    ALIEN_HEX,
    BLOCK,
    CC,
    CC_HEX,
    CIVILIAN,
    SETTINGS,
    WALL_HEX,
    drawn_on_grass,
    pixels,
    sample_view,
    thing,
    unit,
    view_of,
    with_components,
    without_unit,
)

SPOT = Hex(3, 4)


def scene_pixels(view, selected=None):
    return pixels(drawn_on_grass(lambda surface, camera: draw_scene(surface, camera, view, selected), view.board.grid))


def test_each_thing_in_a_view_shows():
    view = sample_view()
    views = [
        view,
        without_unit(view, ALIEN),
        replace(without_unit(view, ALIEN), ghosts=(Ghost(ALIEN, Identity("trooper", "red"), ALIEN_HEX, 1, 1),)),
        replace(view, items={}),
        replace(view, damaged={WALL_HEX: 40}),
        replace(view, damaged={WALL_HEX: 120}),
        *(replace(view, labels=(Label("Ferry", SPOT, private),)) for private in (False, True)),
        *(replace(view, zones={name: Zone(name, (SPOT,))}) for name in ("yard", "pond")),
        *(replace(view, clouds=(Cloud((SPOT,), radioactive, 9),)) for radioactive in (False, True)),
        *(with_components(view, id, Fallen()) for id in (CC, ALIEN)),
        with_components(view, ALIEN, Stature(0)),
        with_components(view, CIVILIAN, Escorted("blue")),
        with_components(view, CIVILIAN, Integrity(5, 20)),
    ]
    assert len({*map(scene_pixels, views), scene_pixels(view, CC)}) == len(views) + 1


def test_badges_put_harm_first_and_name_what_is_carried():
    view = replace(sample_view(), items={BLOCK: thing(BLOCK, ItemIdentity("engine_block"), Carried(CC))})
    pinned = Afflictions((Affliction(Condition.PINNED), Affliction(Condition.GRAPPLED)))
    view = with_components(view, CC, pinned, Running((Program.DAMPING,)), Plan((Attack(6, weapon="laser"),)))
    assert token_of(view, view.units[CC]).badges == ("held", "engine_block", "damping", "overwatch")
    later = replace(view, clock=Clock(1, 7))
    assert "overwatch" not in token_of(later, later.units[CC]).badges


def test_a_unit_faces_its_next_step_or_else_the_nearest_enemy():
    view = view_of(
        unit(1, "cc", "blue", SPOT), unit(2, "skitter", "red", Hex(1, 4)), unit(3, "skitter", "red", Hex(7, 4))
    )
    assert resting_facings(view) == pytest.approx({1: 270, 2: 90, 3: 270})
    assert resting_facings(with_components(view, 1, Plan(steps=(Step(Hex(4, 4)),))))[1] == pytest.approx(90)


def test_a_deployment_zone_goes_once_the_battle_begins():
    settings = replace(SETTINGS, sides={"blue": Side(deploy="start"), "red": Side()})
    view = sample_view(settings=settings, zones={"start": Zone("start", (CC_HEX,))})
    assert draw_list_of(replace(view, clock=Clock(0, 0))).areas and not draw_list_of(view).areas


@pytest.mark.parametrize("scale", [0.25, 5, 33.5, 256])
def test_nothing_is_drawn_outside_the_viewport_at_any_zoom(scale):
    view = sample_view(
        clouds=(Cloud((ALIEN_HEX,), True, 9),), zones={"yard": Zone("yard", (ALIEN_HEX,))}, damaged={WALL_HEX: 9}
    )
    surface = pygame.Surface((200, 200))
    camera = Camera(view.board.grid, pygame.Rect(60, 60, 50, 50), scale)
    camera.centre_on(ALIEN_HEX)
    draw_scene(surface, camera, view, CC)
    assert pygame.surfarray.array_red(surface).any()
    surface.fill("black", camera.viewport)
    assert not pygame.surfarray.array_red(surface).any()


def test_painted_fog_hides_names_zones_and_smoke_from_the_players_only():
    bare = sample_view(revealed=frozenset({CC_HEX}))
    marked = replace(
        bare, labels=(Label("Nest", SPOT),), zones={"yard": Zone("yard", (SPOT,))}, clouds=(Cloud((SPOT,), False, 9),)
    )
    assert scene_pixels(without_covered_marks(marked)) == scene_pixels(bare) != scene_pixels(replace(marked, side=None))
    uncovered = without_covered_marks(replace(marked, revealed=frozenset({SPOT})))
    assert scene_pixels(uncovered) == scene_pixels(replace(marked, revealed=None))


def test_a_label_at_the_edge_is_written_within_the_map():
    view = sample_view()
    grid = view.board.grid
    labelled = replace(view, labels=(Label("A long name at the edge", grid.hex_under(0.6, 3)),))
    picture = pygame.Surface((800, 600), pygame.SRCALPHA)
    picture.blits(list(placed_labels(Camera.placed(grid, picture.size, 20, origin=(200, 0)), draw_list_of(labelled))))
    assert picture.get_bounding_rect().left >= 200


@pytest.mark.parametrize("at_top", [True, False])
def test_a_label_in_the_first_or_last_row_is_written_within_the_map(at_top):
    view = sample_view()
    grid = view.board.grid
    height = grid.extent[1]
    labelled = replace(view, labels=(Label("Their pickup", grid.hex_under(4, 0.5 if at_top else height - 0.5)),))
    picture = pygame.Surface((800, 600), pygame.SRCALPHA)
    picture.blits(list(placed_labels(Camera.placed(grid, picture.size, 6, origin=(200, 100)), draw_list_of(labelled))))
    written = picture.get_bounding_rect()
    assert 100 <= written.top < written.bottom <= round(100 + 6 * height)


@pytest.mark.parametrize(("scenario", "has_names"), [("ferry-road", True), ("market-day", False)])
def test_from_far_out_a_few_missing_civilians_are_named_but_not_a_crowd(scenario, has_names, monkeypatch):
    view = Trial(load_scenario(find(scenario))).match(0).battle.view("commandos")
    names = []
    monkeypatch.setattr("game.draw.scene.draw_pill", lambda _, name, *rest: names.append(name))
    surface = pygame.Surface((800, 500))
    camera = Camera(view.board.grid, surface.get_rect())
    camera.fit()
    draw_scene(surface, camera, view, None)
    assert any(view.game_data.units[ghost.identity.type].civilian for ghost in view.ghosts)
    assert any(name.endswith("?") for name in names) == has_names
