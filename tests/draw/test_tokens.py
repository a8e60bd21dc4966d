from itertools import combinations

import numpy as np
import pygame
import pytest

from components.plan import Program
from game.base.grid import Grid
from game.base.hexes import Hex, disc, ring
from game.catalogue import CONDITION_IDS
from game.draw import art
from game.draw.camera import Camera
from game.draw.palette import TEXT
from game.draw.picture_cache import cached_pictures
from game.draw.token_style import condition_icon
from game.draw.tokens import (
    Token,
    draw_token,
    draw_tokens,
    health_bar,
    item_picture,
    portrait,
    side_mark,
    token_picture,
)
from game.files.game_data import shipped_data
from tests.support.sample_views import drawn_on_grass, pixels

GRID = Grid(7, 8)
MIDDLE = GRID.hex_at(3, 4)


def drawn(token, scale=40):
    return drawn_on_grass(
        lambda surface, camera: draw_token(surface, camera, camera.centre(MIDDLE), token), GRID, scale
    )


def grey_difference(a, b):
    """How many pixels differ plainly in greyscale."""
    first, second = (pygame.surfarray.array_red(pygame.transform.grayscale(each)).astype(int) for each in (a, b))
    return np.count_nonzero(abs(first - second) > 30)


def silhouette(picture):
    return pygame.surfarray.array_alpha(picture) > 127


def overlap(a, b):
    return np.count_nonzero(a & b) / np.count_nonzero(a | b)


def test_every_shipped_unit_item_condition_and_program_has_its_own_art():
    game_data = shipped_data()
    assert {kind.art or name for name, kind in game_data.units.items()} <= art.shipped("units")
    assert {kind.art or name for name, kind in game_data.items.items()} <= art.shipped("items")
    assert {*map(condition_icon, CONDITION_IDS), *Program} <= art.shipped("status")


def test_no_two_figures_share_a_silhouette():
    shapes = {name: silhouette(art.picture("units", name, "cc", 64, TEXT)) for name in art.shipped("units")}
    assert [pair for pair in combinations(shapes, 2) if overlap(*map(shapes.get, pair)) > 0.75] == []


def test_items_and_icons_all_differ():
    pictures = [item_picture(name, 32) for name in art.shipped("items")]
    pictures += [art.icon(name, 32) for name in art.shipped("status")]
    assert len(set(map(pixels, pictures))) == len(pictures)


@pytest.mark.parametrize("scale", [24, 40])
def test_sides_differ_in_shape_and_not_only_in_colour(scale):
    shapes = [silhouette(token_picture(Token("cc", side=side), scale)) for side in (0, 1, 2, 3, None)]
    assert all(overlap(a, b) < 0.94 for a, b in combinations(shapes, 2))


@pytest.mark.parametrize("token", [Token("cc", health=1), Token("trooper", "alien", 1, 1, health=1)])
def test_states_differ_in_greyscale(token):
    states = [{}, {"selected": True}, {"ghost": True}, {"dead": True}, {"health": 0.3}, {"facing": 90}]
    states += [{"badges": ("stunned",)}, {"badges": ("ultraspeed",)}, {"down": True, "badges": ("down",)}]
    pictures = [drawn(token._replace(**state)) for state in states]
    assert all(grey_difference(a, b) > 40 for a, b in combinations(pictures, 2))


@pytest.mark.parametrize("flat_top", [False, True])
@pytest.mark.parametrize("radius", [0, 1, 2])
def test_a_token_covers_its_own_hexes_and_no_others(radius, flat_top):
    grid = Grid(1, 1, flat_top)
    picture = token_picture(Token("skitter", "alien", radius, 1), 40, flat_top)

    def covered(at):
        x, y = (picture.width // 2 + 40 * (a - b) for a, b in zip(grid.centre(at), grid.centre(Hex(0, 0)), strict=True))
        return picture.get_rect().collidepoint(x, y) and picture.get_at((int(x), int(y))).a > 60

    assert all(map(covered, disc(Hex(0, 0), radius)))
    assert not any(map(covered, ring(Hex(0, 0), radius + 1)))


def test_one_ip_left_still_shows_on_the_bar():
    assert pixels(health_bar(30, 40, 1 / 2000)) != pixels(health_bar(30, 40, 0))


@pytest.mark.parametrize("depth", [8, 24, 32])
def test_a_gms_picture_is_used_and_keeps_its_proportions(tmp_path, depth):
    own = pygame.Surface((80, 40), depth=depth)
    own.fill("red")
    pygame.image.save(own, tmp_path / "dróne.png")
    picture = art.picture("units", str(tmp_path / "dróne.png"), "alien", 64, TEXT)
    assert tuple(picture.get_at((32, 32))) == pytest.approx((255, 0, 0, 255), abs=4)
    assert picture.get_bounding_rect().size == (64, 32)


@pytest.mark.parametrize("name", ["gone.png", "broken.png", "broken.svg", "", "a\0b"])
def test_art_that_cannot_be_read_falls_back_on_the_kind(tmp_path, name):
    for broken in ("broken.png", "broken.svg"):
        (tmp_path / broken).write_bytes(b"\xff not a picture")
    assert pixels(drawn(Token(str(tmp_path / name), "alien"))) == pixels(drawn(Token("alien", "alien")))


def test_a_portrait_has_the_size_asked_for_whatever_the_radius():
    assert {portrait(Token("bulwark", "alien", radius), 44).size for radius in range(3)} == {(44, 44)}


def test_hurried_frames_sharpen_to_the_unhurried_picture():
    camera = Camera(GRID, pygame.Rect(0, 0, 400, 400))

    def crowd(scale, hurried):
        camera.scale = scale
        camera.centre_on(MIDDLE)
        surface = pygame.Surface(camera.viewport.size)
        facings = enumerate(disc(MIDDLE, 2))
        tokens = [(camera.centre(at), Token("trooper", "alien", 1, facing=10 * n), 1) for n, at in facings]
        draw_tokens(surface, camera, tokens, hurried)
        return pixels(surface)

    crowd(30, False)
    frames = [crowd(44, True) for _ in range(20)]
    assert frames[0] != frames[-1] == crowd(44, False)


def test_the_cache_forgets_the_least_recently_used_picture():
    painted = []

    @cached_pictures(0.025)
    def square(name):
        painted.append(name)
        return pygame.Surface((100, 100))

    for name in "abacab":
        square(name)
    assert painted == list("abcb")


@pytest.mark.parametrize("flat_top", [False, True])
@pytest.mark.parametrize("radius", [0, 1, 2])
def test_a_health_bar_lies_within_its_own_unit(radius, flat_top):
    grid = Grid(7, 7, flat_top)
    surface = pygame.Surface((500, 500))
    camera = Camera(grid, surface.get_rect(), 60)
    at = grid.hex_at(3, 3)
    pictures = []
    for health in (0, 1):
        draw_token(surface, camera, camera.centre(at), Token("cc", radius=radius, health=health))
        pictures.append(pygame.surfarray.array2d(surface))
        surface.fill("black")
    covered = {camera.hex_under(pixel) for pixel in np.argwhere(pictures[0] != pictures[1]).tolist()}
    assert covered
    assert covered <= set(disc(at, radius))


@pytest.mark.parametrize(
    "picture_of", [lambda side: token_picture(Token("cc", side=side), 12), lambda side: side_mark(side, 9)]
)
def test_from_far_out_sides_differ_in_shape_or_pattern_whatever_their_colours(picture_of):
    def lit_pixels(side):
        backed = pygame.Surface(picture_of(side).size)
        backed.blit(picture_of(side))
        brightness = pygame.surfarray.array3d(backed).max(axis=2)
        return brightness > brightness.max() / 2

    for first, second in combinations(map(lit_pixels, range(4)), 2):
        assert (first ^ second).sum() > 0.2 * (first | second).sum()
