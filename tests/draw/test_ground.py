import math
from itertools import combinations
from random import Random

import numpy as np
import pygame
import pytest

from game.base.folders import MAPS
from game.base.grid import Grid
from game.draw import spare_time
from game.draw.camera import Camera
from game.draw.fog import Fog, without_unseen_ground
from game.draw.ground import layer as layer_module
from game.draw.ground.current_streaks import draw_current_streaks
from game.draw.ground.layer import MapLayer
from game.draw.ground.looks import look_of, looks
from game.draw.ground.painter import MapStyle, paint_map, paint_thumbnail, swatch
from game.draw.ground.tileset import write_tileset
from game.draw.minimap import Minimap
from game.draw.palette import BACKDROP
from game.files.game_data import data_with, shipped_data
from game.model.board import Board, Ground
from tests.support.boards import LAYOUTS, board_of, random_board

TERRAINS = shipped_data().terrain
SCALE = 24
VIEW = pygame.Rect(0, 0, 700, 560)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def finished_picture(layer, camera):
    surface = pygame.Surface(camera.viewport.size)
    layer.finish(camera)
    layer.draw(surface, camera)
    return surface


def colour_at_centre(surface, board, at, scale=SCALE):
    x, y = board.grid.centre(at)
    return surface.get_at((int(x * scale), int(y * scale)))


def test_every_terrain_has_looks_and_every_look_paints_something_of_its_own():
    assert set(looks()) == set(TERRAINS)
    every = [Ground(terrain, look) for terrain, own in looks().items() for look in own]
    assert len({pygame.image.tobytes(swatch(TERRAINS, ground, SCALE), "RGBA") for ground in every}) == len(every)


def test_terrains_differ_in_greyscale():
    greys = {
        name: pixels(pygame.transform.grayscale(swatch(TERRAINS, Ground(name), 40)))[6:-6, 10:-10] for name in TERRAINS
    }
    alike = [(a, b) for a, b in combinations(greys, 2) if abs(greys[a] - greys[b]).mean() < 12]
    assert alike == []


def test_a_new_terrain_borrows_a_look_or_gets_that_of_one_that_plays_alike():
    new = {
        "bog": {"like": "swamp"},
        "lane": {"name": "Lane", "look": "Road"},
        "bunker": {"name": "Bunker", "solid": True, "height": 2},
        "cane": {"name": "Cane", "height": 1.5, "opacity": 2, "look": "no such"},
    }
    terrains = data_with({"terrain": new}, "test").terrain
    wanted = [("swamp", "swamp"), ("flat", "road"), ("wall", "stone"), ("foliage", "bushes")]
    assert [look_of(terrains, Ground(name)) for name in new] == [looks()[terrain][look] for terrain, look in wanted]


def test_a_look_cannot_disguise_one_terrain_as_another():
    assert look_of(TERRAINS, Ground("wall", "grass")) is looks()["wall"]["stone"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ground", [Ground("water"), Ground("wall", "concrete"), Ground("flat", "snow")])
def test_the_middle_of_every_hex_shows_its_own_terrain(seed, ground):
    flat_top, stagger_odd = LAYOUTS[seed]
    chosen = np.argwhere(np.random.default_rng(seed).random((14, 14)) < (0.15, 0.5, 0.85, 0.5)[seed])
    board = board_of(
        dict.fromkeys(map(tuple, chosen.tolist()), ground), 14, 14, flat_top=flat_top, stagger_odd=stagger_odd
    )
    surface = paint_map(board, SCALE, style=MapStyle(grid=0))
    for at in board.grid:
        colour = colour_at_centre(surface, board, at)
        assert (colour.b > 0.82 * colour.g) == (board.ground(at) == ground), board.grid.name_of(at)


@pytest.mark.parametrize("seed", range(4))
def test_pieces_join_without_seams(seed):
    board = random_board(seed, 26, 20, metres_per_hex=(1, 1, 1, 10)[seed])
    part = pygame.Rect(201, 187, 230, 190)
    difference = abs(pixels(paint_map(board, SCALE).subsurface(part)) - pixels(paint_map(board, SCALE, part))).max(2)
    assert (difference > 8).mean() < 0.001


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (6, 1)])
@pytest.mark.parametrize("scale", [3, 30])
def test_the_smallest_maps_paint(size, scale):
    for flat_top, stagger_odd in LAYOUTS:
        board = board_of({}, *size, fill="water", flat_top=flat_top, stagger_odd=stagger_odd)
        surface = paint_map(board, scale)
        assert all(colour_at_centre(surface, board, at, scale).b > 120 for at in board.grid)


@pytest.mark.parametrize("seed", range(24))
def test_any_mix_of_looks_paints_to_the_edge_of_any_grid(seed):
    dice = Random(seed)
    grid = Grid(dice.randint(1, 7), dice.randint(1, 7), *LAYOUTS[seed % 4], dice.randint(-9, 9), dice.randint(-9, 9))
    every = [Ground(terrain, look, dice.choice((0, 0, 90, -700))) for terrain, own in looks().items() for look in own]
    cells = np.random.default_rng(seed).integers(0, 4, (grid.rows, grid.columns), np.int32)
    board = Board(grid, tuple(dice.sample(every, 4)), cells, TERRAINS, shipped_data().rulings, dice.choice((1, 10)))
    for scale in (5, SCALE):
        surface = paint_map(board, scale, style=MapStyle(ink=seed % 5 == 0, backdrop=(255, 0, 255)))
        assert all(colour_at_centre(surface, board, at, scale) != (255, 0, 255) for at in grid)


def test_a_slope_that_faces_the_sun_is_lighter_than_one_that_faces_away():
    ridge = {(c, r): Ground(elevation=40 * (8 - abs(c - 8))) for c in range(17) for r in range(8)}
    light = pixels(paint_map(board_of(ridge, 17, 8), SCALE)).mean((1, 2))
    assert light[3 * SCALE : 6 * SCALE].mean() > light[11 * SCALE : 14 * SCALE].mean() + 10


def test_a_changed_board_looks_as_if_painted_afresh():
    house = {(c, r): Ground("building", "tile_roof") for c in range(2, 22) for r in range(2, 6)}
    board = board_of(house | {(9, 14): "wall", (10, 14): "barricade"}, 28, 24)
    camera = Camera(board.grid, VIEW, SCALE)
    layer = MapLayer(board)
    before = pixels(finished_picture(layer, camera))
    board = board.changed(
        {board.grid.hex_at(c, r): Ground("broken") for c, r in [(9, 14), (4, 2), (4, 3), (4, 4), (4, 5)]}
    )
    layer.set_board(board)
    after = pixels(finished_picture(layer, camera))
    assert (after != before).any()
    assert (after == pixels(finished_picture(MapLayer(board), camera))).all()


def test_a_small_change_repaints_only_nearby(monkeypatch):
    board = board_of({}, 28, 24)
    camera = Camera(board.grid, VIEW, SCALE)
    layer = MapLayer(board)
    finished_picture(layer, camera)
    painted = []
    painting = layer_module.paint_in_steps
    monkeypatch.setattr(layer_module, "paint_in_steps", lambda *args: painted.append(args[2]) or painting(*args))
    layer.set_board(board.changed({board.grid.hex_at(3, 3): Ground("wall")}))
    layer.finish(camera)
    assert [rect.topleft for rect in painted] == [(0, 0)]


def test_frames_alone_finish_the_picture_and_a_stand_in_shows_meanwhile(monkeypatch):
    monkeypatch.setattr(layer_module, "FRAME_SECONDS", 0)
    monkeypatch.setattr(layer_module, "FIRST_FRAME_SECONDS", 0)
    board = random_board(1, 20, 20)
    camera = Camera(board.grid, VIEW, SCALE)
    layer = MapLayer(board)
    surface = pygame.Surface(VIEW.size)
    for steps in (0, 1):
        camera.zoom(steps)
        layer.draw(surface, camera)
        rough = pixels(surface)
        assert layer.busy
        while layer.busy:
            layer.draw(surface, camera)
        assert (pixels(surface) == pixels(finished_picture(MapLayer(board), camera))).all()
        assert 0 < abs(rough - pixels(surface)).mean() < 20


def test_spare_time_paints_ahead_of_the_camera():
    board = board_of({}, 80, 30)
    camera = Camera(board.grid, VIEW, SCALE)
    layer = MapLayer(board)
    surface = pygame.Surface(VIEW.size)
    finished_picture(layer, camera)
    spare_time.run_until(math.inf)
    camera.pan(120, 120)
    layer.draw(surface, camera)
    assert not layer.busy


def test_the_layer_keeps_to_its_viewport_and_currents_drift():
    board = board_of({}, 30, 30, fill=Ground("water", current=3))
    camera = Camera(board.grid, pygame.Rect(50, 50, 200, 200), SCALE)
    layer = MapLayer(board)
    layer.finish(camera)
    frames = []
    for seconds in (0, 0.5):
        surface = pygame.Surface((300, 300))
        layer.draw(surface, camera)
        draw_current_streaks(surface, camera, layer.board, seconds)
        frames.append(pixels(surface))
    assert (frames[0] != frames[1]).any()
    frames[1][50:250, 50:250] = 0
    assert not frames[1].any()


def seen_at_random(board, seed):
    return np.random.default_rng(seed).random(board.width * board.height) < 0.5


@pytest.mark.parametrize("seed", range(4))
def test_fog_darkens_just_the_unseen_hexes(seed):
    board = random_board(seed, 24, 20)
    fog = Fog()
    camera = Camera.placed(board.grid, VIEW.size, SCALE)
    for seen in (seen_at_random(board, seed), seen_at_random(board, seed + 9)):
        surface = pygame.Surface(VIEW.size)
        surface.fill("white")
        fog.draw(surface, camera, board, seen)
        for at in board.grid:
            assert (
                (colour_at_centre(surface, board, at).r > 240)
                if seen[board.index(at)]
                else (colour_at_centre(surface, board, at).r < 135)
            )


def test_fog_that_changes_hex_by_hex_is_the_same_as_fresh_fog():
    board = random_board(1, 40, 30)
    fog = Fog()
    seen = seen_at_random(board, 1)
    camera = Camera.placed(board.grid, VIEW.size, SCALE)
    for at in list(board.grid)[::37]:
        seen[board.index(at)] ^= True
        surfaces = [pygame.Surface(VIEW.size), pygame.Surface(VIEW.size)]
        for each, surface in zip((fog, Fog()), surfaces, strict=True):
            each.draw(surface, camera, board, seen)
        assert pygame.image.tobytes(surfaces[0], "RGB") == pygame.image.tobytes(surfaces[1], "RGB")


def test_fog_is_rough_after_a_zoom_and_then_exact():
    board = random_board(1, 40, 30)
    fog = Fog()
    seen = seen_at_random(board, 1)

    def fogged(fog, scale):
        surface = pygame.Surface(VIEW.size)
        surface.fill("white")
        fog.draw(surface, Camera.placed(board.grid, VIEW.size, scale), board, seen, gradual=True)
        return pixels(surface)

    exact = fogged(Fog(), 30)
    fogged(fog, SCALE)
    assert 0 < abs(fogged(fog, 30) - exact).mean() < 20
    assert fog.busy
    assert np.array_equal([fogged(fog, 30) for _ in range(3)][-1], exact)
    assert not fog.busy


@pytest.mark.parametrize("seed", range(4))
def test_nothing_under_opaque_fog_changes_a_pixel(seed):
    board = random_board(seed, 16, 14)
    seen = seen_at_random(board, seed)
    other = board.changed({at: Ground("building", elevation=500) for at in board.grid if not seen[board.index(at)]})
    pictures = []
    for each in (board, other):
        surface = paint_map(without_unseen_ground(each, seen), SCALE)
        Fog(opaque=True).draw(surface, Camera.placed(board.grid, surface.size, SCALE), each, seen)
        pictures.append(surface)
    assert (pixels(pictures[0]) == pixels(pictures[1])).all()
    assert all((colour_at_centre(pictures[0], board, at)[:3] == BACKDROP) != seen[board.index(at)] for at in board.grid)


def test_the_minimap_shows_the_ground_where_its_camera_says_and_follows_changes():
    board = board_of({}, 40, 20)
    minimap = Minimap(board, pygame.Rect(20, 30, 200, 200))
    surface = pygame.Surface((260, 260))
    pond = board.grid.hex_at(31, 5)
    for each in (board, board.changed({pond: Ground("ice")})):
        minimap.set_board(each)
        minimap.finish()
        minimap.draw(surface)
        assert (surface.get_at(tuple(map(int, minimap.camera.centre(pond)))).b > 150) == (each is not board)
    assert minimap.camera.hex_under(minimap.camera.centre(pond)) == pond
    assert paint_thumbnail(board, (200, 200)).size == minimap.camera.viewport.size


def test_a_maps_own_art_shows_but_for_its_bare_hexes():
    class Red:
        def draw(self, surface, camera):
            surface.fill("red")

        def bare(self, board):
            return board.cells > 0

    board = board_of({(3, 3): "water"}, 8, 8)
    surface = paint_map(board, SCALE, art=Red())
    assert [at for at in board.grid if colour_at_centre(surface, board, at) != pygame.Color("red")] == [
        board.grid.hex_at(3, 3)
    ]


def test_the_shipped_tileset_has_the_tiles_that_its_script_makes(tmp_path):
    write_tileset(tmp_path, flat_top=False)
    assert (tmp_path / "pointy.tsx").read_text() == (MAPS / "tileset" / "pointy.tsx").read_text()


def test_the_long_first_spell_of_painting_is_taken_only_once(monkeypatch):
    monkeypatch.setattr(layer_module, "FRAME_SECONDS", 0)
    board = random_board(1, 30, 30)
    layer = MapLayer(board)
    camera = Camera(board.grid, VIEW)
    surface = pygame.Surface(VIEW.size)
    layer.first_frame_seconds = 0
    layer.draw(surface, camera)
    layer.first_frame_seconds = 1000
    layer.draw(surface, camera)
    assert layer.busy
