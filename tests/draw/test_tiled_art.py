import base64

import pygame
import pytest

from game.base.faults import BadInputError
from game.draw.camera import Camera
from game.draw.tiled_art import art_at, art_for, native_picture
from game.files.game_data import shipped_data
from game.files.tmx.cells import FLIP_ACROSS, FLIP_DOWN, TURN_60, TURN_120
from game.files.tmx.loading import load_map
from game.model.board import Ground
from tests.support import tiled
from tests.support.tiled import COLOURS, chunked, layer, objects, tile, tileset, write_sheet, write_tmx

TABLES = shipped_data()
ROWS = [[1, 2, 3], [4, 0, 1]]
FLIPS = [[1 | FLIP_ACROSS, 2 | FLIP_DOWN, 3 | FLIP_ACROSS | FLIP_DOWN], [4 | TURN_60 | TURN_120, 0, 1]]
TURNS = [[1 | TURN_60, 0, 3 | TURN_120 | FLIP_ACROSS], [0, 0, 0]]
COLLECTION = '<tileset firstgid="1" name="c" tilewidth="128" tileheight="32"><tile id="0">{}</tile></tileset>'
FADED = '<group offsetx="5" opacity="0.5">' + layer(ROWS, 'offsety="-7"') + "</group>"
CASES = {
    "flat, odd": ((tileset(), layer(ROWS)), {"staggeraxis": "x"}),
    "flat, even, odd height": (
        (tileset(), layer(ROWS)),
        {"staggeraxis": "x", "staggerindex": "even", "tileheight": 21},
    ),
    "overlapping": ((tileset('<tileoffset x="3" y="-2"/>'), layer(ROWS)), {"tilewidth": 20, "staggerindex": "even"}),
    "flips": ((tileset(), layer(FLIPS)), {}),
    "turns": ((tileset(), layer(TURNS)), {}),
    "groups": ((tileset(), layer(FLIPS), FADED, f'<group visible="0">{layer(ROWS)}</group>'), {}),
    "tint": ((tileset(), layer(ROWS, 'tintcolor="#80ff40"')), {}),
    "clear colour": ((tileset(trans='trans="ffffff"'), layer(ROWS)), {}),
    "spacing": ((tileset(image="gaps.png", attributes='margin="3" spacing="2"'), layer(ROWS)), {}),
    "animation": (
        (tileset('<tile id="0"><animation><frame tileid="2" duration="9"/></animation></tile>'), layer(ROWS)),
        {},
    ),
    "collection": ((COLLECTION.format('<image source="sheet.png"/>'), layer([[1 | FLIP_ACROSS, 0, 0], [0, 1, 0]])), {}),
    "infinite": ((tileset(), chunked((-3, -1, ROWS), (16, 0, ROWS))), {"infinite": 1}),
}


@tiled.needs_tiled
@pytest.mark.parametrize("case", CASES)
def test_the_native_picture_is_tileds(tmp_path, case):
    write_sheet(tmp_path / "gaps.png", margin=3, spacing=2)
    path = write_tmx(tmp_path, *CASES[case][0], **CASES[case][1])
    allowed = {"turns": 0.03, "groups": 0.01}.get(case, 0)  # Resampling, and how two sheer tiles blend.
    assert tiled.share_that_differs(native_picture(path, TABLES), tiled.drawn_by_tiled(path)) <= allowed


def test_an_embedded_image_draws_like_the_file(tmp_path):
    rows = layer([[1, 0, 0], [0, 0, 0]])
    from_file = native_picture(write_tmx(tmp_path, COLLECTION.format('<image source="sheet.png"/>'), rows), TABLES)
    content = base64.b64encode((tmp_path / "sheet.png").read_bytes()).decode()
    embedded = COLLECTION.format(f'<image format="png"><data encoding="base64">{content}</data></image>')
    assert from_file.get_at((16, 16))[:3] == COLOURS[0]
    assert tiled.share_that_differs(native_picture(write_tmx(tmp_path, embedded, rows), TABLES), from_file) == 0


def drawn(path, scale):
    loaded = load_map(path, TABLES)
    size = tuple(round(length * scale) for length in loaded.board.grid.extent)
    surface, camera = pygame.Surface(size), Camera.placed(loaded.board.grid, size, scale)
    art_for(loaded).draw(surface, camera)
    return lambda column, row: surface.get_at([int(n) for n in camera.centre(camera.grid.hex_at(column, row))])[:3]


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("scale", [9, 33])
def test_each_tile_lands_on_the_games_hex_to_the_far_corner(tmp_path, axis, scale):
    rows = [[1 + (column + 2 * row) % 4 for column in range(30)] for row in range(25)]
    colour_at = drawn(write_tmx(tmp_path, tileset(), layer(rows), width=30, height=25, staggeraxis=axis), scale)
    for column, row in ((0, 0), (29, 0), (0, 24), (29, 24), (14, 13)):
        assert colour_at(column, row) == pytest.approx(COLOURS[rows[row][column] - 1], abs=40)


def test_image_layers_and_scenery_are_drawn_but_a_units_tile_gives_nothing_away(tmp_path):
    things = objects(
        '<object gid="4" x="0" y="32" width="32" height="32"/>',
        '<object gid="4" type="unit" x="32" y="32" width="32" height="32"/>',
        '<object gid="4" x="64" y="32" width="32" height="32" visible="0"/>',
    )
    colour_at = drawn(
        write_tmx(tmp_path, tileset(), '<imagelayer><image source="sheet.png"/></imagelayer>', things), 40
    )
    assert [colour_at(column, 0) for column in range(3)] == [COLOURS[3], COLOURS[1], COLOURS[2]]


def test_built_in_art_stands_in_for_what_is_missing_or_has_changed(tmp_path):
    missing = tileset(tile(0, terrain="water"), 'firstgid="5"', "gone.png")
    path = write_tmx(tmp_path, tileset(), missing, layer([[1, 5, 0], [1, 1, 1]]))
    loaded = load_map(path, TABLES)
    rubble = loaded.board.changed({loaded.board.grid.hex_at(2, 1): Ground("broken")})
    assert art_for(loaded).bare(rubble).tolist() == [[False, True, False], [False, False, True]]
    red, _, blue, alpha = native_picture(path, TABLES).get_at((48, 16))
    assert (blue > red + 40, alpha) == (True, 255)
    path.unlink()
    assert art_at(path, TABLES) is None


def test_a_native_picture_past_the_limit_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="256 megapixels"):
        native_picture(write_tmx(tmp_path, width=500, height=500, tilewidth=64, tileheight=64), TABLES)


def test_layers_of_different_kinds_are_drawn_in_the_files_order_and_a_hidden_image_is_not(tmp_path):
    under = '<imagelayer><image source="sheet.png"/></imagelayer>'
    hidden = '<imagelayer visible="0"><image source="sheet.png"/></imagelayer>'
    colour_at = drawn(write_tmx(tmp_path, tileset(), under, layer([[4, 0, 0], [0, 0, 0]]), hidden), 40)
    assert [colour_at(column, 0) for column in range(2)] == [COLOURS[3], COLOURS[1]]
