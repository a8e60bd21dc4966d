"""`scalezero render`: draws a map, scenario or save as a PNG or a PDF."""

import argparse
from collections.abc import Generator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pygame
from rich.console import Console
from rich.progress import Progress

from game.base.faults import BadInputError, Fault, suggest
from game.battle.battle import Battle
from game.draw.export.png import make_png
from game.draw.export.printout import make_printout
from game.draw.export.source import BARE_MAP, ExportOptions, ExportSource
from game.draw.export.tabletops import PLAIN_PICTURE, TABLETOPS, default_hex_size
from game.draw.export.tiling import choose_tiling, parse_hex_size
from game.draw.pdf import PAPERS
from game.draw.tiled_art import art_at, art_for, native_picture
from game.files.documents import as_id, write_whole
from game.files.game_data import shipped_data
from game.files.saves.storage import read_save
from game.files.scenarios import load_scenario
from game.files.shipped import find, kind_of
from game.files.tmx.loading import load_map
from game.model.scenario import HUMAN, ScenarioSettings

DRAWN = {
    "grid": "the hex grid (default: on)",
    "units": "units, items and smoke (default: on, but off for a PDF or a preset)",
    "marks": "zones and labels (default: as for units)",
    "numbers": "COL,ROW in each hex (default: off)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's options."""
    either = argparse.BooleanOptionalAction
    parser.add_argument("file", metavar="FILE", help="a map, scenario or save, or the name of a shipped one")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="the .png or .pdf to write")
    parser.add_argument(
        "--hex-size",
        metavar="SIZE",
        help="flat to flat: pixels for a PNG (default: 64); for a PDF a length such as 25mm, or fit (default: 1in)",
    )
    parser.add_argument("--view", default="gm", metavar="WHO", help="gm (the default), players, or a side's name")
    for name, what in DRAWN.items():
        parser.add_argument(f"--{name}", action=either, help=f"draw {what}")
    parser.add_argument("--ink", action="store_true", help="leave most of the paper white, to save ink")
    parser.add_argument(
        "--preset", type=as_id, choices=TABLETOPS, help="PNG: fit this program's grid, and say what to type in"
    )
    parser.add_argument("--native", action="store_true", help="PNG: only a map's tile layers, as Tiled draws them")
    parser.add_argument("--paper", type=as_id, choices=PAPERS, help="PDF: the paper (default: a4)")
    parser.add_argument("--counters", action=either, help="PDF: add counters and stat cards (default: on, unless fit)")


def run(args: argparse.Namespace) -> int:
    """Writes the picture, replacing any of that name."""
    kind = args.output.suffix.lower()
    _check_options(args, kind)
    path = find(args.file, prefer="map" if args.native else "scenario")
    if args.native:
        content, report = _native(path)
    else:
        content, report = (_printed if kind == ".pdf" else _pictured)(_subject(path, args.view), args)
    write_whole(args.output, content)
    print(f"Wrote {args.output}: {report}")
    return 0


def _check_options(args: argparse.Namespace, kind: str) -> None:
    """Refuses options that would otherwise be silently ignored."""
    if kind not in (".png", ".pdf"):
        raise BadInputError(
            Fault(str(args.output), "", "is not a kind of file that can be drawn", "End it with .png or .pdf.")
        )
    useless = ["preset", "native"] if kind == ".pdf" else ["paper", "counters"]
    if args.native and kind == ".png":
        useless += ["hex_size", "preset", "ink", *DRAWN]
    reason = "--native" if args.native and kind == ".png" else f"a {kind[1:].upper()}"
    faults = [
        Fault("", f"--{name.replace('_', '-')}", f"does not apply to {reason}", "Leave it out.")
        for name in useless
        if getattr(args, name)
    ]
    if faults:
        raise BadInputError(*faults)


def _native(path: Path) -> tuple[bytes, str]:
    if kind_of(path) != "map":
        raise BadInputError(Fault(str(path), "", "is not a map", "Give --native a .tmx file."))
    _warn(load_map(path, shipped_data()).warnings)
    picture = native_picture(path, shipped_data())
    packed = BytesIO()
    pygame.image.save(picture, packed, "png")
    return packed.getvalue(), "{} x {} pixels.".format(*picture.size)


def _warn(warnings: tuple[Fault, ...]) -> None:
    for warning in warnings:
        Console(stderr=True).out(f"Warning: {warning}", highlight=False)


def _subject(path: Path, viewer: str) -> ExportSource:
    kind = kind_of(path)
    if kind == "save":
        record = read_save(path)
        battle = Battle.resume(record)
        players = record.seating.players
    elif kind in ("map", "scenario"):
        if kind == "map":
            battle_map = load_map(path, shipped_data())
            _warn(battle_map.warnings)
            if not battle_map.objects and as_id(viewer) in ("gm", "players"):
                return ExportSource(path.stem, battle_map.board, art_for(battle_map))
        battle = Battle(load_scenario(path), 0)
        players = {name: side.player for name, side in battle.scenario.settings.sides.items()}
    else:
        raise BadInputError(Fault(str(path), "", "has no map to draw", "Name a map, a scenario or a save."))
    settings = battle.scenario.settings
    art = art_at(Path(settings.map_path), battle.scenario.game_data) if settings.map_path else None
    side = _side(settings, players, viewer)
    return ExportSource.of(battle.view(None) if side is None else battle.on_show(side), art)


def _side(settings: ScenarioSettings, players: dict[str, str], viewer: str) -> str | None:
    """The side whose view is asked for; None is the GM's. "players" must mean one team, or it would show a secret."""
    named = {as_id(settings.title_of(side)): side for side in settings.sides} | {side: side for side in settings.sides}
    wanted = as_id(viewer)
    if wanted == "gm" or wanted in named:
        return named.get(wanted)
    people = [side for side in settings.sides if players.get(side) == HUMAN]
    if wanted != "players":
        raise BadInputError(
            Fault("", "--view", f'"{viewer}" is unknown', suggest(wanted, ["gm", "players", *settings.sides]))
        )
    if len({settings.team_of(side) for side in people}) != 1:
        raise BadInputError(
            Fault("", "--view", "the players are not one team", f"Name a side: {', '.join(settings.sides)}.")
        )
    return people[0]


def _contents(args: argparse.Namespace, usual: ExportOptions) -> ExportOptions:
    chosen = {name: getattr(args, name) for name in DRAWN if getattr(args, name) is not None}
    return replace(usual, ink=args.ink, **chosen)


def _pictured(subject: ExportSource, args: argparse.Namespace) -> tuple[bytes, str]:
    grid = subject.board.grid
    tabletop = TABLETOPS.get(args.preset, PLAIN_PICTURE)
    size = None if args.preset else default_hex_size(grid)
    if args.hex_size is not None:
        digits = args.hex_size.strip().casefold().removesuffix("px").strip()
        if not (digits.isdecimal() and len(digits) < 10):
            raise BadInputError(
                Fault(
                    "",
                    "--hex-size",
                    f'"{args.hex_size}" is not a number of pixels',
                    "Write a whole number, such as 100.",
                )
            )
        size = int(digits)
    layout = tabletop.layout(grid, size)
    content = _with_progress(make_png(subject, _contents(args, BARE_MAP if args.preset else ExportOptions()), layout))
    lines = ["{} x {} pixels, {} a hex.".format(*layout.rect.size, layout.size)]
    if args.preset:
        lines += [f"In {tabletop.name}, set:", *(f"  {name}: {value}" for name, value in tabletop.settings(layout))]
    return content, "\n".join(lines).replace("×", "x")


def _printed(subject: ExportSource, args: argparse.Namespace) -> tuple[bytes, str]:
    length = parse_hex_size("1in" if args.hex_size is None else args.hex_size)
    tiling = choose_tiling(subject.board.grid, args.paper or "a4", length)
    counters = length is not None if args.counters is None else args.counters
    content = _with_progress(make_printout(subject, _contents(args, BARE_MAP), tiling, counters))
    return content, f"{tiling.summary} Print at 100%.".replace("×", "x")


def _with_progress(steps: Generator[float, None, bytes]) -> bytes:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Drawing", total=1)
        while True:
            try:
                progress.update(task, completed=next(steps))
            except StopIteration as finished:
                return bytes(finished.value)
