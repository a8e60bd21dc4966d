from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from game.battle.battle import Battle
from game.cli import main
from game.draw.export.source import ExportSource
from game.files.saves.storage import write_save
from game.files.scenarios import load_scenario
from game.files.tmx.writing import write_map
from game.model.battle_map import MapObject
from game.model.board import Ground
from game.model.edits import PaintFog
from game.session.match import Match
from game.ui.export import ExportDialog
from game.ui.screen import Screen
from tests.support.boards import board_of
from tests.support.driver import Driver

SCENARIO = """
format = 1
title = "Yard"
map = "yard.tmx"
sides.commandos.player = "human"
sides.aliens.player = "normal"
objectives = [{ side = "commandos", kind = "destroy" }]
place = [{ unit = "cc", side = "commandos", at = "1,1", name = "Vega" }, %s]
"""


def write_yard(folder, unit="trooper", at="10,3", note="Ambush"):
    """A commando, and behind a high wall an alien and a private note."""
    board = board_of({(6, row): Ground("wall", height=2000) for row in range(8)}, 14, 8)
    folder.mkdir(exist_ok=True)
    write_map(folder / "yard.tmx", board, [MapObject("label", note, (board.grid.hex_at(3, 5),), {"private": "true"})])
    (folder / "yard.toml").write_text(SCENARIO % f'{{ unit = "{unit}", side = "aliens", at = "{at}" }}')
    return folder / "yard.toml"


def render(file, out, *options):
    assert main(["render", str(file), "-o", str(out), *options]) == 0
    return out


def content(out):
    if out.suffix == ".png":
        return out.read_bytes()
    return [(page.extract_text(), [image.data for image in page.images]) for page in PdfReader(out).pages]


@pytest.mark.parametrize(("name", "size"), [("out.png", "20"), ("out.pdf", "12mm")])
def test_a_sides_export_is_the_same_whatever_is_hidden_from_it(tmp_path, name, size):
    files = write_yard(tmp_path / "a"), write_yard(tmp_path / "b", "skitter", "12,6", "Treasure")
    for view, alike in (("players", True), ("Commandos", True), ("gm", False)):
        options = "--view", view, "--hex-size", size, "--units", "--marks"
        first, second = (content(render(file, file.parent / name, *options)) for file in files)
        assert (first == second) == alike


def test_a_preset_leaves_out_secrets_and_says_what_to_type(tmp_path, capsys):
    files = write_yard(tmp_path / "a"), write_yard(tmp_path / "b", "skitter", "12,6", "Treasure")
    first, second = (render(file, file.parent / "out.png", "--preset", "Roll20") for file in files)
    assert content(first) == content(second)
    assert Image.open(first).size == (15 * 70, 8 * 70)
    assert "Page size: 15 x 8 cells" in capsys.readouterr().out


def test_ground_under_painted_fog_is_not_exported(tmp_path):
    scenario = load_scenario(write_yard(tmp_path))
    pictures = []
    grid = scenario.board.grid
    for secret in (Ground(), Ground("building", elevation=300)):
        match = Match.begin(replace(scenario, board=scenario.board.changed({grid.hex_at(3, 2): secret})), 1)
        assert match.battle.edit(PaintFog(tuple(grid), reveal=True)) is None
        assert match.battle.edit(PaintFog((grid.hex_at(3, 2),), reveal=False)) is None
        write_save(tmp_path / "yard.json", match.record())
        pictures.append(
            content(render(tmp_path / "yard.json", tmp_path / "out.png", "--view", "players", "--hex-size", "24"))
        )
    assert pictures[0] == pictures[1]


def test_each_switch_changes_the_picture(tmp_path):
    file = write_yard(tmp_path)
    switches = ["--grid", "--no-grid", "--no-units", "--no-marks", "--numbers", "--ink"]
    assert len({content(render(file, tmp_path / "out.png", "--hex-size", "20", each)) for each in switches}) == 6


def test_a_save_draws_after_its_map_is_gone(tmp_path):
    file = write_yard(tmp_path)
    before = content(render(file, tmp_path / "out.png", "--hex-size", "16"))
    write_save(tmp_path / "yard.json", Match.begin(load_scenario(file), 0).record())
    (tmp_path / "yard.tmx").unlink()
    assert content(render(tmp_path / "yard.json", tmp_path / "out.png", "--hex-size", "16")) == before


def test_a_pdf_has_named_counters_and_stat_cards(tmp_path):
    pages = content(render(write_yard(tmp_path), tmp_path / "out.pdf", "--hex-size", "12mm"))
    assert [len(pages), "Vega" in pages[1][0], "Trooper" in pages[1][0]] == [2, True, True]
    assert "Spike gun" in pages[1][0] and "Laser DV" in pages[1][0]


def test_native_is_tileds_size_on_transparency(tmp_path):
    write_yard(tmp_path)
    picture = Image.open(render(tmp_path / "yard.tmx", tmp_path / "out.png", "--native"))
    assert (picture.size, picture.getpixel((0, 0))[3]) == ((14 * 56 + 28, 8 * 48 + 16), 0)


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("out.gif", [], ".png, .jpg, .webp, .uvtt or .pdf"),
        ("out.png", ["--hex-size", "1in"], "pixels"),
        ("out.png", ["--hex-size", "0"], "2 to 1000"),
        ("out.pdf", ["--hex-size", "25"], "Give a unit"),
        ("out.pdf", ["--preset", "foundry"], "does not apply"),
        ("out.png", ["--view", "alien"], 'Did you mean "aliens"'),
        ("out.png", ["--native"], "not a map"),
        ("yard.tmx/out.png", ["--hex-size", "8"], "cannot be written"),
    ],
)
def test_bad_options_are_explained_and_write_nothing(tmp_path, capsys, name, options, said):
    assert main(["render", str(write_yard(tmp_path)), "-o", str(tmp_path / name), *options]) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / name).exists()


class BlankScreen(Screen):
    def frame(self, ui):
        pass


@pytest.fixture
def driver(tmp_path):
    battle = Battle(load_scenario(write_yard(tmp_path)), 0)
    subjects = {"GM": ExportSource.of(battle.view(None)), "Commandos": ExportSource.of(battle.view("commandos"))}
    driver = Driver(BlankScreen())
    driver.window.push(ExportDialog(subjects, tmp_path))
    driver.settle()
    return driver


def test_the_dialog_exports_what_the_command_does_and_asks_before_replacing(driver, tmp_path):
    out = tmp_path / "mine.png"
    out.write_text("precious")
    assert driver.sees("GM's view")
    driver.choose("Viewer", "Commandos")
    assert not driver.sees("GM's view")
    driver.click("Export…")
    driver.fill("File name", "mine")
    driver.press("enter")
    assert driver.sees("is there already") and out.read_text() == "precious"
    driver.click("Replace")
    driver.settle(lambda: driver.sees("Exported"))
    assert content(out) == content(render(tmp_path / "yard.toml", tmp_path / "same.png", "--view", "commandos"))
    yard = Battle(load_scenario(tmp_path / "yard.toml"), 0).view(None)
    assert ExportDialog({"GM": ExportSource.of(yard)}).folder == tmp_path  # The next export starts where this went.


@pytest.mark.parametrize(("target", "said"), [("Paper (PDF)", "The map takes 3 pages"), ("Roll20", "Hex (V)")])
def test_the_dialog_says_what_it_will_make_and_fits_every_window(driver, target, said):
    driver.choose("Export for", target)
    assert driver.sees(said)
    assert driver.faults_at_every_size() == []
