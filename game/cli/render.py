"""`scalezero render`: draws a map, scenario or save as a picture or a PDF."""

import argparse
from collections.abc import Generator, Iterable
from dataclasses import replace
from pathlib import Path

from rich.progress import Progress

from game.base.faults import BadInputError, Fault, suggest
from game.battle.battle import Battle
from game.cli.console import Console
from game.draw.export.picture_formats import PICTURE_FORMATS, encode_picture
from game.draw.export.printout import make_printout
from game.draw.export.scene_files import UNIVERSAL_VTT, make_map_file, scene_advice, write_map_file
from game.draw.export.source import BARE_MAP, ExportOptions, ExportSource
from game.draw.export.tabletops import PLAIN_PICTURE, TABLETOPS, default_hex_size
from game.draw.export.tiling import choose_tiling, parse_hex_size
from game.draw.pdf import PAPERS
from game.draw.tiled_art import art_at, art_for, native_picture
from game.files.documents import as_id, write_export
from game.files.game_data import shipped_data
from game.files.own_art import art_warnings
from game.files.saves.storage import missing_art_warnings, read_save
from game.files.scenarios import load_bare_map, load_scenario
from game.files.shipped import find, kind_of
from game.model.scenario import HUMAN, ScenarioSettings

_OPTIONAL_LAYERS = {
    "grid": "the hex grid (default: on)",
    "units": "units, items and smoke (default: on, but off for a PDF or a preset)",
    "marks": "zones and labels (default: as for units)",
    "numbers": "COL,ROW in each hex (default: off)",
}
_MOST_DIGITS = 9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's options."""
    on_or_off = argparse.BooleanOptionalAction
    parser.add_argument("file", metavar="FILE", help="a map, scenario or save, or the name of a shipped one")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT", help="the .png, .jpg, .webp, .uvtt or .pdf to write"
    )
    parser.add_argument(
        "--hex-size",
        metavar="SIZE",
        help="flat to flat: pixels for a picture (default: 64); for a PDF a length such as 25mm, or fit (default: 1in)",
    )
    parser.add_argument("--view", default="gm", metavar="WHO", help="gm (the default), players, or a side's name")
    for name, what in _OPTIONAL_LAYERS.items():
        parser.add_argument(f"--{name}", action=on_or_off, help=f"draw {what}")
    parser.add_argument("--ink", action="store_true", help="leave most of the paper white, to save ink")
    parser.add_argument(
        "--preset", type=as_id, choices=TABLETOPS, help="picture: fit this program's grid, and say what to type in"
    )
    parser.add_argument("--native", action="store_true", help="picture: only a map's tile layers, as Tiled draws them")
    parser.add_argument("--paper", type=as_id, choices=PAPERS, help="PDF: the paper (default: a4)")
    parser.add_argument(
        "--counters", action=on_or_off, help="PDF: add counters and stat cards (default: on, unless fit)"
    )


def run(args: argparse.Namespace) -> int:
    """Writes the picture, replacing any of that name."""
    suffix = args.output.suffix.lower()
    _check_options(args, suffix)
    path = find(args.file, prefer="map" if args.native else "scenario")
    if args.native:
        report = _render_native(path, args.output)
    elif suffix == ".pdf":
        report = _render_pdf(_load_source(path, args.view), args)
    else:
        report = _render_picture(_load_source(path, args.view), args, suffix)
    print(f"Wrote {args.output}: {report}")
    return 0


def _check_options(args: argparse.Namespace, suffix: str) -> None:
    """Refuses an unknown kind of output, and options that would otherwise be silently ignored."""
    if suffix not in (*PICTURE_FORMATS, UNIVERSAL_VTT, ".pdf"):
        fix = "End it with .png, .jpg, .webp, .uvtt or .pdf."
        raise BadInputError(Fault(str(args.output), "", "is not a kind of file that can be drawn", fix))
    if suffix == ".pdf":
        output = "a PDF"
        inapplicable = ["preset", "native"]
    elif suffix == UNIVERSAL_VTT:
        output = "Universal VTT"
        inapplicable = ["paper", "counters", "native"]
    elif args.native:
        output = "--native"
        inapplicable = ["paper", "counters", "hex_size", "preset", "ink", *_OPTIONAL_LAYERS]
    else:
        output = f"a {PICTURE_FORMATS[suffix].name}"
        inapplicable = ["paper", "counters"]
    given = [f"--{name.replace('_', '-')}" for name in inapplicable if getattr(args, name)]
    if given:
        raise BadInputError(*(Fault("", option, f"does not apply to {output}", "Leave it out.") for option in given))


def _render_native(path: Path, output: Path) -> str:
    """Writes a picture of a map's tile layers as Tiled draws them, and returns a line to report."""
    if kind_of(path) != "map":
        raise BadInputError(Fault(str(path), "", "is not a map", "Give --native a Tiled map."))
    battle_map = load_bare_map(path)
    _print_warnings(battle_map.warnings)
    picture = native_picture(path, replace(shipped_data(), terrain=dict(battle_map.board.terrains)))
    write_export(output, encode_picture(picture, output.suffix.lower()))
    return "{} x {} pixels.".format(*picture.size)


def _print_warnings(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        Console(stderr=True).out(f"Warning: {warning}", highlight=False)


def _load_source(path: Path, viewer: str) -> ExportSource:
    """What there is to draw in a map, scenario or save, as `viewer` sees it."""
    kind = kind_of(path)
    if kind == "save":
        record = read_save(path)
        _print_warnings(missing_art_warnings(record, path))
        battle = Battle.resume(record)
        players = record.seating.players
    elif kind in ("map", "scenario"):
        if kind == "map":
            battle_map = load_bare_map(path)
            _print_warnings(battle_map.warnings)
            if not battle_map.objects and as_id(viewer) in ("gm", "players"):
                return ExportSource(path.stem, battle_map.board, art_for(battle_map))
        scenario = load_scenario(path)
        _print_warnings(tuple(art_warnings(scenario.game_data, path)))
        battle = Battle(scenario, 0)
        players = {name: side.player for name, side in battle.scenario.settings.sides.items()}
    else:
        raise BadInputError(Fault(str(path), "", "has no map to draw", "Name a map, a scenario or a save."))
    settings = battle.scenario.settings
    art = art_at(Path(settings.map_path), battle.scenario.game_data) if settings.map_path else None
    side = _viewing_side(settings, players, viewer)
    return ExportSource.of(battle.view(None) if side is None else battle.on_show(side), art)


def _viewing_side(settings: ScenarioSettings, players: dict[str, str], viewer: str) -> str | None:
    """The side whose view is asked for; None is the GM's. "players" must mean one team, or it would show a secret."""
    sides_by_name = {as_id(settings.title_of(side)): side for side in settings.sides}
    sides_by_name |= {side: side for side in settings.sides}
    wanted = as_id(viewer)
    if wanted in sides_by_name:
        return sides_by_name[wanted]
    if wanted == "gm":
        return None
    if wanted != "players":
        fix = suggest(wanted, ["gm", "players", *settings.sides])
        raise BadInputError(Fault("", "--view", f'"{viewer}" is unknown', fix))
    human_sides = [side for side in settings.sides if players.get(side) == HUMAN]
    if len({settings.team_of(side) for side in human_sides}) != 1:
        fix = f"Name a side: {', '.join(settings.sides)}."
        raise BadInputError(Fault("", "--view", "the players are not one team", fix))
    return human_sides[0]


def _export_options(args: argparse.Namespace, defaults: ExportOptions) -> ExportOptions:
    """`defaults`, overridden by whatever the user asked to draw or leave out."""
    chosen = {name: getattr(args, name) for name in _OPTIONAL_LAYERS if getattr(args, name) is not None}
    return replace(defaults, ink=args.ink, **chosen)


def _parse_pixels(typed: str) -> int:
    """The number in a --hex-size such as 100 or 100px."""
    digits = typed.strip().casefold().removesuffix("px").strip()
    if not digits.isdecimal() or len(digits) > _MOST_DIGITS:
        fix = "Write a whole number, such as 100."
        raise BadInputError(Fault("", "--hex-size", f'"{typed}" is not a number of pixels', fix))
    return int(digits)


def _render_picture(source: ExportSource, args: argparse.Namespace, suffix: str) -> str:
    """Writes a picture, and returns the lines to report: its size, and with a preset what to do in that program."""
    grid = source.board.grid
    tabletop = TABLETOPS.get(args.preset, PLAIN_PICTURE)
    size = None if args.preset else default_hex_size(grid)
    if args.hex_size is not None:
        size = _parse_pixels(args.hex_size)
    layout = tabletop.layout(grid, size)
    options = _export_options(args, BARE_MAP if args.preset or suffix == UNIVERSAL_VTT else ExportOptions())
    content = _run_with_progress_bar(make_map_file(source, options, layout, suffix))
    scene = write_map_file(args.output, content, source, options, layout, tabletop)
    lines = ["{} x {} pixels, {} a hex.".format(*layout.rect.size, layout.size)]
    if scene:
        lines.append(scene_advice(scene))
    if args.preset:
        lines.append(f"In {tabletop.name}, set:")
        lines += [f"  {name}: {value}" for name, value in tabletop.settings(layout, source.board.metres_per_hex)]
    if warning := tabletop.size_warning(content, suffix):
        lines.append(warning)
    return "\n".join(lines).replace("×", "x")


def _render_pdf(source: ExportSource, args: argparse.Namespace) -> str:
    """Writes a PDF to print, and returns a line to report."""
    length = parse_hex_size("1in" if args.hex_size is None else args.hex_size)
    tiling = choose_tiling(source.board.grid, args.paper or "a4", length)
    counters = args.counters
    if counters is None:
        counters = length is not None  # A map that is fitted to one page is too small for counters.
    content = _run_with_progress_bar(make_printout(source, _export_options(args, BARE_MAP), tiling, counters))
    write_export(args.output, content)
    return f"{tiling.summary} Print at 100%.".replace("×", "x")


def _run_with_progress_bar(steps: Generator[float, None, bytes]) -> bytes:
    """Runs a generator that yields the share done so far, and returns its result."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Drawing", total=1)
        while True:
            try:
                progress.update(task, completed=next(steps))
            except StopIteration as finished:
                return bytes(finished.value)
