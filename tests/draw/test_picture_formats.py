from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from game.base.faults import BadInputError
from game.base.grid import Grid
from game.cli import main
from game.draw.export.picture_formats import make_picture
from game.draw.export.source import ExportOptions, ExportSource
from game.draw.export.tabletops import PLAIN_PICTURE, TABLETOPS
from game.draw.ground.painter import run_to_completion
from game.ui.export import ExportDialog
from tests.support.boards import board_of, random_board
from tests.support.driver import Driver
from tests.support.tiled import layer, properties, tileset, write_tmx


@pytest.mark.parametrize(("suffix", "name"), [(".jpg", "JPEG"), (".webp", "WEBP")])
def test_a_smaller_format_shows_what_the_png_does(suffix, name):
    source = ExportSource("", random_board(3, 6, 14))
    layout = PLAIN_PICTURE.layout(source.board.grid, 40)
    exact, small = (run_to_completion(make_picture(source, ExportOptions(), layout, each)) for each in (".png", suffix))
    picture = Image.open(BytesIO(small))
    assert (picture.format, len(small) < len(exact) / 2) == (name, True)
    assert np.abs(np.asarray(picture, int) - np.asarray(Image.open(BytesIO(exact)))).mean() < 5


def test_a_picture_too_wide_for_webp_is_refused_before_it_is_drawn():
    source = ExportSource("", board_of({}, 300, 1))
    with pytest.raises(BadInputError, match="WebP's limit of 16,383"):
        next(make_picture(source, ExportOptions(), PLAIN_PICTURE.layout(source.board.grid), ".webp"))


@pytest.mark.parametrize("preset", TABLETOPS)
def test_every_preset_gives_the_distance_a_cell(tmp_path, capsys, preset):
    path = write_tmx(tmp_path, properties(metres_per_hex=10))
    assert main(["render", str(path), "--preset", preset, "-o", str(tmp_path / "out.JPG")]) == 0
    assert "Distance a cell: 10 m" in capsys.readouterr().out
    assert Image.open(tmp_path / "out.JPG").format == "JPEG"


@pytest.mark.parametrize(("name", "mode"), [("out.jpg", "RGB"), ("out.webp", "RGBA")])
def test_native_pictures_come_in_the_smaller_formats(tmp_path, name, mode):
    path = write_tmx(tmp_path, tileset(), layer([[1] * 3] * 2))
    assert main(["render", str(path), "--native", "-o", str(tmp_path / name)]) == 0
    assert Image.open(tmp_path / name).mode == mode


def test_roll20_takes_both_sizes_of_hex_and_warns_past_ten_megabytes():
    roll20 = TABLETOPS["roll20"]
    layout = roll20.layout(Grid(10, 10), 162)
    settings = dict(roll20.settings(layout, 1))
    assert (layout.rect.size, settings["Page size"]) == ((1820, 1540), "13 × 11 cells of 70 px")
    assert settings["Image size"].startswith("910 × 770")
    assert roll20.size_warning(bytes(10_000_000), ".png") == ""
    assert "takes 10 MB. Export it as .jpg" in roll20.size_warning(bytes(10_000_001), ".png")


def test_the_dialog_exports_the_format_chosen(tmp_path):
    user = Driver(ExportDialog({"GM": ExportSource("Yard", board_of({}, 4, 4))}, tmp_path))
    user.choose("Export for", "Roll20")
    user.click("81")
    user.click("WebP")
    assert user.faults() == []
    user.click("Export…")
    user.press("enter")
    user.settle(until=lambda: user.sees("Exported"))
    [written] = tmp_path.glob("*.webp")
    assert Image.open(written).format == "WEBP"
