"""`scalezero sheet`: a commando's record sheet, in the terminal, as JSON or as a PDF."""

import argparse
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from rich.table import Table

from game.base.faults import BadInputError, Fault
from game.cli.console import Console
from game.files.commandos import find_commando
from game.files.documents import write_export
from game.files.handbook import handbook
from game.model.character import Character, Handbook, stat_name
from game.model.service import kills_by_type
from game.rules.characters.augmenting import character_body
from game.rules.characters.derived_stats import derived_stats, ip_by_body_part, unit_type
from game.rules.characters.points import points_left, total_points
from game.rules.characters.ranks import rank_of
from game.text import augments, commando_record, service_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declares the command's arguments."""
    parser.add_argument("file", metavar="FILE", help="a commando's file or name; cc is the stock commando")
    parser.add_argument("-o", "--out", type=Path, metavar="OUT.pdf", help="write the sheet as a PDF")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="the PDF's page size")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    """Shows the sheet, or writes it."""
    book = handbook()
    character = find_commando(args.file)
    if args.out:
        from game.draw.record_sheet import record_sheet

        if args.out.suffix.casefold() != ".pdf":
            raise BadInputError(Fault(str(args.out), "", "is not the name of a PDF", "End it with .pdf."))
        write_export(args.out, record_sheet(book, character, args.paper))
    if args.json:
        print(json.dumps(_json_sheet(book, character)))
    elif args.out:
        print(f"Wrote {args.out}")
    else:
        _print_sheet(book, character)
    return 0


def _json_sheet(book: Handbook, character: Character) -> dict[str, object]:
    """The value that --json prints."""
    return {
        "name": character.name,
        "method": character.method,
        "rank": rank_of(book, character).name,
        **asdict(derived_stats(book, character)),
        "ip_by_location": ip_by_body_part(book, character),
        "dv": asdict(unit_type(book, character).dv),
        "stats": character.stats,
        "skills": {skill.number: skill.total for skill in commando_record.skill_entries(book, character)},
        "equipment": character.equipment,
        "augments": [asdict(fitting) for fitting in character.augments],
        "borg_index": character_body(book, character).index,
        "points": total_points(character),
        "points_left": points_left(book, character),
        "carried": {"ip": character.ip, "pu": character.pu},
        "appearance": character.look.chosen,
        "service": {
            **service_record.totals(character.service),
            "kills_by_type": dict(kills_by_type(character.service)),
            "missions": [asdict(entry) for entry in character.service],
        },
    }


def _print_sheet(book: Handbook, character: Character) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(character.name, style="bold")
    console.print(f"{commando_record.subtitle(book, character)}\n")
    entries = [*commando_record.main_stats(book, character), *commando_record.other_stats(book, character)]
    defences = asdict(unit_type(book, character).dv)
    stats = [f"{stat_name(key)} {score}" for key, score in character.stats.items()]
    locations = [f"{part.replace('_', ' ')} {ip}" for part, ip in ip_by_body_part(book, character).items()]
    body = character_body(book, character)
    facts = {
        "Stats": stats,
        "Figures": [f"{entry.label} {entry.value}" for entry in entries],
        "Defences": [f"{form.title()} {dv}" for form, dv in defences.items()],
        "Locations": locations,
        "Equipment": [book.equipment[key].name for key in character.equipment],
        "Augments": [augments.fitting_name(body, fitting, book.skills) for fitting in body.fittings],
        "In all": [augments.totals_text(body) if body.fittings else ""],
        "With them": [augments.augmented_figures_text(body, book.skills)],
        "Carries": [commando_record.carried_over_text(book, character)],
        "Service": [service_record.totals_text(character.service) if character.service else ""],
        "Kills": [service_record.kills_text(character.service)],
        "Latest": [service_record.recent_text(character.service)],
        "Notes": [character.notes],
    }
    fact_rows = [(heading, " · ".join(values)) for heading, values in facts.items() if any(values)]
    console.print(_table((), fact_rows), "")
    console.print(_table(commando_record.WEAPON_COLUMNS, commando_record.weapon_rows(book, character)), "")
    skill_rows = [
        (f"{skill.number} {skill.name}", str(skill.own), str(skill.total), skill.check, skill.fight)
        for skill in commando_record.skill_entries(book, character)
    ]
    console.print(_table(("Skill", "Own", "Total", "Check", "In a fight"), skill_rows))


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A table with no borders, whose first column does not wrap."""
    table = Table(*titles, box=None, show_header=bool(titles), pad_edge=False)
    for row in rows:
        table.add_row(*row)
    table.columns[0].no_wrap = True
    return table
