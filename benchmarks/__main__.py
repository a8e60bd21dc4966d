"""Runs the benchmarks, each in a process of its own, and prints them beside their budgets."""

import argparse
import ast
import importlib
import multiprocessing
import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from benchmarks.timing import Row

PEERS = ("hexutil", "tcod")
SETTINGS = {
    "OPENBLAS_NUM_THREADS": "1",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
}


def benchmark_names() -> list[str]:
    """The modules here that define `run()` with no required argument."""
    return [
        path.stem
        for path in sorted(Path(__file__).parent.glob("[!_]*.py"))
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.FunctionDef) and node.name == "run" and len(node.args.args) == len(node.args.defaults)
    ]


def run_in_new_process(name: str) -> list[Row]:
    """Runs one benchmark and returns its rows, with no cache warmed or memory held by another."""
    run = importlib.import_module(f"benchmarks.{name}").run
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return list(pool.submit(run).result())


def report_table(rows: list[Row]) -> Table:
    """A table of the results, with each budget marked as met or missed."""
    table = Table("Work", "Ours", "Beside", "Theirs", "Ratio", "Budget", "", box=box.SIMPLE_HEAD)
    for number in (1, 3, 4, 5):
        table.columns[number].justify = "right"
        table.columns[number].no_wrap = True
    for row in rows:
        ours, theirs = (f"{_format_number(amount)} {row.unit}" for amount in (row.ours, row.theirs))
        verdict = Text("met", "green") if row.ratio <= row.budget else Text("missed", "bold red")
        table.add_row(
            Text(row.work),
            ours,
            Text(row.peer),
            theirs,
            _format_number(row.ratio),
            f"≤ {_format_number(row.budget)}",
            verdict,
        )
    return table


def _format_number(amount: float) -> str:
    return f"{amount:,.0f}" if amount >= 100 else f"{amount:.3g}"


def main() -> int:
    """Returns 1 if a budget is missed or a benchmark could not be run."""
    known = benchmark_names()
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; by default, all")
    chosen = parser.parse_args().names or known
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"there is no benchmark called {unknown[0]}. Choose from {', '.join(known)}.")
    os.environ.update(SETTINGS)
    rows = list[Row]()
    notes = list[str]()
    for name in chosen:
        print(f"Running {name}…", file=sys.stderr)
        try:
            rows += run_in_new_process(name)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name in PEERS:
                notes.append(f"{name} was not run: {error.name} is not installed. Run `uv sync --group peers`.")
            else:
                traceback.print_exc()
                notes.append(f"{name} failed: {error!r}")
    met = sum(row.ratio <= row.budget for row in rows)
    Console(width=None if sys.stdout.isatty() else 160).print(report_table(rows))
    print(f"{met} of {len(rows)} budgets met.", *notes, sep="\n")
    if any("(recorded)" in row.peer for row in rows):
        print("A peer marked (recorded) is not installed, so its figure comes from another machine. See docs/speed.md.")
    return int(met < len(rows) or bool(notes))


if __name__ == "__main__":
    sys.exit(main())
