from game.cli import main
from game.files.game_data import shipped_data
from game.files.tmx.loading import load_map
from game.mapgen.generator import generate

GAME_DATA = shipped_data()


def test_the_command_writes_a_map_with_its_tileset_and_replaces_one_only_by_force(tmp_path, capsys):
    path = tmp_path / "new" / "ford.tmx"
    command = ["generate", "-o", str(path), "--biome", "river-crossing", "--size", "30x20", "--seed", "3"]
    assert main(command) == 0
    generated = generate("river", 30, 20, 3, GAME_DATA)
    loaded = load_map(path, GAME_DATA)
    assert [
        at for at in generated.board.grid if generated.board.ground(at).elevation != loaded.board.ground(at).elevation
    ] == []
    assert (loaded.objects, loaded.warnings) == (generated.objects, ())
    assert 'source="tileset/pointy.tsx"' in path.read_text()
    before = path.read_bytes()
    assert main([*command[:-1], "4"]) == 2
    assert "--force" in capsys.readouterr().err
    assert path.read_bytes() == before
    assert main([*command[:-1], "4", "--force"]) == 0
    assert path.read_bytes() != before


def test_a_towns_houses_have_an_inside_unless_they_are_to_be_solid(tmp_path):
    for name, options in (("open.tmx", []), ("solid.tmx", ["--solid-houses"])):
        assert main(["generate", "-o", str(tmp_path / name), "--size", "30x24", "--seed", "7", *options]) == 0
    assert load_map(tmp_path / "open.tmx", GAME_DATA).board.has_ceilings
    assert not load_map(tmp_path / "solid.tmx", GAME_DATA).board.has_ceilings
