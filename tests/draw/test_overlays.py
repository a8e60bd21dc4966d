import random
from itertools import combinations

import pygame
import pytest

from game.base.grid import Grid
from game.base.hexes import Hex, disc
from game.draw import overlays
from game.draw.camera import Camera
from game.draw.overlays import draw_pill
from game.draw.palette import COMMANDO, WHITE
from game.draw.regions import BOUGHT_REACH, FREE_REACH, STRAY_ZONE, RegionStyle, draw_region
from game.draw.smoke import draw_smoke
from game.model.definitions import Smoke
from tests.support.boards import LAYOUTS
from tests.support.sample_views import GRASS, drawn_on_grass, pixels

GRID = Grid(10, 8)
WALK = [Hex(column, 2) for column in range(7)]


@pytest.mark.parametrize("seed", range(12))
def test_a_region_fills_its_hexes_and_no_others_wherever_the_camera_is(seed):
    dice = random.Random(seed)
    grid = Grid(24, 20, *LAYOUTS[seed % 4])
    region = frozenset(at for at in grid if dice.random() < (0.3, 0.6, 0.85)[seed % 3])
    camera = Camera(grid, pygame.Rect(30, 20, 300, 240), dice.choice([12, 27, 48]))
    for _ in range(3):
        camera.pan(dice.uniform(-250, 250), dice.uniform(-250, 250))
        surface = pygame.Surface((400, 300))
        draw_region(surface, camera, region, RegionStyle(WHITE, fill=1))
        shown = [at for at in grid if camera.shows(at)]
        assert {at for at in shown if surface.get_at(camera.centre(at)).r} == region.intersection(shown)
        surface.fill("black", camera.viewport)
        assert not pygame.surfarray.array_red(surface).any()


def test_a_hole_in_a_hole_is_filled():
    middle = GRID.hex_at(5, 4)
    region = set(disc(middle, 2)) - set(disc(middle, 1)) | {middle}
    picture = drawn_on_grass(lambda surface, camera: draw_region(surface, camera, region, FREE_REACH), GRID)
    filled = {at for at in GRID if picture.get_at([30 * axis for axis in GRID.centre(at)])[:3] != GRASS}
    assert filled == region


def test_every_overlay_draws_something_of_its_own():
    area = disc(WALK[3], 2)
    start = WALK[0]
    end = WALK[-1]
    drawings = [
        lambda s, c: None,
        *(lambda s, c, style=style: draw_region(s, c, area, style) for style in (FREE_REACH, BOUGHT_REACH, STRAY_ZONE)),
        *(lambda s, c, kind=kind: draw_smoke(s, c, area, kind) for kind in Smoke),
        lambda s, c: overlays.draw_path(s, c, WALK),
        lambda s, c: overlays.draw_path(s, c, WALK, bought_from=4),
        lambda s, c: overlays.draw_pip(s, c, c.centre(WALK[2]), "2", COMMANDO),
        lambda s, c: overlays.draw_pip(s, c, c.centre(WALK[2]), "3", COMMANDO),
        lambda s, c: overlays.draw_leap(s, c, start, end),
        lambda s, c: overlays.draw_sight_line(s, c, start, end),
        lambda s, c: overlays.draw_sight_line(s, c, start, end, beyond=2),
        lambda s, c: overlays.draw_sight_line(s, c, start, end, blocked_at=WALK[3]),
        lambda s, c: overlays.draw_hex(s, c, end),
        lambda s, c: overlays.draw_reticle(s, c, end),
        lambda s, c: overlays.draw_ping(s, c, end, 0.5),
        overlays.draw_hex_numbers,
    ]
    assert len({pixels(pygame.transform.grayscale(drawn_on_grass(draw, GRID))) for draw in drawings}) == len(drawings)


def test_what_has_no_length_or_is_over_draws_nothing():
    def nothing(surface, camera):
        draw_region(surface, camera, [], FREE_REACH)
        overlays.draw_path(surface, camera, WALK[:1])
        overlays.draw_leap(surface, camera, WALK[0], WALK[0])
        overlays.draw_sight_line(surface, camera, WALK[0], WALK[0])
        overlays.draw_ping(surface, camera, WALK[0], overlays.PING_SECONDS)

    assert pixels(drawn_on_grass(nothing, GRID)) == pixels(drawn_on_grass(lambda *_: None, GRID))


@pytest.mark.parametrize("end", [(10, 0), (0, 10), (0, -10), (-7, 7)])
def test_an_arc_joins_its_ends_and_bows_whichever_way_it_goes(end):
    assert [overlays.arc_point((0, 0), end, share) for share in (0, 1)] == [(0, 0), end]
    top = pygame.Vector2(overlays.arc_point((0, 0), end, 0.5))
    assert abs(top.cross(pygame.Vector2(end).normalize())) > 1


def test_pills_keep_in_view_and_clear_of_each_other():
    surface = pygame.Surface((300, 200))
    boxes = []
    for label in ("48% to hit", "2.5%", "a\0b\n<i>"):
        overlays.draw_pill(surface, label, (295, 3), 14, within=surface.get_rect(), avoid=boxes)
    assert len(boxes) == 3 and all(map(surface.get_rect().contains, boxes))
    assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("y", [12, 150, 288])
@pytest.mark.parametrize("anchor", ["midtop", "midbottom"])
def test_pills_never_cover_their_target_at_an_edge_or_in_a_crowd(y, anchor):
    surface = pygame.Surface((300, 300))
    target = pygame.Rect(0, 0, 24, 24).move_to(center=(150, y))
    at = target.midbottom if anchor == "midtop" else target.midtop
    taken = []
    for _ in range(9):
        box = draw_pill(
            surface, "62% to hit", at, 13, anchor=anchor, within=surface.get_rect(), avoid=taken, target=target
        )
        assert not box.colliderect(target)
        assert surface.get_rect().contains(box)
